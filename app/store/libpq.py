"""PostgreSQL URLs as libpq reads them and managed hosts give them, put in asyncpg's terms."""

import re
import ssl
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode

from sqlalchemy import URL

CONNECT_TIMEOUT = 5

_FILES = {"sslrootcert", "sslcert", "sslkey", "sslcrl"}
_SSL_MODES = "disable", "allow", "prefer", "require", "verify-ca", "verify-full"
_KNOWN_TO_ASYNCPG = {
    *_FILES,
    *("host", "port", "passfile", "service", "target_session_attrs", "krbsrvname", "gsslib"),
    *("sslmode", "sslpassword", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "application_name", "options"),
}
_OURS = {"connect_timeout", "pgbouncer", "fallback_application_name", "hostaddr"}
_IGNORED = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "client_encoding", "load_balance_hosts", "gssdelegation"),
    *("sslcompression", "sslsni", "min_protocol_version", "max_protocol_version"),
    *("prepared_statement_cache_size", "supa"),  # SQLAlchemy's and Supabase's.
}
_UNENFORCED = {
    *("channel_binding", "gssencmode", "sslcertmode"),
    *("require_auth", "requirepeer", "sslcrldir"),
}
"""Checks that asyncpg cannot make, of which the operator is warned."""

# Unlike libpq, this reads a password whose @, / or ? was not escaped.
_PARTS = re.compile(
    r"[^:]+://(?:(?P<user>[^:/?]*)(?::(?P<password>[^/?]*|(?:(?!\?\w+=)[^@])*))?@)?"
    r"(?P<hosts>[^/?@]*)(?:/(?P<dbname>[^?]*))?(?:\?(?P<query>.*))?"
)
_HOST = re.compile(r"(?:\[(?P<ipv6>[^]]+)\]|(?P<name>[^:]*))(?::(?P<port>[0-9]*))?")


def parse(text: str) -> URL:
    """Raises `ValueError`, with a message that quotes no password.

    >>> str(parse("postgres://ann:p@ss@db:6543/thieves?sslmode=require"))
    'postgresql+asyncpg://ann:***@db:6543/thieves?sslmode=require'
    >>> dict(parse("postgresql://one,two:5433/thieves").query)
    {'host': 'one,two', 'port': '5432,5433'}
    """
    parts = _PARTS.fullmatch(text)
    hosts = [_HOST.fullmatch(host) for host in parts["hosts"].split(",")] if parts else []
    if not parts or not all(hosts):
        raise ValueError(
            "The database URL cannot be read. Use postgresql://USER:PASSWORD@HOST/NAME."
        )
    given = {key: unquote(parts[key]) for key in ("user", "password", "dbname") if parts[key]}
    if parts["hosts"]:
        given["host"] = ",".join(unquote(host["ipv6"] or host["name"]) for host in hosts if host)
    if any(host and host["port"] for host in hosts):
        given["port"] = ",".join(host["port"] or "5432" for host in hosts if host)
    given |= parse_qsl(parts["query"] or "")
    if older := given.pop("ssl", None):
        given.setdefault("sslmode", {"true": "require", "false": "disable"}.get(older, older))
    user, password, name = (given.pop(key, None) for key in ("user", "password", "dbname"))
    _check(given)
    host, port = None, None
    if "," not in given.get("host", "") + given.get("port", ""):
        host, port = given.pop("host", None), int(given.pop("port", 0)) or None
    return URL.create("postgresql+asyncpg", user, password, host, port, name, given)


def _check(parameters: dict[str, str]) -> None:
    known = _KNOWN_TO_ASYNCPG | _OURS | _IGNORED | _UNENFORCED
    for name, value in parameters.items():
        if name not in known:
            close = get_close_matches(name, known, 1, 0.8)
            advice = f"Did you mean {close[0]}?" if close else "Take it out."
            raise ValueError(f"The database URL has an unknown parameter, {name}. {advice}")
        if name == "port" and not all(p.isdecimal() and int(p) < 2**16 for p in value.split(",")):
            raise ValueError("The database URL's port must be a number up to 65535.")
        if name == "connect_timeout" and not value.removeprefix("-").isdecimal():
            raise ValueError("The database URL's connect_timeout must be whole seconds.")
        if name == "sslmode" and value not in _SSL_MODES:
            raise ValueError(f"The database URL's sslmode must be one of: {', '.join(_SSL_MODES)}.")
        if name in _FILES and value != "system" and not Path(value).expanduser().is_file():
            raise ValueError(f"The database URL's {name} is {value}, and there is no such file.")


def _parameters(url: URL) -> dict[str, str]:
    return {name: str(value) for name, value in url.query.items()}


def names_a_pooler(url: URL) -> bool:
    return _parameters(url).get("pgbouncer", "").lower() in ("true", "1", "yes", "on")


def warnings(url: URL) -> list[str]:
    """What the URL demands and does not get."""
    return [
        f"The database URL's {name} is not enforced, because the driver cannot check it. To be "
        "sure of the database's identity, use sslmode=verify-full with sslrootcert, which is a "
        "file or the word system."
        for name, value in _parameters(url).items()
        if name in _UNENFORCED and value not in ("disable", "allow", "prefer")
    ]


def arguments(url: URL) -> dict[str, Any]:
    """For `asyncpg.connect`."""
    given = _parameters(url)
    passed = {name: given[name] for name in given.keys() & _KNOWN_TO_ASYNCPG}
    for name in passed.keys() & _FILES:
        passed[name] = str(Path(passed[name]).expanduser())
    passed.setdefault("application_name", given.get("fallback_application_name", "thieves-table"))
    if "," in passed.get("host", ""):
        passed.setdefault("target_session_attrs", "read-write")
    timeout = int(given.get("connect_timeout", 0))
    return {
        "dsn": f"postgresql://?{urlencode(passed)}",
        "host": url.host or given.get("hostaddr"),
        "port": url.port,
        "user": url.username,
        "password": url.password,
        "database": url.database,
        "timeout": timeout if timeout > 0 else CONNECT_TIMEOUT,
        "ssl": _trusting_the_system(passed) if passed.get("sslrootcert") == "system" else None,
    }


def _trusting_the_system(parameters: dict[str, str]) -> ssl.SSLContext:
    """As in libpq, the host's name is then always checked."""
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if certificate := parameters.get("sslcert"):
        key, password = parameters.get("sslkey"), parameters.get("sslpassword", "")
        context.load_cert_chain(certificate, key, password)
    return context
