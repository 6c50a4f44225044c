"""The shape of a scenario deck: 52 entries, and the tables that the house deals from."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.engine import CardFace, Pack, PackPart, Words, printed, say, verbatim
from app.engine.packs import Prose
from app.games.den_of_thieves.cards import CODES, Kind
from app.games.den_of_thieves.moves import OwnMove, bonus_faces, move_faces
from app.games.den_of_thieves.pack.effects import Line, Lines
from app.games.den_of_thieves.pack.entries import Entry
from app.games.den_of_thieves.pack.glossary import GLOSSARY
from app.games.den_of_thieves.pack.powers import Power
from app.games.den_of_thieves.pack.troubles import SCORE_PARTS, Cost, Trouble
from app.games.den_of_thieves.wording import in_a_sentence

LEAST_OF_EACH_PART = 8
"""Six ready-made thieves may leave the deck, and the Big Score must still be dealt."""
UNNAMED_ALLY = "an old friend"
"""Stands for a name that was left blank. Bonds are known by their names, so it is one too."""

Replies = Annotated[list[Lines], Field(min_length=4, max_length=4)]
ToldMove = Literal[OwnMove, "get_help", "help", "hinder"]
Schools = Annotated[list[Line], Field(min_length=1, max_length=4)]


class Consequence(PackPart):
    """One thing that the dealer or the antagonist may say has happened."""

    text: Line
    does: Cost = "nothing"


Outcomes = Annotated[list[Consequence], Field(min_length=1, max_length=40)]


class Consequences(PackPart):
    """What a move can lead to."""

    cost: Outcomes
    """Concealing costs something."""
    reckoning: Outcomes
    """The thief does not get away with something dangerous."""
    spill: Outcomes
    """A spell reaches the wrong people."""
    ally: Outcomes
    """A member of the supporting cast is put in danger."""
    exposure: Outcomes
    """Helping or hindering rebounds."""
    miss: Outcomes
    """Any other move with no answers."""

    def table(self, price: str) -> list[Consequence]:
        table: list[Consequence] = getattr(self, price)
        return table


class Wound(PackPart):
    """What the antagonist picks from, by the answers drawn for harm or a curse."""

    one: Lines
    two: Lines
    three: Lines
    flights: Annotated[list[Line], Field(max_length=40)] = []
    """Those of the lines for one answer in which the thief leaves the scene."""

    @model_validator(mode="after")
    def _flights_are_listed(self) -> Self:
        for line in set(self.flights) - set(self.one):
            raise ValueError(f"the flight '{line}' is not among `one`: copy it there exactly")
        return self


class Telling(PackPart):
    """How the story tells a move that no trouble words. {who} is the ally, or the other thief."""

    well: Annotated[list[Line], Field(max_length=40)] = []
    badly: Annotated[list[Line], Field(max_length=40)] = []
    again: Annotated[list[Line], Field(max_length=40)] = []
    """A second try with this move against a trouble, before anybody knows whether it works."""


class Arrivals(PackPart):
    """How a scene comes to a card of some kind. {card} is best last, for its description."""

    first: Annotated[list[Line], Field(max_length=40)] = []
    again: Annotated[list[Line], Field(max_length=40)] = []
    """For a card that the story has met."""
    also: Annotated[list[Line], Field(max_length=40)] = []
    """For one that comes into the scene after another."""


class Epilogues(PackPart):
    """Last words for a thief, for players who would rather pick than write."""

    rich: Lines
    """For those who pulled off the Big Score."""
    poor: Lines

    def table(self, rich: bool) -> list[str]:
        return self.rich if rich else self.poor


class DenPack(Pack):
    """A scenario deck."""

    glossary = GLOSSARY

    opening: Prose
    """The first words of a story."""
    other_openings: Annotated[list[Prose], Field(max_length=20)] = []
    """Each is as likely as `opening`."""
    arrivals: dict[Kind, Arrivals] = {}
    looking_back: Annotated[list[Line], Field(max_length=40)] = []
    """Sentences that lead up to a trouble's `hurt`, where it is told after the outcome."""
    schools: Annotated[list[Schools], Field(min_length=4, max_length=4)]
    """The schools of magic for gold, hearts, leaves and tongues."""
    replies: dict[Literal["case", "eyeball", "size_up", "sight"], Replies]
    """What the house may say to each of the four questions of each of the four horsemen."""
    studies: Annotated[dict[Line, Lines], Field(max_length=16)] = {}
    """For a school of magic, how the story tells that a thief has it from a token."""
    castings: Annotated[dict[Line, Lines], Field(max_length=16)] = {}
    """For a school of magic, how the story tells that a thief turns it on a trouble."""
    tellings: dict[ToldMove, Telling] = {}
    consequences: Consequences
    harm: Wound
    curse: Wound
    epilogues: Epilogues
    troubles: Annotated[list[Trouble], Field(max_length=300)]
    cards: Annotated[list[Entry], Field(max_length=60)]

    @model_validator(mode="after")
    def _playable(self) -> Self:
        counts = Counter(entry.card for entry in self.cards)
        for code in CODES:
            if counts[code] != 1:
                raise ValueError(f"the card {code} has {counts[code]} entries: give it exactly one")
        for part in SCORE_PARTS:
            if sum(entry.kinds == [part] for entry in self.cards) < LEAST_OF_EACH_PART:
                raise ValueError(
                    f"the Big Score needs {LEAST_OF_EACH_PART} cards whose only kind is "
                    f"'{part}': change some `kinds`"
                )
            if not self.troubles_for(part, heist=True):
                raise ValueError(f"add a trouble of kind '{part}' with `heist = true`")
        for entry in self.cards:
            for kind in entry.kinds:
                if not self.troubles_for(kind, heist=False):
                    raise ValueError(f"'{entry.name}' needs a trouble of kind '{kind}': add one")
        owners = (entry for entry in self.cards if entry.kinds == ["person"] and entry.may_keep)
        if len(list(owners)) < LEAST_OF_EACH_PART:
            raise ValueError(
                f"the Big Score needs {LEAST_OF_EACH_PART} persons with `keeps = true` "
                "and `talks = true`"
            )
        if len(self.replies) < 4:
            raise ValueError("`replies` needs all of case, eyeball, size_up and sight")
        return self

    @cached_property
    def entry(self) -> dict[str, Entry]:
        return {entry.card: entry for entry in self.cards}

    @cached_property
    def openings(self) -> list[str]:
        return [self.opening, *self.other_openings]

    @cached_property
    def persons(self) -> frozenset[str]:
        return frozenset(entry.card for entry in self.cards if "person" in entry.kinds)

    @cached_property
    def _persons_by_name(self) -> dict[str, Entry]:
        return {entry.person_name: entry for entry in self.cards}

    def name_of(self, key: str) -> str:
        return self.entry[key].mention

    def mention(self, card: str) -> Words:
        """A card's name, as it stands in the middle of a sentence."""
        return printed(self.name_of(card))

    def who(self, card: str) -> Words:
        """The same for a card that is met as a person."""
        return printed(self.entry[card].who)

    def familiar(self, card: str) -> Words:
        """The same once the story has introduced them."""
        return printed(self.entry[card].familiar)

    def stronghold(self, card: str) -> Words:
        """The same for the Big Score's location."""
        return printed(self.entry[card].stronghold or self.name_of(card))

    def description(self, card: str) -> Words:
        return printed(self.entry[card].described or self.entry[card].flavour)

    def arrivals_at(self, card: str, way: str) -> list[str]:
        entry = self.entry[card]
        if entry.arrival and (way == "first" or (way, entry.met_as) == ("also", "event")):
            return [entry.arrival]
        lines: list[str] = getattr(self.arrivals.get(entry.met_as), way, [])
        return lines

    def epilogues_for(self, card: str | None, *, rich: bool) -> list[str]:
        """Those for anybody, and then a ready-made thief's own."""
        thief = self.entry[card].thief if card else None
        own = [] if not thief else thief.rich if rich else thief.poor
        return [*self.epilogues.table(rich), *own]

    def ally(self, name: str) -> Words:
        """Whom a bond is with: somebody from a card, or somebody that a player made up."""
        if entry := self._persons_by_name.get(name):
            return printed(entry.familiar)
        return say("an old friend") if name == UNNAMED_ALLY else verbatim(name)

    def power(self, claim: str) -> tuple[str, int, Power]:
        """The card, the number and the power that "card/number" stands for."""
        card, _, number = claim.partition("/")
        return card, int(number), self.entry[card].all_powers[int(number)]

    def replies_to(self, move: str) -> list[list[str]]:
        return next(table for horseman, table in self.replies.items() if horseman == move)

    def telling(self, move: str, *, well: bool) -> list[str]:
        telling = next((one for told, one in self.tellings.items() if told == move), None)
        return [] if not telling else telling.well if well else telling.badly

    def retries(self, move: str) -> list[str]:
        return next((one.again for told, one in self.tellings.items() if told == move), [])

    def wound(self, name: str) -> Wound:
        return self.harm if name == "harm" else self.curse

    def tolls(self, wound: str, answers: int) -> list[str]:
        table = self.wound(wound)
        return (table.one, table.two, table.three)[answers - 1]

    def composed_texts(self) -> Iterable[str]:
        scripts = (script for entry in self.cards for script in entry.scripts.values())
        yield from (line for script in scripts for verb in script for line in verb.lines.values())
        for entry in self.cards:
            yield from (entry.mention, entry.who, entry.familiar, in_a_sentence(entry.person_name))
            yield entry.short_name

    def troubles_for(self, kind: str, *, heist: bool) -> list[int]:
        """Those that suit any card of a kind."""
        general = ((n, one) for n, one in enumerate(self.troubles) if not (one.cards or one.rival))
        return [number for number, one in general if one.kind == kind and one.heist == heist]

    def troubles_written_for(self, card: str) -> list[int]:
        return [n for n, one in enumerate(self.troubles) if card in one.cards and not one.heist]

    def catalog(self) -> list[CardFace]:
        return [*(self.entry[code].face() for code in CODES), *move_faces(), *bonus_faces()]
