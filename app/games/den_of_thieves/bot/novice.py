"""The easy bot, which makes a beginner's mistakes.

It takes the move that it fancies and not the likeliest, forgets its friends, and cannot bear to
give up a card.
"""

from app.games.den_of_thieves.bot.accomplice import Accomplice
from app.games.den_of_thieves.view import SeatView
from app.games.den_of_thieves.view.scene import ApproachView, SceneView


class Novice(Accomplice):
    def _approach(self, scene: SceneView, ways: list[ApproachView]) -> str:
        return self.rng.choice([way for way in ways if way.fits] or ways).move

    def _ally(self, view: SeatView, offered: list[str], extras: int) -> list[str]:
        return []

    def _worth_it(self, view: SeatView, value: str) -> bool:
        return super()._worth_it(view, value) and self.pack.power(value)[-1].cost != "sacrifice"
