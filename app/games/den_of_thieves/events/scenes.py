"""Who is in a scene, and how its troubles go."""

from collections.abc import Iterable, Sequence

from app.engine import (
    CardKey,
    Change,
    Happening,
    Seat,
    Words,
    all_of,
    named,
    printed,
    say,
    say_n,
    sentences,
)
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
    needed = True

    cast: list[Character]

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        lead, *rest = (one.words() for one in self.cast)
        facts = {"lead": lead, "others": all_of(rest)}
        return (
            say("{lead:cap} has {others} for company tonight.", facts),
            say("This time {lead} takes {others} along.", facts),
            say("{lead:cap} meets {others} under the station clock, as arranged.", facts),
            say("{lead:cap} would rather not go alone, and calls for {others}.", facts),
            say("{lead:cap} falls in with {others} at a coffee stall.", facts),
            say("{lead:cap} has asked {others} to come and keep an eye out.", facts),
            say("{lead:cap} sets out, and cannot shake off {others}.", facts),
            say("Chance has put {lead} on the same road as {others}.", facts),
            say("{lead:cap} has promised a share of tonight's work to {others}.", facts),
            say("{lead:cap} shares a cab with {others}.", facts),
            say("{lead:cap} gets {others} out of bed.", facts),
            say("{lead:cap} wants a second opinion, and brings {others}.", facts),
            say("{lead:cap} leaves the tavern with {others} in tow.", facts),
        )


class Deserted(Varied, tag="deserted"):
    """Whatever lay on the scene's space has moved off it, or is at peace with the thieves."""

    needed = True

    actor: Character
    peaceful: bool = False

    def series(self) -> str:
        return f"{self.tag()}/{self.peaceful}"

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        if self.peaceful:
            return (
                say("In such company, nothing else dares to trouble {actor}.", facts),
                say("It keeps its distance, and {actor} has a quiet night.", facts),
                say("It watches {actor} go by, and does nothing.", facts),
            )
        return (
            say(
                "{actor:cap} follows a tip a little too late, and finds only an empty street.",
                facts,
            ),
            say("{actor:cap} calls on a contact, and finds the house shut up.", facts),
            say("{actor:cap} waits under a lamp for an hour, and nobody comes.", facts),
            say("{actor:cap} spends the night on a trail that has gone cold.", facts),
        )


class HeistBegan(Happening, tag="heist"):
    cast: list[Character]
    score: list[CardKey]
    """The Big Score's location, keeper and prize."""
    attempt: int
    absent: list[Character]

    def words(self, pack: DenPack) -> Words:
        place, keeper, prize = self.score
        facts: dict[str, Words] = {
            "cast": all_of(one.words() for one in self.cast),
            "absent": all_of(one.words() for one in self.absent),
            "place": pack.stronghold(place),
            "keeper": pack.who(keeper),
            "prize": pack.mention(prize),
        }
        attempts = (
            say("The night has come, and midnight finds {cast} outside {place}.", facts),
            say(
                "{keeper:cap} has changed every precaution, but midnight comes round again, "
                "and brings {cast} to {place}.",
                facts,
            ),
            say(
                "The whole city is on the watch by now, but {prize} is still at {place}, "
                "and that is enough for {cast}.",
                facts,
            ),
            say("Nobody would be fool enough to come back to {place}, except {cast}.", facts),
        )
        apologies = (
            say("There has been no time to fetch {absent}.", facts),
            say("This time it will have to be done without {absent}.", facts),
            say("Word could not be got to {absent}.", facts),
            say("There is no sign of {absent}.", facts),
        )
        which = min(self.attempt, len(attempts)) - 1
        return sentences([attempts[which], apologies[which] if self.absent else None])


class CalledOff(Varied, tag="called_off"):
    """A heist ends with the prize neither won nor lost."""

    needed = True

    prize: CardKey

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        return (
            say("That is the end of the attempt, and {prize} stays where it is for now.", facts),
            say("There is no going on after that, and {prize} must wait.", facts),
            say("So the night comes to nothing, with {prize} still untouched.", facts),
        )


