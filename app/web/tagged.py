"""Answers that a browser keeps and revalidates each time, so that access is checked each time."""

import gzip
from collections.abc import Awaitable, Callable
from functools import partial
from hashlib import sha256
from typing import Annotated, NamedTuple

from fastapi import Depends, Request, Response

from app.history.replay import Work
from app.web.access import Anyone, Visit

JSON = "application/json"


class _Body(NamedTuple):
    tag: str
    content: bytes
    gzipped: bool


def _body(work: Work, gzipped: bool) -> _Body:
    plain = work()
    tag = f'"{sha256(plain).hexdigest()[:32]}"'
    return _Body(tag, gzip.compress(plain, 3, mtime=0) if gzipped else plain, gzipped)


class Tagger(NamedTuple):
    request: Request
    visit: Visit

    def answer(self, content: bytes) -> Response:
        return self._respond(_body(lambda: content, gzipped=False), JSON)

    async def made(
        self, prepare: Callable[[], Awaitable[Work]], media_type: str = JSON, file_name: str = ""
    ) -> Response:
        """With a body that is made, hashed and compressed away from the tables."""
        gzipped = "gzip" in self.request.headers.get("accept-encoding", "")

        async def prepare_body() -> Callable[[], _Body]:
            return partial(_body, await prepare(), gzipped)

        body = await self.visit.have_done(self.visit.site.lobby.node.replay_workshop, prepare_body)
        response = self._respond(body, media_type)
        if file_name:
            response.headers["Content-Disposition"] = f'attachment; filename="{file_name}"'
        return response

    def _respond(self, body: _Body, media_type: str) -> Response:
        headers = {"ETag": f"W/{body.tag}", "Cache-Control": "private, no-cache"}
        if body.tag in self.request.headers.get("if-none-match", ""):
            return Response(None, 304, headers)
        if body.gzipped:
            headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(body.content, 200, headers, media_type)


async def _tagger(request: Request, visit: Anyone) -> Tagger:
    return Tagger(request, visit)


Tagged = Annotated[Tagger, Depends(_tagger)]
