"""The shape of a Heat pack."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from app.engine import (
    AnyVerb,
    CardFace,
    Icon,
    Pack,
    PackPart,
    Words,
    lines,
    printed,
    say,
    sentences,
    verbatim,
)
from app.engine.packs import Name, Prose, key_of, require_distinct
from app.games.heat.pack.effects import PHASES, Effect
from app.games.heat.pack.glossary import GLOSSARY
from app.games.heat.pack.pictures import OF_KIND, PICTURES, Picture
from app.games.heat.pack.readings import KINDS, Kind, Played
from app.games.heat.pack.takings import Kinds, Ledger

HAND = 5
TABLE_SIZES = (3, 4, 5)

Copies = Annotated[int, Field(ge=0, le=12)]


class Card(PackPart):
    name: Name
    kind: Kind
    copies: tuple[Copies, Copies, Copies]
    """How many are in the deck with 3, 4 and 5 players."""
    effects: Annotated[list[Annotated[Effect, AnyVerb()]], Field(min_length=1, max_length=6)]
    flavour: Prose = ""
    picture: Picture | None = None
    """Left out, it is the picture of the card's own name, or else one that fits its effects."""

    @cached_property
    def needs_target(self) -> bool:
        return any(effect.needs_target for effect in self.effects)

    @cached_property
    def needs_guess(self) -> bool:
        return any(effect.when == "guessed" for effect in self.effects)

    @cached_property
    def preys(self) -> bool:
        """It makes money out of a rival's."""
        return any(effect.verb in ("steal", "copy") for effect in self.effects)

    @cached_property
    def traps(self) -> list[Effect]:
        return [e for e in self.effects if e.is_trap]

    def fitting_picture(self) -> Picture:
        of_verbs = (effect.picture for effect in self.effects if effect.picture)
        named = self.picture or PICTURES.get(key_of(self.name))
        return named or next(of_verbs, OF_KIND[self.kind])

    def icons(self) -> list[Icon]:
        """What always happens comes first, then each aim or condition with all that it rules."""
        collides = any(effect.when == "shared" for effect in self.effects)
        groups: dict[tuple[Icon, ...], list[Icon]] = {(): []}
        for effect in self.effects:
            # Beside what a collision brings, "if there is none" goes without saying.
            usual = collides and effect.when == "alone"
            lead = effect.victim_icons() if usual else effect.leading_icons()
            groups.setdefault(tuple(lead), []).extend(effect.icons())
        return [icon for lead, icons in groups.items() for icon in (*lead, *icons)]

    def phases(self) -> dict[str, Words]:
        """The rules text of each phase in which the card acts."""
        texts = {p: sentences(e.describe() for e in self.effects if e.phase == p) for p in PHASES}
        return {phase: text for phase, text in texts.items() if text}

    @cached_property
    def text(self) -> Words:
        return lines(
            say("{phase}: {text}", phase=verbatim(phase), text=text)
            for phase, text in self.phases().items()
        )

    @cached_property
    def name_and_text(self) -> Words:
        return say("{name}. {text}", name=printed(self.name), text=self.text)


class Row(PackPart):
    """A row of the Heat board."""

    price: Annotated[int, Field(ge=0, le=50)]
    """What each token costs at the end, if this is the dearest row that is wholly empty."""
    slots: Annotated[int, Field(ge=1, le=10)]


class HeatPack(Pack):
    glossary = GLOSSARY

    board: Annotated[list[Row], Field(min_length=1, max_length=8)]
    """The rows, in the order in which they empty."""
    cards: Annotated[list[Card], Field(min_length=1, max_length=100)]

    @model_validator(mode="after")
    def _playable(self) -> Self:
        require_distinct([card.name for card in self.cards], "card")
        if self.board != sorted(self.board, key=lambda row: row.price):
            raise ValueError("the board's rows must go from the lowest price to the highest")
        for players in TABLE_SIZES:
            if (size := len(self.deck(players))) < HAND * players:
                raise ValueError(
                    f"the draft for {players} players needs {HAND * players} cards, "
                    f"and the deck has {size}: raise some `copies`"
                )
        return self

    @cached_property
    def card(self) -> dict[str, Card]:
        return {key_of(card.name): card for card in self.cards}

    @cached_property
    def played(self) -> dict[str, Played]:
        return {key: Played(key, card.kind) for key, card in self.card.items()}

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger({key: (card.kind, card.effects) for key, card in self.card.items()})

    def kinds(self, keys: Iterable[str]) -> Kinds:
        return tuple([self.card[key].kind for key in keys])

    @cached_property
    def tokens(self) -> int:
        return sum(row.slots for row in self.board)

    def name_of(self, key: str) -> str:
        return self.card[key].name

    def deck(self, players: int) -> list[str]:
        size = TABLE_SIZES.index(players)
        return [key for key, card in self.card.items() for _ in range(card.copies[size])]

    def price(self, taken: int) -> int:
        """What each token costs while `taken` are off the board."""
        price = 0
        for row in self.board:
            taken -= row.slots
            if taken >= 0:
                price = row.price
        return price

    def catalog(self) -> list[CardFace]:
        def face(key: str, card: Card) -> CardFace:
            counts = verbatim("/".join(map(str, card.copies)))
            copies = say("In the deck with 3/4/5 players: {counts}.", counts=counts)
            return CardFace(
                key,
                printed(card.name),
                KINDS[card.kind],
                lines([card.text, copies]),
                flavour=printed(card.flavour),
                facts={"kind": card.kind, "phases": card.phases()},
                picture=card.fitting_picture(),
                icons=card.icons(),
            )

        return [face(key, card) for key, card in self.card.items()]
