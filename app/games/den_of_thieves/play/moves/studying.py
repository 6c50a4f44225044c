"""The four horsemen: the questions that a thief has won, and the dealer's answers."""

from app.engine import Option, Step, Words, say
from app.games.den_of_thieves.events.moves import Asked, Learned, Replied
from app.games.den_of_thieves.moves import MOVES
from app.games.den_of_thieves.play.calls import MOST_SUGGESTIONS, Call
from app.games.den_of_thieves.play.moves.draws import came_off
from app.games.den_of_thieves.play.telling import narrate, narrate_line, unsaid
from app.games.den_of_thieves.state import Draw, Story, Thief, first_time, scene_of


def study(game: Story, thief: Thief, draw: Draw) -> list[Step[Story]]:
    scene, own = scene_of(game), draw.asks[: len(MOVES[draw.move].questions)]
    if came_off(draw) and thief.id not in scene.insight:
        scene.insight.append(thief.id)
        first_time(game, f"studied/{thief.id}")
    return [PutQuestion(thief.id, ask.question) for ask in own if ask.settled]


class PutQuestion(Step[Story]):
    """A question that a thief has won is put, and then answered."""

    thief: int
    question: Asked

    def run(self, game: Story) -> None:
        narrate(game, Learned(game.state.thieves[self.thief].character, self.question))
        game.push(Answer(self.thief, self.question))


class Answer(Call):
    question_won: Asked

    kind = "reply"
    by = "dealer"
    hint = say("Pick a reply, or give your own, aloud or in the story.")

    def question(self, game: Story) -> Words:
        asked = self.question_won.words(game.pack)
        return say("Reply to {thief}: {question}", thief=self.actor(game).called, question=asked)

    def open_ended(self, game: Story) -> bool:
        return True

    def _reply(self, game: Story, line: int) -> Replied:
        return Replied(self.actor(game).character, self.question_won, line)

    def options(self, game: Story) -> list[Option]:
        lines = unsaid(game, self._reply(game, 0).table(game.pack))[:MOST_SUGGESTIONS]
        return [Option(str(line), self._reply(game, line).words(game.pack)) for line in lines]

    def decide(self, game: Story, value: str) -> None:
        narrate_line(game, self._reply(game, int(value)))
