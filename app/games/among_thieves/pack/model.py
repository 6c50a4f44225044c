"""The shape of an Among Thieves pack."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.engine import AnyVerb, CardFace, Icon, Pack, PackPart, Words, printed, say, sentences
from app.engine.packs import Name, Prose, key_of, require_distinct
from app.games.among_thieves.pack.effects import Effect
from app.games.among_thieves.pack.eliminations import RULES, Elimination, Holdings
from app.games.among_thieves.pack.glossary import GLOSSARY
from app.games.among_thieves.pack.pictures import BY_TIER, INSIDERS, PICTURES, Insider, Picture

Victory = Literal["most_isk", "most_honor"]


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
    picture: Insider | None = None
    """Left out, it is the picture of the card's own name, or else one that fits its tier."""

    def fitting_picture(self) -> Insider:
        return self.picture or INSIDERS.get(key_of(self.name), BY_TIER[self.tier])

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
    picture: Picture | None = None
    """Left out, it is the picture of the card's own name, or else one that fits its first rule."""

    def eliminations(
        self, players: Sequence[Holdings]
    ) -> Iterator[tuple[Elimination, list[int], dict[int, Holdings]]]:
        """Each rule that catches anybody, the seats that it catches, and those whom it judged."""
        left = dict(enumerate(players))
        for rule in self.eliminate:
            if caught := RULES[rule].caught(left):
                yield rule, caught, left
                left = {seat: player for seat, player in left.items() if seat not in caught}

    def ranks(self, players: Sequence[Holdings]) -> list[tuple[bool, int, int]]:
        """For each seat, whether it survives, and then what it wins on. The highest wins."""
        out = {seat for _, caught, _ in self.eliminations(players) for seat in caught}
        if self.win == "most_isk":
            return [(seat not in out, p.isk, p.honor) for seat, p in enumerate(players)]
        return [(seat not in out, p.honor, p.isk) for seat, p in enumerate(players)]

    def fitting_picture(self) -> Picture:
        return self.picture or PICTURES.get(key_of(self.name), RULES[self.eliminate[0]].picture)

    def icons(self) -> list[Icon]:
        """That the richest wins goes without saying."""
        win = [Icon("win"), RULES["most_honor"].icon] if self.win == "most_honor" else []
        return [Icon("out"), *(RULES[rule].icon for rule in self.eliminate), *win]

    def title(self) -> Words:
        return printed(self.name)

    def describe(self) -> Words:
        if self.win == "most_isk":
            return sentences([self._who_is_out(), say("The richest survivor wins.")])
        return sentences([self._who_is_out(), say("The most honorable survivor wins.")])

    def terms(self) -> Words:
        """Its text for a deck's face, where it goes without saying that the richest wins."""
        return self._who_is_out() if self.win == "most_isk" else self.describe()

    def title_and_text(self) -> Words:
        return say("{ending}: {text}", ending=self.title(), text=self.describe())

    def _who_is_out(self) -> Words:
        worst = [RULES[rule].name for rule in self.eliminate]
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
    picture: Picture | None = None
    """Left out, it is the picture of the card's own name, or else one that fits its effects."""

    def fitting_picture(self) -> Picture:
        return self.picture or PICTURES.get(key_of(self.name), self.effects[0].picture())

    def icons(self) -> list[Icon]:
        """Effects in a row on the same players name them once."""
        line: list[Icon] = []
        for subject, effects in groupby(self.effects, lambda effect: effect.subject()):
            line += [*subject, *(icon for effect in effects for icon in effect.icons())]
        return line

    def describe(self) -> Words:
        return sentences(effect.describe() for effect in self.effects)


class AmongThievesPack(Pack):
    glossary = GLOSSARY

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

    def event_deck(self, players: int) -> list[str]:
        used = ((key, event) for key, event in self.event.items() if event.used_by(players))
        return [key for key, event in used for _ in range(event.copies)]

    def ending(self, card: str) -> Ending | None:
        corporation, _, number = card.partition("/")
        return self.corporation[corporation].ending if number == "end" else None

    def ending_by(self, card: str | None) -> Ending:
        """The ending that a Game End card brings, or with None the one of an empty deck."""
        return (self.ending(card) if card else None) or EMPTY_DECK

    def catalog(self) -> list[CardFace]:
        return [*map(self._corporation_face, self.card), *map(self._event_face, self.event)]

    def _corporation_face(self, key: str) -> CardFace:
        card, corporation, ending = self.card[key], key.partition("/")[0], self.ending(key)
        name, group = printed(card.name), printed(self.corporation[corporation].name)
        facts = card.model_dump(exclude={"name", "picture"}) | {
            "corporation": list(self.corporation).index(corporation),
            "ending": ending is not None,
        }
        if not ending:
            return CardFace(
                key, name, group, card.describe(), facts=facts, picture=card.fitting_picture()
            )
        text = sentences([say("Ends the game."), ending.describe()])
        facts["terms"] = ending.terms()
        picture, icons = ending.fitting_picture(), ending.icons()
        return CardFace(key, name, group, text, facts=facts, picture=picture, icons=icons)

    def _event_face(self, key: str) -> CardFace:
        event = self.event[key]
        return CardFace(
            key,
            printed(event.name),
            say("Events"),
            event.describe(),
            event.copies,
            printed(event.flavour),
            picture=event.fitting_picture(),
            icons=event.icons(),
        )
