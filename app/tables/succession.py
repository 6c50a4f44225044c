"""Who hosts, when the host leaves or stays away."""

from collections.abc import Collection

from app.engine import named, say
from app.tables import pace
from app.tables.errors import conflict
from app.tables.record import Table


def make_host(table: Table, guest_id: str) -> None:
    table.host, table.host_away, table.former_host = guest_id, False, None
    table.notify(say("{player} is now the host.", player=named(table.require_seat(guest_id))))


def pass_hosting(table: Table, connected: Collection[str]) -> None:
    """To the first other player who is still here, a connected one if there is any."""
    heirs = [s.guest for s in table.seats if s.guest and s.guest != table.host and not s.left]
    if heirs:
        make_host(table, min(heirs, key=lambda guest_id: guest_id not in connected))


def is_expected(table: Table, time: int) -> bool:
    """The host should be connected. A slow table's need not be, unless they seem to have gone."""
    if not table.slow:
        return True
    if not table.started:
        return time - table.created_at >= pace.DAY
    return any(seat.guest == table.host and seat.stand_in for seat in table.seats)


def is_missed(table: Table, connected: Collection[str]) -> bool:
    """The host is not connected, another player is, and nothing has been done about it yet."""
    here = {seat.guest for seat in table.seats if seat.guest in connected and not seat.left}
    return bool(here) and table.host not in here and not table.host_away


def give_up_on(table: Table, connected: Collection[str]) -> None:
    """The host's grace is over. Before the start they may only be sending invitations."""
    if not is_missed(table, connected):
        return
    if not table.started:
        table.host_away = True
        return
    former = table.host
    pass_hosting(table, connected)
    table.former_host = former


def can_be_claimed(table: Table, connected: Collection[str]) -> bool:
    return table.host_away and table.host not in connected


def claim(table: Table, guest_id: str, connected: Collection[str]) -> None:
    table.require_seat(guest_id)
    if (former := table.host) == guest_id:
        return
    if not can_be_claimed(table, connected):
        raise conflict(
            "host_here", say("The host is here, or has only just gone. Give them a moment.")
        )
    make_host(table, guest_id)
    table.former_host = former


def welcome_back(table: Table, connected: Collection[str]) -> None:
    table.host_away = can_be_claimed(table, connected) and not table.started
