"""The hard bot. It counts phases exactly, plays out chases, and expects to be ambushed."""

from itertools import combinations

from app.engine import Prompt
from app.games.black_keep.bot.burglar import Burglar, cost_of
from app.games.black_keep.bot.hard.pace import Pace, pace_of, phases_left
from app.games.black_keep.bot.hard.sniper import Sniper
from app.games.black_keep.bot.hard.strategist import Strategist
from app.games.black_keep.bot.planner import Planner
from app.games.black_keep.bot.plays import banned_by, bits_of
from app.games.black_keep.bot.tricks import worth
from app.games.black_keep.bot.weapons import is_weapon
from app.games.black_keep.view import SeatView

WEAPON = 2.5
"""The phases that it is worth to hold a card for an ambush, and to keep it from the rivals."""
FACE_DOWN = 0.6
"""And to hold a card that may turn out to be one."""
AID = 0.15
"""Of a normal bot's liking for any other card, the share that it counts as phases."""


class Mastermind(Burglar):
    def planner(self, view: SeatView) -> Strategist:
        return Strategist(self, view, self.memory)

    def tricks(self, planner: Planner) -> Sniper:
        assert isinstance(planner, Strategist)
        return Sniper(planner)

    def length(self, planner: Planner, way_in: int, way_out: int) -> float:
        pace, doors = _pace(planner, way_out), planner.keep.outside[way_in]
        return min(phases_left(pace, (door, False), 0) for door in doors) + self.rng.fraction()

    def appeal(self, planner: Planner, card: str) -> float:
        """In phases."""
        if not card:
            return FACE_DOWN * bool(planner.rivals)
        if is_weapon(effect := self.pack.card[card].effect):
            return bool(planner.rivals) * (WEAPON if effect.aim == "hex" else WEAPON / 2)
        return 0 if card in planner.private.guard_cards else AID * worth(planner, card)

    def payment(self, planner: Planner, ware: Prompt) -> list[str] | None:
        """The coins that it would miss least, unless the way without them is too much longer."""
        assert isinstance(planner, Strategist)
        me = planner.me
        assert me.exit is not None
        pace, place = _pace(planner, me.exit), (planner.here, me.carrying)

        def loss(coins: tuple[str, ...]) -> tuple[int, int]:
            needed = sum(coin in planner.needed for coin in coins)
            return needed, phases_left(pace, place, planner.spent | bits_of(coins))

        coins = min(combinations(ware.values("coins"), cost_of(ware)), key=loss)
        if any(coin in planner.needed for coin in coins):
            delay = planner.route(planner.here, paid=coins).score - planner.plain.score
            if delay >= self.appeal(planner, ware.subject):
                return None
        return list(coins)


def _pace(planner: Planner, way_out: int) -> Pace:
    penalty = planner.pack.treasure[planner.private.treasure].penalty
    return pace_of(planner.keep, way_out, banned_by(penalty))
