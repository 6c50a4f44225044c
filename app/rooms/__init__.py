"""Live tables: the rooms that a node holds in memory, and the lobby that loads them."""
