"""Who is in a scene, and how its troubles go."""

from collections.abc import Iterable, Sequence

from app.engine import CardKey, Change, Happening, Seat, Words, named, printed, say, say_n
from app.games.den_of_thieves.events.base import Character, HouseLine, ShowsCards, Varied, turned_up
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


class DealingTold(Happening, tag="dealing"):
    """At a table where people deal, the story begins by saying who."""

    gm: Seat | None
    """None where the roles rotate."""

    def words(self, pack: DenPack) -> Words:
        if self.gm is None:
            return say("Players who are outside a scene take turns to deal it and to oppose.")
        return say("{gm} deals every scene, and plays no thief.", self.facts(pack))


class Together(Varied, tag="together"):
    cast: list[Character]

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        return (
            say("{cast:cap} are in this together.", facts),
            say("This time it is {cast}.", facts),
            say("{cast:cap} are keeping one another company.", facts),
            say("Chance has thrown {cast} together.", facts),
            say("It is a night for {cast}.", facts),
        )


class Deserted(Varied, tag="deserted"):
    """Whatever lay on the scene's space has moved off it, or is at peace with the thieves."""

    actor: Character
    peaceful: bool = False

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        if self.peaceful:
            return (
                say("In such company, nothing else dares to trouble {actor}.", facts),
                say("It keeps its distance, and {actor} has a quiet night.", facts),
                say("It watches {actor} go by, and does nothing.", facts),
            )
        return (
            say("{actor:cap} arrives a little too late, and finds only an empty street.", facts),
            say("Whoever was here has moved on, and {actor} has a quiet night.", facts),
            say("{actor:cap} waits under a lamp for an hour, and nobody comes.", facts),
            say("The trail has gone cold by the time that {actor} gets here.", facts),
        )


class HeistBegan(Varied, tag="heist"):
    cast: list[Character]

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        return (
            say("Tonight is the night for {cast}: the Big Score.", facts),
            say("The Big Score is still there, and so it is a second try for {cast}.", facts),
            say("Once more, with the whole city on the watch, it is up to {cast}.", facts),
        )

    def words(self, pack: DenPack) -> Words:
        wordings = self.wordings(pack)
        return wordings[min(self.wording, len(wordings) - 1)]


class TroubleEvent(HouseLine):
    actor: Character
    trouble: int
    """Its place among the pack's troubles."""
    card: CardKey
    """The card that it comes from."""

    def _fill(self, pack: DenPack, line: str) -> Words:
        name = pack.who if pack.troubles[self.trouble].kind == "person" else pack.mention
        return filled(line, card=name(self.card), thief=self.actor.words())


class TroublePosed(TroubleEvent, tag="trouble"):
    hard: bool = False
    """The house hinders every move against it."""

    def words(self, pack: DenPack) -> Words:
        return self._fill(pack, pack.troubles[self.trouble].text)


class Attempted(TroubleEvent, tag="deed.trouble"):
    """A thief sets about a trouble, before any card is drawn."""

    move: str
    told_as: str
    """The move whose deed it is. That is another where a spell of the thief's own is cast."""

    def words(self, pack: DenPack) -> Words:
        deed = pack.troubles[self.trouble].deed(self.told_as)
        assert deed
        return self._fill(pack, deed.told)


class TriedAgain(Varied, tag="deed.again"):
    """The same, where the story has told that deed already."""

    actor: Character
    move: str

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        return (
            say("{actor:cap} tries again.", facts),
            say("{actor:cap} takes a breath, and has another go.", facts),
            say("{actor:cap} is not finished yet.", facts),
            say("There is time for one more try, and {actor} takes it.", facts),
            say("{actor:cap} has come too far to stop.", facts),
            say("Stubbornly, {actor} starts over.", facts),
            say("{actor:cap} will not be put off.", facts),
        )


class SpellCast(Happening, tag="cast"):
    """A thief turns a spell that they know on a trouble, for one more card."""

    actor: Character
    school: str
    """As the pack words it."""
    line: int | None
    """Its place among the pack's castings of that school, if there are any."""

    def words(self, pack: DenPack) -> Words:
        if self.line is not None:
            return filled(pack.castings[self.school][self.line], thief=self.actor.words())
        return say("{actor:cap} turns to {school}.", self.facts(pack), school=printed(self.school))


class Opposed(ShowsCards, tag="opposed"):
    """The house hinders a move at the heist, or at a hard trouble."""

    actor: Character
    answers: int
    """How many it takes from the move."""

    def words(self, pack: DenPack) -> Words:
        if not self.answers:
            return say("The house draws against {actor}, and gets nothing.", self.facts(pack))
        return say_n(
            "The house draws against {actor}, and takes away {count} answer.",
            "The house draws against {actor}, and takes away {count} answers.",
            self.facts(pack),
            count=self.answers,
        )

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return turned_up(self.cards)


class Slipped(TroubleEvent, tag="setback"):
    """A move has failed, and the trouble is not yet lost."""

    move: str

    def words(self, pack: DenPack) -> Words:
        if line := pack.troubles[self.trouble].slip:
            return self._fill(pack, line)
        return say("It goes badly for {actor}.", self.facts(pack))


class AlarmRose(Happening, tag="alarm"):
    alarm: int
    watch: int
    """The cards that the house now draws against each move of the heist."""
    says = "The alarm in the city rises to {alarm}."


class EdgeWon(TroubleEvent, tag="edge.won"):
    def words(self, pack: DenPack) -> Words:
        edge = pack.troubles[self.trouble].edge
        assert edge
        return say("Gained for the heist: {edge}.", edge=printed(edge.name))


class EdgeUsed(TroubleEvent, tag="edge.used"):
    """Its actor is the thief who won it, and its card is the part of the Big Score."""

    def words(self, pack: DenPack) -> Words:
        edge = pack.troubles[self.trouble].edge
        assert edge
        name = pack.who if edge.part == "person" else pack.mention
        return filled(edge.told, card=name(self.card), thief=self.actor.words())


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


class WalkedAway(Varied, tag="walked_away"):
    """The scene ends with its trouble still in the way."""

    actor: Character
    trouble: int

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        return (
            say("{actor:cap} thinks better of it, and slips away.", facts),
            say("{actor:cap} decides that it is not worth the bruises.", facts),
            say("{actor:cap} remembers an appointment elsewhere.", facts),
            say("Not tonight, thinks {actor}, and goes.", facts),
        )
