"""Coin gifts, which cost no action."""

from collections.abc import Iterable
from functools import cache

from app.engine import Anytime, Choice, Number, Pick, Prompt, say, seat_options
from app.games.no_honor.events.turn import Gave
from app.games.no_honor.play.schemes.resolving import PickDie
from app.games.no_honor.play.supply import pay
from app.games.no_honor.state import Match


@cache
def _payees(players: int, payer: int) -> Pick:
    """Every seat is offered this at every move, so it is built once."""
    others = (seat for seat in range(players) if seat != payer)
    return Pick("to", seat_options(others), label=say("Who gets them"))


def _owes(game: Match, seat: int) -> bool:
    """Whether something that has already happened is about to take this seat's Coins."""
    state, step = game.state, game.step
    if state.heist and state.heist.phase == "aftermath":
        return True
    if any(play.seat == seat and play.power(game.pack).cost for play in state.queue):
        return True
    plays = [*state.chain, *state.queue, *([step.play] if isinstance(step, PickDie) else [])]
    return any(one.power(game.pack).effect.debtor(one.seat, one.target) == seat for one in plays)


class Giving(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        stash = game.state.players[seat].coins
        if stash and game.state.turn.round and not _owes(game, seat):
            to, amount = _payees(len(game.seats), seat), Number("coins", 1, stash, say("Coins"))
            hint = say("Everybody sees it, and it binds nobody.")
            yield Prompt("give", say("Give Coins"), [to, amount], hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        payee = int(choice.one("to"))
        given = pay(game, choice.seat, choice.number("coins"), payee)
        game.announce(Gave(choice.seat, payee, given))
