"""The pictures that cards and tiles may bear, each named for the house design that it shows."""

from typing import Literal, get_args

from app.engine.packs import key_of

Picture = Literal[
    "adjust-rigging",
    "art",
    "bad-feeling",
    "diligent",
    "hip-flask",
    "lockpicks",
    "moss-arrow",
    "noise-arrow",
    "rock",
    "tip-off",
    "water-arrow",
    "armour",
    "eye",
    "hammer",
    "lantern",
    "sceptre",
    "sword",
]

VAULTS = ("treasury", "strongroom")
ROOMS = ("great-hall", "cloister", "library", "barracks", "kitchens", "crypt")


def picture_of(name: str, fitting: Picture) -> str:
    """The picture of a card's own name, or else the one that fits what it does."""
    return key_of(name) if key_of(name) in get_args(Picture) else fitting


def room_of(name: str, number: int, rooms: tuple[str, ...]) -> str:
    """The look of a side's own name. Other sides take the looks in turn."""
    return key_of(name) if key_of(name) in rooms else rooms[number % len(rooms)]
