"""Which steps a saved game may hold, so that each can be found again by its tag."""

import sys
from collections import Counter
from collections.abc import Collection, Iterator
from functools import reduce
from operator import or_
from typing import Any

from app.engine.errors import UnknownStepError
from app.engine.steps.base import Step
from app.engine.steps.windows import Window

StepKind = type[Step[Any]]


class StepKinds:
    """The steps of a game's own package, and of every module from which it imports a step."""

    def __init__(self, packages: Collection[str]) -> None:
        self._prefixes = tuple(f"{package}." for package in packages)
        self._find()

    def require(self, step: Step[Any]) -> None:
        kind = type(step)
        if kind not in self._known:
            self._find()  # It may have been defined since we looked.
        if kind not in self._known:
            raise UnknownStepError(
                f"The step {kind.__module__}.{kind.__qualname__} could not be restored from a "
                "saved game. Import it by name in a module of the game's own package."
            )

    @property
    def has_windows(self) -> bool:
        return any(issubclass(kind, Window) for kind in self._known)

    @property
    def has_chances_to_react(self) -> bool:
        return any(kind.passing for kind in self._known)

    def _find(self) -> None:
        every = list(dict.fromkeys(_derived_from(Step)))
        own = {name for name in list(sys.modules) if self._is_own(name)}
        imported = {id(value) for name in own for value in vars(sys.modules[name]).values()}
        shared = {kind.__module__ for kind in every if id(kind) in imported}
        kinds = [
            kind
            for kind in every
            if (self._is_own(kind.__module__) or kind.__module__ in shared)
            and not kind.__module__.startswith(f"{__package__}.")
        ]
        for tag, count in Counter(kind.__struct_config__.tag for kind in kinds).items():
            if count > 1:
                raise UnknownStepError(f"More than one step is called '{tag}'. Rename or tag one.")
        self._known = frozenset(kinds)
        self.union: Any = reduce(or_, kinds) if kinds else Step

    def _is_own(self, module: str) -> bool:
        return f"{module}.".startswith(self._prefixes)


def _derived_from(base: StepKind) -> Iterator[StepKind]:
    for kind in base.__subclasses__():
        yield kind
        yield from _derived_from(kind)
