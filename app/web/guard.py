"""Around every HTTP request: a bound on its body, security headers on its answer, and HEAD."""

from base64 import b64encode
from functools import cache
from hashlib import sha256

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.tables.errors import RefusalError
from app.web.errors import respond
from app.web.limits import LARGEST_BODY

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; "
    "manifest-src 'self'; frame-ancestors 'none'"
)
HEADERS = [
    (b"cache-control", b"no-store"),
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),  # A table's address is its invitation.
]


@cache
def policy_allowing(styles: str) -> str:
    digest = b64encode(sha256(styles.encode()).digest()).decode()
    return POLICY.replace("style-src", f"style-src 'sha256-{digest}'")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        if scope["method"] == "HEAD":  # uvicorn keeps its own scope, and leaves the body out.
            scope = {**scope, "method": "GET"}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message.get("headers", ())
                named = {name for name, _ in own}
                message["headers"] = [*own, *(one for one in HEADERS if one[0] not in named)]
            await send(message)

        body = bytearray()
        while True:
            message = await receive()
            if message["type"] != "http.request":
                return
            body += message.get("body", b"")
            if len(body) > LARGEST_BODY:
                refusal = RefusalError(413, "too_large", "The body is over 1 MiB. Send less.")
                await respond(refusal)(scope, receive, send_with_headers)
                return
            if not message.get("more_body"):
                break
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay_body() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay_body, send_with_headers)
