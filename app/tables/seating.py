"""Taking and leaving seats. Each function edits a draft of the table, or refuses."""

import secrets
from itertools import count

from app.engine import named, say
from app.engine.bots import Level
from app.tables import corrections, names, portraits, succession
from app.tables.attendance import Attendance
from app.tables.errors import RefusalError, conflict, forbidden
from app.tables.record import Departed, Guest, Motion, Seat, Table

ERASED_NAME = "A former guest"
NAMELESS = "Guest"


def join(table: Table, guest: Guest) -> int:
    if (seat := table.seat_of(guest.id)) is not None:
        return seat
    table.require_open()
    require_welcome(table, guest)
    _bot_gives_way(table, guest.portrait)
    return _add(table, seat_for(table, guest))


def seat_for(table: Table, guest: Guest) -> Seat:
    """A guest under a name and a portrait that nobody else at the table has."""
    portrait = portraits.pick(table.portraits_taken(but_by=guest.id), guest.portrait)
    name, had = distinct_name(table, guest.name, guest.id), table.departed.get(guest.id, Departed())
    return Seat(name, guest.id, muted=had.muted, wins=had.wins, portrait=portrait)


def remember(table: Table, seat: Seat) -> None:
    """Keep the mute and the score of a guest who is getting up."""
    if seat.guest and (seat.muted or seat.wins):
        table.departed[seat.guest] = Departed(seat.muted, seat.wins)
    elif seat.guest:
        table.departed.pop(seat.guest, None)


def was_muted(table: Table, guest_id: str) -> bool:
    return table.departed.get(guest_id, Departed()).muted


def take_out(table: Table, number: int) -> None:
    remember(table, table.seats[number])
    table.rearrange([other for other in range(len(table.seats)) if other != number])


def add_bot(table: Table, level: Level = "normal") -> int:
    table.require_open()
    name, portrait = _new_bot(table)
    return _add(table, Seat(name, portrait=portrait, level=level))


def _new_bot(table: Table) -> tuple[str, str]:
    """A name and its portrait, both free if there is such a pair."""
    used, taken = {seat.name.lower() for seat in table.seats}, table.portraits_taken()
    animal = min(portraits.OF_BOTS, key=lambda animal: (animal in taken, animal in used))
    return distinct_name(table, animal.title()), portraits.pick(taken, animal)


def _bot_gives_way(table: Table, portrait: str | None) -> None:
    for seat in table.seats:
        if seat.guest is None and seat.portrait == portrait:
            seat.name, seat.portrait = _new_bot(table)


def set_portrait(table: Table, guest_id: str, portrait: str) -> None:
    table.require_seat(guest_id)
    if not table.started:
        _bot_gives_way(table, portrait)
    if portrait in table.portraits_taken(but_by=guest_id):
        raise conflict(
            "portrait_taken", say("Somebody at this table has that portrait. Pick another.")
        )
    _portray(table, guest_id, portrait)


def _portray(table: Table, guest_id: str, portrait: str) -> None:
    for seat in table.seats:
        if seat.guest == guest_id:
            seat.portrait = portrait
    for holder in table.holders:
        if holder.guest == guest_id:
            holder.portrait = portrait


def require_welcome(table: Table, guest: Guest) -> None:
    table.require_installed()
    if barred := bar_to(table, guest.id):
        raise barred


def bar_to(table: Table, guest_id: str) -> RefusalError | None:
    if guest_id in table.removed:
        return forbidden("removed", say("The host removed you from this table."))
    if table.rules.locked:
        return forbidden("locked", say("This table is locked. Ask the host to unlock it."))
    return None


def _add(table: Table, seat: Seat) -> int:
    if len(table.seats) >= table.ruleset.about.max_players:
        raise conflict(
            "table_full", say("Every seat is taken. You can watch, or ask the host for room.")
        )
    table.seats.append(seat)
    return len(table.seats) - 1


def distinct_name(table: Table, name: str, guest_id: str | None = None) -> str:
    """The name, numbered if somebody else at the table has or had one that looks the same."""
    owners = [seat.owner.name for seat in table.seats if seat.owner]
    former = [holder.name for holder in table.holders if holder.guest != guest_id]
    taken = {*owners, *former, *(seat.name for seat in table.seats)}
    if names.looks_blank(name):  # The first release let some of these in.
        name = NAMELESS
    numbered = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(new for new in numbered if not any(names.look_alike(new, old) for old in taken))


def leave(table: Table, guest_id: str, here: Attendance) -> None:
    number = table.require_seat(guest_id)
    seat = table.seats[number]
    if table.status == "open":
        take_out(table, number)
        if not table.players:
            table.end("abandoned", here.time)
    elif not seat.left:
        seat.left = True
        if table.status == "playing":
            seat.stand_in = True
            table.notify(say("{player} left. A stand-in plays the seat.", player=named(number)))
    drop_votes_on(table, number, "stand_in")
    for vote in table.votes:
        vote.withdraw(guest_id)
    if table.host == guest_id:
        succession.pass_hosting(table, here.connected)


def set_stand_in(table: Table, guest_id: str, on: bool) -> None:
    number = table.require_seat(guest_id)
    table.require_playing()
    seat = table.seats[number]
    if seat.stand_in != on:
        table.notify(
            say("A stand-in plays for {player}.", player=named(number))
            if on
            else say("{player} is back.", player=named(number))
        )
    seat.stand_in = on
    seat.left = seat.left and on
    drop_votes_on(table, number)


def drop_votes_on(table: Table, number: int, *only: Motion) -> None:
    motions = only or ("stand_in", "take_seat")
    table.votes = [v for v in table.votes if v.seat != number or v.motion not in motions]


def erase(table: Table, guest_id: str, here: Attendance) -> None:
    """Take a guest off the table. Their seat and their past pass to an id that nobody has."""
    if table.seat_of(guest_id) is not None:
        leave(table, guest_id, here)
    nobody = secrets.token_hex(12)
    _portray(table, guest_id, portraits.pick(table.portraits_taken(but_by=guest_id)))
    for seat in table.seats:
        if seat.guest == guest_id:
            seat.name, seat.guest, seat.erased = ERASED_NAME, nobody, True
        if seat.owner and seat.owner.id == guest_id:
            seat.owner = None
    for holder in table.holders:
        if holder.guest == guest_id:
            holder.name, holder.guest = ERASED_NAME, nobody
    table.votes = [vote for vote in table.votes if guest_id not in (vote.mover.id, vote.same_as)]
    table.auto_passing = [other for other in table.auto_passing if other != guest_id]
    table.orders.pop(guest_id, None)
    table.missed.pop(guest_id, None)
    corrections.erase(table, guest_id)
    table.chat_edition += 1
