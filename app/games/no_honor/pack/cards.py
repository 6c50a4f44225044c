"""The six kinds of card, and the rules text that each is given."""

from functools import reduce
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from app.engine import AnyVerb, Icon, PackPart, Words, say, say_n, sentences, verbatim
from app.engine.packs import Name, Prose
from app.games.no_honor.pack.effects import Effect, Pictured, SchemeEffect, SchemeType, Speed
from app.games.no_honor.pack.measures import PHRASES, Measure
from app.games.no_honor.pack.nouns import coins, numeral
from app.games.no_honor.pack.skills import DIE, Face, Skills, row_icons
from app.games.no_honor.pack.traits import Trait

Price = Annotated[int, Field(ge=0, le=12)]
Injury = Literal["exhaust", "arrest", "kill"]
Penalty = Literal[
    "none", "exhaust_one", "exhaust_all", "arrest_one", "arrest_all", "kill_one", "kill_all"
]


class Punishment(NamedTuple):
    """What a `Penalty` does, and whether to all at the Defense or to one."""

    words: Words
    injury: Injury | None = None
    to_all: bool = False


PENALTIES: dict[Penalty, Punishment] = {
    "none": Punishment(say("no harm")),
    "exhaust_one": Punishment(say("one exhausted"), "exhaust"),
    "exhaust_all": Punishment(say("all exhausted"), "exhaust", to_all=True),
    "arrest_one": Punishment(say("one arrested"), "arrest"),
    "arrest_all": Punishment(say("all arrested"), "arrest", to_all=True),
    "kill_one": Punishment(say("one killed"), "kill"),
    "kill_all": Punishment(say("all killed"), "kill", to_all=True),
}
SCHEME_TYPES: dict[SchemeType, Words] = {
    "logistics": say("Logistics"),
    "modifier": say("Modifier"),
    "anytime": say("Anytime"),
    "truth": say("Moment of Truth"),
}
SPECIAL_RULES = {
    "deadly": say("A Character who is exhausted on this heist is killed."),
    "draining": say("Success exhausts every Character who took part."),
    "veiled": say("Its Defenses are dealt once you declare the heist, and then you must go."),
}


def _priced(cost: int, effect: SchemeEffect) -> Words:
    return sentences([say("Pay {coins}.", coins=coins(cost)) if cost else None, effect.describe()])


def _use(verb: Pictured, text: Words, cost: int = 0, speed: Speed | None = None) -> dict[str, Any]:
    """One way in which a card works, for the page."""
    effect = verb if isinstance(verb, SchemeEffect) else None
    when = say("Keep it for the Moment of Truth, after a joint heist succeeds.") if effect else ""
    return {
        "gist": verb.gist(),
        "text": text,
        "cost": cost,
        "skills": effect.skills_named() if effect else [],
        "when": effect.moment(speed) if effect and speed else when,
    }


class Card(PackPart):
    kind: ClassVar[str]
    group: ClassVar[Words]

    name: Name
    copies: Annotated[int, Field(ge=1, le=8)] = 1
    flavour: Prose = ""

    def lines(self) -> list[Words | None]:
        """The rules text, with None for a line that does not apply."""
        raise NotImplementedError

    def facts(self) -> dict[str, Any]:
        """What the page draws the card from."""
        raise NotImplementedError

    def icons(self) -> list[Icon]:
        raise NotImplementedError


class Ability(PackPart):
    """What a Character can do at any time, without an action."""

    effect: Annotated[Effect, AnyVerb()]
    exhaust: bool = False
    """Using it exhausts the Character."""
    cost: Price = 0
    no_honor: bool = False
    """It can be used only once honor is broken."""
    uses: Annotated[int, Field(ge=1, le=3)] = 1
    """How often it works in one player's turn."""

    def describe(self) -> Words:
        often = say_n("Once a turn", "{count} times a turn", count=self.uses)
        facts = {
            "limit": say("Exhaust") if self.exhaust else often,
            "text": _priced(self.cost, self.effect),
        }
        if self.no_honor:
            return say("No Honor, {limit}: {text}", facts)
        return say("{limit}: {text}", facts)


