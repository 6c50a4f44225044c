"""A table's socket: snapshots, patches and chat out; moves, chat, reactions and pings in."""

import asyncio
import json
from contextlib import ExitStack
from typing import Annotated, Any, Literal

from fastapi import WebSocket
from msgspec.json import encode
from pydantic import Field, TypeAdapter, ValidationError
from starlette.status import WS_1009_MESSAGE_TOO_BIG

from app.cluster import metrics
from app.rooms.room import Room
from app.tables.chat import Channel, Reaction
from app.tables.errors import RefusalError, invalid
from app.tables.stops import StoppedError
from app.web import limits
from app.web.access import Visit, checked_table_id
from app.web.errors import FAILURES, as_refusal, explain
from app.web.inputs import Action, Body, ChatText
from app.web.sockets.outlet import LeftError, Outlet, outlet_of

MOST_HELD = 8


class Act(Action):
    type: Literal["act"]


class Chat(Body):
    type: Literal["chat"]
    text: ChatText
    to: int | None = None
    channel: Channel = "talk"


class React(Body):
    type: Literal["react"]
    reaction: Reaction


class Looking(Body):
    type: Literal["looking"]
    on: bool


class Ping(Body):
    type: Literal["ping"]


Message = Act | Chat | React | Looking | Ping
_read = TypeAdapter(Annotated[Message, Field(discriminator="type")]).validate_python
_switch = TypeAdapter(bool).validate_python


class Connection:
    __slots__ = (
        "_held",
        "_holding",
        "_outlet",
        "_visit",
        "caller_id",
        "credential",
        "guest_id",
        "origin",
        "seat",
        "send",
    )

    def __init__(self, visit: Visit, outlet: Outlet) -> None:
        self._visit = visit
        self._outlet = outlet
        self._held: dict[str, Act] = {}
        """The moves that came during a stop, by id."""
        self._holding: asyncio.Task[None] | None = None
        self.send = outlet.push
        self.caller_id: str | None = None
        self.credential: str | None = None
        self.guest_id: str | None = None
        self.origin = visit.origin
        self.seat: int | None = None

    def require_present(self) -> None:
        self._outlet.require_present()

    def snapshot(self, content: dict[str, Any]) -> None:
        server = {"client": self._visit.site.assets.version, "now": self._visit.now()}
        self.send(encode({"type": "snapshot", **content, **server}))

    def dismiss(self, reason: RefusalError) -> None:
        self.guest_id = None  # Frames can still arrive while the socket closes.
        self._refuse(None, reason)
        self._outlet.hang_up(4000 + reason.status)

    def _refuse(self, message_id: str | int | None, reason: RefusalError) -> None:
        error = {"type": "error", "id": message_id, **reason.as_sent()}
        self.send(json.dumps(error).encode())  # Unlike msgspec, it can write any id back.

    async def handle(self, room: Room, text: str | None) -> None:
        plain = _parse(text)
        try:
            self._visit.site.limits.spend(limits.MESSAGES, id(self))
            await self._obey(room, _checked(plain))
        except FAILURES as error:
            given = plain.get("id") if plain else None
            self._refuse(given if isinstance(given, str | int) else None, as_refusal(error))

    async def _obey(self, room: Room, message: Message) -> None:
        if isinstance(message, Act):
            self._visit.spend(limits.MOVES)
            await self._act(room, message)
        elif isinstance(message, Chat):
            self._visit.spend(limits.CHAT)
            await room.say(self.guest_id, message.text, message.to, message.channel)
        elif isinstance(message, React):
            self._visit.spend(limits.CHAT)
            await room.say(self.guest_id, message.reaction, None, "reaction")
        elif isinstance(message, Looking):
            await self._look(room, on=message.on)
        else:
            self.send(b'{"type":"pong"}')

    async def _look(self, room: Room, *, on: bool) -> None:
        room.audience.set_looking(self, on=on)
        room.presence.share()
        if on:
            await self._visit.site.lobby.outbox.note_look(room.table.id, self.guest_id)

    async def _act(self, room: Room, move: Act) -> None:
        """A move waits out a stop. Refused, a program would try another at once, or never again."""
        try:
            seq = await room.act(self.guest_id, move.id, move.prompt, move.answer)
        except StoppedError:
            if move.id not in self._held and len(self._held) >= MOST_HELD:
                raise
            self._held.setdefault(move.id, move)
            self._holding = self._holding or asyncio.create_task(self._act_afterwards(room))
        else:
            self.send(encode({"type": "ack", "id": move.id, "seq": seq}))

    async def _act_afterwards(self, room: Room) -> None:
        while self._held:
            await room.unstopped.wait()
            move = self._held.pop(next(iter(self._held)))
            try:
                await self._act(room, move)
            except FAILURES as error:
                self._refuse(move.id, as_refusal(error))
        self._holding = None

    def drop_held_moves(self) -> None:
        self._held.clear()
        if self._holding:
            self._holding.cancel()


