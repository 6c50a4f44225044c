"""How a read or a write can fail."""


class ConflictError(Exception):
    """Somebody else wrote first, and nothing of this write was kept."""


class UnavailableError(Exception):
    """The database did not answer. A write may or may not have been kept."""
