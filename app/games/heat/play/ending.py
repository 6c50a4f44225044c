"""The final bill, or the arrest of everybody."""

from app.engine import Line, Result, Score, named, places, say, say_n
from app.games.heat.pack.effects import dollars
from app.games.heat.play.awards import awards
from app.games.heat.state import Match, money_after_bill, price


def pay_the_bill(game: Match) -> None:
    players, each, left = game.state.players, price(game), money_after_bill(game)
    place = places([(left[seat], -players[seat].heat) for seat in game.seats])
    winners = [seat for seat in game.seats if place[seat] == 1]
    scores = [
        Score(
            seat,
            [
                Line(say("Takings"), dollars(player.money)),
                Line(
                    say("{heat} Heat at ${price}", heat=player.heat, price=each),
                    dollars(-player.heat * each),
                ),
            ],
            dollars(left[seat]),
            points=left[seat],
            place=place[seat],
        )
        for seat, player in enumerate(players)
    ]
    most = left[winners[0]]
    headline = say_n(
        "{winners} wins with {money}.",
        "{winners} share the win with {money}.",
        count=len(winners),
        winners=named(*winners),
        money=dollars(most),
    )
    why = [say("Each Heat token cost ${price}.", price=each)]
    if left.count(most) > len(winners):
        why.append(say("The tie on money went to the least Heat."))
    game.finish(Result.of(winners, "richest", headline, *why, scores=scores, awards=awards(game)))


def arrest_everybody(game: Match) -> None:
    scores = [
        Score(seat, [Line(say("Takings"), dollars(player.money))], out=say("Arrested"))
        for seat, player in enumerate(game.state.players)
    ]
    why = say("One Stage drew more than all {tokens} Heat at once.", tokens=game.pack.tokens)
    headline = say("Everybody is arrested.")
    game.finish(Result.of([], "arrested", headline, why, scores=scores, awards=awards(game)))
