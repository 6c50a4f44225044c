"""A turn and its actions, apart from heists."""
