"""Effects whose size is a number, or is rolled."""

from app.engine import Words, say
from app.games.no_honor.pack.effects import Amount, Effect
from app.games.no_honor.pack.nouns import actions, coins, schemes

ROLLS = {"dice": say("your pick of two dice"), "die": say("one die")}


class Counted(Effect):
    amount: Amount
    """A number, `dice` (roll two and choose) or `die` (roll one)."""

    def quantity(self) -> Amount:
        return self.amount

    def in_coins(self) -> Words:
        if isinstance(self.amount, int):
            return coins(self.amount)
        return say("Coins equal to {roll}", roll=ROLLS[self.amount])

    def in_schemes(self) -> Words:
        if isinstance(self.amount, int):
            return schemes(self.amount)
        return say("Schemes equal to {roll}", roll=ROLLS[self.amount])

    def in_actions(self) -> Words:
        if isinstance(self.amount, int):
            return actions(self.amount)
        return say("actions equal to {roll}", roll=ROLLS[self.amount])
