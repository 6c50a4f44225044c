"""The stashes are turned up, some players are eliminated, and one of the rest wins."""

from statistics import fmean

from app.engine import Line, Result, Score, best, named
from app.games.among_thieves.pack import ELIMINATED, Elimination, Ending
from app.games.among_thieves.state import Match, Player


def end_game(game: Match, ending: Ending, reason: str) -> None:
    players = game.state.players
    game.announce("ending", f"The game ends. {ending.name}: {ending.describe()}")
    scores = [_turn_up_stash(game, seat) for seat in game.seats]

    survivors = list(game.seats)
    for rule in ending.eliminate:
        out = _caught_by(rule, {seat: players[seat] for seat in survivors})
        if not 0 < len(out) < len(survivors):
            continue  # A rule that would take everybody takes nobody.
        why = ELIMINATED[rule]
        if "average" in rule:
            why += f" of {fmean(_measure(rule, players[seat]) for seat in survivors):.4g}"
        survivors = [seat for seat in survivors if seat not in out]
        for seat in out:
            scores[seat].out = f"Eliminated with {why}"
        game.announce("eliminated", f"Out with {why}: {named(*out)}.", seats=out)

    def rank(seat: int) -> tuple[int, int]:
        isk, honor = players[seat].isk, players[seat].honor
        return (isk, honor) if ending.win == "most_isk" else (honor, isk)

    winners = best(survivors, rank)
    first = players[winners[0]]
    won = f"{named(*winners)} {'wins' if len(winners) == 1 else 'share the win'}"
    text = f"{won} with {first.isk} ISK and {first.honor} honor. {ending.name}: {ending.describe()}"
    if len(survivors) == len(players):
        text += " All were tied on that, so nobody is out."
    game.finish(Result(winners, reason, text, scores, [player.betrayals for player in players]))


def _turn_up_stash(game: Match, seat: int) -> Score:
    player = game.state.players[seat]
    on_track = player.honor
    icons = sum(game.pack.card[key].honor for key in player.stash)
    player.shift_honor(icons)
    lines = [
        Line("Honor on the track", str(on_track)),
        Line(f"Stash of {len(player.stash)}", f"+{icons}"),
        Line("Final honor", str(player.honor)),
    ]
    return Score(seat, lines, f"{player.isk} ISK", points=player.isk)


def _measure(rule: Elimination, player: Player) -> int:
    return player.isk if rule.endswith("isk") else player.honor


def _caught_by(rule: Elimination, players: dict[int, Player]) -> list[int]:
    if rule == "most_stash":
        return best(players, lambda seat: len(players[seat].stash))
    values = {seat: _measure(rule, player) for seat, player in players.items()}
    if rule.startswith("least"):
        return best(values, lambda seat: -values[seat])
    return [seat for seat, value in values.items() if value * len(values) < sum(values.values())]
