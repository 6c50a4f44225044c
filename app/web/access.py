"""Who is calling, from where, and about which table."""

import re
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Annotated, TypeVar

from fastapi import Depends, Query, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from app.cluster.workshop import Workshop
from app.guests import identity
from app.rooms.lobby import Lobby
from app.rooms.room import Room
from app.store.database import Database
from app.tables.errors import RefusalError, no_such_table
from app.tables.record import Guest
from app.web import limits
from app.web.advice import Advice
from app.web.assets import Assets
from app.web.settings import COOKIE_SECONDS, Settings
from app.web.sockets.line import Line

T = TypeVar("T")

# Browsers send a host's cookies to all its ports, so each server there needs a name of its own.
COOKIES = "thieves_guest", *(f"thieves_guest_{n}" for n in range(2, 11))
TABLE_ID = re.compile("[0-9a-f]{32}")


@dataclass(frozen=True, slots=True)
class Site:
    """What lives as long as the server."""

    settings: Settings
    db: Database
    lobby: Lobby
    limits: limits.Limits
    assets: Assets
    advice: Advice = field(default_factory=Advice, kw_only=True)
    line: Line = field(default_factory=Line, kw_only=True)


class Visit:
    """One request or socket."""

    __slots__ = ("address", "cookie", "credential", "guest", "origin", "site")

    def __init__(self, connection: HTTPConnection) -> None:
        self.site: Site = connection.app.state.site
        self.address = limits.household(connection.client.host if connection.client else "")
        scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
        host = connection.headers.get("host", "localhost")
        self.origin = self.site.settings.public_url or f"{scheme}://{host}"
        """What every whole address starts with: scheme, host, and the site's path if it has one."""
        self.guest: Guest | None = None
        self.credential: str | None = None
        """The digest of the token that the caller sent."""
        self.cookie = _cookie_names(self.site.settings.root)[0]
        """The name of this server's cookie in the caller's browser."""

    @property
    def guest_id(self) -> str | None:
        return self.guest.id if self.guest else None

    def now(self) -> int:
        return self.site.lobby.node.clock.now()

    def is_foreign(self, connection: HTTPConnection) -> bool:
        """Sent by a page of another site. Programs send no Origin at all."""
        page = connection.headers.get("origin")
        if page is None or page + self.site.settings.root == self.origin:
            return False
        return page.partition("://")[2] != connection.headers.get("host")

    def note_foreign(self, connection: HTTPConnection) -> None:
        """It may be our own page, behind a proxy that has changed the Host header."""
        headers = connection.headers
        if headers.get("sec-fetch-site", "same-origin") == "same-origin":
            self.site.advice.give("unknown_origin", origin=headers["origin"], expected=self.origin)

    async def identify(self, connection: HTTPConnection) -> None:
        scheme, _, token = connection.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            await self._present(token.strip())
            if not self.guest:
                raise _unknown_guest()
        elif self.is_foreign(connection):
            self.note_foreign(connection)
        else:
            self.cookie = await self._own_cookie(connection.cookies)

    async def _own_cookie(self, cookies: Mapping[str, str]) -> str:
        """The one that holds a token of ours, or else one that no other server is using."""
        names = _cookie_names(self.site.settings.root)
        for name in filter(cookies.get, names):
            await self._present(cookies[name])
            if self.guest:
                return name
        return next((name for name in names if name not in cookies), secrets.choice(names))

    async def _present(self, token: str) -> None:
        self.credential = identity.digest_of(token)
        self.guest = await identity.identify(self.site.db, token, self.now())

    def require_guest(self) -> Guest:
        if not self.guest:
            raise _unknown_guest()
        return self.guest

    def spend(self, rate: limits.Rate) -> None:
        self.site.limits.spend(rate, self.guest_id or self.address)

    def spend_for_address(self, rate: limits.Rate) -> None:
        self.site.limits.spend(rate, self.address)

    def spend_on_a_table(self) -> None:
        self.spend(limits.TABLES)
        self.spend(limits.DAILY_TABLES)
        self.spend_for_address(limits.SHARED_TABLES)

    async def have_done(
        self, workshop: Workshop, prepare: Callable[[], Awaitable[Callable[[], T]]]
    ) -> T:
        """Prepare heavy work and have it done, in the caller's turn and at the caller's cost."""
        async with self.site.limits.turn(self.address):
            self.site.limits.spend(limits.EFFORT, self.address, 0)
            charge = partial(self.site.limits.charge, limits.EFFORT, self.address)
            return await workshop.do(await prepare(), charge)

    async def room(self, table_id: str) -> Room:
        room = await self.site.lobby.room(checked_table_id(table_id))
        room.note_visit(self.guest_id)
        return room

    def set_cookie(self, response: Response, token: str) -> None:
        secure = self.origin.startswith("https:")
        path = self.site.settings.root or "/"
        response.set_cookie(
            self.cookie, token, COOKIE_SECONDS, path=path, secure=secure, httponly=True
        )

    def renew_cookie(self, request: Request, response: Response) -> None:
        if self.guest and "authorization" not in request.headers:
            self.set_cookie(response, request.cookies[self.cookie])

    def delete_cookie(self, response: Response) -> None:
        response.delete_cookie(self.cookie, self.site.settings.root or "/")


@cache
def _cookie_names(root: str) -> tuple[str, ...]:
    """Under a path they differ, because a server above it cannot see which ones are taken."""
    return tuple(name + root.replace("/", ".") for name in COOKIES)


def checked_table_id(text: str) -> str:
    if not TABLE_ID.fullmatch(text):
        raise no_such_table()
    return text


def _unknown_guest() -> RefusalError:
    message = "We do not know you yet. Give a name (POST /api/v1/guests), and send its token."
    return RefusalError(401, "unauthorized", message)


async def _visit(request: Request) -> Visit:
    visit = Visit(request)
    visit.spend_for_address(limits.REQUESTS)
    bearer = request.headers.get("authorization", "").lower().startswith("bearer ")
    if request.method != "GET" and not bearer and visit.is_foreign(request):
        visit.note_foreign(request)
        message = (
            "This server does not know the page's address as its own. If it is, set "
            "THIEVES_PUBLIC_URL to it. Pages of other sites must use a bearer token."
        )
        raise RefusalError(403, "bad_origin", message)
    await visit.identify(request)
    return visit


Anyone = Annotated[Visit, Depends(_visit)]


async def _caller(
    visit: Anyone, _documented: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> Guest:
    return visit.require_guest()


Caller = Annotated[Guest, Depends(_caller)]


async def _viewer(
    visit: Anyone,
    watch: Annotated[bool, Query(description="Answer as to a spectator, whoever asks.")] = False,
) -> str | None:
    return None if watch else visit.guest_id


Viewer = Annotated[str | None, Depends(_viewer)]
"""The guest whose secrets an answer may hold."""


async def _watched(table_id: str, visit: Anyone) -> Room:
    room = await visit.room(table_id)
    (await room.current()).require_admitted(visit.guest_id)
    return room


async def _changed(table_id: str, visit: Anyone, _: Caller) -> Room:
    visit.spend(limits.CHANGES)
    return await visit.room(table_id)


Watched = Annotated[Room, Depends(_watched)]
"""The room of a table that the caller may look at."""
Changed = Annotated[Room, Depends(_changed)]
"""The room of a table that a guest means to change. The change itself checks their right to."""
