"""A keyed request between real nodes: its answer lost, its node killed, its copies racing."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from rig.client import Caller
from rig.party import Party
from rig.programs import eventually
from rig.proxy import FlakyProxy
from rig.server import Server

# A prepared statement's text is not sent again, so the line watches for a value of the note.
MARK = b" \t \t \t \t"
WITH_MARKED_NOTES = f"""
from app.cluster import once
encode = once.encode
once.encode = lambda outcome: encode(outcome) + {MARK!r}
"""


@pytest.fixture(scope="module")
def line(postgres):
    with FlakyProxy(postgres.port) as proxy:
        yield proxy


@pytest.fixture(scope="module")
def nodes(postgres, line, redis):
    """The first reaches the database over a line that can be cut."""
    direct = postgres.new_database()
    flaky = direct.replace(f":{postgres.port}/", f":{line.port}/")
    with (
        Server(flaky, preamble=WITH_MARKED_NOTES, redis_url=redis.url) as one,
        Server(direct, redis_url=redis.url) as other,
    ):
        yield one, other


def send(node, guest, path, body, key):
    caller = Caller(node.url, token=guest.token)
    return caller.request("POST", path, json=body, headers={"Idempotency-Key": key})


def what_is_doubled(party):
    """For each route, its body and how to count what it has done."""
    host = party.host
    return {
        "/tables": ({"game": "heat"}, lambda: len(host.get("/tables?mine=true")["tables"])),
        "/groups": ({"name": "Crew"}, lambda: len(host.get("/groups")["groups"])),
        f"{party.path}/bots": ({}, lambda: len(host.get(party.path)["seats"])),
    }


def test_copies_that_race_at_two_nodes_act_once(nodes):
    party = Party(nodes[1].url)
    for path, (body, count) in what_is_doubled(party).items():
        before = count()
        with ThreadPoolExecutor(6) as pool:
            copies = [pool.submit(send, node, party.host, path, body, path) for node in nodes * 3]
        answers = [copy.result() for copy in copies]
        assert all(answer.is_success for answer in answers)
        assert len({(one.json().get("id"), one.json().get("seat")) for one in answers}) == 1
        assert count() == before + 1


def test_after_a_503_for_a_commit_that_was_kept_a_repeat_acts_no_more(nodes, line):
    one, other = nodes
    party = Party(other.url)
    routes = what_is_doubled(party)
    once = {path: count() + 1 for path, (_, count) in routes.items()}
    for path, (body, count) in routes.items():
        line.cut_after = [MARK, b"COMMIT"]
        lost = send(one, party.host, path, body, path)
        assert line.cut_after == []
        assert lost.status_code == 503 or path == "/groups"  # That route reads back by itself.
        eventually(lambda count=count, path=path: count() == once[path])
        assert send(other, party.host, path, body, path).is_success
    one.kill()
    one.start()
    for path, (body, count) in routes.items():
        assert send(one, party.host, path, body, path).is_success
        assert count() == once[path]
