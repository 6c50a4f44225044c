"""The steps of a game, from set-up to its ending."""
