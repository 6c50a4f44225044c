"""A table's game, played in this process too, so that its own bots can play the people's seats."""

from app.engine import Game
from app.engine.simulation import Players
from app.games import GAMES


class Twin:
    """Without a party it is a rehearsal. With one, every move is also made at the table."""

    def __init__(self, game, players, seed="party", party=None, bots="bots", **options):
        rules = GAMES[game]
        self.game = Game.deal(rules, rules.house_setup(len(players), **options), seed)
        self.seed, self.party, self._players = seed, party, Players(self.game, players, bots)

    def prompts(self, kind):
        """Each seat's first prompt of a kind."""
        game = self.game
        pairs = [(seat, one) for seat in game.seats for one in game.prompts(seat)]
        return {seat: one for seat, one in reversed(pairs) if one.kind == kind}

    def answer(self, seat, prompt, /, **answer):
        self.game.answer(seat, prompt.id, answer)
        if self.party:
            action = {"id": f"twin.{self.game.progress.seq}", "prompt": prompt.id, "answer": answer}
            self.party.players[seat].post(f"{self.party.path}/actions", **action)

    def move(self):
        seat, reply = self._players.next_move()
        self.answer(seat, reply.prompt, **reply.answer)