class Character(Card):
    """A thief for hire. Those of cost 0 form a stack of their own."""

    kind = "character"
    group = say("Characters")

    cost: Price
    skills: Skills = Skills()
    ability: Ability | None = None
    trait: Annotated[Trait, AnyVerb()] | None = None

    @model_validator(mode="after")
    def _skilled(self) -> Self:
        if min(self.skills.row) < 0:
            raise ValueError(f"'{self.name}' has a skill below 0: only Modifiers may")
        return self

    def powers(self) -> list[Words]:
        ability = [self.ability.describe()] if self.ability else []
        return ability + ([self.trait.text()] if self.trait else [])

    def lines(self) -> list[Words | None]:
        skills = self.skills.describe() or say("No fixed skill")
        return [say("Cost {cost}. {skills}.", cost=self.cost, skills=skills), *self.powers()]

    def facts(self) -> dict[str, Any]:
        no_honor = any(power and power.no_honor for power in (self.ability, self.trait))
        uses = {}
        if ability := self.ability:
            uses["ability"] = _use(ability.effect, ability.describe(), ability.cost, "ability")
        if self.trait:
            uses["trait"] = _use(self.trait, self.trait.text())
        return {
            "cost": self.cost,
            "skills": self.skills.row,
            "powers": self.powers(),
            "no_honor": no_honor,
            "uses": uses,
        }

    def icons(self) -> list[Icon]:
        verbs = filter(None, (self.ability.effect if self.ability else None, self.trait))
        return row_icons(self.skills.row) + [icon for verb in verbs for icon in verb.icons()]


class Scheme(Card):
    """A card for the hand."""

    kind = "scheme"
    group = say("Schemes")

    type: SchemeType
    """When it is played. `truth` is the Moment of Truth."""
    effect: Annotated[SchemeEffect, AnyVerb()]
    cost: Price = 0
    """Coins paid to play its ordinary effect."""
    no_honor: Annotated[Effect, AnyVerb()] | None = None
    """A second effect, played as an Anytime in place of the first once honor is broken."""

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        verb, allowed = self.effect.verb, self.effect.scheme_types
        if self.type not in allowed:
            raise ValueError(f"'{self.name}' uses `{verb}`: make its type {' or '.join(allowed)}")
        if self.type == "truth" and self.cost:
            raise ValueError(f"'{self.name}' is for the Moment of Truth: remove its `cost`")
        return self

    def describe(self) -> Words:
        return _priced(self.cost, self.effect)

    def lines(self) -> list[Words | None]:
        return [
            say("{type}. {text}", type=SCHEME_TYPES[self.type], text=self.describe()),
            say("No Honor: {text}", text=self.no_honor.describe()) if self.no_honor else None,
        ]

    def facts(self) -> dict[str, Any]:
        if self.type == "truth":
            uses = {"truth": _use(self.effect, self.describe())}
        else:
            uses = {"play": _use(self.effect, self.describe(), self.cost, self.type)}
        if half := self.no_honor:
            uses["no_honor"] = _use(half, half.describe(), speed="anytime")
        return {
            "type": self.type,
            "type_name": SCHEME_TYPES[self.type],
            "text": self.describe(),
            "no_honor": self.no_honor and self.no_honor.describe(),
            "betrayal": self.effect.betrayal(),
            "cost": self.cost,
            "modifier": self.effect.modifier() if self.effect.stays else None,
            "uses": uses,
        }

    def icons(self) -> list[Icon]:
        return self.effect.icons()


class Defense(Card):
    """An obstacle in front of an Objective."""

    kind = "defense"
    group = say("Defenses")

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

    def lines(self) -> list[Words | None]:
        ways = reduce(
            lambda one, other: say("{one}, or {other}", one=one, other=other),
            (line.describe() for line in self.challenges),
        )
        return [
            say("Needs {skills}.", skills=ways),
            say("Adds {coins} to the haul.", coins=coins(self.reward)) if self.reward else None,
            say("City Watch: whoever fails here is fined 1 Coin.") if self.watch else None,
        ]

    def facts(self) -> dict[str, Any]:
        lines = [line.row for line in self.challenges]
        return {"lines": lines, "reward": self.reward, "watch": self.watch}

    def icons(self) -> list[Icon]:
        first, *others = (row_icons(line.row) for line in self.challenges)
        return first + [icon for line in others for icon in (Icon("or"), *line)]


