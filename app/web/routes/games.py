"""The games on offer."""

from dataclasses import asdict
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

from app.engine.ruleset import AnyRuleset, Weight
from app.engine.schema import game_schemas
from app.games import GAMES
from app.tables.errors import missing
from app.teaching.lessons import lessons_of

router = APIRouter(tags=["games"])


class GameInfo(BaseModel):
    id: str
    title: str
    min_players: int
    max_players: int
    options: dict[str, Any] = Field(description="The JSON Schema of a table's `options`.")
    minutes: str
    minutes_with_bots: str | None = Field(description="An estimate for one person among bots.")
    weight: Weight | None = Field(description="How much there is to learn.")
    blurb: str
    credit: str
    house_made: str
    windows: bool = Field(description="It has timed chances to react.")
    orders: bool = Field(description="Standing orders have something to pass on, at a slow table.")
    lessons: dict[str, str] = Field(description="The title of each guided game, by its name.")


class GameList(BaseModel):
    games: list[GameInfo]


class GameSchemas(BaseModel):
    public: dict[str, Any]
    private: dict[str, Any]
    event: dict[str, Any] = Field(description="A union over the game's kinds of event.")


async def _ruleset(game: str) -> AnyRuleset:
    if game not in GAMES:
        raise missing(f"There is no such game. Choose from: {', '.join(GAMES)}.")
    return GAMES[game]


Rules = Annotated[AnyRuleset, Depends(_ruleset)]


_schemas = cache(game_schemas)

LISTED = GameList(
    games=[
        GameInfo(
            **asdict(rules.about),
            options=rules.options_type.model_json_schema(),
            windows=rules.step_kinds.has_windows,
            orders=rules.step_kinds.has_chances_to_react,
            lessons={name: lesson.title for name, lesson in lessons_of(rules).items()},
        )
        for rules in GAMES.values()
    ]
)


@router.get("/games")
async def list_games() -> GameList:
    return LISTED


@router.get("/games/{game}/schema")
async def get_schemas(rules: Rules) -> GameSchemas:
    """JSON Schemas of the game's views and events, each whole in itself."""
    return GameSchemas(**_schemas(rules))
