"""Terms that a prompt's fields allow one by one, but that cannot stand together."""

from msgspec import Struct
from msgspec.structs import replace

from app.engine import Choice, Decision, Number, Pick, Prompt, Words
from app.engine.prompts import Answer, Field
from app.games.no_honor.events.exchange import Obstacle
from app.games.no_honor.events.planning import Overpromise
from app.games.no_honor.state import Match

MOST_TRIES = 8
"""How often one form is sent back for nothing. It stops a program that never learns."""


class SentBack(Struct):
    answer: Answer
    obstacle: Obstacle | None = None
    overpromise: Overpromise | None = None
    tries: int = 1

    def objection(self) -> Words:
        fault = self.obstacle or self.overpromise
        assert fault
        return fault.objection()


class Bargaining(Decision[Match], kw_only=True):
    """A step whose forms go back to their authors, still filled in, with the reason."""

    sent_back: dict[int, SentBack] = {}

    def send_back(self, game: Match, choice: Choice, form: SentBack) -> bool:
        """Asks again, with no more time. Returns whether its author has tried too often."""
        if earlier := self.sent_back.get(choice.seat):
            form.tries = earlier.tries + 1
        self.sent_back[choice.seat] = form
        self.stay(game, choice)
        return form.tries >= MOST_TRIES

    def stay(self, game: Match, choice: Choice) -> None:
        """Goes on waiting after an answer, awaited or free, with no more time."""
        if choice.awaited:
            game.push(self)
        game.keep_clock()
        game.renew_prompts(choice.seat)

    def as_it_was_left(self, seat: int, prompt: Prompt) -> Prompt:
        if not (form := self.sent_back.get(seat)):
            return prompt
        return replace(prompt, fields=started(prompt.fields, form.answer), hint=form.objection())


def started(fields: list[Field], answer: Answer) -> list[Field]:
    """Fields that open with as much of an answer as they still allow."""

    def start(field: Field) -> Field:
        if (value := answer.get(field.name)) is None:
            return field
        if isinstance(field, Number):
            return replace(field, start=min(value, field.max))
        assert isinstance(field, Pick)
        return replace(field, start=[one.value for one in field.options if one.value in value])

    return [start(field) for field in fields]
