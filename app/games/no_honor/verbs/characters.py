"""Verbs that help, harm or move a Character."""

from typing import Annotated, ClassVar, Literal

from msgspec.structs import replace
from pydantic import Field

from app.engine import Icon, Words, say, sentences
from app.games.no_honor.events.effects import (
    Attached,
    Enlisted,
    Poached,
    Readied,
    Stripped,
)
from app.games.no_honor.events.supply import Cause
from app.games.no_honor.pack.cards import Injury
from app.games.no_honor.pack.effects import Act, Effect, SchemeEffect
from app.games.no_honor.pack.nouns import coins
from app.games.no_honor.pack.skills import Row, Skills, describe_row, row_icons
from app.games.no_honor.pack.targets import CharacterTarget, Target
from app.games.no_honor.play import crews
from app.games.no_honor.play.heists import challenges
from app.games.no_honor.play.supply import pay, refill_pool
from app.games.no_honor.state import Match, Member, heist_of

VICTIMS = {
    "rival": say("a rival's Character"),
    "committed": say("a rival's Character who is on a heist"),
    "exhausted": say("a rival's exhausted Character"),
    "betrayer": say("a Character of a player who has betrayed you"),
}
FATES = {
    "exhaust": say("It dies of exhaustion."),
    "arrest": say("It goes to Jail."),
    "kill": say("It is killed."),
}
SOURCES = {"pool": say("the pool"), "jail": say("Jail"), "graveyard": say("the Graveyard")}
ENLISTINGS = {
    "pool": say("Hire for free"),
    "jail": say("Free a prisoner"),
    "graveyard": say("Raise the dead"),
}


class OnCrew(SchemeEffect):
    def targets(self, game: Match, seat: int) -> list[CharacterTarget]:
        return [
            CharacterTarget(member.id, member.card, owner)
            for owner, member in crews.everybody(game)
            if self.reaches(game, seat, owner, member)
        ]

    def reaches(self, game: Match, seat: int, owner: int, member: Member) -> bool:
        """Whether `seat` may aim it at this Character."""
        return True


class Harm(OnCrew, Effect):
    injury: ClassVar[Injury]

    whom: Literal["rival", "committed", "exhausted", "betrayer"] = "rival"
    """Any rival's Character, one on the heist, an exhausted one, or your betrayer's."""
    most_cost: Annotated[int, Field(ge=0, le=12)] | None = None
    """Spares Characters that cost more than this."""

    def victim(self) -> Words:
        victim = VICTIMS[self.whom]
        if self.most_cost is None:
            return victim
        return say("{victim} of cost {cost} or less", victim=victim, cost=self.most_cost)

    def reaches(self, game: Match, seat: int, owner: int, member: Member) -> bool:
        limit = self.most_cost
        if owner == seat or (limit is not None and game.pack.character[member.card].cost > limit):
            return False
        match self.whom:
            case "rival":
                return True
            case "committed":
                return crews.is_committed(game, member.id)
            case "exhausted":
                return member.exhausted
            case "betrayer":
                return owner in game.state.players[seat].deeds.wronged_by

    def foresee(self, game: Match, seat: int, target: CharacterTarget) -> Words:
        member = crews.find(game, target.member)[1]
        committed = crews.is_committed(game, member.id)
        if self.injury == "exhaust" and not crews.exhaustion_kills(game, member):
            stays = say("It is exhausted, but still finishes this heist.")
            return stays if committed else say("It is exhausted.")
        fate = FATES[self.injury]
        return sentences([fate, _without(game, member)]) if committed else fate

    def would_kill(self, game: Match, seat: int, target: CharacterTarget) -> bool:
        if target not in self.targets(game, seat):
            return False
        if self.injury == "exhaust":
            return crews.exhaustion_kills(game, crews.find(game, target.member)[1])
        return self.injury == "kill"

    def apply(self, game: Match, act: Act[CharacterTarget]) -> None:
        crews.harm(game, self.injury, act.target.member, Cause("card", act.card, act.seat))


def _without(game: Match, member: Member) -> Words | None:
    """What becomes of its challenge, if a Character leaves a heist."""
    post = heist_of(game).post_of(member.id)
    if not post or not challenges.bypassed(game, post):
        return None
    rest = replace(post, members=[other for other in post.members if other != member.id])
    if challenges.bypassed(game, rest):
        return say("Its challenge would still be met.")
    return say("Its challenge would then fall short.")


class Exhaust(Harm):
    """Exhausts a Character in a rival's crew, or kills one who is exhausted already."""

    injury = "exhaust"
    verb: Literal["exhaust"]

    def describe(self) -> Words:
        return say("Exhaust {victim}.", victim=self.victim())

    def gist(self) -> Words:
        return say("Exhaust")


class Arrest(Harm):
    """Sends a Character in a rival's crew to Jail."""

    injury = "arrest"
    verb: Literal["arrest"]

    def describe(self) -> Words:
        return say("Arrest {victim}.", victim=self.victim())

    def gist(self) -> Words:
        return say("Arrest")


