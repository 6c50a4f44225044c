"""Whom a table needs now. In a window that is a secret, to be told to each person alone."""

from typing import Literal

from app.tables import votes
from app.tables.record import Table
from app.tables.slow import orders
from app.tables.standing import Standing

Want = Literal["move", "vote", "start", "result"]


def called(table: Table, standing: Standing | None) -> list[int]:
    """The seats whose people play waits for. `standing.since` names the wait."""
    if not standing or table.status != "playing" or not table.installed:
        return []
    seats = set(standing.chance.undecided if standing.chance else standing.waiting)
    if table.slow:
        seats = seats.union(standing.invited).difference(orders.covered(table, standing))
    return [seat for seat in sorted(seats) if not table.seats[seat].automated]


def voters(table: Table) -> set[str]:
    """The guests who have yet to answer a vote, their own seat's included, or a stop."""
    people = {seat.guest for seat in table.seats if seat.guest and not seat.left}
    asked = people.difference(table.stop.ready) if table.stop else set()
    for vote in table.votes:
        owner = set() if vote.seat is None else {table.seats[vote.seat].guest}
        entitled = votes.electorate(table, people, vote) | (people & owner)
        asked |= entitled.difference(vote.ayes, vote.noes)
    return asked


def wanted_of(
    table: Table, standing: Standing | None, guest_id: str | None, *, ended_unseen: bool = False
) -> Want | None:
    if (seat := table.seat_of(guest_id)) is None or not table.installed:
        return None
    if ended_unseen:
        return "result" if table.slow and table.started and not table.seats[seat].left else None
    if seat in called(table, standing):
        return "move"
    if guest_id in voters(table):
        return "vote"
    ready = (
        table.slow
        and table.status == "open"
        and len(table.seats) >= table.ruleset.about.min_players
    )
    return "start" if ready and guest_id == table.host and not table.rules.starts_with else None
