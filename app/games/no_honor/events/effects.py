"""What a Scheme or an ability has done. Harm to a Character is in `crews.py`."""

from collections.abc import Iterable

from app.engine import (
    BANK,
    CardKey,
    Change,
    CountChanged,
    Happening,
    Revealed,
    Seat,
    Words,
    place_of,
    say,
)
from app.games.no_honor.events.places import (
    DECK,
    DISCARDS,
    PLAYED,
    Pile,
    crew_of,
    face_down,
    face_up,
    job_at,
    paid,
)
from app.games.no_honor.events.supply import Replacement
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.pack.nouns import actions, card_names, coins, schemes, signed
from app.games.no_honor.pack.skills import describe_row
from app.games.no_honor.pack.targets import SkillTarget


class _Done(Happening):
    seat: Seat
    """Who used the card."""
    card: CardKey


class CoinsGained(_Done, tag="effect.gain"):
    amount: int

    def words(self, pack: NoHonorPack) -> Words:
        return say("{seat} gains {coins}.", self.facts(pack), coins=coins(self.amount))

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return paid(BANK, place_of(self.seat), self.amount)


class CoinsStolen(_Done, tag="effect.steal"):
    victim: Seat
    amount: int

    def words(self, pack: NoHonorPack) -> Words:
        taken = coins(self.amount)
        return say("{seat} takes {coins} from {victim}.", self.facts(pack), coins=taken)

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return paid(place_of(self.victim), place_of(self.seat), self.amount)


class ActionsGained(_Done, tag="effect.hurry"):
    count: int

    def words(self, pack: NoHonorPack) -> Words:
        return say("{seat} gains {actions}.", self.facts(pack), actions=actions(self.count))

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return [CountChanged(place_of(self.seat), "actions", self.count)] if self.count else []


class Silenced(_Done, tag="effect.silence"):
    victim: Seat
    says = "{victim} can play no more Anytimes this turn."


class SchemesDrawn(_Done, tag="effect.draw"):
    count: int

    def words(self, pack: NoHonorPack) -> Words:
        return say("{seat} draws {schemes}.", self.facts(pack), schemes=schemes(self.count))

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_down(DECK, place_of(self.seat), self.count)


class SchemesLost(_Done, tag="effect.discard"):
    """It follows the `discard` that moves the cards."""

    victim: Seat
    count: int

    def words(self, pack: NoHonorPack) -> Words:
        return say("{victim} loses {schemes}.", self.facts(pack), schemes=schemes(self.count))


class SchemesTaken(_Done, tag="effect.pickpocket"):
    victim: Seat
    count: int

    def words(self, pack: NoHonorPack) -> Words:
        taken = schemes(self.count)
        return say("{seat} takes {schemes} from {victim}.", self.facts(pack), schemes=taken)

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_down(place_of(self.victim), place_of(self.seat), self.count)


class Lifted(_Done, tag="pickpocket"):
    """The faces of the Schemes that are taken, for the thief and the victim."""

    victim: Seat
    cards: list[CardKey]

    def words(self, pack: NoHonorPack) -> Words:
        return say("{seat} lifts {cards}.", self.facts(pack), cards=card_names(pack, self.cards))


class Peeked(_Done, tag="effect.peek"):
    victim: Seat
    says = "{seat} looks at {victim}'s hand."


class HandSeen(_Done, tag="peek"):
    victim: Seat
    cards: list[CardKey]

    def words(self, pack: NoHonorPack) -> Words:
        return say("{victim} holds {cards}.", self.facts(pack), cards=card_names(pack, self.cards))

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return [Revealed(place_of(self.victim), card) for card in self.cards]


class Recovered(_Done, tag="effect.recover"):
    scheme: CardKey
    says = "{seat} takes {scheme} from the discard pile."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up(DISCARDS, place_of(self.seat), [self.scheme])


class _DoneToCharacter(_Done):
    owner: Seat
    member: str
    character: CardKey


class Readied(_DoneToCharacter, tag="effect.ready"):
    says = "{owner}'s {character} is ready again."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        yield CountChanged(f"member:{self.member}", "exhausted", -1)


class Attached(_DoneToCharacter, tag="attach"):
    skills: list[int]
    """The Character's, with all its Modifiers."""

    def words(self, pack: NoHonorPack) -> Words:
        facts, skills = self.facts(pack), describe_row(self.skills) or say("no skill")
        return say("With {card}, {owner}'s {character} has {skills}.", facts, skills=skills)

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up(PLAYED, f"member:{self.member}", [self.card])


class Stripped(_DoneToCharacter, tag="effect.strip"):
    modifiers: list[CardKey]
    says = "{owner}'s {character} loses every Modifier."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up(f"member:{self.member}", DISCARDS, self.modifiers)


class Poached(_DoneToCharacter, tag="effect.poach"):
    cost: int

    def words(self, pack: NoHonorPack) -> Words:
        facts, price = self.facts(pack), coins(self.cost)
        return say("{seat} hires away {owner}'s {character} for {coins}.", facts, coins=price)

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        yield from paid(place_of(self.seat), place_of(self.owner), self.cost)
        yield from face_up(crew_of(self.owner), crew_of(self.seat), [self.character])


class Enlisted(_Done, tag="effect.enlist"):
    member: str
    character: CardKey
    source: Pile
    says = "{character} joins {seat}'s crew."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up(self.source, crew_of(self.seat), [self.character])


class Sweetened(_Done, tag="effect.sweeten"):
    job: int
    objective: CardKey
    amount: int
    says = "The haul at the {objective} grows by {amount}."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return paid(BANK, job_at(self.job), self.amount)


class Swapped(_Done, tag="effect.swap"):
    replacement: Replacement

    def words(self, pack: NoHonorPack) -> Words:
        old, new = pack.names[self.replacement.old], pack.names[self.replacement.new]
        return say("{new} takes the place of {old}.", old=old, new=new)

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return self.replacement.changes(pack)


class Shifted(_Done, tag="effect.shift"):
    target: SkillTarget
    by: int
    met: bool
    """Whether the challenge at that Defense is met now."""

    def words(self, pack: NoHonorPack) -> Words:
        facts = {"change": signed(self.by), "target": self.target.words(pack)}
        if self.met:
            return say("{change} to {target}. That challenge is met.", facts)
        return say("{change} to {target}. That challenge is not met.", facts)

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return [CountChanged(self.target.ref, self.target.skill, self.by)] if self.by else []
