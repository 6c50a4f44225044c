"""The feats that are counted as the game goes, and the awards for them."""

from app.engine import Award, award, say, say_n
from app.games.among_thieves.state import Match


def count_feats(game: Match) -> None:
    """Once a heist is over."""
    heist = game.state.heist
    for seat, feats in enumerate(game.state.feats):
        feats.bribes += max(0, heist.net_bribes(seat))
        feats.betrayed += seat in heist.honorable and bool(heist.dishonorable)
        feats.loot += heist.reward * (seat in heist.dishonorable)


def awards(game: Match) -> list[Award]:
    feats = game.state.feats
    return [
        *award(
            say("Backstabber"),
            [one.loot for one in feats],
            lambda isk: say("Took {isk} ISK by betrayal.", isk=isk),
        ),
        *award(
            say("Easy Mark"),
            [one.betrayed for one in feats],
            lambda count: say_n(
                "Was betrayed {count} time.", "Was betrayed {count} times.", count=count
            ),
        ),
        *award(
            say("Big Spender"),
            [one.bribes for one in feats],
            lambda isk: say("Paid {isk} ISK in bribes.", isk=isk),
        ),
    ]
