"""What can befall a Character in a crew."""

from collections.abc import Iterable

from app.engine import CardKey, Change, CountChanged, Happening, Seat, Words, say
from app.games.no_honor.events.places import DISCARDS, Pile, crew_of, face_up
from app.games.no_honor.events.supply import Cause
from app.games.no_honor.pack.model import NoHonorPack


class _Befell(Happening):
    seat: Seat
    member: str
    character: CardKey


class Exhausted(_Befell, tag="exhaust"):
    cause: Cause
    says = "{seat}'s {character} is exhausted."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        yield CountChanged(f"member:{self.member}", "exhausted", 1)


class _Left(_Befell):
    to: Pile
    modifiers: list[CardKey]
    """Those that are discarded as it leaves."""

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        yield from face_up(f"member:{self.member}", DISCARDS, self.modifiers)
        yield from face_up(crew_of(self.seat), self.to, [self.character])


class Fired(_Left, tag="fire"):
    says = "{seat}'s {character} is fired."


class Arrested(_Left, tag="arrest"):
    cause: Cause
    says = "{seat}'s {character} is arrested."


class Killed(_Left, tag="kill"):
    cause: Cause
    of_exhaustion: bool

    def words(self, pack: NoHonorPack) -> Words:
        if self.of_exhaustion:
            return say("{seat}'s {character} dies of exhaustion.", self.facts(pack))
        return say("{seat}'s {character} is killed.", self.facts(pack))
