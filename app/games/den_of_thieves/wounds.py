"""Harm, curses, and the other consequences of a move."""

from collections.abc import Iterable

from app.engine import Choice, Option, Prompt, plural
from app.games.den_of_thieves import deck
from app.games.den_of_thieves.calls import Call, ThiefStep, numbered
from app.games.den_of_thieves.cards import ill_answers
from app.games.den_of_thieves.holdings import card_options, discard_held, items
from app.games.den_of_thieves.moves import MOVES
from app.games.den_of_thieves.pack import Consequence, Wound
from app.games.den_of_thieves.state import Draw, Story, Thief, scene_of
from app.games.den_of_thieves.telling import fill, mention, narrate

READING_MS = 2500


class Suffer(ThiefStep):
    """The rating rises first, and is then drawn. Here an answer is bad news."""

    wound: str

    def waiting(self, game: Story) -> list[int]:
        return []

    def run(self, game: Story) -> None:
        if (thief := self.actor(game)).retired:
            return
        rating = getattr(thief, self.wound) + 1
        setattr(thief, self.wound, rating)
        cards = deck.draw(game, rating)
        deck.discard_aside(game)
        answers = ill_answers(cards)
        scene_of(game).draws.append(
            Draw(thief.id, self.wound, rating, cards=cards, answers=answers)
        )
        game.count_use(self.wound, thief.seat)
        how = f"draws {plural(answers, 'ill answer')}" if answers else "shakes it off for now"
        text = f"{thief.name} {MOVES[self.wound].doing} ({self.wound} {rating}) and {how}."
        narrate(game, self.wound, text, cards=cards, dwell=READING_MS)
        if answers:
            game.push(Toll(thief.id, self.wound, min(answers, 3)))


class Toll(Call):
    wound: str
    answers: int

    kind = "toll"
    by = "antagonist"

    def question(self, game: Story) -> str:
        return f"Say what the {self.wound} does to {self.actor(game).name}"

    def options(self, game: Story) -> list[Option]:
        table: Wound = getattr(game.pack, self.wound)
        lines = (table.one, table.two, table.three)[self.answers - 1]
        return numbered(fill(line, thief=self.actor(game).name) for line in lines)

    def open_ended(self, game: Story) -> bool:
        return True

    def told(self, game: Story) -> None:
        fate = ("falters", "is out of the scene", "is gone from the story")[self.answers - 1]
        self._exact(game, f"{self.actor(game).name} {fate}.")

    def decide(self, game: Story, value: str) -> None:
        self._exact(game, self.options(game)[int(value)].label)

    def _exact(self, game: Story, text: str) -> None:
        thief, scene = self.actor(game), scene_of(game)
        kind = ("falters", "laid_low", "retired")[self.answers - 1]
        narrate(game, kind, text, moment=self.answers > 1)
        if self.answers > 1 and thief.id not in scene.out:
            scene.out.append(thief.id)
        if self.answers == 2 and self.wound == "curse":
            scene.over = True
        if self.answers == 3:
            retire(game, thief)


def retire(game: Story, thief: Thief) -> None:
    for held in thief.held:
        discard_held(game, thief, held.card)
    thief.retired, thief.at = True, None


class Pay(Call):
    """The price of a question that went unanswered."""

    price: str
    ally: str = ""
    judge: int | None = None
    """A thief whose player picks it, in the dealer's place."""
    deferred: bool = False

    kind = "consequence"

    def role(self, game: Story) -> str:
        return "antagonist" if self.deferred else "dealer"

    def caller(self, game: Story) -> int | None:
        return super().caller(game) if self.judge is None else game.state.thieves[self.judge].seat

    def open_ended(self, game: Story) -> bool:
        return True

    def question(self, game: Story) -> str:
        return f"Choose the consequence for {self.actor(game).name}"

    def _table(self, game: Story) -> list[Consequence]:
        table: list[Consequence] = getattr(game.pack.consequences, self.price)
        return table

    def options(self, game: Story) -> list[Option]:
        thief = self.actor(game)
        if thief.retired:
            return []
        return numbered(
            fill(one.text, thief=thief.name, who=self.ally) for one in self._table(game)
        )

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        yield from super().ask(game, seat)
        if seat != scene_of(game).antagonist:
            yield Prompt("defer", "Leave it to the antagonist", instant=True, awaited=False)

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "defer":
            game.steps.pop()
            game.push(Pay(self.thief, self.price, self.ally, deferred=True))
        else:
            super().resolve(game, choice)

    def decide(self, game: Story, value: str) -> None:
        narrate(game, "consequence", self.options(game)[int(value)].label)
        does = self._table(game)[int(value)].does
        if does == "lose_item":
            game.push(Lose(self.thief))
        elif does != "nothing":
            game.push(Suffer(self.thief, does))


class Lose(Call):
    kind = "lose"
    by = "dealer"

    def question(self, game: Story) -> str:
        return f"Choose what {self.actor(game).name} loses"

    def options(self, game: Story) -> list[Option]:
        return card_options(game, items(self.actor(game)))

    def decide(self, game: Story, value: str) -> None:
        discard_held(game, self.actor(game), value)
        narrate(game, "lost", f"So much for {mention(game, value)}.", cards=[value])
