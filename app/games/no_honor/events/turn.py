"""Rounds, turns, the simple actions and gifts."""

from collections.abc import Iterable

from app.engine import CardKey, Change, CountChanged, Happening, Seat, Words, place_of, say
from app.games.no_honor.events.places import DECK, DISCARDS, face_down, face_up, paid
from app.games.no_honor.events.setup import Hired
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.pack.nouns import coins, schemes


class RoundBegan(Happening, tag="round"):
    round: int
    says = "Round {round}"


class TurnBegan(Happening, tag="turn"):
    seat: Seat
    round: int
    says = "It is {seat}'s turn."


class Recruited(Hired, tag="recruit"):
    def words(self, pack: NoHonorPack) -> Words:
        price = coins(self.cost)
        return say("{seat} recruits the {character} for {coins}.", self.facts(pack), coins=price)


class _DrewOpenly(Happening):
    seat: Seat
    count: int

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_down(DECK, place_of(self.seat), self.count)


class DidLegwork(_DrewOpenly, tag="legwork"):
    def words(self, pack: NoHonorPack) -> Words:
        drawn = schemes(self.count)
        return say("{seat} does the Legwork and draws {schemes}.", self.facts(pack), schemes=drawn)


class Headhunted(Happening, tag="headhunt"):
    seat: Seat
    old_pool: list[CardKey]
    pool: list[CardKey]
    modifiers: dict[str, list[CardKey]]
    """What each member of the old pool discards, if anything."""
    says = "{seat} goes Headhunting, and the pool changes."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        for member, modifiers in self.modifiers.items():
            yield from face_up(f"member:{member}", DISCARDS, modifiers)
        yield from face_up("pool", "characters", self.old_pool)
        yield from face_up("characters", "pool", self.pool)


class Rested(Happening, tag="rest"):
    seat: Seat
    readied: list[str]
    """The members who were exhausted."""
    says = "{seat}'s crew rests."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return [CountChanged(f"member:{member}", "exhausted", -1) for member in self.readied]


class DrewAtRest(_DrewOpenly, tag="rest_draw"):
    def words(self, pack: NoHonorPack) -> Words:
        return say("{seat} draws {schemes}.", self.facts(pack), schemes=schemes(self.count))


class Gave(Happening, tag="gift"):
    seat: Seat
    to: Seat
    amount: int

    def words(self, pack: NoHonorPack) -> Words:
        return say("{seat} gives {to} {coins}.", self.facts(pack), coins=coins(self.amount))

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return paid(place_of(self.seat), place_of(self.to), self.amount)
