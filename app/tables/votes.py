"""What the table decides together: to abandon, to seat a stand-in, to lend a seat, or to undo."""

import secrets
from collections.abc import Collection
from math import inf

from app.engine import named, say, say_n
from app.tables import lending, pace, rest, seating
from app.tables.attendance import Attendance
from app.tables.errors import conflict, invalid, missing
from app.tables.record import Guest, Motion, Seat, Table, Vote, Vouching

MOST_REQUESTS = 3


def propose(
    table: Table,
    here: Attendance,
    mover: Guest,
    motion: Motion,
    seat: int | None,
    returning: bool | None = None,
) -> str:
    """Open a vote, or second the same one if it is open, and return its id."""
    table.require_playing()
    if (seat is None) != (motion in ("abandon", "undo")):
        raise invalid(
            "invalid_request", "Name a seat for 'stand_in' and 'take_seat', and no other."
        )
    table.votes = open_votes(table, here.time)
    vote = Vote(secrets.token_hex(6), motion, mover, here.time, seat)
    if motion == "take_seat":
        _ask_for_seat(table, here, vote, returning)
        return vote.id
    table.require_seat(mover.id)
    if same := next((v for v in table.votes if (v.motion, v.seat) == (motion, seat)), None):
        vote = same
    else:
        table.votes.append(vote)
    if motion == "stand_in":
        _require_replaceable(table, here, vote, mover.id)
    cast(table, here, mover.id, vote.id, agree=True)
    return vote.id


def cast(table: Table, here: Attendance, guest_id: str, vote_id: str, *, agree: bool) -> None:
    seat = table.require_seat(guest_id)
    vote = next((vote for vote in open_votes(table, here.time) if vote.id == vote_id), None)
    if not vote:
        raise missing(say("That vote has closed."))
    if vote.seat == seat:  # Whoever answers a vote on their own seat is plainly there.
        table.votes.remove(vote)
        return
    vote.withdraw(guest_id)
    (vote.ayes if agree else vote.noes).append(guest_id)
    _count(table, here, vote)


def recount(table: Table, here: Attendance) -> None:
    """Count every vote again, because its voters may have changed or its time have come."""
    table.votes = open_votes(table, here.time)
    for vote in list(table.votes):
        if vote in table.votes:  # One that carries can close others.
            _count(table, here, vote)


def open_votes(table: Table, time: int) -> list[Vote]:
    return [vote for vote in table.votes if vote.seat is None or time < _lapses_at(table, vote)]


def next_due(table: Table, time: int) -> int | None:
    """When the passing of time alone next settles a vote."""
    timed = (vote for vote in open_votes(table, time) if vote.seat is not None)
    times = (v.carries_at or unopposed_at(table, v) or _lapses_at(table, v) for v in timed)
    return min(times, default=None)


def _lapses_at(table: Table, vote: Vote) -> int:
    return (vote.carries_at or vote.opened_at) + pace.spans(table).seat_vote


def unopposed_at(table: Table, vote: Vote) -> int | None:
    """When silence seats a stand-in at a slow table, which two absent players would else stall."""
    unopposed = table.slow and vote.motion == "stand_in" and vote.ayes and not vote.noes
    return vote.opened_at + pace.DAY if unopposed else None


def electorate(table: Table, connected: Collection[str], vote: Vote) -> set[str]:
    voted = {*vote.ayes, *vote.noes}
    # Ending a game is not for whoever happens to be online: only leaving gives up that say.
    even_absent = vote.motion == "abandon"
    if table.slow:  # Nothing is, here. Whoever plays their own seat is at the table.
        connected = {seat.guest for seat in table.seats if seat.guest and not seat.stand_in}
    if vote.motion == "undo":  # An absent friend has a say, unless a bot is playing for them.
        return {s.guest for s in table.seats if s.guest and (s.guest in voted or not s.stand_in)}
    return {
        seat.guest
        for number, seat in enumerate(table.seats)
        if seat.guest
        and number != vote.seat
        and (seat.guest in voted or (not seat.left and (even_absent or seat.guest in connected)))
    }


def ayes_needed(table: Table, vote: Vote, voters: int) -> int:
    if vote.motion == "undo":
        return voters
    if vote.motion != "take_seat" or vote.seat is None:
        return voters // 2 + 1
    # One voter will do only where there is somebody who could refuse, or reclaim the seat.
    return max(voters, 1 if lending.people_of(table.seats[vote.seat]) else 2)


