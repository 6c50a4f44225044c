"""The verbs that Heat's cards are made of, and the counts and conditions that qualify them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from app.engine import PackPart, plural

Phase = Literal["A", "B", "C"]
Kind = Literal["job", "muscle", "brains", "cover"]

PHASES: tuple[Phase, ...] = ("A", "B", "C")
KINDS: tuple[Kind, ...] = ("job", "muscle", "brains", "cover")
STAGES = 4


class Played(NamedTuple):
    key: str
    kind: Kind


@dataclass(slots=True)
class Look:
    """All that a card can read: the table as one player finds it at the start of a phase."""

    seat: int
    record: list[Played]
    """Their own, oldest first. It ends with the card in use."""
    rivals: dict[int, Played]
    """The others' cards of this Stage."""
    heat: list[int]
    price: int
    target: int | None = None
    guess: Kind | None = None

    def rivals_playing(self, kind: Kind | None) -> list[int]:
        return [seat for seat, card in self.rivals.items() if card.kind == kind]

    def target_plays(self, kind: Kind | None) -> bool:
        return self.target in self.rivals_playing(kind)

    def is_shared(self) -> bool:
        return self.record[-1] in self.rivals.values()


class Reading(NamedTuple):
    words: str
    """For the rules text. `{kind}` stands for the effect's kind."""
    brief: str
    """For the account of a Stage."""
    read: Callable[[Look, Kind | None], int]
    of_rivals: bool = False


Count = Literal["record", "record_kind", "record_kinds", "rival_kind", "price", "target_heat"]
COUNTS: dict[Count, Reading] = {
    "record": Reading(
        "card in your Record", "card in the Record", lambda look, _: len(look.record)
    ),
    "record_kind": Reading(
        "{kind} card in your Record",
        "{kind} card",
        lambda look, kind: sum(c.kind == kind for c in look.record),
    ),
    "record_kinds": Reading(
        "different kind in your Record",
        "kind of card",
        lambda look, _: len({c.kind for c in look.record}),
    ),
    "rival_kind": Reading(
        "rival playing {kind}",
        "rival {kind}",
        lambda look, kind: len(look.rivals_playing(kind)),
        of_rivals=True,
    ),
    "price": Reading("$1 of the price of Heat", "$1 of the price", lambda look, _: look.price),
    "target_heat": Reading(
        "Heat on your mark",
        "Heat held",
        lambda look, _: look.heat[look.target or 0],
        of_rivals=True,
    ),
}

Condition = Literal[
    "alone", "shared", "record_starts", "follows", "last_stage", "target_plays", "guessed"
]
CONDITIONS: dict[Condition, Reading] = {
    "alone": Reading(
        "nobody else plays this",
        "no collision",
        lambda look, _: not look.is_shared(),
        of_rivals=True,
    ),
    "shared": Reading(
        "somebody else plays this", "a collision", lambda look, _: look.is_shared(), of_rivals=True
    ),
    "record_starts": Reading(
        "your Record starts with {kind}",
        "a Record starting with {kind}",
        lambda look, kind: look.record[0].kind == kind,
    ),
    "follows": Reading(
        "this directly follows {kind} in your Record",
        "{kind} just before",
        lambda look, kind: len(look.record) > 1 and look.record[-2].kind == kind,
    ),
    "last_stage": Reading(
        "this ends a full Record", "the last Stage", lambda look, _: len(look.record) == STAGES
    ),
    "target_plays": Reading(
        "your mark plays {kind}", "a mark playing {kind}", Look.target_plays, of_rivals=True
    ),
    "guessed": Reading(
        "you name the kind your mark plays",
        "a right guess",
        lambda look, _: look.target_plays(look.guess),
        of_rivals=True,
    ),
}


