"""How many days a slow game takes: `python -m bench.slow_lengths [GAMES]`.

Three players live eight hours apart and sleep for eight. Awake, each looks in within two hours of
being called, and stays while play needs them. Bots choose their moves, and the tables' own policy
says who is called and when the server passes. No turn clock runs out.
"""

import statistics
import sys

from app.engine import Rng
from app.engine.events import heard_by
from app.engine.game import Game
from app.engine.ruleset import AnyRuleset
from app.games import GAMES
from app.tables import calls, pace
from app.tables.record import Asking, Orders, PackRef, Rules, Seat, Table
from app.tables.slow import absence, orders
from app.tables.standing import Standing

PLAYERS = 3
ASLEEP, LOOKS_IN_WITHIN, STAYS = 8 * pace.HOUR, 2 * pace.HOUR, pace.MINUTE
NO_ORDERS, ON_BEING_CALLED = "none", "until my turn, at the first call"
HABITS: dict[str, Asking] = {
    NO_ORDERS: "always",
    "ask if concerned": "if_concerned",
    ON_BEING_CALLED: "always",
    "never ask": "never",
}


class Friends:
    def __init__(self, rules: AnyRuleset, habit: str, seed: str) -> None:
        self.game = game = Game.deal(rules, rules.house_setup(PLAYERS), seed)
        self.bots = [rules.bot(seat, game.setup, Rng(f"{seed}/{seat}")) for seat in game.seats]
        self.table = Table(
            id="",
            game=rules.about.id,
            created_at=0,
            host="0",
            seats=[Seat("", str(seat)) for seat in game.seats],
            pack=PackRef("", "", True),
            rules=Rules(pace="slow"),
            status="playing",
            seed=seed,
            orders={str(seat): Orders(ask=HABITS[habit]) for seat in game.seats},
        )
        self.habit, self.luck, self.time, self.visits = habit, Rng(seed), 0, 0
        self.standing = Standing.of(game, None, 0)
        self.comes_at: dict[int, int] = {}
        self.left_at: dict[int, int] = {}
        self._moved()

    def play(self) -> None:
        while not self.game.result:
            self._step()
            self._moved()

    def _step(self) -> None:
        game, table, standing = self.game, self.table, self.standing
        called = calls.called(table, standing)
        self.comes_at = {seat: self.comes_at.get(seat) or self._arrival(seat) for seat in called}
        delay, passing = orders.due(table, standing)
        if passing and standing.chance:
            self.time = max(self.time, standing.began + delay)
            kind = standing.chance.passing
            game.answer(
                passing[0], next(p.id for p in game.prompts(passing[0]) if p.kind == kind), {}
            )
            return
        for seat in sorted(called, key=self.comes_at.__getitem__):
            closes = standing.began + pace.time_to_react(table)
            if standing.window and closes < self.comes_at[seat]:
                self.time = closes
                absence.note_missed_window(table, standing)
                game.time_out()
                return
            if reply := self.bots[seat].move(game.view(seat)):
                self._visit(seat)
                game.answer(seat, reply.prompt.id, reply.answer)
                return

    def _visit(self, seat: int) -> None:
        self.time = max(self.time, self.comes_at.pop(seat))
        self.visits += not self._is_here(seat)
        self.left_at[seat] = self.time + STAYS
        tired = self.habit == ON_BEING_CALLED and self.standing.chance is not None
        orders.change(self.table, str(seat), until_my_turn=tired)

    def _is_here(self, seat: int) -> bool:
        return self.time <= self.left_at.get(seat, -1)

    def _arrival(self, seat: int) -> int:
        if self._is_here(seat):
            return self.time
        since_bedtime = (self.time + seat * pace.DAY // PLAYERS) % pace.DAY
        return self.time + max(0, ASLEEP - since_bedtime) + self.luck.between(1, LOOKS_IN_WITHIN)

    def _moved(self) -> None:
        self.standing = Standing.of(self.game, self.standing, self.time)
        orders.lapse(self.table, self.standing)
        for bot in self.bots:
            for event in heard_by(bot.seat, self.game.told):
                bot.observe(event)


def main(games: int) -> None:
    print("| game | orders | days, median | longest | visits by each player |")
    for rules in GAMES.values():
        for habit in HABITS if rules.step_kinds.has_chances_to_react else [NO_ORDERS]:
            if HABITS[habit] == "if_concerned" and not rules.step_kinds.has_windows:
                continue
            played = [Friends(rules, habit, f"slow {number}") for number in range(games)]
            for friends in played:
                friends.play()
            days = [friends.time / pace.DAY for friends in played]
            visits = statistics.median(friends.visits for friends in played) / PLAYERS
            figures = (f"{one:.0f}" for one in (statistics.median(days), max(days), visits))
            print(f"| {' | '.join([rules.about.title, habit, *figures])} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10)
