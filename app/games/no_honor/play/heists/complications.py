"""The whole table's chance to help or wreck a heist, and who goes first when several do."""

from collections.abc import Iterable
from typing import ClassVar

from app.engine import Choice, Option, Pick, Prompt, Question, Words, named, say
from app.games.no_honor.events.schemes import CameTooLate, DeclaredTogether, Play
from app.games.no_honor.play.schemes.playing import (
    Reactions,
    anytime_prompts,
    launch,
    play_of,
    still_possible,
)
from app.games.no_honor.play.schemes.powers import USES
from app.games.no_honor.state import Match


class Complications(Reactions):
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
        stashes = game.state.stashes
        game.state.queue = sorted(plays, key=lambda play: stashes[play.seat])
        game.push(Priority(stashes), Complications())


class Priority(Question[Match]):
    """The poorest declarer goes first. The player whose turn it is settles a tie."""

    coins: list[int]
    """Each stash when the plays were shown, so that a later gift buys no place in the queue."""

    def _poorest(self, game: Match) -> list[Play]:
        queue = game.state.queue
        return [play for play in queue if self.coins[play.seat] == self.coins[queue[0].seat]]

    def whom(self, game: Match) -> int | None:
        return game.state.turn.seat if len(self._poorest(game)) > 1 else None

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        options = [
            Option(
                str(play.seat),
                say("{seat}: {play}", seat=named(play.seat), play=play.words(game.pack)),
                f"declared:{play.seat}",
            )
            for play in self._poorest(game)
        ]
        hint = say("They declared together and have the same Coins, so you decide.")
        label = say("Choose what happens first")
        yield Prompt("priority", label, [Pick("first", options)], hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        self._begin_with(game, int(choice.one("first")))

    def run(self, game: Match) -> None:
        self._begin_with(game, game.state.queue[0].seat)

    def _begin_with(self, game: Match, seat: int) -> None:
        queue = game.state.queue
        play = queue.pop([play.seat for play in queue].index(seat))
        if queue:
            game.push(Priority(self.coins))
        if still_possible(game, play):
            launch(game, play)
        else:
            game.announce(CameTooLate(seat, play.card, play.target))
