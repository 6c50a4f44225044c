"""The awards for what each thief did on the way."""

from app.engine import Award, award, say, say_n
from app.games.black_keep.state import Match


def awards(game: Match) -> list[Award]:
    feats = [thief.feats for thief in game.state.thieves if thief.feats]
    if not feats:
        return []
    return [
        *award(
            say("Informer"),
            [one.rivals_caught for one in feats],
            lambda count: say_n(
                "Set a guard on {count} rival, who was caught.",
                "Set guards on {count} rivals, who were caught.",
                count=count,
            ),
        ),
        *award(
            say("Nerves of Steel"),
            [one.near_misses if one.near_misses > 1 else 0 for one in feats],
            lambda count: say_n(
                "Came within a whisker of a guard {count} time.",
                "Came within a whisker of a guard {count} times.",
                count=count,
            ),
        ),
        *award(
            say("Light Fingers"),
            [one.pockets for one in feats],
            lambda count: say_n(
                "Picked {count} guard's pocket.", "Picked {count} guards' pockets.", count=count
            ),
        ),
    ]
