"""What comes of a move, once its questions are settled."""

from collections.abc import Iterable

from app.engine import Choice, Option, Prompt, Step, Words, say
from app.games.den_of_thieves.events.consequences import Befell
from app.games.den_of_thieves.events.holdings import Lost
from app.games.den_of_thieves.events.moves import Learned
from app.games.den_of_thieves.moves import HORSEMEN, MOVES, WOUNDS
from app.games.den_of_thieves.play import troubles
from app.games.den_of_thieves.play.calls import Call, Role
from app.games.den_of_thieves.play.moves.draws import among_thieves, main_draw
from app.games.den_of_thieves.play.moves.wounds import Suffer
from app.games.den_of_thieves.play.options import card_options, numbered
from app.games.den_of_thieves.play.protagonists.holdings import discard_held
from app.games.den_of_thieves.play.telling import narrate
from app.games.den_of_thieves.state import Draw, Story, Thief, scene_of


def came_off(draw: Draw) -> bool:
    return bool(draw.asks[MOVES[draw.move].crux].settled)


class Aftermath(Step[Story]):
    def run(self, game: Story) -> None:
        scene, main = scene_of(game), main_draw(game)
        thief = game.state.thieves[main.thief]
        if main.move in HORSEMEN:
            _reply(game, thief, main)
        elif not among_thieves(main):
            if came_off(main):
                scene.successes.append(main.move)
                scene.swayed |= main.move == "manipulate"
            troubles.face(game, thief, main.move, success=came_off(main))
        game.push(
            *(
                Pay(draw.thief, price, draw.ally, draw.resisting)
                for draw in scene.draws
                for price in _prices(draw)
            )
        )


def _reply(game: Story, thief: Thief, draw: Draw) -> None:
    scene = scene_of(game)
    for ask, replies in zip(draw.asks, game.pack.replies_to(draw.move), strict=False):
        if ask.settled:
            reply = game.rng.below(len(replies)) if scene.guided else None
            narrate(game, Learned(thief.character, ask.question, reply))
            if thief.id not in scene.insight:
                scene.insight.append(thief.id)


def _prices(draw: Draw) -> list[str]:
    questions = MOVES[draw.move].questions
    prices = [
        q.price for q, ask in zip(questions, draw.asks, strict=False) if q.price and not ask.settled
    ]
    snared = any(not ask.settled for ask in draw.asks[len(questions) :])
    blank = not any(ask.settled for ask in draw.asks)
    return [*prices, "miss"] if snared or (blank and not prices) else prices


class Pay(Call):
    """The price of a question that went unanswered."""

    price: str
    ally: str = ""
    judge: int | None = None
    """A thief whose player picks it, in the dealer's place."""
    deferred: bool = False

    kind = "consequence"

    def role(self, game: Story) -> Role:
        return "antagonist" if self.deferred else "dealer"

    def caller(self, game: Story) -> int | None:
        return super().caller(game) if self.judge is None else game.state.thieves[self.judge].seat

    def open_ended(self, game: Story) -> bool:
        return True

    def question(self, game: Story) -> Words:
        return say("Choose the consequence for {thief}", thief=self.actor(game).called)

    def _possible(self, game: Story) -> list[Befell]:
        thief = self.actor(game)
        table = [] if thief.retired else game.pack.consequences.table(self.price)
        return [
            Befell(thief.character, self.price, line, one.does, self.ally or None)
            for line, one in enumerate(table)
        ]

    def options(self, game: Story) -> list[Option]:
        return numbered(one.words(game.pack) for one in self._possible(game))

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        yield from super().ask(game, seat)
        if seat != scene_of(game).antagonist:
            yield Prompt("defer", say("Leave it to the antagonist"), instant=True, awaited=False)

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "defer":
            game.replace_step(Pay(self.thief, self.price, self.ally, deferred=True))
        else:
            super().resolve(game, choice)

    def decide(self, game: Story, value: str) -> None:
        befell = self._possible(game)[int(value)]
        narrate(game, befell)
        if befell.does == "lose_item":
            game.push(Lose(self.thief))
        elif befell.does in WOUNDS:
            game.push(Suffer(self.thief, befell.does))


class Lose(Call):
    kind = "lose"
    by = "dealer"

    def question(self, game: Story) -> Words:
        return say("Choose what {thief} loses", thief=self.actor(game).called)

    def options(self, game: Story) -> list[Option]:
        return card_options(game, self.actor(game).items)

    def decide(self, game: Story, value: str) -> None:
        discard_held(game, self.actor(game), value)
        narrate(game, Lost(self.actor(game).character, value))
