"""Markers and cards that move on the map."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from app.engine import CardKey, CardsMoved, Change, Happening, Words, say, say_n, verbatim
from app.games.den_of_thieves.cards import suit_row
from app.games.den_of_thieves.events.base import (
    DECK,
    DISCARDS,
    Character,
    ShowsCards,
    ThiefAndCard,
    discarded,
    found_at,
    place_of_space,
    turned_up,
)
from app.games.den_of_thieves.events.briefs import ScriptLine
from app.games.den_of_thieves.pack.entries import GaolOutcome
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.wording import filled


class Goal(Struct, frozen=True):
    """Where a card or a marker is heading."""

    kind: Literal["wasteland", "street", "big_score", "card", "thief"]
    card: CardKey | None = None
    thief: Character | None = None
    name: str = ""
    """In place of either, in a game that was saved before they were kept as facts."""

    def words(self, pack: DenPack) -> Words:
        if self.kind == "big_score":
            return say("the Big Score")
        if self.card:
            return pack.mention(self.card)
        return self.thief.words() if self.thief else verbatim(self.name)


class Brought(Happening, tag="brought"):
    actor: Character
    others: list[Character]
    origin: int | None
    to: int
    says = "{actor:cap} brings {others} along."


class GaolDrawn(ThiefAndCard, tag="gaol"):
    """A thief who is locked up has drawn `card` to get out."""

    gaol: CardKey
    outcome: GaolOutcome

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        gaol = pack.entry[self.gaol].gaol
        assert gaol
        return [filled(gaol.rows[suit_row(self.card)], thief=self.actor.words())]

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return turned_up(self.cards)


class Bribed(Happening, tag="bribe"):
    actor: Character
    card: CardKey
    says = "{actor:cap} slips {card} to a gaoler, and a door is left open."

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return discarded(self.actor, self.card)


class Freed(Happening, tag="freed"):
    """A thief steps out of a gaol, and has this turn's scene where they go."""

    actor: Character
    gaol: CardKey
    origin: int
    to: int
    found: CardKey | None
    """The card that was turned over, or drawn, where the thief arrived."""
    says = "Free at last, {actor} puts {gaol} a few streets behind."

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return found_at(self.to, self.found)


class CardsShifted(Happening, tag="stirs.moved"):
    moved: list[CardKey]
    origin: int | None
    to: int
    goal: Goal

    def words(self, pack: DenPack) -> Words:
        facts, count = self.facts(pack), len(self.moved)
        if self.goal.kind == "wasteland":
            return say("{moved:cap} moves into the Wasteland.", facts)
        if self.goal.kind == "street":
            return say("{moved:cap} moves out into the street.", facts)
        return say_n(
            "{moved:cap} moves towards {goal}.",
            "{moved:cap} move towards {goal}.",
            facts,
            count=count,
        )

    def changes(self, pack: DenPack) -> Iterable[Change]:
        source = DECK if self.origin is None else place_of_space(self.origin)
        yield CardsMoved(source, place_of_space(self.to), len(self.moved), self.moved)


class PlacedElsewhere(ShowsCards, tag="stirs.placed"):
    """A script has put a card on a space other than the scene's, until the scene ends."""

    line: ScriptLine
    space: int

    def words(self, pack: DenPack) -> Words:
        return self.line.words(pack)

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield CardsMoved(DECK, place_of_space(self.space), len(self.cards), self.cards)


class Hunted(ShowsCards, tag="hunt"):
    hunter: CardKey
    thieves: list[Character]
    """Who drew each of the `cards`."""
    says = "{hunter:cap} calls, and every thief draws."

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return turned_up(self.cards)


class MarkerMoved(Happening, tag="drawn"):
    actor: Character
    origin: int | None
    to: int
    found: CardKey | None
    """The card that was turned over, or drawn, where the thief arrived."""
    goal: Goal | None
    """None for a thief who has stepped out of the scene."""

    def words(self, pack: DenPack) -> Words:
        if self.goal:
            return say(
                "A call in the dark draws {actor} towards {goal}.",
                self.facts(pack),
            )
        return say("{actor:cap} steps through, and is somewhere else.", self.facts(pack))

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return found_at(self.to, self.found)


class Culled(Happening, tag="culled"):
    card: CardKey
    prize: CardKey
    space: int
    says = "Across town, {card} gets too near {prize}, and is not seen for a while."

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield CardsMoved(place_of_space(self.space), DISCARDS, 1, [self.card])
