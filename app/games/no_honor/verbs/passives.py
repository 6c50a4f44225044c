"""The passive abilities of Characters and Treasures."""

from typing import Literal

from app.engine import Icon, Words, say
from app.games.no_honor.events.supply import Cause, IncomePaid
from app.games.no_honor.pack.effects import Small
from app.games.no_honor.pack.nouns import coins, schemes
from app.games.no_honor.pack.skills import SKILL_NAMES, SKILLS, Row, Skill
from app.games.no_honor.pack.traits import Held, Occasion, PerkName, Trait
from app.games.no_honor.play.crews import report
from app.games.no_honor.play.supply import draw_schemes
from app.games.no_honor.state import Match

CONDITIONS = {
    "always": say("at any Defense"),
    "watch": say("against the Watch"),
    "paired": say("when two Characters share a Defense"),
    "alone": say("when alone at a Defense"),
    "jailbreak": say("in a jailbreak"),
    "stage": say("for each Stage of the Objective"),
}
OCCASIONS: dict[Occasion, Words] = {
    "turn": say("At the start of your turn"),
    "kill": say("Whenever a Character is killed"),
    "arrest": say("Whenever a Character is arrested"),
    "success": say("When a heist that you are on succeeds"),
    "failure": say("When a heist that you are not on fails"),
    "betrayal": say("After a Moment of Truth with a Betrayal"),
    "recruit": say("When a rival pays to recruit"),
}


class Knack(Trait):
    """A conditional skill, which Agendas do not count. On a Treasure, it adds once to each
    Defense where its owner has a Character."""

    is_knack = True

    verb: Literal["knack"]
    skill: Skill
    amount: Small
    when: Literal["always", "watch", "paired", "alone", "jailbreak", "stage"]
    """`stage` multiplies the amount by the Objective's Stage."""

    def describe(self) -> Words:
        skill, when = SKILL_NAMES[self.skill], CONDITIONS[self.when]
        return say("+{amount} {skill} {when}.", amount=self.amount, skill=skill, when=when)

    def gist(self) -> Words:
        facts: dict[str, Words | int] = {"amount": self.amount, "skill": SKILL_NAMES[self.skill]}
        return {
            "always": say("+{amount} {skill}", facts),
            "watch": say("Watch: {skill}", facts),
            "paired": say("Paired: {skill}", facts),
            "alone": say("Alone: {skill}", facts),
            "jailbreak": say("Jail: {skill}", facts),
            "stage": say("{skill} by Stage", facts),
        }[self.when]

    def icons(self) -> list[Icon]:
        lead = [] if self.when == "always" else [Icon("if")]
        return [*lead, Icon(self.skill, self.amount, "+")]

    def knack(self, *, watch: bool, paired: bool, stage: int) -> Row:
        times = {
            "always": 1,
            "watch": watch,
            "paired": paired,
            "alone": not paired,
            "jailbreak": not stage,
            "stage": stage,
        }[self.when]
        return [self.amount * times if skill == self.skill else 0 for skill in SKILLS]


class Income(Trait):
    """Pays its owner every time that something happens."""

    verb: Literal["income"]
    on: Occasion
    reward: Literal["coins", "schemes"] = "coins"
    amount: Small

    def describe(self) -> Words:
        when = OCCASIONS[self.on]
        if self.reward == "coins":
            return say("{when}, gain {coins}.", when=when, coins=coins(self.amount))
        return say("{when}, draw {schemes}.", when=when, schemes=schemes(self.amount))

    def gist(self) -> Words:
        if self.reward == "schemes":
            return say("Draws {amount}", amount=self.amount)
        facts = {"amount": self.amount}
        return {
            "turn": say("+{amount} a turn", facts),
            "kill": say("+{amount} a death", facts),
            "arrest": say("+{amount} an arrest", facts),
            "success": say("+{amount} a success", facts),
            "failure": say("+{amount} a failure", facts),
            "betrayal": say("+{amount} a betrayal", facts),
            "recruit": say("+{amount} a recruit", facts),
        }[self.on]

    def icons(self) -> list[Icon]:
        return [Icon("if"), Icon("coin" if self.reward == "coins" else "scheme", self.amount, "+")]

    def answers(self, occasion: Occasion) -> bool:
        return occasion == self.on

    def apply(self, game: Match, held: Held) -> None:
        amount = self.amount
        if self.reward == "coins":
            game.state.players[held.seat].coins += amount
        else:
            amount = draw_schemes(game, held.seat, amount, Cause("card", held.card, held.seat))
        report(game, IncomePaid(held.seat, held.card, self.on, self.reward, amount))


class Perk(Trait):
    """Bends one rule for its owner. That rule asks for it by its verb."""

    amount: Small = 1

    def perk(self, name: PerkName) -> int:
        return self.amount if name == self.verb else 0


class Discount(Perk):
    """Makes its owner's recruits cheaper."""

    verb: Literal["discount"]

    def describe(self) -> Words:
        return say("Your recruits cost {coins} less.", coins=coins(self.amount))

    def gist(self) -> Words:
        return say("Recruits −{amount}", amount=self.amount)

    def icons(self) -> list[Icon]:
        return [Icon("character"), Icon("coin", self.amount, "−")]


class HandSize(Perk):
    """Raises its owner's hand limit."""

    verb: Literal["hand_size"]

    def describe(self) -> Words:
        return say("Your hand limit is {amount} higher.", amount=self.amount)

    def gist(self) -> Words:
        return say("Hand limit +{amount}", amount=self.amount)

    def icons(self) -> list[Icon]:
        return [Icon("scheme", self.amount, "+")]


class Luck(Perk):
    """Adds to the dice that its owner rolls for cards."""

    verb: Literal["luck"]

    def describe(self) -> Words:
        return say(
            "Add {amount} to the dice that you roll for Schemes and abilities.", amount=self.amount
        )

    def gist(self) -> Words:
        return say("Dice +{amount}", amount=self.amount)

    def icons(self) -> list[Icon]:
        return [Icon("dice", self.amount, "+")]


class Unfined(Perk):
    """Spares its owner the Watch's fines."""

    verb: Literal["unfined"]

    def describe(self) -> Words:
        return say("You pay no Watch fines.")

    def gist(self) -> Words:
        return say("No fines")

    def icons(self) -> list[Icon]:
        return [Icon("counter"), Icon("watch")]


class Slippery(Perk):
    """An arrest by a failure table only exhausts its owner's Characters, if they can bear it."""

    verb: Literal["slippery"]

    def describe(self) -> Words:
        return say(
            "When a failed heist would arrest your Character, it is exhausted instead, "
            "unless that would kill it."
        )

    def gist(self) -> Words:
        return say("Slips arrest")

    def icons(self) -> list[Icon]:
        return [Icon("counter"), Icon("arrest")]
