"""The gettext files: one for the site and one for each game, in each language."""

import gettext
from codecs import BOM_UTF8
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from app.engine.ruleset import AnyRuleset
from app.languages import pseudo, sources
from app.languages.faults import fault_in
from app.languages.sources import Text

ENGLISH = "en"
UNREADABLE = PoFileError, UnicodeError

Entries = dict[str, str | dict[str, str]]
"""By `key`, a translation, or one for each of CLDR's categories of number."""


def key(text: str, context: str | None = None) -> str:
    return f"{context}\x04{text}" if context else text


class Domain(NamedTuple):
    """What has catalogs of its own: a game, or with no rules the site."""

    rules: AnyRuleset | None = None

    @property
    def name(self) -> str:
        return self.rules.about.id if self.rules else "site"

    @property
    def folder(self) -> Path:
        return Path(str(files(self.rules.package if self.rules else __package__))) / "locale"

    def texts(self) -> list[Text]:
        return sources.of_game(self.rules) if self.rules else sources.of_site()

    def template(self) -> Catalog:
        catalog = Catalog()
        for text in self.texts():
            old = catalog.get(text.id, text.context)
            ids = (text.id, text.plural) if text.plural else old.id if old else text.id
            notes = [text.note] if text.note else []
            catalog.add(ids, None, [(text.where, 0)], auto_comments=notes, context=text.context)
        return catalog

    def read(self, language: str) -> Catalog:
        if not (path := self.folder / f"{language}.po").is_file():
            return Catalog(language.replace("-", "_"), project="Thieves' Table", fuzzy=False)
        content = BytesIO(path.read_bytes().removeprefix(BOM_UTF8))
        return read_po(content, language.replace("-", "_"), abort_invalid=True)

    def write(self, language: str, catalog: Catalog) -> None:
        for message in catalog:  # Our slots are neither Python's nor printf's.
            message.flags -= {"python-format", "python-brace-format"}
        self.folder.mkdir(exist_ok=True)
        with (self.folder / f"{language}.po").open("wb") as file:
            write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)


SITE = Domain()


@cache
def languages() -> tuple[str, ...]:
    """Those that the site has a catalog for, after English."""
    return ENGLISH, *sorted(path.stem for path in SITE.folder.glob("*.po"))


@cache
def entries(domain: Domain, language: str) -> Entries:
    """An entry that is empty, fuzzy or unsound is left out, and so falls back to English."""
    if language == ENGLISH:
        return {}
    if language == pseudo.LANGUAGE:
        return {key(text.id, text.context): pseudo.entry(text) for text in domain.texts()}
    try:
        catalog = domain.read(language)
    except UNREADABLE:  # `translations check` says why.
        return {}
    found, categories = Entries(), _categories(catalog)
    for message in catalog:
        if message.id and not fault_in(message):
            one, forms = (
                message.id if isinstance(message.id, str) else message.id[0],
                message.string,
            )
            assert forms
            found[key(one, message.context)] = (
                forms if isinstance(forms, str) else {c: forms[n] for c, n in categories.items()}
            )
    return found


def _categories(catalog: Catalog) -> dict[str, int]:
    """Which of gettext's numbered forms each of CLDR's categories takes."""
    assert isinstance(catalog.locale, Locale)
    form_of = gettext.c2py(catalog.plural_expr)
    found = {catalog.locale.plural_form(n): form_of(n) for n in range(200, -1, -1)}
    return {"other": catalog.num_plurals - 1} | found
