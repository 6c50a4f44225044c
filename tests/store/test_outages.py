"""Failovers, locks, and databases that are read-only or full. No test here times anything: each
counts the attempts that fail, since every one of those can take a whole timeout."""

import asyncio
import resource
import sqlite3
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import event, text, update
from structlog.testing import capture_logs

from app.cluster.node import BEAT_SECONDS
from app.store import connect, health, libpq, nodes, schema
from app.store.errors import FULL, READ_ONLY, REFUSED_BY_DISK, SILENT, OutageError, UnavailableError
from app.store.writer import Change
from rig.disk import SmallDisk
from rig.party import Party
from rig.programs import eventually
from rig.proxy import FlakyProxy
from rig.server import HTTP, Server
from rig.services import Postgres
from tests.store.opening import a_guest, count, fill_the_pool, opened, value

pytestmark = pytest.mark.anyio

QUICK_TO_RECOVER = """
from app.rooms import lobby
from app.store import health
lobby.BEAT_SECONDS, health.DOUBT_SECONDS = 0.1, 0.5
"""


@pytest.fixture
def proxy(postgres):
    with FlakyProxy(postgres.port) as running:
        yield running


async def all_at_once(db, writes):
    sent = (db.write(a_guest()) for _ in range(writes))
    return await asyncio.gather(*sent, return_exceptions=True)


def test_the_timeouts_allow_recovery_within_20_seconds():
    assert BEAT_SECONDS + connect.COMMAND_TIMEOUT + libpq.CONNECT_TIMEOUT < 20


async def test_after_a_silent_failover_only_one_attempt_waits_in_vain(postgres, proxy):
    async with opened(postgres.new_database(through=proxy.port)) as db:
        await fill_the_pool(db, 8)
        proxy.fail_over()

        def impatient(connection, *_):
            driver = connection.driver_connection
            driver._config = driver._config._replace(command_timeout=0.2)

        event.listen(db.engine.sync_engine, "checkout", impatient, once=True)
        with pytest.raises(OutageError, match=SILENT):
            await db.write(a_guest())
        with pytest.raises(UnavailableError, match=SILENT):
            await db.ping()
        for _ in range(10):
            await db.write(a_guest())
        await db.ping()
        assert await count(db, schema.guests) == 10


async def test_the_locks_of_a_connection_that_died_in_a_commit_are_let_go(postgres, monkeypatch):
    async with opened(url := postgres.new_database()) as db:
        await nodes.beat(db, "live", 1, 0)
        monkeypatch.setattr(connect, "COMMAND_TIMEOUT", 2)
        dead = connect.create_engine(connect.parse_url(url))
        connection = await dead.connect()
        await connection.execute(update(schema.uptime).values(alive_at=2))
        await nodes.beat(db, "live", 3, 0)
        assert await value(db, "SELECT alive_at FROM uptime") == 3
        await connection.invalidate()
        await connection.close()
        await dead.dispose()


async def test_connections_opened_while_the_database_was_read_only_are_replaced(postgres):
    url = postgres.new_database()
    alter = f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_read_only"
    async with opened(url) as db:
        postgres.run("psql", "-c", f"{alter} = on")
        await fill_the_pool(db, 5)
        with pytest.raises(OutageError, match=READ_ONLY):
            await db.write(a_guest())
        with pytest.raises(UnavailableError, match=READ_ONLY):
            await db.ping()
        assert await count(db, schema.guests) == 0
        await fill_the_pool(db, 5)

        postgres.run("psql", "-c", f"{alter} = off")
        outcomes = [(await all_at_once(db, 1))[0] for _ in range(8)]
        assert outcomes[1:] == [None] * 7
        await db.ping()


async def test_an_outage_fails_a_batch_in_one_attempt(postgres, proxy):
    async with opened(postgres.new_database(through=proxy.port)) as db:
        postgres.run("psql", "-c", f"ALTER DATABASE {db.url.database} ALLOW_CONNECTIONS false")
        before = proxy.attempts
        assert {type(outcome) for outcome in await all_at_once(db, 32)} == {OutageError}
        proxy.drop()
        assert {type(outcome) for outcome in await all_at_once(db, 32)} == {OutageError}
        assert proxy.attempts - before == 2


