"""The offers of an Exchange, and how it ends."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from app.engine import (
    CardKey,
    Change,
    Happening,
    Seat,
    Words,
    all_of,
    named,
    place_of,
    say,
)
from app.games.no_honor.events.places import (
    crew_of,
    face_down,
    face_up,
    paid,
    treasures_of,
)
from app.games.no_honor.pack.model import CREW_LIMIT, NoHonorPack
from app.games.no_honor.pack.nouns import (
    card_names,
    coins,
    schemes,
)


class Goods(Struct):
    """What one party hands to another. Schemes go face down, so they are only counted."""

    seat: Seat
    to: Seat
    coins: int
    members: list[str]
    characters: list[CardKey]
    treasures: list[CardKey]
    schemes: int

    def words(self, pack: NoHonorPack) -> Words:
        cards = (*self.characters, *self.treasures)
        things = [say("the {card}", card=pack.names[key]) for key in cards]
        things += [schemes(self.schemes)] if self.schemes else []
        things += [coins(self.coins)] if self.coins else []
        return all_of(things) or say("nothing")

    def changes(self) -> Iterator[Change]:
        yield from paid(place_of(self.seat), place_of(self.to), self.coins)
        yield from face_up(crew_of(self.seat), crew_of(self.to), self.characters)
        yield from face_up(treasures_of(self.seat), treasures_of(self.to), self.treasures)
        yield from face_down(place_of(self.seat), place_of(self.to), self.schemes)


class Obstacle(Struct):
    """Why an Exchange cannot happen, and whom that concerns."""

    why: Literal["empty", "overdrawn", "crew_limit", "hand_limit", "refused", "withdrawn"]
    seat: Seat | None = None

    def words(self) -> Words:
        if self.seat is None:
            return say("nothing would change hands")
        facts = {"seat": named(self.seat)}
        return {
            "overdrawn": say("{seat} would give more than they have", facts),
            "crew_limit": say(
                "{seat} would have more than {most} Characters", facts, most=CREW_LIMIT
            ),
            "hand_limit": say("{seat} would be over the hand limit", facts),
            "refused": say("{seat} refuses", facts),
            "withdrawn": say("{seat} withdraws", facts),
        }[self.why]

    def objection(self) -> Words:
        return say("That cannot be: {why}.", why=self.words())


class Offered(Happening, tag="offer"):
    seat: Seat
    to: Seat
    offered: Goods
    asked: Goods

    def sides(self, pack: NoHonorPack) -> dict[str, Words]:
        return {"offered": self.offered.words(pack), "asked": self.asked.words(pack)}

    def words(self, pack: NoHonorPack) -> Words:
        sides = self.sides(pack)
        return say("{seat} offers {to} {offered} for {asked}.", self.facts(pack), **sides)


class OfferSentBack(Happening, tag="bad_offer"):
    seat: Seat
    obstacle: Obstacle

    def words(self, pack: NoHonorPack) -> Words:
        return self.obstacle.objection()


class ExchangeCollapsed(Happening, tag="no_deal"):
    seat: Seat
    """Whose Exchange it was."""
    obstacle: Obstacle

    def words(self, pack: NoHonorPack) -> Words:
        return say("The Exchange is off: {why}.", why=self.obstacle.words())


class SchemesHanded(Happening, tag="traded_schemes"):
    """The faces, for the two parties."""

    seat: Seat
    to: Seat
    cards: list[CardKey]

    def words(self, pack: NoHonorPack) -> Words:
        cards = card_names(pack, self.cards)
        return say("{seat} hands {to} {cards}.", self.facts(pack), cards=cards)


class Exchanged(Happening, tag="exchange"):
    parties: list[Seat]
    goods: list[Goods]
    says = "{parties} shake on it."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return [change for goods in self.goods for change in goods.changes()]
