"""Giving a draw's answers to its questions."""

from collections.abc import Iterable

from app.engine import Choice, Option, Pick, Prompt, Words, say, say_n, sentences
from app.games.den_of_thieves.events.moves import MoveTold, Outcome
from app.games.den_of_thieves.events.scenes import Backed
from app.games.den_of_thieves.moves import HORSEMEN, MOVES
from app.games.den_of_thieves.play.house import troubles
from app.games.den_of_thieves.play.moves.draws import (
    DrawQuestion,
    came_off,
    main_draw,
    open_asks,
)
from app.games.den_of_thieves.play.telling import announce, is_said, narrate, narrate_line, unsaid
from app.games.den_of_thieves.state import Draw, Story, first_time, scene_of

OUTCOME_MS = 1500


class Allot(DrawQuestion):
    """The drawer gives each answer to a question. The rest go against them."""

    def whom(self, game: Story) -> int | None:
        draw = self.draw(game)
        return super().whom(game) if 0 < draw.left < len(open_asks(draw)) else None

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        draw = self.draw(game)
        count = draw.left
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
        told = [question, move.questions[number].good]
        if number == move.crux and draw.faces:
            told.append(say("This overcomes the trouble."))
        elif draw.faces:
            told.append(say("This does not overcome the trouble."))
        return sentences(told)

    def resolve(self, game: Story, choice: Choice) -> None:
        self._settle(game, list(map(int, choice.many("questions"))))

    def run(self, game: Story) -> None:
        draw = self.draw(game)
        self._settle(game, open_asks(draw) if draw.left else [])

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
        )
        announce(game, outcome, dwell=OUTCOME_MS)
        if not _trouble_tells_it(game, draw):
            self._tell(game, draw)

    def _tell(self, game: Story, draw: Draw) -> None:
        well, main = came_off(draw), main_draw(game)
        if self.index and main.faces and self._tell_help(game, draw):
            return
        if lines := game.pack.telling(draw.move, well=well):
            mover = game.state.thieves[main.thief]
            backed = mover.character if self.index and not draw.ally else None
            line, actor = game.rng.choice(unsaid(game, lines)), self.actor(game).character
            told = MoveTold(actor, draw.move, well, line, backed, draw.ally or None)
            # Any other line also says how the draw came out, which no passage before it could.
            told.stands_in_for = actor.seat if backed and well else None
            narrate_line(game, told)

    def _tell_help(self, game: Story, draw: Draw) -> bool:
        """Say whether help against a trouble needs no more telling."""
        scene, helper = scene_of(game), self.actor(game).character
        if draw.move == "hinder" or not (obstacle := scene.obstacle):
            return False
        if not came_off(draw):
            return not first_time(game, f"fumbled/{scene.beats}")
        line = game.pack.troubles[obstacle.trouble].help
        # The trouble's own words would have its own person in two places at once.
        opposite = draw.ally == game.pack.entry[obstacle.card].person_name
        if not line or opposite or is_said(game, line):
            return False
        facts = game.state.thieves[main_draw(game).thief].character, obstacle.trouble, obstacle.card
        who = (None, draw.ally, None) if draw.ally else (helper, None, helper.seat)
        narrate(game, Backed(*facts, *who, score=game.state.targets))
        return True


def _trouble_tells_it(game: Story, draw: Draw) -> bool:
    trouble = troubles.in_the_way(game)
    return draw.faces and trouble is not None and bool(trouble.deeds)
