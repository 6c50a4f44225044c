"""A lesson: a chosen deal, the moves that are made from it, and what the coach says of them.

Every move is scripted, so a table's `seq` is its place in the lesson.
"""

import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.engine import Game, Prompt
from app.engine.errors import AnswerError
from app.engine.events import heard_by
from app.engine.game import AnyGame
from app.engine.prompts import Answer, Text
from app.engine.ruleset import AnyRuleset

FIRST = "first-game"
"""The lesson that `/learn/{game}` opens."""
LONGEST_ADVICE = 140
"""What the coach has room for on a small phone."""


class LessonError(Exception):
    """The rules do not do what a lesson expects of them."""


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Choice(Part):
    kind: str
    subject: str | None = Field(None, description="Tells apart several prompts of the kind.")
    answer: Answer = Field({}, description="A text that it leaves out is the player's to write.")

    def among(self, prompts: Iterable[Prompt]) -> Prompt | None:
        alike = (prompt for prompt in prompts if prompt.kind == self.kind)
        return next((prompt for prompt in alike if self.subject in (None, prompt.subject)), None)

    def answer_to(self, prompt: Prompt) -> Answer:
        texts = {field.name: "x" * field.min for field in prompt.fields if isinstance(field, Text)}
        return texts | self.answer


class Move(Choice):
    seat: int
    line: str = Field("", description="What a rival says aloud as it moves.")


class Step(Part):
    """The learner reads it, does it, or watches its moves."""

    say: str = ""
    point: list[str] = Field([], description="Selectors. The coach points at the first in sight.")
    do: Choice | None = None
    moves: list[Move] = []
    tells: list[str] = Field([], description="Words that the learner must hear in its events.")
    picture: str = Field("", description="The rulebook shows the table at this step by this name.")

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if self.do and self.moves:
            raise ValueError("A step has `do` or `moves`, and not both.")
        if not (self.say or self.moves):
            raise ValueError("A step without `moves` needs `say`.")
        return self


class Lesson(Part):
    title: str
    seed: str
    players: int
    seat: int = Field(0, description="The learner's.")
    options: dict[str, Any] = {}
    steps: list[Step] = Field(min_length=1)

    def moves_of(self, step: Step) -> list[Move]:
        return [Move(seat=self.seat, **dict(step.do))] if step.do else step.moves

    def move_after(self, seq: int) -> Move | None:
        """The move that the script makes next, unless the learner is to make it."""
        moves = [move for step in self.steps for move in ([None] if step.do else step.moves)]
        return moves[seq] if seq < len(moves) else None

    @property
    def prologue(self) -> int:
        """How many moves are made before the coach speaks, and so before the learner looks."""
        first = next(place for place, step in enumerate(self.steps) if step.say)
        return sum(len(step.moves) for step in self.steps[:first])


@cache
def lessons_of(rules: AnyRuleset) -> dict[str, Lesson]:
    """The files in the `lessons` folder of a game's package, by name, with `FIRST` first."""
    folder = files(rules.package).joinpath("lessons")
    found = {
        file.name.removesuffix(".toml"): Lesson(**tomllib.loads(file.read_text("utf-8-sig")))
        for file in (folder.iterdir() if folder.is_dir() else ())
        if file.name.endswith(".toml")
    }
    return {name: found[name] for name in sorted(found, key=lambda name: (name != FIRST, name))}


class Moment(NamedTuple):
    game: AnyGame
    step: Step | None
    """The step that is about to begin, or None just after a move or the deal."""


def rehearse(rules: AnyRuleset, lesson: Lesson) -> Iterator[Moment]:
    """Play a lesson through with no server."""
    game = Game.deal(rules, rules.house_setup(lesson.players, **lesson.options), lesson.seed)
    yield Moment(game, None)
    for number, step in enumerate(lesson.steps, 1):
        yield Moment(game, step)
        heard: list[str] = []
        for move in lesson.moves_of(step):
            _make(game, move, f"Step {number}")
            heard += (event["text"] for event in heard_by(lesson.seat, game.told))
            yield Moment(game, None)
        for words in step.tells:
            if not any(words in text for text in heard):
                raise LessonError(f"Step {number} does not tell of “{words}”, but of {heard}.")


def _make(game: AnyGame, move: Move, where: str) -> None:
    offered = game.prompts(move.seat)
    if not (prompt := move.among(offered)):
        kinds = [f"{prompt.kind} {prompt.subject}".strip() for prompt in offered]
        raise LessonError(f"{where}: seat {move.seat} has no such {move.kind}, but only {kinds}.")
    try:
        game.answer(move.seat, prompt.id, move.answer_to(prompt))
    except AnswerError as error:
        raise LessonError(f"{where}: seat {move.seat} cannot {move.kind} so. {error}") from None
