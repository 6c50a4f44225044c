"""Where a rival probably is, worked out from what the whole table has seen."""

from collections import defaultdict
from collections.abc import Collection

from app.engine import Happening
from app.games.black_keep.events.facts import ThiefLocated
from app.games.black_keep.events.thieves import CardsRevealed
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from app.games.black_keep.play.ending import steps_left
from app.games.black_keep.play.moves import paths
from app.games.black_keep.view import Rival

PURPOSE = 3.0
"""How much likelier a rival is to take a hex that is one step nearer their goal."""


def steps_to_win(keep: Keep, thief: Rival, place: Hex) -> int:
    assert thief.exit is not None
    return steps_left(keep, place, thief.exit, carrying=thief.carrying)


class Tracker:
    """Follows one rival by the cards that they have played since their hex was last shown."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.last_known: Hex | None = None
        self.cards: list[str] = []
        """The Thief cards played since then."""

    def hear(self, happening: Happening) -> None:
        match happening:
            case CardsRevealed(cards=cards) if (card := cards[self.seat]) and card in THIEF_CARDS:
                self.cards.append(card)
            case ThiefLocated(seat=self.seat, hex=place):
                self.last_known, self.cards = place, []

    def odds(self, keep: Keep, rival: Rival, in_sight: Collection[Hex]) -> dict[Hex, float]:
        """The chance of each hex. A rival who was not spotted is hardly on one that is in sight."""
        assert rival.entry is not None
        starts = keep.outside[rival.entry] if self.last_known is None else [self.last_known]
        odds = dict.fromkeys(starts, 1.0)
        for card in (THIEF_CARDS[key] for key in self.cards):
            after: defaultdict[Hex, float] = defaultdict(float)
            for here, chance in odds.items():
                ends = (card.moves and list(paths(keep, card, here))) or [here]
                appeal = [PURPOSE ** -steps_to_win(keep, rival, end) for end in ends]
                for end, weight in zip(ends, appeal, strict=True):
                    after[end] += chance * weight / sum(appeal)
            odds = after
        if not rival.hiding and self.cards:
            odds = {at: chance / 100 if at in in_sight else chance for at, chance in odds.items()}
        total = sum(odds.values())
        return {place: chance / total for place, chance in odds.items()}
