"""How a translation is written. `docs/languages.md` explains it."""

import re

SLOT = re.compile(r"\{(?!seat:\d)(\w+)(?:([:?])([^{}]*))?\}")
"""`{name}`, `{name:dat,cap}` or `{name?m=er/f=sie}`."""
_FORM = re.compile(r" ?\|(\w+)=")


def forms_of(translation: str) -> dict[str, str]:
    """
    >>> forms_of("der Hund |dat=dem Hund |gender=m")
    {'': 'der Hund', 'dat': 'dem Hund', 'gender': 'm'}
    """
    plain, *rest = _FORM.split(translation)
    return {"": plain, **dict(zip(rest[::2], rest[1::2], strict=True))}


def by_gender(choices: str, gender: str | None) -> str:
    """The last serves for any other gender, and for a player's name, which has none.

    >>> by_gender("m=er/f=sie/other=es", "f"), by_gender("f=a/m=o", None)
    ('sie', 'o')
    """
    words = {name: word for name, _, word in (one.partition("=") for one in choices.split("/"))}
    return words.get(gender or "", [*words.values()][-1])
