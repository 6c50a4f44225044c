"""What only a slow table has: standing orders, and a way round players who stay away."""
