"""What comes of a move, once its questions are settled."""

from collections.abc import Iterable

from app.engine import Choice, Option, Prompt, Step, Words, say
from app.games.den_of_thieves.events.consequences import Befell
from app.games.den_of_thieves.events.holdings import Lost
from app.games.den_of_thieves.events.scenes import TroublePosed
from app.games.den_of_thieves.moves import HORSEMEN, MOVES, WOUNDS
from app.games.den_of_thieves.play import checkpoints
from app.games.den_of_thieves.play.calls import MOST_SUGGESTIONS, Call, Role
from app.games.den_of_thieves.play.house import troubles
from app.games.den_of_thieves.play.moves.draws import among_thieves, came_off, main_draw
from app.games.den_of_thieves.play.moves.studying import study
from app.games.den_of_thieves.play.moves.wounds import Suffer
from app.games.den_of_thieves.play.options import card_options
from app.games.den_of_thieves.play.protagonists.holdings import discard_held
from app.games.den_of_thieves.play.protagonists.prizes import earn
from app.games.den_of_thieves.play.scripts import Reading
from app.games.den_of_thieves.play.telling import (
    announce,
    fresh_line,
    is_said,
    narrate,
    narrate_line,
    unsaid,
)
from app.games.den_of_thieves.state import Draw, Story, first_time, scene_of


class Aftermath(Step[Story]):
    def run(self, game: Story) -> None:
        scene, main = scene_of(game), main_draw(game)
        thief, trouble = game.state.thieves[main.thief], troubles.in_the_way(game)
        faced = scene.obstacle if main.faces and trouble and trouble.deeds else None
        steps: list[Step[Story]] = []
        if main.move in HORSEMEN:
            steps += study(game, thief, main)
        elif not among_thieves(main) and came_off(main):
            scene.successes.append(main.move)
            scene.swayed |= main.move == "manipulate"
            earn(game, thief, main.move)
        if main.faces:
            troubles.face(game, thief, main.move, success=came_off(main))
        _open_to_query(game, main)
        draws = scene.draws
        if main.faces and scene.lost and trouble and trouble.costs != "nothing":
            steps, draws = _exact(thief.id, trouble.costs), draws[1:]
        for draw in draws:
            won = draw is main and came_off(main)
            steps += [
                Pay(draw.thief, price, draw.ally, draw.resisting, faced=faced, won=won)
                for price in _prices(draw)
            ]
        game.push(*steps, *_aces_now(game, main))


def _aces_now(game: Story, main: Draw) -> list[Reading]:
    """Under the house, what is only news waits until a scene with a trouble is over."""
    scene = scene_of(game)

    def waits(card: str, occasion: str) -> bool:
        script = game.pack.entry[card].scripts[occasion]
        in_action = scene.dealer is None and (main.faces or scene.obstacle is not None)
        return in_action and all(verb.only_tells for verb in script)

    now = [ace for ace in scene.aces_to_tell if not waits(*ace[:2])]
    scene.aces_to_tell = [ace for ace in scene.aces_to_tell if ace not in now]
    return [Reading(*ace) for ace in now]


def _open_to_query(game: Story, main: Draw) -> None:
    """Only a move that came off: to take back a failure would be a second chance."""
    if checkpoint := checkpoints.of_move(game):
        checkpoint.open = bool(checkpoint.claims) and not among_thieves(main) and came_off(main)
        if not checkpoint.open:
            checkpoints.drop(game)


def _exact(thief: int, cost: str, *, untold: bool = False) -> list[Step[Story]]:
    if cost in WOUNDS:
        return [Suffer(thief, cost, untold=untold)]
    return [Lose(thief, explained=not untold)] if cost == "lose_item" else []


