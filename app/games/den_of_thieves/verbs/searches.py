"""Verbs that look for a card: in the deck, among the discards, or among the thieves' companions."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from app.engine import Words, say
from app.games.den_of_thieves.cards import CODES, KIND_NAMES, SUIT, SUIT_NAMES, Kind, Suit, spoken
from app.games.den_of_thieves.events.briefs import Placement
from app.games.den_of_thieves.events.city import Goal, PlacedElsewhere
from app.games.den_of_thieves.pack.effects import Codes, Effect, Line, OptionalLine
from app.games.den_of_thieves.play import city, deck
from app.games.den_of_thieves.play.movement import MoveCard
from app.games.den_of_thieves.play.scripts import Reading, reunions
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.state import Story, scene_of, standing
from app.games.den_of_thieves.wording import either


class Seek(Effect):
    """Draw until a card matches, once through the deck at most. Results: found, missed."""

    verb: Literal["seek"]
    kinds: Annotated[list[Kind], Field(max_length=5)] = []
    suit: Suit | None = None
    cards: Codes = []
    """Only these match. With no kinds, suit or cards, any card does."""
    but: Codes = []
    """These never match."""
    another: bool = False
    """Nor does the card last drawn."""
    limit: Annotated[int, Field(ge=1, le=52)] = 52
    put: Literal["discard", "here", "beside", "wasteland", "anywhere", "for_the_scene"] = "discard"
    """`beside` prefers adjacent Wasteland and `anywhere` any; `wasteland` needs some adjacent."""
    remember: bool = False
    """The card's `reunion` script runs whenever the card found turns up again."""
    text: Line
    miss: OptionalLine = ""

    @property
    def finds_person(self) -> bool:
        return self.kinds == ["person"]

    def results(self) -> list[str]:
        return ["found", "missed"]

    @cached_property
    def lines(self) -> dict[str, str]:
        return {"found": self.text.strip(), "missed": self.miss.strip()}

    def describe(self) -> Words:
        names = [*(KIND_NAMES[kind] for kind in self.kinds), *map(spoken, self.cards)]
        names += [SUIT_NAMES[self.suit]] if self.suit else []
        wanted = either(names) if names else say("any card")
        if self.limit < len(CODES):
            return say(
                "a search of up to {limit} cards ({wanted})", limit=self.limit, wanted=wanted
            )
        return say("a search ({wanted})", wanted=wanted)

    def apply(self, game: Story, reading: Reading) -> None:
        home, last = reading.home(game), reading.drawn
        near = city.SPACES if self.put == "anywhere" else city.NEIGHBOURS[home]
        room = [space for space in near if city.is_wasteland(game, space)]
        if self.put == "wasteland" and not room:
            return
        card = deck.search(game, lambda card: self._matches(game, card, last), self.limit)
        reading.drawn = card
        reading.mark(game, "found" if card else "missed")
        deck.keep(game, None if self.put == "discard" else card)
        if not card:
            reading.tell(game, "missed")
            return
        if self.remember:
            game.state.remembered[reading.card] = card
        elif self.put == "discard":
            game.push(*reunions(game, card, reading.thief))
        if self.put == "discard":
            reading.tell(game, "found", card)
        else:
            self._place(game, reading, Placement(card, home), room)

    def _matches(self, game: Story, card: str, last: str | None) -> bool:
        return (
            card not in self.but
            and not (self.another and card == last)
            and (not self.cards or card in self.cards)
            and (not self.finds_person or game.pack.entry[card].talks)
            and self.suit in (None, SUIT[card])
            and (not self.kinds or any(kind in self.kinds for kind in game.pack.entry[card].kinds))
        )

    def _place(self, game: Story, reading: Reading, placed: Placement, room: list[int]) -> None:
        card, home = placed.card, placed.space
        game.state.cells[home].append(card)
        if self.put == "for_the_scene":
            scene_of(game).passing.append((card, home))
        elif self.put != "here":
            game.push(MoveCard(reading.thief, card, room, Goal("wasteland")))
        if self.put == "for_the_scene" and home != scene_of(game).at:
            announce(game, PlacedElsewhere(reading.line(game, "found"), home, cards=[card]))
        else:
            reading.tell(game, "found", card, placed)


class Find(Effect):
    """The card last drawn is placed here, unless it is a person."""

    verb: Literal["find"]
    text: Line
    miss: Line

    @cached_property
    def lines(self) -> dict[str, str]:
        return {"found": self.text.strip(), "missed": self.miss.strip()}

    def describe(self) -> Words:
        return say("the card drawn may be found here")

    def apply(self, game: Story, reading: Reading) -> None:
        card, home = reading.drawn, reading.home(game)
        if card and card in game.state.discards and card not in game.pack.persons:
            game.state.discards.remove(card)
            game.state.cells[home].append(card)
            reading.tell(game, "found", placed=Placement(card, home))
        else:
            reading.tell(game, "missed")


class Accompanied(Effect):
    """Look among the thieves in the scene and their companions. Results: yes, no."""

    verb: Literal["accompanied"]
    cards: Codes

    def results(self) -> list[str]:
        return ["yes", "no"]

    def describe(self) -> Words:
        return say("")

    def apply(self, game: Story, reading: Reading) -> None:
        company = [(one.card, *(held.card for held in one.held)) for one in standing(game)]
        found = any(card in self.cards for cards in company for card in cards)
        reading.mark(game, "yes" if found else "no")
