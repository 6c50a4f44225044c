"""How a heist comes out: the Moment of Truth, the haul and the consequences."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from msgspec import Struct

from app.engine import (
    BANK,
    CardKey,
    Change,
    CountChanged,
    Happening,
    Revealed,
    Seat,
    Words,
    commas,
    named,
    place_of,
    say,
    say_n,
    sentences,
)
from app.games.no_honor.events.places import (
    DECK,
    PLAYED,
    crew_of,
    face_down,
    face_up,
    job_at,
    paid,
    treasures_of,
)
from app.games.no_honor.events.planning import OfHeist
from app.games.no_honor.events.supply import Replacement
from app.games.no_honor.pack.cards import PENALTIES, Penalty
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.pack.nouns import coins, schemes
from app.games.no_honor.pack.skills import FACE_NAMES, Face

Verdict = Literal["success", "failure", "betrayal"]


class TruthBegan(OfHeist, tag="truth"):
    party: list[Seat]
    says = "Every Defense is bypassed. Now for the Moment of Truth."


class TurnedOver(Happening, tag="reveal"):
    seat: Seat
    card: CardKey
    betrayal: int
    """Its value as a Betrayal, or 0 if its player kept their word."""
    spent: bool
    """Any card that is not made for the Moment of Truth goes back to the hand."""
    says = "{seat} turns over {card}."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        yield Revealed(place_of(self.seat), self.card)
        yield from face_up(place_of(self.seat), PLAYED, [self.card] if self.spent else [])


class Take(Struct):
    """What one player gets from a heist."""

    seat: Seat
    coins: int = 0
    card: CardKey | None = None
    """What they turned over at the Moment of Truth."""


class _Settled(OfHeist):
    verdict: ClassVar[Verdict]

    takes: list[Take]

    def title(self, pack: NoHonorPack) -> Words:
        raise NotImplementedError

    def _takes(self) -> Words:
        return commas(
            say("{seat} takes {amount}", seat=named(take.seat), amount=take.coins)
            for take in self.takes
            if take.coins
        )

    def words(self, pack: NoHonorPack) -> Words:
        if takes := self._takes():
            return say("{outcome}: {takes}.", outcome=self.title(pack), takes=takes)
        return say("{outcome}.", outcome=self.title(pack))


class JailBroken(_Settled, tag="success.jailbreak"):
    verdict = "success"

    def title(self, pack: NoHonorPack) -> Words:
        return say("The jailbreak succeeds")


class _HaulDivided(_Settled):
    job: int
    haul: int

    @property
    def lost(self) -> int:
        """What nobody takes."""
        return self.haul - sum(take.coins for take in self.takes)

    def words(self, pack: NoHonorPack) -> Words:
        lost = say_n(
            "{count} Coin goes to the bank.", "{count} Coins go to the bank.", count=self.lost
        )
        return sentences([super().words(pack), lost if self.lost else None])

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        for take in self.takes:
            yield from paid(job_at(self.job), place_of(take.seat), take.coins)
        yield from paid(job_at(self.job), BANK, self.lost)


class Robbed(_HaulDivided, tag="success"):
    verdict = "success"

    def title(self, pack: NoHonorPack) -> Words:
        return say("The crew robs the {place}", place=self.place(pack))


class Betrayed(_HaulDivided, tag="betrayal"):
    verdict = "betrayal"

    traitors: list[Seat]
    promised: dict[int, int]
    """What each seat would have had by the agreed shares."""

    def title(self, pack: NoHonorPack) -> Words:
        return say_n(
            "{traitors} betrays the crew",
            "{traitors} betray the crew",
            self.facts(pack),
            count=len(self.traitors),
        )

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        yield from super().changes(pack)
        yield from (CountChanged(place_of(seat), "betrayals", 1) for seat in self.traitors)


class Failed(_Settled, tag="failure"):
    """Its takes are the consolation for the Defenses that were bypassed."""

    verdict = "failure"

    bypassed: list[bool]
    replacements: list[Replacement]

    def title(self, pack: NoHonorPack) -> Words:
        return say("The heist on the {place} fails", place=self.place(pack))

    def words(self, pack: NoHonorPack) -> Words:
        if not (takes := self._takes()):
            return super().words(pack)
        return say("{outcome}. As consolation, {takes}.", outcome=self.title(pack), takes=takes)

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        for take in self.takes:
            yield from paid(BANK, place_of(take.seat), take.coins)
        for replacement in self.replacements:
            yield from replacement.changes(pack)


class HonorBroken(Happening, tag="honor_broken"):
    traitors: list[Seat]
    says = "Honor is broken: No Honor effects work from now on."


class HedgePaid(Happening, tag="hedge"):
    seat: Seat
    card: CardKey
    reward: Literal["coins", "schemes", "damages"]
    amount: int
    damages: dict[int, int]
    """What each betrayer pays of it."""

    def words(self, pack: NoHonorPack) -> Words:
        reward = schemes(self.amount) if self.reward == "schemes" else coins(self.amount)
        if self.damages:
            facts = {"reward": reward, "payers": named(*self.damages)}
            return say("{card} brings {seat} {reward} from {payers}.", self.facts(pack), **facts)
        return say("{card} brings {seat} {reward}.", self.facts(pack), reward=reward)

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        if self.reward == "schemes":
            yield from face_down(DECK, place_of(self.seat), self.amount)
        elif self.reward == "coins":
            yield from paid(BANK, place_of(self.seat), self.amount)
        for traitor, amount in self.damages.items():
            yield from paid(place_of(traitor), place_of(self.seat), amount)


class TreasureWon(Happening, tag="treasure"):
    seat: Seat
    card: CardKey
    says = "{seat} gets a Treasure: the {card}."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up("treasures", treasures_of(self.seat), [self.card])


class TreasureLost(Happening, tag="treasure_lost"):
    traitors: list[Seat]
    says = "With more than one traitor, nobody gets the Treasure."


class Freed(Happening, tag="jailbreak"):
    seat: Seat
    member: str
    character: CardKey
    says = "{seat} frees the {character}."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up("jail", crew_of(self.seat), [self.character])


class PenaltyRolled(Happening, tag="consequence"):
    defense: CardKey
    members: list[str]
    face: Face
    penalty: Penalty

    def words(self, pack: NoHonorPack) -> Words:
        facts, face = self.facts(pack), FACE_NAMES[self.face]
        if PENALTIES[self.penalty].injury and self.members:
            return say("At the {defense} the die shows {face}.", facts, face=face)
        return say("At the {defense} the die shows {face}: no harm done.", facts, face=face)


class RolledOff(Happening, tag="roll_off"):
    seats: list[Seat]
    faces: list[Face]
    losers: list[Seat]
    """With none, they roll again."""

    def words(self, pack: NoHonorPack) -> Words:
        rolls = commas(
            say("{seat} rolls {face}", seat=named(seat), face=FACE_NAMES[face])
            for seat, face in zip(self.seats, self.faces, strict=True)
        )
        return say("Roll-off: {rolls}.", rolls=rolls)


class Fined(Happening, tag="fine"):
    seat: Seat
    defense: CardKey
    amount: int

    def words(self, pack: NoHonorPack) -> Words:
        return say("The Watch fines {seat} {coins}.", self.facts(pack), coins=coins(self.amount))

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return paid(place_of(self.seat), BANK, self.amount)
