"""The passive abilities of Characters and Treasures."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine import PackPart, plural
from app.games.no_honor.effects import Small
from app.games.no_honor.skills import Skill

Occasion = Literal["turn", "kill", "arrest", "success", "failure", "betrayal", "recruit"]
PerkName = Literal["discount", "hand_size", "luck", "unfined", "slippery"]


class Passive(PackPart):
    no_honor: bool = False
    """It works only once honor is broken."""


class Knack(Passive):
    """A conditional skill, which Agendas do not count. On a Treasure, it adds once to each
    Defense where its owner has a Character."""

    verb: Literal["knack"]
    skill: Skill
    amount: Small
    when: Literal["always", "watch", "paired", "alone", "jailbreak", "stage"]
    """`stage` multiplies the amount by the Objective's Stage."""

    def describe(self) -> str:
        when = {
            "always": "at any Defense",
            "watch": "against the Watch",
            "paired": "when two Characters share a Defense",
            "alone": "when alone at a Defense",
            "jailbreak": "in a jailbreak",
            "stage": "for each Stage of the Objective",
        }[self.when]
        return f"+{self.amount} {self.skill.title()} {when}."

    def bonus(self, *, watch: bool, paired: bool, stage: int) -> int:
        """`stage` is 0 for the Jail."""
        times = {
            "always": 1,
            "watch": watch,
            "paired": paired,
            "alone": not paired,
            "jailbreak": not stage,
            "stage": stage,
        }
        return self.amount * times[self.when]


class Income(Passive):
    """Pays its owner every time that something happens."""

    verb: Literal["income"]
    on: Occasion
    reward: Literal["coins", "schemes"] = "coins"
    amount: Small

    def describe(self) -> str:
        when = {
            "turn": "At the start of your turn",
            "kill": "Whenever a Character is killed",
            "arrest": "Whenever a Character is arrested",
            "success": "When a heist that you are on succeeds",
            "failure": "When a heist that you are not on fails",
            "betrayal": "After a Moment of Truth with a Betrayal",
            "recruit": "When a rival pays to recruit",
        }[self.on]
        verb, noun = ("gain", "Coin") if self.reward == "coins" else ("draw", "Scheme")
        return f"{when}, {verb} {plural(self.amount, noun)}."


class Perk(Passive):
    """Bends one rule for its owner."""

    verb: PerkName
    """Cheaper recruits; a higher hand limit; better dice on cards; no Watch fines; arrests by a
    failure table only exhaust."""
    amount: Small = 1

    def describe(self) -> str:
        return {
            "discount": f"Your recruits cost {plural(self.amount, 'Coin')} less.",
            "hand_size": f"Your hand limit is {self.amount} higher.",
            "luck": f"Add {self.amount} to the dice that you roll for Schemes and abilities.",
            "unfined": "You pay no Watch fines.",
            "slippery": "When a failed heist would arrest your Character, it is exhausted instead.",
        }[self.verb]


Trait = Annotated[Knack | Income | Perk, Field(discriminator="verb")]
