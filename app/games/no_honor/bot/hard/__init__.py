"""The hard bot, and the games that it imagines."""
