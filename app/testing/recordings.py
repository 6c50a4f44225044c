"""Recorded games, which show when a change to the code changes how a game goes.

A recording holds a seed and every move, each with a short digest of the course of play: who is
asked what, which kinds of event are told to whom, and how the seats stand. Wording and added
fields leave it alone, so it needs renewing only when a rule changes.
"""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.json import Decoder, Encoder, encode

from app.engine import Choice, Game, Pick, Prompt
from app.engine.errors import AnswerError
from app.engine.game import AnyGame
from app.engine.ruleset import AnyRuleset
from app.engine.simulation import Player, play_out


class RecordedMove(Struct, array_like=True, omit_defaults=True):
    """The first, which has no seat, is the deal."""

    digest: str
    seat: int | None = None
    prompt: str = ""
    answer: dict[str, Any] = {}


class Recording(Struct):
    seed: str
    players: list[Player]
    options: dict[str, Any]
    moves: list[RecordedMove] = []


class _Recorder(Game[Any, Any, Any]):
    latest: tuple[int | None, str, Any] = None, "", {}

    def answer(self, seat: int, prompt_id: str, answer: object, *more: Any) -> Choice:
        self.latest = seat, prompt_id, answer
        return super().answer(seat, prompt_id, answer, *more)


def record(
    rules: AnyRuleset, seed: str, players: Sequence[Player], options: dict[str, Any]
) -> Recording:
    """Play a new game with the house pack, and write it down."""
    game = _Recorder.deal(rules, rules.house_setup(len(players), **options), seed)
    moves = [RecordedMove(_digest(game), *game.latest) for _ in play_out(game, players, seed)]
    return Recording(seed, list(players), options, moves)


def replay(rules: AnyRuleset, recording: Recording) -> Iterator[AnyGame]:
    """Yield the game after each move, and fail at the first that goes differently."""
    setup = rules.house_setup(len(recording.players), **recording.options)
    game = Game.deal(rules, setup, recording.seed)
    for seq, move in enumerate(recording.moves):
        where = f"{rules.about.title}, recording '{recording.seed}', move {seq}"
        try:
            if move.seat is not None:
                game.answer(move.seat, move.prompt, move.answer)
        except AnswerError as error:
            raise AssertionError(f"{where} is no longer allowed. {error}") from None
        if _digest(game) != move.digest:
            raise AssertionError(f"{where} goes differently than it was recorded.")
        yield game


def read_recordings(path: Path) -> list[Recording]:
    return Decoder(Recording).decode_lines(path.read_bytes())


def write_recordings(path: Path, recordings: Iterable[Recording]) -> None:
    path.write_bytes(Encoder().encode_lines(recordings))


def _digest(game: AnyGame) -> str:
    result = game.result
    course = (
        game.waiting,
        [[_terms(prompt) for prompt in game.prompts(seat)] for seat in game.seats],
        sorted({(told.event["kind"], str(told.to)) for told in game.told}),
        game.rules.fortunes(game),
        game.rng.drawn,
        result and (result.winners, result.reason, [score.points for score in result.scores]),
    )
    return blake2b(encode(course), digest_size=2).hexdigest()


def _terms(prompt: Prompt) -> object:
    fields = [
        (field.name, field.min, field.max, isinstance(field, Pick) and prompt.values(field.name))
        for field in prompt.fields
    ]
    return prompt.id, prompt.awaited, prompt.secret, fields
