"""What Guard cards do and how Treasures slow a thief, each with its rules text."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine import PackPart, plural

Calm = Literal["distracted", "bored", "interested", "alert"]
Aim = Literal["guard", "hex", "hex in sight"]


def _either(words: list[str]) -> str:
    *rest, last = words
    return f"{', '.join(rest)} or {last}" if rest else last


class Verb(PackPart):
    aim: ClassVar[Aim | None] = None

    def describe(self) -> str:
        raise NotImplementedError


class SetStatus(Verb):
    """Changes one guard's status until the next Resource Phase."""

    aim = "guard"
    verb: Literal["set_status"]
    of: Annotated[list[Calm], Field(min_length=1, max_length=4)]
    """The statuses that the guard may have beforehand."""
    to: Calm

    def describe(self) -> str:
        before = _either([status.capitalize() for status in self.of])
        return f"One {before} guard is {self.to.capitalize()} until the next Resource Phase."


class LiftPenalty(Verb):
    """Lifts the penalty of the player's Treasure for the rest of the turn."""

    verb: Literal["lift_penalty"]

    def describe(self) -> str:
        return "Your Treasure does not slow you for the rest of this turn."


class ProlongChase(Verb):
    """Keeps the next guard who would give up a chase at it for one more phase."""

    verb: Literal["prolong_chase"]

    def describe(self) -> str:
        return "The next guard to give up a chase first pursues once more, two hexes straight on."


class PickLocks(Verb):
    """Opens the Special Hexes to the player's moves until they leave their tile."""

    verb: Literal["pick_locks"]

    def describe(self) -> str:
        return "Until you leave the tile that you are on, any move may take you into a Special Hex."


class SilenceRun(Verb):
    """Makes the player's Run silent in the next phase."""

    verb: Literal["silence_run"]

    def describe(self) -> str:
        return "If your next card is Run, it makes no noise."


class Decoy(Verb):
    """Puts the player's marker, as bait, on a hex that their thief can see."""

    aim = "hex in sight"
    verb: Literal["decoy"]

    def describe(self) -> str:
        return "Put your marker on a hex that you can see. Any guard who sees it gives chase."


class Douse(Verb):
    """Puts an Extinguished Torch on any hex."""

    aim = "hex"
    verb: Literal["douse"]

    def describe(self) -> str:
        return "Darken any hex. Nobody is spotted there until a guard walks in and relights it."


class MakeNoise(Verb):
    """Makes a noise on any hex, which guards turn towards."""

    aim = "hex"
    verb: Literal["make_noise"]
    range: Annotated[int, Field(ge=1, le=8)]
    """How many hexes away it is heard, through walls."""

    def describe(self) -> str:
        return (
            f"Make a noise on any hex. Guards within {plural(self.range, 'hex', 'hexes')} who "
            "are not Pursuing or Returning turn towards it, Alert."
        )


class SendGuard(Verb):
    """Sends the nearest guard to search any hex."""

    aim = "hex"
    verb: Literal["send_guard"]
    range: Annotated[int, Field(ge=1, le=30)]
    """The most steps that the guard may be from the hex."""

    def describe(self) -> str:
        return (
            f"Name any hex. The nearest guard within {plural(self.range, 'step')} who is not "
            "already Pursuing runs to search it."
        )


Effect = Annotated[
    SetStatus
    | LiftPenalty
    | ProlongChase
    | PickLocks
    | SilenceRun
    | Decoy
    | Douse
    | MakeNoise
    | SendGuard,
    Field(discriminator="verb"),
]


class Rattle(Verb):
    """Each movement card makes the guards on the thief's tile Alert."""

    verb: Literal["rattle"]

    def describe(self) -> str:
        return "Each movement card that you play is a noise to every guard on your tile."


class Forbid(Verb):
    """Some cards do nothing. Direction cards and Rest always work, so there is a way out."""

    verb: Literal["forbid"]
    cards: Annotated[
        list[Literal["run", "hide", "pick_pocket", "arrow"]], Field(min_length=1, max_length=4)
    ]
    """`arrow` is the Rope Arrow and every Guard card that is marked as an arrow."""

    def describe(self) -> str:
        names = ["any Arrow" if c == "arrow" else c.replace("_", " ").title() for c in self.cards]
        return f"You cannot use {_either(names)}."


class Shine(Verb):
    """Guards on the thief's tile turn towards the thief after they move."""

    verb: Literal["shine"]

    def describe(self) -> str:
        return "After they move, Bored, Interested and Alert guards on your tile turn towards you."


class Expose(Verb):
    """The thief's marker follows the thief."""

    verb: Literal["expose"]

    def describe(self) -> str:
        return "Your marker always shows where you really are."


Penalty = Annotated[Rattle | Forbid | Shine | Expose, Field(discriminator="verb")]
