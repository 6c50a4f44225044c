"""One table's bots, as they live in a thinking process. Each is given only its own seat's share."""

import time
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, TypeVar

from msgspec.json import decode

from app.cluster.thinker import Memory
from app.engine import Event, Rng, Setup, View, Words
from app.engine.banter import Banter, pick_line
from app.engine.bots import AnyBot, Level, Temper
from app.engine.budget import Budget, Deadline
from app.engine.events import heard_by
from app.engine.prompts import Answer
from app.games import GAMES
from app.history.moves import read_events
from app.history.undone import lasting, undoes
from app.rooms.packs import PACKS_IN_MEMORY

T_co = TypeVar("T_co", covariant=True)


class Terms(NamedTuple):
    """A `Setup` as plain data, since a game's own classes need not be picklable."""

    game: str
    players: int
    pack: bytes
    options: dict[str, Any]


class Briefing(NamedTuple):
    """What the process has yet to be told."""

    events: dict[int, bytes]
    """Of each move in a run, as they are stored."""
    terms: Terms | None = None
    """They come with a run that starts at the deal."""


class Character(NamedTuple):
    seat: int
    level: Level
    temper: Temper | None
    standing_in: bool


class Intent(NamedTuple):
    """A bot's reply, in as little as must come back."""

    prompt: str
    answer: Answer
    line: Words | None = None


class Minds:
    def __init__(self, terms: Terms) -> None:
        self.rules = rules = GAMES[terms.game]
        options = rules.options_type.model_validate(terms.options)
        self.setup = Setup(terms.players, _pack(terms.game, terms.pack), options)
        self.events: dict[int, bytes] = {}
        self._listeners: dict[Character | None, tuple[Any, int]] = {}
        """Each bot, and under None the banter, with the last move that it has heard of."""

    def bot(self, who: Character, seq: int, rng: Rng) -> AnyBot:
        """The bot, once it has heard its seat's events up to a move."""
        bot: AnyBot
        bot, heard = self._recall(who)
        if not bot:
            bot = self.rules.new_bot(who.seat, self.setup, rng, who.level, who.temper)
            bot.standing_in = who.standing_in
        self._listeners[who] = bot, seq
        for event in self.heard(who.seat, heard + 1, seq):
            bot.observe(event)
        return bot

    def banter_before(self, seq: int) -> Banter:
        """The banter, which has heard all before a move, and must now be told of that one."""
        banter: Banter
        banter, heard = self._recall(None)
        banter = banter or self.rules.banter(self.setup)
        self._listeners[None] = banter, seq
        banter.observe(self.heard(None, heard + 1, seq - 1))
        return banter

    def _recall(self, who: Character | None) -> tuple[Any, int]:
        listener, heard = self._listeners.get(who, (None, -1))
        if undoes(read_events(self.events.get(heard + 1, b"[]"))):
            return None, -1  # It heard the move that was taken back, and cannot forget.
        return listener, heard

    def heard(self, seat: int | None, first: int, last: int) -> list[Event]:
        news = {seq: read_events(self.events[seq]) for seq in range(first, last + 1)}
        return heard_by(seat, (told for _, told in lasting(news)))


@lru_cache(PACKS_IN_MEMORY)
def _pack(game: str, content: bytes) -> Any:
    return GAMES[game].pack_type.model_validate_json(content)


class Question(Protocol[T_co]):
    def put_to(self, minds: Minds) -> T_co: ...


class WhatMove(NamedTuple):
    who: Character
    seq: int
    view: bytes
    free: bool
    """Play does not wait for the seat, or not yet: it may take a free action, or none."""
    seconds: float
    rng: Rng
    """For the bot, if it has to be made."""

    def put_to(self, minds: Minds) -> Intent | None:
        view_type: Any = View[minds.rules.public_type, minds.rules.private_type]  # type: ignore[name-defined]
        view, bot = decode(self.view, type=view_type), minds.bot(self.who, self.seq, self.rng)
        bot.budget = Budget(deadline=Deadline(self.seconds, time.monotonic))
        if reply := bot.volunteer(view) if self.free else bot.move(view):
            return Intent(reply.prompt.id, reply.answer, reply.line)
        if not self.free:
            raise ValueError("Play waits for this bot, and it has no answer.")
        return None


class WhatLine(NamedTuple):
    seq: int
    speakers: dict[int, Temper]
    stale: list[str]
    rng: Rng

    def put_to(self, minds: Minds) -> tuple[int, Words] | None:
        remarks = minds.banter_before(self.seq).observe(minds.heard(None, self.seq, self.seq))
        return pick_line(remarks, self.speakers, self.rng, self.stale)


def answer(briefing: Briefing, question: Question[T_co], memory: Memory) -> tuple[T_co] | None:
    """The job that a room sends. None asks for a briefing that starts at the deal."""
    if "minds" not in memory:
        if not briefing.terms:
            return None
        memory["minds"] = Minds(briefing.terms)
    memory["minds"].events |= briefing.events
    return (question.put_to(memory["minds"]),)
