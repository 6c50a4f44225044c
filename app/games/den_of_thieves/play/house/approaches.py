"""The moves that a thief might make now, as deeds, with their odds."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from app.engine import Words, printed, say
from app.games.den_of_thieves.cards import BAND, SUIT, maybes, sure_answers
from app.games.den_of_thieves.moves import DEEDS, HORSEMEN, MOVES, VIRTUES
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.house import stakes, troubles
from app.games.den_of_thieves.state import Story, Thief, scene_of

MOST_OFFERED = 3
OWN_SPELL = say("Turn your magic on it")


class Approach(NamedTuple):
    move: str
    deed: Words
    cards: int
    odds: int
    """Per cent, before any help, bonus or held card."""
    fits: bool
    """It can overcome the trouble."""


class Unseen(NamedTuple):
    """The cards that are not face up anywhere, which anybody can work out."""

    size: int
    sure: int
    good: int
    """The sure answers, and the maybes that could be claimed."""


def _chances(size: int, good: int, drawn: int) -> list[float]:
    """The chance of each number of good cards in a draw."""
    drawn = min(drawn, size)
    ways = (comb(good, hits) * comb(size - good, drawn - hits) for hits in range(drawn + 1))
    return [some / comb(size, drawn) for some in ways]


@lru_cache(maxsize=4096)
def odds(unseen: Unseen, cards: int, needed: int, watch: int = 0) -> int:
    """The chance of drawing the answers needed, and one more for each that the house draws.

    >>> deck = Unseen(size=52, sure=16, good=23)
    >>> odds(deck, cards=4, needed=1), odds(deck, 4, 2), odds(deck, 4, 1, watch=3)
    (91, 60, 61)
    """
    mine = _chances(unseen.size, unseen.good, cards)
    against = enumerate(_chances(unseen.size, unseen.sure, watch))
    return round(100 * sum(chance * sum(mine[max(0, needed + n) :]) for n, chance in against))


def unseen_cards(game: Story) -> Unseen:
    state, trouble = game.state, troubles.in_the_way(game)
    cards = [*state.deck, *state.discards, *state.aside, *state.face_down.values()]
    suits = trouble.involves if trouble else []
    claims = sum(BAND[card] == "ace" or SUIT[card] in suits for card in maybes(cards))
    sure = sure_answers(cards)
    return Unseen(len(cards), sure, sure + claims)


def approaches(game: Story, thief: Thief, unseen: Unseen) -> tuple[list[Approach], list[Approach]]:
    """The two or three to offer, best first, and then the rest."""
    scene = scene_of(game)
    fitting = troubles.fitting(game, thief)
    every = [
        _against_trouble(game, thief, move, unseen)
        if move in fitting
        else _plain(thief, move, unseen)
        for move in DEEDS
    ]
    every.sort(key=lambda one: -one.odds)
    if scene.obstacle:
        offered = [one for one in every if one.fits][:MOST_OFFERED]
    else:
        here = (game.pack.entry[card] for card in city.loose(game, scene.at))
        winning = {move for entry in here if entry.roles for move in entry.taking.by}
        acting = [one for one in every if one.move in VIRTUES]
        acting.sort(key=lambda one: one.move not in winning)
        offered = [*acting[: MOST_OFFERED - 1], next(one for one in every if one.move in HORSEMEN)]
    return offered, [one for one in every if one not in offered]


def _plain(thief: Thief, move: str, unseen: Unseen) -> Approach:
    cards = thief.ratings[MOVES[move].draws]
    return Approach(move, DEEDS[move], cards, odds(unseen, cards, 1), fits=False)


def _against_trouble(game: Story, thief: Thief, move: str, unseen: Unseen) -> Approach:
    scene = scene_of(game)
    assert scene.obstacle
    cards, deed = thief.ratings[MOVES[move].draws], DEEDS[move]
    if move == "spell" and troubles.spell_for(game, thief):
        cards, deed = cards + 1, OWN_SPELL
    if written := game.pack.troubles[scene.obstacle.trouble].deed(move):
        deed = printed(written.label)
    needed = 1 + stakes.taken(game) - bool(stakes.edge_at_hand(game))
    watch = stakes.hindrance(game)
    return Approach(move, deed, cards, odds(unseen, cards, needed, watch), fits=True)
