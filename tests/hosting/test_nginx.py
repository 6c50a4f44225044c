"""Behind nginx, set up as the manual says and as people get it wrong."""

import json
import socket
import sqlite3
import struct
import threading
from contextlib import closing, contextmanager, suppress

import pytest

from rig.client import Caller
from rig.fronts import Nginx
from rig.party import Party
from rig.programs import RECENT_NGINX, eventually
from rig.proxy import FlakyProxy
from rig.server import HTTP, Server, new_http_client
from tests.hosting.manual import doctor, nginx_as_advised


@pytest.fixture(autouse=True)
def _nginx(need):
    need("nginx")


@pytest.fixture(scope="module")
def trusting(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('trusting')}/games.sqlite3"
    with Server(database, trusted_proxies="localhost") as server:
        yield server


def warnings_of(server):
    return [json.loads(line) for line in server.log.splitlines() if '"warning"' in line]


def test_the_manuals_configuration_is_sound_and_doctor_leaves_nobody_behind(trusting):
    with nginx_as_advised(trusting) as nginx:
        assert doctor(nginx.url) == {}
    with closing(sqlite3.connect(trusting.settings["database_url"][len("sqlite:///") :])) as db:
        assert db.execute("SELECT * FROM credentials").fetchall() == []
        assert db.execute("SELECT * FROM tables WHERE status = 'open'").fetchall() == []


def test_nginxs_defaults_are_named_by_doctor_and_once_in_the_log(sqlite_url):
    with Server(sqlite_url) as server, Nginx.passing(server.port) as nginx:
        elsewhere = {"Origin": "https://elsewhere.example", "Sec-Fetch-Site": "cross-site"}
        assert HTTP.post(f"{server.url}/api/v1/guests", headers=elsewhere).status_code == 403
        assert warnings_of(server) == []

        found = doctor(nginx.url)
        assert doctor(nginx.url) == found
        assert set(found) == {"links", "origin", "socket", "address", "metrics"}
        assert f"THIEVES_PUBLIC_URL={nginx.url}" in found["origin"]
        assert "Upgrade $http_upgrade" in found["socket"]
        assert "X-Forwarded-For $remote_addr" in found["address"]
        with nginx_as_advised(server) as untrusted:
            (advice,) = doctor(untrusted.url).values()
        assert advice.endswith("THIEVES_TRUSTED_PROXIES=127.0.0.1")

        host, sockets, trust = warnings_of(server)
        assert (host["event"], host["origin"]) == ("unknown_origin", nginx.url)
        assert "Host $http_host" in host["remedy"]
        assert sockets["event"] == "proxy_drops_websockets"
        assert "Upgrade $http_upgrade" in sockets["remedy"]
        assert (trust["event"], trust["sender"]) == ("proxy_not_trusted", "127.0.0.1")
        assert "/tables/" not in server.log
        server.kill()
        assert "No answer came" in doctor(server.url)["server"]


HOST = "proxy_set_header Host $http_host;"
ADDRESS = "proxy_set_header X-Forwarded-For $remote_addr;"
APPENDS = "proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;"


@pytest.mark.parametrize(
    ("mistake", "subject", "advice"),
    [
        ({"without": 'proxy_set_header Connection "upgrade";'}, "socket", "FAULT Nobody can play"),
        ({"without": HOST}, "socket", "FAULT Players would only watch"),
        ({"adding": "proxy_hide_header Set-Cookie;"}, "cookies", "FAULT No cookie arrived"),
        ({"adding": 'proxy_set_header Cookie "";'}, "cookies", "FAULT The cookie does not get"),
        ({"without": ADDRESS, "adding": APPENDS}, "address", "note From here, a caller can claim"),
        ({"adding": "return 301 /elsewhere;"}, "server", "FAULT /healthz redirects"),
        ({"adding": "return 200 Welcome;"}, "server", "FAULT /healthz was answered with 200"),
        ({"adding": "return 502;"}, "server", "FAULT The proxy cannot reach the server"),
    ],
)
def test_doctor_names_each_mistake(trusting, mistake, subject, advice):
    with nginx_as_advised(trusting, **mistake) as nginx:
        assert doctor(nginx.url)[subject].startswith(advice)