class FailureTable(PackPart):
    """What each face of the die does at a failed Defense."""

    blank: Penalty
    x: Penalty
    one: Penalty
    two: Penalty

    def penalty(self, face: Face) -> Penalty:
        return {"blank": self.blank, "x": self.x, "one": self.one, "two": self.two}[face]

    def rows(self) -> list[dict[str, Any]]:
        """Each face, with how many of the die's sides show it."""
        return [
            {
                "face": verbatim(face),
                "sides": DIE.count(face),
                "penalty": penalty,
                "text": PENALTIES[penalty].words,
            }
            for face, penalty in self
        ]

    def describe(self) -> Words:
        return say(
            "At each failed Defense, roll a die: "
            "a blank, {blank}; X, {x}; 1 dagger, {one}; 2 daggers, {two}.",
            {face: PENALTIES[penalty].words for face, penalty in self},
        )


class Jailor(Defense):
    """The Jail's own Defense, which is never replaced."""

    failure: FailureTable

    def lines(self) -> list[Words | None]:
        return [*super().lines(), self.failure.describe()]

    def facts(self) -> dict[str, Any]:
        return super().facts() | {"failure": self.failure.rows()}


class Objective(Card):
    """A place to rob."""

    kind = "objective"
    group = say("Objectives")

    stage: Annotated[int, Field(ge=1, le=3)]
    coins: Annotated[int, Field(ge=1, le=60)]
    slots: Annotated[int, Field(ge=1, le=4)]
    """How many Defenses guard it."""
    treasure: bool = False
    special: Literal["deadly", "draining", "veiled"] | None = None
    """The rule of the Yacht, of the Temple or of the Wizard's Tower."""
    failure: FailureTable

    def rule(self) -> Words | None:
        return SPECIAL_RULES[self.special] if self.special else None

    def lines(self) -> list[Words | None]:
        money = coins(self.coins)
        head = say_n(
            "Stage {stage}. {haul}, behind {count} Defense.",
            "Stage {stage}. {haul}, behind {count} Defenses.",
            stage=numeral(self.stage),
            haul=say("{coins} and a Treasure", coins=money) if self.treasure else money,
            count=self.slots,
        )
        last = say("Robbing it ends the game.") if self.stage == 3 else None
        return [head, self.rule(), last, self.failure.describe()]

    def facts(self) -> dict[str, Any]:
        printed = self.model_dump(include={"stage", "coins", "slots", "treasure"})
        return printed | {"rule": self.rule() or "", "failure": self.failure.rows()}

    def icons(self) -> list[Icon]:
        prize = [Icon("treasure")] if self.treasure else []
        return [Icon("coin", self.coins), *prize, Icon("defense", self.slots)]


class Treasure(Card):
    """A prize that lies face up and works for its owner."""

    kind = "treasure"
    group = say("Treasures")

    trait: Annotated[Trait, AnyVerb()]

    def lines(self) -> list[Words | None]:
        return [self.trait.text()]

    def facts(self) -> dict[str, Any]:
        return {"uses": {"trait": _use(self.trait, self.trait.text())}}

    def icons(self) -> list[Icon]:
        return self.trait.icons()


class Agenda(Card):
    """A secret goal, paid at the end of the game."""

    kind = "agenda"
    group = say("Hidden Agendas")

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

    def lines(self) -> list[Words | None]:
        (each, none, some), bonus = PHRASES[self.measure], coins(self.bonus)
        if self.goal == "each":
            return [
                say("{bonus} for {each}, up to {most}.", bonus=bonus, each=each, most=self.count)
            ]
        facts = {"bonus": bonus, "things": some(self.count)}
        if self.goal == "at_least":
            return [say("{bonus} if you end with at least {things}.", facts)]
        if self.count:
            return [say("{bonus} if you end with at most {things}.", facts)]
        return [say("{bonus} if you end with {things}.", facts, things=none)]

    def gist(self) -> Words:
        """Its condition, without its bonus."""
        each, none, some = PHRASES[self.measure]
        if self.goal == "each":
            return say("For {each}", each=each)
        if self.goal == "at_least":
            return say("At least {things}", things=some(self.count))
        return say("At most {things}", things=some(self.count)) if self.count else sentences([none])

    def facts(self) -> dict[str, Any]:
        return {"gist": self.gist(), "bonus": self.bonus}

    def icons(self) -> list[Icon]:
        return [Icon("coin", self.bonus, "+"), Icon("per" if self.goal == "each" else "if")]
