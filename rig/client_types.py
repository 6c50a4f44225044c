"""Writes the client's `wire.d.ts` files from the server's types. With `--check`, only compares."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from app.engine.schema import GameEvent, Schema, game_components, reachable
from app.games import HOUSE_GAMES
from app.web.openapi import engine_schemas

ROOT = Path(__file__).parents[1]
REF = "#/$defs/{name}"
BANNER = "// Generated from the server's types by `python -m rig.client_types`. Do not edit."


def schemas() -> Iterator[tuple[Path, Schema]]:
    """Each file, and a schema whose root type is the one that its users start from."""
    named = engine_schemas(REF)
    yield ROOT / "static/core/wire.d.ts", _whole({"view": "View", "event": "Event"}, named)
    for rules in HOUSE_GAMES:
        roots, named = game_components(rules, REF)
        for kind in roots["event"].get("anyOf", ()):
            facts = named[kind["$ref"].rpartition("/")[2]]["properties"]
            for key in set(GameEvent.__struct_fields__) - {"kind", "form"}:
                del facts[key]  # The core's `Event` has those.
        named["Happening"] = roots["event"] | {"title": "Happening"}
        names = {"public": rules.public_type.__name__, "private": rules.private_type.__name__}
        path = ROOT / f"static/games/{rules.about.id}/wire.d.ts"
        yield path, _whole(names | {"event": "Happening"}, named)


def _whole(parts: dict[str, str], named: dict[str, Schema]) -> Schema:
    properties = {key: {"$ref": REF.format(name=name)} for key, name in parts.items()}
    root = {"title": "Wire", "type": "object", "properties": properties, "required": [*parts]}
    return root | {"$defs": _for_generator(reachable(root, named))}


def _for_generator(part: Any) -> Any:
    """The schema as the generator needs it, with tuples as draft 7 wrote them."""
    if isinstance(part, list):
        return [*map(_for_generator, part)]
    if not isinstance(part, dict):
        return part
    part = {key: _for_generator(value) for key, value in part.items()}
    if isinstance(part.get("description"), str) and "properties" not in part:
        del part["description"]
    if "prefixItems" in part:
        part["items"] = part.pop("prefixItems")
    if part.get("type") == "object" and not {"properties", "additionalProperties"} & part.keys():
        part["tsType"] = "Record<string, any>"
    return part


def typescript(schema: Schema) -> str:
    options = ["--no-additionalProperties", "--no-unknownAny", "--style.printWidth=100"]
    command = [str(ROOT / "node_modules/.bin/json2ts"), *options, f"--bannerComment={BANNER}"]
    return subprocess.check_output(command, input=json.dumps(schema), text=True)


if __name__ == "__main__":
    for file, schema in schemas():
        text = typescript(schema)
        if "--check" not in sys.argv:
            file.write_text(text)
        elif not file.exists() or file.read_text() != text:
            sys.exit(f"{file.relative_to(ROOT)} is stale. Run: python -m rig.client_types")
