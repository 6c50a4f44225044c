"""A seat in play passes to a newcomer, or to its own player in a new browser, and back."""

from collections.abc import Collection

from msgspec.structs import replace

from app.engine import named, say
from app.tables import names, portraits, seating, succession
from app.tables.record import Guest, Seat, Table


def can_be_asked_for(table: Table, connected: Collection[str], number: int) -> bool:
    seat = table.seat_at(number)
    return seat.guest not in connected or seat.left


def people_of(seat: Seat) -> list[Guest]:
    """Whom a newcomer could say that they are: the seat's player, and then its owner."""
    playing = [Guest(seat.guest, seat.name, seat.portrait)] if seat.guest else []
    return ([] if seat.erased else playing) + ([seat.owner] if seat.owner else [])


def namesake(seat: Seat, guest: Guest) -> Guest | None:
    return next((own for own in people_of(seat) if names.look_alike(own.name, guest.name)), None)


def lend(
    table: Table, number: int, guest: Guest, connected: Collection[str], same_as: str | None = None
) -> None:
    """Seat a guest, who keeps the name of the person whose id is `same_as`, if one is given.

    Either way the first owner can reclaim the seat, since the table may have been mistaken.
    """
    before = table.seats[number]
    people, player = people_of(before), named(number)
    if own := next((person for person in people if person.id == same_as), None):
        muted = before.muted if own.id == before.guest else seating.was_muted(table, own.id)
        seat = replace(_own_seat(table, own), guest=guest.id, muted=muted)
        news = say("{player} is back in a new browser, with the table's consent.", player=player)
    else:
        seat = seating.seat_for(table, guest)
        news = say("{player} has taken over a seat, with the table's consent.", player=player)
    _hand_over(table, number, replace(seat, owner=people[-1] if people else None))
    table.notify(news)
    if table.host == before.guest:
        if own:
            table.host = guest.id
        else:
            succession.pass_hosting(table, connected)


def reclaim(table: Table, guest_id: str) -> int:
    """Take back one's own seat, from a borrower or from a stand-in."""
    if (number := table.seat_lent_by(guest_id)) is None:
        seating.set_stand_in(table, guest_id, on=False)
        return table.require_seat(guest_id)
    table.require_playing()
    lent = table.seats[number]
    assert lent.owner
    _hand_over(table, number, _own_seat(table, lent.owner))
    table.notify(say("{player} has reclaimed their seat.", player=named(number)))
    if table.host == lent.guest:
        table.host = guest_id
    return number


def _own_seat(table: Table, own: Guest) -> Seat:
    portrait = own.portrait or portraits.pick(table.portraits_taken(but_by=own.id))
    return Seat(own.name, own.id, muted=seating.was_muted(table, own.id), portrait=portrait)


def _hand_over(table: Table, number: int, seat: Seat) -> None:
    seating.remember(table, table.seats[number])
    table.seats[number] = replace(seat, wins=table.seats[number].wins)
    seating.drop_votes_on(table, number)
