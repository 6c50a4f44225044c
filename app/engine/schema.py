"""JSON Schemas of what the server sends, made from the structs that it is built with."""

from collections.abc import Iterator, Sequence
from typing import Any, get_origin

import msgspec
from msgspec import UNSET, Struct, UnsetType, inspect

from app.engine.events import Change
from app.engine.events.common import COMMON
from app.engine.ruleset import AnyRuleset
from app.engine.words import Messages

Schema = dict[str, Any]

DIALECT = "https://json-schema.org/draft/2020-12/schema"


class GameEvent(Struct):
    """What any event may have. One that was stored by an earlier release may lack its facts."""

    kind: str
    text: str
    form: str | UnsetType = UNSET
    message: Messages | UnsetType = UNSET
    changes: list[Change] | UnsetType = UNSET
    private: bool | UnsetType = UNSET
    moment: bool | str | UnsetType = UNSET
    story: bool | UnsetType = UNSET
    struck_out: bool | UnsetType = UNSET
    dwell: int | UnsetType = UNSET
    chosen_at: dict[str, int] | UnsetType = UNSET


def components(types: Sequence[Any], ref: str) -> tuple[Sequence[Schema], dict[str, Schema]]:
    """A schema for each type, and the named ones that they refer to by the pattern `ref`."""
    schemas, named = msgspec.json.schema_components(types, ref_template=ref)
    structs = {
        (info.cls.__name__, *(field.encode_name for field in info.fields)): (
            get_origin(info.cls) or info.cls
        )
        for info in _structs(inspect.multi_type_info(types), set())
    }
    for part in named.values():
        fields = list(part.get("properties", ()))
        title = part.get("title", "").partition("[")[0]
        struct = structs.get((title, *fields)) or structs.get((title, *fields[1:]))
        if struct and not struct.__struct_config__.omit_defaults:
            # To msgspec a field with a default is optional, but the server always sends it.
            unset = {f.encode_name for f in msgspec.structs.fields(struct) if f.default is UNSET}
            part["required"] = [name for name in fields if name not in unset]
        if "description" in part:
            part["description"] = part["description"].partition("\n\n")[0]
    return schemas, named


def game_components(rules: AnyRuleset, ref: str) -> tuple[dict[str, Schema], dict[str, Schema]]:
    """A game's `public`, `private` and `event`, and the named schemas that they refer to."""
    kinds = [*rules.events, *COMMON]
    types = [rules.public_type, rules.private_type, GameEvent, *kinds]
    (public, private, untyped, *events), named = components(types, ref)
    by_ref = {ref.format(name=name): part for name, part in named.items()}
    common = by_ref[untyped["$ref"]]["properties"]
    for kind, event in zip(kinds, events, strict=True):
        part = by_ref[event["$ref"]]
        names = dict(zip(("kind", "form"), kind.tag().split(".", 1), strict=False))
        shared = {key: value for key, value in common.items() if key != "form"}
        fixed = {key: {"type": "string", "const": name} for key, name in names.items()}
        part["properties"] = shared | part["properties"] | fixed
        part["required"] = [*dict.fromkeys([*names, "text", "message", *part["required"]])]
    event = {"anyOf": events} if rules.events else untyped
    return {"public": public, "private": private, "event": event}, named


def game_schemas(rules: AnyRuleset) -> dict[str, Schema]:
    """A game's `public`, `private` and `event`, each whole in itself."""
    roots, named = game_components(rules, "#/$defs/{name}")
    return {
        key: {"$schema": DIALECT, **root, "$defs": reachable(root, named)}
        for key, root in roots.items()
    }


def reachable(root: Schema, named: dict[str, Schema]) -> dict[str, Schema]:
    """The named schemas that `root` refers to, however indirectly."""
    found: dict[str, Schema] = {}
    pending: list[Any] = [root]
    while pending:
        part = pending.pop()
        if isinstance(part, list):
            pending += part
        elif isinstance(part, dict):
            pending += part.values()
            name = str(part.get("$ref")).rpartition("/")[2]
            if name in named and name not in found:
                found[name] = named[name]
                pending.append(named[name])
    return dict(sorted(found.items()))


def _structs(info: object, seen: set[int]) -> Iterator[inspect.StructType]:
    if isinstance(info, tuple):
        for part in info:
            yield from _structs(part, seen)
    elif isinstance(info, inspect.Type | inspect.Field) and id(info) not in seen:
        seen.add(id(info))
        if isinstance(info, inspect.StructType):
            yield info
        yield from _structs(msgspec.structs.astuple(info), seen)


def structs_in(hint: Any) -> set[type]:
    """Every struct class that a type holds, at any depth."""
    return {info.cls for info in _structs(inspect.type_info(hint), set())}
