"""What each seat does not know. The harness uses it to prove that nothing leaks."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from app.engine.events import Happening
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
