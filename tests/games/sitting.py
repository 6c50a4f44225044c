"""Sets up a position, and acts in it as a player would."""

from app.engine import Game, Reply
from app.engine.events import heard_by
from app.games import GAMES


class Sitting:
    def __init__(self, game_id, players, seed="test", **options):
        rules = GAMES[game_id]
        self.game = Game.deal(rules, rules.house_setup(players, **options), seed)
        self.state = self.game.state
        self.told = list(self.game.told)

    def prompt(self, seat, kind, subject=None):
        offered = self.game.prompts(seat)
        found = [p for p in offered if p.kind == kind and subject in (None, p.subject)]
        assert found, f"Seat {seat} has only {[(p.kind, p.subject) for p in offered]}"
        return found[0]

    def kinds(self, seat):
        return {prompt.kind for prompt in self.game.prompts(seat)}

    def act(self, seat, kind, subject=None, /, **answer):
        reply = Reply(self.prompt(seat, kind, subject), **answer)
        self.game.answer(seat, reply.prompt.id, reply.answer)
        self.told += self.game.told

    def events(self, kind, seat=None):
        return [event for event in heard_by(seat, self.told) if event["kind"] == kind]
