"""Whole games with no server, and what many of them say about balance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from app.engine.bots import AnyBot, RandomBot, Reply
from app.engine.events import heard_by
from app.engine.game import AnyGame, Game, Setup
from app.engine.rng import Rng
from app.engine.ruleset import AnyRuleset
from app.engine.views import View

Player = Literal["bot", "random"]

MOST_MOVES = 50_000


class Players:
    """A bot in every seat, and the order in which they get to move."""

    def __init__(self, game: AnyGame, players: Sequence[Player], seed: str) -> None:
        self._game, self._order = game, Rng(f"{seed}/order")
        self._bots: list[AnyBot] = [
            (game.rules.bot if player == "bot" else RandomBot)(
                seat, game.setup, Rng(f"{seed}/seat {seat}")
            )
            for seat, player in enumerate(players)
        ]

    def next_move(self) -> tuple[int, Reply]:
        """Tell the bots of the latest move, and find one that has a move to make."""
        game = self._game
        for bot in self._bots:
            for event in heard_by(bot.seat, game.told):
                bot.observe(event)
        public, waiting = game.rules.public(game), game.waiting
        seats = game.clockwise(self._order.below(len(self._bots)))
        # Those who are not waited for go first: at a live table, they have time to act.
        for seat in sorted(seats, key=waiting.__contains__):
            if prompts := game.prompts(seat):
                view = View(public, game.rules.private(game, seat), prompts, waiting, None)
                if reply := self._bots[seat].move(view):
                    return seat, reply
        raise RuntimeError("The game has no result, yet nobody has a move.")


def play_out(game: AnyGame, players: Sequence[Player], seed: str) -> Iterator[AnyGame]:
    """Play to the end, yielding the game as it stands now and after each move."""
    table = Players(game, players, seed)
    yield game
    while not game.result and game.progress.seq < MOST_MOVES:
        seat, reply = table.next_move()
        game.answer(seat, reply.prompt.id, reply.answer)
        yield game


@dataclass
class CardRecord:
    uses: int = 0
    passed_over: int = 0
    games: int = 0
    users: int = 0
    """Seats that used the card at least once in a game, over all games."""
    wins: float = 0.0

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.users if self.users else None


@dataclass
class Report:
    """Totals over many games. A shared win counts 1/k for each of its k winners."""

    rules: AnyRuleset
    setup: Setup[Any, Any]
    games: int = 0
    finished: int = 0
    capped: int = 0
    no_winner: int = 0
    moves: list[int] = field(default_factory=list)
    endings: Counter[str] = field(default_factory=Counter)
    games_with: Counter[str] = field(default_factory=Counter)
    """For each kind of event, the games in which it happened."""
    trials: Counter[str] = field(default_factory=Counter)
    failures: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.wins = [0.0] * self.setup.players
        self.wins_from_starter = [0.0] * self.setup.players
        self.cards = {face.key: CardRecord() for face in self.rules.catalog(self.setup.pack)}

    def play(self, players: Sequence[Player], seed: str) -> None:
        game = Game.deal(self.rules, self.setup, seed)
        uses: Counter[tuple[str, int | None]] = Counter()
        kinds: set[str] = set()
        for _ in play_out(game, players, seed):
            self.watch(game)
            uses.update(game.uses)
            self.trials.update(name for name, _ in game.trials)
            self.failures.update(name for name, failed in game.trials if failed)
            for card in game.passed_over:
                self.cards[card].passed_over += 1
            kinds.update(told.event["kind"] for told in game.told)
        self.games += 1
        self.moves.append(game.progress.seq)
        self.games_with.update(sorted(kinds))
        self._count_cards(uses, self._count_result(game))

    def watch(self, game: AnyGame) -> None:
        """Is given the game after each move, for a subclass that counts more."""

    def _count_result(self, game: AnyGame) -> dict[int, float]:
        if not (result := game.result):
            return {}
        self.finished += 1
        self.capped += result.capped
        self.no_winner += not result.winners
        self.endings[result.reason] += 1
        shares = {seat: 1 / len(result.winners) for seat in result.winners}
        order = game.clockwise(self.rules.starter(game))
        for seat, share in shares.items():
            self.wins[seat] += share
            self.wins_from_starter[order.index(seat)] += share
        return shares

    def _count_cards(self, uses: Counter[tuple[str, int | None]], shares: dict[int, float]) -> None:
        for card in {card for card, _ in uses}:
            self.cards[card].games += 1
        for (card, seat), count in uses.items():
            record = self.cards[card]
            record.uses += count
            if seat is not None:
                record.users += 1
                record.wins += shares.get(seat, 0.0)
