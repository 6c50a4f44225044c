"""A slow table's players are nearly always disconnected. Away means not moving when it is time.

Each way of missing a deadline costs the others one wait, and not one for every step that follows.
"""

from app.engine import named, say
from app.tables import pace, seating, turn_clock
from app.tables.attendance import Attendance
from app.tables.record import Table
from app.tables.slow import orders
from app.tables.standing import Standing

OVERDUE_WITHOUT_A_CLOCK_MS = 2 * pace.DAY
TIME_TO_OBJECT_MS = pace.DAY
MOST_MISSED = 2


def overdue_at(table: Table, standing: Standing | None) -> int | None:
    """From when the others may vote a stand-in in for those whom play waits for."""
    if not (table.slow and standing) or standing.window or table.paused_at is not None:
        return None
    if table.status != "playing":
        return None
    if table.rules.clock_mode != "off":
        return turn_clock.deadline(table, standing)
    return standing.began + OVERDUE_WITHOUT_A_CLOCK_MS + turn_clock.extra(table, standing)


def attendance(table: Table, standing: Standing | None, here: Attendance, time: int) -> Attendance:
    due = overdue_at(table, standing)
    overdue = standing.waiting if standing and due is not None and due <= time else []
    return here._replace(overdue=overdue, resting=False, time_to_object=TIME_TO_OBJECT_MS)


def note_own_move(table: Table, seat: int, before: Standing) -> None:
    table.missed.pop(table.seats[seat].guest or "", None)
    if table.late == seat:
        table.late = None
    if not before.window:  # A vote that closed in a window would show who had passed.
        seating.drop_votes_on(table, seat)


def note_missed_window(table: Table, before: Standing) -> None:
    """Those who let it run out are not waited for in another until their turn."""
    passed_for = orders.covered(table, before)
    for number in before.chance.undecided if before.chance else ():
        seat = table.seats[number]
        if seat.guest and not seat.automated and number not in passed_for:
            orders.change(table, seat.guest, until_my_turn=True)


def note_missed_move(table: Table, number: int) -> None:
    """The stand-in finishes this turn, and keeps the seat if the last one was missed too."""
    seat = table.seats[number]
    if table.late == number or not seat.guest:
        return
    table.late = number
    table.missed[seat.guest] = table.missed.get(seat.guest, 0) + 1
    if table.missed[seat.guest] >= MOST_MISSED:
        del table.missed[seat.guest]
        seat.stand_in, table.late = True, None
        seating.drop_votes_on(table, number, "stand_in")
        table.notify(
            say(
                "{player} missed two turns, so a stand-in plays until they are back.",
                player=named(number),
            )
        )


def end_late_turn(table: Table, standing: Standing) -> None:
    if not standing.window and standing.waiting != [table.late]:
        table.late = None
