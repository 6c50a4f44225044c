"""What all verbs share. A script is a flat list of them that runs once, so none can loop."""

from functools import cached_property
from typing import Annotated, ClassVar

from pydantic import Field

from app.engine import AnyVerb, PackPart, Verb
from app.engine.packs import PRINTED

Code = Annotated[str, Field(pattern=r"^(A|[2-9]|10|J|Q|K)[DHCS]$")]
Codes = Annotated[list[Code], Field(max_length=12)]
Row = Annotated[str, Field(min_length=1, max_length=300)]
Lead = Annotated[str, Field(max_length=300)]
"""A lead and a row are printed as one sentence, and translated so."""
Line = Annotated[Row, PRINTED]
OptionalLine = Annotated[Lead, PRINTED]
Lines = Annotated[list[Line], Field(min_length=1, max_length=40)]
Mark = Annotated[str, Field(pattern=r"^[a-z]{1,20}:[a-z0-9]{1,20}$")]


class Conditional(PackPart):
    """Anything on a card that may depend on what the card has drawn before."""

    when: Annotated[list[Mark], Field(max_length=4)] = []
    """Applies only if the card has one of these marks, such as "look:gold". Empty: always."""


class Effect(Verb, Conditional):
    """One step of a script. Its texts may hold {thief}, and {card} for the card last drawn."""

    needs_sweetheart: ClassVar[bool] = False
    """An ace with this step can be played only if the thief has somebody to fall for."""
    only_tells: ClassVar[bool] = False
    """It adds a line to the brief, and does nothing to a thief or the map."""
    is_table: ClassVar[bool] = False
    """Its results are rows that differ in nothing but their words."""

    tag: Annotated[str, Field(pattern=r"^[a-z]{0,20}$")] = ""
    """Marks the card with this step's result, as "tag:result"."""

    once: bool = False
    """It is settled the first time, and the step is passed over for the rest of the story."""
    whereabouts: bool = False
    """It says where the card is, whose it is or what it wants, so the Big Score skips it."""
    hook: bool = False
    """It is a thread that only a person could pick up, so the house shows it beside its story."""

    @property
    def finds_person(self) -> bool:
        """{card} is somebody, and is named so: Villemina, say, and not her shop."""
        return False

    def results(self) -> list[str]:
        """What the step can mark its card with."""
        return []

    @cached_property
    def lines(self) -> dict[str, str]:
        """What the step adds to the brief, by how it comes out."""
        return {}


Script = Annotated[list[Annotated[Effect, AnyVerb()]], Field(max_length=10)]
