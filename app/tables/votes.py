"""What the table decides together: to abandon, to seat a stand-in, or to lend a seat."""

import secrets
from collections.abc import Collection

from app.engine import named
from app.tables import seating
from app.tables.attendance import Attendance
from app.tables.errors import conflict, invalid, missing
from app.tables.record import Guest, Motion, Table, Vote

SEAT_VOTE_LASTS_MS = 5 * 60_000
MOST_REQUESTS = 3


def propose(table: Table, here: Attendance, mover: Guest, motion: Motion, seat: int | None) -> str:
    """Open a vote, or second the same one if it is open, and return its id."""
    table.require_playing()
    if (seat is None) != (motion == "abandon"):
        raise invalid("invalid_request", "Name a seat for every motion except 'abandon'.")
    table.votes = open_votes(table, here.time)
    vote = Vote(secrets.token_hex(6), motion, mover, here.time, seat)
    if motion == "take_seat":
        _ask_for_seat(table, here, vote)
        return vote.id
    table.require_seat(mover.id)
    if seat is not None:
        _require_silent(table, here, seat)
    if same := next((v for v in table.votes if (v.motion, v.seat) == (motion, seat)), None):
        vote = same
    else:
        table.votes.append(vote)
    cast(table, here, mover.id, vote.id, agree=True)
    return vote.id


def cast(table: Table, here: Attendance, guest_id: str, vote_id: str, *, agree: bool) -> None:
    seat = table.require_seat(guest_id)
    vote = next((vote for vote in open_votes(table, here.time) if vote.id == vote_id), None)
    if not vote:
        raise missing("That vote has closed.")
    if vote.seat == seat:  # Whoever answers a vote on their own seat is plainly there.
        table.votes.remove(vote)
        return
    vote.ayes = [other for other in vote.ayes if other != guest_id]
    vote.noes = [other for other in vote.noes if other != guest_id]
    (vote.ayes if agree else vote.noes).append(guest_id)

    voters = electorate(table, here.connected, vote)
    needed = ayes_needed(vote, len(voters))
    if len(voters.intersection(vote.ayes)) >= needed:
        table.votes.remove(vote)
        _carry(table, here, vote)
    elif not agree and len(voters.difference(vote.noes)) < needed:
        table.votes.remove(vote)
        table.notify("The vote did not pass.")


def open_votes(table: Table, time: int) -> list[Vote]:
    fresh = time - SEAT_VOTE_LASTS_MS
    return [vote for vote in table.votes if vote.motion == "abandon" or vote.opened_at > fresh]


def electorate(table: Table, connected: Collection[str], vote: Vote) -> set[str]:
    voted = {*vote.ayes, *vote.noes}
    return {
        seat.guest
        for number, seat in enumerate(table.seats)
        if seat.guest
        and number != vote.seat
        and (
            seat.guest in voted
            or (seat.guest in connected and not seat.left)
            # Ending a game is not for whoever happens to be online while it rests.
            or (vote.motion == "abandon" and not seat.stand_in)
        )
    }


def ayes_needed(vote: Vote, voters: int) -> int:
    return max(2, voters) if vote.motion == "take_seat" else voters // 2 + 1


def can_be_asked_for(table: Table, connected: Collection[str], number: int) -> bool:
    seat = table.seat_at(number)
    return seat.guest not in connected or seat.left


def _is_silent(table: Table, here: Attendance, number: int) -> bool:
    return table.seat_at(number).guest not in here.connected or number in here.overdue


def _require_silent(table: Table, here: Attendance, number: int) -> None:
    if table.seat_at(number).automated:
        raise conflict("already_automated", "A bot already plays that seat.")
    if not _is_silent(table, here, number):
        raise conflict("not_silent", "That player is here. Give them a little longer.")


def _ask_for_seat(table: Table, here: Attendance, vote: Vote) -> None:
    assert vote.seat is not None
    seating.require_welcome(table, vote.mover)
    if vote.mover.id in table.players:
        raise conflict("already_seated", "You already have a seat at this table.")
    if not can_be_asked_for(table, here.connected, vote.seat):
        raise conflict(
            "seat_in_use", "That player is here. Ask for a bot's seat or an empty chair."
        )
    if len(electorate(table, here.connected, vote)) < 2:
        raise conflict("too_few_voters", "Two players must be connected to let you in. Try later.")
    table.votes = [other for other in table.votes if other.mover.id != vote.mover.id]
    if sum(other.motion == "take_seat" for other in table.votes) >= MOST_REQUESTS:
        raise conflict("too_many_requests", "Others are asking for seats. Try again shortly.")
    table.votes.append(vote)


def _carry(table: Table, here: Attendance, vote: Vote) -> None:
    if vote.seat is None:
        table.end("abandoned", here.time)
        table.notify("The table voted to abandon the game.")
    elif vote.motion == "stand_in" and _is_silent(table, here, vote.seat):
        table.seats[vote.seat].stand_in = True
        table.notify(f"The table voted a stand-in into the seat of {named(vote.seat)}.")
    elif vote.motion == "take_seat" and can_be_asked_for(table, here.connected, vote.seat):
        seating.lend(table, vote.seat, vote.mover, here.connected)
    else:
        table.notify(f"{named(vote.seat)} is back, so the vote is dropped.")
