"""The compose file and the manual's commands, as far as they can be run with no Docker engine."""

import os
import secrets
import subprocess
from pathlib import Path

import pytest
from sqlalchemy import make_url

from app.web.settings import Settings
from rig.client import Caller
from rig.server import Server
from rig.services import Postgres
from tests.hosting.manual import PROJECT, blocks

NODES = ["node1", "node2", "node3"]


def settings_of(service):
    given = service["environment"].items()
    return Settings(**{k[8:].lower(): v for k, v in given if k.startswith("THIEVES_") and v})


def test_the_readme_then_https_then_several_nodes(compose, tmp_path):
    plain = compose()
    assert set(plain) == {"app", "postgres"}
    assert [port["host_ip"] for port in plain["app"]["ports"]] == ["127.0.0.1"]
    assert (settings_of(plain["app"]).public_url, settings_of(plain["app"]).trusted_proxies) == (
        None,
        "",
    )

    def after(block):
        subprocess.run(
            ["sh", "-ec", block.partition("docker compose")[0]], cwd=tmp_path, check=True
        )
        return compose()

    for_https, for_cluster = blocks("hosting.md", ".env")
    https = after(for_https)
    assert set(https) == {"app", "postgres", "caddy"}
    assert https["caddy"]["environment"] == {"HTTPS_DOMAIN": "thieves.example", "NODES": "app:8000"}
    assert settings_of(https["app"]).public_url == "https://thieves.example"
    assert "172.16.0.0/12" in settings_of(https["app"]).trusted_proxies
    assert {volume["target"] for volume in https["caddy"]["volumes"]} >= {"/data"}

    cluster = after(for_cluster)
    assert cluster["app"]["deploy"]["replicas"] == 0
    assert cluster["caddy"]["environment"]["NODES"].split() == [f"{node}:8000" for node in NODES]
    for node in NODES:
        assert settings_of(cluster[node]).redis_url == "redis://valkey:6379"
        assert settings_of(cluster[node]).public_url == "https://thieves.example"
        assert "ports" not in cluster[node]
    for service in cluster.values():
        for mount in [one for one in service.get("volumes", []) if one["type"] == "bind"]:
            assert (PROJECT / Path(mount["source"]).relative_to(tmp_path)).is_file()


def test_every_setting_reaches_every_node(compose):
    given = {f"THIEVES_{name.upper()}": f"the {name}" for name in Settings.model_fields}
    services = compose("COMPOSE_PROFILES=cluster", *(f"{k}={v}" for k, v in given.items()))
    given |= {"THIEVES_HOST": "0.0.0.0", "THIEVES_PORT": "8000"}
    assert services["app"]["environment"].items() >= given.items()
    given["THIEVES_TRUSTED_PROXIES"] = "*"
    assert all(services[node]["environment"].items() >= given.items() for node in NODES)


@pytest.fixture(scope="module")
def image(need):
    """PostgreSQL as its image first sets it up: the network needs a password, the socket none."""
    need("postgresql")
    cluster = Postgres("unix_socket_directories=.", "fsync=off")
    with cluster:
        cluster.run("psql", "-c", "CREATE ROLE thieves SUPERUSER LOGIN PASSWORD 'thieves'")
        cluster.run("createdb", "thieves")
        rules = "local all all trust\nhost all thieves all scram-sha-256\nhost all all all trust\n"
        (cluster.folder / "data/pg_hba.conf").write_text(rules)
        cluster.run("pg_ctl", "reload", "-D", "data")
        yield cluster


@pytest.fixture
def inside(image, need, tmp_path):
    """Runs a script as in the database's container."""
    env = {
        "PATH": f"{Path(need('postgresql')).resolve().parent}:{os.environ['PATH']}",
        "PGHOST": str(image.folder / "data"),
        "PGPORT": str(image.port),
        "TMPDIR": str(tmp_path),
    }
    return lambda script, **more: (
        subprocess.run(["sh", "-c", script], env=env | more, cwd=tmp_path).returncode
    )


@pytest.fixture
def node(image, inside, compose, monkeypatch):
    """A node with compose's settings, after a new password and a passed health check."""
    password = f'p@ss:/%41 #"$x\\{secrets.token_hex(2)}'
    services = compose(f"POSTGRES_PASSWORD='{password}'")
    assert services["postgres"]["environment"]["POSTGRES_PASSWORD"] == password
    assert services["postgres"]["healthcheck"]["test"] == ["CMD", "sh", "/ready.sh"]
    check = f"sh {PROJECT}/deploy/postgres-ready.sh"
    assert inside(check, **services["postgres"]["environment"]) == 0
    own = services["app"]["environment"]
    monkeypatch.setenv("PGPASSWORD", own["PGPASSWORD"])
    url = make_url(own["THIEVES_DATABASE_URL"]).set(host="127.0.0.1", port=image.port)
    with Server(str(url)) as server:
        yield server


def test_with_a_changed_password_a_backup_is_restored_and_a_broken_one_harms_nothing(
    node, inside, tmp_path
):
    def run(containing):
        (block,) = blocks("hosting.md", containing)
        docker = 'docker() { echo "$*" >> commands; [ "$2" != exec ] || { shift 4; "$@"; }; }'
        inside(f"{docker}\n{block}")

    def known(guest):
        return guest.refusal("GET", "/guests/me")[0] == 200

    before = Caller(node.url, "Ann")
    run("pg_dump")
    after = Caller(node.url, "Bo")
    (backup,) = tmp_path.glob("games-*.dump")
    inside("psql -U thieves -c 'CREATE TABLE of_a_later_release ()'")
    for content, kept in [(backup.read_bytes()[:-2000], True), (backup.read_bytes(), False)]:
        (tmp_path / "games.dump").write_bytes(content)
        node.kill()
        run("pg_restore")
        node.start()
        assert (known(before), known(after)) == (True, kept)
    assert inside("psql -U thieves -c 'TABLE of_a_later_release'") != 0
    assert (tmp_path / "commands").read_text().splitlines()[1] == "compose --profile * down"
