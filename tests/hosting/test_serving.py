"""What an operator sets, installs and watches."""

import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from typer.testing import CliRunner

from app.cli.main import cli
from rig.programs import free_port
from rig.server import HTTP
from tests.hosting.manual import PROJECT


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("serve --trusted-proxies 127.0.0.1,nginx", "'nginx' is no address"),
        ("serve --trusted-proxies 127.0.0.1:80", "with no port"),
        ("serve --redis-url redis://:hunter2@127.0.0.1:63o9", "port or parameters"),
        ("serve --redis-url redis://127.0.0.1:99999", "port or parameters"),
        ("serve --redis-url redis://OURS?sslmode=require", "port or parameters"),
        ("serve --redis-url OURS", "redis://HOST:PORT"),
        ("serve --public-url https://thieves.example:port", "host or port"),
        ("serve --public-url https://ann:hunter2@thieves.example", "no more than"),
        ("serve --public-url https://thieves.example/?games", "no more than"),
        ("serve --public-url https://thieves.example/a;b", "ASCII letters"),
        ("doctor OURS", "a scheme and a host"),
        ("doctor https://OURS --ca-file nowhere.pem", "nowhere.pem"),
    ],
)
def test_a_bad_setting_is_named_before_anything_starts(command, cause, sqlite_url, server):
    words = command.replace("OURS", f"127.0.0.1:{server.port}").split()
    env = {"THIEVES_DATABASE_URL": sqlite_url, "THIEVES_PORT": "0"}
    result = CliRunner().invoke(cli, words, env=env)
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert "hunter2" not in result.output


def test_whatever_answers_get_answers_head(server):
    script = re.search(r'src="(\S+link\.js)"', HTTP.get(server.url).text)[1]
    for path in ("/healthz", "/readyz", "/metrics", "/", "/me", script, "/api/v1/games"):
        head, get = HTTP.head(server.url + path), HTTP.get(server.url + path)
        assert (head.status_code, head.content) == (200, b"")
        assert head.headers["content-type"] == get.headers["content-type"]
    assert HTTP.head(f"{server.url}/api/v1/sessions").status_code == 405


def test_the_manual_names_metrics_as_they_are_served(server):
    documented = set(re.findall(r"`(thieves_\w+)`", (PROJECT / "docs/hosting.md").read_text()))
    served = set(re.findall(r"# TYPE (\w+)", HTTP.get(f"{server.url}/metrics").text))
    assert "thieves_moves_total" in documented
    assert documented <= served


ASK_ON_EACH = """
import fcntl, socket, struct, subprocess, sys
from rig.programs import eventually, is_listening
from rig.server import COMMAND, HTTP

host, port, database, *addresses = sys.argv[1:]
if host == "::":
    fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH14x", b"lo", 1))  # Bring loopback up.
flags = "--host", host, "--port", port, "--database-url", database, "--trusted-proxies", "localhost"
server = subprocess.Popen([*COMMAND, "serve", *flags], stdout=sys.stderr)
try:
    eventually(lambda: server.poll() is not None or is_listening(int(port)))
    for address in addresses:
        for headers in {}, {"X-Forwarded-For": "192.0.2.7"}:
            url = f"http://{address}:{port}/api/v1/connection"
            print(HTTP.get(url, headers=headers).json()["address"])
finally:
    server.kill()
"""


def test_an_ipv6_listener_takes_ipv4_and_knows_its_proxy_on_both(sqlite_url):
    """`::` is tried only in a network of its own. Elsewhere, loopback's mapped address serves."""
    apart = ["unshare", "--map-root-user", "--net"]
    if subprocess.run(["sh", "-c", " ".join([*apart, "true"])]).returncode == 0:
        host, addresses = "::", ["127.0.0.1", "[::1]"]
    else:
        host, addresses, apart = "::ffff:127.0.0.1", ["127.0.0.1"], []
    script = [sys.executable, "-c", ASK_ON_EACH, host, str(free_port()), sqlite_url, *addresses]
    seen = subprocess.check_output([*apart, *script], cwd=PROJECT, text=True).split()
    assert seen == [one for own in addresses for one in (own.strip("[]"), "192.0.2.7")]


def test_what_we_reach_inside_of_is_bounded_round_the_version_that_is_tested():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    wanted = {(one := Requirement(line)).name: one.specifier for line in project["dependencies"]}
    pins = re.findall(r"^([\w.-]+)==(\S+)", (PROJECT / "constraints.txt").read_text(), re.MULTILINE)
    tested = {canonicalize_name(name): version for name, version in pins}
    assert [name for name in wanted if tested[canonicalize_name(name)] not in wanted[name]] == []
    for name in "asyncpg", "fastapi", "msgspec", "sqlalchemy", "starlette", "uvicorn", "websockets":
        assert {bound.operator for bound in wanted[name]} == {">=", "<"}
