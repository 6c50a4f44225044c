"""What players do to one another, in the terms that all games share. Groups keep count of these."""

from typing import Literal

from msgspec import Struct


class Deed(Struct, frozen=True):
    kind: Literal["promise_kept", "promise_broken", "bribe", "betrayal"]
    seat: int
    to: list[int] = []
    """The seats that were bribed or betrayed, if any were players."""
    amount: int = 0
    """The money that a bribe came to."""
