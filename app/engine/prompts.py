"""The one vocabulary of choices, shared by validation, the page, bots and random testing."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, islice, product
from typing import Any, NoReturn

from msgspec import UNSET, Struct, UnsetType

from app.engine.errors import InvalidAnswerError
from app.engine.rng import Rng
from app.engine.words import Worded, Wording, named

Answer = dict[str, Any]


class Option(Worded, omit_defaults=True):
    value: str
    label: Wording
    ref: str | None = None
    """The thing on the table that the player taps for this option."""
    hint: Wording = ""


class Pick(Worded, tag="pick"):
    name: str
    options: list[Option]
    min: int = 1
    max: int = 1
    label: Wording = ""
    start: list[str] | UnsetType = UNSET
    """What the page's form opens with, here as in the other fields."""

    def fault(self, value: object) -> str | None:
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            return "must be a list of option values, each of them text"
        if len(set(value)) != len(value):
            return "names an option twice"
        if not set(value) <= {option.value for option in self.options}:
            return "names something that is not on offer"
        return None if self.min <= len(value) <= self.max else f"takes {_span(self)} of its options"

    def at_random(self, rng: Rng) -> list[str]:
        count = rng.between(self.min, self.max)
        return rng.sample((option.value for option in self.options), count)

    def every(self) -> Iterator[list[str]]:
        values = [option.value for option in self.options]
        for count in range(self.min, self.max + 1):
            yield from map(list, combinations(values, count))


class Number(Worded, tag="number"):
    name: str
    min: int
    max: int
    label: Wording = ""
    start: int | UnsetType = UNSET

    def fault(self, value: object) -> str | None:
        if type(value) is not int:
            return "must be a whole number"
        return None if self.min <= value <= self.max else f"must be {_span(self)}"

    def at_random(self, rng: Rng) -> int:
        return rng.between(self.min, self.max)

    def every(self) -> Iterator[int]:
        return iter(range(self.min, self.max + 1))


class Text(Worded, tag="text"):
    name: str
    min: int
    max: int
    label: Wording = ""
    start: str | UnsetType = UNSET

    def fault(self, value: object) -> str | None:
        if not isinstance(value, str) or any("\ud800" <= letter <= "\udfff" for letter in value):
            return "must be text"
        return None if self.min <= len(value) <= self.max else f"takes {_span(self)} characters"

    def at_random(self, rng: Rng) -> str:
        length = rng.between(self.min, min(self.max, self.min + 12))
        return "".join(rng.choice("aeioulmnrst") for _ in range(length))

    def every(self) -> Iterator[str]:
        """No rule turns on what is typed, so one text stands for all."""
        yield "x" * self.min


Field = Pick | Number | Text


def _span(field: Field) -> str:
    return str(field.min) if field.min == field.max else f"{field.min} to {field.max}"


class Prompt(Worded):
    """One thing that a seat may do now. Whatever its fields allow is legal, and nothing else."""

    kind: str
    label: Wording
    fields: list[Field] = []
    subject: str = ""
    """Tells apart a seat's prompts of one kind: the card to play, or an offer's revision."""
    heading: Wording = ""
    """Where a seat has several awaited prompts, the one question that they all answer."""
    hint: Wording = ""
    ref: str | None = None
    """The thing on the table that the player taps to start on this prompt."""
    awaited: bool = True
    secret: bool = False
    instant: bool = False
    """Harmless enough for the page to send on one tap, with no confirmation."""
    id: str = ""
    """Given by the engine."""
    caution: Wording | UnsetType = UNSET
    """Why the player may regret it. The page says this, and asks again, before it answers."""
    forced: bool | UnsetType = UNSET
    """The seat's only awaited prompt, with one possible answer. Auto-pass gives that answer."""

    def check(self, answer: object) -> Answer:
        """The answer with its fields in their declared order, if the prompt allows it."""
        names = [field.name for field in self.fields]
        if not isinstance(answer, dict) or answer.keys() != set(names):
            wanted = f"exactly these fields: {', '.join(names)}" if names else "no fields"
            raise InvalidAnswerError(f"Answer with an object that has {wanted}.")
        for field in self.fields:
            if fault := field.fault(answer[field.name]):
                raise InvalidAnswerError(f"The field '{field.name}' {fault}.")
        return {name: answer[name] for name in names}

    def only_answer(self) -> Answer | None:
        """The answer, if the fields allow just one."""
        answer: Answer = {}
        for field in self.fields:
            if isinstance(field, Pick) and field.min == len(field.options):
                answer[field.name] = self.values(field.name)
            elif isinstance(field, Number) and field.min == field.max:
                answer[field.name] = field.min
            else:
                return None
        return answer

    def at_random(self, rng: Rng) -> Answer:
        return {field.name: field.at_random(rng) for field in self.fields}

    def answers(self, rng: Rng, most: int) -> list[Answer]:
        """Every legal answer, or if there are over `most`, up to that many different ones.

        >>> prompt = Prompt("bid", "Bid", [Number("count", 2, 4)])
        >>> prompt.answers(Rng("seed"), most=3)
        [{'count': 2}, {'count': 3}, {'count': 4}]
        """
        names = [field.name for field in self.fields]
        values = (islice(field.every(), most + 1) for field in self.fields)
        if len(every := list(islice(product(*values), most + 1))) <= most:
            return [dict(zip(names, answer, strict=True)) for answer in every]
        sample = [self.at_random(rng) for _ in range(most)]
        return [answer for place, answer in enumerate(sample) if answer not in sample[:place]]

    def choice(self, seat: int, answer: Answer) -> "Choice":
        """An answer as the rules would receive it, for a `Playout`."""
        return Choice(seat, self.kind, self.subject, answer, self.awaited)

    def values(self, name: str) -> list[str]:
        """What the pick called `name` offers."""
        pick = next(f for f in self.fields if f.name == name and isinstance(f, Pick))
        return [option.value for option in pick.options]


class Choice(Struct):
    """A checked answer, as the rules receive it."""

    seat: int
    kind: str
    subject: str
    answer: Answer
    awaited: bool = True
    seq: int = 0
    """The move that it was made at."""

    def unexpected(self) -> NoReturn:
        """For the last `case` of a `match` on `kind`, which must not act."""
        raise RuntimeError(f"The step has no rule for a prompt of kind '{self.kind}'.")

    def many(self, name: str) -> list[str]:
        return list(self.answer[name])

    def one(self, name: str) -> str:
        (value,) = self.many(name)
        return value

    def seats(self, name: str) -> list[int]:
        return sorted(map(int, self.many(name)))

    def number(self, name: str) -> int:
        return int(self.answer[name])

    def text(self, name: str) -> str:
        return str(self.answer[name])


def seat_options(seats: Iterable[int]) -> list[Option]:
    return [_seat_option(seat).__copy__() for seat in seats]  # A copy skips the wording.


@cache
def _seat_option(seat: int) -> Any:
    return Option(str(seat), named(seat), f"seat:{seat}")
