"""The chance that a move comes off, from the cards that are not face up."""

from functools import cache, lru_cache
from math import comb, prod
from typing import NamedTuple

from app.games.den_of_thieves.cards import BAND, CODES, SUIT, maybes
from app.games.den_of_thieves.moves import BONUSES
from app.games.den_of_thieves.play.house import troubles
from app.games.den_of_thieves.play.moves.powers import usable_powers
from app.games.den_of_thieves.state import Story, Thief, standing

SURE = frozenset(card for card in CODES if BAND[card] == "high")
SLIGHT = 1e-9


class Unseen(NamedTuple):
    """The cards that are not face up anywhere, which anybody can work out."""

    size: int
    sure: int
    good: int
    """The sure answers, and the maybes that could be claimed."""


class Wager(NamedTuple):
    """All that the odds of a move depend on, but for the deck."""

    cards: int
    needed: int
    watch: int = 0
    """The cards that the house draws against it."""
    helpers: tuple[int, ...] = ()
    """How many cards each draws. One answer is counted, from the first whose help works."""
    hinderers: tuple[int, ...] = ()
    """The same for those against it. Any whose trick works can spoil the move."""


def unseen_cards(game: Story) -> Unseen:
    state, trouble = game.state, troubles.in_the_way(game)
    cards = [*state.deck, *state.discards, *state.aside, *state.face_down.values()]
    suits = trouble.involves if trouble else []
    sure, claims = SURE.intersection(cards), _claimable(*suits).intersection(cards)
    return Unseen(len(cards), len(sure), len(sure) + len(claims))


@cache
def _claimable(*suits: str) -> frozenset[str]:
    return frozenset(card for card in maybes(CODES) if BAND[card] == "ace" or SUIT[card] in suits)


@lru_cache(maxsize=4096)
def _chances(size: int, good: int, drawn: int) -> list[float]:
    """The chance of each number of good cards in a draw."""
    drawn = min(drawn, size)
    ways = (comb(good, hits) * comb(size - good, drawn - hits) for hits in range(drawn + 1))
    return [some / comb(size, drawn) for some in ways]


@lru_cache(maxsize=4096)
def odds(unseen: Unseen, wager: Wager) -> int:
    """Per cent: the answers needed, and one more for each that the house draws.

    >>> deck = Unseen(size=52, sure=16, good=23)
    >>> [odds(deck, Wager(4, *terms)) for terms in [(1,), (2,), (1, 3), (2, 0, (2,))]]
    [91, 60, 61, 82]
    """
    mine = _chances(unseen.size, unseen.good, wager.cards)
    against = _chances(unseen.size, unseen.sure, wager.watch)

    def reaching(needed: int) -> float:
        return sum(chance * sum(mine[max(0, needed + n) :]) for n, chance in enumerate(against))

    def all_blank(draws: tuple[int, ...]) -> float:
        return prod(_chances(unseen.size, unseen.good, cards)[0] for cards in draws)

    alone = all_blank(wager.helpers)
    chance = alone * reaching(wager.needed) + (1 - alone) * reaching(wager.needed - 1)
    chance *= all_blank(wager.hinderers)
    # Rounding must not make a long shot hopeless, nor a near thing certain.
    return min(max(round(100 * chance), int(chance > SLIGHT)), 99 + (chance > 1 - SLIGHT))


def held_answers(game: Story, thief: Thief, move: str) -> int:
    """How many answers the thief's cards could add after the draw."""
    return len({power.partition("/")[0] for power in usable_powers(game, thief, "answer", move)})


def with_everything(game: Story, thief: Thief, move: str, wager: Wager) -> Wager:
    """Every bonus and held card is used, and the best ally and every other thief helps."""
    bonuses = sum(BONUSES[key].move == move for key in set(thief.bonuses))
    allies = sorted(bond.rating for bond in thief.bonds)[-1:]
    crew = [thief.trust.get(other.id, 0) for other in standing(game) if other is not thief]
    return wager._replace(
        cards=wager.cards + bonuses + len(usable_powers(game, thief, "card", move)),
        needed=wager.needed - held_answers(game, thief, move),
        helpers=(*allies, *crew),
    )
