"""The pages. All share one shell, which says enough for a chat app to preview its link."""

from html import escape

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from app.engine import Words, say, say_n, verbatim
from app.engine.ruleset import AnyRuleset
from app.games import GAMES
from app.groups import register
from app.languages.catalogs import SITE, languages
from app.languages.reader import reader_of
from app.languages.sources import ABOUT
from app.tables.errors import missing
from app.tables.links import find_link
from app.tables.record import Table
from app.web import head_start, limits
from app.web.access import Visit
from app.web.assets import CODINGS, Asset
from app.web.errors import FAILURES, as_refusal, failed, headers_of
from app.web.guard import policy_allowing
from app.web.languages import VARY, catalog_asset, is_spoken, language_of

router = APIRouter(include_in_schema=False)

NAME = verbatim("Thieves' Table")
PITCH = say("Games of bluff and betrayal for you and your friends. No sign-up, nothing to install.")
GROUP_PITCH = say("Join the group to find its tables, its standings and its replays. No sign-up.")
TOO_OLD = say(
    "This browser is too old for Thieves' Table. "
    "Update it, or use Safari 16, Firefox 121, Chrome 110 or anything newer."
)
NO_SCRIPT = say("Thieves' Table needs JavaScript.")


async def _page(
    request: Request,
    title: Words = NAME,
    summary: Words = PITCH,
    status: int = 200,
    rules: AnyRuleset | None = None,
    table: Table | None = None,
) -> Response:
    """A page about a game opens its summary with the game's blurb."""
    visit, reader = Visit(request), await reader_of(language_of(request), rules)
    blurb = reader.text(rules.about.blurb, ABOUT) if rules else ""
    values = {
        "title": reader.say(title),
        "summary": f"{blurb} {reader.say(summary)}".strip(),
        "too_old": reader.say(TOO_OLD),
        "no_script": reader.say(NO_SCRIPT),
        "language": reader.language,
        "languages": " ".join(languages()),
        "origin": visit.origin,
        "root": visit.site.settings.root,
        "version": visit.site.assets.version,
    }
    assets, page = visit.site.assets, head_start.page_at(_own_path(request))
    html = assets.shell.substitute(
        {key: escape(text) for key, text in values.items()},
        styles=assets.styles,
        socket=escape(head_start.socket_of(visit, page, table)),
        preloads=await head_start.preloads(visit, page, rules, reader.language),
        answers="{}"
        if status != 200
        else await head_start.answers(visit, request, page, table, reader.language),
    )
    response = HTMLResponse(html, status, {"Vary": VARY})
    response.headers["Content-Security-Policy"] = policy_allowing(assets.styles)
    visit.renew_cookie(request, response)
    return response


async def refused(request: Request, error: Exception) -> Response:
    """The shell all the same: its script meets the same refusal, and explains it."""
    refusal = as_refusal(error)
    page = await _page(request, status=refusal.status)
    page.headers.update(headers_of(refusal))
    return page


@router.get("/")
@router.get("/me")
async def lobby(request: Request) -> Response:
    return await _page(request)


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
        return await refused(request, error)
    return await _table_page(request, room.table)


@router.get("/rules/{game}")
@router.get("/learn/{game}")
@router.get("/learn/{game}/{lesson}")
async def guide(game: str, request: Request) -> Response:
    if game not in GAMES:
        return await _page(request, status=404)
    title = say("How to play {game}", game=verbatim(GAMES[game].about.title))
    return await _page(request, title, say(""), rules=GAMES[game])


@router.get("/g/{group_id}")
async def group(group_id: str, request: Request) -> Response:
    if redirect := _to_the_link_meant(request):
        return redirect
    visit = Visit(request)
    try:
        visit.spend_for_address(limits.REQUESTS)
        found = await register.by_id(visit.site.db, group_id)
    except FAILURES as error:
        return await _page(request, status=as_refusal(error).status)
    return await _page(
        request, say("{name} at Thieves' Table", name=verbatim(found.name)), GROUP_PITCH
    )


async def nowhere(request: Request, error: Exception) -> Response:
    """For an address that no route has. A person gets a page, and a program the usual error."""
    if request.method == "GET" and not _own_path(request).startswith("/api/"):
        if not _own_path(request):
            return redirect_to(request, "/")
        if redirect := _to_the_link_meant(request):
            return redirect
        if "text/html" in request.headers.get("accept", ""):
            return await _page(request, status=404)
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


async def _table_page(request: Request, table: Table) -> Response:
    if not table.installed:
        return await _page(request)
    rules = table.ruleset
    game = verbatim(rules.about.title)
    if table.status != "open":
        title = say("{name} at Thieves' Table", name=game)
        return await _page(request, title, say(""), rules=rules, table=table)
    host = verbatim(table.seats[table.seat_of(table.host) or 0].name)
    free = rules.about.max_players - len(table.seats)
    title = say("{host} invites you to {game}", host=host, game=game)
    summary = say_n("{count} seat left. No sign-up.", "{count} seats left. No sign-up.", count=free)
    return await _page(request, title, summary, rules=rules, table=table)


@router.get("/static/{version}/words/{language}/{domain}.json")
async def catalog(version: str, language: str, domain: str, request: Request) -> Response:
    if not is_spoken(language) or domain not in (SITE.name, *GAMES):
        raise missing("There is no such file.")
    return await _served(catalog_asset(language, GAMES.get(domain)), version, request)


@router.get("/static/{version}/{name:path}")
async def asset(version: str, name: str, request: Request) -> Response:
    if not (file := Visit(request).site.assets.files.get(name)):
        raise missing("There is no such file.")
    return await _served(file, version, request)


async def _served(file: Asset, version: str, request: Request) -> Response:
    # Under another version's address it is served, but not kept: the page will soon reload.
    current = version == Visit(request).site.assets.version
    caching = "public, max-age=31536000, immutable" if current else "no-store"
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    accepted = request.headers.get("accept-encoding", "")
    if coding := next((one for one in CODINGS if one in accepted), None):
        headers["Content-Encoding"] = coding
    return Response(await file.content(coding), 200, headers, file.media_type)
