"""Honour among thieves: helping another's move, or hindering it."""

from collections.abc import Iterable

from app.engine import Choice, Decision, Option, Pick, Prompt, Text, say
from app.games.den_of_thieves.events.moves import (
    AnswerGiven,
    Asked,
    QuestionAdded,
    QuestionAnswered,
    WillHelp,
    WillHinder,
)
from app.games.den_of_thieves.moves import MOVES
from app.games.den_of_thieves.play.moves.draws import (
    DrawQuestion,
    hindered,
    main_draw,
    new_draw,
    open_asks,
)
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.state import Ask, Story, Thief, scene_of
from app.games.den_of_thieves.wording import tidy


def _mover(game: Story) -> Thief:
    return game.state.thieves[main_draw(game).thief]


class TakeSides(Decision[Story]):
    """Before the draw, each other thief in the scene says whether they help or hinder."""

    undecided: list[int]

    pace = 0.5
    passing = "stand_by"

    def waiting(self, game: Story) -> list[int]:
        return sorted(game.state.thieves[one].seat for one in self.undecided)

    def _own(self, game: Story, seat: int) -> Thief:
        thieves = (game.state.thieves[one] for one in self.undecided)
        return next(thief for thief in thieves if thief.seat == seat)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        mover, move = _mover(game), MOVES[main_draw(game).move].name
        trust = mover.trust[self._own(game, seat).id]
        heading = say("Help or hinder? {mover:cap} tries {move}", mover=mover.called, move=move)
        hint = say(
            "You draw {trust}, which is {mover}'s trust in you.", trust=trust, mover=mover.called
        )
        yield Prompt("help", say("Help"), heading=heading, hint=hint)
        yield Prompt("hinder", say("Hinder"), hint=hint)
        yield Prompt("stand_by", say("Stay out of it"), instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        own, mover = self._own(game, choice.seat), _mover(game)
        self.undecided.remove(own.id)
        if choice.kind == "hinder":
            game.state.betrayals[choice.seat] += 1
            game.count_betrayal(choice.seat)
        if side := {"help": WillHelp, "hinder": WillHinder}.get(choice.kind):
            trust = mover.trust[own.id]
            scene_of(game).draws.append(new_draw(own.id, choice.kind, trust))
            announce(game, side(own.character, mover.character, main_draw(game).move, trust))
        game.push(self)


class Meddle(DrawQuestion):
    """What a successful helper or hinderer does to the main draw."""

    def whom(self, game: Story) -> int | None:
        draw, main = self.draw(game), main_draw(game)
        # A question that a helper has settled is safe from a hinderer, which a spare answer is not.
        enough = main.answers + 1 >= len(open_asks(main)) and not hindered(game)
        # To settle one outright would get round the answers that a trouble takes away.
        needless = draw.move == "help" and (enough or main.against or not open_asks(main))
        if not draw.asks[0].settled or draw.move == "get_help" or needless:
            return None
        return super().whom(game)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        main, mover = main_draw(game), _mover(game).called
        asks = [Option(str(n), main.asks[n].question.words(game.pack)) for n in open_asks(main)]
        if self.draw(game).move == "help":
            heading = say("Say how you help {mover}", mover=mover)
            yield Prompt("give_answer", say("Give an extra answer"), heading=heading, instant=True)
            yield Prompt("settle", say("Settle a question for them"), [Pick("question", asks)])
            return
        if asks:
            yield Prompt("turn", say("Turn a question against them"), [Pick("question", asks)])
        yield Prompt(
            "add_question",
            say("Add a question"),
            [Text("words", 0, 80, say("Your question, if you want to write it"))],
            heading=say("Say how you hinder {mover}", mover=mover),
            hint=say("They need one more answer, or they pay for it."),
        )

    def resolve(self, game: Story, choice: Choice) -> None:
        main, actor, mover = main_draw(game), self.actor(game).character, _mover(game).character
        match choice.kind:
            case "give_answer":
                self._give_answer(game)
            case "add_question":
                question = Asked(main.move, len(main.asks), actor, tidy(choice.text("words")))
                main.asks.append(Ask(question))
                announce(game, QuestionAdded(actor, mover, question))
            case "settle" | "turn":
                ask = main.asks[int(choice.one("question"))]
                ask.settled = choice.kind == "settle"
                main.helped |= ask.settled
                announce(game, QuestionAnswered(actor, mover, ask.question, ask.settled))
            case _:
                choice.unexpected()

    def run(self, game: Story) -> None:
        draw, helped = self.draw(game), scene_of(game).helped
        if draw.asks[0].settled:
            self._give_answer(game)
            if draw.ally and (self.thief, draw.ally) not in helped:
                helped.append((self.thief, draw.ally))

    def _give_answer(self, game: Story) -> None:
        main, ally = main_draw(game), self.draw(game).ally or None
        main.answers, main.helped = main.answers + 1, True
        announce(game, AnswerGiven(self.actor(game).character, _mover(game).character, ally))
