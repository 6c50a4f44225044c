"""What each seat does not know. The harness and undo use it to find what a move shows."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import ClassVar, Generic

from app.engine.events import Event, Happening
from app.engine.events.happenings import tag_of
from app.engine.rng import Rng
from app.engine.steps.base import G


class Hidden(ABC, Generic[G]):
    reveals: ClassVar[tuple[type[Happening], ...]] = ()
    """The public events by which the rules show what was hidden. No other may depend on it."""
    no_secret: ClassVar[tuple[str, ...]] = ()
    """Fields of the private view that anybody could work out, which `redeal` leaves alone."""

    @abstractmethod
    def census(self, game: G) -> object:
        """A value that no move may change, such as every card wherever it lies."""

    @abstractmethod
    def redeal(self, game: G, seat: int | None, rng: Rng) -> None:
        """Rearrange, in place, all that a seat may not know. None is a spectator."""

    def is_shown_by(self, event: Event) -> bool:
        """The event is private, or turns something over."""
        return (
            "private" in event
            or tag_of(event) in self._revealing_tags
            or any(change["type"] == "reveal" for change in event.get("changes", ()))
        )

    @cached_property
    def _revealing_tags(self) -> set[str]:
        return {kind.tag() for kind in self.reveals}
