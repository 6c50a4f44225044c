"""Corrections to words that were typed into a move. They lie beside it, so they can be erased."""

from typing import Any

from app.engine import printed, say
from app.engine.words import retold
from app.tables.errors import forbidden, invalid, missing
from app.tables.record import Correction, Table

ERASED = "[erased]"
LEFT_OUT = "…"
"""What a sentence has in place of words that were corrected to nothing."""


def correct(table: Table, guest_id: str, public: Any, texts: dict[str, str]) -> None:
    """Correct some of the texts that the latest public view lists as `correctable`."""
    seat = table.require_voice(guest_id)
    listed = public.get("correctable", ()) if isinstance(public, dict) else ()
    offered = {one["key"]: one for one in listed}
    for key, typed in texts.items():
        if not (terms := offered.get(key)):
            raise missing("This game has no such words to correct. Its view lists those it has.")
        if terms["seat"] != seat:
            raise forbidden(
                "not_author", say("Only the player whose words these are can correct them.")
            )
        text, was = " ".join(typed.split()), _at(public, key)
        if not terms["min"] <= len(text) <= terms["max"]:
            message = say(
                "“{label}” takes {least} to {most} characters.",
                label=printed(terms["label"]),
                least=terms["min"],
                most=terms["max"],
            )
            raise invalid("invalid_request", message)
        if "{" in text or "}" in text:
            raise invalid(
                "invalid_request",
                say("“{label}” cannot have curly brackets.", label=printed(terms["label"])),
            )
        table.corrections = [one for one in table.corrections if one.key != key]
        if text != was:
            table.corrections.append(Correction(key, was, text, guest_id))


def _at(view: Any, path: str) -> str:
    for step in path.split("/"):
        view = view[int(step) if isinstance(view, list) else step]
    return str(view)


def erase(table: Table, guest_id: str) -> None:
    """What a guest corrected does not come back, since that may be what they wanted gone."""
    for correction in table.corrections:
        if correction.guest == guest_id:
            correction.text, correction.guest = ERASED, None


def applied(table: Table, worded: Any) -> Any:
    """An event or a result, with the table's corrections in every text that quotes one."""
    if not table.corrections:
        return worded
    return _reworded(worded, texts_of(table))


def texts_of(table: Table) -> dict[tuple[str, str], str]:
    """What stands for each key and the words that were first typed under it."""
    return {(one.key, one.was): one.text or LEFT_OUT for one in table.corrections}


def _reworded(value: Any, texts: dict[tuple[str, str], str]) -> Any:
    if isinstance(value, list):
        return [_reworded(item, texts) for item in value]
    if not isinstance(value, dict):
        return value
    messages = value.get("message") or {}
    parts = {name: _reworded(part, texts) for name, part in value.items() if name != "message"}
    worded = (name for name in messages if isinstance(value.get(name), str))
    return value | parts | {name: str(retold(messages[name], texts)) for name in worded}
