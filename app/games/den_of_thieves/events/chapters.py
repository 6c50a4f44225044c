"""The story's headings, its beginning, and the way to its end."""

from collections.abc import Iterable
from typing import Literal

from app.engine import CardKey, CardsMoved, Change, Happening, Words, all_of, say, sentences
from app.games.den_of_thieves.events.base import (
    DECK,
    Character,
    ShowsCards,
    found_at,
    place_of_space,
)
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.wording import filled

Ending = Literal["big_score", "foiled", "all_retired", "vote", "round_limit"]


class PrologueBegan(Happening, tag="round.prologue"):
    says = "The thieves"


class Opened(Happening, tag="opening"):
    line: int = 0
    """Its place among the pack's openings."""

    def words(self, pack: DenPack) -> Words:
        return filled(pack.openings[self.line])


class ScoreDealt(ShowsCards, tag="big_score"):
    location: CardKey
    owner: CardKey
    prize: CardKey
    space: int
    spares_matter: bool = False
    """A person deals, who can weave in its other two cards."""

    def words(self, pack: DenPack) -> Words:
        facts = self.facts(pack)
        told = [
            say("The Big Score is {prize}.", facts),
            pack.description(self.prize),
            say(
                "The prize lies under guard at {place}, and its keeper is {keeper}.",
                place=pack.stronghold(self.location),
                keeper=pack.who(self.owner),
            ),
            pack.description(self.owner),
        ]
        targets = self.location, self.owner, self.prize
        rest = [pack.mention(card) for card in self.cards if card not in targets]
        if rest and self.spares_matter:
            told.append(
                say(
                    "Some say that {cards} come into it, but people will say anything.",
                    cards=all_of(rest),
                )
            )
        return sentences(told)

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield CardsMoved(DECK, place_of_space(self.space), len(self.cards), self.cards)


class SceneBegan(Happening, tag="round.scene"):
    number: int
    actor: Character
    origin: int | None
    """The space that the thief comes from, unless this is their first."""
    to: int | None
    """None for a thief who is locked up."""
    found: CardKey | None
    """The card that was turned over, or drawn, where the thief arrived."""
    attempt: int = 0
    """Which attempt on the Big Score it is, if it is one."""

    def words(self, pack: DenPack) -> Words:
        if not self.attempt:
            return say(
                "Scene {number}: {actor:cap}", number=self.number, actor=self.actor.in_full()
            )
        return _heading(self.attempt)

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return found_at(self.to, self.found)


class CameToTheHeist(Happening, tag="round.heist"):
    """A scene that began elsewhere, as in gaol, has moved to the Big Score."""

    attempt: int

    def words(self, pack: DenPack) -> Words:
        return _heading(self.attempt)


def _heading(attempt: int) -> Words:
    headings = say("The heist"), say("The second attempt"), say("The third attempt")
    return headings[attempt - 1] if attempt <= len(headings) else say("One try more")


class ScoreOpened(Happening, tag="score_opens"):
    round: int
    keeper: CardKey
    prize: CardKey

    def words(self, pack: DenPack) -> Words:
        return say(
            "Then word goes round that {keeper} means to send {prize} out of the city before the "
            "snow. From now on, any night may be the night.",
            self.facts(pack),
            keeper=pack.who(self.keeper),
        )


class PlayedOn(Happening, tag="play_on"):
    """Somebody would not have the story end here."""

    says = "The story goes on."


class StoryEnded(Happening, tag="ending"):
    """How it all came out, told before the epilogues."""

    reason: Ending
    crew: list[Character]
    """Who pulled off the Big Score."""
    prize: CardKey

    def words(self, pack: DenPack) -> Words:
        facts = self.facts(pack)
        match self.reason:
            case "big_score":
                return say("The heist has succeeded: by dawn, {prize} belongs to {crew}.", facts)
            case "foiled":
                return say("That was the last chance. By dawn, {prize} has left the city.", facts)
            case "all_retired":
                return say("The city has had the last of its thieves, and keeps {prize}.", facts)
            case "vote":
                return say("One by one the thieves stop talking about {prize}.", facts)
            case "round_limit":
                return say("The first snow falls, and nobody has laid a hand on {prize}.", facts)


class EpiloguesBegan(Happening, tag="round.epilogues"):
    reason: str
    says = "Epilogues"


class EpilogueTold(Happening, tag="epilogue"):
    actor: Character
    rich: bool
    line: int
    """Its place among the pack's epilogues for this thief, rich or poor."""

    def words(self, pack: DenPack) -> Words:
        lines = pack.epilogues_for(self.actor.card, rich=self.rich)
        return filled(lines[self.line], thief=self.actor.in_full())
