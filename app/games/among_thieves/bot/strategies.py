"""Simple fixed ways to play, which the normal bot should not lose to."""

from app.engine import Reply
from app.engine.bots import BotMaker
from app.games.among_thieves.bot import haggler
from app.games.among_thieves.bot.haggler import Bidding
from app.games.among_thieves.bot.schemer import PAYS, going_rate
from app.games.among_thieves.bot.thief import Plan, Thief
from app.games.among_thieves.view import SeatView


class Sharer(Thief):
    """Promises, bribes 1 and always shares. It takes the best offers and the richest deck."""

    def plan(self, view: SeatView) -> Plan:
        luck = [self.rng.fraction() for _ in range(self.players)]
        return Plan(welcome=luck, swears_early=True)

    def volunteer(self, view: SeatView) -> Reply | None:
        heist, bribe = view.public.heist, view.prompt("bribe")
        if bribe and heist.heistmaster != self.seat and not haggler.paid_by(self.seat, heist):
            return Reply(bribe, to=str(heist.heistmaster), amount=1)
        return super().volunteer(view)

    def target(self, view: SeatView) -> str:
        return max(view.public.decks, key=lambda deck: deck.isk + self.rng.fraction()).key

    def betrays(self, view: SeatView) -> bool:
        return False


class Traitor(Sharer):
    """Promises, bribes 1 and always betrays."""

    def betrays(self, view: SeatView) -> bool:
        return True


class EarlyKnife(Sharer):
    """Offers the going rate for every place, and betrays twice, from tier 2 on."""

    from_tier = 2

    def plan(self, view: SeatView) -> Plan:
        offer = round(PAYS * going_rate(self.outlook(view)))
        return super().plan(view)._replace(bidding=Bidding(offer, offer))

    def volunteer(self, view: SeatView) -> Reply | None:
        return Thief.volunteer(self, view)

    def betrays(self, view: SeatView) -> bool:
        deck = next(d for d in view.public.decks if d.key == view.public.heist.corporation)
        return (deck.tier or 0) >= self.from_tier and len(view.private.stash) < 2


class LateKnife(EarlyKnife):
    """The same, in tier 3 alone."""

    from_tier = 3


class Swindler(LateKnife):
    """The same, and as Heistmaster it takes every offer, whether or not there is a place."""

    def sells_twice(self, view: SeatView) -> int | None:
        haggling = view.public.haggling
        return haggling.offers[0].seat if haggling and haggling.offers else None


STRATEGIES: dict[str, BotMaker] = {
    "sharer": Sharer,
    "traitor": Traitor,
    "early-knife": EarlyKnife,
    "late-knife": LateKnife,
    "swindler": Swindler,
}
