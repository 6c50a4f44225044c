"""Who is in a scene, and how its troubles go."""

from app.engine import CardKey, Happening, Seat, Words, named, say
from app.games.den_of_thieves.events.base import Character
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.wording import filled


class RolesCast(Happening, tag="roles"):
    """None is the house."""

    dealer: Seat | None
    antagonist: Seat | None

    def words(self, pack: DenPack) -> Words:
        def holder(seat: int | None) -> Words:
            return say("the house") if seat is None else named(seat)

        return say(
            "The dealer is {dealer}, and the antagonist is {antagonist}.",
            dealer=holder(self.dealer),
            antagonist=holder(self.antagonist),
        )


class Together(Happening, tag="together"):
    cast: list[Character]
    says = "{cast:cap} are in this together."


class HeistBegan(Happening, tag="heist"):
    cast: list[Character]
    says = "Tonight is the night for {cast}: the Big Score."


class TroubleEvent(Happening):
    actor: Character
    trouble: int
    """Its place among the pack's troubles."""
    card: CardKey
    """The card that it comes from."""

    def _fill(self, pack: DenPack, line: str) -> Words:
        return filled(line, card=pack.mention(self.card), thief=self.actor.words())


class TroublePosed(TroubleEvent, tag="trouble"):
    def words(self, pack: DenPack) -> Words:
        return self._fill(pack, pack.troubles[self.trouble].text)


class Overcome(TroubleEvent, tag="overcome"):
    move: str

    def words(self, pack: DenPack) -> Words:
        return self._fill(pack, pack.troubles[self.trouble].won)


class TroubleLost(TroubleEvent):
    move: str

    def words(self, pack: DenPack) -> Words:
        return self._fill(pack, pack.troubles[self.trouble].lost)


class Thwarted(TroubleLost, tag="thwarted"):
    pass


class HeistFailed(TroubleLost, tag="heist_failed"):
    pass


class WalkedAway(Happening, tag="walked_away"):
    """The scene ends with its trouble still in the way."""

    actor: Character
    trouble: int
    says = "{actor:cap} thinks better of it, and slips away."
