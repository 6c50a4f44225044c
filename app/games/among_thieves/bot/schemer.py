"""A bot that buys its way onto teams, sells places on its own, and keeps a grudge."""

from app.engine import Bot, Happening, Options, Prompt, Reply, Rng, Setup
from app.games.among_thieves.bot.haggler import Haggler, paid_by
from app.games.among_thieves.events import (
    Bribed,
    DiscsRevealed,
    EventResolved,
    PursesDealt,
    Rewarded,
    TargetChosen,
    TeamChosen,
)
from app.games.among_thieves.pack.eliminations import Holdings
from app.games.among_thieves.pack.model import EMPTY_DECK, AmongThievesPack
from app.games.among_thieves.view import DeckView, SeatView

NERVE = 1.1


class Schemer(Bot[SeatView, AmongThievesPack, Options]):
    hears = (PursesDealt, Bribed, TeamChosen, TargetChosen, DiscsRevealed, EventResolved, Rewarded)

    def __init__(self, seat: int, setup: Setup[AmongThievesPack, Options], rng: Rng) -> None:
        super().__init__(seat, setup, rng)
        self.isk = [0] * self.players
        """Everybody's ISK, as far as a good memory can tell."""
        self.shared = [0] * self.players
        self.betrayed = [0] * self.players
        self.grudge = [0] * self.players
        self.wasted_bribes = [0] * self.players
        self._bribed: int | None = None
        self._weighed_promise = 0, False
        self._haggler = Haggler(seat, rng)

    def hear(self, happening: Happening) -> None:
        match happening:
            case PursesDealt(isk=changes) | EventResolved(isk=changes):
                self.isk = [max(0, a + b) for a, b in zip(self.isk, changes, strict=True)]
            case Bribed(payer, payee, amount):
                self.isk[payer] -= amount
                self.isk[payee] += amount
                if payer == self.seat:
                    self._bribed = payee
            case TeamChosen(heistmaster, team):
                if self._bribed == heistmaster and self.seat not in team:
                    self.wasted_bribes[heistmaster] += 1
                self._bribed = None
            case TargetChosen(seat=seat, amount=amount):
                self.isk[seat] += amount
            case Rewarded(seats, amount):
                for seat in seats:
                    self.isk[seat] += amount
            case DiscsRevealed(honorable, dishonorable):
                for seat in honorable:
                    self.shared[seat] += 1
                for seat in dishonorable:
                    self.betrayed[seat] += 1
                    self.grudge[seat] += self.seat in honorable

    def choose(self, view: SeatView) -> Reply:
        (prompt,) = view.awaited
        match prompt.kind:
            case "choose_team":
                sale = self._haggler.close(view, self._welcome(view), honest=self.standing_in)
                return sale or Reply(prompt, team=self._team(view, prompt))
            case "choose_corporation":
                deck = max(view.public.decks, key=lambda deck: self._appeal(view, deck))
                return Reply(prompt, corporation=deck.key)
            case "choose_disc":
                return Reply(prompt, disc="dishonorable" if self._betrays(view) else "honorable")
            case _:
                raise RuntimeError(f"The bot has no answer to a prompt of kind '{prompt.kind}'.")

    def volunteer(self, view: SeatView) -> Reply | None:
        heist = view.public.heist
        if heist.heistmaster == self.seat and not heist.team:
            return self._haggler.sell(view, self._card_value(view), self._welcome(view))
        # It thinks of promising twice: to get a place, and to calm the team that it is on.
        occasion, promise = (heist.number, bool(heist.team)), view.prompt("promise")
        if promise and self._weighed_promise != occasion:
            self._weighed_promise = occasion
            if self.rng.chance(0.45 if heist.team else 0.25):
                return Reply(promise)
        keenness = 0.6 / (1 + 2 * self.wasted_bribes[heist.heistmaster])
        return self._haggler.buy(view, self._card_value(view), keenness)

    def _trust(self, seat: int) -> float:
        """The chance that a seat will be honorable."""
        return (self.shared[seat] + 1.2) / (self.shared[seat] + self.betrayed[seat] + 2)

    def _card_value(self, view: SeatView) -> float:
        return 1 + max(deck.tier or 0 for deck in view.public.decks)

    def _welcome(self, view: SeatView) -> list[float]:
        """What each seat is worth as a partner, in ISK."""
        sworn = view.public.heist.sworn
        return [
            (3 + 0.5 * (seat in sworn)) * self._trust(seat)
            - 0.4 * self.grudge[seat]
            - 0.1 * self.isk[seat]
            for seat in range(self.players)
        ]

    def _team(self, view: SeatView, prompt: Prompt) -> list[str]:
        heist, welcome = view.public.heist, self._welcome(view)

        def claim(value: str) -> float:
            seat = int(value)
            if seat == self.seat:
                return 1000
            promised = 100 * (seat in heist.promised_places)
            return promised + paid_by(seat, heist) + welcome[seat] + 0.7 * self.rng.fraction()

        return sorted(prompt.values("team"), key=claim, reverse=True)[: view.public.team_size]

    def _appeal(self, view: SeatView, deck: DeckView) -> float:
        ranks = self.pack.corporation[deck.key].ending.ranks(self._holdings(view))
        hurry = (1 if ranks[self.seat] == max(ranks) else -1) * 6 / (deck.size + 1)
        return deck.isk + 1.2 * (deck.tier or 0) + hurry + self.rng.fraction() / 2

    def _holdings(self, view: SeatView) -> list[Holdings]:
        """How everybody would stand at the end. About two stashed cards in five give honor."""
        holdings = [
            Holdings(self.isk[seat], honor + round(0.4 * self.betrayed[seat]), self.betrayed[seat])
            for seat, honor in enumerate(view.public.honor)
        ]
        own = view.private
        honor = view.public.honor[self.seat] + sum(self.pack.card[key].honor for key in own.stash)
        holdings[self.seat] = Holdings(own.isk, honor, len(own.stash))
        return holdings

    def _after_betraying(self, view: SeatView) -> list[Holdings]:
        heist, holdings = view.public.heist, self._holdings(view)
        for seat in heist.team:
            isk, honor, stash = holdings[seat]
            if seat == self.seat:
                holdings[seat] = Holdings(isk, honor - heist.terms.honor_stake, stash + 1)
            else:
                holdings[seat] = Holdings(isk, honor + heist.terms.honor_stake, stash)
        return holdings

    def _safety(self, view: SeatView, holdings: list[Holdings]) -> float:
        """The chance of an ending that leaves this seat a hope. Short decks end games."""
        decks = view.public.decks
        odds = [(self.pack.corporation[d.key].ending, (d.size + 1) ** -2.0) for d in decks]
        odds.append((EMPTY_DECK, sum(weight for _, weight in odds) / 8))
        hopeful = 0.0
        for ending, weight in odds:
            ranks = ending.ranks(holdings)
            survives, *_ = ranks[self.seat]
            beaten_on_honor = ending.win == "most_honor" and ranks[self.seat] < max(ranks)
            hopeful += weight * (survives and not beaten_on_honor)
        return hopeful / sum(weight for _, weight in odds)

    def _betrays(self, view: SeatView) -> bool:
        if self.standing_in:
            return False  # Nobody should come back to find a betrayal made in their name.
        heist = view.public.heist
        sworn = self.seat in heist.sworn
        mates = [seat for seat in heist.team if seat != self.seat]
        all_share = 1.0
        for seat in mates:
            all_share *= self._trust(seat)
        value = self._card_value(view)
        sharing = all_share * (len(heist.team) * value + heist.terms.loyalty_bonus)
        betraying = heist.terms.multiplier * value * sum(map(self._trust, mates))
        # Betrayal also keeps the loot from a rival who is close enough to matter.
        if any(self.isk[seat] >= view.private.isk - 2 * value for seat in mates):
            betraying += sharing / 2
        betraying += 0.5 * sum(self.grudge[seat] for seat in mates)
        temptation = betraying / (betraying + sharing)
        safety = self._safety(view, self._after_betraying(view))
        gain = safety - self._safety(view, self._holdings(view))
        # While every deck is thick, there is time to win a good name back.
        time_to_mend = max(0, min(deck.size for deck in view.public.decks) - 6)
        nerve = max(0.03 + 0.035 * min(10, time_to_mend), NERVE * safety**2 + gain)
        return self.rng.chance(temptation * nerve * (0.6 if sworn else 1))