def _count(table: Table, here: Attendance, vote: Vote) -> None:
    voters = electorate(table, here.connected, vote)
    needed, ayes = ayes_needed(table, vote, len(voters)), voters.intersection(vote.ayes)
    if vote.seat is not None and _is_back(table, here, vote, vote.seat):
        table.votes.remove(vote)
        if table.slow and vote.motion == "stand_in":
            table.notify(
                say("{player} is no longer late, so the vote is dropped.", player=named(vote.seat))
            )
        else:
            table.notify(say("{player} is back, so the vote is dropped.", player=named(vote.seat)))
    elif vote.motion == "undo" and vote.mover.id not in ayes:
        table.votes.remove(vote)  # Its player has thought better of it, or has lost the seat.
    elif vote.motion == "undo" and len(ayes) >= needed:
        vote.carries_at = here.time
    elif len(ayes) >= needed or here.time >= (unopposed_at(table, vote) or inf):
        if vote.motion == "take_seat" and _is_one_persons_word(table, ayes):
            vote.carries_at = vote.carries_at or here.time + here.time_to_object
            if here.time < vote.carries_at:
                return
            _record_vouching(table, vote, here.time)
        table.votes.remove(vote)
        _carry(table, here, vote)
    elif _is_lost(vote, voters, needed):
        table.votes.remove(vote)
        table.notify(say("The vote did not pass."))
    else:
        vote.carries_at = None


def _is_lost(vote: Vote, voters: set[str], needed: int) -> bool:
    unwanted = vote.motion != "take_seat" and voters.isdisjoint(vote.ayes + vote.noes)
    opposed = not voters.isdisjoint(vote.noes) and len(voters.difference(vote.noes)) < needed
    return unwanted or opposed


def _is_one_persons_word(table: Table, ayes: set[str]) -> bool:
    """The newcomer may be the voter in another browser, and so may anyone let in that way."""
    return len(ayes - {vouching.guest for vouching in table.vouchings}) < 2


def _record_vouching(table: Table, vote: Vote, time: int) -> None:
    assert vote.seat is not None
    by = [number for number, seat in enumerate(table.seats) if seat.guest in vote.ayes]
    table.vouchings.append(Vouching(vote.seat, vote.mover.id, by, time))


def _is_back(table: Table, here: Attendance, vote: Vote, number: int) -> bool:
    if vote.motion == "stand_in":
        return not _is_silent(table, here, number)
    in_use = not lending.can_be_asked_for(table, here.connected, number)
    return in_use or (vote.same_as in here.connected and not table.seats[number].left)


def _is_silent(table: Table, here: Attendance, number: int) -> bool:
    gone = not table.slow and table.seat_at(number).guest not in here.connected
    return gone or number in here.overdue


def _require_replaceable(table: Table, here: Attendance, vote: Vote, mover: str) -> None:
    assert vote.seat is not None
    if table.seat_at(vote.seat).automated:
        raise conflict("already_automated", say("A bot already plays that seat."))
    if not _is_silent(table, here, vote.seat):
        if table.slow:
            raise conflict("not_silent", say("That player is not late for a move. Give them time."))
        raise conflict("not_silent", say("That player is here. Give them a little longer."))
    alone = not table.slow and electorate(table, here.connected, vote) <= {mover}
    if alone and rest.rests_for(table, here, vote.seat, mover):
        raise conflict(
            "too_few_voters", say("This game is resting. It waits for the others to return.")
        )


def _ask_for_seat(table: Table, here: Attendance, vote: Vote, returning: bool | None) -> None:
    assert vote.seat is not None
    seating.require_welcome(table, vote.mover)
    if vote.mover.id in table.players:
        raise conflict("already_seated", say("You already have a seat at this table."))
    vote.same_as = _claimed(table.seat_at(vote.seat), vote.mover, returning)
    if _is_back(table, here, vote, vote.seat):
        raise conflict(
            "seat_in_use", say("That player is here. Ask for a bot's seat or an empty chair.")
        )
    voters = len(electorate(table, here.connected, vote))
    if voters < (needed := ayes_needed(table, vote, voters)):
        if table.slow:
            raise conflict("too_few_voters", say("Too few people play here to give you that seat."))
        message = say_n(
            "A player must be connected to give you that seat.",
            "Two players must be connected to give you that seat.",
            count=needed,
        )
        raise conflict("too_few_voters", message)
    table.votes = [other for other in table.votes if other.mover.id != vote.mover.id]
    if sum(other.motion == "take_seat" for other in table.votes) >= MOST_REQUESTS:
        raise conflict("too_many_requests", say("Others are asking for seats. Try again shortly."))
    table.votes.append(vote)


def _claimed(seat: Seat, guest: Guest, returning: bool | None) -> str | None:
    """Whom a newcomer says that they are. If they do not say, their name speaks for them."""
    if returning is not False and (namesake := lending.namesake(seat, guest)):
        return namesake.id
    if not returning:
        return None
    if not (people := lending.people_of(seat)):
        raise conflict("not_a_player", say("That seat is nobody's to return to. Ask to borrow it."))
    return people[0].id


def _carry(table: Table, here: Attendance, vote: Vote) -> None:
    if vote.seat is None:
        table.end("abandoned", here.time)
        table.notify(say("The table voted to abandon the game."))
    elif vote.motion == "stand_in":
        table.seats[vote.seat].stand_in = True
        table.notify(
            say("The table voted a stand-in into the seat of {player}.", player=named(vote.seat))
        )
    else:
        lending.lend(table, vote.seat, vote.mover, here.connected, vote.same_as)
