"""The rooms that this node holds: opened, loaded on demand, kept current, and let go."""

import asyncio
import secrets
from collections import defaultdict
from contextlib import suppress
from typing import Any

from app.alerts.outbox import Outbox
from app.cluster.clock import DAY_MS
from app.cluster.node import BEAT_SECONDS, OUTAGE_MS, Node
from app.cluster.once import UNKEYED, Once, forget_old_requests
from app.engine import say, verbatim
from app.engine.ruleset import AnyRuleset
from app.games import GAMES
from app.history import packing
from app.rooms import sign_outs, waker
from app.rooms.faults import reported
from app.rooms.journal import amend_unloaded
from app.rooms.packs import Packs
from app.rooms.room import Room
from app.rooms.steward import Edit
from app.store import groups, nodes
from app.store import tables as stored
from app.store.errors import ConflictError, UnavailableError
from app.store.writer import Change
from app.tables import codes, hosting, seating
from app.tables.attendance import Attendance
from app.tables.errors import RefusalError, conflict, invalid, missing, too_many
from app.tables.links import find_link
from app.tables.record import Departed, Guest, PackRef, Seat, Table

MOST_OPEN_TABLES = 30
SWEEP_CHUNK = 100


def ruleset_of(game: str) -> AnyRuleset:
    if game not in GAMES:
        raise invalid("unknown_game", f"There is no such game. Choose from: {', '.join(GAMES)}.")
    return GAMES[game]


