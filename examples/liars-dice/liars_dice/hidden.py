"""A seat does not know what lies under the other cups."""

from app.engine import Hidden, Rng
from liars_dice.events import CupsLifted
from liars_dice.state import FACES, Match


class Cups(Hidden[Match]):
    reveals = (CupsLifted,)

    def census(self, game: Match) -> object:
        """Each finished round has cost exactly one die."""
        return sum(map(len, game.state.cups)) + game.state.round - (not game.result)

    def redeal(self, game: Match, seat: int | None, rng: Rng) -> None:
        for other, cup in enumerate(game.state.cups):
            if other != seat:
                cup[:] = sorted(rng.choice(FACES) for _ in cup)
