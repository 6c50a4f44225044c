"""What an operator does to a whole database: copying it, and clearing out what nothing uses."""
