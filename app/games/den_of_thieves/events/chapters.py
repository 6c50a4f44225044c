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
    def words(self, pack: DenPack) -> Words:
        return filled(pack.opening)


class ScoreDealt(ShowsCards, tag="big_score"):
    location: CardKey
    owner: CardKey
    prize: CardKey
    space: int

    def words(self, pack: DenPack) -> Words:
        facts = self.facts(pack)
        told = [
            say("The Big Score is {prize}.", facts),
            say(
                "It is in the keeping of {keeper}, and the way to it lies through {location}.",
                facts,
                keeper=pack.who(self.owner),
            ),
        ]
        targets = self.location, self.owner, self.prize
        if rest := [pack.mention(card) for card in self.cards if card not in targets]:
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
    says = "Scene {number}: {actor:cap}"

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return found_at(self.to, self.found)


class ScoreOpened(Happening, tag="score_opens"):
    round: int
    says = "Word goes round: the Big Score is ripe for the taking."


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
    """Its place among the pack's epilogues for the rich, or for the poor."""

    def words(self, pack: DenPack) -> Words:
        return filled(pack.epilogues.table(self.rich)[self.line], thief=self.actor.words())
