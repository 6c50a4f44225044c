"""Everything that can happen."""

from collections.abc import Iterable

from app.engine import Change, CountChanged, Happening, Pack, Seat, Words, place_of, say_n


class RoundBegan(Happening, tag="round"):
    number: int
    says = "Round {number}"


class BidMade(Happening, tag="bid"):
    seat: Seat
    count: int
    face: int
    says = "{seat} bids {count} × {face}."


class CupsLifted(Happening, tag="lifted"):
    seat: Seat
    bidder: Seat
    face: int
    count: int
    cups: list[list[int]]

    def words(self, pack: Pack) -> Words:
        return say_n(
            "{seat} calls {bidder} a liar. {count} die shows {face}.",
            "{seat} calls {bidder} a liar. {count} dice show {face}.",
            self.facts(pack),
        )


class DieLost(Happening, tag="die_lost"):
    seat: Seat
    says = "{seat} loses a die."

    def changes(self, pack: Pack) -> Iterable[Change]:
        yield CountChanged(place_of(self.seat), "dice", -1)
