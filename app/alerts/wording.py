"""What an alert says. It is worded as it is sent, and says only what a spectator could see.

So the outbox holds no text, a name that is erased meanwhile is never sent, and an alert that has
stopped being true is dropped. A whisper's alert names neither its words nor its speaker.
"""

from collections.abc import Iterable
from typing import NamedTuple

from app.alerts.occasions import Moment
from app.engine import Words, all_of, say, say_n, verbatim
from app.tables import calls
from app.tables.record import Table


class Note(NamedTuple):
    title: str
    body: str
    path: str
    """The page that it leads to, from the site's root and with no slash before it."""


TRIAL_PUSH = Note(say("Alerts are on"), say("This is how a table will call you back."), "")
TRIAL_POST = Note("", say("Thieves' Table will post the group's games here."), "")


def for_guest(kind: str, moment: Moment, guest_id: str, group_name: str | None) -> Note | None:
    """`group_name` is that of the table's group, if the guest is a member."""
    table, path = moment.table, f"t/{moment.table.id}"
    if kind == "table":
        if group_name is None or guest_id in table.players or not _has_room(table):
            return None
        return Note(say("A new table in {group}", group=verbatim(group_name)), _opened(table), path)
    if guest_id not in moment.stayers:
        return None
    others = [number for number, seat in enumerate(table.seats) if seat.guest != guest_id]
    where = say("{game} with {players}", game=_title(table), players=_names(table, others))
    if kind == "move" and guest_id in moment.called:
        return Note(say("Your move"), where, path)
    if kind == "vote" and guest_id in calls.voters(table):
        title = say("A vote needs you") if table.votes else say("Play waits until you are ready")
        return Note(title, where, path)
    if kind == "whisper":
        return Note(say("Somebody has whispered to you"), where, path)
    return Note(say("The game is over"), _won(table), path) if kind == "result" else None


def for_group(kind: str, moment: Moment) -> Note | None:
    table = moment.table
    if kind == "table" and _has_room(table):
        return Note("", _opened(table), f"t/{table.id}")
    if kind == "move" and (seats := moment.awaited):
        text = say_n(
            "It is {players}'s move in {game}.",
            "{game} is waiting for {players}.",
            count=len(seats),
            players=_names(table, seats),
            game=_title(table),
        )
        return Note("", text, f"t/{table.id}")
    return Note("", _won(table), f"replay/{table.id}") if kind == "result" else None


def _has_room(table: Table) -> bool:
    free = len(table.seats) < table.ruleset.about.max_players
    return table.status == "open" and free and not table.rules.locked


def _opened(table: Table) -> Words:
    host = _names(table, [table.seat_of(table.host) or 0])
    return say("{host} has opened a table for {game}.", host=host, game=_title(table))


def _won(table: Table) -> Words:
    if not (winners := (table.result or {}).get("winners")):
        return say("Nobody won {game}.", game=_title(table))
    return say_n(
        "{players} won {game}.",
        "{players} won {game} together.",
        count=len(winners),
        players=_names(table, winners),
        game=_title(table),
    )


def _title(table: Table) -> Words:
    return verbatim(table.ruleset.about.title)


def _names(table: Table, seats: Iterable[int]) -> Words:
    return all_of(verbatim(table.seats[seat].name) for seat in seats)
