"""The corporations and the events, as data."""
