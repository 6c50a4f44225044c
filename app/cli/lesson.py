"""`thieves-table lesson`."""

import json
from typing import Annotated

import typer

from app.cli.common import GameId, fail, ruleset
from app.engine import Pick, Prompt
from app.engine.events import heard_by
from app.engine.game import AnyGame
from app.teaching.lessons import FIRST, LessonError, lessons_of, rehearse


def lesson(
    game: GameId,
    name: Annotated[str, typer.Argument(help="One of its lessons.")] = FIRST,
    seed: Annotated[str | None, typer.Option(help="Try the script on another deal.")] = None,
) -> None:
    """For a lesson's author: play it through, and list what each seat could do next."""
    rules = ruleset(game)
    if not (script := lessons_of(rules).get(name)):
        fail(f"There is no such lesson. This game has: {', '.join(lessons_of(rules)) or 'none'}.")
    script = script.model_copy(update={"seed": seed or script.seed})
    try:
        for position, step in rehearse(rules, script):
            events = [] if step else heard_by(script.seat, position.told)
            for line in [f"\n{step.say}"] if step else [f"    {one['text']}" for one in events]:
                typer.echo(line)
    except LessonError as error:
        _list_prompts(position)
        fail(str(error))
    _list_prompts(position)


def _list_prompts(game: AnyGame) -> None:
    typer.echo()
    for seat in game.seats:
        for prompt in game.prompts(seat):
            typer.echo(_described(seat, prompt))


def _described(seat: int, prompt: Prompt) -> str:
    keys = f'seat = {seat}, kind = "{prompt.kind}", subject = "{prompt.subject}"'
    lines = [f"{keys}  # {prompt.label}"]
    for field in prompt.fields:
        options = {one.value: one.label for one in field.options} if isinstance(field, Pick) else {}
        among = f" of {json.dumps(options, ensure_ascii=False)}" if options else ""
        lines.append(f"    {field.name}: {field.min} to {field.max}{among}")
    return "\n".join(lines)
