"""Whether the hard bot goes on a rival's heist, and at what price."""

from dataclasses import replace

from app.engine import Reply
from app.games.no_honor.bot import dealing
from app.games.no_honor.bot.appraisal import Appraisal, surcharge
from app.games.no_honor.bot.casing import Casing
from app.games.no_honor.bot.hard import ventures
from app.games.no_honor.bot.hard.insight import Insight
from app.games.no_honor.bot.hard.rehearsal import Rehearsal
from app.games.no_honor.bot.hard.ventures import Venture
from app.games.no_honor.pack.skills import NO_SKILLS


def answer_invitation(sight: Insight, place: int) -> Reply:
    """It weighs going against what the leader would do without it."""
    view, seat, offered = sight.view, sight.seat, ventures.on_the_table(sight)
    # The leader's hand is unknown, so its plans count on no card.
    casing = replace(Appraisal(sight.pack, offered.leader, view).casing(place), boosts=NO_SKILLS)
    demand = view.prompt("demand") if sight.table.turn.invitations < dealing.LAST_ASKING else None
    price = _best_price(sight, casing, offered.shares[seat]) if demand else offered.shares[seat]
    going = offered._replace(shares=offered.shares | {seat: price})
    plan = replace(casing, hands=[hand for hand in casing.hands if hand.seat != seat]).plan()
    without = ventures.planned(sight, casing, place, plan) if plan else None
    if sight.worlds.best([going, without], _result) is not going:
        return Reply(view.awaited[-1])
    if demand and price > offered.shares[seat]:
        return dealing.ask_for(demand, price)
    return Reply(view.awaited[0])


def _result(venture: Venture | None, rehearsal: Rehearsal) -> float:
    return rehearsal.attempt(venture) if venture else rehearsal.waiting()


def _best_price(sight: Appraisal, casing: Casing, offer: int) -> int:
    """The most that it can ask before the leader would rather take somebody else."""
    for price in range(dealing.most_to_ask(sight), offer, -1):
        extra = surcharge(price - offer)
        hands = [h._replace(cost=h.cost + extra * (h.seat == sight.seat)) for h in casing.hands]
        plan = replace(casing, hands=hands).plan()
        if not (extra and plan) or plan.sent_by(sight.seat):
            return price
    return offer
