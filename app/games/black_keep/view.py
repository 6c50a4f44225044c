"""The guards are in the open. Of a thief, the table sees cards and a marker, but not the hex."""

from msgspec import Struct

from app.engine import CardKey, Seat, View
from app.games.black_keep.foresight.warnings import Foresight, foresee
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import VAULT_TILE, Keep, Kind
from app.games.black_keep.guards import PHASES, Forecast, Rounds, Watch
from app.games.black_keep.play.market import BLIND_COST
from app.games.black_keep.play.offers import play_of
from app.games.black_keep.state import Match, Thief, in_plain_view, keep_of, next_first
from app.games.black_keep.terms import MarkerReason, Status
from app.games.black_keep.tracks import Errand

TRAIL = 12
"""How much of their trail a thief is shown during play."""


class PlacementView(Struct):
    side: CardKey
    slot: int | None
    turns: int


class GuardView(Struct):
    kind: Kind
    tile: int
    hex: Hex
    facing: int
    status: Status
    outward: bool
    target: Hex | None
    mover: Seat
    chase: tuple[Hex, ...] = ()
    """The hexes that a Pursuing guard has run, from where the pursuit began. Old frames lack it."""


class MarkerView(Struct):
    hex: Hex
    why: MarkerReason


class WatchView(Struct):
    guards: list[GuardView]
    markers: list[MarkerView | None]
    dark: list[Hex]
    rocks: list[Hex]
    diligent: int


class LastingView(Struct):
    card: CardKey
    seat: Seat
    aim: int | None


class PlayView(Struct):
    card: CardKey
    """Empty for the choice of where to slip in."""
    aim: int | None


class Gaze(Struct):
    """What a guard sees now, and after the guards' next move if nothing disturbs them."""

    sees: tuple[Hex, ...]
    next_hex: Hex
    next_sees: tuple[Hex, ...]
    sure: bool
    """False if a die has a say: `next_sees` then covers every roll."""
    next_walk: tuple[Hex, ...] = ()
    """From the guard's hex to `next_hex`. Old frames lack it."""


class Rival(Struct):
    entry: int | None
    exit: int | None
    spent: list[CardKey]
    guard_cards: int
    played: CardKey | None
    treasure: CardKey | None
    """Shown once it is carried, or the game is over."""
    carrying: bool
    slowed: bool
    caught: bool
    hiding: bool
    unburdened: bool
    silent: bool
    path: list[Hex]
    """Empty until the game is over."""
    guards: list[Kind] = []
    """Those that go on the seat's tile."""
    rested_at: Hex | None = None
    """Where the latest card was a Rest. In phase 5, its marker goes before anybody sees it."""


class Public(Struct):
    turn: int
    phase: int
    dawn: int
    first: Seat
    layout: list[PlacementView]
    outside: list[list[Hex]]
    """Each tile's Outside Hexes."""
    shields: list[Hex]
    """Where the vault's guard may appear, until it has."""
    watch: WatchView
    gazes: list[Gaze]
    thieves: list[Rival]
    market: list[CardKey]
    deck: int
    discards: int
    blind_cost: int
    lasting: list[LastingView]


class Watched(Struct):
    """What a caught player is shown of a thief at large."""

    seat: Seat
    hexes: list[Hex]
    """Where the thief may be, by public facts, while a rival could still be told."""
    odds: list[int]
    """For each of those, its chance in hundredths."""
    trail: list[Hex]
    """The latest hexes of the last thief at large."""
    treasure: CardKey | None


class Private(Struct):
    treasure: CardKey
    trail: list[Hex]
    """The latest hexes, ending with the present one."""
    hand: list[CardKey]
    guard_cards: list[CardKey]
    unlocked: int | None
    sealed: PlayView | None
    foresight: Foresight | None = None
    """What would come of each choice, while a card or a way in is chosen."""
    watching: list[Watched] = []


SeatView = View[Public, Private]


