"""Thieves are made, and come to trust, owe and love."""

from collections.abc import Iterable, Sequence

from app.engine import (
    CardKey,
    Change,
    CountChanged,
    Happening,
    Seat,
    Words,
    own_words,
    place_of,
    printed,
    say,
)
from app.games.den_of_thieves.events.base import Character, ShowsCards, Varied, turned_up
from app.games.den_of_thieves.pack.model import DenPack


class ThiefMade(Happening, tag="thief"):
    seat: Seat
    actor: Character
    look: str
    """As it was typed. A ready-made thief looks as their card says."""

    def words(self, pack: DenPack) -> Words:
        if look := looks(pack, self.actor, self.look):
            return say("{seat} plays {actor}. {look}", self.facts(pack), look=look)
        return say("{seat} plays {actor}.", self.facts(pack))


def looks(pack: DenPack, thief: Character, typed: str) -> Words:
    if thief.card:
        return printed(pack.entry[thief.card].flavour)
    return own_words(f"thieves/{thief.id}/look", typed)


class JoinedAudience(Happening, tag="audience"):
    seat: Seat
    says = "{seat} brings in no thief for now."


class TrustRated(Happening, tag="trust_rated"):
    actor: Character
    trust: dict[int, int]
    """The new ratings, by the other thieves' ids."""
    says = "{actor:cap} has taken the measure of the others."


class TrustMoved(Varied, tag="trust"):
    actor: Character
    other: Character
    by: int
    rating: int

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        if self.by > 0:
            return (
                say("{actor:cap} trusts {other} a little more.", facts),
                say("{actor:cap} thinks the better of {other} for tonight.", facts),
                say("{other:cap} has gone up in {actor}'s opinion.", facts),
            )
        return (
            say("{actor:cap} trusts {other} a little less.", facts),
            say("{actor:cap} will be keeping an eye on {other}.", facts),
            say("{other:cap} has gone down in {actor}'s opinion.", facts),
        )

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield CountChanged(place_of(self.actor.seat), "trust", self.by)


class BondEvent(Varied):
    actor: Character
    ally: str
    """The name that the bond goes by."""
    by: int
    rating: int

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return [CountChanged(place_of(self.actor.seat), "bond", self.by)] if self.by else []


class BondDeclared(BondEvent, tag="bond.declared"):
    card: CardKey | None

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts, ally = self.facts(pack), pack.ally(self.ally)
        return (
            say("{actor:cap} and {ally} have an understanding now.", facts, ally=ally),
            say("{actor:cap} can count on {ally}, up to a point.", facts, ally=ally),
            say("There is a bond between {actor} and {ally}.", facts, ally=ally),
            say("{actor:cap} has found a friend in {ally}.", facts, ally=ally),
            say("{actor:cap} and {ally} will not forget tonight.", facts, ally=ally),
        )


class BondRepeated(BondEvent, tag="bond.repeated"):
    def words(self, pack: DenPack) -> Words:
        facts, ally = self.facts(pack), pack.ally(self.ally)
        return say("{actor:cap} has declared a bond with {ally} already.", facts, ally=ally)


class BondMoved(BondEvent, tag="bond.moved"):
    def words(self, pack: DenPack) -> Words:
        facts, ally = self.facts(pack), pack.ally(self.ally)
        return say("{actor:cap}'s bond with {ally} is now {rating}.", facts, ally=ally)


class FellInLove(Happening):
    actor: Character
    says = "At the worst possible moment, {actor} falls for {sweetheart}."


class FellForThief(FellInLove, tag="romance.thief"):
    sweetheart: Character
    by: int
    """How much their trust rose."""

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return [CountChanged(place_of(self.actor.seat), "trust", self.by)] if self.by else []


class FellForPerson(FellInLove, tag="romance.person"):
    sweetheart: CardKey
    by: int
    """How much their bond rose."""

    def words(self, pack: DenPack) -> Words:
        return say(self.says, self.facts(pack), sweetheart=pack.who(self.sweetheart))

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return [CountChanged(place_of(self.actor.seat), "bond", self.by)] if self.by else []


class SpellsLearned(ShowsCards, tag="spells"):
    actor: Character
    school: str
    """As the pack words it."""
    source: CardKey | None
    """The card that grants it, if a token did not."""

    def words(self, pack: DenPack) -> Words:
        facts = self.facts(pack)
        school = printed(self.school)
        if self.source:
            return say("With {source} comes a kind of magic: {school}.", facts, school=school)
        return say("{actor:cap} brushes up a kind of magic: {school}.", facts, school=school)

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return turned_up(self.cards)
