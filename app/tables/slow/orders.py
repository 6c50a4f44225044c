"""Standing orders: a player tells the server to let their chances to react go by.

Nothing here looks at a hand. An order passes whatever its player holds, and a player without one
is waited for whatever they hold, so the time that a window takes says nothing of anybody's cards.
"""

from msgspec.structs import replace

from app.engine import Rng, say
from app.tables import auto_pass, pace
from app.tables.errors import conflict
from app.tables.record import Asking, Orders, Table
from app.tables.standing import Standing

LINGERING_MS = 5 * pace.MINUTE, 3 * pace.HOUR
CHANCE_OF_LINGERING = 0.125


def of(table: Table, guest_id: str | None) -> Orders:
    return table.orders.get(guest_id or "", Orders())


def give(table: Table, guest_id: str, **changes: bool | Asking) -> None:
    table.require_seat(guest_id)
    table.require_playing()
    if not table.slow:
        raise conflict("not_slow", say("Standing orders are for slow tables. Use auto-pass here."))
    change(table, guest_id, **changes)


def change(table: Table, guest_id: str, **changes: bool | Asking) -> None:
    orders = table.orders[guest_id] = replace(of(table, guest_id), **changes)
    if orders == Orders():
        del table.orders[guest_id]


def covered(table: Table, standing: Standing) -> list[int]:
    """The people's seats that the server will pass for in the present wait."""
    if not (table.slow and (chance := standing.chance)):
        return []

    def passes(seat: int) -> bool:
        orders = of(table, table.seats[seat].guest)
        if orders.until_my_turn or orders.ask == "never" or seat in chance.unable:
            return True
        return orders.ask == "if_concerned" and seat not in chance.concerned

    return [seat for seat in chance.undecided if not table.seats[seat].automated and passes(seat)]


def due(table: Table, standing: Standing) -> tuple[int, list[int]]:
    """When the server passes, in milliseconds from the start of the wait, and for which seats.

    In a window it passes last, so that a player who looks in can still react. Now and then it
    lingers, so that a window which stays open does not show that somebody has given no order.
    """
    seats, chance = covered(table, standing), standing.chance
    if not (seats and chance) or (standing.window and seats != chance.undecided):
        return 0, []
    luck = Rng(f"{table.seed}/orders/{standing.since}")
    usual = auto_pass.usual_delay(table, luck)
    watched = standing.window and not table.solo and not set(seats) <= set(chance.unable)
    if watched and luck.chance(CHANCE_OF_LINGERING):
        return min(luck.between(*LINGERING_MS), pace.time_to_react(table) // 2), seats
    return usual, seats


def lapse(table: Table, standing: Standing) -> None:
    """End "until my turn" for those whom play now needs for more than a chance to react."""
    for seat in [] if standing.chance else standing.waiting:
        if guest_id := table.seats[seat].guest:
            change(table, guest_id, until_my_turn=False)
