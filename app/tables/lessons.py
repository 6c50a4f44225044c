"""Tables that teach. While the coach leads, the table is paused, so no clock or bot moves it."""

from msgspec.structs import replace

from app.tables import hosting, seating, turn_clock
from app.tables.record import Guest, Table
from app.tables.standing import Standing
from app.teaching.lessons import Lesson

LEARNER = "Rookie"
"""What a guest who has given no name is called among bots."""


def among_bots(guest: Guest) -> Guest:
    return replace(guest, name=guest.name or LEARNER)


def deal_practice(table: Table) -> None:
    if table.started:
        return
    about = table.ruleset.about
    while len(table.seats) < (about.practice_players or about.min_players):
        seating.add_bot(table)
    hosting.start(table)


def deal_lesson(table: Table, lesson: Lesson, time: int) -> None:
    if table.started:
        return
    rivals = [seating.add_bot(table, "easy") for _ in range(lesson.players - 1)]
    hosting.reorder(table, [*rivals[: lesson.seat], 0, *rivals[lesson.seat :]])
    hosting.start(table)
    table.coached, table.paused_at = True, time


def play_on(table: Table, standing: Standing, time: int) -> None:
    """The coach leaves, and the rivals think for themselves."""
    if table.coached:
        table.coached = False
        turn_clock.pause(table, standing, time, on=False)
