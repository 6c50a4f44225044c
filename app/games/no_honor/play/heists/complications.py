"""The whole table's chance to help or wreck a heist, and who goes first when several do."""

from collections.abc import Iterable
from typing import ClassVar

from app.engine import Choice, Option, Pick, Prompt, Question, Window, Words, best, named, say
from app.games.no_honor.events.schemes import CameTooLate, DeclaredTogether, Play
from app.games.no_honor.play.schemes.playing import (
    anytime_prompts,
    launch,
    play_of,
    still_possible,
)
from app.games.no_honor.play.schemes.powers import USES
from app.games.no_honor.state import Match


class Complications(Window[Match]):
    """Plays made in one window are declared together. It reopens until all let it pass."""

    seconds: ClassVar[float] = 12.0

    declared: list[Play] = []

    def question(self, game: Match) -> Words:
        return say("Help or hinder the heist, or pass")

    def reactions(self, game: Match, seat: int) -> Iterable[Prompt]:
        for prompt in anytime_prompts(game, seat):
            prompt.secret = True
            yield prompt

    def take(self, game: Match, choice: Choice) -> None:
        if choice.kind in USES:
            # To everybody else this is a pass, until the window closes.
            self.declared.append(play_of(game, choice))
            self.passed.append(choice.seat)
        else:
            super().take(game, choice)

    def run(self, game: Match) -> None:
        if not self.declared:
            return
        plays = sorted(self.declared, key=lambda play: play.seat)
        if len(plays) > 1:
            game.announce(DeclaredTogether(plays))
        coins = [player.coins for player in game.state.players]
        game.push(Priority(plays, coins), Complications())


class Priority(Question[Match]):
    """The poorest declarer goes first. The player whose turn it is settles a tie."""

    plays: list[Play]
    coins: list[int]
    """Each stash when the plays were shown, so that a later gift buys no place in the queue."""

    @property
    def poorest(self) -> list[int]:
        return best((play.seat for play in self.plays), lambda seat: -self.coins[seat])

    def whom(self, game: Match) -> int | None:
        return game.state.turn.seat if len(self.poorest) > 1 else None

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        options = [
            Option(
                str(play.seat),
                say("{seat}: {play}", seat=named(play.seat), play=play.words(game.pack)),
                f"declared:{play.seat}",
            )
            for play in self.plays
            if play.seat in self.poorest
        ]
        hint = say("They declared together and have the same Coins, so you decide.")
        label = say("Choose what happens first")
        yield Prompt("priority", label, [Pick("first", options)], hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        self._begin_with(game, int(choice.one("first")))

    def run(self, game: Match) -> None:
        self._begin_with(game, self.poorest[0])

    def _begin_with(self, game: Match, seat: int) -> None:
        if rest := [play for play in self.plays if play.seat != seat]:
            game.push(Priority(rest, self.coins))
        play = next(play for play in self.plays if play.seat == seat)
        if still_possible(game, play):
            launch(game, play)
        else:
            game.announce(CameTooLate(seat, play.card, play.target))


def queued(game: Match) -> list[Play]:
    """The plays that have been shown and have yet to be made, the poorest's first."""
    for step in game.steps:
        if isinstance(step, Priority):
            return sorted(step.plays, key=lambda play: step.coins[play.seat])
    return []
