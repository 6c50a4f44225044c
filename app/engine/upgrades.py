"""How what a game stored under an earlier release is brought up to today's shapes."""

from typing import Any

Json = dict[str, Any]


class Upgrade:
    """One step from a version to the next. Each method edits plain JSON in place.

    Nothing stored is rewritten: the steps run whenever something old is read.
    """

    def saved(self, saved: Json) -> None:
        """A game in progress: its `state`, and its pending `steps` by their tags."""

    def view(self, view: Json) -> None:
        """A view from a replay, for today's board to draw. A spectator's `private` is None."""

    def pack(self, pack: Json) -> None:
        """The cards that a table was dealt, or that a guest uploaded."""

    def options(self, options: Json) -> None:
        """A table's options."""
