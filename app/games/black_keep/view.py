"""The guards are in the open. Of a thief, the table sees cards and a marker, never the dial."""

from msgspec import Struct

from app.engine import View
from app.games.black_keep.choosing import play_of
from app.games.black_keep.hexes import Hex
from app.games.black_keep.keep import VAULT_TILE, Keep
from app.games.black_keep.market import BLIND_COST
from app.games.black_keep.state import Lasting, Match, Placement, Play, keep_of, next_first
from app.games.black_keep.watch import PHASES, Forecast, Rounds, Watch

TRAIL = 12
"""How much of their trail a thief is shown during play."""


class Gaze(Struct):
    """What a guard sees now, and after the guards' next move if nothing disturbs them."""

    sees: tuple[Hex, ...]
    next_hex: Hex
    next_sees: tuple[Hex, ...]
    sure: bool
    """False if a die has a say: `next_sees` then covers every roll."""


class Rival(Struct):
    entry: int | None
    exit: int | None
    spent: list[str]
    guard_cards: int
    played: str | None
    treasure: str | None
    """Shown once it is carried, or the game is over."""
    carrying: bool
    slowed: bool
    caught: bool
    hiding: bool
    unburdened: bool
    silent: bool
    path: list[Hex]
    """Empty until the game is over."""


class Public(Struct):
    turn: int
    phase: int
    dawn: int
    first: int
    layout: list[Placement]
    outside: list[list[Hex]]
    """Each tile's Outside Hexes."""
    shields: list[Hex]
    """Where the vault's guard may appear, until it has."""
    watch: Watch
    gazes: list[Gaze]
    thieves: list[Rival]
    market: list[str]
    deck: int
    discards: int
    blind_cost: int
    lasting: list[Lasting]


class Private(Struct):
    treasure: str
    trail: list[Hex]
    """The latest hexes, ending with the present one."""
    hand: list[str]
    guard_cards: list[str]
    unlocked: int | None
    sealed: Play | None


SeatView = View[Public, Private]


def public(game: Match) -> Public:
    state, keep, over = game.state, keep_of(game), game.result is not None
    return Public(
        turn=state.turn,
        phase=state.phase,
        dawn=game.options.dawn,
        first=state.first,
        layout=state.layout,
        outside=[list(hexes) for hexes in keep.outside],
        shields=keep.shields(VAULT_TILE) if keep.tiles and not state.watch.vault_is_guarded else [],
        watch=state.watch,
        gazes=_gazes(game, keep),
        thieves=[
            Rival(
                entry=thief.entry,
                exit=thief.exit,
                spent=thief.spent,
                guard_cards=len(thief.guard_cards),
                played=thief.played,
                treasure=thief.treasure if thief.carrying or over else None,
                carrying=thief.carrying,
                slowed=thief.slowed,
                caught=thief.caught,
                hiding=thief.hiding,
                unburdened=thief.unburdened,
                silent=thief.silent,
                path=thief.trail if over else [],
            )
            for thief in state.thieves
        ],
        market=state.market,
        deck=len(state.deck),
        discards=len(state.discards),
        blind_cost=BLIND_COST,
        lasting=state.lasting,
    )


def _gazes(game: Match, keep: Keep) -> list[Gaze]:
    state = game.state
    first = next_first(game) if state.phase == PHASES else state.first

    def foresee(die: int) -> Forecast:
        forecast = Forecast(keep, state.watch, state.phase, first, die)
        forecast.advance()
        return forecast

    now, soon = Rounds(keep, state.watch), foresee(6)
    gazes = [
        Gaze(now.sight(guard), later.hex, soon.sight(later), sure=True)
        for guard, later in zip(state.watch.guards, soon.watch.guards, strict=True)
    ]
    if not all(map(soon.is_sure, soon.watch.guards)):
        for other in map(foresee, range(1, 6)):
            for gaze, later in zip(gazes, other.watch.guards, strict=True):
                if (sees := other.sight(later)) != gaze.next_sees:
                    gaze.next_sees, gaze.sure = tuple(sorted({*gaze.next_sees, *sees})), False
    return gazes


def private(game: Match, seat: int) -> Private:
    thief, sealed = game.state.thieves[seat], game.sealed(seat)
    return Private(
        treasure=thief.treasure,
        trail=thief.trail[-TRAIL:],
        hand=[] if thief.caught else thief.hand,
        guard_cards=thief.guard_cards,
        unlocked=thief.unlocked,
        sealed=play_of(sealed) if sealed else None,
    )
