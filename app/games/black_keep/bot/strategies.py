"""Fixed ways to play that a person might settle on. None should beat the normal bots."""

from app.engine import Prompt
from app.engine.bots import BotMaker
from app.games.black_keep.bot.burglar import Burglar, cost_of
from app.games.black_keep.bot.planner import Planner, Runner
from app.games.black_keep.bot.tricks import Tricks, Unarmed, worth
from app.games.black_keep.bot.weapons import is_weapon
from app.games.black_keep.state import Play
from app.games.black_keep.view import SeatView

LAST_STRETCH = 8
"""In steps."""


class Sprinter(Burglar):
    """It buys nothing, and never stops for a rival."""

    def appeal(self, planner: Planner, card: str) -> float:
        return 0

    def tricks(self, planner: Planner) -> Tricks:
        return Unarmed(planner)


class Heedless(Planner):
    caution = 0.02


class Daredevil(Burglar):
    """It hardly minds being seen."""

    def planner(self, view: SeatView) -> Planner:
        return Heedless(self, view, self.memory)


class Hostile(Planner):
    @property
    def quarry(self) -> Runner | None:
        return min(self.rivals, key=lambda rival: rival.to_go, default=None)


class Saboteur(Burglar):
    """It buys every card that rouses a guard, with any coins, and uses them even when it leads."""

    def planner(self, view: SeatView) -> Planner:
        return Hostile(self, view, self.memory)

    def appeal(self, planner: Planner, card: str) -> float:
        wanted = card and planner.rivals and is_weapon(self.pack.card[card].effect)
        return worth(planner, card) if wanted else 0

    def payment(self, planner: Planner, ware: Prompt) -> list[str] | None:
        coins = sorted(ware.values("coins"), key=planner.needed.__contains__)
        return coins[: cost_of(ware)]


class Lurker(Saboteur):
    """A saboteur who waits at the door until every rival is caught."""

    def card_to_play(self, planner: Planner, prompts: dict[str, Prompt]) -> Play:
        play = super().card_to_play(planner, prompts)
        watched = any(planner.here in moment.watchers for moment in planner.undisturbed[:3])
        waits = self.hangs_back(planner) and not watched and play.card not in self.pack.card
        return Play("rest") if waits else play

    def hangs_back(self, planner: Planner) -> bool:
        return bool(planner.rivals)


class Stalker(Lurker):
    """A saboteur who keeps just behind the leader, until the last stretch."""

    def hangs_back(self, planner: Planner) -> bool:
        return bool(planner.rivals) and planner.lead >= 0 and planner.to_go > LAST_STRETCH


STRATEGIES: dict[str, BotMaker] = {
    "sprinter": Sprinter,
    "daredevil": Daredevil,
    "saboteur": Saboteur,
    "lurker": Lurker,
    "stalker": Stalker,
}
