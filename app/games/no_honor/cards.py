"""The six kinds of card, and the rules text that each is given."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from app.engine import PackPart, plural
from app.engine.packs import Name, Prose
from app.games.no_honor.effects import Effect, SchemeEffect
from app.games.no_honor.skills import FACE_NAMES, Face, Skills
from app.games.no_honor.traits import Trait

Price = Annotated[int, Field(ge=0, le=12)]
Penalty = Literal[
    "none", "exhaust_one", "exhaust_all", "arrest_one", "arrest_all", "kill_one", "kill_all"
]
SCHEME_TYPES = {
    "logistics": "Logistics",
    "modifier": "Modifier",
    "anytime": "Anytime",
    "truth": "Moment of Truth",
}


def _paying(cost: int) -> str:
    return f"Pay {plural(cost, 'Coin')}. " if cost else ""


def _passive(trait: Trait) -> str:
    return "No Honor: " * trait.no_honor + trait.describe()


class Card(PackPart):
    group: ClassVar[str]

    name: Name
    copies: Annotated[int, Field(ge=1, le=8)] = 1
    flavour: Prose = ""

    def lines(self) -> list[str]:
        """The rules text."""
        raise NotImplementedError

    def facts(self) -> dict[str, Any]:
        """What the page draws the card from."""
        return {}


class Ability(PackPart):
    """What a Character can do at any time, without an action."""

    effect: Effect
    exhaust: bool = False
    """Using it exhausts the Character."""
    cost: Price = 0
    no_honor: bool = False
    """It can be used only once honor is broken."""
    uses: Annotated[int, Field(ge=1, le=3)] = 1
    """How often it works in one player's turn."""

    def describe(self) -> str:
        often = "Once a turn" if self.uses == 1 else f"{self.uses} times a turn"
        marks = "No Honor, " * self.no_honor + ("Exhaust" if self.exhaust else often)
        return f"{marks}: {_paying(self.cost)}{self.effect.describe()}"


class Character(Card):
    """A thief for hire. Those of cost 0 form a stack of their own."""

    group = "Characters"

    cost: Price
    skills: Skills = Skills()
    ability: Ability | None = None
    trait: Trait | None = None

    @model_validator(mode="after")
    def _skilled(self) -> Self:
        if min(self.skills.row) < 0:
            raise ValueError(f"'{self.name}' has a skill below 0: only Modifiers may")
        return self

    def powers(self) -> list[str]:
        ability = [self.ability.describe()] if self.ability else []
        return ability + ([_passive(self.trait)] if self.trait else [])

    def lines(self) -> list[str]:
        return [f"Cost {self.cost}. {self.skills.describe() or 'No fixed skill'}.", *self.powers()]

    def facts(self) -> dict[str, Any]:
        no_honor = any(power and power.no_honor for power in (self.ability, self.trait))
        return {"cost": self.cost, "powers": self.powers(), "no_honor": no_honor}


class Scheme(Card):
    """A card for the hand."""

    group = "Schemes"

    type: Literal["logistics", "modifier", "anytime", "truth"]
    """When it is played. `truth` is the Moment of Truth."""
    effect: SchemeEffect
    cost: Price = 0
    """Coins paid to play its ordinary effect."""
    no_honor: Effect | None = None
    """A second effect, played as an Anytime in place of the first once honor is broken."""

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        only = {"attach": "modifier", "betray": "truth", "hedge": "truth"}
        only |= dict.fromkeys(("counter", "raise", "lower"), "anytime")
        verb = self.effect.verb
        allowed = [only[verb]] if verb in only else ["logistics", "anytime"]
        if self.type not in allowed:
            raise ValueError(f"'{self.name}' uses `{verb}`: make its type {' or '.join(allowed)}")
        if self.type == "truth" and self.cost:
            raise ValueError(f"'{self.name}' is for the Moment of Truth: remove its `cost`")
        return self

    def describe(self) -> str:
        return _paying(self.cost) + self.effect.describe()

    def lines(self) -> list[str]:
        half = [f"No Honor: {self.no_honor.describe()}"] if self.no_honor else []
        return [f"{SCHEME_TYPES[self.type]}. {self.describe()}", *half]

    def facts(self) -> dict[str, Any]:
        return {
            "type": self.type,
            "type_name": SCHEME_TYPES[self.type],
            "text": self.describe(),
            "no_honor": self.no_honor and self.no_honor.describe(),
            "betrayal": self.effect.value if self.effect.verb == "betray" else 0,
        }


class Defense(Card):
    """An obstacle in front of an Objective."""

    group = "Defenses"

    challenges: Annotated[list[Skills], Field(min_length=1, max_length=4)]
    """Each line is one way past."""
    reward: Price = 0
    """Coins that it adds to the haul."""
    watch: bool = False
    """The City Watch fines those who fail here."""

    @model_validator(mode="after")
    def _demanding(self) -> Self:
        if any(min(line.row) < 0 or not any(line.row) for line in self.challenges):
            raise ValueError(f"give each challenge of '{self.name}' a skill, and none below 0")
        return self

    def lines(self) -> list[str]:
        return [
            f"Needs {', or '.join(line.describe() for line in self.challenges)}.",
            *[f"Adds {plural(self.reward, 'Coin')} to the haul."] * bool(self.reward),
            *["City Watch: whoever fails here is fined 1 Coin."] * self.watch,
        ]

    def facts(self) -> dict[str, Any]:
        lines = [line.row for line in self.challenges]
        return {"lines": lines, "reward": self.reward, "watch": self.watch}


