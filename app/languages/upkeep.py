"""Brings catalogs up to date with the texts, and finds where they are not."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from app.languages.catalogs import UNREADABLE, Domain
from app.languages.faults import fault_in


def update(domain: Domain, languages: Iterable[str]) -> Iterator[Path]:
    template = domain.template()
    for language in languages:
        catalog = domain.read(language)
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        domain.write(language, catalog)
        yield domain.folder / f"{language}.po"


def faults(domain: Domain, languages: Iterable[str]) -> Iterator[str]:
    template = domain.template()
    for language in languages:
        where = f"{domain.name}, {language}"
        try:
            catalog = domain.read(language)
        except UNREADABLE as error:
            yield f"{where}: the file cannot be read. {error}"
            continue
        for wanted in (message for message in template if message.id):
            message = catalog.get(wanted.id, wanted.context)
            if fault := fault_in(message) if message and message.id == wanted.id else "is missing":
                yield f"{where}: {wanted.id!r} {fault}."
        for message in catalog:
            if message.id and not template.get(message.id, message.context):
                yield f"{where}: {message.id!r} is no longer used."
