"""What a replay is browsed by: its rounds, its key moments, each seat's fortunes and the talk."""

from functools import partial
from typing import Any

from pydantic import BaseModel, Field

from app.engine import say
from app.engine.events import Event
from app.history.moves import events_by_move
from app.history.replay import Replay, Work
from app.history.undone import lasting
from app.store import chat as stored_chat
from app.store.moves import Stretch
from app.tables import chat, corrections
from app.tables.record import Table
from app.tables.standing import read_standing


class Moment(BaseModel):
    seq: int
    kind: str
    text: str
    chosen_at: dict[str, int] | None = Field(
        None, description="For a seat whose sealed choice this tells, the move that made it."
    )
    message: dict[str, Any] | None = Field(None, description="What a translation needs.")


class Fortunes(BaseModel):
    seq: int
    values: list[int]


class Story(BaseModel):
    rounds: list[Moment]
    moments: list[Moment]
    fortune: str = Field(description="What `fortunes` measures.")
    fortunes: list[Fortunes] = Field(description="Each seat's standing, wherever one changed.")
    chat: list[dict[str, Any]]


async def story(replay: Replay) -> Work:
    table = replay.table
    said = await stored_chat.visible(
        replay.db, table.id, replay.guest_id, last=replay.said, afterwards=True
    )
    return partial(_story, table, await replay.whole("events", "standing"), list(said))


def _story(table: Table, moves: Stretch, said: list[chat.Said]) -> bytes:
    rows, rounds, moments = moves.rows(), [], []
    fortunes: list[Fortunes] = []
    for seq, told in lasting(events_by_move(rows)):
        if told.event["kind"] == "round":
            rounds.append(_moment(seq, corrections.applied(table, told.event)))
        elif told.event.get("moment"):
            moments.append(_moment(seq, corrections.applied(table, told.event)))
    for row in rows:
        values = read_standing(row["standing"]).fortunes
        if not fortunes or values != fortunes[-1].values:
            fortunes.append(Fortunes(seq=row["seq"], values=values))
    whole = Story(
        rounds=rounds,
        moments=moments,
        fortune=table.ruleset.about.fortune if table.installed else say("Fortune"),
        fortunes=fortunes,
        chat=[chat.message(table, row) for row in said],
    )
    return whole.model_dump_json(exclude_none=True).encode()


def _moment(seq: int, event: Event) -> Moment:
    # A private event speaks to its seat as "you", so it carries a telling for all.
    telling = "moment" if isinstance(event.get("moment"), str) else "text"
    text, chosen_at, message = event[telling], event.get("chosen_at"), event.get("message")
    if message and telling in message:
        message = message | {"text": message[telling]}
    return Moment(seq=seq, kind=event["kind"], text=text, chosen_at=chosen_at, message=message)
