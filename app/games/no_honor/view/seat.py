"""What only one seat sees."""

from msgspec import Struct

from app.engine import CardKey, Seat, Worded, Wording
from app.games.no_honor.play.endgame import bonuses
from app.games.no_honor.play.forms import Bargaining
from app.games.no_honor.play.heists.complications import Complications
from app.games.no_honor.play.schemes.powers import barred
from app.games.no_honor.state import Match


class GlimpseView(Struct):
    seat: Seat
    hand: list[CardKey]


class Private(Worded):
    hand: list[CardKey]
    agendas: list[CardKey]
    bonuses: list[int]
    """What each Agenda would pay now."""
    sealed: list[str]
    """The refs of the cards that are chosen and face down."""
    declared: Wording
    """The play that is waiting for a Complications window to close."""
    glimpse: GlimpseView | None
    giving: list[str]
    """The refs of the cards that this seat has put into the Exchange."""
    objection: Wording
    """Why the terms that this seat has just written were sent back."""
    barred: dict[str, Wording]
    """By ref, why a Scheme or an ability cannot be used, whatever the moment and the target."""


def private(game: Match, seat: int) -> Private:
    state, step = game.state, game.step
    player, sealed, declared = state.players[seat], [], ""
    if choice := game.sealed(seat):
        pile, field = ("agenda", "keep") if choice.kind == "agendas" else ("hand", "card")
        sealed = [f"{pile}:{place}" for place in choice.many(field)]
    if isinstance(step, Complications):
        declared = next((play.words(game.pack) for play in step.declared if play.seat == seat), "")
    seen, form = player.glimpse, step.sent_back.get(seat) if isinstance(step, Bargaining) else None
    places = (trade.places.get(seat, ()) for trade in state.trades if trade.binds(seat))
    return Private(
        hand=list(player.hand),
        agendas=list(player.agendas),
        bonuses=bonuses(game.pack, player, state.stashes),
        sealed=sealed,
        declared=declared,
        glimpse=GlimpseView(seen.seat, list(seen.hand)) if seen else None,
        giving=[f"hand:{place}" for some in places for place in some],
        objection=form.objection() if form else "",
        barred=barred(game, seat),
    )
