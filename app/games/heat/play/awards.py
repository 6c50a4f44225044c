"""The feats that are counted as the game goes, and the awards for them."""

from app.engine import BANK, Award, award, say, say_n
from app.games.heat.state import Match, deeds_of


def count_feats(game: Match) -> None:
    """Once a Stage is over."""
    for seat, player in enumerate(game.state.players):
        if feats := player.feats:
            deeds, effects = deeds_of(game, seat), game.pack.card[player.record[-1].card].effects
            takings = [deed for deed in deeds if deed.what == "money"]
            feats.best_take = max(feats.best_take, sum(deed.amount for deed in takings))
            feats.stolen += sum(deed.amount for deed in takings if deed.source != BANK)
            feats.right_reads += any(effects[deed.effect].foretells for deed in deeds)


def awards(game: Match) -> list[Award]:
    feats = [player.feats for player in game.state.players if player.feats]
    if not feats:
        return []
    return [
        *award(
            say("Big Score"),
            [one.best_take for one in feats],
            lambda money: say("Made ${money} with one card.", money=money),
        ),
        *award(
            say("Sticky Fingers"),
            [one.stolen for one in feats],
            lambda money: say("Stole ${money} from the others.", money=money),
        ),
        *award(
            say("Mind Reader"),
            [one.right_reads for one in feats],
            lambda count: say_n(
                "Saw a rival's card coming {count} time.",
                "Saw a rival's card coming {count} times.",
                count=count,
            ),
        ),
    ]
