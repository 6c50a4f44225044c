"""The four skills, and the dagger dice."""

from collections.abc import Sequence
from functools import cached_property, reduce
from typing import Annotated, Literal

from pydantic import Field

from app.engine import Icon, PackPart, Words, say, verbatim
from app.games.no_honor.pack.nouns import signed

Skill = Literal["lies", "muscle", "stealth", "tinker"]
SKILLS: tuple[Skill, ...] = ("lies", "muscle", "stealth", "tinker")
SKILL_NAMES: dict[Skill, Words] = {
    "lies": say("Lies"),
    "muscle": say("Muscle"),
    "stealth": say("Stealth"),
    "tinker": say("Tinker"),
}

Row = Sequence[int]
"""A number for each skill, in the order of `SKILLS`."""
NO_SKILLS = (0, 0, 0, 0)

Face = Literal["blank", "x", "one", "two"]
DIE: tuple[Face, ...] = ("blank", "x", "one", "one", "two", "two")
DAGGERS: dict[Face, int] = {"blank": 0, "x": 1, "one": 1, "two": 2}
FACE_NAMES: dict[Face, Words] = {
    "blank": say("a blank"),
    "x": say("X"),
    "one": say("1 dagger"),
    "two": say("2 daggers"),
}

Level = Annotated[int, Field(ge=-3, le=9)]


class Skills(PackPart):
    """Skill icons. A skill that is left out is 0, and only a Modifier may go below that."""

    lies: Level = 0
    muscle: Level = 0
    stealth: Level = 0
    tinker: Level = 0

    @cached_property
    def row(self) -> tuple[int, ...]:
        return self.lies, self.muscle, self.stealth, self.tinker

    def describe(self, *, signs: bool = False) -> Words:
        """Empty if there is no skill.

        >>> Skills(lies=1, stealth=2).describe(), Skills(muscle=1).describe(signs=True)
        ('1 Lies and 2 Stealth', '+1 Muscle')
        """
        return describe_row(self.row, signs=signs)


def describe_row(row: Row, *, signs: bool = False) -> Words:
    parts = [
        say("{level} {skill}", level=signed(level) if signs else level, skill=name)
        for name, level in zip(SKILL_NAMES.values(), row, strict=True)
        if level
    ]
    return reduce(_both, parts) if parts else verbatim("")


def row_icons(row: Row, *, signs: bool = False) -> list[Icon]:
    return [
        Icon(skill, abs(level), "−" if level < 0 else "+" * signs)
        for skill, level in zip(SKILLS, row, strict=True)
        if level
    ]


def _both(one: Words, other: Words) -> Words:
    return say("{one} and {other}", one=one, other=other)


def added(*rows: Row) -> list[int]:
    """The sum of some rows. No skill falls below 0.

    >>> added([1, 0, 0, 2], [1, -1, 0, 0])
    [2, 0, 0, 2]
    """
    a = b = c = d = 0
    for lies, muscle, stealth, tinker in rows:
        a, b, c, d = a + lies, b + muscle, c + stealth, d + tinker
    return [max(0, a), max(0, b), max(0, c), max(0, d)]


def shortfall(have: Row, need: Row) -> int:
    """How many icons are missing from a challenge."""
    return sum(wanted - held for held, wanted in zip(have, need, strict=True) if wanted > held)
