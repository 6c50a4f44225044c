from pathlib import Path

from typer.testing import CliRunner

from app.cli.main import cli
from bench import churn
from rig.client import Caller
from rig.party import Party
from rig.programs import eventually
from rig.server import Server


def test_a_guest_erases_their_name_and_chat(server):
    with Party(server.url, "heat") as party:
        ann, bo, _ = party.sockets
        for socket, text in [(bo, "My address is"), (ann, "Hello")]:
            socket.send({"type": "chat", "text": text})
            ann.next("chat")
        party.players[1].call("DELETE", "/guests/me")
        snapshot = ann.next("snapshot")
        assert [said["text"] for said in snapshot["chat"]] == ["Hello"]
        assert (
            snapshot["table"]["seats"][1]["name"],
            snapshot["table"]["seats"][1]["stand_in"],
        ) == ("A former guest", True)
        assert party.players[1].refusal("GET", "/tables?mine=true") == (401, "unauthorized")
        for player in party.players[::2]:
            player.post(f"{party.path}/votes", motion="abandon")
    for part in ("export", "story", "markdown"):
        text = party.host.request("GET", f"/replays/{party.id}/{part}").text
        assert "My address" not in text
        assert '"Bo"' not in text


def test_an_operator_removes_a_table_and_prunes_old_games(database_url):
    def run(*words):
        return CliRunner().invoke(
            cli, [*words, "--database-url", database_url], catch_exceptions=False
        )

    with Server(database_url) as server, Party(server.url) as removed, Party(server.url) as live:
        with Party(server.url) as old:
            old.abandon()
        assert run("remove-table", f"{server.url}/t/{removed.id}").exit_code == 0
        assert "no such table" in run("remove-table", removed.id).stderr
        socket, action = removed.next_action()
        assert socket.ask(action)["code"] == "not_found"

        assert "1 game would go" in run("prune", "--days", "0").stdout
        assert "Deleted 0 games" in run("prune", "--days", "1", "--delete").stdout
        assert "Deleted 1 game" in run("prune", "--days", "0", "--delete").stdout
        assert old.host.refusal("GET", f"/replays/{old.id}") == (404, "not_found")
        live.play(1)
        assert live.sockets[0].seq == 1


def test_idle_rooms_leave_memory_and_tables_that_never_started_expire(sqlite_url):
    with Server(sqlite_url, idle_room_seconds="0.5", open_table_days="0.00003") as server:
        churn.wave(server, tables=20)
        ann = Caller(server.url, "Ann")
        ann.post("/tables", game="heat")
        with Party(server.url, "heat") as started:
            started.play(1)
        eventually(lambda: not ann.get("/tables?mine=true")["tables"])
        eventually(lambda: churn.gauges(server)[:2] == [0, 0])
        assert started.host.get(f"{started.path}/view")["view"] == started.view


def test_the_image_does_not_run_as_root():
    instructions = (Path(__file__).parents[2] / "Dockerfile").read_text().split("FROM")[-1]
    assert "\nUSER thieves\n" in instructions
