"""Giving a draw's answers to its questions."""

from collections.abc import Iterable

from app.engine import Choice, Option, Pick, Prompt, Words, say, say_n, sentences
from app.games.den_of_thieves.events.moves import Outcome
from app.games.den_of_thieves.moves import HORSEMEN, MOVES, in_turn
from app.games.den_of_thieves.play import troubles
from app.games.den_of_thieves.play.moves.draws import DrawQuestion, among_thieves, open_asks
from app.games.den_of_thieves.play.telling import narrate
from app.games.den_of_thieves.state import Story, scene_of


def _wording(game: Story) -> int:
    """Picks among the ways of telling an outcome, without spending the deal's chance."""
    scene = scene_of(game)
    return game.state.round - 1 + scene.lead + scene.overcome + scene.setbacks


class Allot(DrawQuestion):
    """The drawer gives each answer to a question. The rest go against them."""

    def whom(self, game: Story) -> int | None:
        draw = self.draw(game)
        return super().whom(game) if 0 < draw.answers < len(open_asks(draw)) else None

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        draw = self.draw(game)
        count = draw.answers
        options = [Option(str(number), self._label(game, number)) for number in open_asks(draw)]
        field = Pick("questions", options, count, count)
        if draw.move in HORSEMEN:
            label = say_n("Ask {count} question", "Ask {count} questions", count=count)
            yield Prompt("allot", label, [field])
        else:
            label = say_n("Spend {count} answer", "Spend {count} answers", count=count)
            hint = say("What you choose goes your way. What you leave goes against you.")
            yield Prompt("allot", label, [field], hint=hint)

    def _label(self, game: Story, number: int) -> Words:
        """A question, and what comes of giving it an answer."""
        draw = self.draw(game)
        move, question = MOVES[draw.move], draw.asks[number].question.words(game.pack)
        if number >= len(move.questions) or not move.questions[number].good:
            return question
        told = [question, in_turn(move.questions[number].good, _wording(game))]
        if number == move.crux and troubles.fits(game, draw.move) and not among_thieves(draw):
            told.append(say("This overcomes the trouble."))
        return sentences(told)

    def resolve(self, game: Story, choice: Choice) -> None:
        self._settle(game, list(map(int, choice.many("questions"))))

    def run(self, game: Story) -> None:
        draw = self.draw(game)
        self._settle(game, open_asks(draw) if draw.answers else [])

    def _settle(self, game: Story, chosen: list[int]) -> None:
        draw = self.draw(game)
        for number in open_asks(draw):
            draw.asks[number].settled = number in chosen
        outcome = Outcome(
            thief=self.thief,
            actor=self.actor(game).character,
            move=draw.move,
            settled=[bool(ask.settled) for ask in draw.asks],
            added=[ask.question for ask in draw.asks[len(MOVES[draw.move].questions) :]],
            ally=draw.ally or None,
            wording=_wording(game),
        )
        narrate(game, outcome)
