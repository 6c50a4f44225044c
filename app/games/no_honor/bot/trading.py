"""Exchanges: answering an offer, and making one for a Character that the crew needs."""

from collections.abc import Collection
from itertools import product
from math import ceil
from typing import NamedTuple

from app.engine import Prompt, Reply
from app.games.no_honor.bot.appraisal import Appraisal
from app.games.no_honor.state import HAND_LIMIT
from app.games.no_honor.view import MemberView, Offer

PREMIUM = 1.2
"""What it asks for a thing of its own, over its worth."""
FUSS = 0.5
"""What a change of crew must gain to be worth agreeing to."""
NEAR = 3
"""It offers to swap only Characters whose talents are this close."""


class Bid(NamedTuple):
    """A Character of its own and some Coins, for one of a rival's."""

    profit: float
    partner: int
    member: str
    coins: int
    leaver: str


def best_bid(sight: Appraisal, asked_for: Collection[str]) -> Bid | None:
    """The swap that suits it best, with the Coins that should make it suit the partner too.

    It asks for no Character twice, so that a refusal is the end of the matter.
    """
    bids, crew = [], sight.me.crew
    for partner, boss in enumerate(sight.table.bosses):
        if partner == sight.seat or max(boss.cards, sight.me.cards) > HAND_LIMIT:
            continue
        wanted = [one for one in boss.crew if one.id not in asked_for]
        theirs = sight.strength(boss.crew)
        for member, leaver in product(wanted, crew):
            if abs(sight.talent(member) - sight.talent(leaver)) > NEAR:
                continue
            loss = theirs - sight.strength(_swapped(boss.crew, [member.id], [leaver]))
            coins = max(0, ceil(loss + FUSS))
            if coins > sight.me.coins:
                continue
            profit = sight.gain_with(_swapped(crew, [leaver.id], [member])) - coins
            if profit > 0:
                bids.append(Bid(profit, partner, member.id, coins, leaver.id))
    return max(bids, key=lambda bid: bid.profit, default=None)


def _swapped(crew: list[MemberView], gone: list[str], come: list[MemberView]) -> list[MemberView]:
    return [member for member in crew if member.id not in gone] + come


def _loss(sight: Appraisal, offer: Offer) -> float:
    """What it would be worse off by. A Character is worth what it adds to this crew."""
    loss = PREMIUM * sight.side_worth(offer.asked) - sight.side_worth(offer.offered)
    come = [sight.members[member][1] for member in offer.offered.members]
    if not (come or offer.asked.members):
        return loss
    return loss + FUSS - sight.gain_with(_swapped(sight.me.crew, offer.asked.members, come))


def make_offer(prompt: Prompt, bid: Bid) -> Reply:
    terms = {
        "give": [f"member:{bid.leaver}"],
        "take": [f"member:{bid.member}"],
        "give_coins": bid.coins,
    }
    return Reply(prompt, **{field.name: terms.get(field.name, 0) for field in prompt.fields})


def answer_trade(sight: Appraisal) -> Reply:
    """Accepts a profit, asks for the difference in Coins if that is small, or else refuses."""
    view = sight.view
    offer = next(offer for offer in sight.table.offers if not offer.agreed)
    accept, counter = view.awaited[0], view.prompt("counter_offer")
    loss = _loss(sight, offer)
    spare = accept.values("give") if accept.fields else []
    spare.sort(key=lambda ref: sight.card_worth(sight.hand[int(ref.removeprefix("hand:"))]))
    cards = spare[: offer.asked.schemes]
    if loss <= 0:
        return Reply(accept, give=cards) if cards else Reply(accept)
    price = offer.offered.coins + int(loss) + 1
    affordable = price <= sight.table.bosses[offer.offered.seat].coins
    simple = not (offer.asked.treasures or offer.offered.treasures) and len(sight.table.offers) == 1
    if not (counter and simple and affordable and loss < 5 and sight.table.turn.offers < 3):
        return Reply(view.awaited[-1])
    terms = {
        "give": [f"member:{member}" for member in offer.asked.members] + cards,
        "take": [f"member:{member}" for member in offer.offered.members],
        "give_coins": min(offer.asked.coins, sight.me.coins),
        "take_coins": price,
        "take_schemes": offer.offered.schemes,
    }
    return Reply(counter, **{field.name: terms[field.name] for field in counter.fields})
