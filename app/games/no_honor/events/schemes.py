"""Schemes and abilities, from being declared until they take effect."""

from collections.abc import Iterable
from functools import reduce
from typing import ClassVar

from msgspec import Struct

from app.engine import BANK, CardKey, Change, Happening, Seat, Words, all_of, named, place_of, say
from app.games.no_honor.events.places import DISCARDS, PLAYED, face_up, paid
from app.games.no_honor.pack.model import NoHonorPack, Power, Use
from app.games.no_honor.pack.skills import FACE_NAMES, Face
from app.games.no_honor.pack.targets import Target


class Play(Struct):
    """A Scheme or an ability, with its target."""

    seat: Seat
    use: Use
    card: CardKey
    member: str = ""
    """The Character whose ability it is."""
    target: Target | None = None

    @property
    def value(self) -> str:
        """What its player answered to choose the target."""
        return self.target.value if self.target else ""

    def power(self, pack: NoHonorPack) -> Power:
        return pack.powers[self.use, self.card]

    def words(self, pack: NoHonorPack) -> Words:
        """As in "the Veteran on {seat:1}'s Bruiser"."""
        what = pack.names[self.card]
        if self.use == "no_honor":
            what = say("{card} (No Honor)", card=what)
        elif self.use == "ability":
            what = say("the {card}", card=what)
        if not self.target:
            return what
        return say("{card} on {target}", card=what, target=self.target.words(pack))


class Launched(Happening):
    """A play has been paid for, and may now be countered."""

    use: ClassVar[Use]

    seat: Seat
    card: CardKey
    member: str
    target: Target | None
    cost: int
    against: Play | None
    """The play that it counters."""

    def words(self, pack: NoHonorPack) -> Words:
        play = Play(self.seat, self.use, self.card, self.member, self.target).words(pack)
        if self.member:
            return say("{seat} uses {play}.", self.facts(pack), play=play)
        return say("{seat} plays {play}.", self.facts(pack), play=play)

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        yield from paid(place_of(self.seat), BANK, self.cost)
        yield from face_up(place_of(self.seat), PLAYED, [] if self.member else [self.card])


class SchemePlayed(Launched, tag="play"):
    use = "play"


class NoHonorPlayed(Launched, tag="no_honor"):
    use = "no_honor"


class AbilityUsed(Launched, tag="ability"):
    use = "ability"


LAUNCHES: dict[Use, type[Launched]] = {
    kind.use: kind for kind in (SchemePlayed, NoHonorPlayed, AbilityUsed)
}


class DeclaredTogether(Happening, tag="declared"):
    plays: list[Play]

    def words(self, pack: NoHonorPack) -> Words:
        calls = reduce(
            lambda one, other: say("{one}; {other}", one=one, other=other),
            (say("{seat}, {play}", seat=named(p.seat), play=p.words(pack)) for p in self.plays),
        )
        return say("Declared together: {plays}. The poorer goes first.", plays=calls)


class _Stopped(Happening):
    seat: Seat
    card: CardKey
    target: Target | None


class CameTooLate(_Stopped, tag="too_late"):
    says = "{seat}'s {card} comes too late, and is not spent."


class Countered(_Stopped, tag="countered"):
    by: Play
    discarded: list[CardKey]
    """Those of the two that are Schemes."""
    says = "{seat}'s {card} is countered."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up(PLAYED, DISCARDS, self.discarded)


class Stood(Happening, tag="stands"):
    seat: Seat
    card: CardKey
    member: str
    discarded: bool
    """A Scheme is, unless it stays on a Character."""
    says = "Nobody stops {seat}'s {card}."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up(PLAYED, DISCARDS, [self.card] if self.discarded else [])


class Fizzled(_Stopped, tag="fizzle"):
    says = "{card} has lost its target."


class Rolled(Happening, tag="roll"):
    seat: Seat
    card: CardKey
    faces: list[Face]
    luck: int
    """What is added to each die."""

    def words(self, pack: NoHonorPack) -> Words:
        faces = all_of(FACE_NAMES[face] for face in self.faces)
        return say("{seat} rolls {faces}.", self.facts(pack), faces=faces)
