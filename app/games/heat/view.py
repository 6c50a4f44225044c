"""Everything is in the open but the hands, the deck and the cards that lie face down."""

from msgspec import Struct

from app.engine import View
from app.games.heat.heist import play_of
from app.games.heat.state import (
    Exchange,
    Match,
    Play,
    Stage,
    heat_taken,
    money_after_bill,
    passing_step,
    price,
)


class Thief(Struct):
    money: int
    heat: int
    after_bill: int
    cards: int
    record: list[Play]
    last_record: list[Play]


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
    last_stage: Stage | None


class Private(Struct):
    hand: list[str]
    exchange: Exchange | None
    chosen: int | None
    """The place in the hand of the card that lies face down."""
    play: Play | None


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
            Thief(
                player.money, player.heat, left, len(player.hand), player.record, player.last_record
            )
            for player, left in zip(state.players, money_after_bill(game), strict=True)
        ],
        last_stage=state.last_stage,
    )


def private(game: Match, seat: int) -> Private:
    player, sealed = game.state.players[seat], game.sealed(seat)
    if not sealed:
        return Private(player.hand, player.exchange, None, None)
    if sealed.kind == "pass_card":
        return Private(player.hand, player.exchange, int(sealed.one("card")), None)
    return Private(player.hand, player.exchange, int(sealed.subject), play_of(sealed, player.hand))
