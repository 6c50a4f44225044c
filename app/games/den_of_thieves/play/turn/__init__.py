"""A turn and its four phases."""
