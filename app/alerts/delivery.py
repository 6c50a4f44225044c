"""One attempt at one letter: whether it is still wanted, sending it, and what follows.

A node claims the recipient by moving its `quiet_until`. The same column keeps a service's wish
for a rest, so that holds across nodes and restarts.
"""

from collections.abc import Callable, Collection
from urllib.parse import urlsplit

import structlog

from app.alerts import webhooks, wording
from app.alerts.occasions import Moment
from app.alerts.parcels import Answer, Parcel
from app.alerts.postage import Postage
from app.alerts.roll import Roll
from app.alerts.wording import Note
from app.cluster import metrics
from app.cluster.clock import DAY_MS
from app.cluster.node import OUTAGE_MS, Node
from app.languages.reader import reader_of
from app.store import groups, moves, nodes, recipients, tables
from app.store import outbox as stored
from app.store.outbox import Letter
from app.tables.record import Table
from app.tables.standing import read_standing

log = structlog.get_logger()

Looking = Callable[[str], Collection[str]]
"""The guests who have a table in sight, at this node."""

LOOKING_MS = 15_000
"""Whoever still looks after this long has seen it. A dead socket is noticed sooner."""
CLAIM_MS = 60_000
FIRST_RETRY_MS, LAST_RETRY_MS = 5000, 3_600_000
LIVE_NEWS_MS, SLOW_NEWS_MS = 3_600_000, 3 * DAY_MS
"""For how long an alert is worth sending."""


class Delivery:
    def __init__(self, node: Node, postage: Postage, roll: Roll, looking: Looking) -> None:
        self._node = node
        self._postage = postage
        self._roll = roll
        self._looking = looking

    async def attempt(self, letter: Letter) -> None:
        db, time = self._node.db, self._node.clock.now()
        moment = await self._read(letter.table_id) if letter.table_id else None
        lasts = letter.made_at + (SLOW_NEWS_MS if moment and moment.table.slow else LIVE_NEWS_MS)
        wanted = letter.kind in ("trial", *letter.kinds.split()) and time < lasts
        note = wanted and self._postage.hosts.admit(letter.url) and await self._word(letter, moment)
        if not note:
            await db.write(stored.drop(letter))
        elif not (moment and await self._is_in_sight(letter, moment)):
            await self._send(letter, await self._wrap(letter, note, time, lasts - time))
        elif time < letter.made_at + LOOKING_MS:
            await db.write(stored.reschedule(letter, letter.made_at + LOOKING_MS))
        else:
            await db.write(stored.drop(letter))

    async def _read(self, table_id: str) -> Moment | None:
        db = self._node.db
        if not (head := await tables.head(db, table_id)):
            return None
        table, seq = Table.read(head["record"]), head["seq"]
        last = None if seq is None else await moves.between(db, table_id, seq, seq, "standing")
        return Moment(table, read_standing(last[0]["standing"]) if last else None)

    async def _word(self, letter: Letter, moment: Moment | None) -> Note | None:
        if letter.kind == "trial":
            return wording.TRIAL_PUSH if letter.guest_id else wording.TRIAL_POST
        if not (moment and moment.table.installed):
            return None
        group = moment.table.rules.group
        if not letter.guest_id:
            return wording.for_group(letter.kind, moment) if group == letter.group_key else None
        name = None
        if group and letter.kind == "table":
            name = await groups.name_for(self._node.db, group, letter.guest_id)
        return wording.for_guest(letter.kind, moment, letter.guest_id, name)

    async def _is_in_sight(self, letter: Letter, moment: Moment) -> bool:
        """Everybody whom the letter would call to the table is looking at it."""
        node, table = self._node, moment.table
        if not letter.guest_id and letter.kind != "move":
            return False
        looking = set(self._looking(table.id))
        if node.bus:
            for row in await nodes.present(node.db, [table.id], node.clock.now() - OUTAGE_MS):
                if row["node_id"] != node.id:
                    looking |= set(row["guest_ids"].split()).difference(row["away_ids"].split())
        if letter.guest_id:
            return letter.guest_id in looking
        return all(table.seats[seat].guest in looking for seat in moment.awaited)

    async def _wrap(self, letter: Letter, note: Note, time: int, lasts: int) -> Parcel:
        policy = self._node.policy
        site = policy.public_url or letter.site
        reader = await reader_of(letter.language)
        note = Note(reader.say(note.title), reader.say(note.body), note.path)
        if not letter.guest_id:
            return webhooks.parcel(note, letter.url, site)
        contact = policy.alert_contact or f"https://{urlsplit(site).hostname}"
        return (await self._postage.pusher()).parcel(letter, note, contact, time, lasts)

    async def _send(self, letter: Letter, parcel: Parcel) -> None:
        """What may or may not have arrived is pushed again, but is not posted again.

        A device shows the same alert once, and a chat would show it twice. So a post counts as
        sent from its claim on, and a push only from its answer.
        """
        node, posted = self._node, not letter.guest_id
        claim = recipients.claim(letter, node.clock.now() + CLAIM_MS)
        await node.db.write(claim, stored.reschedule(letter, None if posted else letter.due_at))
        answer = await self._postage.post(parcel)
        outcome = answer.outcome(webhook=posted)
        metrics.ALERTS.labels("webhook" if posted else "push", outcome).inc()
        if outcome != "sent":
            log.warning("alert_not_sent", host=letter.host, outcome=outcome, status=answer.status)
        if outcome == "gone":
            retired = recipients.retire if posted else recipients.remove
            await node.db.write(retired(letter.recipient_id), stored.clear(letter.recipient_id))
            await self._roll.review(letter.guest_id or letter.group_key or "")
            return
        time = node.clock.now()
        failures = letter.failures + 1 if outcome in ("busy", "unreachable", "unanswered") else 0
        again = failures and not (posted and outcome == "unanswered")
        until = time + _rest(answer, time, failures, posted=posted)
        await node.db.write(
            *([recipients.hush(letter.host, until)] if answer.concerns_host else []),
            recipients.release(letter.recipient_id, until, failures, outcome),
            stored.conclude(letter, letter.due_at if again else None),
        )


def _rest(answer: Answer, time: int, failures: int, *, posted: bool) -> int:
    """The milliseconds before the recipient is sent anything more."""
    asked = answer.rest_asked(time)
    if failures and not asked:
        return int(min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** min(failures - 1, 20)))
    return max(asked, webhooks.PAUSE_MS if posted or failures else 0)
