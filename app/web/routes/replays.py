"""Games that are over."""

from datetime import UTC, datetime
from hashlib import sha256
from typing import Annotated, Any, TypedDict

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from msgspec.json import encode
from pydantic import BaseModel, Field

from app.games import GAMES
from app.history import export
from app.history.book import Book, book
from app.history.log import Eyes
from app.history.markdown import as_markdown
from app.history.replay import Replay, ReplayInfo, ReplayPage, Story, described, page_of_replays
from app.languages.reader import Reader, reader_of
from app.rooms.faults import reported
from app.rooms.lobby import ruleset_of
from app.tables.errors import invalid
from app.tables.shapes import TableInfo
from app.web import limits
from app.web.access import Anyone, Caller, checked_table_id
from app.web.languages import Language
from app.web.openapi import Event, View
from app.web.repeats import Repeatable
from app.web.routes.scrollback import USUAL_LIMIT, Limit, LogPage

router = APIRouter(tags=["replays"], prefix="/replays")

MOST_FRAMES = 100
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


async def _reader(replay: Opened, language: Language) -> Reader:
    table = replay.table
    return await reader_of(language, GAMES.get(table.game), house_pack=table.pack.house)


Reading = Annotated[Reader, Depends(_reader)]
Seeing = Annotated[Eyes, Depends(_eyes)]
Upgraded = Annotated[bool, Query(description="Give the views in the shape that they have today.")]


def _tagged(
    request: Request, body: bytes, media_type: str = "application/json", file_name: str = ""
) -> Response:
    """Revalidated each time, so that access is checked each time."""
    tag = f'"{sha256(body).hexdigest()[:32]}"'
    headers = {"ETag": f"W/{tag}", "Cache-Control": "private, no-cache"}
    if file_name:
        headers["Content-Disposition"] = f'attachment; filename="{file_name}"'
    if tag in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    return Response(body, 200, headers, media_type)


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
async def get_replay(replay: Opened, visit: Anyone, request: Request) -> Response:
    (info,) = await described(replay.db, [replay], visit.guest_id)
    return _tagged(request, info.model_dump_json().encode())


@router.get("/{table_id}/frames/{seq}", response_model=ReplayFrame, responses=CACHED)
async def get_frame(
    seq: Annotated[int, Path(ge=0)],
    replay: Opened,
    eyes: Seeing,
    request: Request,
    upgraded: Upgraded = False,
) -> Response:
    """Exactly what a seat had at one move: without `seat`, what a spectator had."""
    with reported(replay.table.game, "upgrade"):
        (frame,) = await replay.frames(seq, seq, eyes, upgraded=upgraded)
    return _tagged(request, encode(frame))


@router.get("/{table_id}/frames", response_model=FramePage, responses=CACHED)
async def list_frames(
    replay: Opened,
    eyes: Seeing,
    request: Request,
    first: Annotated[int, Query(ge=0)] = 0,
    last: Annotated[int | None, Query(ge=0)] = None,
    upgraded: Upgraded = False,
) -> Response:
    """The frames from `first` to `last`, at most 100 to a page."""
    if last is not None and last < first:
        raise invalid("invalid_request", "`last` must not come before `first`.")
    end = replay.last_seq if last is None else min(last, replay.last_seq)
    with reported(replay.table.game, "upgrade"):
        frames = await replay.frames(
            first, min(end, first + MOST_FRAMES - 1), eyes, upgraded=upgraded
        )
    following = first + len(frames)
    return _tagged(
        request, encode({"frames": frames, "next": following if following <= end else None})
    )


@router.get("/{table_id}/log", response_model=LogPage, responses=CACHED)
async def get_replay_log(
    replay: Opened,
    eyes: Seeing,
    request: Request,
    last: Annotated[int | None, Query(ge=0)] = None,
    cursor: str | None = None,
    limit: Limit = USUAL_LIMIT,
) -> Response:
    """All that a seat had heard by move `last`. The first page is the latest."""
    return _tagged(request, encode(await replay.log_page(eyes, last, cursor, limit)))


@router.get("/{table_id}/story", response_model=Story, responses=CACHED)
async def get_story(replay: Opened, request: Request) -> Response:
    """The rounds, the key moments, each seat's fortunes, and the talk that the caller may read."""
    return _tagged(request, (await replay.story()).model_dump_json(exclude_none=True).encode())


@router.get("/{table_id}/export", response_model=ExportFile, responses=CACHED)
async def get_export(replay: Opened, request: Request) -> Response:
    """The whole game as one file, which `thieves-table verify` checks. It has no table talk."""
    return _tagged(request, await export.export(replay), file_name=f"{replay.file_stem}.json")


@router.get("/{table_id}/book", response_model=Book, responses=CACHED)
async def get_book(replay: Opened, reader: Reading, request: Request) -> Response:
    """The game as a story in chapters, as it reads after every edit, strike and correction."""
    return _tagged(request, (await book(replay, reader)).model_dump_json().encode())


@router.get(
    "/{table_id}/markdown",
    response_class=Response,
    responses={200: {"content": {"text/markdown": {}}}, **CACHED},
)
async def get_markdown(replay: Opened, reader: Reading, request: Request) -> Response:
    """The game as a story to keep, with the players' narration woven in."""
    text = as_markdown(await book(replay, reader), reader)
    return _tagged(request, text.encode(), "text/markdown", f"{replay.file_stem}.md")


@router.post("/{table_id}/redeal", status_code=201)
async def deal_again(replay: Opened, visit: Anyone, guest: Caller, once: Repeatable) -> TableInfo:
    """A new private table with this game's seed, pack and options."""
    visit.spend(limits.TABLES)
    return (await visit.site.lobby.redeal(replay.table, guest, once)).describe(visit.origin)
