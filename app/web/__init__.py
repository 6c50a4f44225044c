"""FastAPI routes, the socket, and what guards them."""
