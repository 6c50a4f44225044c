"""Playing Schemes and using abilities."""
