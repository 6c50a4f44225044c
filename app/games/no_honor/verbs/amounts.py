"""Effects whose size is a number, or is rolled."""

from app.engine import Icon, Words, say
from app.games.no_honor.pack.effects import Amount, Effect
from app.games.no_honor.pack.nouns import actions, coins, schemes
from app.games.no_honor.pack.skills import DAGGERS
from app.games.no_honor.play.supply import perk
from app.games.no_honor.state import Match

ROLLS = {"dice": say("your pick of two dice"), "die": say("one die")}
SHORT_ROLLS = {"dice": say("dice"), "die": say("die")}


class Counted(Effect):
    amount: Amount
    """A number, `dice` (roll two and choose) or `die` (roll one)."""

    def quantity(self) -> Amount:
        return self.amount

    def reach(self, game: Match, seat: int) -> tuple[int, int]:
        """The least and the most that it can come to, for this player."""
        if isinstance(self.amount, int):
            return self.amount, self.amount
        luck = perk(game, seat, "luck")
        return min(DAGGERS.values()) + luck, max(DAGGERS.values()) + luck

    def briefly(self) -> Words | int:
        return self.amount if isinstance(self.amount, int) else SHORT_ROLLS[self.amount]

    def counting(self, name: str, sign: str = "") -> list[Icon]:
        if isinstance(self.amount, int):
            return [Icon(name, self.amount, sign)]
        return [Icon(self.amount, None, sign), Icon(name)]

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
