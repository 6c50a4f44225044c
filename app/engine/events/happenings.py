"""Events as typed facts. Sentences, motion and bots' memories are all read from these."""

from collections.abc import Callable, Iterable
from functools import cache
from types import ModuleType, UnionType
from typing import Annotated, Any, ClassVar, Self, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta, Struct

from app.engine.events.changes import Change
from app.engine.events.told import Event
from app.engine.words import Argument, Arguments, Words, all_of, named, printed, say, verbatim

Seat = Annotated[int, Meta(description="A seat's number.")]
CardKey = Annotated[str, Meta(description="A card's key in the table's catalog.")]
Verbatim = Annotated[str, Meta(description="Text that is shown as it is, in every language.")]

RESERVED = {"text", "message", "form", "changes", "private", "moment", "story", "dwell", "seq"}
"""Keys that mean the same in every event, so no fact may take their names."""


class Happening(Struct, tag_field="kind"):
    """One kind of event. Its fields are the facts, and `says` is its sentence.

    >>> class Bribed(Happening, tag="bribe"):
    ...     payer: Seat
    ...     amount: int
    ...     says = "{payer} pays {amount} ISK."
    >>> Bribed(2, 3).words(pack=None)
    '{seat:2} pays 3 ISK.'

    Several may share a kind: the tag `effect.steal` is the kind `effect` with the form `steal`.
    """

    says: ClassVar[str]

    def words(self, pack: Any) -> Words:
        """The sentence. Override this to choose among templates, or to give more arguments."""
        return say(self.says, self.facts(pack))

    def changes(self, pack: Any) -> Iterable[Change]:
        """What moved or changed, in the terms that all games share."""
        return ()

    def facts(self, pack: Any) -> Arguments:
        """The fields as a template's arguments: seats and cards by name, and lists with "and".

        A struct among them words itself, if it has a method `words(pack)`.
        """
        return _Facts(self, pack)

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def read(cls, event: Event) -> Self | None:
        """The facts of an event, or None if it was stored before its kind had them."""
        try:
            return msgspec.convert(event | {"kind": tag_of(event)}, cls, str_keys=True)
        except msgspec.ValidationError:
            return None

    def as_event(self, pack: Any, words: Words | None = None) -> Event:
        words = words or self.words(pack)
        facts: Event = msgspec.to_builtins(self, str_keys=True)
        kind, _, form = facts.pop("kind").partition(".")
        event = {"kind": kind, "text": str(words), **facts, "message": {"text": words.message}}
        if form:
            event["form"] = form
        if changes := list(self.changes(pack)):
            event["changes"] = msgspec.to_builtins(changes)
        return event


def tag_of(event: Event) -> str:
    return f"{event['kind']}.{event['form']}" if "form" in event else str(event["kind"])


def happenings_in(*modules: ModuleType) -> tuple[type[Happening], ...]:
    """Every kind of event that some modules define, for `Ruleset.events`."""
    kinds = tuple(
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type)
        and issubclass(kind, Happening)
        and kind.__module__ == module.__name__
        and kind.tag() != kind.__name__  # Without a tag of its own, it is a base for others.
    )
    tags = [kind.tag() for kind in kinds]
    for kind in kinds:
        if tags.count(kind.tag()) > 1:
            raise TypeError(f"More than one event has the tag '{kind.tag()}'. Give each a form.")
        if taken := RESERVED.intersection(kind.__struct_fields__):
            raise TypeError(f"{kind.__name__} cannot have a fact called '{min(taken)}'.")
    return kinds


_Wording = Callable[[Any, Any], Argument]


class _Facts:
    __slots__ = ("_happening", "_pack")

    def __init__(self, happening: Happening, pack: Any) -> None:
        self._happening, self._pack = happening, pack

    def __getitem__(self, name: str) -> Argument:
        kind: type = type(self._happening)
        return _wording_of(kind, name)(getattr(self._happening, name), self._pack)


@cache
def _wording_of(kind: type, name: str) -> _Wording:
    return _wording_for(get_type_hints(kind, include_extras=True).get(name))


def _wording_for(hint: Any) -> _Wording:
    if hint == Seat:
        return lambda seat, _: named(seat)
    if hint == CardKey:
        return lambda key, pack: printed(pack.name_of(key))
    if hint == Verbatim:
        return lambda text, _: verbatim(text)
    if hasattr(hint, "words"):
        return lambda fact, pack: fact.words(pack)
    if get_origin(hint) in (Union, UnionType):
        return _wording_for(get_args(hint)[0])
    if get_origin(hint) in (list, tuple):
        if get_args(hint)[0] == Seat:
            return lambda seats, _: named(*seats)
        each: Any = _wording_for(get_args(hint)[0])
        return lambda items, pack: all_of(each(item, pack) for item in items)
    return lambda value, _: value
