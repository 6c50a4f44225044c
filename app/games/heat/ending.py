"""The final bill, and the arrest that spares everybody from it."""

from app.engine import Line, Result, Score, best, named
from app.games.heat.state import Match, dollars, money_after_bill, price


def pay_the_bill(game: Match) -> None:
    players, each, left = game.state.players, price(game), money_after_bill(game)
    winners = best(game.seats, lambda seat: (left[seat], -players[seat].heat))
    scores = [
        Score(
            seat,
            [
                Line("Stolen", dollars(player.money)),
                Line(f"{player.heat} Heat at ${each}", dollars(-player.heat * each)),
            ],
            dollars(left[seat]),
            points=left[seat],
        )
        for seat, player in enumerate(players)
    ]
    most = left[winners[0]]
    text = (
        f"{named(*winners)} {'wins' if len(winners) == 1 else 'share the win'} with "
        f"{dollars(most)}. Each Heat token cost ${each}."
    )
    if left.count(most) > len(winners):
        text += " The tie on money went to the least Heat."
    game.finish(Result(winners, "richest", text, scores))


def arrest_everybody(game: Match) -> None:
    scores = [
        Score(seat, [Line("Stolen", dollars(player.money))], out="Arrested")
        for seat, player in enumerate(game.state.players)
    ]
    text = f"Everybody is arrested. One Stage drew more than all {game.pack.tokens} Heat at once."
    game.finish(Result([], "arrested", text, scores))
