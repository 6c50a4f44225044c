"""Making a move, from naming what helps to paying for what went wrong."""
