import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from app.engine import say
from app.games import GAMES
from app.games.heat import events, verbs
from app.games.heat.play import draft, ending
from rig.client import Caller
from rig.party import Party
from rig.server import Server

BROKEN_RULES = """
from app.engine.game import Game
from app.engine import say
from app.games import GAMES
from app.games.heat import events, verbs
from app.games.heat.play import draft, ending
for rules in GAMES.values():
    rules.rules_version += 1
    rules.public = rules.private = rules.deal = None
Game.answer = None
from app.cli.main import cli
cli()
"""


def verify(tmp_path, content):
    file = tmp_path / "game.json"
    file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return CliRunner().invoke(cli, ["verify", str(file)], catch_exceptions=False)


def finished(url, game="heat", **rules):
    with Party(url, game, **rules) as party:
        party.play()
    return party


@pytest.fixture(scope="module")
def exported(server):
    party = finished(server.url)
    return party.host.request("GET", f"/replays/{party.id}/export").content


def test_replays_outlive_a_change_of_rules_and_exports_verify(sqlite_url, tmp_path):
    with Server(sqlite_url) as server:
        parties = [Party(server.url, game) for game in GAMES]
        for party in parties:
            with party:
                party.play(20)
                party.abandon()
        server.stop()
        server.command = [sys.executable, "-c", BROKEN_RULES]
        server.start()
        for party in parties:
            assert party.host.get(f"/replays/{party.id}")["status"] == "abandoned"
            for socket in party.sockets:
                page = party.host.get(f"/replays/{party.id}/frames?seat={socket.seat}")
                assert page["frames"] == list(socket.frames.values())
            assert verify(tmp_path, party.host.get(f"/replays/{party.id}/export")).exit_code == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_holds_however_it_was_saved(exported, tmp_path, encoding):
    saved = json.dumps(json.loads(exported), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert "all 63 moves replay" in verify(tmp_path, saved.encode(encoding)).stdout


def test_an_export_that_is_not_unicode_holds_with_a_warning(exported, tmp_path):
    game = json.loads(exported)
    game["players"][0]["name"] = "Zoë"
    result = verify(tmp_path, json.dumps(game, ensure_ascii=False).encode("cp1252", "replace"))
    assert "all 63 moves replay" in result.stdout
    assert "read as Windows-1252 (Western European). Save it as UTF-8" in result.stderr


def another_answer(game):
    answer = game["moves"][2]["input"]["answer"]
    answer["card"] = ["1" if answer["card"] == ["0"] else "0"]


TAMPERING = {
    "Move 0: the seed does not match": lambda game: game.update(seed="other"),
    "Move 2: the file and the rules differ in seat 1's view": another_answer,
    "Move 7: the rules do not allow it": lambda game: game["moves"][7]["input"].update(seat=9),
    "Move 5: the file and the rules differ in the public view, at /public/deck": lambda game: game[
        "moves"
    ][5]["patches"][0].append({"op": "replace", "path": "/public/deck", "value": 99}),
    "Move 6: its patches do not fit": lambda game: game["moves"][6]["patches"].pop(),
    "Move 3: the file and the rules differ in the events": lambda g: g["moves"][3]["events"].pop(),
    "Move 9: it is missing": lambda game: game["moves"].pop(9),
    "Move 63: the moves and": lambda game: game["moves"].pop(),
    "differ in the result": lambda game: game["result"].update(winners=[]),
    "at `$.format`": lambda game: game.update(format="1"),
    "do not fit its game, at 'name'": lambda game: game["pack"].pop("name"),
    "Move 4: its patches do not fit": lambda game: game["moves"][4]["patches"].insert(0, [{}]),
    "damaged": lambda game: game.pop("moves"),
    "Move 12: the file and the rules differ in the events, at /0/event/stage": lambda game: game[
        "moves"
    ][12]["events"][0]["event"].update(stage=2),
}


@pytest.mark.parametrize("message", TAMPERING)
def test_a_changed_export_fails_at_the_right_move(exported, tmp_path, message):
    game = json.loads(exported)
    TAMPERING[message](game)
    result = verify(tmp_path, game)
    assert result.exit_code == 1
    assert message in result.stderr


def test_a_truncated_or_foreign_file_is_named(exported, tmp_path):
    for content, message in [
        (exported[:5000], "not whole JSON"),
        (b"\x89PNG", "not whole JSON"),
        (b'{"name": "a package"}', "not a game exported"),
    ]:
        result = verify(tmp_path, content)
        assert (result.exit_code, message in result.stderr) == (1, True)


def test_an_export_holds_after_a_change_of_wording(exported, tmp_path, monkeypatch):
    monkeypatch.setattr(events.CardsPassed, "says", "Cards go round.")
    monkeypatch.setattr(draft, "say", lambda template, **args: say(f"{template}!", **args))
    monkeypatch.setattr(ending, "dollars", lambda amount: say("{amount} bucks", amount=amount))
    result = verify(tmp_path, exported)
    assert (result.exit_code, "words 10 events differently" in result.stdout) == (0, True)


def test_an_export_made_under_other_rules_is_checked_as_far_as_it_can_be(
    exported, tmp_path, monkeypatch
):
    rules = type(GAMES["heat"])
    monkeypatch.setattr(rules, "rules_version", rules.rules_version + 1)
    assert verify(tmp_path, exported).exit_code == 0
    monkeypatch.setattr(verbs.Gain, "apply", lambda *_: None)
    result = verify(tmp_path, exported)
    assert result.exit_code == 3
    assert "seed matches its commitment, and moves 0 to 11 hold" in result.stderr
    assert verify(tmp_path, json.loads(exported) | {"seed": "other"}).exit_code == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format 1 only"),
        ({"game": "chess"}, "does not have the file's game"),
        ({"state_version": 99}, "newer server"),
    ],
)
def test_an_export_that_this_release_cannot_replay_is_not_called_false(
    exported, tmp_path, change, message
):
    result = verify(tmp_path, json.loads(exported) | change)
    assert (result.exit_code, message in result.stderr) == (3, True)
    assert verify(tmp_path, json.loads(exported) | change | {"seed": "other"}).exit_code == 1


