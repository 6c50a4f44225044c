"""Which nodes are running, who is connected to each, and how long none ran."""

from collections.abc import Collection, Sequence

from sqlalchemy import RowMapping, case, delete, insert, select, update

from app.store.database import Database
from app.store.schema import nodes, presence, uptime
from app.store.writer import Change


async def beat(db: Database, node_id: str, time: int, tolerated_gap: int) -> int:
    """Mark a node alive, and return the total downtime, which any longer gap is added to."""
    gap = time - uptime.c.alive_at
    if db.health.outage:  # A full disk can take a heartbeat, while it refuses every move.
        tolerated_gap = 0
    await db.write(
        Change(db.insert_if_absent(uptime, id=1, alive_at=time, downtime=0)),
        Change(
            update(uptime)
            .where(gap > 0)
            .values(
                alive_at=time,
                downtime=uptime.c.downtime + case((gap > tolerated_gap, gap), else_=0),
            )
        ),
        Change(delete(nodes).filter_by(id=node_id)),
        Change(insert(nodes).values(id=node_id, alive_at=time)),
    )
    return int((await db.read(select(uptime.c.downtime)))[0]["downtime"])


def forget(node_id: str) -> list[Change]:
    return [Change(delete(nodes).filter_by(id=node_id))]


def forget_dead(before: int) -> list[Change]:
    return [
        Change(delete(nodes).where(nodes.c.alive_at < before)),
        Change(delete(presence).where(presence.c.node_id.not_in(select(nodes.c.id)))),
    ]


def set_present(
    table_id: str, node_id: str, guest_ids: Collection[str], away: Collection[str]
) -> list[Change]:
    """Those who are `away` are connected, but have the table out of sight."""
    key = {"table_id": table_id, "node_id": node_id}
    changes = [Change(delete(presence).filter_by(**key))]
    if guest_ids:
        row = {**key, "guest_ids": " ".join(guest_ids), "away_ids": " ".join(away)}
        changes.append(Change(insert(presence).values(row)))
    return changes


async def present(db: Database, table_ids: Collection[str], since: int) -> Sequence[RowMapping]:
    """Who is connected to these tables, at nodes that have been alive since a given time."""
    query = select(presence).join(nodes, nodes.c.id == presence.c.node_id)
    return await db.read(query.where(presence.c.table_id.in_(table_ids), nodes.c.alive_at > since))