def _parse(text: str | None) -> dict[str, Any] | None:
    try:
        plain = json.loads(text or "")
    except (ValueError, RecursionError):
        return None
    return plain if isinstance(plain, dict) else None


def _checked(plain: dict[str, Any] | None) -> Message:
    if plain is None:
        raise invalid("bad_message", "Send one JSON object in each text frame.")
    try:
        return _read(plain)
    except ValidationError as error:
        raise invalid("bad_message", explain(error.errors())) from None


def _only_watches(socket: WebSocket) -> bool:
    try:
        return _switch(socket.query_params.get("watch", False))
    except ValidationError:
        raise invalid("invalid_request", "`watch` is either true or false.") from None


async def serve_socket(socket: WebSocket) -> None:
    await socket.accept()  # Even to refuse: a browser cannot read a failed handshake.
    async with outlet_of(socket) as outlet:
        await _serve(socket, outlet)


async def _serve(socket: WebSocket, outlet: Outlet) -> None:
    visit = Visit(socket)
    connection = Connection(visit, outlet)
    with ExitStack() as held:
        try:
            visit.spend_for_address(limits.REQUESTS)
            held.enter_context(visit.site.limits.socket(visit.address, limits.SOCKETS_AN_ADDRESS))
            async with visit.site.line.turn(outlet):
                room = await _enter(socket, visit, connection, held)
        except LeftError:
            return
        except FAILURES as error:
            connection.dismiss(as_refusal(error))
            return
        while (frame := await socket.receive())["type"] == "websocket.receive":
            text = frame.get("text")
            if len(frame.get("bytes") or (text or "").encode()) > limits.LARGEST_MESSAGE:
                outlet.hang_up(WS_1009_MESSAGE_TOO_BIG)  # Our own server refuses it unread.
                return
            await connection.handle(room, text)


async def _enter(socket: WebSocket, visit: Visit, connection: Connection, held: ExitStack) -> Room:
    await visit.identify(socket)
    connection.require_present()
    connection.caller_id, connection.credential = visit.guest_id, visit.credential
    connection.guest_id = None if _only_watches(socket) else visit.guest_id
    room = await visit.site.lobby.room(checked_table_id(socket.path_params["table_id"]))
    connection.require_present()
    count = visit.site.limits.socket
    held.enter_context(count(visit.guest_id, limits.SOCKETS_A_GUEST))
    if visit.guest_id not in room.table.players:  # A crowd never keeps a player out.
        held.enter_context(count(room.table.id, limits.SPECTATORS_A_TABLE))
    held.enter_context(metrics.SOCKETS.track_inprogress())
    held.callback(room.release, connection)
    held.callback(connection.drop_held_moves)
    await visit.site.lobby.outbox.note_look(room.table.id, connection.guest_id)
    await room.admit(connection)
    return room