def test_listing_filters_pages_and_keeps_private_games_private(database_url):
    def ids(caller, query=""):
        return [replay["id"] for replay in caller.get(f"/replays?{query}")["replays"]]

    with Server(database_url) as server:
        stranger = Caller(server.url)
        first = finished(server.url, "heat", visibility="public")
        second = finished(server.url, "among-thieves", visibility="public")
        private, closed = (
            finished(server.url, "heat"),
            finished(server.url, "heat", visibility="public", spectators=False),
        )
        page = stranger.get("/replays?limit=1")
        ended = page["replays"][0]["ended_at"]
        third = finished(server.url, "heat", visibility="public")

        assert ids(stranger, f"cursor={page['next']}") == [first.id]
        assert ids(stranger) == [third.id, second.id, first.id]
        assert ids(private.host, "game=heat") == [third.id, private.id, first.id]
        assert ids(private.host, "player=me") == [private.id]
        assert ids(stranger, f"player={private.host.id}") == []
        assert ids(stranger, f"player={second.host.id}") == [second.id]
        assert ids(stranger, f"since={ended}") == [third.id, second.id]
        assert ids(stranger, f"until={ended}") == [first.id]
        assert ids(closed.host, "player=me") == [closed.id]
        assert stranger.refusal("GET", f"/replays/{closed.id}") == (403, "no_spectators")


def test_frames_have_bounds_and_etags(server):
    party = finished(server.url)
    path = f"/replays/{party.id}/frames"
    tag = party.host.request("GET", f"{path}/5?seat=1").headers["etag"]
    for query, status in [
        ("5?seat=1", 304),
        ("5?seat=2", 200),
        ("64", 404),
        ("5?seat=3", 404),
        (f"{2**70}", 404),
        ("-1", 422),
    ]:
        response = party.host.request("GET", f"{path}/{query}", headers={"If-None-Match": tag})
        assert response.status_code == status
    assert [frame["seq"] for frame in party.host.get(f"{path}?first=30&last=33")["frames"]] == [
        30,
        31,
        32,
        33,
    ]


@pytest.mark.parametrize("revealed", [False, True])
def test_the_story_has_moments_fortunes_and_only_the_whispers_agreed_on(server, revealed):
    party = Party(server.url, reveal_whispers=revealed)
    with party.host.connect(party.id) as early:
        early.send({"type": "chat", "text": "Before the start", "to": 1})
        early.next("chat")
    with party:
        party.play(4)
        for said in ({"text": "Trust me"}, {"text": "Not him", "to": 1}):
            party.sockets[0].send({"type": "chat", **said})
            party.sockets[0].next("chat")
        party.play()
    story = party.players[2].get(f"/replays/{party.id}/story")
    assert [(c["text"], c["seq"]) for c in story["chat"]] == [("Trust me", 4), ("Not him", 4)][
        : 1 + revealed
    ]
    assert len(party.players[1].get(f"/replays/{party.id}/story")["chat"]) == 3
    assert "Not him" not in party.host.request("GET", f"/replays/{party.id}/export").text
    assert story["fortunes"][-1]["values"] == [
        screen["isk"] for screen in party.view["public"]["screens"]
    ]
    betrayal = next(moment for moment in story["moments"] if "betrayed" in moment["text"])
    assert party.sockets[0].frames[betrayal["seq"]]["events"][0]["text"] == betrayal["text"]
    assert len(story["rounds"]) == party.view["public"]["heist"]["number"]


def test_dealing_it_again_repeats_the_deal(server):
    party = finished(server.url, seed=None)
    again = party.host.post(f"/replays/{party.id}/redeal")
    assert again["preset_seed"] == party.host.get(f"/replays/{party.id}")["seed"]
    for action in ("bots", "bots", "start"):
        party.host.post(f"/tables/{again['id']}/{action}")
    view = party.host.get(f"/tables/{again['id']}/view")["view"]
    assert view["private"] == party.sockets[0].frames[0]["view"]["private"]


def test_the_example_client_joins_and_plays(server):
    party = Party(server.url, people=1, bots=1)
    script = Path(__file__).parents[2] / "examples/play.py"
    command = [sys.executable, script, party.host.get(party.path)["url"]]
    with (
        party.host.connect(party.id) as socket,
        subprocess.Popen(command, stdout=subprocess.PIPE) as robin,
    ):
        socket.until(lambda socket: len(socket.table["seats"]) == 3)
        party.host.post(f"{party.path}/start")
        party.host.call("PUT", f"{party.path}/stand-in", on=True)
        socket.until(lambda socket: socket.view and socket.view["result"])
        assert (
            robin.stdout.read().decode().strip()
            == f"Winning seats: {socket.view['result']['winners']}"
        )
