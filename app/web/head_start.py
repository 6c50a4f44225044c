"""What a page is sent with, so that a cold browser asks for all the rest at once."""

import asyncio
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from fastapi import Request
from msgspec import Raw
from msgspec.json import encode

from app.engine.ruleset import AnyRuleset
from app.languages.catalogs import ENGLISH, SITE
from app.tables.record import Table
from app.web import limits
from app.web.access import Visit
from app.web.assets import Assets
from app.web.errors import FAILURES
from app.web.routes import games, guests, learning, tables


class Page(NamedTuple):
    """What `static/main.js` will load at some address. A wrong guess costs only time."""

    modules: tuple[str, ...]
    sheets: tuple[str, ...] = ()
    shows_a_game: bool = True


LOBBY = Page(("lobby/page.js",), ("lobby/lobby.css",), shows_a_game=False)
PAGES = {
    "t": Page(("table/page.js",)),
    "tv": Page(("tv/page.js",), ("tv/tv.css",)),
    "learn": Page(("table/page.js", "learn/page.js", "learn/coach.js"), ("learn/learn.css",)),
    "rules": Page(("rules/page.js",), ("rules/rules.css",)),
    "replay": Page(("replay/page.js",), ("replay/replay.css",)),
    "story": Page(("story/book.js",), ("story/story.css", "story/book.css"), shows_a_game=False),
    "g": Page(
        ("group/page.js",),
        ("kit/pieces.css", "lobby/lobby.css", "group/group.css", "group/figures/figures.css"),
        shows_a_game=False,
    ),
    "me": LOBBY._replace(modules=("lobby/guest.js",)),
}
_KINDS = {
    "js": 'rel="modulepreload"',
    "css": 'rel="preload" as="style"',
    "json": 'rel="preload" as="fetch" crossorigin',
}


def page_at(path: str) -> Page:
    steps = path.strip("/").split("/")
    return PAGES.get("tv" if steps[::2] == ["t", "tv"] else steps[0], LOBBY)


def socket_of(visit: Visit, page: Page, table: Table | None) -> str:
    if not table or page is not PAGES["t"]:
        return ""
    return f"{visit.site.settings.root}/api/v1/tables/{table.id}/ws"


async def preloads(visit: Visit, page: Page, rules: AnyRuleset | None, language: str) -> str:
    assets = visit.site.assets
    game = rules.about.id if rules and page.shows_a_game else None
    base = f"{visit.site.settings.root}/static/{assets.version}"
    return "".join(
        f'<link {_KINDS[name.rpartition(".")[2]]} href="{base}/{name}">'
        for name in await asyncio.to_thread(_files, assets, page, game, language)
    )


@lru_cache(maxsize=256)
def _files(assets: Assets, page: Page, game: str | None, language: str) -> list[str]:
    domains = [] if language == ENGLISH else filter(None, (SITE.name, game))
    board = [f"games/{game}/index.js"] if game else []
    return [
        *(f"words/{language}/{domain}.json" for domain in domains),
        *assets.bundles_for(["main.js", *page.modules, *board]),
        *page.sheets,
        *(["core/game.css", f"games/{game}/style.css"] if game else []),
    ]


async def answers(
    visit: Visit, request: Request, page: Page, table: Table | None, language: str
) -> str:
    """What the API would say to the page's first questions, as JSON that is safe in a script."""
    known: dict[str, bytes] = {"/games": _games()}
    with suppress(*FAILURES):  # The page will ask for itself, and explain the refusal.
        visit.spend_for_address(limits.REQUESTS)  # These count as one request more.
        await visit.identify(request)
        known["/guests/me"] = guests.who_is(visit).model_dump_json().encode()
        if table and table.installed and page.shows_a_game:
            guide = await asyncio.to_thread(_guide, table.ruleset, language)
            known[f"/games/{table.game}/guide"] = guide
            table.require_admitted(visit.guest_id)
            known[f"/tables/{table.id}/cards"] = await tables.card_list(visit, table)
    text = encode({path: Raw(answer) for path, answer in known.items()}).decode()
    return text.replace("<", "\\u003c")


@cache
def _games() -> bytes:
    return games.LISTED.model_dump_json().encode()


@cache
def _guide(rules: AnyRuleset, language: str) -> bytes:
    return learning.get_guide(rules, language).model_dump_json().encode()
