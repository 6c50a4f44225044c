"""Text for players, made from templates so that it can be translated where it is read.

`say` fills one whole template with named arguments:

>>> paid = say("{payer} pays {amount} ISK.", payer=named(2), amount=3)
>>> paid
'{seat:2} pays 3 ISK.'
>>> paid.message
{'id': '{payer} pays {amount} ISK.', 'args': {'payer': '{seat:2}', 'amount': 3}}

An argument is a number or other `Words`: a name, a noun phrase, a list or a whole clause. It is
never a verb's ending or a connecting word; a choice of those is a choice of templates.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from string import Formatter
from typing import Annotated, Any, Literal, Protocol, TypeAlias, get_args, get_type_hints

from msgspec import UNSET, Meta, Struct, UnsetType

Message: TypeAlias = Any
"""What a translator's side needs to make some `Words` again. `docs/api.md` lists its forms."""


class Words(str):
    """English text that remembers its template. Any `str` operation on it forgets that."""

    __slots__ = ("is_own_id", "message")

    message: Message
    is_own_id: bool
    """The text has no arguments, so it can be looked up as it stands."""


Argument: TypeAlias = Words | int | float


class Arguments(Protocol):
    def __getitem__(self, name: str, /) -> Argument: ...


class Fact(Protocol):
    """An event, or a part of one, that puts itself into words."""

    def words(self, pack: Any, /) -> Words: ...


_NONE: dict[str, Argument] = {}


def _words(text: str, message: Message, is_own_id: bool = False) -> Words:
    words = Words(text)
    words.message, words.is_own_id = message, is_own_id
    return words


def say(template: str, facts: Arguments = _NONE, /, **args: Argument) -> Words:
    """Fill a template from `args`, or failing those from `facts`.

    `{name:cap}` gives its argument a capital letter, and `{name:+}` gives a number its sign.

    >>> say("{who:cap} moves {by:+}.", who=say("the guard"), by=2)
    'The guard moves +2.'
    """
    if "{" not in template:
        return _constant(template)
    text, used = _fill(template, facts, args)
    return _words(text, {"id": template, "args": used})


def say_n(one: str, many: str, facts: Arguments = _NONE, /, **args: Argument) -> Words:
    """Like `say`, with the template chosen by the argument called `count`.

    >>> [say_n("{count} card", "{count} cards", count=n) for n in (1, 2)]
    ['1 card', '2 cards']
    """
    count = args["count"] if "count" in args else facts["count"]
    text, used = _fill(one if count == 1 else many, facts, args)
    if one != many:  # Another language may choose the other template.
        used = _fill(many if count == 1 else one, facts, args)[1] | used
    return _words(text, {"id": one, "plural": many, "args": used | {"count": count}})


def printed(text: str, /, **args: Words) -> Words:
    """A pack's own text, such as a card's name. An argument that opens a sentence gets a capital.

    >>> printed("{thief} nods to {card}. {card} deals.", thief=verbatim("Moth"), card=say("a fox"))
    'Moth nods to a fox. A fox deals.'
    """
    used = args and {name: words for name, words in args.items() if f"{{{name}}}" in text}
    if not used:
        return _as_printed(text)

    def filled(slot: re.Match[str]) -> str:
        opens = slot.start() == 0 or text.endswith(". ", 0, slot.start())
        return _capital(used[slot[1]]) if opens else used[slot[1]]

    message = {"printed": text, "args": {name: words.message for name, words in used.items()}}
    return _words(re.sub(rf"\{{({'|'.join(used)})\}}", filled, text), message)


def verbatim(text: str) -> Words:
    """What reads the same in every language: a name that a player typed, or a grid reference."""
    return _words(text, str(text))


def own_words(key: str, text: str) -> Words:
    """What a player typed, and may correct later. `key` is that of its `Correctable`."""
    return _words(text, {"own": key, "text": str(text)})


def named(*seats: int) -> Words:
    """Seats as the placeholders that a client fills with names.

    >>> named(0, 2)
    '{seat:0} and {seat:2}'
    """
    if len(seats) == 1:
        return _seat(seats[0])
    return all_of(map(_seat, seats)) if seats else say("nobody")


def all_of(items: Iterable[Words]) -> Words:
    """
    >>> all_of(map(say, ["rope", "lamp", "key"]))
    'rope, lamp and key'
    """
    return _joined("and", items)


def one_of(items: Iterable[Words]) -> Words:
    """
    >>> one_of(map(say, ["rope", "lamp", "key"]))
    'rope, lamp or key'
    """
    return _joined("or", items)


def commas(items: Iterable[Words]) -> Words:
    return _joined("commas", items)


def sentences(items: Iterable[Words | None]) -> Words:
    """Whole sentences as one paragraph, each with a capital. Empty ones are left out."""
    return _joined("sentences", filter(None, items))


def lines(items: Iterable[Words | None]) -> Words:
    """Each on a line of its own. Empty ones are left out."""
    return _joined("lines", filter(None, items))


