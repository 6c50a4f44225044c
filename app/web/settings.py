"""What an operator can set. Each is also the environment variable `THIEVES_` + its name."""

import os
import re
import ssl
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, HttpUrl
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.alerts.hosts import Hosts
from app.cluster.node import Policy
from app.store.connect import parse_url
from app.web.forwarding import read_proxies

API = "/api/v1"
COOKIE_SECONDS = 400 * 86_400  # The longest that browsers allow. Each visit renews it.


def _default_database() -> str:
    return f"sqlite:///{user_data_path('thieves-table', appauthor=False) / 'games.sqlite3'}"


def _database(text: str) -> str:
    parse_url(text)
    return text


def read_public_url(text: str) -> str:
    example = "like https://thieves.example or https://example.org/thieves."
    if not text.lower().startswith(("http://", "https://")):
        raise ValueError(f"Give a scheme and a host, {example}")
    try:
        url = HttpUrl(text)
    except ValueError:
        raise ValueError(f"Its host or port cannot be read. Give an address {example}") from None
    if url.username or url.password or url.query is not None or url.fragment is not None:
        raise ValueError(f"Give no more than a scheme, a host and a path, {example}")
    if not re.fullmatch(r"(/[\w.~-]+)*/?", url.path or ""):
        raise ValueError(f"Keep the path to ASCII letters, digits and hyphens, {example}")
    return str(url).removesuffix("/")


def _redis(text: str) -> str:
    from redis.asyncio import ConnectionPool  # Slow to import, and a lone node needs none of it.
    from redis.exceptions import RedisError

    try:  # This reads the URL, and does not connect.
        ConnectionPool.from_url(text).make_connection()  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, RedisError):  # Their messages may quote a password.
        raise ValueError(
            "Its scheme, port or parameters cannot be read. Use redis://HOST:PORT or "
            "rediss://USER:PASSWORD@HOST:PORT, for Valkey too, and percent-encode the password."
        ) from None
    return text


def _default_hosts() -> str:
    """Other variables count as unset when they are empty, but an empty list of hosts means it."""
    return "none" if "THIEVES_ALERT_HOSTS" in os.environ else "usual"


def _hosts(text: str) -> str:
    Hosts(text)
    return text


def _contact(text: str) -> str:
    if not re.fullmatch(r"mailto:\S+@\S+|https://\S+", text):
        raise ValueError("Give an address like mailto:you@example.org or https://example.org.")
    return text


def _certificates(path: Path) -> Path:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(path)
    except OSError:
        raise ValueError("Give the path of a file of certificates in PEM form.") from None
    return path


Span = Annotated[float, Field(gt=0)]
_usual = Policy()


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="THIEVES_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    lan: bool = False
    database_url: Annotated[str, AfterValidator(_database)] = Field(
        default_factory=_default_database
    )
    redis_url: Annotated[str, AfterValidator(_redis)] | None = None
    public_url: Annotated[str, AfterValidator(read_public_url)] | None = None
    trusted_proxies: Annotated[str, AfterValidator(read_proxies)] = ""
    rate_limits: bool = True
    silence_seconds: Span = _usual.silence_seconds
    host_grace_seconds: Span = _usual.host_grace_seconds
    objection_seconds: Span = _usual.objection_seconds
    idle_room_seconds: Span = _usual.idle_room_seconds
    open_table_days: Span = _usual.open_table_days
    longest_thought_seconds: Span = _usual.longest_thought_seconds
    alert_hosts: Annotated[str, AfterValidator(_hosts)] = Field(default_factory=_default_hosts)
    alert_contact: Annotated[str, AfterValidator(_contact)] | None = None
    alert_ca_file: Annotated[Path, AfterValidator(_certificates)] | None = None

    @property
    def root(self) -> str:
        """The path that the site is hosted under, such as `/thieves`. Usually it is empty."""
        return urlsplit(self.public_url or "").path

    @property
    def policy(self) -> Policy:
        return Policy(
            quotas=self.rate_limits,
            silence_seconds=self.silence_seconds,
            host_grace_seconds=self.host_grace_seconds,
            objection_seconds=self.objection_seconds,
            idle_room_seconds=self.idle_room_seconds,
            open_table_days=self.open_table_days,
            longest_thought_seconds=self.longest_thought_seconds,
            public_url=self.public_url,
            alert_hosts=self.alert_hosts,
            alert_contact=self.alert_contact,
            alert_ca_file=self.alert_ca_file,
        )
