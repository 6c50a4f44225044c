"""A game as JSON, pending steps included, and back."""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec

from app.engine.game import AnyGame, Game, Progress, S, Setup
from app.engine.rng import Rng
from app.engine.ruleset import AnyRuleset
from app.engine.steps import Step

StepT = TypeVar("StepT")


class Saved(msgspec.Struct, Generic[S, StepT]):
    version: int
    state: S
    steps: list[StepT]
    progress: Progress
    drawn: int


def save(game: AnyGame) -> bytes:
    saved = Saved(game.rules.state_version, game.state, game.steps, game.progress, game.rng.drawn)
    return msgspec.json.encode(saved)


def restore(rules: AnyRuleset, setup: Setup[Any, Any], seed: str, data: bytes) -> AnyGame:
    plain = msgspec.json.decode(data)
    if plain["version"] > rules.state_version:
        raise ValueError(f"This game of {rules.about.title} was saved by a newer server.")
    for version in range(plain["version"], rules.state_version):
        rules.upgrade(plain, version)
    saved = msgspec.convert(plain, _saved_type(rules), str_keys=True)
    return Game(rules, setup, Rng(seed, saved.drawn), saved.state, saved.steps, saved.progress)


@cache
def _saved_type(rules: AnyRuleset) -> Any:
    own = {kind for kind in _kinds_of(Step) if kind.__module__.startswith(f"{rules.package}.")}
    return Saved[rules.state_type, reduce(or_, own)]  # type: ignore[misc, name-defined]


def _kinds_of(base: type[Step[Any]]) -> Iterator[type[Step[Any]]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds_of(kind)
