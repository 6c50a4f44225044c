"""The stashes are turned up, some players are eliminated, and one of the rest wins."""

from statistics import fmean
from typing import assert_never

from app.engine import Line, Result, Score, Words, best, named, say, say_n, verbatim
from app.games.among_thieves.events import Eliminated, FinalCount, ScreensLifted
from app.games.among_thieves.pack.model import Elimination, Victory
from app.games.among_thieves.state import Match, Player, move_honor


def end_game(game: Match, card: str | None) -> None:
    """End by the terms of a Game End card, or with None by those of an empty deck."""
    players, ending = game.state.players, game.pack.ending_by(card)
    counts = [_turn_up_stash(game, seat) for seat in game.seats]
    game.announce(ScreensLifted(card, ending.eliminate, ending.win, counts))

    survivors, out = dict(enumerate(players)), dict[int, Words]()
    for rule in ending.eliminate:
        caught = _caught_by(rule, survivors)
        if 0 < len(caught.seats) < len(survivors):  # A rule that would take all takes nobody.
            game.announce(caught)
            for seat in caught.seats:
                del survivors[seat]
                out[seat] = say("Eliminated with {why}", why=caught.why())

    winners = best(survivors, lambda seat: _rank(ending.win, players[seat]))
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
        None if out else say("All were tied on that, so nobody is out."),
        scores=[_score(count, out.get(count.seat)) for count in counts],
        betrayals=[player.betrayals for player in players],
    )
    game.finish(result)


def _turn_up_stash(game: Match, seat: int) -> FinalCount:
    player = game.state.players[seat]
    icons = sum(game.pack.card[key].honor for key in player.stash)
    return FinalCount(seat, player.isk, player.stash, icons, move_honor(game, seat, icons))


def _score(count: FinalCount, out: Words | None) -> Score:
    honor = count.honor
    lines = [
        Line(say("Honor on the track"), verbatim(str(honor.to - honor.by))),
        Line(say("Stash of {cards}", cards=len(count.stash)), verbatim(f"{count.icons:+}")),
        Line(say("Final honor"), verbatim(str(honor.to))),
    ]
    return Score(count.seat, lines, say("{isk} ISK", isk=count.isk), out or "", points=count.isk)


def _rank(win: Victory, player: Player) -> tuple[int, int]:
    return (player.isk, player.honor) if win == "most_isk" else (player.honor, player.isk)


def _caught_by(rule: Elimination, players: dict[int, Player]) -> Eliminated:
    match rule:
        case "most_stash":
            return Eliminated(best(players, lambda seat: len(players[seat].stash)), rule)
        case "least_honor":
            return Eliminated(best(players, lambda seat: -players[seat].honor), rule)
        case "least_isk":
            return Eliminated(best(players, lambda seat: -players[seat].isk), rule)
        case "below_average_honor":
            return _below_average(rule, {seat: player.honor for seat, player in players.items()})
        case "below_average_isk":
            return _below_average(rule, {seat: player.isk for seat, player in players.items()})
        case _:
            assert_never(rule)


def _below_average(rule: Elimination, values: dict[int, int]) -> Eliminated:
    average = fmean(values.values())
    seats = [seat for seat, value in values.items() if value < average]
    return Eliminated(seats, rule, float(f"{average:.4g}"))
