"""The moves that a thief might make now, as deeds, with their odds."""

from functools import lru_cache
from typing import NamedTuple

from app.engine import Words, printed, say
from app.games.den_of_thieves.moves import DEEDS, HORSEMEN, MOVES, VIRTUES
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.house import stakes, troubles
from app.games.den_of_thieves.play.odds.chances import Unseen, Wager, odds, with_everything
from app.games.den_of_thieves.state import Story, Thief, scene_of

MOST_OFFERED = 3
OWN_SPELL = say("Turn your magic on it")


class Approach(NamedTuple):
    move: str
    deed: Words
    wager: Wager
    odds: int
    """Per cent, before any help, bonus or held card."""
    fits: bool
    """It can overcome the trouble."""

    def best_odds(self, game: Story, thief: Thief, unseen: Unseen) -> int:
        return odds(unseen, with_everything(game, thief, self.move, self.wager))


def approaches(game: Story, thief: Thief, unseen: Unseen) -> tuple[list[Approach], list[Approach]]:
    """The two or three to offer, best first, and then the rest."""
    scene = scene_of(game)
    fitting = troubles.fitting(game, thief)
    every = [
        _against_trouble(game, thief, move, unseen)
        if move in fitting
        else _plain(move, thief.ratings[MOVES[move].draws], unseen)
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


@lru_cache(maxsize=4096)
def _plain(move: str, cards: int, unseen: Unseen) -> Approach:
    wager = Wager(cards, needed=1)
    return Approach(move, DEEDS[move], wager, odds(unseen, wager), fits=False)


def _against_trouble(game: Story, thief: Thief, move: str, unseen: Unseen) -> Approach:
    scene = scene_of(game)
    assert scene.obstacle
    cards, deed = thief.ratings[MOVES[move].draws], DEEDS[move]
    if move == "spell" and troubles.spell_for(game, thief):
        cards, deed = cards + 1, OWN_SPELL
    if written := game.pack.troubles[scene.obstacle.trouble].deed(move):
        deed = printed(written.label)
    needed = 1 + stakes.taken(game) - bool(stakes.edge_at_hand(game))
    wager = Wager(cards, needed, stakes.hindrance(game))
    return Approach(move, deed, wager, odds(unseen, wager), fits=True)
