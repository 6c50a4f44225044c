"""The steps of play, by the chapters of the rulebook."""
