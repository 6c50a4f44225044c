"""Play at random or by bots, and the answers that a prompt should take and refuse."""

from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import Any, NamedTuple

from app.engine import Game, Hidden, Number, Pick, Prompt, Rng, Setup, Text
from app.engine.game import AnyGame
from app.engine.prompts import Answer, Field
from app.engine.ruleset import AnyRuleset
from app.engine.saving import restore, save
from app.engine.simulation import Players

MOST_MOVES = 20_000


class Move(NamedTuple):
    seat: int
    prompt: Prompt
    answer: Answer


def make(move: Move | None, game: AnyGame) -> AnyGame:
    """Make a move, or with None let the open window time out."""
    if move:
        game.answer(move.seat, move.prompt.id, move.answer)
    else:
        game.time_out()
    return game


def hidden_of(rules: AnyRuleset) -> Hidden[Any]:
    assert rules.hidden, f"Set {type(rules).__name__}.hidden, which says what is secret."
    return rules.hidden


def who(eyes: int | None) -> str:
    return "a spectator" if eyes is None else f"seat {eyes}"


class RandomPlay:
    """A game in which every seat answers at random, free actions and time-outs included."""

    def __init__(self, rules: AnyRuleset, setup: Setup[Any, Any], seed: str) -> None:
        self.seed, self.rng = seed, Rng(f"{seed}/play")
        self.game = Game.deal(rules, setup, seed)
        self.eyes: list[int | None] = [None, *self.game.seats]
        self.latest: Move | None = None

    def __iter__(self) -> Iterator[AnyGame]:
        """Yields before each move, and once more at the end."""
        while not self.game.result:
            assert self.game.progress.seq < MOST_MOVES, "the game does not end"
            yield self.game
            self.latest = self._choose()
            make(self.latest, self.game)
        yield self.game

    def offers(self) -> list[tuple[int, Prompt]]:
        return [(seat, prompt) for seat in self.game.seats for prompt in self.game.prompts(seat)]

    def copy(self, saved: bytes | None = None) -> AnyGame:
        """The game as it stands, or as it stood when it was `saved`, by way of JSON."""
        return restore(self.game.rules, self.game.setup, self.seed, saved or save(self.game))

    def after(self, seat: int, prompt: Prompt, answer: Answer) -> AnyGame:
        return make(Move(seat, prompt, answer), self.copy())

    def _choose(self) -> Move | None:
        offers = self.offers()
        awaited = [offer for offer in offers if offer[1].awaited]
        assert awaited, "nobody is awaited"
        if self.game.window and self.rng.chance(0.2):
            return None
        seat, prompt = self.rng.choice(offers if self.rng.chance(0.2) else awaited)
        return Move(seat, prompt, prompt.at_random(self.rng))


class BotPlay(RandomPlay):
    """A game played by its own bots, who reach parts of it that random answers seldom do."""

    def __init__(self, rules: AnyRuleset, setup: Setup[Any, Any], seed: str) -> None:
        super().__init__(rules, setup, seed)
        self._players = Players(self.game, ["bot"] * setup.players, seed)

    def _choose(self) -> Move:
        seat, reply = self._players.next_move()
        return Move(seat, reply.prompt, reply.answer)


def allowed_answers(prompt: Prompt, rng: Rng, most: int = 8) -> list[Answer]:
    """Every answer if there are few; otherwise each field's extremes, and some at random."""

    def values(field: Field) -> Iterable[Any]:
        return ["é" * field.min, "<" * field.max] if isinstance(field, Text) else field.every()

    def extreme(field: Field, size: int) -> Any:
        if isinstance(field, Pick):
            return rng.sample(prompt.values(field.name), size)
        return size if isinstance(field, Number) else "é" * size

    names = [field.name for field in prompt.fields]
    every = list(islice(product(*(islice(values(f), most + 1) for f in prompt.fields)), most + 1))
    if len(every) <= most:
        return [dict(zip(names, answer, strict=True)) for answer in every]
    least = {field.name: extreme(field, field.min) for field in prompt.fields}
    greatest = {field.name: extreme(field, field.max) for field in prompt.fields}
    return [least, greatest, prompt.at_random(rng), prompt.at_random(rng)]


def forbidden_answers(prompt: Prompt, rng: Rng) -> Iterator[object]:
    good = prompt.at_random(rng)
    yield from (None, [], good | {"unasked": 1})
    for field in prompt.fields:
        yield {name: value for name, value in good.items() if name != field.name}
        wrong: list[object]
        if isinstance(field, Pick):
            offered = prompt.values(field.name)
            wrong = [["not on offer"], [0], (offered + offered + ["", ""])[: field.max + 1]]
            wrong += [offered[: field.min - 1]] if field.min else []
        elif isinstance(field, Number):
            wrong = [field.min - 1, field.max + 1, True, str(field.min), field.min + 0.5]
        else:
            wrong = ["x" * (field.max + 1), 7]
        yield from (good | {field.name: value} for value in [None, *wrong])
