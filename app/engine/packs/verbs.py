"""The one way to write what a card does: a class with its keys, its rules text and its action.

A game's pack declares a base class for its verbs, and a field that takes any of them:

>>> from typing import Literal
>>> class Effect(Verb): ...
>>> class Card(PackPart):
...     effect: Annotated[Effect, AnyVerb()]

The verbs themselves can then be written above the pack and the steps, and use both:

>>> class Gain(Effect):
...     verb: Literal["gain"]
...     amount: int
>>> Card(effect={"verb": "gain", "amount": 2})
Card(effect=Gain(verb='gain', amount=2))
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Annotated, Any, get_args

from pydantic import Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema

from app.engine.packs.model import PackPart
from app.engine.words import Words


class Verb(PackPart):
    """A subclass that narrows `verb` to a `Literal` can be written in packs."""

    verb: str

    def describe(self) -> Words:
        """The rules text."""
        raise NotImplementedError

    def apply(self, game: Any, use: Any, /) -> object:
        """Do it. `use` is the game's own record of who used the card, and on what."""
        raise NotImplementedError


class AnyVerb:
    """Marks a field that takes every verb derived from its type, told apart by `verb`."""

    def __get_pydantic_core_schema__(
        self, base: type[Verb], handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        verbs = [
            kind
            for kind in dict.fromkeys(_derived_from(base))
            if get_args(kind.model_fields["verb"].annotation)
        ]
        if not verbs:
            raise TypeError(f"No verb derives from {base.__name__}. Import the game's verbs first.")
        return handler.generate_schema(Annotated[reduce(or_, verbs), Field(discriminator="verb")])


def _derived_from(base: type[Verb]) -> Iterator[type[Verb]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _derived_from(kind)
