"""A heist, from its plan until the team is sent in."""

from collections.abc import Iterable

from msgspec import Struct

from app.engine import CardKey, Change, Happening, Seat, Words, commas, named, say
from app.games.no_honor.events.supply import dealt
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.pack.nouns import card_names, coins, place_name, share


class Unveiled(Happening, tag="unveiled"):
    job: int
    objective: CardKey
    defenses: list[CardKey]

    def words(self, pack: NoHonorPack) -> Words:
        return say("The Defenses appear: {cards}.", cards=card_names(pack, self.defenses))

    def changes(self, pack: NoHonorPack) -> Iterable[Change]:
        for slot, defense in enumerate(self.defenses):
            yield from dealt(pack, self.job, slot, defense)


class OfHeist(Happening):
    leader: Seat
    job: int | None
    """The Objective's place on the table, or None for a jailbreak."""
    objective: CardKey | None

    def place(self, pack: NoHonorPack) -> Words:
        return place_name(pack, self.objective)


class HeistPlanned(OfHeist, tag="plan"):
    defenses: list[CardKey]

    def words(self, pack: NoHonorPack) -> Words:
        facts = self.facts(pack)
        return say("{leader} plans a heist on the {place}.", facts, place=self.place(pack))


class CalledOff(OfHeist, tag="call_off"):
    says = "{leader} calls the heist off."


class Share(Struct):
    """An ally's part of the haul."""

    seat: Seat
    coins: int
    treasure: bool

    def words(self) -> Words:
        return share(self.coins, treasure=self.treasure)


class Invited(OfHeist, tag="invite"):
    haul: int
    shares: list[Share]

    def words(self, pack: NoHonorPack) -> Words:
        terms = commas(
            say("{share} to {ally}", share=one.words(), ally=named(one.seat)) for one in self.shares
        )
        return say("{leader} offers {terms}.", self.facts(pack), terms=terms)


class Overpromise(Struct):
    """Shares that come to more than there is."""

    promised: int
    haul: int

    def objection(self) -> Words:
        facts = {"promised": coins(self.promised), "haul": coins(self.haul)}
        return say("The shares come to {promised}, and the haul is only {haul}.", facts)


class InvitationSentBack(Happening, tag="bad_invite"):
    seat: Seat
    overpromise: Overpromise

    def words(self, pack: NoHonorPack) -> Words:
        return self.overpromise.objection()


class InvitationWithdrawn(OfHeist, tag="withdraw"):
    says = "{leader} withdraws the invitation."


class AnswerTakenBack(Happening, tag="take_back"):
    seat: Seat
    leader: Seat
    says = "{seat} is thinking again."


class _Answered(Happening):
    """An ally's answer, with the share that they take, ask for or turn down."""

    seat: Seat
    leader: Seat
    coins: int
    treasure: bool


class Joined(_Answered, tag="join"):
    says = "{seat} is in."


class Demanded(_Answered, tag="demand"):
    def words(self, pack: NoHonorPack) -> Words:
        price = share(self.coins, treasure=self.treasure)
        return say("{seat} will go for {share}.", self.facts(pack), share=price)


class Refused(_Answered, tag="refuse"):
    says = "{seat} wants no part of it."


class Assignment(Struct):
    """Who faces one Defense, and by which of its lines."""

    defense: CardKey
    line: int
    members: list[str]


class _TeamSent(OfHeist):
    party: list[Seat]
    shares: list[Share]
    posts: list[Assignment]


class WentAlone(_TeamSent, tag="solo_heist"):
    def words(self, pack: NoHonorPack) -> Words:
        return say("{leader} goes alone for the {place}.", self.facts(pack), place=self.place(pack))


class WentTogether(_TeamSent, tag="joint_heist"):
    def words(self, pack: NoHonorPack) -> Words:
        return say("{party} go for the {place}.", self.facts(pack), place=self.place(pack))