def _joined(
    join: Literal["and", "or", "commas", "sentences", "lines"], items: Iterable[Words]
) -> Words:
    parts = list(items)
    texts: list[str] = [*map(_capital, parts)] if join == "sentences" else [*parts]
    if len(parts) < 2 and texts == parts:
        return parts[0] if parts else _constant("")
    if join in ("and", "or"):
        texts[-2:] = [f"{texts[-2]} {join} {texts[-1]}"]
    text = {"sentences": " ", "lines": "\n"}.get(join, ", ").join(texts)
    return _words(text, {"join": join, "items": [part.message for part in parts]})


def retold(message: Message, corrections: Mapping[tuple[str, str], str]) -> Any:
    """The words that a message stands for, with players' corrections of their `own_words`.

    >>> told = say("{thief} bows.", thief=own_words("name", "Mothh"))
    >>> retold(told.message, {("name", "Mothh"): "Moth"})
    'Moth bows.'
    """
    if not isinstance(message, dict):
        return verbatim(message) if isinstance(message, str) else message
    if "own" in message:
        key, typed = message["own"], message["text"]
        return own_words(key, corrections.get((key, typed), typed))
    if "join" in message:
        return _joined(message["join"], (retold(item, corrections) for item in message["items"]))
    args = {name: retold(value, corrections) for name, value in message.get("args", {}).items()}
    if "printed" in message:
        return printed(message["printed"], **args)
    if "plural" in message:
        return say_n(message["id"], message["plural"], args)
    return say(message["id"], args)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _seat(seat: int) -> Words:
    return _words(f"{{seat:{seat}}}", f"{{seat:{seat}}}", is_own_id=True)


@cache
def _constant(template: str) -> Words:
    return _words(template, {"id": template} if template else "", is_own_id=True)


@lru_cache(maxsize=4096, typed=True)
def _as_printed(text: str) -> Words:
    return _words(text, {"printed": text}, is_own_id=True)


@cache
def _slots(template: str) -> list[tuple[str, str | None, str | None]]:
    return [(before, name, style) for before, name, style, _ in Formatter().parse(template)]


def _fill(
    template: str, facts: Arguments, args: dict[str, Argument]
) -> tuple[str, dict[str, Message]]:
    text, used = "", {}
    for before, name, style in _slots(template):
        text += before
        if name is None:
            continue
        value = args[name] if name in args else facts[name]
        if type(value) is Words:
            text += _capital(value) if style == "cap" else value
            used[name] = value.message
        elif isinstance(value, int | float):
            text += format(value, "+" if style == "+" else "")
            used[name] = value
        else:
            raise TypeError(f"'{name}' needs a number, or words from say, printed or verbatim.")
    return text, used


_FOR_PEOPLE = Meta(extra={"wording": True})

Wording = Annotated[str, _FOR_PEOPLE]
"""A field of a `Worded` struct that takes `Words`, alone or in lists and dicts."""
MayBeWording = Annotated[Any, _FOR_PEOPLE]

Messages = Annotated[
    dict[str, Any],
    Meta(description="For each text field, its template and arguments, where it has any."),
]


class Worded(Struct, kw_only=True):
    """A struct that players read. It keeps the English of each `Wording`, and its `message`.

    >>> class Sign(Worded):
    ...     label: Wording
    >>> Sign(say("Take {amount}", amount=2))
    Sign(label='Take 2', message={'label': {'id': 'Take {amount}', 'args': {'amount': 2}}})
    """

    message: Messages | UnsetType = UNSET

    def __post_init__(self) -> None:
        messages = {}
        for name in wordings(type(self)):
            value = getattr(self, name)
            if type(value) is Words:
                setattr(self, name, str(value))
                if value and not value.is_own_id:
                    messages[name] = value.message
            elif value and type(value) is not str:
                text, message = _split(value)
                if message is not None:
                    setattr(self, name, text)
                    messages[name] = message
        if messages:
            self.message = self.message | messages if self.message else messages

    def words(self, name: str) -> Words:
        """A text field as `Words` again, to quote in another template."""
        text = getattr(self, name)
        if self.message and name in self.message:
            return _words(text, self.message[name])
        return printed(text)


def _split(value: Any) -> tuple[Any, Message]:
    """Words, or a list or dict of them, as texts and messages of that same shape."""
    if type(value) is Words:
        return str(value), value.message
    if not isinstance(value, (list, dict)):
        return value, None
    texts, messages = [], []
    for item in value.values() if isinstance(value, dict) else value:
        text, message = _split(item)
        texts.append(text)
        messages.append(message)
    if messages.count(None) == len(messages):
        return value, None
    if isinstance(value, dict):
        return dict(zip(value, texts, strict=True)), dict(zip(value, messages, strict=True))
    return texts, messages


@cache
def wordings(struct: type) -> tuple[str, ...]:
    """The fields of a struct that hold words for people."""

    def holds_words(hint: Any) -> bool:
        return hint is _FOR_PEOPLE or any(map(holds_words, get_args(hint)))

    hints = get_type_hints(struct, include_extras=True)
    return tuple(name for name, hint in hints.items() if holds_words(hint))