class Lobby:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.packs = Packs(node.db, node.clock)
        self.rooms: dict[str, Room] = {}
        self.sign_outs = sign_outs.SignOuts(node, self.rooms)
        self.outbox = Outbox(node, self._looking_at)
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def start(self) -> None:
        node = self.node
        await node.beat()
        await self.outbox.start()
        node.every(BEAT_SECONDS, self._beat)
        node.every(2 if node.bus else 30, self._sweep)
        node.every(2 if node.bus else 30, self.sign_outs.check)
        node.every(min(10, node.policy.idle_room_seconds), self._let_idle_rooms_go)
        node.every(min(3600, node.policy.open_table_days * 86_400), self._expire)
        node.every(3600, lambda: forget_old_requests(node))
        node.every(waker.EVERY_SECONDS, waker.Waker(node, self.room).wake_due)
        node.every(
            packing.EVERY_SECONDS, lambda: packing.pack_what_is_over(node.db, node.clock.now)
        )
        if node.bus:
            node.spawn(node.bus.publish())
            node.spawn(node.bus.listen(self._look_again))

    async def stop(self) -> None:
        for room in self.rooms.values():
            room.close()
        await self.node.stop()
        await self.outbox.postage.close()
        with suppress(UnavailableError):
            await self.node.beat()
            await self.node.db.write(*nodes.forget(self.node.id))
        if self.node.bus:
            await self.node.bus.close()

    async def room(self, table_id: str) -> Room:
        room = self.rooms.get(table_id)
        if room and not room.gone:
            room.used_at = self.node.clock.now()
            return room
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def _load(self, table_id: str) -> Room:
        try:
            room = self.rooms[table_id] = await Room.load(
                self.node, self.packs, self.outbox, table_id
            )
            await self._forget_closed_rematch(room)
            return room
        finally:
            del self._loading[table_id]

    async def amend(self, table_id: str, edit: Edit, *also: Change) -> None:
        """Change a table through its room if it has one here, and otherwise without loading it."""
        if room := await self._loaded(table_id):
            await room.amend_and_recount(edit, *also)
            table = room.table
        else:
            nobody = Attendance((), (), self.node.clock.now())
            table = await amend_unloaded(self.node, table_id, lambda t: edit(t, nobody), *also)
            if room := await self._loaded(table_id):
                room.look_again()
        if table.closed and table.follows:
            with suppress(RefusalError):  # That table has been removed.
                await self.amend(table.follows, lambda old, _: _point_away(old, table.id))

    async def _loaded(self, table_id: str) -> Room | None:
        room = self.rooms.get(table_id)
        if table_id in self._loading or (room and not room.gone):
            return await self.room(table_id)
        return None

    def _looking_at(self, table_id: str) -> set[str]:
        room = self.rooms.get(table_id)
        return room.audience.looking if room else set()

    async def room_for_code(self, code: str) -> Room:
        if link := find_link(code):
            return await self.room(link.id)
        if not (table_id := await stored.id_for_code(self.node.db, codes.as_typed(code))):
            raise missing(say("No table has that code. Check it, or ask for the invite link."))
        return await self.room(table_id)

    async def open_table(
        self,
        host: Guest,
        game: str,
        rules: dict[str, Any],
        seed: str | None,
        pack: PackRef,
        once: Once = UNKEYED,
        lesson: str | None = None,
    ) -> Room:
        db = self.node.db
        if done := await once.earlier():
            return await self.room(done.outcome)
        if self.node.policy.quotas and await stored.count_open(db, host.id) >= MOST_OPEN_TABLES:
            raise too_many(say("You are waiting at too many tables. Start or leave some first."))
        table = _new_table(game, host.id, [], pack, self.node.clock.now())
        seating.join(table, host)
        table.seed, table.seed_is_preset, table.lesson = seed, seed is not None, lesson
        hosting.configure(table, {"options": {}} | rules)
        while not done:
            with suppress(ConflictError):  # The code is taken, or a copy of the request came first.
                await db.write(*self._insertion(table), *once.note(table.id))
                self.outbox.opened(table)
                return await self.room(table.id)
            done = await once.earlier()
        return await self.room(done.outcome)

    async def redeal(self, old: Table, host: Guest, once: Once = UNKEYED) -> Room:
        """A new private table with the seed, pack and options of a game that is over."""
        rules = {"options": _options_of(old)}
        return await self.open_table(host, old.game, rules, old.seed, old.pack, once)

    async def rematch(self, room: Room, guest: Guest, game: str | None) -> Room:
        """Move everybody to a new table, or follow them if somebody already has."""
        await self._forget_closed_rematch(room)
        old = await room.current()
        old.require_seat(guest.id)
        if not old.rematch:
            if not (old.over and old.started):
                raise conflict("not_finished", say("Finish or abandon this game first."))
            same = (game or old.game) == old.game
            ruleset = ruleset_of(game) if game and not same else old.ruleset
            pack = old.pack if same and not old.pack.house else await self.packs.house(ruleset)
            table = _new_table(
                ruleset.about.id,
                guest.id,
                _regroup(old, guest, ruleset),
                pack,
                self.node.clock.now(),
            )
            table.follows, table.rules, table.call = old.id, old.copy().rules, old.call
            table.rules.starts_with = None  # Every seat is taken before anybody has agreed to it.
            table.removed, table.departed = list(old.removed), _left_behind(old)
            hosting.configure(table, {"options": _options_of(old) if same else {}, "locked": False})
            if (key := old.rules.group) and not await groups.has_any(
                self.node.db, key, table.players
            ):
                table.rules.group = None

            def point_the_way(draft: Table) -> None:
                draft.rematch = draft.rematch or table.id

            await room.amend(point_the_way, *self._insertion(table))
            self.outbox.opened(table)
        assert room.table.rematch
        return await self.room(room.table.rematch)

    def _insertion(self, table: Table) -> list[Change]:
        table.code = codes.new_code(6)
        seats = stored.reseat(table.id, set(), table.players)
        return [stored.add(table.row()), *seats, *self.outbox.for_opening(table)]

    async def _forget_closed_rematch(self, room: Room) -> None:
        """A table that everybody left, or that has expired, is no place to send the players."""
        if following := room.table.rematch:
            head = await stored.head(self.node.db, following)
            if not head or Table.read(head["record"]).closed:
                await room.amend(lambda table: _point_away(table, following))

    # Chores

    def _look_again(self, table_id: str) -> None:
        if table_id == sign_outs.NEWS:
            self.sign_outs.look_again()
        elif room := self.rooms.get(table_id):
            room.look_again()

    async def _beat(self) -> None:
        downtime = self.node.downtime
        await self.node.beat()
        if self.node.downtime != downtime:
            for room in self.rooms.values():
                room.audience.send_table()

    async def _sweep(self) -> None:
        """Find what changed behind the rooms' backs: a lost message, or an operator's removal."""
        db, everything = self.node.db, list(self.rooms.items())
        for start in range(0, len(everything), SWEEP_CHUNK):
            rooms = dict(everything[start : start + SWEEP_CHUNK])
            heads = await stored.heads(db, rooms.keys())
            positions = {row["id"]: (row["rev"], row["seq"], row["said"] or 0) for row in heads}
            for table_id, room in rooms.items():
                if positions.get(table_id) != room.journal.position and not room.gone:
                    room.look_again()
            if self.node.bus:
                present = defaultdict(list)
                for row in await nodes.present(db, rooms.keys(), self.node.clock.now() - OUTAGE_MS):
                    present[row["table_id"]].append(row)
                for table_id, room in rooms.items():
                    room.presence.adopt(present[table_id])

    async def _let_idle_rooms_go(self) -> None:
        idle_since = self.node.clock.now() - self.node.policy.idle_room_seconds * 1000
        for table_id, room in list(self.rooms.items()):
            if room.gone or (room.used_at < idle_since and not room.busy):
                room.close()
                del self.rooms[table_id]

    async def _expire(self) -> None:
        db, before = (
            self.node.db,
            self.node.clock.now() - round(self.node.policy.open_table_days * DAY_MS),
        )
        await db.write(*nodes.forget_dead(self.node.clock.now() - 60_000))
        stale = await stored.never_started(db, before, limit=1000)
        for row in [*stale, *await stored.old_lessons(db, before, limit=1000)]:
            if row["id"] not in self.rooms:
                with suppress(ConflictError):  # Somebody has just come back to it.
                    await db.write(stored.remove(row["id"], rev=row["rev"]))


