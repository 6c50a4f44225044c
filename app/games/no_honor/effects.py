"""The verbs that Schemes and activated abilities are made of."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine import PackPart, plural
from app.games.no_honor.skills import Skill, Skills

Small = Annotated[int, Field(ge=1, le=9)]
Amount = Small | Literal["dice", "die"]
Speed = Literal["anytime", "logistics", "modifier", "ability"]


def _so_many(amount: Amount, one: str, many: str = "") -> str:
    if isinstance(amount, int):
        return plural(amount, one, many)
    return f"{many or one + 's'} equal to {_roll(amount)}"


def _roll(amount: Amount) -> str:
    return {"dice": "your pick of two dice", "die": "one die"}.get(str(amount), str(amount))


class Shift(PackPart):
    """During Complications, changes a skill of a committed Character or of a Defense's line."""

    verb: Literal["raise", "lower"]
    on: Literal["character", "defense", "either"]
    skills: Annotated[list[Skill], Field(min_length=1, max_length=4)]
    """The player names one of these."""
    amount: Amount
    """A number, `dice` (roll two and choose) or `die` (roll one)."""

    def describe(self) -> str:
        whose = {"character": "a Character", "defense": "a Defense"}
        names = [skill.title() for skill in dict.fromkeys(self.skills)]
        skills = "any one skill" if len(names) == 4 else " or ".join(names)
        target = whose.get(self.on, "a Character or a Defense")
        return f"In a heist, {self.verb} {skills} on {target} by {_roll(self.amount)}."


class Harm(PackPart):
    """Exhausts, arrests or kills a Character in a rival's crew."""

    verb: Literal["exhaust", "arrest", "kill"]
    whom: Literal["rival", "committed", "exhausted", "betrayer"] = "rival"
    """Any rival's Character, one on the heist, an exhausted one, or your betrayer's."""
    most_cost: Annotated[int, Field(ge=0, le=12)] | None = None
    """Spares Characters that cost more than this."""

    def describe(self) -> str:
        whom = {
            "rival": "a rival's Character",
            "committed": "a rival's Character who is on a heist",
            "exhausted": "a rival's exhausted Character",
            "betrayer": "a Character of a player who has betrayed you",
        }[self.whom]
        limit = "" if self.most_cost is None else f" of cost {self.most_cost} or less"
        return f"{self.verb.title()} {whom}{limit}."


class Gain(PackPart):
    """Takes Coins from the bank."""

    verb: Literal["gain"]
    amount: Amount
    per: Literal["crew", "prisoner", "grave"] | None = None
    """Multiplies the amount by a count of Characters, of which four at most are counted."""

    def describe(self) -> str:
        where = {"crew": "your crew", "prisoner": "Jail", "grave": "the Graveyard"}
        each = f" for each Character in {where[self.per]}, up to four" if self.per else ""
        return f"Gain {_so_many(self.amount, 'Coin')}{each}."


class Counted(PackPart):
    """Moves a number of Coins or cards, or grants actions."""

    verb: Literal["steal", "draw", "discard", "pickpocket", "sweeten", "hurry"]
    """Take a rival's Coins; draw; make a rival discard at random; take a rival's Schemes at
    random; add Coins to an Objective; take more actions on your own turn."""
    amount: Amount

    def describe(self) -> str:
        coins, schemes = _so_many(self.amount, "Coin"), _so_many(self.amount, "Scheme")
        return {
            "steal": f"Take {coins} from a rival.",
            "draw": f"Draw {schemes}.",
            "discard": f"A rival discards {schemes}, at random.",
            "pickpocket": f"Take {schemes} from a rival's hand, at random.",
            "sweeten": f"Add {coins} from the bank to an Objective.",
            "hurry": f"On your turn, gain {_so_many(self.amount, 'action')}.",
        }[self.verb]


class Simple(PackPart):
    """An effect that needs no number."""

    verb: Literal["ready", "peek", "silence", "recover", "strip", "swap", "poach"]
    """Ready a Character; see a hand; bar a rival's Anytimes; take back a discard; discard a
    Character's Modifiers; replace a Defense; hire a rival's Character away."""

    def describe(self) -> str:
        return {
            "ready": "Ready an exhausted Character.",
            "peek": "Look at a rival's hand.",
            "silence": "A rival can play no Anytimes for the rest of this turn.",
            "recover": "Take a Scheme from the discard pile, except one that does this.",
            "strip": "Discard every Modifier on a Character.",
            "swap": "Outside a heist, replace a Defense with a new one.",
            "poach": "Hire away a rival's Character who is not on a heist, paying them its cost.",
        }[self.verb]


class Enlist(PackPart):
    """Adds a Character to your crew for nothing. It cannot be played with a full crew."""

    verb: Literal["enlist"]
    source: Literal["pool", "jail", "graveyard"]

    def describe(self) -> str:
        where = {"pool": "the pool", "jail": "Jail", "graveyard": "the Graveyard"}[self.source]
        return f"Add a Character from {where} to your crew, without paying its cost."


class Counter(PackPart):
    """Cancels what has just been played. A No Honor half counts as an Anytime."""

    verb: Literal["counter"]
    stops: Annotated[list[Speed], Field(min_length=1, max_length=4)]

    def describe(self) -> str:
        names = {
            "anytime": "an Anytime",
            "logistics": "a Logistics card",
            "modifier": "a Modifier",
            "ability": "an ability",
        }
        return f"Counter {' or '.join(names[speed] for speed in dict.fromkeys(self.stops))}."


class Attach(PackPart):
    """The effect of every Modifier: it stays on a Character in any crew."""

    verb: Literal["attach"]
    skills: Skills

    def describe(self) -> str:
        return f"Attach to a Character: {self.skills.describe('+') or 'no change'}."


class Betray(PackPart):
    """A Betrayal, for the Moment of Truth."""

    verb: Literal["betray"]
    value: Annotated[int, Field(ge=1, le=99)]

    def describe(self) -> str:
        return f"Betray: take up to {plural(self.value, 'Coin')} of the haul, and its Treasure."


class Hedge(PackPart):
    """A Moment of Truth card that pays according to what the others did."""

    verb: Literal["hedge"]
    when: Literal["loyal", "betrayed"]
    """Whether nobody betrayed, or somebody did."""
    reward: Literal["coins", "schemes", "damages"]
    """Coins from the bank, Schemes from the deck, or Coins from each betrayer."""
    amount: Small

    def describe(self) -> str:
        reward = {
            "coins": f"gain {plural(self.amount, 'Coin')}",
            "schemes": f"draw {plural(self.amount, 'Scheme')}",
            "damages": f"take {plural(self.amount, 'Coin')} from each betrayer",
        }[self.reward]
        return f"If {'nobody betrays' if self.when == 'loyal' else 'you are betrayed'}, {reward}."


Effect = Annotated[
    Shift | Harm | Gain | Counted | Simple | Enlist | Counter, Field(discriminator="verb")
]
SchemeEffect = Annotated[
    Shift | Harm | Gain | Counted | Simple | Enlist | Counter | Attach | Betray | Hedge,
    Field(discriminator="verb"),
]