async def test_a_locked_file_is_waited_for_once(sqlite_url, monkeypatch):
    monkeypatch.setattr(connect, "COMMAND_TIMEOUT", 0.1)
    async with opened(sqlite_url) as db:
        attempts = []
        event.listen(db.engine.sync_engine, "handle_error", attempts.append)
        with closing(sqlite3.connect(db.url.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            causes = {str(outcome) for outcome in await all_at_once(db, 8)}
        assert causes == {"Another program has locked the database (SQLITE_BUSY)."}
        assert len(attempts) == 1
        assert await all_at_once(db, 8) == [None] * 8


async def test_a_refused_statement_is_no_outage_and_its_row_is_not_quoted(postgres):
    bad = Change(text("SELECT CAST(CAST(:card AS text) AS integer)").bindparams(card="the ace"))
    async with opened(postgres.new_database()) as db:
        with capture_logs() as logged:
            refused, kept = await asyncio.gather(
                db.write(bad), db.write(a_guest()), return_exceptions=True
            )
        assert (str(refused), kept) == ("The database refused a statement (22P02).", None)
        assert [entry["cause"] for entry in logged] == [str(refused)]
        await db.ping()


async def test_heartbeats_that_fit_on_a_full_disk_do_not_hide_it(sqlite_url, monkeypatch):
    monkeypatch.setattr(health, "monotonic", lambda: now)
    now = 0
    async with opened(sqlite_url) as db:
        await nodes.beat(db, "node", 1000, 5000)
        await db.write(Change(text("PRAGMA max_page_count = 1")))  # It stops at today's size.
        with pytest.raises(OutageError, match=FULL):
            await db.write(a_guest("x" * 100_000))
        assert await nodes.beat(db, "node", 3000, 5000) == 2000, "No clock runs meanwhile."
        with pytest.raises(UnavailableError, match=FULL):
            await db.ping()
        now += health.DOUBT_SECONDS
        await nodes.beat(db, "node", 5000, 5000)
        await db.ping()


def play_through_a_full_disk(server, fill, free, cause):
    def is_ready():
        return HTTP.get(f"{server.url}/readyz").is_success

    def refused_while_unready():
        socket, action = party.next_action()
        reply = socket.ask(action)
        party.reach(reply.get("seq", 0))
        return reply.get("code") == "unavailable" and not is_ready() and (socket, action)

    with Party(server.url, "heat", names=["Zebulon", "Bo", "Cy"]) as party:
        fill()
        socket, action = eventually(refused_while_unready)
        assert cause in server.log
        assert not any(secret in server.log for secret in ("Zebulon", party.id))
        free()
        party.reach(eventually(lambda: socket.ask(action).get("seq")))
        eventually(is_ready)
        party.play(3)
        assert party.host.get(f"{party.path}/view")["view"] == party.view


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process.")
def test_a_server_whose_file_may_not_grow_says_so_and_is_unready_until_it_may(sqlite_url):
    def limit(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, most))

    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    with Server(sqlite_url, preamble=QUICK_TO_RECOVER) as server:
        play_through_a_full_disk(
            server, lambda: limit(100_000), lambda: limit(most), REFUSED_BY_DISK
        )


def test_a_server_whose_postgresql_is_full_says_so_and_is_unready_until_it_has_room(postgres):
    with ExitStack() as stack:
        try:
            disk = stack.enter_context(SmallDisk(200))
        except OSError:
            url = postgres.new_database()
            fill, free = refusing_moves(postgres, url)
        else:
            url = stack.enter_context(Postgres(within=disk.folder)).new_database()
            fill, free = disk.fill, disk.free
        server = stack.enter_context(Server(url, preamble=QUICK_TO_RECOVER))
        play_through_a_full_disk(server, fill, free, FULL)


def refusing_moves(postgres, url):
    """For those who may not mount a disk: PostgreSQL raises a full one's error, by a trigger."""
    trigger = (
        "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql "
        "AS 'BEGIN RAISE disk_full; END';"
        "CREATE TRIGGER no_room BEFORE INSERT ON moves EXECUTE FUNCTION refuse()"
    )
    return (
        lambda: postgres.run("psql", url, "-c", trigger),
        lambda: postgres.run("psql", url, "-c", "DROP TRIGGER no_room ON moves"),
    )
