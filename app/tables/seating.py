"""Taking, leaving and lending seats. Each function edits a draft of the table, or refuses."""

import unicodedata
from collections.abc import Collection
from itertools import count

from msgspec.structs import replace

from app.engine import named
from app.tables import portraits
from app.tables.attendance import Attendance
from app.tables.errors import conflict, forbidden
from app.tables.record import Guest, Seat, Table

ERASED_NAME = "A former guest"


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
    return Seat(distinct_name(table, guest.name, guest.id), guest.id, portrait=portrait)


def add_bot(table: Table) -> int:
    table.require_open()
    name, portrait = _new_bot(table)
    return _add(table, Seat(name, portrait=portrait))


def _new_bot(table: Table) -> tuple[str, str]:
    """A name and its portrait, both free if there is such a pair."""
    names, taken = {seat.name.lower() for seat in table.seats}, table.portraits_taken()
    animal = min(portraits.OF_BOTS, key=lambda animal: (animal in taken, animal in names))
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
        raise conflict("portrait_taken", "Somebody at this table has that portrait. Pick another.")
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
    if guest.id in table.removed:
        raise forbidden("removed", "The host removed you from this table.")
    if table.rules.locked:
        raise forbidden("locked", "This table is locked. Ask the host to unlock it.")


def _add(table: Table, seat: Seat) -> int:
    if len(table.seats) >= table.ruleset.about.max_players:
        raise conflict(
            "table_full", "Every seat is taken. You can watch, or ask the host for room."
        )
    table.seats.append(seat)
    return len(table.seats) - 1


def distinct_name(table: Table, name: str, guest_id: str | None = None) -> str:
    """The name, numbered if somebody else at the table has or had one that reads the same."""
    owners = [seat.owner.name for seat in table.seats if seat.owner]
    former = [holder.name for holder in table.holders if holder.guest != guest_id]
    taken = {_as_read(other) for other in owners + former + [seat.name for seat in table.seats]}
    numbered = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(candidate for candidate in numbered if _as_read(candidate) not in taken)


def _as_read(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(c for c in letters if unicodedata.category(c) != "Cf").split())


def leave(table: Table, guest_id: str, here: Attendance) -> None:
    number = table.require_seat(guest_id)
    seat = table.seats[number]
    if table.status == "open":
        del table.seats[number]
        if not table.players:
            table.end("abandoned", here.time)
    elif not seat.left:
        seat.left = True
        if table.status == "playing":
            seat.stand_in = True
            table.notify(f"{named(number)} left. A stand-in plays the seat.")
    if table.host == guest_id:
        pass_hosting(table, here.connected)


def set_stand_in(table: Table, guest_id: str, on: bool) -> None:
    number = table.require_seat(guest_id)
    table.require_playing()
    seat = table.seats[number]
    if seat.stand_in != on:
        table.notify(
            f"A stand-in plays for {named(number)}." if on else f"{named(number)} is back."
        )
    seat.stand_in = on
    if not on:
        seat.left = False
        drop_votes_on(table, number)


def lend(table: Table, number: int, guest: Guest, connected: Collection[str]) -> None:
    seat = table.seats[number]
    holder, owner = seat.guest, seat.owner
    if holder and not owner:
        owner = Guest(holder, seat.name, seat.portrait)
    table.seats[number] = replace(seat_for(table, guest), owner=owner, wins=seat.wins)
    table.notify(f"{named(number)} has taken over a seat, with everybody's consent.")
    drop_votes_on(table, number)
    if table.host == holder:
        pass_hosting(table, connected)


def reclaim(table: Table, guest_id: str) -> int:
    """Take back one's own seat, from a borrower or from a stand-in."""
    if (number := table.seat_lent_by(guest_id)) is None:
        set_stand_in(table, guest_id, on=False)
        return table.require_seat(guest_id)
    table.require_playing()
    lent = table.seats[number]
    assert lent.owner
    portrait = portraits.pick(table.portraits_taken(but_by=guest_id), lent.owner.portrait)
    table.seats[number] = Seat(lent.owner.name, guest_id, wins=lent.wins, portrait=portrait)
    table.notify(f"{named(number)} has reclaimed their seat.")
    drop_votes_on(table, number)
    if table.host == lent.guest:
        table.host = guest_id
    return number


def drop_votes_on(table: Table, number: int) -> None:
    table.votes = [vote for vote in table.votes if vote.seat != number]


def pass_hosting(table: Table, connected: Collection[str]) -> None:
    """To the first other player who is still here, a connected one if there is any."""
    heirs = [s.guest for s in table.seats if s.guest and s.guest != table.host and not s.left]
    if heirs:
        make_host(table, min(heirs, key=lambda guest_id: guest_id not in connected))


def host_is_away(table: Table, connected: Collection[str]) -> bool:
    """The host is not connected, and another player is."""
    here = {seat.guest for seat in table.seats if seat.guest in connected and not seat.left}
    return bool(here) and table.host not in here


def replace_host(table: Table, connected: Collection[str]) -> None:
    if host_is_away(table, connected):
        pass_hosting(table, connected)


def make_host(table: Table, guest_id: str) -> None:
    table.host = guest_id
    if table.started:  # Before the start seats move, and a notice would name the wrong one.
        table.notify(f"{named(table.require_seat(guest_id))} is now the host.")


def erase(table: Table, guest_id: str, here: Attendance) -> None:
    """Take a guest's name and portrait off the table, and the guest out of play."""
    if table.seat_of(guest_id) is not None:
        leave(table, guest_id, here)
    for seat in table.seats:
        if seat.guest == guest_id:
            seat.name = ERASED_NAME
        if seat.owner and seat.owner.id == guest_id:
            seat.owner = None
    for holder in table.holders:
        if holder.guest == guest_id:
            holder.name = ERASED_NAME
    _portray(table, guest_id, portraits.pick(table.portraits_taken(but_by=guest_id)))
    table.votes = [vote for vote in table.votes if vote.mover.id != guest_id]
    table.chat_edition += 1
