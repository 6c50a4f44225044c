"""The stashes are turned up, some players are eliminated, and one of the rest wins."""

from collections.abc import Mapping
from statistics import fmean

from msgspec import UNSET

from app.engine import Line, Result, Score, Words, named, places, say, say_n, verbatim
from app.games.among_thieves.events import Eliminated, FinalCount, ScreensLifted
from app.games.among_thieves.pack.eliminations import RULES, Elimination, Holdings, is_below_average
from app.games.among_thieves.play.awards import awards
from app.games.among_thieves.state import Match, move_honor


def end_game(game: Match, card: str | None) -> None:
    """End by the terms of a Game End card, or with None by those of an empty deck."""
    players, ending = game.state.players, game.pack.ending_by(card)
    counts = [_turn_up_stash(game, seat) for seat in game.seats]
    game.announce(ScreensLifted(card, ending.eliminate, ending.win, counts))

    holdings = [Holdings(player.isk, player.honor, len(player.stash)) for player in players]
    out: dict[int, Words] = {}
    for rule, seats, judged in ending.eliminations(holdings):
        eliminated = Eliminated(seats, rule, _average(rule, judged))
        game.announce(eliminated)
        out |= dict.fromkeys(seats, say("Eliminated with {why}", why=eliminated.why()))

    order = places(ending.ranks(holdings))
    winners = [seat for seat in game.seats if order[seat] == 1]
    headline = say_n(
        "{winners} wins with {isk} ISK and {honor} honor.",
        "{winners} share the win with {isk} ISK and {honor} honor.",
        count=len(winners),
        winners=named(*winners),
        isk=players[winners[0]].isk,
        honor=players[winners[0]].honor,
    )
    result = Result.of(
        winners,
        "game_end_card" if card else "empty_deck",
        headline,
        ending.title_and_text(),
        None if out else say("All stand alike on that, so nobody is out."),
        scores=[_score(count, out.get(count.seat), order[count.seat]) for count in counts],
        betrayals=[player.betrayals for player in players],
        awards=awards(game) if game.state.feats else UNSET,
    )
    game.finish(result)


def _turn_up_stash(game: Match, seat: int) -> FinalCount:
    player = game.state.players[seat]
    icons = sum(game.pack.card[key].honor for key in player.stash)
    return FinalCount(seat, player.isk, player.stash, icons, move_honor(game, seat, icons))


def _average(rule: Elimination, judged: Mapping[int, Holdings]) -> float | None:
    if RULES[rule].catches is not is_below_average:
        return None
    return float(f"{fmean(RULES[rule].measures(judged)):.4g}")


def _score(count: FinalCount, out: Words | None, place: int) -> Score:
    honor = count.honor
    lines = [
        Line(say("Honor on the track"), verbatim(str(honor.to - honor.by))),
        Line(say("Stash of {cards}", cards=len(count.stash)), verbatim(f"{count.icons:+}")),
        Line(say("Final honor"), verbatim(str(honor.to))),
    ]
    total = say("{isk} ISK", isk=count.isk)
    return Score(count.seat, lines, total, out or "", points=count.isk, place=place)
