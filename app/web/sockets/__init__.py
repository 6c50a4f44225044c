"""How sockets are let in, and how they are sent to without waiting."""
