"""The set-up and the draft."""

from collections.abc import Iterable

from app.engine import BANK, CardKey, Change, Happening, Seat, Words, place_of, say
from app.games.no_honor.events.places import Pile, crew_of, face_up, paid
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.pack.nouns import card_names


class SetupBegan(Happening, tag="round.setup"):
    says = "Setting up"


class DraftBegan(Happening, tag="draft"):
    seat: Seat
    pool: list[CardKey]
    says = "{seat} has stolen the dice, and drafts first."

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up("characters", "pool", self.pool)


class Imprisoned(Happening, tag="prisoners"):
    characters: list[CardKey]

    def words(self, pack: NoHonorPack) -> Words:
        return say("Already in Jail: {cards}.", cards=card_names(pack, self.characters))

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        return face_up("characters", "jail", self.characters)


class Hired(Happening):
    seat: Seat
    member: str
    character: CardKey
    source: Pile
    cost: int

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        yield from paid(place_of(self.seat), BANK, self.cost)
        yield from face_up(self.source, crew_of(self.seat), [self.character])


class Drafted(Hired, tag="drafted"):
    def words(self, pack: NoHonorPack) -> Words:
        if self.cost:
            return say("{seat} drafts the {character} for {cost}.", self.facts(pack))
        return say("{seat} drafts the {character} for nothing.", self.facts(pack))
