"""Thieves are made, and come to trust, owe and love."""

from collections.abc import Iterable, Sequence

from app.engine import (
    CardKey,
    Change,
    CountChanged,
    Happening,
    Seat,
    Words,
    named,
    own_words,
    place_of,
    printed,
    say,
)
from app.games.den_of_thieves.events.base import Character, Varied, VariedShowingCards, turned_up
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.wording import filled


class ThiefMade(Happening, tag="thief"):
    seat: Seat
    actor: Character
    look: str
    """As it was typed. A ready-made thief looks as their card says."""

    def words(self, pack: DenPack) -> Words:
        facts = {"seat": named(self.seat), "actor": self.actor.in_full()}
        ready = pack.entry[self.actor.card].thief if self.actor.card else None
        motive = printed(ready.motive) if ready else None
        if look := motive or looks(pack, self.actor, self.look):
            return say("{seat} plays {actor}. {look}", facts, look=look)
        return say("{seat} plays {actor}.", facts)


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

    def series(self) -> str:
        return f"{self.tag()}/{self.by}"

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        if self.by > 0:
            return (
                say("After this, {actor} trusts {other} a little more.", facts),
                say("{actor:cap} thinks the better of {other} for tonight.", facts),
                say("{other:cap} has gone up in {actor}'s opinion.", facts),
                say("{actor:cap} owes {other} a drink, and knows it.", facts),
                say("{actor:cap} will be glad to work with {other} again.", facts),
            )
        return (
            say("After this, {actor} trusts {other} a little less.", facts),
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
    says = "The excitement goes to {actor}'s heart, and the result is love for {sweetheart}."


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
        return say(self.says, self.facts(pack), sweetheart=pack.familiar(self.sweetheart))

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return [CountChanged(place_of(self.actor.seat), "bond", self.by)] if self.by else []


class SpellsLearned(VariedShowingCards, tag="spells"):
    needed = True

    actor: Character
    school: str
    """As the pack words it."""
    source: CardKey | None
    """The card that grants it, if a token did not."""
    line: int | None = None
    """Its place among the pack's studies of that school, if it is one of them."""

    def series(self) -> str:
        return f"{self.tag()}/{bool(self.source)}"

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        if self.line is not None:
            return [filled(pack.studies[self.school][self.line], thief=self.actor.words())]
        facts = {"actor": self.actor.words(), "school": printed(self.school)}
        if not self.source:
            return [say("For the Big Score, {actor} has been studying {school}.", facts)]
        facts["source"] = pack.mention(self.source)
        return (
            say("There is magic in {source}, and it teaches {actor} {school}.", facts),
            say("By sitting up with {source}, {actor} learns the secret of {school}.", facts),
            say("{source:cap} whispers at night, and {actor} wakes up knowing {school}.", facts),
        )

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return turned_up(self.cards)
