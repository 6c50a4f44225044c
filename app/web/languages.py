"""Which language a visitor reads, and the catalogs that their pages load."""

from functools import cache
from typing import Annotated

from babel import negotiate_locale
from fastapi import Depends, Request
from msgspec.json import encode
from starlette.requests import HTTPConnection

from app.engine.ruleset import AnyRuleset
from app.games import GAMES
from app.languages import for_pages, pseudo
from app.languages.catalogs import ENGLISH, languages
from app.web.assets import Asset

COOKIE = "thieves_language"
VARY = "Accept-Language, Cookie"


def is_spoken(language: str | None) -> bool:
    return language in languages() or language == pseudo.LANGUAGE


def language_of(connection: HTTPConnection) -> str:
    """The one that the visitor has chosen, or else the first of their browser's that we have."""
    if is_spoken(chosen := connection.cookies.get(COOKIE)):
        return str(chosen)
    # Browsers list them in order of preference.
    header = connection.headers.get("accept-language", "")
    wanted = [part.partition(";")[0].strip() for part in header.split(",")]
    found = (negotiate_locale(wanted, languages(), sep="-", aliases={}) or ENGLISH).lower()
    return next(language for language in languages() if language.lower() == found)


async def _language(request: Request) -> str:
    return language_of(request)


Language = Annotated[str, Depends(_language)]


@cache
def catalog_asset(language: str, rules: AnyRuleset | None) -> Asset:
    def catalog() -> bytes:
        if rules:
            return encode(for_pages.for_game(language, rules))
        return encode(for_pages.for_site(language, GAMES.values()))

    return Asset("application/json", catalog)
