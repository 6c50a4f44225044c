"""What all of a card's effects have in common. `verbs.py` has what each of them does."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from app.engine import Happening, Icon, Verb, Words, commas, say, verbatim
from app.engine.game import AnyGame
from app.games.heat.pack.pictures import Picture
from app.games.heat.pack.readings import (
    CONDITIONS,
    COUNTS,
    KINDS,
    Condition,
    Count,
    Kind,
    Look,
    Reading,
)

Phase = Literal["A", "B", "C"]

PHASES: tuple[Phase, ...] = ("A", "B", "C")

BOARD, DECK, DISCARDS = "board", "deck", "discards"


class Flow(NamedTuple):
    """What an effect moves, and between which places."""

    what: Literal["money", "heat", "cards"]
    source: str
    to: str


class Claim(NamedTuple):
    """What one effect of a seat's card comes to for one seat: that one, or a victim."""

    seat: int
    effect: "Effect"
    size: int
    on: int


class Effect(Verb):
    draws_heat: ClassVar[bool] = False
    """It takes tokens off the board, so it counts towards a shortage."""
    in_dollars: ClassVar[bool] = False
    hostile: ClassVar[bool] = False
    scales: ClassVar[bool] = True
    """It makes sense to multiply it."""
    picture: ClassVar[Picture | None] = None
    """For a card that has this effect, and no picture of its own."""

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
        if self.speaks_of_kind != (self.kind is not None):
            raise ValueError(
                "nothing in this effect speaks of a kind: remove `kind`"
                if self.kind
                else f"this effect needs a `kind`: one of {', '.join(KINDS)}"
            )
        return self

    @model_validator(mode="after")
    def _can_be_multiplied(self) -> Self:
        if not self.scales and (self.per or self.most):
            raise ValueError(f"`{self.verb}` cannot be multiplied: remove `per` and `most`")
        return self

    # What it reads

    @property
    def _readings(self) -> list[Reading]:
        readings = [self.per and COUNTS[self.per], self.when and CONDITIONS[self.when]]
        return [reading for reading in readings if reading]

    @property
    def speaks_of_kind(self) -> bool:
        return any(reading.of_kind for reading in self._readings)

    @property
    def needs_target(self) -> bool:
        return self.per == "target_heat" or self.foretells

    @property
    def foretells(self) -> bool:
        """It works only if the player is right about the mark's card."""
        return self.when in ("target_plays", "guessed")

    @property
    def is_trap(self) -> bool:
        """It harms a rival for the kind of card that they play."""
        return False

    @cached_property
    def reads_rivals(self) -> bool:
        return self.hostile or any(reading.of_rivals for reading in self._readings)

    # What it comes to

    def size(self, look: Look) -> int:
        if self.when and not CONDITIONS[self.when].read(look, self.kind):
            return 0
        size = self.amount * (COUNTS[self.per].read(look, self.kind) if self.per else 1)
        return min(size, self.most or size)

    def touches(self, look: Look) -> list[int]:
        return [look.seat]

    def possible(self, game: AnyGame, claim: Claim, claims: list[Claim]) -> int:
        """How much of a claim can be met, beside all the claims of its phase."""
        return claim.size

    def apply(self, game: AnyGame, claim: Claim) -> Happening | None:
        """Do it, and return anything that is to be announced after the card's own account."""
        raise NotImplementedError

    def flow(self, claim: Claim) -> Flow | None:
        raise NotImplementedError

    # How it reads

    def action(self) -> Words:
        """The heart of its rules text, such as "gain $3"."""
        raise NotImplementedError

    def deed(self, claim: Claim) -> Words:
        """What the player does by it, such as "gains $3"."""
        raise NotImplementedError

    def lack(self) -> Words:
        """What there was too little of, when none of a claim was `possible`."""
        raise NotImplementedError

    def miss(self) -> Words:
        """Why it made no claim at all."""
        if self.per:
            return say("it counts {reason}, and that comes to 0", reason=self.reason())
        return say("it needs {reason}", reason=self.reason())

    @property
    def kind_name(self) -> Words:
        return KINDS[self.kind or "job"]

    def describe(self) -> Words:
        action = self.action()
        if self.per:
            thing = COUNTS[self.per].words(self.kind_name)
            action = say("{action} per {thing}", action=action, thing=thing)
        if self.most:
            action = say("{action} (at most {most})", action=action, most=self.most)
        if not self.when:
            return say("{action:cap}.", action=action)
        condition = CONDITIONS[self.when].words(self.kind_name)
        return say("If {condition}, {action}.", condition=condition, action=action)

    def reason(self) -> Words:
        """What its size depends on. Empty if it is always the same."""
        reasons = [CONDITIONS[self.when].brief(self.kind_name)] if self.when else []
        if self.per:
            thing = COUNTS[self.per].brief(self.kind_name)
            reasons.append(say("{each} per {thing}", each=self._measure(self.amount), thing=thing))
        if reasons and self.most:
            reasons.append(say("at most {most}", most=self._measure(self.most)))
        return commas(reasons)

    def _measure(self, amount: int) -> Words:
        return dollars(amount) if self.in_dollars else verbatim(str(amount))

    # How it is drawn

    def icon(self) -> Icon:
        """The verb's own."""
        raise NotImplementedError

    def victim_icons(self) -> list[Icon]:
        return []

    def leading_icons(self) -> list[Icon]:
        """Whom it is aimed at, and on what condition."""
        icons = self.victim_icons()
        if self.when:
            icons += CONDITIONS[self.when].icons(self.kind)
        return list(dict.fromkeys(icons))

    def icons(self) -> list[Icon]:
        """What it does, and what multiplies that."""
        per = COUNTS[self.per].icons(self.kind) if self.per else []
        return [self.icon(), *(icon for icon in per if icon not in self.victim_icons())]


def dollars(amount: int) -> Words:
    return say("−${amount}", amount=-amount) if amount < 0 else say("${amount}", amount=amount)
