"""Choices that are made in secret, and revealed together."""

from collections.abc import Iterable
from typing import ClassVar

from app.engine.prompts import Choice, Prompt
from app.engine.steps.base import G, Step
from app.engine.words import say


class SealedRound(Step[G], kw_only=True):
    """Some seats each answer one prompt in secret; the rules see nothing until all are in."""

    apart: ClassVar[bool] = False
    """Only `waiting` and a seat's own view and prompts show that it has chosen. It saves work."""

    choices: dict[int, Choice] = {}

    def seats(self, game: G) -> Iterable[int]:
        return game.seats

    def ask(self, game: G, seat: int) -> Iterable[Prompt]:
        raise NotImplementedError

    def reveal(self, game: G, choices: dict[int, Choice]) -> None:
        """Receives the choices in the order of `seats`, whoever was quickest."""
        raise NotImplementedError

    def waiting(self, game: G) -> list[int]:
        return sorted(seat for seat in self.seats(game) if seat not in self.choices)

    def prompts(self, game: G, seat: int) -> Iterable[Prompt]:
        if seat in self.choices:
            hint = say("You can change your mind until the last choice is in.")
            yield Prompt("take_back", say("Take it back"), hint=hint, awaited=False, instant=True)
        elif seat in self.seats(game):
            for prompt in self.ask(game, seat):
                prompt.secret = True
                yield prompt

    def take(self, game: G, choice: Choice) -> None:
        if self.apart:
            game.confine(choice.seat, public=False)
        if choice.kind == "take_back":
            del self.choices[choice.seat]
            game.renew_prompts(choice.seat)
        else:
            self.choices[choice.seat] = choice

    def run(self, game: G) -> None:
        choices = {seat: self.choices[seat] for seat in self.seats(game)}
        game.chosen_at = {
            seat: choice.seq
            for seat, choice in choices.items()
            if 0 < choice.seq < game.progress.seq
        }
        self.reveal(game, choices)