def _prices(draw: Draw) -> list[str]:
    questions = MOVES[draw.move].questions
    prices = [
        q.price for q, ask in zip(questions, draw.asks, strict=False) if q.price and not ask.settled
    ]
    snared = any(not ask.settled for ask in draw.asks[len(questions) :])
    blank = not any(ask.settled for ask in draw.asks)
    failed = blank or (draw.faces and not came_off(draw))
    return [*prices, "miss"] if snared or (failed and not prices) else prices


class Pay(Call):
    """The price of a question that went unanswered."""

    price: str
    ally: str = ""
    judge: int | None = None
    """A thief whose player picks it, in the dealer's place."""
    deferred: bool = False
    faced: TroublePosed | None = None
    """The trouble that the move was made against, if that has words of its own."""
    won: bool = False
    """This is the price of overcoming it."""

    kind = "consequence"

    def role(self, game: Story) -> Role:
        return "antagonist" if self.deferred else "dealer"

    def caller(self, game: Story) -> int | None:
        return super().caller(game) if self.judge is None else game.state.thieves[self.judge].seat

    def open_ended(self, game: Story) -> bool:
        return True

    def question(self, game: Story) -> Words:
        return say("Choose the consequence for {thief}", thief=self.actor(game).called)

    def _lines(self, game: Story) -> list[int]:
        """Those that the story has not had. A thief with no item cannot lose one."""
        thief, table = self.actor(game), game.pack.consequences.table(self.price)
        apt = [n for n, one in enumerate(table) if thief.items or one.does != "lose_item"]
        return [] if thief.retired else unsaid(game, [one.text for one in table], apt)

    def _befall(self, game: Story, line: int) -> Befell:
        does = game.pack.consequences.table(self.price)[line].does
        return Befell(self.actor(game).character, self.price, line, does, self.ally or None)

    def options(self, game: Story) -> list[Option]:
        lines = self._lines(game)[:MOST_SUGGESTIONS]
        return [Option(str(line), self._befall(game, line).words(game.pack)) for line in lines]

    def run(self, game: Story) -> None:
        if not (lines := self._lines(game)):
            return
        befell = self._befall(game, game.rng.choice(lines))
        if self.faced and self._own_words(game, befell.does):
            befell.trouble, befell.card = self.faced.trouble, self.faced.card
            if befell.does == "harm" and not scene_of(game).obstacle:
                befell.lead = fresh_line(game, game.pack.looking_back)
        elif befell.does == "lose_item" or (befell.does == "nothing" and self._is_filler(game)):
            announce(game, befell)
            game.push(*_exact(self.thief, befell.does, untold=True))
            return
        self._tell(game, befell)

    def _own_words(self, game: Story, does: str) -> bool:
        """Whether the trouble can still tell this consequence in its own way."""
        assert self.faced
        if any(one.move == "hinder" and one.thief == self.thief for one in scene_of(game).draws):
            return False
        trouble = game.pack.troubles[self.faced.trouble]
        line = {"harm": trouble.hurt, "nothing": trouble.price if self.won else ""}.get(does)
        return self.price != "spill" and bool(line) and not is_said(game, line or "")

    def _is_filler(self, game: Story) -> bool:
        """Beside a trouble's own account, a stock line that changes nothing is a digression."""
        if not self.faced:
            return False
        return not (self.won and self.price == "spill" and first_time(game, "spilled"))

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
        self._tell(game, self._befall(game, int(value)))

    def _tell(self, game: Story, befell: Befell) -> None:
        repeats = befell.trouble is None and is_said(game, befell.table(game.pack)[befell.line])
        narrate_line(game, befell)
        game.push(*_exact(self.thief, befell.does, untold=repeats))


class Lose(Call):
    explained: bool = True

    kind = "lose"
    by = "dealer"

    def question(self, game: Story) -> Words:
        return say("Choose what {thief} loses", thief=self.actor(game).called)

    def options(self, game: Story) -> list[Option]:
        return card_options(game, self.actor(game).items)

    def decide(self, game: Story, value: str) -> None:
        discard_held(game, self.actor(game), value)
        narrate(game, Lost(self.actor(game).character, value, self.explained))
