"""The steps of play."""
