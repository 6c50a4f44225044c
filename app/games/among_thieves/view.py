"""What lies in the open, and what lies behind one's own screen."""

from msgspec import Struct

from app.engine import View
from app.games.among_thieves.state import Heist, Match, team_size


class DeckView(Struct):
    key: str
    name: str
    size: int
    tier: int | None
    """Printed on the back of the top card."""
    isk: int


class Screen(Struct):
    isk: int
    stash: list[str]


class Public(Struct):
    honor: list[int]
    decks: list[DeckView]
    team_size: int
    heist: Heist
    last_heist: Heist | None
    screens: list[Screen] | None
    """Everybody's, once the game is over."""


class Private(Screen):
    disc: str | None


SeatView = View[Public, Private]


def public(game: Match) -> Public:
    state = game.state
    decks = [
        DeckView(
            key,
            game.pack.corporation[key].name,
            len(deck.cards),
            game.pack.card[deck.cards[-1]].tier if deck.cards else None,
            deck.isk,
        )
        for key, deck in state.decks.items()
    ]
    return Public(
        honor=[player.honor for player in state.players],
        decks=decks,
        team_size=team_size(len(game.seats), state.heist.terms),
        heist=state.heist,
        last_heist=state.last_heist,
        screens=[Screen(p.isk, p.stash) for p in state.players] if game.result else None,
    )


def private(game: Match, seat: int) -> Private:
    player, sealed = game.state.players[seat], game.sealed(seat)
    return Private(player.isk, player.stash, sealed.one("disc") if sealed else None)
