"""The shape of a No Honor Among Thieves pack."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import Annotated, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, model_validator

from app.engine import CardFace, Option, Pack, Words, lines, printed, say, sentences, verbatim
from app.engine.packs import key_of, require_distinct
from app.games.no_honor.pack.cards import (
    Agenda,
    Card,
    Character,
    Defense,
    Jailor,
    Objective,
    Scheme,
    Treasure,
)
from app.games.no_honor.pack.effects import SchemeEffect, Speed
from app.games.no_honor.pack.glossary import GLOSSARY
from app.games.no_honor.pack.skills import added, shortfall
from app.games.no_honor.pack.targets import Target

CREW_LIMIT = 4
OPTIONS_KEPT = 4096

C = TypeVar("C", bound=Card)

Use = Literal["play", "no_honor", "ability"]
"""A Scheme's ordinary effect, its No Honor half, or a Character's ability."""


class Power(NamedTuple):
    """One way to use a card."""

    effect: SchemeEffect
    speed: Speed
    cost: int
    label: Words
    text: Words


def _by_key(cards: Sequence[C]) -> dict[str, C]:
    return {key_of(card.name): card for card in cards}


def card_of(name: str) -> str:
    """The card in a Character's id, or in the subject of a prompt to play a card.

    >>> card_of("bruiser.2"), card_of("veteran")
    ('bruiser', 'veteran')
    """
    return name.partition(".")[0]


def deck_of(cards: Mapping[str, Card]) -> list[str]:
    return [key for key, card in cards.items() for _ in range(card.copies)]


class NoHonorPack(Pack):
    glossary = GLOSSARY

    jailor: Jailor
    characters: Annotated[list[Character], Field(max_length=80)]
    schemes: Annotated[list[Scheme], Field(max_length=120)]
    defenses: Annotated[list[Defense], Field(max_length=80)]
    objectives: Annotated[list[Objective], Field(max_length=30)]
    treasures: Annotated[list[Treasure], Field(max_length=40)]
    agendas: Annotated[list[Agenda], Field(max_length=40)]

    @model_validator(mode="after")
    def _playable(self) -> Self:
        require_distinct([card.name for card in self._all()], "card")
        self._require_enough()
        rows = [self.character[key].skills.row for key in deck_of(self.character)]
        pairs = {tuple(added(*pair)) for pair in combinations(sorted(rows), 2)}
        for defense in self.defense.values():
            if all(shortfall(pair, line.row) for line in defense.challenges for pair in pairs):
                raise ValueError(
                    f"no two Characters can get past '{defense.name}': lower one of its challenges"
                )
        return self

    def _require_enough(self) -> None:
        stages = {1: 4, 2: 3, 3: 2}
        needs: list[tuple[str, Sequence[Card], int]] = [
            ("Characters of cost 0", [card for card in self.characters if not card.cost], 5),
            ("Characters of cost 1 or more", [card for card in self.characters if card.cost], 18),
            ("Schemes", self.schemes, 35),
            ("Defenses", self.defenses, 12),
            ("Hidden Agendas", self.agendas, 15),
            *(
                (f"Stage {stage} Objectives", [o for o in self.objectives if o.stage == stage], n)
                for stage, n in stages.items()
            ),
        ]
        for what, cards, least in needs:
            if (count := sum(card.copies for card in cards)) < least:
                raise ValueError(
                    f"a game needs {least} {what}, and the pack has {count}: "
                    "add cards or raise some `copies`"
                )

    def _all(self) -> list[Card]:
        return [
            *self.objectives,
            *self.defenses,
            self.jailor,
            *self.characters,
            *self.schemes,
            *self.treasures,
            *self.agendas,
        ]

    @cached_property
    def character(self) -> dict[str, Character]:
        return _by_key(self.characters)

    @cached_property
    def scheme(self) -> dict[str, Scheme]:
        return _by_key(self.schemes)

    @cached_property
    def defense(self) -> dict[str, Defense]:
        """The Jailor too."""
        return _by_key([*self.defenses, self.jailor])

    @cached_property
    def objective(self) -> dict[str, Objective]:
        return _by_key(self.objectives)

    @cached_property
    def treasure(self) -> dict[str, Treasure]:
        return _by_key(self.treasures)

    @cached_property
    def agenda(self) -> dict[str, Agenda]:
        return _by_key(self.agendas)

    @cached_property
    def jailor_key(self) -> str:
        return key_of(self.jailor.name)

    @cached_property
    def card(self) -> dict[str, Card]:
        return _by_key(self._all())

    def name_of(self, key: str) -> str:
        return self.card[key].name

    @cached_property
    def names(self) -> dict[str, Words]:
        return {key: printed(card.name) for key, card in self.card.items()}

    @cached_property
    def texts(self) -> dict[str, Words]:
        return {key: sentences(card.lines()) for key, card in self.card.items()}

    @cached_property
    def powers(self) -> dict[tuple[str, str], Power]:
        """By `Use` and card. Moment of Truth effects are not played, so they are not here."""
        powers: dict[tuple[str, str], Power] = {}
        for key, card in self.scheme.items():
            if card.type != "truth":
                label, text = say("Play {card}", card=self.names[key]), card.describe()
                powers["play", key] = Power(card.effect, card.type, card.cost, label, text)
            if half := card.no_honor:
                label = say("Play {card} with No Honor", card=self.names[key])
                powers["no_honor", key] = Power(half, "anytime", 0, label, half.describe())
        for key, thief in self.character.items():
            if skill := thief.ability:
                label, text = say("Use the {card}", card=self.names[key]), skill.describe()
                powers["ability", key] = Power(skill.effect, "ability", skill.cost, label, text)
        return powers

    @cached_property
    def _options(self) -> dict[tuple[Target, str | None, str | None], Option]:
        return {}

    def option(self, target: Target, ref: str | None = None, hint: Words | None = None) -> Option:
        """A target as a prompt offers it. Prompts share these, so none may be changed."""
        if not (option := self._options.get((target, ref, hint))):
            if len(self._options) >= OPTIONS_KEPT:
                self._options.clear()
            told = hint or target.hint(self.texts)
            option = Option(target.value, target.words(self), ref or target.ref, told)
            self._options[target, ref, hint] = option
        return option

    def catalog(self) -> list[CardFace]:
        return [
            CardFace(
                key,
                self.names[key],
                card.group,
                lines(card.lines()),
                card.copies,
                printed(card.flavour),
                {"kind": verbatim(card.kind), **card.facts()},
                picture=key,
                icons=card.icons(),
            )
            for key, card in self.card.items()
        ]
