"""The parts that every game's pack is made of."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Annotated, ClassVar, TypeVar

from msgspec import UNSET, UnsetType
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidationInfo,
)

from app.engine.icons import Icon
from app.engine.words import MayBeWording, Worded, Wording

P = TypeVar("P")


def _note(text: str, info: ValidationInfo) -> str:
    if isinstance(info.context, _Texts):
        info.context.append(text)
    return text


class _Texts(list[str]):
    """Collects a pack's printed texts as it is validated."""


PRINTED = AfterValidator(_note)
"""Marks a string of a pack that players read, and that the house pack's catalogs translate."""

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60), PRINTED
]
Prose = Annotated[str, Field(max_length=600), PRINTED]
Glossary = Mapping[str, Mapping[str, str]]
"""Under a heading, what each word of one `Literal` means."""


class PackPart(BaseModel):
    """Any table of a pack. Its docstring and its fields' docstrings are the pack's reference."""

    # Built on first use, by when the game has defined all of its verbs.
    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True
    )


class Pack(PackPart):
    glossary: ClassVar[Glossary] = {}

    game: str
    """The id of the game that these cards are for."""
    name: Name
    """What players see the pack called."""

    def name_of(self, key: str) -> str:
        """A card's name, for the sentences of events that have a `CardKey`."""
        raise NotImplementedError

    def composed_texts(self) -> Iterable[str]:
        """The sentences that the file holds in parts, and that are `printed` whole."""
        return ()

    def printed_texts(self) -> list[str]:
        """All that may be `printed`, for translators."""
        found = _Texts()
        self.model_validate_json(self.model_dump_json(), context=found)
        return [*found, *self.composed_texts()]


class CardFace(Worded):
    """A card as players may read it at any time."""

    key: str
    name: Wording
    group: Wording
    text: Wording
    """The rules text, generated from the card's effects."""
    copies: int = 1
    flavour: Wording = ""
    facts: dict[str, MayBeWording] = {}
    """Numbers and icons for the game's own drawing of the card. Any of them may be `Words`."""
    picture: str | UnsetType = UNSET
    """Which of the game's pictures it bears."""
    icons: list[Icon] | UnsetType = UNSET
    """What it does, as a short line."""


def key_of(name: str) -> str:
    """
    >>> key_of("Second-Story Man!")
    'second-story-man'
    """
    return "-".join(re.findall(r"\w+", name.casefold()))


def require_distinct(names: list[str], what: str) -> None:
    """Cards are known by their names' keys, so no two may share one."""
    seen: set[str] = set()
    for name in names:
        if not key_of(name):
            raise ValueError(f"the {what} '{name}' needs a letter or digit in its name")
        if key_of(name) in seen:
            raise ValueError(f"more than one {what} is called '{name}': rename one")
        seen.add(key_of(name))


def read_pack(source: bytes, pack_type: type[P]) -> P:
    """A pack of our own. Users' files go through `check_pack`."""
    return TypeAdapter(pack_type).validate_python(tomllib.loads(source.decode()))
