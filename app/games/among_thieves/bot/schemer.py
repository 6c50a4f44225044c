"""A bot that buys its way onto teams, sells places on its own, and keeps a grudge."""

from app.engine import Bot, Happening, Options, Prompt, Reply, Rng, Setup
from app.games.among_thieves.events import (
    Bribed,
    DiscsRevealed,
    EventResolved,
    PursesDealt,
    Rewarded,
    TargetChosen,
    TeamChosen,
)
from app.games.among_thieves.pack.model import AmongThievesPack
from app.games.among_thieves.view import DeckView, SeatView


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
        self._weighed_heist = 0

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
                return Reply(prompt, team=self._team(view, prompt))
            case "choose_corporation":
                deck = max(view.public.decks, key=lambda deck: self._appeal(view, deck))
                return Reply(prompt, corporation=deck.key)
            case "choose_disc":
                return Reply(prompt, disc="dishonorable" if self._betrays(view) else "honorable")
            case _:
                raise RuntimeError(f"The bot has no answer to a prompt of kind '{prompt.kind}'.")

    def volunteer(self, view: SeatView) -> Reply | None:
        heist = view.public.heist
        if heist.team or heist.heistmaster == self.seat or self._weighed_heist == heist.number:
            return None
        promise, bribe = view.prompt("promise"), view.prompt("bribe")
        if promise and self.rng.chance(0.35):
            return Reply(promise)
        self._weighed_heist = heist.number
        paid = any(earlier.payer == self.seat for earlier in heist.bribes)
        if not bribe or paid or not self.rng.chance(0.5 / (1 + 4 * sum(self.wasted_bribes))):
            return None
        offers = sorted(
            (b.amount for b in heist.bribes if b.payee == heist.heistmaster), reverse=True
        )
        places = view.public.team_size - 1
        price = 1 + (offers[places - 1] if len(offers) >= places else 0)
        if price > min(view.private.isk, self._card_value(view)):
            return None
        return Reply(bribe, to=str(heist.heistmaster), amount=price)

    def _trust(self, seat: int) -> float:
        """The chance that a seat will be honorable."""
        return (self.shared[seat] + 1.2) / (self.shared[seat] + self.betrayed[seat] + 2)

    def _card_value(self, view: SeatView) -> float:
        return 1 + max(deck.tier or 0 for deck in view.public.decks)

    def _team(self, view: SeatView, prompt: Prompt) -> list[str]:
        heist = view.public.heist

        def welcome(value: str) -> float:
            seat = int(value)
            if seat == self.seat:
                return 1000
            paid = sum(b.amount for b in heist.bribes if (b.payer, b.payee) == (seat, self.seat))
            return (
                4 * self._trust(seat)
                + 1.5 * paid
                + 0.7 * (seat in heist.sworn) * self._trust(seat)
                + 100 * (seat in heist.promised_places)
                - 0.6 * self.grudge[seat]
                - 0.15 * self.isk[seat]
                + self.rng.fraction()
            )

        return sorted(prompt.values("team"), key=welcome, reverse=True)[: view.public.team_size]

    def _appeal(self, view: SeatView, deck: DeckView) -> float:
        ahead = view.private.isk > self._richest_rival() and self._honor_margin(view) > 0
        hurry = (1 if ahead else -1) * 6 / (deck.size + 1)
        return deck.isk + 1.2 * (deck.tier or 0) + hurry + self.rng.fraction() / 2

    def _richest_rival(self) -> int:
        return max(isk for seat, isk in enumerate(self.isk) if seat != self.seat)

    def _honor_margin(self, view: SeatView) -> float:
        """How far this seat's final honor should be above the table's average."""
        honor = [shown + 0.35 * self.betrayed[seat] for seat, shown in enumerate(view.public.honor)]
        icons = sum(self.pack.card[key].honor for key in view.private.stash)
        return view.public.honor[self.seat] + icons - sum(honor) / len(honor)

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
        spare_honor = self._honor_margin(view) - heist.terms.honor_stake
        nerve = min(1.3, max(0.03, 0.8 + 0.3 * spare_honor)) if heist.terms.honor_stake else 1.3
        return self.rng.chance(temptation * nerve * (0.6 if sworn else 1))
