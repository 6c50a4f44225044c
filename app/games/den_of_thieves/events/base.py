"""What the events share: how they name a thief, and the places that their `changes` speak of."""

from msgspec import Struct

from app.engine import (
    CardKey,
    CardsMoved,
    Change,
    Happening,
    Revealed,
    Seat,
    Words,
    place_of,
    printed,
    verbatim,
)

DECK = "deck"
DISCARDS = "discards"
ACES = "aces"


def place_of_space(space: int) -> str:
    return f"space:{space}"


class Character(Struct, frozen=True):
    """A thief, as events name one."""

    id: int
    seat: Seat
    name: str
    card: CardKey | None
    """The card of a ready-made thief. Any other has a name that was typed."""

    def words(self, pack: object = None) -> Words:
        return printed(self.name) if self.card else verbatim(self.name)


class ShowsCards(Happening, kw_only=True):
    cards: list[CardKey] = []
    """The playing cards that are shown beside the sentence."""


class ThiefAndCard(ShowsCards):
    """An event about a thief and one card, which is the card that it shows."""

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
