"""What a proxy changes about a request: where it seems to come from, and perhaps its path."""

from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, Literal

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.web.advice import Advice

FORWARDED = "thieves.forwarded"
"""Where a scope says what became of its X-Forwarded-For header."""

Forwarded = Literal["absent", "ignored", "believed"]


def read_proxies(text: str) -> str:
    """As uvicorn needs them. An entry that it cannot read would silently match nobody.

    >>> read_proxies("localhost, 172.18.0.1/16 [fd00::1]")
    '127.0.0.1/32,::1/128,172.18.0.0/16,fd00::1/128'
    """
    entries = text.lower().replace("localhost", "127.0.0.1 ::1").replace(",", " ").split()
    return "*" if "*" in entries else ",".join(map(_network, entries))


def _network(entry: str) -> str:
    try:
        return str(ip_network(_unmapped(entry.strip("[]")), strict=False))
    except ValueError:
        raise ValueError(
            f"'{entry}' is no address. Give addresses or ranges with no port, like "
            "127.0.0.1,172.16.0.0/12, or localhost, or * for whoever connects."
        ) from None


def _unmapped(address: str) -> str:
    """A listener on `::` sees the IPv4 address 10.0.0.1 as `::ffff:10.0.0.1`."""
    if not address.startswith("::ffff:"):
        return address
    return str(IPv6Address(address).ipv4_mapped or address)


class Forwarding:
    def __init__(self, app: ASGIApp, trusted: str, root: str, advice: Advice) -> None:
        inner: Any = app  # uvicorn has types of its own for ASGI.
        self._app: Any = ProxyHeadersMiddleware(inner, trusted.split(",") if trusted else [])
        self._root, self._advice = root, advice

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["root_path"] = self._root  # Routes then match with it or without.
        if client := scope.get("client"):
            sender = _unmapped(client[0])
            scope["client"], scope[FORWARDED] = (sender, client[1]), self._judge(sender, scope)
        await self._app(scope, receive, send)

    def _judge(self, sender: str, scope: Scope) -> Forwarded:
        if all(name != b"x-forwarded-for" for name, _ in scope["headers"]):
            return "absent"
        if sender in self._app.trusted_hosts:
            return "believed"
        if not ip_address(sender).is_global:  # Otherwise it is likelier a stranger than a proxy.
            self._advice.give("proxy_not_trusted", sender=sender)
        return "ignored"
