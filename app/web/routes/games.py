"""The games on offer."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.games import GAMES

router = APIRouter(tags=["games"])


class GameInfo(BaseModel):
    id: str
    title: str
    min_players: int
    max_players: int
    options: dict[str, Any] = Field(description="The JSON Schema of a table's `options`.")
    minutes: str
    blurb: str
    credit: str
    house_made: str


class GameList(BaseModel):
    games: list[GameInfo]


_GAMES = GameList(
    games=[
        GameInfo(**asdict(rules.about), options=rules.options_type.model_json_schema())
        for rules in GAMES.values()
    ]
)


@router.get("/games")
async def list_games() -> GameList:
    return _GAMES
