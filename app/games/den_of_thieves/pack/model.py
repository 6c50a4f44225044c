"""The shape of a scenario deck: 52 entries, and the tables that the house deals from."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.engine import CardFace, Pack, PackPart, Words, printed, verbatim
from app.engine.packs import Prose
from app.games.den_of_thieves.cards import CODES, Kind, Suit
from app.games.den_of_thieves.moves import Virtue, bonus_faces, move_faces
from app.games.den_of_thieves.pack.effects import Line
from app.games.den_of_thieves.pack.entries import Entry
from app.games.den_of_thieves.pack.glossary import GLOSSARY
from app.games.den_of_thieves.pack.powers import Power

SCORE_PARTS: tuple[Kind, ...] = ("location", "person", "item")
LEAST_OF_EACH_PART = 8
"""Six ready-made thieves may leave the deck, and the Big Score must still be dealt."""

Lines = Annotated[list[Line], Field(min_length=1, max_length=12)]
Replies = Annotated[list[Lines], Field(min_length=4, max_length=4)]
Schools = Annotated[list[Line], Field(min_length=1, max_length=4)]


class Trouble(PackPart):
    """What the house puts in a thief's way. {card} is the card that it comes from."""

    kind: Kind
    heist: bool = False
    """It guards the Big Score, and is not used elsewhere."""
    text: Line
    moves: Annotated[list[Virtue], Field(min_length=1, max_length=4)]
    """The moves that can overcome it."""
    involves: Annotated[list[Suit], Field(max_length=4)] = []
    """The suits whose face cards plainly apply."""
    won: Line
    lost: Line


class Consequence(PackPart):
    """One thing that the dealer or the antagonist may say has happened."""

    text: Line
    does: Literal["nothing", "harm", "curse", "lose_item"] = "nothing"


Outcomes = Annotated[list[Consequence], Field(min_length=1, max_length=12)]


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
    """The first words of every story."""
    schools: Annotated[list[Schools], Field(min_length=4, max_length=4)]
    """The schools of magic for gold, hearts, leaves and tongues."""
    replies: dict[Literal["case", "eyeball", "size_up", "sight"], Replies]
    """What the house may say to each of the four questions of each of the four horsemen."""
    consequences: Consequences
    harm: Wound
    curse: Wound
    epilogues: Epilogues
    troubles: Annotated[list[Trouble], Field(max_length=100)]
    cards: Annotated[list[Entry], Field(max_length=60)]

    @model_validator(mode="after")
    def _playable(self) -> Self:
        counts = Counter(entry.card for entry in self.cards)
        for code in CODES:
            if counts[code] != 1:
                raise ValueError(f"the card {code} has {counts[code]} entries: give it exactly one")
        for kind in SCORE_PARTS:
            if sum(entry.kinds == [kind] for entry in self.cards) < LEAST_OF_EACH_PART:
                raise ValueError(
                    f"the Big Score needs {LEAST_OF_EACH_PART} cards whose only kind is "
                    f"'{kind}': change some `kinds`"
                )
            if not self.troubles_for(kind, heist=True):
                raise ValueError(f"add a trouble of kind '{kind}' with `heist = true`")
        for entry in self.cards:
            for kind in entry.kinds:
                if not self.troubles_for(kind, heist=False):
                    raise ValueError(f"'{entry.name}' needs a trouble of kind '{kind}': add one")
        if len(self.replies) < 4:
            raise ValueError("`replies` needs all of case, eyeball, size_up and sight")
        return self

    @cached_property
    def entry(self) -> dict[str, Entry]:
        return {entry.card: entry for entry in self.cards}

    @cached_property
    def persons(self) -> frozenset[str]:
        return frozenset(entry.card for entry in self.cards if "person" in entry.kinds)

    @cached_property
    def _person_names(self) -> frozenset[str]:
        return frozenset(entry.person_name for entry in self.cards)

    def name_of(self, key: str) -> str:
        return self.entry[key].mention

    def mention(self, card: str) -> Words:
        """A card's name, as it stands in the middle of a sentence."""
        return printed(self.name_of(card))

    def ally(self, name: str) -> Words:
        """Whom a bond is with: somebody from a card, or somebody that a player made up."""
        return printed(name) if name in self._person_names else verbatim(name)

    def power(self, claim: str) -> tuple[str, int, Power]:
        """The card, the number and the power that "card/number" stands for."""
        card, _, number = claim.partition("/")
        return card, int(number), self.entry[card].all_powers[int(number)]

    def replies_to(self, move: str) -> list[list[str]]:
        return next(table for horseman, table in self.replies.items() if horseman == move)

    def tolls(self, wound: str, answers: int) -> list[str]:
        table = self.harm if wound == "harm" else self.curse
        return (table.one, table.two, table.three)[answers - 1]

    def composed_texts(self) -> Iterable[str]:
        scripts = (script for entry in self.cards for script in entry.scripts.values())
        return [line for script in scripts for verb in script for line in verb.lines().values()]

    def troubles_for(self, kind: str, *, heist: bool) -> list[int]:
        return [n for n, one in enumerate(self.troubles) if one.kind == kind and one.heist == heist]

    def catalog(self) -> list[CardFace]:
        return [*(self.entry[code].face() for code in CODES), *move_faces(), *bonus_faces()]
