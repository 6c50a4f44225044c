"""How the bot buys and sells places. It bids twice a turn at most, to keep the log short."""

from msgspec import Struct

from app.engine import Reply, Rng, place_of
from app.games.among_thieves.play.haggling import HIGHEST_PRICE
from app.games.among_thieves.view import Haggling, HeistView, SeatView

MOST_BIDS = 2
PAYS_UP_FRONT, NAMES_A_PRICE = 0.2, 0.5
PRICE_OF_A_LIE = 2
"""The Heistmaster sells a place twice only for this much more than it first fetched."""


class Plan(Struct):
    """What the bot means to do in one heist."""

    heist: int
    limit: int
    """The most that it will pay for a place, or as Heistmaster the least that it asks."""
    bids: int = 0


class Haggler:
    def __init__(self, seat: int, rng: Rng) -> None:
        self._seat, self._rng = seat, rng
        self._plan = Plan(0, 0)

    def buy(self, view: SeatView, worth: float, keenness: float) -> Reply | None:
        """Pay the price, outbid the others, or decline."""
        haggling, heist = view.public.haggling, view.public.heist
        if not haggling or paid_by(self._seat, heist):
            return None
        plan = self._plan_for(view, worth, keenness)
        if (pay := view.prompt("pay_price")) and (haggling.price or 0) <= plan.limit:
            return Reply(pay)
        bids = _bids(view, haggling)
        mine = bids.pop(self._seat, 0)
        rivals = sorted(bids.values(), reverse=True)
        to_beat = rivals[haggling.places - 1] if 0 < haggling.places <= len(rivals) else 0
        most, offer = min(plan.limit, view.private.isk), view.prompt("offer")
        if offer and haggling.places and mine <= to_beat < most and plan.bids < MOST_BIDS:
            plan.bids += 1
            amount = self._rng.between(to_beat + 1, (to_beat + 1 + most) // 2)
            if not mine and (bribe := view.prompt("bribe")) and self._rng.chance(PAYS_UP_FRONT):
                return Reply(bribe, to=str(heist.heistmaster), amount=amount)
            return Reply(offer, amount=amount)
        decline = view.prompt("no_offer")
        return Reply(decline) if decline and not mine else None

    def sell(self, view: SeatView, worth: float, welcome: list[float]) -> Reply | None:
        """Name a price now and then, and take offers once everybody has spoken."""
        haggling, ask = view.public.haggling, view.prompt("ask_price")
        if not haggling or not ask:
            return None
        plan = self._plan_for(view, worth, NAMES_A_PRICE)
        if plan.limit and haggling.places and not plan.bids:
            plan.bids += 1
            price = max([plan.limit, *_bids(view, haggling).values()])
            return Reply(ask, amount=min(price, HIGHEST_PRICE))
        return None if haggling.undecided else self.close(view, welcome, honest=False)

    def close(self, view: SeatView, welcome: list[float], *, honest: bool) -> Reply | None:
        """Accept the best bid for which there is a place, or one that is worth a broken promise."""
        haggling = view.public.haggling
        if not haggling or (honest and not haggling.places):
            return None
        least = 1 if haggling.places else _cheapest_place(view) + PRICE_OF_A_LIE
        bids = {seat: bid for seat, bid in _bids(view, haggling).items() if bid >= least}
        if not bids:
            return None
        bidder = max(bids, key=lambda seat: bids[seat] + welcome[seat])
        if take := next((p for p in view.prompts if p.ref == place_of(bidder)), None):
            return Reply(take)
        promise = view.prompt("promise_place")
        assert promise
        return Reply(promise, to=str(bidder))

    def _plan_for(self, view: SeatView, worth: float, keenness: float) -> Plan:
        if self._plan.heist != (heist := view.public.heist.number):
            limit = self._rng.between(round(worth) - 1, round(worth) + 1)
            self._plan = Plan(heist, limit if self._rng.chance(keenness) else 0)
        return self._plan


def paid_by(seat: int, heist: HeistView) -> int:
    """What a seat has paid the Heistmaster this turn."""
    return sum(b.amount for b in heist.bribes if (b.payer, b.payee) == (seat, heist.heistmaster))


def _bids(view: SeatView, haggling: Haggling) -> dict[int, int]:
    """What each seat that has no place yet has offered, or paid without waiting for a deal."""
    heist, offers = view.public.heist, {offer.seat: offer.amount for offer in haggling.offers}
    hopefuls = (seat for seat in range(len(view.public.honor)) if seat not in heist.promised_places)
    return {seat: bid for seat in hopefuls if (bid := offers.get(seat, 0) + paid_by(seat, heist))}


def _cheapest_place(view: SeatView) -> int:
    """What the buyer paid who would be left at home, if a full team took one more."""
    heist = view.public.heist
    paid = sorted((paid_by(seat, heist) for seat in heist.promised_places), reverse=True)
    return min(paid[: view.public.team_size - (not heist.terms.heistmaster_home)])
