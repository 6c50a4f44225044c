"""Compares what was stored with what today's rules give, leaving the wording aside."""

from collections.abc import Iterator
from typing import Any

from msgspec import UNSET, Struct, to_builtins

from app.engine.events import Told
from app.engine.words import wordings

_TELLING = {"text", "message", "moment", "story", "dwell"}
"""The keys of an event that say how it is told, and not what happened."""


def differences(stored: Any, today: Any, path: str = "") -> Iterator[str]:
    """The JSON Pointers at which stored JSON says something other than `today` does.

    A field that only one of them has is no difference, since later releases add fields.
    """
    if isinstance(today, Struct) and isinstance(stored, dict):
        words = {*wordings(today.__class__), "message"}
        for name in today.__struct_fields__:
            value = getattr(today, name)
            if name in stored and name not in words and value is not UNSET:
                compare = _in_facts if isinstance(today, Told) else differences
                yield from compare(stored[name], value, f"{path}/{name}")
    elif isinstance(today, dict) and isinstance(stored, dict) and {*map(str, today)} == {*stored}:
        for key, value in today.items():
            yield from differences(stored[str(key)], value, f"{path}/{key}")
    elif isinstance(today, list | tuple) and isinstance(stored, list) and len(today) == len(stored):
        for index, pair in enumerate(zip(stored, today, strict=True)):
            yield from differences(*pair, f"{path}/{index}")
    elif stored != (plain := to_builtins(today)) or (type(stored) is bool) != (type(plain) is bool):
        yield path or "/"


def _in_facts(stored: Any, today: Any, path: str) -> Iterator[str]:
    """Within an event, structs have already become dicts."""
    if isinstance(today, dict) and isinstance(stored, dict):
        for key in sorted(today.keys() & stored.keys() - _TELLING):
            yield from _in_facts(stored[key], today[key], f"{path}/{key}")
    elif isinstance(today, list) and isinstance(stored, list) and len(today) == len(stored):
        for index, pair in enumerate(zip(stored, today, strict=True)):
            yield from _in_facts(*pair, f"{path}/{index}")
    else:
        yield from differences(stored, today, path)
