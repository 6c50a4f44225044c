"""What the rules may ask of any passive ability. `verbs/passives.py` has each of them."""

from typing import ClassVar, Literal, NamedTuple

from app.engine import Words, say
from app.games.no_honor.pack.effects import Pictured
from app.games.no_honor.pack.skills import NO_SKILLS, Row

Occasion = Literal["turn", "kill", "arrest", "success", "failure", "betrayal", "recruit"]
PerkName = Literal["discount", "hand_size", "luck", "unfined", "slippery"]


class Held(NamedTuple):
    """A Character or a Treasure, and whose it is."""

    seat: int
    card: str


class Trait(Pictured):
    """A passive ability. `apply` is given a `Held`, on each occasion that it `answers`."""

    is_knack: ClassVar[bool] = False
    """It adds skills at a Defense."""

    no_honor: bool = False
    """It works only once honor is broken."""

    def answers(self, occasion: Occasion) -> bool:
        return False

    def knack(self, *, watch: bool, paired: bool, stage: int) -> Row:
        """What it adds at a Defense. `stage` is 0 for the Jail."""
        return NO_SKILLS

    def perk(self, name: PerkName) -> int:
        """How far it bends one rule."""
        return 0

    def text(self) -> Words:
        return say("No Honor: {text}", text=self.describe()) if self.no_honor else self.describe()
