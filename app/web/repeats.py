"""The `Idempotency-Key` header, with which a caller makes a request safe to send again."""

from typing import Annotated

from fastapi import Depends, Header, Request

from app.cluster.once import UNKEYED, Keyed, Once
from app.web.access import Anyone, Caller

Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        pattern=r"^[ -~]{1,255}$",
        description="Random text of your own. Sent again with the same, the request acts once.",
    ),
]


async def _once(request: Request, visit: Anyone, guest: Caller, key: Key = None) -> Once:
    if key is None:
        return UNKEYED
    # Not the path itself, which one proxy strips the site's root from and another does not.
    target = request.scope["route"].unique_id, request.path_params, request.scope["query_string"]
    content = repr(target).encode() + await request.body()
    return Keyed(visit.site.lobby.node, guest.id, key, content)


Repeatable = Annotated[Once, Depends(_once)]
"""For a route whose repeat would act again, or be refused for what it has itself done."""
