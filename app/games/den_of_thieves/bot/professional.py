"""The hard bot, which goes through the odds of every way to meet a trouble.

Only the deck's order is hidden, and the view's odds already count every order, so it imagines no
games.
"""

from app.games.den_of_thieves.bot.accomplice import Accomplice
from app.games.den_of_thieves.pack.entries import Entry
from app.games.den_of_thieves.view import SeatView
from app.games.den_of_thieves.view.scene import ApproachView, SceneView


class Professional(Accomplice):
    def _trust(self) -> str:
        """A helper draws as many cards as it is trusted."""
        return str(max(3, int(super()._trust())))

    def _approach(self, scene: SceneView, ways: list[ApproachView]) -> str:
        return max(ways, key=lambda way: (way.fits, way.best or way.odds, way.odds)).move

    def _ally(self, view: SeatView, offered: list[str], extras: int) -> list[str]:
        prospects = self._scene(view).prospects
        ways = [one for one in prospects if one.extras == extras and one.ally in ("", *offered)]
        best = max(ways, key=lambda way: (way.best, way.odds), default=None)
        return [best.ally] if best and best.ally else []

    def _appeal(self, entries: list[Entry]) -> float:
        """Above all it wants an edge for the heist, which a place or an event gives."""
        edge = any(entry.met_as in ("location", "event") for entry in entries)
        return super()._appeal(entries) + 2 * (edge or not entries)
