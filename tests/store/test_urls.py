"""URLs as managed hosts give them, against a real PostgreSQL with TLS, and a real PgBouncer."""

import asyncio
import shutil
import subprocess

import pytest
from sqlalchemy import select
from typer.testing import CliRunner

from app.cli.main import cli
from app.store import libpq, schema
from app.store.connect import parse_url
from app.store.errors import ConflictError
from rig.party import Party
from rig.programs import free_port
from rig.server import Server
from rig.services import PgBouncer, Postgres
from tests.store.opening import a_guest, count, opened, value

pytestmark = pytest.mark.anyio

PASSWORD = "p@ss w:rd+"


def certify(folder, name):
    key, certificate = folder / f"{name}.key", folder / f"{name}.crt"
    request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=db"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    shutil.chown(key, folder.owner())
    return certificate


@pytest.fixture(scope="module")
def managed(need):
    """It demands TLS and a password. Its certificate is `db.crt`."""
    need("postgresql")

    with Postgres() as cluster:
        cluster.run("psql", "-c", f"CREATE USER ann SUPERUSER PASSWORD '{PASSWORD}'")
        cluster.run("psql", "-c", "CREATE SCHEMA games")
        certify(cluster.folder, "db")
        data = cluster.folder / "data"
        (data / "pg_hba.conf").write_text("hostssl all ann 127.0.0.1/32 scram-sha-256\n")
        (data / "postgresql.auto.conf").write_text(
            "ssl = on\nssl_cert_file = '../db.crt'\nssl_key_file = '../db.key'\n"
        )
        cluster.crash()
        cluster.start()
        cluster.url = f"postgres://ann:{PASSWORD}@127.0.0.1:{cluster.port}/postgres"
        yield cluster


@pytest.fixture(scope="module")
def pgbouncer(need, postgres):
    need("pgbouncer")
    with PgBouncer(postgres) as running:
        yield running


def prune(url):
    return CliRunner().invoke(cli, ["prune", "--days", "9", "--database-url", url])


async def test_libpqs_parameters_take_effect(managed):
    url = (
        f"{managed.url}?sslmode=verify-full&sslrootcert={managed.folder}/db.crt"
        "&channel_binding=require&connect_timeout=30&application_name=Our%20table&keepalives=1"
        "&options=-c%20search_path%3Dgames%20-c%20statement_timeout%3D45s"
    )
    async with opened(url) as db:
        await db.write(a_guest())
        assert await value(db, "SELECT count(*) FROM games.guests") == 1
        assert await value(db, "SHOW application_name") == "Our table"
        assert await value(db, "SHOW statement_timeout") == "45s"
        assert libpq.arguments(db.url)["timeout"] == 30


def test_a_certificate_is_checked_against_the_authority_that_the_url_names(managed, monkeypatch):
    stranger = certify(managed.folder, "stranger")
    for parameters in (f"sslmode=verify-ca&sslrootcert={stranger}", "sslrootcert=system"):
        assert "certificate verify failed" in prune(f"{managed.url}?{parameters}").stderr
    monkeypatch.setenv("SSL_CERT_FILE", str(managed.folder / "db.crt"))
    assert prune(f"{managed.url}?sslrootcert=system").exit_code == 0


def test_the_operator_hears_that_channel_binding_is_not_enforced(managed):
    done = prune(f"{managed.url}?sslmode=require&channel_binding=require")
    assert done.exit_code == 0
    assert "channel_binding is not enforced" in done.stderr
    assert prune(f"{managed.url}?ssl=require&channel_binding=prefer").stderr == ""


async def test_of_several_hosts_the_one_that_answers_is_used(managed):
    async with opened(managed.url.replace("@127", f"@127.0.0.1:{free_port()},127")) as db:
        await db.ping()


@pytest.mark.parametrize(
    ("rest", "advice"),
    [
        ("db/x?sslmod=require", "Did you mean sslmode?"),
        ("db/x?colour=red", "unknown parameter, colour"),
        ("db/x?sslmode=yes", "verify-full"),
        ("db/x?sslrootcert=nowhere.crt", "nowhere.crt, and there is no such file"),
        ("db/x?connect_timeout=soon", "whole seconds"),
        ("db:99999/x", "up to 65535"),
        ("db:port/x", "cannot be read"),
    ],
)
def test_a_fault_in_a_url_is_named_and_its_password_is_not(rest, advice):
    done = prune(f"postgresql://ann:hunter2@{rest}")
    assert (done.exit_code, advice in done.stderr, "hunter2" in done.output) == (2, True, False)


@pytest.mark.parametrize(
    ("url", "parts"),
    [
        ("postgresql://ann:a%2Fb%40c@[::1]:6543/x", ("ann", "a/b@c", "::1", 6543, "x")),
        ("postgresql://ann:a/b?c@db/x", ("ann", "a/b?c", "db", None, "x")),
        ("postgresql://ann@corp:pw@db/x", ("ann@corp", "pw", "db", None, "x")),
        ("postgresql://db:1/x?application_name=a@b", (None, None, "db", 1, "x")),
        ("postgresql://%2Frun%2Fpg/x", (None, None, "/run/pg", None, "x")),
        ("postgresql:///?host=/run/pg&dbname=x&user=ann", ("ann", None, "/run/pg", None, "x")),
        ("postgresql+asyncpg://db", (None, None, "db", None, None)),
    ],
)
def test_a_url_is_taken_apart_as_libpq_does(url, parts):
    assert tuple(parse_url(url)[1:6]) == parts


@pytest.mark.parametrize("parameters", ["", "?pgbouncer=true"])
async def test_reads_and_writes_work_behind_pgbouncer(postgres, pgbouncer, parameters):
    async with opened(postgres.new_database(through=pgbouncer.port) + parameters) as db:
        ann = a_guest()
        await db.write(ann)
        with pytest.raises(ConflictError):
            await db.write(ann)
        for _ in range(3):
            reads = [db.read(select(schema.guests).filter_by(name="Ann")) for _ in range(30)]
            found = await asyncio.gather(*reads, *(db.write(a_guest("Bo")) for _ in range(5)))
            assert [len(rows) for rows in found[:30]] == [1] * 30
        assert await count(db, schema.guests) == 16
        async with db.engine.begin() as writing:
            assert (await writing.exec_driver_sql("SHOW statement_timeout")).scalar() == "10s"
        left_behind = {await value(db, "SHOW statement_timeout") for _ in range(3)}
        assert left_behind == {"0"}, "Other programs share the pooler's connections."


async def test_with_no_pooler_statements_stay_prepared(postgres):
    async with opened(postgres.new_database()) as db:
        assert await value(db, "SELECT count(*) FROM pg_prepared_statements") > 0


def test_a_game_is_played_behind_pgbouncer(postgres, pgbouncer):
    url = postgres.new_database(through=pgbouncer.port)
    with Server(url) as server, Party(server.url, "heat") as party:
        party.play(12)
        party.abandon()
        assert party.host.get(f"/replays/{party.id}")["last_seq"] == 12
        assert not any(sign in server.log for sign in ('"level": "error"', '"cause"'))
