"""A game as JSON, pending steps included, and back."""

from typing import Any, Generic, TypeVar

import msgspec

from app.engine.game import AnyGame, Game, Progress, S, Setup
from app.engine.rng import Rng
from app.engine.ruleset import AnyRuleset

StepT = TypeVar("StepT")


class Saved(msgspec.Struct, Generic[S, StepT]):
    version: int
    state: S
    steps: list[StepT]
    progress: Progress
    drawn: int


class _Versioned(msgspec.Struct):
    version: int


def save(game: AnyGame) -> bytes:
    saved = Saved(game.rules.state_version, game.state, game.steps, game.progress, game.rng.drawn)
    return msgspec.json.encode(saved)


def restore(rules: AnyRuleset, setup: Setup[Any, Any], seed: str, data: bytes) -> AnyGame:
    if versions := rules.versions_since(msgspec.json.decode(data, type=_Versioned).version):
        plain = msgspec.json.decode(data)
        for version in versions:
            rules.upgrade(plain, version)
        data = msgspec.json.encode(plain)
    saved_type: Any = Saved[rules.state_type, rules.step_kinds.union]  # type: ignore[name-defined]
    saved = msgspec.json.decode(data, type=saved_type)
    return Game(rules, setup, Rng(seed, saved.drawn), saved.state, saved.steps, saved.progress)
