"""Verbs that add a line to the brief: from a table, by a choice, or outright."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from app.engine import Option, Words, say
from app.games.den_of_thieves.cards import BAND, BANDS, SUITS, suit_row
from app.games.den_of_thieves.pack.effects import Effect, Lead, Line, Row
from app.games.den_of_thieves.play import deck
from app.games.den_of_thieves.play.calls import Call, Role
from app.games.den_of_thieves.play.options import numbered
from app.games.den_of_thieves.play.scripts import Reading
from app.games.den_of_thieves.state import Story
from app.games.den_of_thieves.wording import filled


class Table(Effect):
    """A verb with a row for each of its results."""

    only_tells = True
    is_table = True

    lead: Lead = ""
    """The words that every row continues."""
    rows: list[Row]

    @cached_property
    def lines(self) -> dict[str, str]:
        pairs = zip(self.results(), self.rows, strict=True)
        return {result: f"{self.lead} {row}".strip() for result, row in pairs}

    def read_row(self, game: Story, reading: Reading, row: int, shown: str | None = None) -> None:
        result = self.results()[row]
        reading.mark(game, result)
        reading.tell(game, result, shown)


class DrawnTable(Table):
    def row_of(self, card: str) -> int:
        raise NotImplementedError

    def apply(self, game: Story, reading: Reading) -> None:
        reading.drawn = card = deck.turn_up(game)
        if card:
            self.read_row(game, reading, self.row_of(card), card)


class BySuit(DrawnTable):
    """Draw a card and read its suit's row. Results: gold, hearts, leaves, tongues."""

    verb: Literal["suit"]
    rows: Annotated[list[Row], Field(min_length=4, max_length=4)]

    def results(self) -> list[str]:
        return list(SUITS.values())

    def describe(self) -> Words:
        return say("a draw by suit")

    def row_of(self, card: str) -> int:
        return suit_row(card)


class ByNumber(DrawnTable):
    """Draw a card and read a row. Results: low (2-6), high (7-10), face, ace."""

    verb: Literal["number"]
    rows: Annotated[list[Row], Field(min_length=3, max_length=4)]
    """With three rows, an ace reads as a face."""

    def results(self) -> list[str]:
        return list(BANDS[: len(self.rows)])

    def describe(self) -> Words:
        return say("a draw by number")

    def row_of(self, card: str) -> int:
        return min(BANDS.index(BAND[card]), len(self.rows) - 1)


class Choose(Table):
    """Somebody picks a row. The house picks at random. Results: 1, 2 and so on."""

    verb: Literal["choose"]
    by: Literal["dealer", "antagonist", "protagonist"]
    question: Line
    rows: Annotated[list[Line], Field(min_length=2, max_length=8)]
    open_ended: bool = False
    """The rows are suggestions, and a person may tell something else."""

    def results(self) -> list[str]:
        return [str(number + 1) for number in range(len(self.rows))]

    def describe(self) -> Words:
        return {
            "dealer": say("a choice for the dealer"),
            "antagonist": say("a choice for the antagonist"),
            "protagonist": say("a choice for the protagonist"),
        }[self.by]

    def apply(self, game: Story, reading: Reading) -> None:
        game.push(PickRow(reading.thief, reading.card, reading.occasion, reading.index))


class PickRow(Call):
    card: str
    occasion: str
    index: int

    kind = "detail"

    def _reading(self) -> Reading:
        return Reading(self.card, self.occasion, self.thief, index=self.index)

    def _verb(self, game: Story) -> Choose:
        verb = self._reading().verb(game)
        assert isinstance(verb, Choose)
        return verb

    def _fill(self, game: Story, text: str) -> Words:
        return filled(text, thief=self.actor(game).called)

    def role(self, game: Story) -> Role:
        return self._verb(game).by

    def open_ended(self, game: Story) -> bool:
        return self._verb(game).open_ended

    def question(self, game: Story) -> Words:
        return self._fill(game, self._verb(game).question)

    def options(self, game: Story) -> list[Option]:
        return numbered(self._fill(game, row) for row in self._verb(game).rows)

    def decide(self, game: Story, value: str) -> None:
        self._verb(game).read_row(game, self._reading(), int(value))


class Say(Effect):
    """Add a sentence to the brief."""

    only_tells = True

    verb: Literal["say"]
    text: Line

    @cached_property
    def lines(self) -> dict[str, str]:
        return {"said": self.text.strip()}

    def describe(self) -> Words:
        return say("")

    def apply(self, game: Story, reading: Reading) -> None:
        reading.tell(game, "said")
