"""Everybody sees the bid and how many dice each cup hides. A seat sees its own dice."""

from msgspec import Struct

from app.engine import Seat
from liars_dice.state import Match


class BidView(Struct):
    seat: Seat
    count: int
    face: int


class Public(Struct):
    dice: list[int]
    bid: BidView | None


class Private(Struct):
    cup: list[int]


def public(game: Match) -> Public:
    bid = game.state.bid
    shown = BidView(bid.seat, bid.count, bid.face) if bid else None
    return Public([len(cup) for cup in game.state.cups], shown)


def private(game: Match, seat: int) -> Private:
    return Private(list(game.state.cups[seat]))
