"""What guards do, and what passes between them and the thieves."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from app.engine import CardKey, CardsMoved, Change, Happening, Seat, Words, named, place_of, say
from app.games.black_keep.events.facts import Cause, GuardFacts, ThiefLocated, place_name
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import GridReference
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.terms import STATUSES, MarkerReason, Status


class GuardMove(Struct):
    number: int
    walked: tuple[Hex, ...]
    """From where the guard stood to where the move ended."""
    facing: int
    status: Status


class GuardsMoved(Happening, tag="guards_moved"):
    """Told ahead of whatever came of the move."""

    turn: int
    phase: int
    moves: list[GuardMove]
    says = "Phase {phase}: the guards move."


class GuardEvent(Happening):
    guard: GuardFacts

    def words(self, pack: KeepPack) -> Words:
        return say(self.says, self.facts(pack), guard=self.guard.words(pack))


class VaultGuardAppeared(GuardEvent, tag="vault_guard"):
    seat: Seat
    says = "{seat} sets foot on the vault tile, and its guard appears."


class Alerted(GuardEvent, tag="alerted"):
    before: Status
    causes: list[Cause]
    """Every noise that it could have been. Which thief was heard would tell where they are."""
    says = "{guard:cap} hears a noise, and is Alert."


class TurnedToNoise(GuardEvent, tag="turned.noise"):
    causes: list[Cause]
    says = "{guard:cap} turns towards a noise."


class TurnedToLight(GuardEvent, tag="turned.light"):
    causes: list[Cause]
    """Every light that it could have been."""
    says = "{guard:cap} turns towards a light."


class StatusSet(GuardEvent, tag="status"):
    before: Status
    cause: Cause

    def words(self, pack: KeepPack) -> Words:
        guard, status = self.guard.words(pack), STATUSES[self.guard.status]
        return say("{guard:cap} is now {status}.", guard=guard, status=status)


class Baited(GuardEvent, tag="baited"):
    to: Hex
    """The nearest marker in sight, which the guard makes for."""
    marker: MarkerReason
    """Why the marker that started the chase lies there. `cause` has its hex."""
    cause: Cause
    says = "{guard:cap} sees a marker, and gives chase."


class GuardSent(GuardEvent, tag="sent"):
    to: Hex
    place: GridReference
    cause: Cause

    def words(self, pack: KeepPack) -> Words:
        guard, place = self.guard.words(pack), place_name(self.place)
        return say("{guard:cap} runs to search {place}.", guard=guard, place=place)


class PressedOn(GuardEvent, tag="diligent"):
    to: Hex
    cause: Cause | None
    says = "{guard:cap} will not give up yet, and presses on."


class GaveUp(GuardEvent, tag="returning.gave_up"):
    chase: tuple[Hex, ...]
    """Every hex of the pursuit, from where it began."""
    says = "{guard:cap} ends the search, and turns back."


class FoundMarker(GuardEvent, tag="returning.found_marker"):
    owners: list[Seat]
    says = "{guard:cap} comes upon a marker, and looks about."


class Resumed(GuardEvent, tag="resumed"):
    says = "{guard:cap} is back on duty."


class Relit(GuardEvent, tag="relit"):
    says = "{guard:cap} relights a torch."


class Encounter(ThiefLocated):
    guard: GuardFacts
    before: Status
    """The guard's status until then."""
    during: Literal["guards_move", "players_move"]

    def fill(self, pack: KeepPack) -> dict[str, Words]:
        guard, place = self.guard.words(pack), place_name(self.place)
        return {"guard": guard, "seat": named(self.seat), "place": place}


class Spotted(Encounter, tag="spotted"):
    facing: int

    def words(self, pack: KeepPack) -> Words:
        if self.before == "pursuing":
            return say("{guard:cap} sees {seat} at {place}.", self.fill(pack))
        return say("{guard:cap} spots {seat} at {place}.", self.fill(pack))


class Pickpocketed(GuardEvent, tag="pickpocketed"):
    """Told to the thief alone."""

    seat: Seat
    hex: Hex
    card: CardKey
    says = "{seat} lifts {card} from a guard's pocket."

    def moment(self) -> Words:
        return say("{seat} picks a guard's pocket.", seat=named(self.seat))

    def changes(self, pack: KeepPack) -> Iterable[Change]:
        yield CardsMoved("deck", place_of(self.seat), 1, [self.card])


class NearMiss(GuardEvent):
    """Told to the thief alone."""

    seat: Seat
    hex: Hex


class Overlooked(NearMiss, tag="near_miss.in_sight"):
    says = "{guard:cap} looks straight at {seat}, and sees only shadows."


class PassedBy(NearMiss, tag="near_miss.beside"):
    says = "{guard:cap} is one step from {seat}, and notices nothing."
