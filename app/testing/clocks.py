"""No player can keep a table waiting for ever by restarting their own clock."""

from collections.abc import Iterator
from typing import Any

from app.engine import Setup
from app.engine.game import AnyGame
from app.engine.ruleset import AnyRuleset
from app.engine.saving import save
from app.testing.play import RandomPlay

MOST_RESTARTS = 30
"""For one seat's answers in a row, while no round begins and no chance is drawn."""
MOST_MOVES_BETWEEN_RESTARTS = 2
MOST_TRIES = 300


def check_clocks(
    rules: AnyRuleset, setup: Setup[Any, Any], seed: str, *, by: type[RandomPlay] = RandomPlay
) -> None:
    """Play one game, and search for a way to stall wherever a seat has a new set of prompts."""
    play, searched = by(rules, setup, seed), set[frozenset[str]]()
    for game in play:
        for seat in game.seats:
            kinds = frozenset(prompt.kind for prompt in game.prompts(seat))
            if kinds and kinds not in searched:
                searched.add(kinds)
                stall = _Staller(play, seat).search(game, [], 0, 0)
                assert not stall, f"seat {seat} keeps restarting the clock by: {', '.join(stall)}"


class _Staller:
    """One seat that tries every kind of answer, depth first, while nobody else moves."""

    def __init__(self, play: RandomPlay, seat: int) -> None:
        self._play, self._seat, self._tries = play, seat, 0

    def search(self, game: AnyGame, path: list[str], restarts: int, idle: int) -> list[str]:
        """The kinds of answer that make a stall, if one is found."""
        if restarts > MOST_RESTARTS:
            return path
        for kind, after in self._moves(game):
            restarted = after.progress.since != game.progress.since
            if restarted or idle < MOST_MOVES_BETWEEN_RESTARTS:
                since_restart = 0 if restarted else idle + 1
                if found := self.search(after, [*path, kind], restarts + restarted, since_restart):
                    return found
        return []

    def _moves(self, game: AnyGame) -> Iterator[tuple[str, AnyGame]]:
        """Where an answer of each kind leads, unless the game has really moved on by it."""
        rng, saved = self._play.rng, save(game)
        one_of_each = {prompt.kind: prompt for prompt in rng.shuffled(game.prompts(self._seat))}
        for kind, prompt in one_of_each.items():
            self._tries += 1
            if self._tries > MOST_TRIES:
                return
            after = self._play.copy(saved)
            after.answer(self._seat, prompt.id, prompt.at_random(rng))
            told = after.told
            while after.window:
                after.time_out()
                told = told + after.told
            new_round = any(one.event["kind"] == "round" for one in told)
            if not new_round and after.rng.drawn == game.rng.drawn:
                yield kind, after