class Verb(PackPart):
    phase: Phase
    amount: Annotated[int, Field(ge=1, le=50)]
    per: Count | None = None
    """Multiplies the amount."""
    most: Annotated[int, Field(ge=1, le=200)] | None = None
    """A ceiling on the multiplied amount."""
    when: Condition | None = None
    """The effect does nothing unless this holds."""
    kind: Kind | None = None
    """The kind of card that `per`, `when` or `whom` speaks of."""

    @model_validator(mode="after")
    def _has_its_kind(self) -> Self:
        if ("{kind}" in self._sentence()) != (self.kind is not None):
            raise ValueError(
                "nothing in this effect speaks of a kind: remove `kind`"
                if self.kind
                else f"this effect needs a `kind`: one of {', '.join(KINDS)}"
            )
        return self

    def action(self) -> str:
        raise NotImplementedError

    def _sentence(self) -> str:
        text = self.action()
        text += f" per {COUNTS[self.per].words}" if self.per else ""
        text += f" (at most {self.most})" if self.most else ""
        return f"if {CONDITIONS[self.when].words}, {text}" if self.when else text

    def describe(self) -> str:
        text = self._sentence().replace("{kind}", (self.kind or "").capitalize())
        return f"{text[0].upper()}{text[1:]}."

    @property
    def needs_target(self) -> bool:
        return self.per == "target_heat" or self.when in ("target_plays", "guessed")

    @cached_property
    def reads_rivals(self) -> bool:
        readings = [self.per and COUNTS[self.per], self.when and CONDITIONS[self.when]]
        return any(reading and reading.of_rivals for reading in readings)

    def size(self, look: Look) -> int:
        if self.when and not CONDITIONS[self.when].read(look, self.kind):
            return 0
        size = self.amount * (COUNTS[self.per].read(look, self.kind) if self.per else 1)
        return min(size, self.most or size)


class Gain(Verb):
    """Money from the bank."""

    verb: Literal["gain"]

    def action(self) -> str:
        return f"gain ${self.amount}"


class TakeHeat(Verb):
    """Heat from the board. Always in phase B, where shortages are settled."""

    verb: Literal["take_heat"]
    phase: Literal["B"]

    def action(self) -> str:
        return f"take {self.amount} Heat"


class ReturnHeat(Verb):
    """Heat back to the board, as much of it as the player holds."""

    verb: Literal["return_heat"]

    def action(self) -> str:
        return f"return {self.amount} Heat"


class Draw(Verb):
    """Cards from the deck into the hand, if there are enough for all who draw."""

    verb: Literal["draw"]
    amount: Annotated[int, Field(ge=1, le=5)]

    def action(self) -> str:
        return f"draw {plural(self.amount, 'card')}"


class AgainstRivals(Verb):
    whom: Literal["target", "rivals_playing", "rivals"] = "target"
    """The mark chosen with the card, each rival who plays `kind`, or every rival."""

    @property
    def needs_target(self) -> bool:
        return self.whom == "target" or super().needs_target

    @cached_property
    def reads_rivals(self) -> bool:
        return True

    @property
    def victim_words(self) -> str:
        if self.whom == "target":
            return "them" if self.when in ("target_plays", "guessed") else "your mark"
        return "each rival" + (" playing {kind}" if self.whom == "rivals_playing" else "")

    def victims(self, look: Look) -> list[int]:
        if self.whom == "target":
            return [] if look.target is None else [look.target]
        return list(look.rivals) if self.whom == "rivals" else look.rivals_playing(self.kind)


class Steal(AgainstRivals):
    """Money from rivals, as far as they have it."""

    verb: Literal["steal"]

    def action(self) -> str:
        return f"steal ${self.amount} from {self.victim_words}"


class Frame(AgainstRivals):
    """Rivals take Heat from the board. Always in phase B."""

    verb: Literal["frame"]
    phase: Literal["B"]

    def action(self) -> str:
        return f"pin {self.amount} Heat on {self.victim_words}"


Effect = Annotated[Gain | TakeHeat | ReturnHeat | Draw | Steal | Frame, Field(discriminator="verb")]
