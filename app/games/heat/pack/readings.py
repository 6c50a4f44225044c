"""What a card can read of the table: the counts that multiply it, and the conditions on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.engine import Icon, Words, say

Kind = Literal["job", "muscle", "brains", "cover"]

KINDS: dict[Kind, Words] = {
    "job": say("Job"),
    "muscle": say("Muscle"),
    "brains": say("Brains"),
    "cover": say("Cover"),
}
STAGES = 4

MARK = Icon("mark")
MARKED = Icon("mark", sign="?")
RIVALS = Icon("rivals")


class Played(NamedTuple):
    key: str
    kind: Kind


@dataclass(slots=True)
class Look:
    """The table as one player finds it at the start of a phase."""

    seat: int
    record: list[Played]
    """Their own, oldest first. It ends with the card in use."""
    rivals: dict[int, Played]
    """The others' cards of this Stage."""
    heat: list[int]
    price: int
    target: int | None = None
    guess: Kind | None = None
    marked_by: Sequence[int] = ()
    """The rivals whose cards are aimed at this player."""

    def rivals_playing(self, kind: Kind | None) -> list[int]:
        return [seat for seat, card in self.rivals.items() if card.kind == kind]

    def target_plays(self, kind: Kind | None) -> bool:
        return self.target in self.rivals and self.rivals[self.target].kind == kind

    def is_shared(self) -> bool:
        return self.record[-1] in self.rivals.values()


class Reading(NamedTuple):
    words: Callable[[Words], Words]
    """For the rules text, given the name of the effect's kind."""
    brief: Callable[[Words], Words]
    """The same, for the account of a Stage."""
    read: Callable[[Look, Kind | None], int]
    icon: Callable[[Kind], Icon]
    whose: Icon | None = None
    """Goes before the icon, where it is not the player's own cards that are read."""
    of_kind: bool = False
    of_rivals: bool = False

    def icons(self, kind: Kind | None) -> list[Icon]:
        return [icon for icon in (self.whose, self.icon(kind or "job")) if icon]


Count = Literal["record", "record_kind", "record_kinds", "rival_kind", "price", "target_heat"]
COUNTS: dict[Count, Reading] = {
    "record": Reading(
        lambda _: say("card in your Record"),
        lambda _: say("card in the Record"),
        lambda look, _: len(look.record),
        lambda _: Icon("record", sign="×"),
    ),
    "record_kind": Reading(
        lambda kind: say("{kind} card in your Record", kind=kind),
        lambda kind: say("{kind} card", kind=kind),
        lambda look, kind: sum(c.kind == kind for c in look.record),
        lambda kind: Icon(kind, sign="×"),
        of_kind=True,
    ),
    "record_kinds": Reading(
        lambda _: say("different kind in your Record"),
        lambda _: say("kind of card"),
        lambda look, _: len({c.kind for c in look.record}),
        lambda _: Icon("record", sign="×"),
    ),
    "rival_kind": Reading(
        lambda kind: say("rival playing {kind}", kind=kind),
        lambda kind: say("rival {kind}", kind=kind),
        lambda look, kind: len(look.rivals_playing(kind)),
        lambda kind: Icon(kind, sign="×"),
        RIVALS,
        of_kind=True,
        of_rivals=True,
    ),
    "price": Reading(
        lambda _: say("$1 of the price of Heat"),
        lambda _: say("$1 of the price"),
        lambda look, _: look.price,
        lambda _: Icon("price", sign="×"),
    ),
    "target_heat": Reading(
        lambda _: say("Heat on your mark"),
        lambda _: say("Heat held"),
        lambda look, _: look.heat[look.target or 0],
        lambda _: Icon("flame", sign="×"),
        MARK,
        of_rivals=True,
    ),
}

Condition = Literal[
    "alone", "shared", "record_starts", "follows", "last_stage", "target_plays", "guessed"
]
CONDITIONS: dict[Condition, Reading] = {
    "alone": Reading(
        lambda _: say("nobody else plays this"),
        lambda _: say("no collision"),
        lambda look, _: not look.is_shared(),
        lambda _: Icon("clash", 0, "?"),
        of_rivals=True,
    ),
    "shared": Reading(
        lambda _: say("somebody else plays this"),
        lambda _: say("a collision"),
        lambda look, _: look.is_shared(),
        lambda _: Icon("clash", sign="?"),
        of_rivals=True,
    ),
    "record_starts": Reading(
        lambda kind: say("your Record starts with {kind}", kind=kind),
        lambda kind: say("a Record starting with {kind}", kind=kind),
        lambda look, kind: look.record[0].kind == kind,
        lambda kind: Icon(kind, sign="?"),
        of_kind=True,
    ),
    "follows": Reading(
        lambda kind: say("this directly follows {kind} in your Record", kind=kind),
        lambda kind: say("{kind} just before", kind=kind),
        lambda look, kind: len(look.record) > 1 and look.record[-2].kind == kind,
        lambda kind: Icon(kind, sign="?"),
        of_kind=True,
    ),
    "last_stage": Reading(
        lambda _: say("this ends a full Record"),
        lambda _: say("the last Stage"),
        lambda look, _: len(look.record) == STAGES,
        lambda _: Icon("record", STAGES, "?"),
    ),
    "target_plays": Reading(
        lambda kind: say("your mark plays {kind}", kind=kind),
        lambda kind: say("the mark playing a {kind} card", kind=kind),
        Look.target_plays,
        lambda kind: Icon(kind, sign="?"),
        MARK,
        of_kind=True,
        of_rivals=True,
    ),
    "guessed": Reading(
        lambda _: say("you name the kind your mark plays"),
        lambda _: say("a right guess"),
        lambda look, _: look.target_plays(look.guess),
        lambda _: Icon("guess", sign="?"),
        MARK,
        of_rivals=True,
    ),
}
