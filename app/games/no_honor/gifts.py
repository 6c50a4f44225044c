"""Coin gifts, which cost no action."""

from collections.abc import Iterable
from functools import cache

from app.engine import Anytime, Choice, Number, Pick, Prompt, named, plural, seat_options
from app.games.no_honor.resolving import PickDie
from app.games.no_honor.state import Match
from app.games.no_honor.supply import pay


@cache
def _payees(players: int, payer: int) -> Pick:
    """Every seat is offered this at every move, so it is built once."""
    others = (seat for seat in range(players) if seat != payer)
    return Pick("to", seat_options(others), label="Who gets them")


def _owes(game: Match, seat: int) -> bool:
    """Whether something that has already happened is about to take this seat's Coins."""
    state, step = game.state, game.step
    if state.heist and state.heist.phase == "aftermath":
        return True
    if not (state.chain or isinstance(step, PickDie)):
        return False
    play = step.play if isinstance(step, PickDie) else state.chain[0]
    verb = game.pack.powers[play.use, play.card].effect.verb
    return (verb, play.target) == ("steal", str(seat)) or (verb, play.seat) == ("poach", seat)


class Giving(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        coins = game.state.players[seat].coins
        if coins and game.state.turn.round and not _owes(game, seat):
            to = _payees(len(game.seats), seat)
            hint = "Everybody sees it, and it binds nobody."
            yield Prompt("give", "Give Coins", [to, Number("coins", 1, coins, "Coins")], hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        payee = int(choice.one("to"))
        coins = plural(pay(game, choice.seat, choice.number("coins"), payee), "Coin")
        game.announce("gift", f"{named(choice.seat)} gives {named(payee)} {coins}.")
