"""What all Guard cards and all Treasures have in common. `verbs.py` has what each of them does."""

from typing import Any, ClassVar, Literal, NamedTuple

from app.engine import Option, Verb
from app.engine.game import AnyGame

Aim = Literal["guard", "hex", "hex in sight"]
Expiry = Literal["next card", "end of turn"]
Trigger = Literal["movement card", "guard's move", "cards resolved"]


class Use(NamedTuple):
    """A Guard card as it was played."""

    seat: int
    card: str
    aim: int
    """A hex or a guard's number, if the card is aimed."""


class Effect(Verb):
    aim: ClassVar[Aim | None] = None
    expires: ClassVar[Expiry | None] = None
    """When the card leaves the table at the latest."""
    places_marker: ClassVar[bool] = False
    prolongs_chase: ClassVar[bool] = False

    def targets(self, game: AnyGame, seat: int) -> list[Option]:
        """What a seat may aim the card at."""
        return []

    def apply(self, game: Any, use: Use, /) -> bool:
        """Do it, and say whether the card stays on the table."""
        raise NotImplementedError

    def lasts(self, game: AnyGame, use: Use, later: int) -> bool:
        """Whether it is still at work, with `later` newer cards of its verb on the table."""
        return True


class Penalty(Verb):
    trigger: ClassVar[Trigger | None] = None
    """What it is applied after."""
    noisy: ClassVar[bool] = False

    def forbids(self, card: str) -> bool:
        """Whether it makes a Thief card's action, or an `arrow`, do nothing."""
        return False
