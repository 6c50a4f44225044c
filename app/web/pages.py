"""The pages. All share one shell, which says enough for a chat app to preview its link."""

from html import escape

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from app.engine import plural
from app.games import GAMES
from app.groups import register
from app.tables.errors import missing
from app.tables.links import find_link
from app.tables.record import Table
from app.web import limits
from app.web.access import Visit
from app.web.errors import FAILURES, as_refusal, failed, headers_of

router = APIRouter(include_in_schema=False)

NAME = "Thieves' Table"
PITCH = "Games of bluff and betrayal for you and your friends. No sign-up, nothing to install."
GROUP_PITCH = "Join the group to find its tables, its standings and its replays. No sign-up."


def _page(visit: Visit, title: str = NAME, summary: str = PITCH, status: int = 200) -> Response:
    values = {
        "title": title,
        "summary": summary,
        "origin": visit.origin,
        "root": visit.site.settings.root,
        "version": visit.site.assets.version,
    }
    page = visit.site.assets.shell.substitute({key: escape(text) for key, text in values.items()})
    return HTMLResponse(page, status, {"Cache-Control": "no-cache"})


def refused(visit: Visit, error: Exception) -> Response:
    """The shell all the same: its script meets the same refusal, and explains it."""
    refusal = as_refusal(error)
    page = _page(visit, status=refusal.status)
    page.headers.update(headers_of(refusal))
    return page


@router.get("/")
@router.get("/me")
async def lobby(request: Request) -> Response:
    return _page(Visit(request))


@router.get("/t/{table_id}")
@router.get("/t/{table_id}/tv")
@router.get("/story/{table_id}")
@router.get("/replay/{table_id}")
async def table(table_id: str, request: Request) -> Response:
    if redirect := _to_the_link_meant(request):
        return redirect
    visit = Visit(request)
    try:
        visit.spend_for_address(limits.REQUESTS)
        room = await visit.room(table_id)
    except FAILURES as error:
        return refused(visit, error)
    return _page(visit, *_preview(room.table))


@router.get("/rules/{game}")
@router.get("/learn/{game}")
@router.get("/learn/{game}/{lesson}")
async def guide(game: str, request: Request) -> Response:
    if game not in GAMES:
        return _page(Visit(request), status=404)
    about = GAMES[game].about
    return _page(Visit(request), f"How to play {about.title}", about.blurb)


@router.get("/g/{group_id}")
async def group(group_id: str, request: Request) -> Response:
    if redirect := _to_the_link_meant(request):
        return redirect
    visit = Visit(request)
    try:
        visit.spend_for_address(limits.REQUESTS)
        found = await register.by_id(visit.site.db, group_id)
    except FAILURES as error:
        return _page(visit, status=as_refusal(error).status)
    return _page(visit, f"{found.name} at {NAME}", GROUP_PITCH)


async def nowhere(request: Request, error: Exception) -> Response:
    """For an address that no route has. A person gets a page, and a program the usual error."""
    if request.method == "GET" and not _own_path(request).startswith("/api/"):
        if not _own_path(request):
            return redirect_to(request, "/")
        if redirect := _to_the_link_meant(request):
            return redirect
        if "text/html" in request.headers.get("accept", ""):
            return _page(Visit(request), status=404)
    return await failed(request, error)


def _to_the_link_meant(request: Request) -> Response | None:
    path = _own_path(request)
    if not (link := find_link(path)) or link.path == path:
        return None
    return redirect_to(request, link.path)


def redirect_to(request: Request, path: str) -> Response:
    """To another of the site's pages, with the same query."""
    root, query = Visit(request).site.settings.root, request.scope["query_string"].decode("latin-1")
    return RedirectResponse(f"{root}{path}?{query}" if query else root + path)


def _own_path(request: Request) -> str:
    """Without the path that the site is hosted under."""
    path: str = request.scope["path"]
    root = Visit(request).site.settings.root
    return path.removeprefix(root) if f"{path}/".startswith(f"{root}/") else path


def _preview(table: Table) -> tuple[str, str]:
    if not table.installed:
        return NAME, PITCH
    about = table.ruleset.about
    if table.status != "open":
        return f"{about.title} at {NAME}", about.blurb
    host = table.seats[table.seat_of(table.host) or 0].name
    free = plural(about.max_players - len(table.seats), "seat")
    return f"{host} invites you to {about.title}", f"{about.blurb} {free} left. No sign-up."


@router.get("/static/{version}/{name:path}")
async def asset(version: str, name: str, request: Request) -> Response:
    assets = Visit(request).site.assets
    if not (file := assets.files.get(name)):
        raise missing("There is no such file.")
    # Under another version's address it is served, but not kept: the page will soon reload.
    caching = "public, max-age=31536000, immutable" if version == assets.version else "no-store"
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.gzipped, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)
    return Response(file.plain, 200, headers, file.media_type)
