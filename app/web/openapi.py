"""Views, prompts and events in OpenAPI, generated from the engine's and the games' own types."""

import json
import re
from collections.abc import Iterable
from typing import Any

from fastapi import FastAPI
from pydantic import RootModel

from app import engine
from app.engine.ruleset import AnyRuleset
from app.engine.schema import GameEvent, Schema, components, game_components, reachable

REF = "#/components/schemas/{name}"

PUBLISHED_AS = {
    "View_Any__Any_": "View",
    "GameEvent": "Event",
    "Pick": "PickField",
    "Number": "NumberField",
    "Text": "TextField",
}


class View(RootModel[dict[str, Any]]):
    """Stands for the engine's `View` in a route's model, until `describe_games` fills it in."""


class Event(RootModel[dict[str, Any]]):
    """Stands for an event in the same way."""


def engine_schemas(ref: str) -> dict[str, Schema]:
    """`View`, `Event` and all that they hold, with each game's own part left open."""
    _, named = components([engine.View[Any, Any], GameEvent], ref)
    old_names = "|".join(PUBLISHED_AS)
    text = re.sub(rf'(?<=["/])({old_names})(?=")', lambda m: PUBLISHED_AS[m[1]], json.dumps(named))
    return {name: part | {"title": name} for name, part in json.loads(text).items()}


def describe_games(app: FastAPI, games: Iterable[AnyRuleset]) -> None:
    """Have the application's OpenAPI document carry the schemas of these games."""
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        if not app.openapi_schema:
            generate()["components"]["schemas"] |= _schemas(games)
        return generate()

    app.openapi = openapi  # type: ignore[method-assign]


def _schemas(games: Iterable[AnyRuleset]) -> dict[str, Schema]:
    schemas = engine_schemas(REF)
    parts: dict[str, list[Schema]] = {"public": [], "private": [], "event": []}
    for rules in games:
        game = rules.about.id
        roots, named = game_components(rules, REF.format(name=f"{game}.{{name}}"))
        schemas |= reachable(roots, {f"{game}.{name}": part for name, part in named.items()})
        for key, root in roots.items():
            parts[key].append(root)
    older = {"type": "object", "description": "As an earlier release of the game stored it."}
    schemas["View"]["properties"] |= {
        "public": {"anyOf": [*parts["public"], older]},
        "private": {"anyOf": [*parts["private"], older, {"type": "null"}]},
    }
    schemas["Event"]["anyOf"] = [*parts["event"], older]
    return schemas
