"""The manners of buying and selling places. What a place is worth is for the bot to say."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine import Reply, place_of
from app.games.among_thieves.play.haggling import HIGHEST_PRICE
from app.games.among_thieves.view import Haggling, HeistView, SeatView

MOST_BIDS = 2
"""A turn's offers from one bot, so that the log stays short."""


class Bidding(NamedTuple):
    limit: int = 0
    """The most that it will pay for a place."""
    opening: int = 1
    up_front: bool = False
    """It pays all that at once, and trusts the Heistmaster."""
    favor: Sequence[float] = ()
    """What it thinks the Heistmaster would give to have each seat along. It bids to beat that."""


def buy(view: SeatView, seat: int, bidding: Bidding, bids_made: int) -> Reply | None:
    """Pay the price, outbid the others, or decline. A full team is offered nothing."""
    haggling, limit = view.public.haggling, min(bidding.limit, view.private.isk)
    if not haggling or paid_by(seat, view.public.heist):
        return None
    others = bids(view, haggling)
    mine, decline = others.pop(seat, 0), view.prompt("no_offer")
    if haggling.places:
        if (pay := view.prompt("pay_price")) and (haggling.price or 0) <= limit:
            return Reply(pay)
        if favor := bidding.favor:
            others = {
                other: max(0, round(others.get(other, 0) + favor[other] - favor[seat]))
                for other in hopefuls(view)
                if other != seat
            }
        rivals = sorted(others.values(), reverse=True)
        to_beat = rivals[haggling.places - 1] if haggling.places <= len(rivals) else 0
        if mine <= to_beat < limit and bids_made < MOST_BIDS and (offer := view.prompt("offer")):
            if bidding.up_front and not mine and (bribe := view.prompt("bribe")):
                return Reply(bribe, to=str(view.public.heist.heistmaster), amount=limit)
            return Reply(offer, amount=min(limit, max(to_beat + 1, bidding.opening)))
        if mine:
            return None
    return Reply(decline) if decline else None


def ask(view: SeatView, least: int) -> Reply | None:
    """Name a price, and no less than has been offered already."""
    haggling, prompt = view.public.haggling, view.prompt("ask_price")
    if not (least and haggling and prompt and haggling.places):
        return None
    return Reply(prompt, amount=min(max([least, *bids(view, haggling).values()]), HIGHEST_PRICE))


def sell(view: SeatView, buyer: int) -> Reply:
    """Take a seat's offer, or promise it the place that it has paid for."""
    if take := next((p for p in view.prompts if p.ref == place_of(buyer)), None):
        return Reply(take)
    promise = view.prompt("promise_place")
    assert promise
    return Reply(promise, to=str(buyer))


def best_buyer(view: SeatView, claims: Sequence[float]) -> int | None:
    """Of those whose claims would get them the places that are left, the first who has bid."""
    if not (haggling := view.public.haggling):
        return None
    chosen = sorted(hopefuls(view), key=claims.__getitem__, reverse=True)[: haggling.places]
    return next((seat for seat in chosen if seat in bids(view, haggling)), None)


def gazumper(view: SeatView) -> int | None:
    """With the team full, somebody who has bid more than one of those on it paid."""
    haggling, heist = view.public.haggling, view.public.heist
    if not haggling or haggling.places or not (offers := bids(view, haggling)):
        return None
    paid = sorted((paid_by(seat, heist) for seat in heist.promised_places), reverse=True)
    cheapest = min(paid[: view.public.team_size - (not heist.terms.heistmaster_home)])
    return best if offers[best := max(offers, key=offers.__getitem__)] > cheapest + 1 else None


def hopefuls(view: SeatView) -> list[int]:
    heist = view.public.heist
    placed = (heist.heistmaster, *heist.promised_places)
    return [seat for seat in range(len(view.public.honor)) if seat not in placed]


def paid_by(seat: int, heist: HeistView) -> int:
    """What a seat has paid the Heistmaster this turn."""
    return sum(b.amount for b in heist.bribes if (b.payer, b.payee) == (seat, heist.heistmaster))


def bids(view: SeatView, haggling: Haggling) -> dict[int, int]:
    """What each seat that has no place yet has offered, or paid without waiting for a deal."""
    heist, offers = view.public.heist, {offer.seat: offer.amount for offer in haggling.offers}
    return {s: bid for s in hopefuls(view) if (bid := offers.get(s, 0) + paid_by(s, heist))}
