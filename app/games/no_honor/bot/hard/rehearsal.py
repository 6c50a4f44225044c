"""A small model of one heist, from Complications to the payout, with rivals who play as bots do.

The real rules take milliseconds over the windows of a heist, which would allow only a few tries.
"""

from typing import NamedTuple

from app.games.no_honor.bot import dealing, faith
from app.games.no_honor.bot.appraisal import Appraisal
from app.games.no_honor.bot.hard import prospects
from app.games.no_honor.bot.hard.tricks import Side, Trick, complicate
from app.games.no_honor.bot.hard.ventures import Venture
from app.games.no_honor.pack.cards import PENALTIES
from app.games.no_honor.pack.effects import SchemeEffect
from app.games.no_honor.pack.skills import DIE
from app.games.no_honor.play.heists.resolution import CONSOLATION
from app.games.no_honor.play.heists.shares import agreed, betrayed
from app.games.no_honor.verbs.truth import Hedge

SPENT_CARD = 0.4
TIRED = 0.6
LONG_GAME, IMPATIENCE = 7, 0.02
"""With each round after that one, it gives up this much of its chance to get a job done."""


class Thief(NamedTuple):
    """One seat in an imagined world."""

    bonus: int
    for_betraying: int
    """What one more Betrayal would add to that bonus from its Agendas."""
    assets: float
    tricks: list[Trick]
    counters: int
    truths: list[SchemeEffect]
    urge: float


class Books(NamedTuple):
    """Each seat's Coins with its Agendas, and what its crew and cards are worth."""

    fortunes: list[float]
    assets: list[float]


class Rehearsal(NamedTuple):
    """One deal of the secrets and the dice. Each result is the bot's chance of winning."""

    sight: Appraisal
    left: int
    thieves: list[Thief]
    dice: list[tuple[int, int]]

    def waiting(self) -> float:
        """With no heist in this turn."""
        return self._stalled(self.books())

    def windfall(self, coins: float) -> float:
        """With a job done that pays the bot alone."""
        books = self.books()
        books.fortunes[self.sight.seat] += coins
        return prospects.chance(self.sight.seat, *books, max(1, self.left - 1))

    def attempt(self, venture: Venture) -> float:
        if not self._would_go(venture):
            return self.waiting()
        party, sides = [venture.leader, *venture.shares], []
        for seat, thief in enumerate(self.thieves):
            stake = 1 if seat in party else self.sight.outsiders_stake(seat, venture.place, party)
            sides.append(Side(stake, thief.tricks, thief.counters))
        (failed, spent), books = complicate(venture.spares, sides, self.dice), self.books()
        for seat, cards in enumerate(spent):
            books.assets[seat] -= SPENT_CARD * cards
        return self.failure(venture, failed, books) if any(failed) else self.success(venture, books)

    def books(self) -> Books:
        pairs = zip(self.sight.table.bosses, self.thieves, strict=True)
        fortunes: list[float] = [boss.coins + thief.bonus for boss, thief in pairs]
        return Books(fortunes, [thief.assets for thief in self.thieves])

    def failure(self, venture: Venture, failed: list[bool], books: Books) -> float:
        table = self.sight.objective(venture.place).failure
        penalties = [PENALTIES[table.penalty(face)] for face in DIE] if any(failed) else []
        for team, fell in zip(venture.teams, failed, strict=True):
            for owner, member in team:
                if not fell:
                    books.fortunes[owner] += CONSOLATION / len(team)
                    continue
                lost = prospects.earning_power(self.sight.pack, member)
                for _, injury, to_all in penalties:
                    harm = 0 if injury is None else TIRED if injury == "exhaust" else lost
                    books.assets[owner] -= harm / len(DIE) / (1 if to_all else len(team))
        return self._stalled(books)

    def success(self, venture: Venture, books: Books) -> float:
        job = self.sight.objective(venture.place)
        left = 0 if job.stage == 3 else max(1, self.left - 1)
        traitors = self._divide(venture, books)
        if job.treasure and len(traitors) < 2:
            winner = traitors[0] if traitors else venture.treasure_to
            books.assets[winner] += prospects.TREASURE * left
        for team in venture.teams if job.special == "draining" else ():
            for owner, _ in team:
                books.assets[owner] -= TIRED
        return prospects.chance(self.sight.seat, *books, left)

    def _would_go(self, venture: Venture) -> bool:
        """Allies go on the last job only if they could win by it."""
        if self.sight.stage(venture.place) < 3:
            return True
        table, takes = self.sight.table, self._promised(venture)
        return all(
            dealing.could_win(table, seat, takes, thief.truths, thief.bonus)
            for seat, thief in enumerate(self.thieves)
            if seat in venture.shares and seat != self.sight.seat
        )

    def _promised(self, venture: Venture) -> dict[int, int]:
        return agreed(self.sight.haul(venture.place), venture.leader, venture.shares)

    def _divide(self, venture: Venture, books: Books) -> list[int]:
        """Plays the Moment of Truth, and returns the traitors."""
        takes = self._promised(venture)
        cards = {seat: self._lay(venture, seat, takes) for seat in takes if venture.shares}
        values = {seat: card.betrayal() if card else 0 for seat, card in cards.items()}
        if traitors := [seat for seat, value in values.items() if value]:
            takes = betrayed(self.sight.haul(venture.place), values)
        for seat, coins in takes.items():
            books.fortunes[seat] += coins
        for seat in traitors:
            books.fortunes[seat] += self.thieves[seat].for_betraying
            books.assets[seat] -= prospects.BETRAYAL * values[seat]
        for seat, card in cards.items():
            if isinstance(card, Hedge) and (card.when == "betrayed") == bool(traitors):
                books.fortunes[seat] += card.amount * (card.reward == "coins")
                for traitor in traitors if card.reward == "damages" else ():
                    books.fortunes[traitor] -= card.amount
                    books.fortunes[seat] += card.amount
        return traitors

    def _lay(self, venture: Venture, seat: int, takes: dict[int, int]) -> SchemeEffect | None:
        """A seat's choice, which rests on its own hand alone."""
        if not (thief := self.thieves[seat]).truths:
            return None
        lure = faith.temptation(self.sight, seat, venture.place, takes, venture.treasure_to)
        lure = lure.plus(thief.for_betraying + thief.urge)
        best = max(thief.truths, key=lure.worth)
        return best if lure.worth(best) > 0 else None

    def _stalled(self, books: Books) -> float:
        dragged = max(0, self.sight.table.turn.round - LONG_GAME)
        return prospects.chance(self.sight.seat, *books, self.left) - IMPATIENCE * dragged
