"""Everything is in the open but the hands, the deck and the cards that lie face down."""

from typing import Literal

from msgspec import Struct

from app.engine import CardKey, Seat, View, Worded, Wording
from app.games.heat.pack.effects import Phase
from app.games.heat.pack.readings import STAGES, Kind
from app.games.heat.play.stages import play_of
from app.games.heat.state import (
    HEISTS,
    PASSES,
    Match,
    Play,
    Stage,
    UntypedOutcome,
    heat_taken,
    money_after_bill,
    passing_step,
    price,
)


class PlayView(Struct):
    card: CardKey
    target: Seat | None
    guess: Kind | None
    cancelled: bool


class Thief(Struct):
    money: int
    heat: int
    after_bill: int
    cards: int
    record: list[PlayView]
    last_record: list[PlayView]


class Outcome(Worded):
    """One line of a Stage's account. A shortage of Heat belongs to no seat."""

    phase: Phase
    seat: Seat | None
    text: Wording


class StageView(Struct):
    heist: int
    number: int
    plays: list[PlayView]
    outcomes: list[Outcome]


class Turn(Struct):
    """The pass or the Stage that is being chosen, such as pass 2 of 3."""

    kind: Literal["pass", "stage"]
    number: int
    of: int


class Public(Struct):
    heist: int
    passes: int
    passing_step: int
    board: list[tuple[int, int]]
    """Each row's price and slots."""
    taken: int
    price: int
    deck: int
    thieves: list[Thief]
    last_stage: StageView | None
    heists: int
    turn: Turn | None
    """None once the game is over."""
    discards: list[CardKey]


class ExchangeView(Struct):
    passed: CardKey
    received: CardKey
    drawn: CardKey


class Private(Struct):
    hand: list[CardKey]
    exchange: ExchangeView | None
    chosen: int | None = None
    """The place in the hand of the card that lies face down."""
    play: PlayView | None = None


SeatView = View[Public, Private]


def public(game: Match) -> Public:
    state = game.state
    return Public(
        heist=state.heist,
        passes=state.passes,
        passing_step=passing_step(state.heist),
        board=[(row.price, row.slots) for row in game.pack.board],
        taken=heat_taken(game),
        price=price(game),
        deck=len(state.deck),
        thieves=[
            Thief(p.money, p.heat, left, len(p.hand), _plays(p.record), _plays(p.last_record))
            for p, left in zip(state.players, money_after_bill(game), strict=True)
        ],
        last_stage=_stage(game, state.last_stage) if state.last_stage else None,
        heists=HEISTS,
        turn=None if game.result else _turn(game),
        discards=list(state.discards),
    )


def _turn(game: Match) -> Turn:
    if game.state.passes < PASSES:
        return Turn("pass", game.state.passes + 1, PASSES)
    return Turn("stage", len(game.state.players[0].record) + 1, STAGES)


def _plays(plays: list[Play]) -> list[PlayView]:
    return [PlayView(play.card, play.target, play.guess, play.cancelled) for play in plays]


def _stage(game: Match, stage: Stage) -> StageView:
    outcomes = [
        Outcome(o.phase, o.seat, o.text if isinstance(o, UntypedOutcome) else game.words(o))
        for o in stage.outcomes
    ]
    return StageView(stage.heist, stage.number, _plays(stage.plays), outcomes)


def private(game: Match, seat: int) -> Private:
    player, sealed = game.state.players[seat], game.sealed(seat)
    last = player.exchange
    shown = Private(
        list(player.hand), ExchangeView(last.passed, last.received, last.drawn) if last else None
    )
    if sealed and sealed.kind == "pass_card":
        shown.chosen = int(sealed.one("card"))
    elif sealed:
        shown.chosen, (shown.play,) = int(sealed.subject), _plays([play_of(sealed, player.hand)])
    return shown
