"""A game that has rested stays as its players left it, until they come back to it."""

from app.tables.attendance import Attendance
from app.tables.record import Table
from app.tables.standing import Standing

RESTS_AFTER_MS = 60 * 60_000


def is_resting(standing: Standing | None, time: int) -> bool:
    return standing is not None and time - standing.began >= RESTS_AFTER_MS


def sleepers_after(table: Table, standing: Standing, time: int, mover: str | None) -> list[str]:
    """Who is not back from a rest, once a move is made. One player's move wakes nobody else."""
    people = [seat.guest for seat in table.seats if seat.guest]
    sleepers = people if is_resting(standing, time) else table.sleepers
    return [guest_id for guest_id in sleepers if guest_id != mover]


def wake(table: Table, here: Attendance) -> None:
    table.sleepers = [guest_id for guest_id in table.sleepers if guest_id not in here.connected]


def rests_for(table: Table, here: Attendance, number: int, visitor: str) -> bool:
    """A seat's player has not dropped out of play: the group has stopped, and one has looked in."""
    away = [
        seat.guest
        for seat in table.seats
        if not seat.automated and seat.guest not in here.connected and seat.guest != visitor
    ]
    player = table.seats[number].guest
    return player in away and (len(away) > 1 or here.resting or player in table.sleepers)