def _point_away(table: Table, closed: str) -> None:
    if table.rematch == closed:
        table.rematch = None


def _options_of(old: Table) -> dict[str, Any]:
    with reported(old.game, "upgrade"):
        return old.upgraded_options()


def _new_table(game: str, host: str, seats: list[Seat], pack: PackRef, time: int) -> Table:
    table_id = secrets.token_hex(16)  # Hex sorts alike in every collation, which cursors rely on.
    return Table(id=table_id, game=game, created_at=time, host=host, seats=seats, pack=pack)


def _regroup(old: Table, caller: Guest, ruleset: AnyRuleset) -> list[Seat]:
    """Everybody who stayed, in their order and with their score, and the bots that still fit."""
    stayed = [seat for seat in old.seats if not seat.left or seat.guest == caller.id]
    spare = ruleset.about.max_players - sum(seat.guest is not None for seat in stayed)
    if spare < 0:
        about = ruleset.about
        message = say(
            "{game} seats only {most}. Choose a game that fits everybody.",
            game=verbatim(about.title),
            most=about.max_players,
        )
        raise conflict("table_full", message)
    bots = [seat for seat in stayed if seat.guest is None][:spare]
    kept = [seat for seat in stayed if seat.guest or seat in bots]
    return [
        Seat(s.name, s.guest, muted=s.muted, wins=s.wins, portrait=s.portrait, level=s.level)
        for s in kept
    ]


def _left_behind(old: Table) -> dict[str, Departed]:
    """The mutes and scores of those who have gone, in case they follow the others."""
    draft = old.copy()
    for seat in draft.seats:
        if seat.left:
            seating.remember(draft, seat)
    return draft.departed