class FailureTable(PackPart):
    """What each face of the die does at a failed Defense."""

    blank: Penalty
    x: Penalty
    one: Penalty
    two: Penalty

    def penalty(self, face: Face) -> Penalty:
        return {"blank": self.blank, "x": self.x, "one": self.one, "two": self.two}[face]

    def describe(self) -> str:
        def words(penalty: Penalty) -> str:
            harm, _, reach = penalty.partition("_")
            return f"{reach} {harm}ed" if reach else "no harm"

        rows = (f"{name}, {words(self.penalty(face))}" for face, name in FACE_NAMES.items())
        return f"At each failed Defense, roll a die: {'; '.join(rows)}."


class Jailor(Defense):
    """The Jail's own Defense, which is never replaced."""

    failure: FailureTable

    def lines(self) -> list[str]:
        return [*super().lines(), self.failure.describe()]


class Objective(Card):
    """A place to rob."""

    group = "Objectives"

    stage: Annotated[int, Field(ge=1, le=3)]
    coins: Annotated[int, Field(ge=1, le=60)]
    slots: Annotated[int, Field(ge=1, le=4)]
    """How many Defenses guard it."""
    treasure: bool = False
    special: Literal["deadly", "draining", "veiled"] | None = None
    """The rule of the Yacht, of the Temple or of the Wizard's Tower."""
    failure: FailureTable

    def rule(self) -> str:
        return {
            None: "",
            "deadly": "A Character who is exhausted on this heist is killed.",
            "draining": "Success exhausts every Character who took part.",
            "veiled": "Its Defenses are dealt once you declare the heist, and then you must go.",
        }[self.special]

    def lines(self) -> list[str]:
        haul = plural(self.coins, "Coin") + " and a Treasure" * self.treasure
        head = f"Stage {self.stage}. {haul}, behind {plural(self.slots, 'Defense')}."
        last = "Robbing it ends the game." * (self.stage == 3)
        return [line for line in (head, self.rule(), last, self.failure.describe()) if line]

    def facts(self) -> dict[str, Any]:
        return self.model_dump(include={"stage", "slots", "treasure"}) | {"rule": self.rule()}


class Treasure(Card):
    """A prize that lies face up and works for its owner."""

    group = "Treasures"

    trait: Trait

    def lines(self) -> list[str]:
        return [_passive(self.trait)]


MEASURES = {
    "lies": ("Lies icon", "in your crew"),
    "muscle": ("Muscle icon", "in your crew"),
    "stealth": ("Stealth icon", "in your crew"),
    "tinker": ("Tinker icon", "in your crew"),
    "icons": ("skill icon", "in your crew"),
    "skills": ("different skill", "in your crew"),
    "crew": ("Character", "in your crew"),
    "novices": ("cost 0 Character", "in your crew"),
    "modifiers": ("Modifier", "on your crew"),
    "treasures": ("Treasure", "in front of you"),
    "hand": ("Scheme", "in your hand"),
    "coins": ("Coin", "before Agendas"),
    "betrayals": ("Betrayal", "played"),
    "wrongs": ("Betrayal", "suffered"),
    "led": ("successful heist", "led"),
    "joined": ("successful heist", "as an ally"),
    "jailbreaks": ("prisoner", "freed"),
    "losses": ("Character", "lost to Jail or the Graveyard"),
}
Measure = Literal[
    "lies", "muscle", "stealth", "tinker", "icons", "skills", "crew", "novices", "modifiers",
    "treasures", "hand", "coins", "betrayals", "wrongs", "led", "joined", "jailbreaks", "losses",
]  # fmt: skip


class Agenda(Card):
    """A secret goal, paid at the end of the game."""

    group = "Hidden Agendas"

    measure: Measure
    """What is counted for its holder."""
    goal: Literal["at_least", "at_most", "each"]
    count: Annotated[int, Field(ge=0, le=40)]
    """The threshold, or with `each` the most that are paid for."""
    bonus: Annotated[int, Field(ge=1, le=20)]

    def pays(self, found: int) -> int:
        if self.goal == "each":
            return self.bonus * min(found, self.count)
        return self.bonus * (
            found >= self.count if self.goal == "at_least" else found <= self.count
        )

    def lines(self) -> list[str]:
        (noun, where), bonus = MEASURES[self.measure], plural(self.bonus, "Coin")
        if self.goal == "each":
            return [f"{bonus} for each {noun} {where}, up to {self.count}."]
        if not self.count and self.goal == "at_most":
            return [f"{bonus} if you end with no {noun}s {where}."]
        bound = self.goal.replace("_", " ")
        return [f"{bonus} if you end with {bound} {plural(self.count, noun)} {where}."]
