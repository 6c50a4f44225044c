"""Callbacks that form no cycle, so that a room is freed as it is let go, and needs no collector."""

from asyncio import CancelledError
from collections.abc import Callable
from typing import ParamSpec, TypeVar
from weakref import WeakMethod

P = ParamSpec("P")
T = TypeVar("T")


def weakly(method: Callable[P, T]) -> Callable[P, T]:
    """A bound method that does not keep its object. A task that calls it too late is cancelled."""
    reference = WeakMethod(method)

    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        if not (living := reference()):
            raise CancelledError
        return living(*args, **kwargs)

    return call
