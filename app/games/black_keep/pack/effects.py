"""What all Guard cards and all Treasures have in common. `verbs` has what each of them does."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Literal, NamedTuple

from app.engine import Icon, Verb, Words
from app.engine.game import AnyGame
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.pack.pictures import Picture
from app.games.black_keep.terms import Futility

Aim = Literal["guard", "hex", "hex in sight"]
Expiry = Literal["next card", "end of turn"]
Trigger = Literal["movement card", "guard's move", "cards resolved"]
Looks = frozenset[tuple[Hex, int]]
"""Hexes that a guard may look from, each with a facing."""
Reactions = Mapping[int, Mapping[int, Looks]]
"""By aim, the guards who react, with the looks that the aim decides up to their next move's end."""


class Use(NamedTuple):
    """A Guard card as it was played."""

    seat: int
    card: str
    aim: int
    """A hex or a guard's number, if the card is aimed."""


class Pictured(Verb):
    picture: ClassVar[Picture]
    """For a card that has none of its own."""

    def icons(self) -> list[Icon]:
        raise NotImplementedError


class Effect(Pictured):
    aim: ClassVar[Aim | None] = None
    expires: ClassVar[Expiry | None] = None
    """When the card leaves the table at the latest."""
    places_marker: ClassVar[bool] = False
    prolongs_chase: ClassVar[bool] = False
    miss: ClassVar[Futility] = "no_target"
    """Why it does nothing when it `misses`."""

    def targets(self, game: AnyGame, keep: Keep, seat: int) -> Collection[int]:
        """What a seat may aim the card at."""
        return ()

    def futility(self, game: AnyGame, keep: Keep, seat: int) -> Futility | None:
        """Why it would do nothing, whatever its aim."""
        return None

    def misses(self, rounds: Any, aim: int) -> bool:
        """Whether it would do nothing with this aim."""
        return False

    def reactions(self, rounds: Any) -> Reactions | None:
        """Of a card that may go on any hex: each aim that does not miss, with who reacts to it."""
        return None

    def response(self, guard: Words) -> Words:
        """What a guard who reacts to it would do."""
        raise NotImplementedError

    def apply(self, lookout: Any, use: Use, /) -> bool:
        """Do it, and say whether the card stays on the table."""
        raise NotImplementedError

    def lasts(self, game: AnyGame, use: Use, later: int) -> bool:
        """Whether it is still at work, with `later` newer cards of its verb on the table."""
        return True


class Penalty(Pictured):
    trigger: ClassVar[Trigger | None] = None
    """What it is applied after."""
    noisy: ClassVar[bool] = False

    def forbids(self, card: str) -> bool:
        """Whether it makes a Thief card's action, or an `arrow`, do nothing."""
        return False
