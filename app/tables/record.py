"""A table apart from its game: who sits where, and what they have agreed. Stored as JSON.

New fields need defaults, so that older records still open.
"""

import re
from typing import Any, Literal, Self

from msgspec import Struct, field
from msgspec.json import decode, encode
from msgspec.structs import replace

from app.engine import Words, named, say
from app.engine.bots import Level
from app.engine.ruleset import AnyRuleset
from app.games import GAMES
from app.tables import portraits
from app.tables.errors import conflict, forbidden, missing

Status = Literal["open", "playing", "finished", "abandoned"]
Visibility = Literal["private", "public"]
ClockMode = Literal["off", "nudge", "enforced"]
Pace = Literal["live", "slow"]
Asking = Literal["always", "if_concerned", "never"]
Motion = Literal["abandon", "stand_in", "take_seat", "undo"]

HUMAN_PACE_MS = 1500
NOTICES_KEPT = 12
SEAT = re.compile(r"\{seat:(\d+)\}")


class Guest(Struct, frozen=True):
    id: str
    name: str
    portrait: str | None = None


class Seat(Struct):
    name: str
    guest: str | None = None
    """Who plays the seat now; None for a bot."""
    owner: Guest | None = None
    """Whose seat it was before the table lent it out. They can always take it back."""
    stand_in: bool = False
    left: bool = False
    muted: bool = False
    wins: int = 0
    """Over this table and the ones that it is a rematch of."""
    portrait: str = ""
    erased: bool = False
    level: Level = "normal"
    """A bot's. A stand-in is always normal."""

    @property
    def automated(self) -> bool:
        return self.guest is None or self.stand_in


class Departed(Struct):
    """What a guest finds again if they sit down once more."""

    muted: bool = False
    wins: int = 0


class Vouching(Struct):
    """A guest was let into a seat on one person's word. The table shows it for good."""

    seat: int
    guest: str
    by: list[int]
    at: int


class Holder(Struct):
    """Who plays a seat from one move on, until the seat's next entry."""

    seat: int
    name: str
    guest: str | None
    from_seq: int
    stand_in: bool = False
    portrait: str = ""


class Rules(Struct):
    """What the host decides."""

    visibility: Visibility = "private"
    spectators: bool = True
    locked: bool = False
    options: dict[str, Any] = {}
    options_version: int = 1
    """The game's state version when the options were set; from the deal on, the pack's too."""
    bot_delay_ms: int = HUMAN_PACE_MS
    quiet_bots: bool = False
    advice: bool = False
    """A player may ask what a bot would do in their place."""
    clock_mode: ClockMode = "off"
    clock_seconds: int = 90
    reveal_whispers: bool = False
    window_factor: int = 1
    """How many times the game's own length its timed windows last."""
    group: str | None = None
    """The key of the group whose table this is. No description of a table shows it."""
    pace: Pace = "live"
    window_seconds: int = 12 * 3600
    """How long a window lasts at a slow table, whatever the game says."""
    starts_with: int | None = None
    """The game starts by itself once this many seats are taken."""


class Orders(Struct, frozen=True):
    """Which of a player's chances to react the server lets go by, at a slow table."""

    until_my_turn: bool = False
    ask: Asking = "always"
    """When to wait for them, once that has lapsed."""


class PackRef(Struct, frozen=True):
    id: str
    name: str
    house: bool


class Vote(Struct):
    id: str
    motion: Motion
    mover: Guest
    opened_at: int
    seat: int | None = None
    ayes: list[str] = []
    noes: list[str] = []
    same_as: str | None = None
    """The player whom a newcomer says that they are."""
    carries_at: int | None = None
    """When it takes effect, once it has passed. On one person's word, that is after a wait."""

    def withdraw(self, guest_id: str) -> None:
        self.ayes = [other for other in self.ayes if other != guest_id]
        self.noes = [other for other in self.noes if other != guest_id]


class Notice(Struct):
    """An announcement to the whole table. Its text names seats as `{seat:2}`."""

    id: int
    text: str
    message: dict[str, Any] | None = None


class Stop(Struct):
    """Play stands still, because somebody has asked to drop a subject."""

    since: int
    """In service time."""
    stay_paused: bool
    ready: list[str] = []
    """The guests who would go on."""


class Correction(Struct):
    key: str
    was: str
    """The text as it was typed. After an undo, the key may come to mean other words."""
    text: str
    guest: str | None


