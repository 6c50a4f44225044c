"""Cards and Coins that come from the decks and the bank, or go back to them."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from app.engine import (
    BANK,
    CardKey,
    Change,
    Happening,
    Seat,
    Words,
    place_of,
    say,
)
from app.games.no_honor.events.places import (
    DECK,
    DISCARDS,
    PLAYED,
    face_down,
    face_up,
    job_at,
    paid,
)
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.pack.nouns import (
    card_names,
    coins,
    numeral,
    schemes,
)
from app.games.no_honor.pack.traits import Occasion


class Cause(Struct, frozen=True):
    """The rule by which something happened, and any card and player behind it.

    Among the rules, `card` is a card's effect, `used` is the price of a Character's own ability,
    `slipped` is a failure that would have been an arrest, and `objective` is the Temple's rule.
    """

    rule: Literal[
        "setup", "legwork", "rest", "hand_limit", "card", "used", "failure", "slipped", "objective"
    ]
    card: CardKey | None = None
    seat: Seat | None = None


class Reshuffled(Happening, tag="reshuffle"):
    count: int
    says = "The discarded Schemes are shuffled into a new deck."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_down(DISCARDS, DECK, self.count)


class Drew(Happening, tag="drawn"):
    """The faces, for the one who drew. A public event moves the cards, except a first hand."""

    seat: Seat
    cards: list[CardKey]
    cause: Cause

    def words(self, pack: NoHonorPack) -> Words:
        return say("You draw {cards}.", cards=card_names(pack, self.cards))

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up(DECK, place_of(self.seat), self.cards if self.cause.rule == "setup" else [])


class Discarded(Happening, tag="discard"):
    seat: Seat
    cards: list[CardKey]
    cause: Cause

    def words(self, pack: NoHonorPack) -> Words:
        return say("{seat} discards {cards}.", self.facts(pack), cards=card_names(pack, self.cards))

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up(place_of(self.seat), DISCARDS, self.cards)


class IncomePaid(Happening, tag="income"):
    seat: Seat
    card: CardKey
    occasion: Occasion
    reward: Literal["coins", "schemes"]
    amount: int

    def words(self, pack: NoHonorPack) -> Words:
        reward = coins(self.amount) if self.reward == "coins" else schemes(self.amount)
        return say("The {card} brings {seat} {reward}.", self.facts(pack), reward=reward)

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        if self.reward == "coins":
            return paid(BANK, place_of(self.seat), self.amount)
        return face_down(DECK, place_of(self.seat), self.amount)


def dealt(pack: NoHonorPack, job: int, slot: int, defense: str) -> Iterator[Change]:
    """A Defense takes its slot, and its reward joins the haul."""
    yield from face_up("defenses", f"defense:{job}:{slot}", [defense])
    yield from paid(BANK, job_at(job), pack.defense[defense].reward)


class Replacement(Struct):
    """One Defense in place of another."""

    job: int
    slot: int
    old: CardKey
    new: CardKey

    def changes(self, pack: NoHonorPack) -> Iterator[Change]:
        yield from face_up(f"defense:{self.job}:{self.slot}", "old_defenses", [self.old])
        yield from dealt(pack, self.job, self.slot, self.new)


class PoolFilled(Happening, tag="pool"):
    characters: list[CardKey]
    returned: list[CardKey]
    """What the draft left over, if that was shuffled back first."""

    def words(self, pack: NoHonorPack) -> Words:
        return say("Now for hire: {cards}.", cards=card_names(pack, self.characters))

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        yield from face_up("pool", "characters", self.returned)
        yield from face_up("characters", "pool", self.characters)


class HaulGrew(Happening, tag="haul_grows"):
    job: int
    objective: CardKey
    amount: int
    says = "Meanwhile the haul at the {objective} grows by {amount}."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return paid(BANK, job_at(self.job), self.amount)


class _Unguarded(Happening):
    job: int
    objective: CardKey
    defenses: list[CardKey]

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        for slot, defense in enumerate(self.defenses):
            yield from face_up(f"defense:{self.job}:{slot}", "old_defenses", [defense])


class Veiled(_Unguarded, tag="tower_veiled"):
    says = "The Defenses of the {objective} vanish until the next attempt."


class JobDone(_Unguarded, tag="job_done"):
    spent: list[CardKey]
    """The cards of its Moment of Truth, which are discarded with it."""
    says = "The {objective} is picked clean."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        yield from face_up(PLAYED, DISCARDS, self.spent)
        yield from super().changes(pack)
        yield from face_up(job_at(self.job), "robbed", [self.objective])


class JobCameUp(Happening, tag="objective"):
    job: int
    objective: CardKey
    stage: int
    haul: int
    defenses: list[CardKey]

    def words(self, pack: NoHonorPack) -> Words:
        return say(
            "A Stage {stage} job comes up: the {objective}.",
            self.facts(pack),
            stage=numeral(self.stage),
        )

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        yield from face_up("objectives", job_at(self.job), [self.objective])
        yield from paid(BANK, job_at(self.job), pack.objective[self.objective].coins)
        for slot, defense in enumerate(self.defenses):
            yield from dealt(pack, self.job, slot, defense)
