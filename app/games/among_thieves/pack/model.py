"""The shape of an Among Thieves pack."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.engine import AnyVerb, CardFace, Pack, PackPart, Words, printed, say, sentences
from app.engine.packs import Name, Prose, key_of, require_distinct
from app.games.among_thieves.pack.effects import Effect

Elimination = Literal[
    "least_honor", "below_average_honor", "most_stash", "least_isk", "below_average_isk"
]
Victory = Literal["most_isk", "most_honor"]

ELIMINATED: dict[Elimination, Words] = {
    "least_honor": say("the least honor"),
    "below_average_honor": say("less honor than the average"),
    "most_stash": say("the most cards in their stash"),
    "least_isk": say("the least ISK"),
    "below_average_isk": say("less ISK than the average"),
}


class DeckCard(PackPart):
    name: Name
    players: Literal["all", "7+"] = "all"
    """A "7+" card is left out at smaller tables."""

    def used_by(self, players: int) -> bool:
        return self.players == "all" or players >= 7


class Card(DeckCard):
    """A corporation card: somebody with something to hide."""

    tier: Annotated[int, Field(ge=1, le=3)]
    isk: Annotated[int, Field(ge=0, le=50)]
    """What it adds to a payout."""
    honor: bool = False
    """Worth 1 honor at the end, to whoever has it in their stash."""
    event: bool = False
    """Draws an event when it joins a payout."""

    def describe(self) -> Words:
        if self.event:
            adds = say("Adds {isk} ISK to a payout and draws an event.", isk=self.isk)
        else:
            adds = say("Adds {isk} ISK to a payout.", isk=self.isk)
        stashed = say("In a stash, it is worth 1 honor at the end.") if self.honor else None
        return sentences([adds, stashed])


class Ending(PackPart):
    """A Game End card. It is shuffled into tier 3, has no icons and adds no ISK."""

    name: Name
    eliminate: Annotated[list[Elimination], Field(min_length=1, max_length=3)]
    """Who is out. Each rule applies in turn to those who are left."""
    win: Victory = "most_isk"

    def title(self) -> Words:
        return printed(self.name)

    def describe(self) -> Words:
        if self.win == "most_isk":
            return sentences([self._who_is_out(), say("The richest survivor wins.")])
        return sentences([self._who_is_out(), say("The most honorable survivor wins.")])

    def title_and_text(self) -> Words:
        return say("{ending}: {text}", ending=self.title(), text=self.describe())

    def _who_is_out(self) -> Words:
        worst = [ELIMINATED[rule] for rule in self.eliminate]
        rules = dict(zip(("first", "second", "third"), worst, strict=False))
        if len(rules) == 1:
            return say("Out goes whoever has {first}.", rules)
        if len(rules) == 2:
            return say("Out goes whoever has {first}, then whoever has {second}.", rules)
        return say(
            "Out goes whoever has {first}, then whoever has {second}, then whoever has {third}.",
            rules,
        )


class UsualEnding(Ending):
    """The ending when a deck runs out. It is no pack's card, so the game words its title."""

    def title(self) -> Words:
        return say("A deck runs dry")


EMPTY_DECK = UsualEnding(name="empty_deck", eliminate=["least_honor"])


class Corporation(PackPart):
    name: Name
    ending: Ending
    cards: Annotated[list[Card], Field(min_length=3, max_length=60)]


class EventCard(DeckCard):
    """An event, drawn when a card with the event icon joins a payout."""

    effects: Annotated[list[Annotated[Effect, AnyVerb()]], Field(min_length=1, max_length=4)]
    copies: Annotated[int, Field(ge=1, le=10)] = 1
    flavour: Prose = ""

    def describe(self) -> Words:
        return sentences(effect.describe() for effect in self.effects)


class AmongThievesPack(Pack):
    corporations: Annotated[list[Corporation], Field(min_length=3, max_length=3)]
    events: Annotated[list[EventCard], Field(min_length=1, max_length=100)]

    @model_validator(mode="after")
    def _playable(self) -> Self:
        require_distinct([corporation.name for corporation in self.corporations], "corporation")
        require_distinct([event.name for event in self.events], "event")
        if not any(event.used_by(3) for event in self.events):
            raise ValueError('at least one event must have players = "all"')
        return self

    @cached_property
    def corporation(self) -> dict[str, Corporation]:
        return {key_of(corporation.name): corporation for corporation in self.corporations}

    @cached_property
    def card(self) -> dict[str, Card]:
        """Every corporation card by its key, the Game End cards among them."""
        cards: dict[str, Card] = {}
        for key, corporation in self.corporation.items():
            cards |= {f"{key}/{n}": card for n, card in enumerate(corporation.cards, 1)}
            cards[f"{key}/end"] = Card(name=corporation.ending.name, tier=3, isk=0)
        return cards

    @cached_property
    def event(self) -> dict[str, EventCard]:
        return {key_of(event.name): event for event in self.events}

    def name_of(self, key: str) -> str:
        return (self.card.get(key) or self.event[key]).name

    def deck(self, corporation: str, players: int) -> list[str]:
        own = (key for key in self.card if key.startswith(f"{corporation}/"))
        return [key for key in own if self.card[key].used_by(players)]

    def ending(self, card: str) -> Ending | None:
        corporation, _, number = card.partition("/")
        return self.corporation[corporation].ending if number == "end" else None

    def ending_by(self, card: str | None) -> Ending:
        """The ending that a Game End card brings, or with None the one of an empty deck."""
        return (self.ending(card) if card else None) or EMPTY_DECK

    def catalog(self) -> list[CardFace]:
        faces = []
        for key, card in self.card.items():
            corporation, ending = key.partition("/")[0], self.ending(key)
            facts = card.model_dump(exclude={"name"}) | {
                "corporation": list(self.corporation).index(corporation),
                "ending": ending is not None,
            }
            if ending:
                text = sentences([say("Ends the game."), ending.describe()])
            else:
                text = card.describe()
            group = printed(self.corporation[corporation].name)
            faces.append(CardFace(key, printed(card.name), group, text, facts=facts))
        for key, event in self.event.items():
            name, flavour = printed(event.name), printed(event.flavour)
            faces.append(
                CardFace(key, name, say("Events"), event.describe(), event.copies, flavour)
            )
        return faces