class Table(Struct, kw_only=True):
    id: str
    game: str
    created_at: int
    host: str
    seats: list[Seat]
    pack: PackRef
    rules: Rules = field(default_factory=Rules)
    rev: int = 0
    status: Status = "open"
    code: str | None = None
    seed: str | None = None
    seed_is_preset: bool = False
    rules_version: int | None = None
    """Set at the start."""
    ended_at: int | None = None
    result: dict[str, Any] | None = None
    removed: list[str] = []
    votes: list[Vote] = []
    notices: list[Notice] = []
    paused_at: int | None = None
    extra_time: tuple[int, int] = (0, 0)
    """The wait that has been lengthened, by its `since`, and by how many milliseconds."""
    chat_edition: int = 0
    """Rises when messages are edited or erased, so that every node sends its chat afresh."""
    log_edition: int = 0
    """The same for the log, when one of the house's lines is struck."""
    corrections: list[Correction] = []
    stop: Stop | None = None
    stopped_at: list[int] = []
    """When the recent stops began."""
    rematch: str | None = None
    holders: list[Holder] = []
    catalog: str | None = None
    """The id of the pack's cards as they read at the deal."""
    follows: str | None = None
    """The table that this one is a rematch of."""
    departed: dict[str, Departed] = {}
    vouchings: list[Vouching] = []
    sleepers: list[str] = []
    """The guests who have not been back since the game last rested."""
    auto_passing: list[str] = []
    """The guests for whom the server answers forced prompts. Nobody else is told."""
    host_away: bool = False
    """Before the start, the host has been away for so long that a player may take over."""
    former_host: str | None = None
    """Who lost hosting to the present host by being away."""
    call: str | None = None
    """A link to the group's voice call, which only those with a seat are told."""
    orders: dict[str, Orders] = {}
    """By guest. Nobody else is told."""
    missed: dict[str, int] = {}
    """By guest, the turns in a row on which a slow table's clock has run out."""
    late: int | None = None
    """The seat whose time has run out at a slow table, until its stand-in has finished the turn."""
    secret_revs: int = 0
    """How many revisions changed only those three. Outsiders get a `rev` that leaves them out."""
    lesson: str | None = None
    """The name of the lesson that the table was opened for."""
    coached: bool = False
    """Play still follows that lesson's script."""

    @classmethod
    def read(cls, record: bytes) -> Self:
        table = decode(record, type=cls)
        # The first release kept neither portraits nor holders.
        for seat in sorted(table.seats, key=lambda seat: seat.guest is not None):
            if not seat.portrait:
                namesake = None if seat.guest else seat.name.lower()
                seat.portrait = portraits.pick(table.portraits_taken(), namesake)
        if table.started and not table.holders:
            table.holders = [
                Holder(n, s.name, s.guest, 0, portrait=s.portrait)
                for n, s in enumerate(table.seats)
            ]
        return table

    def copy(self) -> Self:
        return self.read(encode(self))

    def row(self) -> dict[str, Any]:
        public = self.rules.visibility == "public"
        return {
            "id": self.id,
            "rev": self.rev,
            "game": self.game,
            "status": self.status,
            "public": public,
            "public_replay": public and self.rules.spectators and self.status == "finished",
            "code": self.code,
            "created_at": self.created_at,
            "ended_at": self.ended_at,
            "group_key": self.rules.group,
            "lesson": self.lesson,
            "record": encode(self),
        }

    @property
    def installed(self) -> bool:
        """The server still has this table's game."""
        return self.game in GAMES

    @property
    def ruleset(self) -> AnyRuleset:
        self.require_installed()
        return GAMES[self.game]

    def upgraded_options(self) -> dict[str, Any]:
        return self.ruleset.upgraded_options(self.rules.options, self.rules.options_version)

    def options_to_show(self) -> dict[str, Any]:
        """Upgraded if they can be. A table must be described even if its game is faulty or gone."""
        try:
            return self.upgraded_options()
        except Exception:
            return self.rules.options

    def set_options(self, options: dict[str, Any]) -> None:
        self.rules.options, self.rules.options_version = options, self.ruleset.state_version

    @property
    def started(self) -> bool:
        return self.rules_version is not None

    @property
    def slow(self) -> bool:
        return self.rules.pace == "slow"

    @property
    def solo(self) -> bool:
        """One person plays among bots, which read no tells."""
        return sum(seat.guest is not None for seat in self.seats) == 1

    @property
    def public_rev(self) -> int:
        return self.rev - self.secret_revs

    def differs_only_in_secret(self, other: Self) -> bool:
        return replace(self, orders=other.orders, missed=other.missed, late=other.late) == other

    @property
    def over(self) -> bool:
        return self.ended_at is not None

    @property
    def players(self) -> set[str]:
        """The guests who hold a seat or own one."""
        seated = {seat.guest for seat in self.seats if seat.guest}
        return seated | {seat.owner.id for seat in self.seats if seat.owner}

    @property
    def participants(self) -> set[str]:
        """The players, and the guests who played a seat earlier in the game."""
        return self.players | {holder.guest for holder in self.holders if holder.guest}

    @property
    def askers(self) -> set[str]:
        """The guests whose names are on its requests for a seat."""
        return {vote.mover.id for vote in self.votes if vote.motion == "take_seat"}

    @property
    def closed(self) -> bool:
        """Everybody left before the start."""
        return self.over and not self.started

    def portraits_taken(self, but_by: str | None = None) -> set[str]:
        """Those in the seats, and those that the game's past and its lent seats keep."""
        worn = [(s.owner.id, s.owner.portrait) for s in self.seats if s.owner]
        worn += [(seat.guest or "", seat.portrait) for seat in self.seats]
        worn += [(holder.guest or "", holder.portrait) for holder in self.holders]
        return {portrait for who, portrait in worn if portrait and who != but_by}

    def seat_of(self, guest_id: str | None) -> int | None:
        held = (n for n, seat in enumerate(self.seats) if guest_id and seat.guest == guest_id)
        return next(held, None)

    def name_of(self, guest_id: str | None) -> str | None:
        """What the table calls a guest who has a seat, or who had one in its game."""
        places: list[Seat | Holder] = [*self.seats, *self.holders]
        return next((place.name for place in places if guest_id and place.guest == guest_id), None)

    def seat_lent_by(self, guest_id: str | None) -> int | None:
        lent = (n for n, seat in enumerate(self.seats) if seat.owner and seat.owner.id == guest_id)
        return next(lent, None)

    def admits(self, guest_id: str | None) -> bool:
        if self.rules.spectators or not self.started:
            return True
        return guest_id in (self.participants if self.over else self.players)

    def notify(self, words: Words) -> None:
        latest = self.notices[-1].id if self.notices else 0
        notice = Notice(latest + 1, str(words), {"text": words.message})
        self.notices = [*self.notices, notice][-NOTICES_KEPT:]

    def rearrange(self, order: list[int]) -> None:
        """Keep these seats, in this order. Notices go on naming the same people."""
        now: dict[str, Words] = {
            named(before): named(number) for number, before in enumerate(order)
        }
        gone = say("A former player")
        self.seats = [self.seats[number] for number in order]
        for notice in self.notices:
            notice.text = SEAT.sub(lambda seat: now.get(seat[0], gone), notice.text)
            args = (notice.message or {}).get("text", {}).get("args", {})
            args |= {
                name: now.get(seat, gone).message
                for name, seat in args.items()
                if isinstance(seat, str)
            }

    def end(self, status: Status, time: int) -> None:
        self.status, self.ended_at = status, time
        self.code, self.votes, self.paused_at, self.stop = None, [], None, None

    # Each of these refuses unless it holds.

    def require_installed(self) -> None:
        if not self.installed:
            message = say(
                "This server no longer has that game. Its tables can be read, but not played."
            )
            raise conflict("game_missing", message)

    def require_admitted(self, guest_id: str | None) -> None:
        if not self.admits(guest_id):
            raise forbidden("no_spectators", say("This table is for its players only."))

    def require_seat(self, guest_id: str | None) -> int:
        if (seat := self.seat_of(guest_id)) is None:
            raise forbidden("not_seated", say("You have no seat at this table. Take one first."))
        return seat

    def require_voice(self, guest_id: str | None) -> int:
        if self.seats[seat := self.require_seat(guest_id)].muted:
            raise forbidden("muted", say("The host has muted you. You can still play."))
        return seat

    def require_host(self, guest_id: str) -> None:
        if guest_id != self.host or self.seat_of(guest_id) is None:
            raise forbidden("not_host", say("Only the host can do that. Ask them."))

    def require_advice(self) -> None:
        if not self.rules.advice:
            raise forbidden("no_advice", say("The host has not allowed advice at this table."))

    def require_open(self) -> None:
        if self.started:
            raise conflict(
                "already_started", say("The game has started, so that cannot change now.")
            )
        if self.over:
            raise conflict("table_closed", say("Everybody has left this table. Open a new one."))

    def require_playing(self) -> None:
        if self.over:
            raise conflict("game_over", say("This game is over. Start a rematch to play on."))
        if not self.started:
            raise conflict("not_started", say("The game has not started. Wait for the host."))

    def seat_at(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise missing("This table has no such seat. Seats count from 0.")
        return self.seats[number]
