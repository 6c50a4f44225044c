"""What the events share: how they name a thief, and the places that their `changes` speak of."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct

from app.engine import (
    CardKey,
    CardsMoved,
    Change,
    Happening,
    Revealed,
    Seat,
    Words,
    own_words,
    place_of,
    printed,
    say,
)
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.wording import in_a_sentence

DECK = "deck"
DISCARDS = "discards"
ACES = "aces"
UNNAMED = "Nobody"
"""Stands for a name of which nothing printable was typed."""


def place_of_space(space: int) -> str:
    return f"space:{space}"


class Character(Struct, frozen=True, omit_defaults=True):
    """A thief, as events name one."""

    id: int
    seat: Seat
    name: str
    card: CardKey | None
    """The card of a ready-made thief. Any other has a name that was typed."""
    familiar: str = ""
    """A ready-made thief's shorter name."""

    def words(self, pack: object = None) -> Words:
        """The name as it stands in the middle of a sentence."""
        return printed(self.familiar) if self.familiar else self.in_full()

    def in_full(self) -> Words:
        """The same where the thief is introduced."""
        return printed(in_a_sentence(self.name)) if self.card else self.title()

    def title(self) -> Words:
        """The name as it stands alone."""
        if self.card:
            return printed(self.name)
        if self.name == UNNAMED:
            return say("Nobody")
        return own_words(f"thieves/{self.id}/name", self.name)


class Varied(Happening, kw_only=True):
    """An event that comes often, and so has several sentences that take turns."""

    needed: ClassVar[bool] = False
    """The story cannot do without it, so its sentences may come round again with other names."""

    wording: int = 0

    def series(self) -> str:
        """Events of one series take their turns together."""
        return self.tag()

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        return [say(self.says, self.facts(pack))]

    def words(self, pack: DenPack) -> Words:
        wordings = self.wordings(pack)
        return wordings[self.wording % len(wordings)]


class HouseLine(Happening, kw_only=True):
    """Words that the house picked from a list, and that the table may have it pick again."""

    slot: str = ""
    """The subject of the `redraw` prompt for it, while there is one."""
    replaces: str = ""
    """The slot of the line that this one takes the place of."""


class ListLine(HouseLine):
    """A house line that is one of a list of the pack's."""

    def table(self, pack: DenPack) -> list[str]:
        raise NotImplementedError

    def alike(self, pack: DenPack) -> list[int]:
        """The places in that list of the lines that do what this one does."""
        return list(range(len(self.table(pack))))


class ShowsCards(Happening, kw_only=True):
    cards: list[CardKey] = []
    """The playing cards that are shown beside the sentence."""


class VariedShowingCards(Varied, kw_only=True):
    cards: list[CardKey] = []
    """The playing cards that are shown beside the sentence."""


class ThiefAndCard(VariedShowingCards):
    """An event about a thief and one card, which is the card that it shows."""

    needed = True

    actor: Character
    card: CardKey

    def __post_init__(self) -> None:
        self.cards = [self.card]


def turned_up(cards: list[str]) -> list[Change]:
    """Cards that come off the deck for all to see."""
    return [Revealed(DECK, card) for card in cards]


def found_at(space: int | None, card: str | None) -> list[Change]:
    """The card, if any, that turns up where a thief arrives."""
    return [Revealed(place_of_space(space), card)] if card and space is not None else []


def discarded(actor: Character, *cards: str) -> list[Change]:
    """Cards that a thief gives up or loses."""
    return [CardsMoved(place_of(actor.seat), DISCARDS, len(cards), list(cards))] if cards else []
