"""The kinds of value that callers send, checked once on entry."""

import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from app.engine import say
from app.tables import names


def _without_controls(text: str, allowed: str = "") -> str:
    if any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") and c not in allowed for c in text):
        raise ValueError(say("Control characters are not allowed"))
    return text


def _not_blank(text: str) -> str:
    if names.looks_blank(text):
        raise ValueError(say("Write at least one visible character"))
    return text


def _prose(text: str) -> str:
    return _without_controls(text, allowed="\n\r\t\u2028\u2029")


def _name(text: str) -> str:
    return names.in_reading_order(_not_blank(_without_controls(text))).strip()


GuestName = Annotated[str, Field(min_length=1, max_length=32), AfterValidator(_name)]
GroupName = Annotated[str, Field(min_length=1, max_length=48), AfterValidator(_name)]
ChatText = Annotated[
    str, Field(min_length=1, max_length=1000), AfterValidator(_prose), AfterValidator(_not_blank)
]
Phrase = Annotated[
    str,
    Field(max_length=1000),
    AfterValidator(_without_controls),
    AfterValidator(lambda text: "" if names.looks_blank(text) else names.in_reading_order(text)),
]
Word = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_without_controls)]
SeatNumber = Annotated[int, Field(ge=0, le=99)]


class Body(BaseModel):
    """`true` is no integer and neither is "3". Unknown fields are ignored."""

    model_config = ConfigDict(strict=True)


class Action(Body):
    id: Annotated[str, Field(min_length=1, max_length=64)]
    prompt: Annotated[str, Field(max_length=1000)]
    answer: Any = Field(description="An object with one value for each of the prompt's fields.")
