"""The hard bot."""
