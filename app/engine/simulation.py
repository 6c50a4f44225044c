"""Whole games with no server, and what many of them say about balance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.json import Decoder, decode, encode

from app.engine.bots import LEVELS, TEMPERS, AnyBot, Bot, RandomBot, Reply
from app.engine.budget import Budget
from app.engine.events import heard_by
from app.engine.game import AnyGame, Game, Setup
from app.engine.prompts import Prompt
from app.engine.rng import Rng
from app.engine.ruleset import AnyRuleset
from app.engine.views import View

Player = str
"""Who plays a seat: one of `player_names`."""

MOST_MOVES = 50_000
FULL_EFFORT = Budget()


def player_names(rules: AnyRuleset) -> list[Player]:
    """`bot` is `normal`, as are the tempers and the temperless `even`. `absent` is a stand-in."""
    return ["bot", *LEVELS, *TEMPERS, "even", "random", "absent", *rules.strategies]


def new_player(
    rules: AnyRuleset, setup: Setup[Any, Any], player: Player, seat: int, seed: str
) -> AnyBot:
    """The seed gives a bot its chance, and its temper unless it is named by one."""
    if player not in player_names(rules):
        raise ValueError(f"{rules.about.title} has no player called '{player}'.")
    rng = Rng(f"{seed}/seat {seat}")
    if make := {"random": RandomBot, **rules.strategies}.get(player):
        return make(seat, setup, rng)
    if player in ("even", "absent"):
        bot = rules.new_bot(seat, setup, rng)
        bot.standing_in = player == "absent"
        return bot
    level = next((level for level in LEVELS if level == player), LEVELS[1])
    temper = next((temper for temper in TEMPERS if temper == player), None)
    temper = temper or Rng(f"{seed}/temper {seat}").choice(TEMPERS)
    return rules.new_bot(seat, setup, rng, level, temper)


class Players:
    """A bot in every seat, and the order in which they get to move.

    Views and events reach them through JSON, as at a table, so they hold no part of the game.
    """

    def __init__(
        self, game: AnyGame, players: Sequence[Player], seed: str, budget: Budget = FULL_EFFORT
    ) -> None:
        rules = game.rules
        self._game, self._order = game, Rng(f"{seed}/order")
        self._public: Decoder[Any] = Decoder(rules.public_type)
        self._own = Decoder(tuple[rules.private_type, list[Prompt]])  # type: ignore[name-defined]
        self.bots = [new_player(rules, game.setup, p, n, seed) for n, p in enumerate(players)]
        for bot in self.bots:
            bot.budget = budget

    def next_move(self) -> tuple[int, Reply]:
        """Tell the bots of the latest move, and find one that has a move to make."""
        game = self._game
        for bot in self.bots if game.told else ():
            for event in decode(encode(heard_by(bot.seat, game.told))):
                bot.observe(event)
        public, waiting = self._public.decode(encode(game.rules.public(game))), game.waiting
        seats = game.clockwise(self._order.below(len(self.bots)))
        # Those who are not waited for go first: at a live table, they have time to act.
        for seat in sorted(seats, key=waiting.__contains__):
            bot = self.bots[seat]
            if (seat in waiting or _volunteers(bot)) and (prompts := game.prompts(seat)):
                own = encode((game.rules.private(game, seat), prompts))
                if reply := bot.move(View(public, *self._own.decode(own), list(waiting), None)):
                    return seat, reply
        raise RuntimeError("The game has no result, yet nobody has a move.")


def _volunteers(bot: AnyBot) -> bool:
    """Whether it can have a move when it is not awaited. If not, its view need not be made."""
    return (type(bot).volunteer, type(bot).move) != (Bot.volunteer, Bot.move)


def play_out(
    game: AnyGame, players: Sequence[Player], seed: str, budget: Budget = FULL_EFFORT
) -> Iterator[AnyGame]:
    """Play to the end, yielding the game as it stands now and after each move."""
    table = Players(game, players, seed, budget)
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
        shares = {seat: result.share_of(seat) for seat in result.winners}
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