def public(game: Match) -> Public:
    state, keep, over = game.state, keep_of(game), game.result is not None
    return Public(
        turn=state.turn,
        phase=state.phase,
        dawn=game.options.dawn,
        first=state.first,
        layout=[PlacementView(tile.side, tile.slot, tile.turns) for tile in state.layout],
        outside=[list(hexes) for hexes in keep.outside],
        shields=keep.shields(VAULT_TILE) if keep.tiles and not state.watch.vault_is_guarded else [],
        watch=_watch(state.watch),
        gazes=_gazes(game, keep),
        thieves=[
            Rival(
                entry=thief.entry,
                exit=thief.exit,
                spent=list(thief.spent),
                guard_cards=len(thief.guard_cards),
                played=thief.played,
                treasure=thief.treasure if thief.carrying or over else None,
                carrying=thief.carrying,
                slowed=thief.slowed,
                caught=thief.caught,
                hiding=thief.hiding,
                unburdened=thief.unburdened,
                silent=thief.silent,
                path=list(thief.trail) if over else [],
                guards=list(thief.guards),
                rested_at=_rested_at(thief),
            )
            for thief in state.thieves
        ],
        market=list(state.market),
        deck=len(state.deck),
        discards=len(state.discards),
        blind_cost=BLIND_COST,
        lasting=[LastingView(one.card, one.seat, one.aim) for one in state.lasting],
    )


def _rested_at(thief: Thief) -> Hex | None:
    resting = thief.played == "rest" and not thief.caught
    return thief.track.last_known if resting and thief.track else None


def _watch(watch: Watch) -> WatchView:
    guards = [
        GuardView(g.kind, g.tile, g.hex, g.facing, g.status, g.outward, g.target, g.mover, g.chase)
        for g in watch.guards
    ]
    markers = [MarkerView(marker.hex, marker.why) if marker else None for marker in watch.markers]
    return WatchView(guards, markers, list(watch.dark), list(watch.rocks), watch.diligent)


def _gazes(game: Match, keep: Keep) -> list[Gaze]:
    state = game.state
    first = next_first(game) if state.phase == PHASES else state.first

    def forecast_with(die: int) -> Forecast:
        forecast = Forecast(keep, state.watch, state.phase, first, die)
        forecast.advance()
        return forecast

    now, soon = Rounds(keep, state.watch), forecast_with(6)
    gazes = [
        Gaze(now.sight(guard), later.hex, soon.sight(later), True, soon.walked(later))
        for guard, later in zip(state.watch.guards, soon.watch.guards, strict=True)
    ]
    if not all(map(soon.is_sure, soon.watch.guards)):
        for other in map(forecast_with, range(1, 6)):
            for gaze, later in zip(gazes, other.watch.guards, strict=True):
                if (sees := other.sight(later)) != gaze.next_sees:
                    gaze.next_sees, gaze.sure = tuple(sorted({*gaze.next_sees, *sees})), False
    return gazes


def private(game: Match, seat: int) -> Private:
    thief, sealed = game.state.thieves[seat], game.sealed(seat)
    play = play_of(sealed) if sealed else None
    return Private(
        treasure=thief.treasure,
        trail=thief.trail[-TRAIL:],
        hand=[] if thief.caught else thief.hand,
        guard_cards=list(thief.guard_cards),
        unlocked=thief.unlocked,
        sealed=PlayView(play.card, play.aim) if play else None,
        foresight=foresee(game, seat),
        watching=_watching(game, seat) if thief.caught and not game.result else [],
    )


def _watching(game: Match, seat: int) -> list[Watched]:
    state, keep = game.state, keep_of(game)
    if (last := in_plain_view(game, seat)) is not None:
        thief = state.thieves[last]
        return [Watched(last, [], [], thief.trail[-TRAIL:], thief.treasure)]
    rounds = Rounds(keep, state.watch)
    in_sight = {place for guard in state.watch.guards for place in rounds.sight(guard)}

    def hunch(number: int, thief: Thief) -> Watched:
        assert thief.entry is not None
        assert thief.exit is not None
        errand = Errand(thief.entry, thief.exit, thief.carrying)
        odds = thief.track.odds(keep, errand, in_sight - {*state.watch.dark}) if thief.track else {}
        likely = {place: share for place, p in odds.items() if (share := round(100 * p))}
        return Watched(number, list(likely), list(likely.values()), [], None)

    return [hunch(number, thief) for number, thief in enumerate(state.thieves) if not thief.caught]
