"""The cards, as data."""
