"""Games that are over."""

from datetime import UTC, datetime
from typing import Annotated, Any, TypedDict

from fastapi import APIRouter, Depends, Path, Query, Response
from pydantic import BaseModel, Field

from app.history import export, reel
from app.history.book import Book, as_json, book
from app.history.log import Eyes
from app.history.markdown import as_markdown
from app.history.replay import Replay, ReplayInfo, ReplayPage, described, page_of_replays
from app.history.story import Story, story
from app.rooms.faults import reported
from app.rooms.lobby import ruleset_of
from app.tables.errors import invalid
from app.tables.shapes import TableInfo
from app.web.access import Anyone, Caller, checked_table_id
from app.web.languages import Language
from app.web.openapi import Event, View
from app.web.repeats import Repeatable
from app.web.routes.scrollback import USUAL_LIMIT, Limit, LogPage
from app.web.tagged import Tagged

router = APIRouter(tags=["replays"], prefix="/replays")


CACHED: dict[int | str, dict[str, Any]] = {304: {"description": "It matches `If-None-Match`."}}


class ReplayFrame(BaseModel, title="Frame"):
    __qualname__ = "Frame"  # Its released name in OpenAPI, which pydantic takes from here.

    seq: int
    view: View
    events: list[Event]
    seats: list[View] = Field([], description="With `seat=all`, every seat's view.")
    seat_events: list[list[Event]] = Field([], description="With `seat=all`, every seat's events.")


class FramePage(BaseModel):
    frames: list[ReplayFrame]
    next: int | None = Field(description="The `first` of the following page.")


class ExportFile(BaseModel, extra="allow"):
    format: int
    game: str
    seed: str
    commitment: str
    moves: list[dict[str, Any]]


async def _replay(table_id: str, visit: Anyone) -> Replay:
    return await Replay.open(visit.site.db, checked_table_id(table_id), visit.guest_id)


async def _eyes(seat: Annotated[str | None, Query(pattern="^(all|[0-9]{1,2})$")] = None) -> Eyes:
    return None if seat is None else "all" if seat == "all" else int(seat)


Opened = Annotated[Replay, Depends(_replay)]

Seeing = Annotated[Eyes, Depends(_eyes)]
Upgraded = Annotated[bool, Query(description="Give the views in the shape that they have today.")]


def _milliseconds(time: datetime | None, default: int) -> int:
    if time is None:
        return default
    since_1970 = time.replace(tzinfo=time.tzinfo or UTC) - datetime.fromtimestamp(0, UTC)
    return round(since_1970.total_seconds() * 1000)


class Filters(TypedDict):
    game: str | None
    player: str | None
    period: tuple[int, int]


async def _filters(
    visit: Anyone,
    game: str = "",
    player: Annotated[str, Query(pattern="^(me|[0-9a-f]{24})?$")] = "",
    since: Annotated[
        datetime | None, Query(description="Ended at or after. UTC by default.")
    ] = None,
    until: Annotated[datetime | None, Query(description="Ended before.")] = None,
) -> Filters:
    return Filters(
        game=ruleset_of(game).about.id if game else None,
        player=visit.require_guest().id if player == "me" else player,
        period=(_milliseconds(since, 0), _milliseconds(until, 2**62)),
    )


Filtered = Annotated[Filters, Depends(_filters)]
"""Which of the games that are over a listing is to have."""


@router.get("")
async def list_replays(
    visit: Anyone,
    filters: Filtered,
    cursor: str | None = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 30,
) -> ReplayPage:
    """Finished public games, and the caller's own. The latest to end come first."""
    return await page_of_replays(
        visit.site.db, visit.guest_id, **filters, cursor=cursor, limit=limit
    )


@router.get("/{table_id}", response_model=ReplayInfo, responses=CACHED)
async def get_replay(replay: Opened, tagged: Tagged) -> Response:
    (info,) = await described(replay.db, [replay], replay.guest_id)
    return tagged.answer(info.model_dump_json().encode())


@router.get("/{table_id}/frames/{seq}", response_model=ReplayFrame, responses=CACHED)
async def get_frame(
    seq: Annotated[int, Path(ge=0)],
    replay: Opened,
    eyes: Seeing,
    tagged: Tagged,
    upgraded: Upgraded = False,
) -> Response:
    """Exactly what a seat had at one move: without `seat`, what a spectator had."""
    with reported(replay.table.game, "upgrade"):
        return await tagged.made(lambda: reel.frame(replay, seq, eyes, upgraded=upgraded))


@router.get("/{table_id}/frames", response_model=FramePage, responses=CACHED)
async def list_frames(
    replay: Opened,
    eyes: Seeing,
    tagged: Tagged,
    first: Annotated[int, Query(ge=0)] = 0,
    last: Annotated[int | None, Query(ge=0)] = None,
    upgraded: Upgraded = False,
) -> Response:
    """The frames from `first` to `last`, at most 100 to a page."""
    if last is not None and last < first:
        raise invalid("invalid_request", "`last` must not come before `first`.")
    with reported(replay.table.game, "upgrade"):
        return await tagged.made(lambda: reel.page(replay, first, last, eyes, upgraded=upgraded))


@router.get("/{table_id}/log", response_model=LogPage, responses=CACHED)
async def get_replay_log(
    replay: Opened,
    eyes: Seeing,
    tagged: Tagged,
    last: Annotated[int | None, Query(ge=0)] = None,
    cursor: str | None = None,
    limit: Limit = USUAL_LIMIT,
) -> Response:
    """All that a seat had heard by move `last`. The first page is the latest."""
    return await tagged.made(lambda: replay.log_page(eyes, last, cursor, limit))


@router.get("/{table_id}/story", response_model=Story, responses=CACHED)
async def get_story(replay: Opened, tagged: Tagged) -> Response:
    """The rounds, the key moments, each seat's fortunes, and the talk that the caller may read."""
    return await tagged.made(lambda: story(replay))


@router.get("/{table_id}/export", response_model=ExportFile, responses=CACHED)
async def get_export(replay: Opened, tagged: Tagged) -> Response:
    """The whole game as one file, which `thieves-table verify` checks. It has no table talk."""
    return await tagged.made(lambda: export.export(replay), file_name=f"{replay.file_stem}.json")


@router.get("/{table_id}/book", response_model=Book, responses=CACHED)
async def get_book(replay: Opened, language: Language, tagged: Tagged) -> Response:
    """The game as a story in chapters, as it reads after every edit, strike and correction."""
    return await tagged.made(lambda: book(replay, language, as_json))


@router.get(
    "/{table_id}/markdown",
    response_class=Response,
    responses={200: {"content": {"text/markdown": {}}}, **CACHED},
)
async def get_markdown(replay: Opened, language: Language, tagged: Tagged) -> Response:
    """The game as a story to keep, with the players' narration woven in."""
    file_name = f"{replay.file_stem}.md"
    return await tagged.made(
        lambda: book(replay, language, as_markdown), "text/markdown", file_name
    )


@router.post("/{table_id}/redeal", status_code=201)
async def deal_again(replay: Opened, visit: Anyone, guest: Caller, once: Repeatable) -> TableInfo:
    """A new private table with this game's seed, pack and options."""
    visit.spend_on_a_table()
    return (await visit.site.lobby.redeal(replay.table, guest, once)).describe(visit.origin)