class _AboutTheScore(HouseLine, kw_only=True):
    score: list[CardKey] = []
    """The Big Score's location, keeper and prize."""


class TroubleEvent(_AboutTheScore):
    actor: Character
    trouble: int
    """Its place among the pack's troubles."""
    card: CardKey
    """The card that it comes from."""

    def _fill(self, pack: DenPack, line: str, **slots: Words) -> Words:
        trouble = pack.troubles[self.trouble]
        name = pack.familiar if trouble.kind == "person" else pack.mention
        if trouble.heist and trouble.kind == "location":
            name = pack.stronghold
        if self.score:
            slots |= {"keeper": pack.familiar(self.score[1]), "prize": pack.mention(self.score[2])}
        return filled(line, **{"card": name(self.card), "thief": self.actor.words()} | slots)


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
    stands_in_for: Seat
    """The story leaves it out if this seat has just told the deed in a passage of its own."""

    def words(self, pack: DenPack) -> Words:
        deed = pack.troubles[self.trouble].deed(self.told_as)
        assert deed
        return self._fill(pack, deed.told)


class Backed(TroubleEvent, tag="deed.help"):
    """Help that works, in the trouble's own words."""

    helper: Character | None
    ally: str | None
    """Who helps, if it is no thief."""
    stands_in_for: Seat | None

    def words(self, pack: DenPack) -> Words:
        helper = self.helper.words() if self.helper else pack.ally(self.ally or "")
        return self._fill(pack, pack.troubles[self.trouble].help, helper=helper)


class TriedAgain(Varied, tag="deed.again"):
    """A thief sets about a trouble with a deed that the story has told already."""

    actor: Character
    move: str
    stands_in_for: Seat
    in_turn: bool = False
    """It was another thief who tried it."""
    line: int | None = None
    """Its place among the pack's tellings of a second try with this move, if it is one."""

    def series(self) -> str:
        return f"again/{self.in_turn}" if self.line is None else f"again/{self.move}/{self.line}"

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        if self.line is not None:
            return [filled(pack.retries(self.move)[self.line], thief=self.actor.words())]
        if self.in_turn:
            return (
                say("{actor:cap} steps in, and tries the same thing.", facts),
                say("{actor:cap} thinks that the idea was sound, and takes it over.", facts),
                say("Now it is {actor}'s turn to try.", facts),
            )
        return (
            say("{actor:cap} tries again, more carefully.", facts),
            say("{actor:cap} takes a breath, and has another go.", facts),
            say("But {actor} is not finished yet.", facts),
            say("There is time for one more try, and {actor} takes it.", facts),
            say("{actor:cap} has come too far to stop, and presses on.", facts),
            say("Stubbornly, {actor} sticks to the plan.", facts),
            say("{actor:cap} will not be put off so easily.", facts),
            say("{actor:cap} has no better idea, and so carries on.", facts),
            say("A wiser thief would leave now, but {actor} tries once more.", facts),
            say("{actor:cap} counts to ten, and goes at it afresh.", facts),
            say("It is now or never, and {actor} makes a last attempt.", facts),
            say("{actor:cap} carries on as if nothing had happened.", facts),
        )


class SpellCast(Happening, tag="cast"):
    """A thief turns a spell that they know on a trouble, for one more card."""

    actor: Character
    school: str
    """As the pack words it."""
    line: int | None
    """Its place among the pack's castings of that school, if there are any."""
    stands_in_for: Seat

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
        name = pack.familiar if edge.part == "person" else pack.mention
        return self._fill(pack, edge.told, card=name(self.card))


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

    needed = True

    actor: Character
    trouble: int

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        return (
            say("{actor:cap} thinks better of it, and slips away.", facts),
            say("{actor:cap} decides that it is not worth the bruises, and leaves.", facts),
            say("{actor:cap} remembers an appointment elsewhere.", facts),
            say("Not tonight, thinks {actor}, and goes.", facts),
        )
