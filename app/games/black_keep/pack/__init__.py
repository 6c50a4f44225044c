"""The cards and the map tiles, as data."""