class Kill(Harm):
    """Sends a Character in a rival's crew to the Graveyard."""

    injury = "kill"
    verb: Literal["kill"]

    def describe(self) -> Words:
        return say("Kill {victim}.", victim=self.victim())

    def gist(self) -> Words:
        return say("Kill")


class Ready(OnCrew, Effect):
    """Readies an exhausted Character in any crew, unless its own ability exhausted it."""

    verb: Literal["ready"]

    def describe(self) -> Words:
        return say("Ready an exhausted Character, unless its own ability exhausted it.")

    def gist(self) -> Words:
        return say("Ready")

    def reaches(self, game: Match, seat: int, owner: int, member: Member) -> bool:
        return member.exhausted and not member.spent

    def apply(self, game: Match, act: Act[CharacterTarget]) -> None:
        owner, member = crews.find(game, act.target.member)
        member.refresh()
        game.announce(Readied(act.seat, act.card, owner, member.id, member.card))


class Attach(OnCrew):
    """The effect of every Modifier: it stays on a Character in any crew."""

    scheme_types = ("modifier",)
    stays = True

    verb: Literal["attach"]
    skills: Skills

    def describe(self) -> Words:
        change = self.skills.describe(signs=True) or say("no change")
        return say("Attach to a Character: {change}.", change=change)

    def gist(self) -> Words:
        return self.skills.describe(signs=True)

    def icons(self) -> list[Icon]:
        return row_icons(self.skills.row, signs=True)

    def foresee(self, game: Match, seat: int, target: CharacterTarget) -> Words:
        member = crews.find(game, target.member)[1]
        after = crews.skills_with(game, member, self.skills.row)
        if after == member.skills:
            return say("Its skills would not change.")
        return say("It would have {skills}.", skills=describe_row(after) or say("no skill"))

    def modifier(self) -> Row:
        return self.skills.row

    def apply(self, game: Match, act: Act[CharacterTarget]) -> None:
        owner, member = crews.find(game, act.target.member)
        member.modifiers.append(act.card)
        member.skills = crews.skills_with(game, member)
        game.announce(Attached(act.seat, act.card, owner, member.id, member.card, member.skills))


class Strip(OnCrew, Effect):
    """Discards a Character's Modifiers."""

    verb: Literal["strip"]

    def describe(self) -> Words:
        return say("Discard every Modifier on a Character.")

    def gist(self) -> Words:
        return say("Strip Modifiers")

    def reaches(self, game: Match, seat: int, owner: int, member: Member) -> bool:
        return bool(member.modifiers)

    def apply(self, game: Match, act: Act[CharacterTarget]) -> None:
        owner, member = crews.find(game, act.target.member)
        lost = crews.strip(game, member)
        game.announce(Stripped(act.seat, act.card, owner, member.id, member.card, lost))


class Poach(OnCrew, Effect):
    """Hires a rival's Character away. It cannot be played with a full crew."""

    verb: Literal["poach"]

    def describe(self) -> Words:
        return say("Hire away a rival's Character who is not on a heist, paying them its cost.")

    def gist(self) -> Words:
        return say("Hire away")

    def icons(self) -> list[Icon]:
        return [Icon("rival"), Icon("character", 1, "+")]

    def reaches(self, game: Match, seat: int, owner: int, member: Member) -> bool:
        return (
            owner != seat
            and crews.has_room(game, seat)
            and game.pack.character[member.card].cost <= game.state.players[seat].coins
            and not crews.is_committed(game, member.id)
        )

    def foresee(self, game: Match, seat: int, target: CharacterTarget) -> Words:
        return say("You pay {coins} for it.", coins=coins(game.pack.character[target.card].cost))

    def debtor(self, seat: int, target: Target | None) -> int:
        return seat

    def apply(self, game: Match, act: Act[CharacterTarget]) -> None:
        owner, member = crews.find(game, act.target.member)
        paid = pay(game, act.seat, game.pack.character[member.card].cost, owner)
        crews.enlist(game, act.seat, crews.take_from(game.state.players[owner].crew, member.id))
        game.announce(Poached(act.seat, act.card, owner, member.id, member.card, paid))


class Enlist(Effect):
    """Adds a Character to your crew for nothing. It cannot be played with a full crew."""

    verb: Literal["enlist"]
    source: Literal["pool", "jail", "graveyard"]

    def describe(self) -> Words:
        place = SOURCES[self.source]
        return say(
            "Add a Character from {place} to your crew, without paying its cost.", place=place
        )

    def gist(self) -> Words:
        return ENLISTINGS[self.source]

    def icons(self) -> list[Icon]:
        return [Icon(self.source), Icon("character", 1, "+")]

    def targets(self, game: Match, seat: int) -> list[CharacterTarget]:
        pile = game.state.pile(self.source) if crews.has_room(game, seat) else []
        return [CharacterTarget(member.id, member.card) for member in pile]

    def apply(self, game: Match, act: Act[CharacterTarget]) -> None:
        member = crews.take_from(game.state.pile(self.source), act.target.member)
        crews.enlist(game, act.seat, member)
        game.state.players[act.seat].deeds.jailbreaks += self.source == "jail"
        game.announce(Enlisted(act.seat, act.card, member.id, member.card, self.source))
        refill_pool(game)
