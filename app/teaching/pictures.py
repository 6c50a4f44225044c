"""A rulebook's pictures are moments of the game's lessons, which the board itself draws."""

from functools import cache
from typing import Any

from msgspec import to_builtins
from pydantic import BaseModel, Field

from app.engine.events import heard_by
from app.engine.ruleset import AnyRuleset
from app.teaching.lessons import lessons_of, rehearse

EVENTS_KEPT = 30


class Picture(BaseModel):
    players: int
    seat: int
    view: dict[str, Any]
    log: list[dict[str, Any]] = Field(description="The latest events, each with its `seq`.")


@cache
def pictures_of(rules: AnyRuleset) -> dict[str, Picture]:
    pictures = {}
    for lesson in lessons_of(rules).values():
        log: list[dict[str, Any]] = []
        for game, step in rehearse(rules, lesson):
            if not step:
                log += (
                    one | {"seq": game.progress.seq} for one in heard_by(lesson.seat, game.told)
                )
            elif step.picture:
                pictures[step.picture] = Picture(
                    players=lesson.players,
                    seat=lesson.seat,
                    view=to_builtins(game.view(lesson.seat), str_keys=True),
                    log=to_builtins(log[-EVENTS_KEPT:], str_keys=True),
                )
    return pictures
