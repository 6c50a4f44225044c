"""Views, prompts and events as OpenAPI describes them. Each game adds fields of its own."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class Extensible(BaseModel):
    model_config = ConfigDict(extra="allow")


class Option(Extensible):
    value: str
    label: str
    ref: str | None = None


class Bounded(Extensible):
    name: str
    min: int
    max: int


class PickField(Bounded):
    type: Literal["pick"]
    options: list[Option]


class NumberField(Bounded):
    type: Literal["number"]


class TextField(Bounded):
    type: Literal["text"]


class Prompt(Extensible):
    id: str
    kind: str
    label: str
    awaited: bool
    secret: bool
    fields: list[Annotated[PickField | NumberField | TextField, Field(discriminator="type")]]


class Result(Extensible):
    winners: list[int]
    reason: str


class View(Extensible):
    public: dict[str, Any]
    private: dict[str, Any] | None
    prompts: list[Prompt]
    waiting: list[int]
    result: Result | None


class Event(Extensible):
    kind: str
    text: str
