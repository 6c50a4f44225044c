"""What a card does, in a form that a page can draw without knowing the rules."""

from msgspec import Struct


class Icon(Struct, frozen=True):
    """One symbol on a card: `Icon("coin", 5, "+")` is drawn as +5 beside a coin."""

    name: str
    count: int | None = None
    sign: str = ""
