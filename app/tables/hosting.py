"""The host's powers. None of them shows a seat's secrets or takes a seat in play."""

import secrets
from typing import Any

import msgspec
from pydantic import ValidationError

from app.engine import Result, named, say, verbatim
from app.engine.ruleset import AnyRuleset
from app.tables import pace, seating, succession
from app.tables.errors import conflict, invalid
from app.tables.record import Table

CHANGEABLE_IN_PLAY = {
    "spectators",
    "locked",
    "bot_delay_ms",
    "quiet_bots",
    "advice",
    "window_factor",
    "window_seconds",
}


def checked_options(ruleset: AnyRuleset, options: dict[str, Any]) -> dict[str, Any]:
    """Every option of the game, with defaults filled in so that they cannot shift later."""
    try:
        return dict(ruleset.options_type.model_validate(options).model_dump(mode="json"))
    except ValidationError as error:
        known = ruleset.options_type.model_fields
        fault = error.errors()[0]
        if fault["loc"] and fault["loc"][0] in known:
            message = f"The option '{fault['loc'][0]}' is wrong. {fault['msg']}."
        else:
            message = f"There is no such option. This game has: {', '.join(known) or 'none'}."
        raise invalid("invalid_options", message) from None


def configure(table: Table, changes: dict[str, Any]) -> None:
    changes = pace.with_usual_clock(table, changes)
    if "options" in changes:
        changes = changes.copy()
        _set_options(table, checked_options(table.ruleset, changes.pop("options")))
    for name, value in changes.items():
        if value != getattr(table.rules, name) and name not in CHANGEABLE_IN_PLAY:
            table.require_open()
        setattr(table.rules, name, value)
    if table.seed_is_preset and table.rules.visibility == "public":
        raise invalid(
            "seed_not_allowed", say("Only a private table can be dealt from a chosen seed.")
        )
    if changes.get("starts_with"):
        _require_playable_by(table, changes["starts_with"])


def _require_playable_by(table: Table, players: int) -> None:
    about = table.ruleset.about
    if not about.min_players <= players <= about.max_players:
        message = f"{about.title} starts with {about.min_players} to {about.max_players} players."
        raise invalid("invalid_request", message)


def _set_options(table: Table, options: dict[str, Any]) -> None:
    if table.status == "open":
        table.set_options(options)
    elif options != checked_options(table.ruleset, table.options_to_show()):
        table.require_open()


def require_revision(table: Table, rev: int | None) -> None:
    if rev is not None and rev != table.public_rev:
        raise conflict("table_changed", say("The seats have just changed. Look again, then retry."))


def reorder(table: Table, order: list[int] | None) -> None:
    """Seat the table as `order` lists the present seats, or at random without one."""
    table.require_open()
    count = len(table.seats)
    if order is None:
        order = secrets.SystemRandom().sample(range(count), count)
    if sorted(order) != list(range(count)):
        raise invalid("invalid_order", f"List each seat from 0 to {count - 1} exactly once.")
    table.rearrange(order)


def remove(table: Table, number: int) -> None:
    table.require_open()
    seat = table.seat_at(number)
    if seat.guest == table.host:
        raise conflict("own_seat", say("That is your own seat. Leave the table instead."))
    if seat.guest:
        table.removed.append(seat.guest)
    seating.take_out(table, number)


def mute(table: Table, number: int, on: bool) -> None:
    seat = table.seat_at(number)
    if seat.muted != on and table.started:
        player = named(number)
        table.notify(
            say("The host has muted {player}.", player=player)
            if on
            else say("The host has unmuted {player}.", player=player)
        )
    seat.muted = on


def pin_call(table: Table, url: str | None) -> None:
    table.call = url


def hand_over(table: Table, number: int) -> None:
    seat = table.seat_at(number)
    if not seat.guest or seat.left:
        raise conflict("not_a_player", say("Only a person who is still at the table can host it."))
    if seat.guest != table.host:
        succession.make_host(table, seat.guest)


def start(table: Table) -> None:
    table.require_open()
    about = table.ruleset.about
    if len(table.seats) < about.min_players:
        message = say(
            "{game} needs {least} players. Invite friends, or add bots.",
            game=verbatim(about.title),
            least=about.min_players,
        )
        raise conflict("not_enough_players", message)
    table.status, table.host_away = "playing", False
    table.rules_version = table.ruleset.rules_version
    if table.seed is None:
        table.seed = secrets.token_hex(32)


def start_if_gathered(table: Table) -> None:
    wanted = table.rules.starts_with
    if wanted and table.status == "open" and len(table.seats) >= wanted:
        start(table)


def finish(table: Table, result: Result, time: int) -> None:
    table.end("finished", time)
    table.result = msgspec.to_builtins(result)
    for seat in result.winners:
        table.seats[seat].wins += not table.seed_is_preset
