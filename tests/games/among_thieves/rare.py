"""The recorded games meet every kind of event."""


def events():
    return []
