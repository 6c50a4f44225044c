"""Learning a game: its rules, its lessons, practice, and a bot's advice."""

from functools import cache, partial
from typing import Any

from fastapi import APIRouter
from msgspec import to_builtins
from pydantic import BaseModel, Field

from app.engine.ruleset import AnyRuleset
from app.languages.reader import Reader
from app.languages.sources import RULES
from app.rooms import lessons
from app.tables import lessons as policy
from app.tables.shapes import TableInfo
from app.teaching.lessons import Lesson
from app.teaching.pictures import Picture, pictures_of
from app.teaching.rulebook import Guide, Rulebook, Section, rulebook_of
from app.web import limits
from app.web.access import Anyone, Caller, Changed
from app.web.inputs import Body
from app.web.languages import Language
from app.web.repeats import Repeatable
from app.web.routes.games import Rules
from app.web.routes.play import set_clock
from app.web.routes.tables import Card

router = APIRouter(tags=["learning"])


class RulesText(BaseModel):
    sections: list[Section]
    pictures: dict[str, Picture]
    cards: list[Card] = Field(description="The house pack.")


class Place(Body):
    seq: int = Field(ge=0, le=100_000, description="The move that the page is showing.")


class Advice(BaseModel):
    prompt: str
    answer: dict[str, Any]


@cache
def _rulebook(rules: AnyRuleset, language: str) -> Rulebook:
    return rulebook_of(rules, partial(Reader(language, rules).text, context=RULES))


@cache
def _rules_text(rules: AnyRuleset, language: str) -> RulesText:
    cards = to_builtins(rules.catalog(rules.house_pack), str_keys=True)
    return RulesText(
        sections=_rulebook(rules, language).sections, pictures=pictures_of(rules), cards=cards
    )


@router.get("/games/{game}/rules")
def get_rules(rules: Rules, language: Language, _: Anyone) -> RulesText:
    """The full rules, in the reader's language. A game with no rulebook has only its cards."""
    return _rules_text(rules, language)


@router.get("/games/{game}/guide")
def get_guide(rules: Rules, language: Language) -> Guide:
    return _rulebook(rules, language).guide


@router.get("/games/{game}/lessons/{name}")
async def get_lesson(rules: Rules, name: str) -> Lesson:
    return lessons.lesson_named(rules, name)


@router.post("/games/{game}/lessons/{name}", status_code=201)
async def open_lesson(
    rules: Rules, name: str, visit: Anyone, guest: Caller, once: Repeatable
) -> TableInfo:
    """Deal a guided game. Its table is in no listing, and is removed after some days."""
    visit.spend_on_a_table()
    room = await lessons.open_lesson(visit.site.lobby, guest, rules, name, once)
    return room.describe(visit.origin)


@router.post("/games/{game}/practice", status_code=201)
async def open_practice(rules: Rules, visit: Anyone, guest: Caller, once: Repeatable) -> TableInfo:
    """Deal a game among bots, with advice allowed."""
    visit.spend_on_a_table()
    room = await lessons.open_practice(visit.site.lobby, guest, rules, once)
    return room.describe(visit.origin)


@router.post("/tables/{table_id}/lesson/moves", status_code=204)
async def move_on(table_id: str, body: Place, visit: Anyone, guest: Caller) -> None:
    """Have the script make the move after `seq`. Sent again, it does nothing."""
    visit.spend(limits.MOVES)
    await lessons.move_on(await visit.room(table_id), guest, body.seq)


@router.delete("/tables/{table_id}/lesson", status_code=204)
async def play_on(room: Changed, guest: Caller, once: Repeatable) -> None:
    """Leave the script, and play the game out against easy bots."""
    await set_clock(
        room, guest.id, once, lambda table, standing, time, _: policy.play_on(table, standing, time)
    )


@router.get("/tables/{table_id}/advice")
async def get_advice(room: Changed, guest: Caller) -> Advice:
    """What a bot would answer now, from the caller's own view. Nobody else is told."""
    intent = await room.advise(guest.id)
    return Advice(prompt=intent.prompt, answer=intent.answer)
