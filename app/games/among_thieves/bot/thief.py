"""The part that every bot of this game shares: which question it has been asked, and when."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from app.engine import Bot, Event, Options, Prompt, Reply, Rng, Setup
from app.games.among_thieves.bot import haggler
from app.games.among_thieves.bot.haggler import Bidding
from app.games.among_thieves.bot.ledger import Ledger
from app.games.among_thieves.bot.outlook import Layout, Outlook
from app.games.among_thieves.pack.model import AmongThievesPack
from app.games.among_thieves.view import SeatView


class Plan(NamedTuple):
    """How a bot means to haggle in one heist. It is made once, so that it does not dither."""

    bidding: Bidding = Bidding()
    price: int = 0
    """What it asks as Heistmaster, if anything."""
    welcome: Sequence[float] = ()
    """What it would give, as Heistmaster, to have each seat along."""
    swears_early: bool = False
    swears: bool = False
    """It promises honor once it is on the team."""


class Thief(Bot[SeatView, AmongThievesPack, Options]):
    def __init__(self, seat: int, setup: Setup[AmongThievesPack, Options], rng: Rng) -> None:
        super().__init__(seat, setup, rng)
        self.ledger = Ledger(setup.players)
        self._planned = 0, Plan()

    @abstractmethod
    def plan(self, view: SeatView) -> Plan: ...

    @abstractmethod
    def target(self, view: SeatView) -> str: ...

    @abstractmethod
    def betrays(self, view: SeatView) -> bool: ...

    def sells_twice(self, view: SeatView) -> int | None:
        """Whose money it takes for a place that it has promised to another."""
        return None

    def observe(self, event: Event) -> None:
        self.ledger.observe(event)

    def outlook(self, view: SeatView) -> Outlook:
        return Outlook(self.seat, view, self.ledger, self.pack, self._layouts)

    @cached_property
    def _layouts(self) -> dict[str, Layout]:
        return {key: Layout.of(self.pack, key, self.players) for key in self.pack.corporation}

    def choose(self, view: SeatView) -> Reply:
        (prompt,) = view.awaited
        match prompt.kind:
            case "choose_team":
                if (buyer := haggler.best_buyer(view, self._claims(view))) is None:
                    buyer = None if self.standing_in else self.sells_twice(view)
                if buyer is not None:
                    return haggler.sell(view, buyer)
                return Reply(prompt, team=self._team(view, prompt))
            case "choose_corporation":
                return Reply(prompt, corporation=self.target(view))
            case "choose_disc":
                # Nobody should come back to find a betrayal made in their name.
                betrays = not self.standing_in and self.betrays(view)
                return Reply(prompt, disc="dishonorable" if betrays else "honorable")
            case _:
                raise RuntimeError(f"The bot has no answer to a prompt of kind '{prompt.kind}'.")

    def volunteer(self, view: SeatView) -> Reply | None:
        heist, haggling, plan = view.public.heist, view.public.haggling, self._plan(view)
        swears = plan.swears if heist.team else plan.swears_early
        if swears and (promise := view.prompt("promise")):
            return Reply(promise)
        bids_made = self.ledger.bids[self.seat]
        if heist.heistmaster != self.seat:
            return haggler.buy(view, self.seat, plan.bidding, bids_made)
        if not bids_made and (asking := haggler.ask(view, plan.price)):
            return asking
        if not haggling or haggling.undecided:
            return None
        buyer = haggler.best_buyer(view, self._claims(view))
        return None if buyer is None else haggler.sell(view, buyer)

    def _plan(self, view: SeatView) -> Plan:
        if self._planned[0] != (heist := view.public.heist.number):
            self._planned = heist, self.plan(view)
        return self._planned[1]

    def _claims(self, view: SeatView) -> list[float]:
        """Each seat's claim to a place, in ISK."""
        bids = haggler.bids(view, view.public.haggling) if view.public.haggling else {}
        welcome = self._plan(view).welcome or [0] * self.players
        return [bids.get(seat, 0) + gladly for seat, gladly in enumerate(welcome)]

    def _team(self, view: SeatView, prompt: Prompt) -> list[str]:
        heist, claims = view.public.heist, self._claims(view)

        def claim(value: str) -> tuple[bool, bool, float]:
            seat = int(value)
            promised = seat in heist.promised_places
            paid = haggler.paid_by(seat, heist) if promised else claims[seat]
            return seat == self.seat, promised, paid

        return sorted(prompt.values("team"), key=claim, reverse=True)[: view.public.team_size]