def test_doctor_names_a_path_that_the_server_was_not_told_of(trusting):
    with Nginx.passing(trusting.port, path="/games/") as nginx:
        assert f"THIEVES_PUBLIC_URL={nginx.url}/games" in doctor(f"{nginx.url}/games")["page"]
        assert "offers no HTTPS" in doctor(nginx.url.replace("http", "https"))["server"]


def test_doctor_names_a_database_that_is_down(postgres):
    with FlakyProxy(postgres.port) as line:
        url = postgres.new_database().replace(f":{postgres.port}/", f":{line.port}/")
        with Server(url) as server:
            line.drop()
            found = doctor(server.url)
    assert "THIEVES_DATABASE_URL" in found["database"]
    assert found["socket"].startswith("skipped")


@pytest.mark.parametrize("strips", [False, True])
def test_under_a_path_whether_or_not_the_proxy_strips_it(sqlite_url, strips):
    server = Server(sqlite_url, trusted_proxies="127.0.0.9/8")
    stripping = "rewrite ^/our/games(/.*) $1 break;" if strips else ""
    with nginx_as_advised(server, "/our/games/", adding=stripping) as nginx:
        url = server.settings["public_url"] = f"{nginx.url}/our/games"
        with server, Party(url, "heat") as party, new_http_client() as browser:
            assert doctor(url) == {}
            party.play(2)
            assert party.sockets[0].table["url"] == f"{url}/t/{party.id}"
            mangled = browser.get(f"{url}/t/{party.id.upper()}.?at=1")
            assert mangled.headers["location"] == f"/our/games/t/{party.id}?at=1"
            assert browser.get(f"{server.url}/our/games").headers["location"] == "/our/games/"
            lost = browser.get(f"{url}/api/v1/nothing", headers={"Accept": "text/html"})
            assert lost.json()["error"]["code"] == "not_found"
            assert browser.get(f"{url}/openapi.json").json()["servers"] == [{"url": "/our/games"}]

            browser.post(f"{url}/api/v1/guests", json={"name": "Ann"})
            (cookie,) = browser.cookies.jar
            assert (cookie.name, cookie.path) == ("thieves_guest.our.games", "/our/games")
            browser.delete(f"{url}/api/v1/guests/me")
            assert not browser.cookies
            assert "Warning" not in server.log


@contextmanager
def name_server(addresses):
    """Stands for Docker's. It gives every name the last of `addresses`."""

    def serve():
        with suppress(OSError):
            while (asked := udp.recvfrom(512))[0]:
                query, sender = asked
                head = query[:2] + struct.pack(">5H", 0x8180, 1, 1, 0, 0)
                record = struct.pack(">3HIH", 0xC00C, 1, 1, 1, 4) + socket.inet_aton(addresses[-1])
                udp.sendto(head + query[12:] + record, sender)

    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", 0))
        threading.Thread(target=serve, daemon=True).start()
        yield f"127.0.0.1:{udp.getsockname()[1]}"


def test_the_clusters_nginx_follows_a_node_to_its_new_address(trusting, need, compose):
    nodes = compose("COMPOSE_PROFILES=cluster")["proxy"]["environment"]["NODES"]
    addresses = ["127.0.0.2"]  # The node listens on 127.0.0.1 alone.
    with name_server(addresses) as dns:
        nodes = nodes.replace("127.0.0.11", dns).replace(":8000", f":{trusting.port}")
        with Nginx.as_deployed(nodes, need(RECENT_NGINX)) as nginx:
            assert Caller(nginx.url).refusal("GET", "/games") == (503, "unavailable")
            addresses.append("127.0.0.1")
            eventually(lambda: HTTP.get(f"{nginx.url}/healthz").is_success)
