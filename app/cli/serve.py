"""`thieves-table serve`."""

import asyncio
import errno
import ipaddress
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated

import ifaddr
import segno
import typer

from app.cli import loading
from app.cli.common import DatabaseUrl, fail, open_database, settings_from, where_games_are_kept
from app.web import logs
from app.web.settings import Settings

VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg")


def serve(
    host: Annotated[
        str | None, typer.Option(help="Default: 127.0.0.1. :: is every address.")
    ] = None,
    port: Annotated[int | None, typer.Option(help="Default: 8000.")] = None,
    database_url: DatabaseUrl = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network in.")] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address that players open, with any path.")
    ] = None,
    redis_url: Annotated[str | None, typer.Option(help="Joins several nodes.")] = None,
    trusted_proxies: Annotated[
        str | None, typer.Option(help="Addresses whose X-Forwarded headers count, with commas.")
    ] = None,
) -> None:
    """Migrate the database, then serve. Each flag is also a variable, like THIEVES_PORT."""
    settings = settings_from(
        host=host,
        port=port,
        database_url=database_url,
        lan=lan or None,
        public_url=public_url,
        redis_url=redis_url,
        trusted_proxies=trusted_proxies,
    )
    logs.configure()
    _allow_many_sockets()
    with _listen(settings) as listener, suppress(KeyboardInterrupt):
        if settings.lan and not settings.public_url:
            settings.public_url = _lan_url(listener.getsockname()[1])
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(_run(settings, listener))


async def _run(settings: Settings, listener: socket.socket) -> None:
    with loading.for_good():
        from app.web import server  # A third of all imports, which no other command needs.

    db = await open_database(settings)
    host, port = listener.getsockname()[:2]
    shown = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    url = settings.public_url or f"http://{shown}:{port}"
    typer.echo(f"Games are kept in {where_games_are_kept(settings)}")
    if settings.lan:
        segno.make_qr(url).terminal(compact=True, border=2)
        typer.echo("Phones on this network can scan the code.")
    typer.echo(f"Open {url} to play. Ctrl+C stops the server.")
    await server.serve(settings, db, listener)


def _listen(settings: Settings) -> socket.socket:
    everywhere = settings.lan and "host" not in settings.model_fields_set
    host = "0.0.0.0" if everywhere else settings.host.strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, settings.port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except OSError as error:
        flag = "--port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else "--host"
        fail(f"Cannot listen on {host}:{settings.port}: {error.strerror}. Try another {flag}.")


def _lan_url(port: int) -> str:
    found = ((a.nice_name, ip.ip) for a in ifaddr.get_adapters() for ip in a.ips)
    if not (address := lan_address((name, ip) for name, ip in found if isinstance(ip, str))):
        fail("This computer is on no network. Join one, or give its address with --public-url.")
    return f"http://{address}:{port}"


def lan_address(adapters: Iterable[tuple[str, str]]) -> str | None:
    """Of this computer's IPv4 addresses, the one that a phone nearby most likely reaches.

    >>> lan_address([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.7")])
    '192.168.1.7'
    """
    ranked = [
        (
            name.startswith(VIRTUAL_ADAPTERS),
            not ip.is_private,
            not text.startswith("192.168."),
            text,
        )
        for name, text in adapters
        if not (ip := ipaddress.IPv4Address(text)).is_loopback and not ip.is_link_local
    ]
    return min(ranked)[-1] if ranked else None


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
