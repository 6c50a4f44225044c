from typer.testing import CliRunner

from app.cli.main import cli
from rig.programs import eventually
from rig.stock import unpacked
from tests.store.releases import FIRST


def test_its_games_replay_before_and_after_the_packing_and_the_others_finish(old_server):
    FIRST.check_finished_games(old_server)
    FIRST.finish_half_played_games(old_server)
    eventually(lambda: not unpacked(old_server.settings["database_url"]))
    FIRST.check_finished_games(old_server)


def mend_the_story(ann):
    table = FIRST.stored["finished"]["den-of-thieves"]

    def texts():
        chapters = ann.get(f"/replays/{table['id']}/book")["chapters"]
        return {p["id"]: p["text"] for chapter in chapters for p in chapter["paragraphs"]}

    expected, story = texts() | {"e" * 16: "So it ended."}, f"/tables/{table['id']}/story"
    del expected[line := list(expected)[5]]
    ann.call("DELETE", f"{story}/{line}")
    ann.call("PUT", f"{story}/{'e' * 16}", text="So it ended.")
    assert list(texts().items()) == list(expected.items())


def test_its_story_can_be_mended_and_verify_never_calls_its_exports_false(old_server, tmp_path):
    ann, exits = FIRST.owner(old_server), {}
    mend_the_story(ann)
    for game, table in FIRST.stored["finished"].items():
        file = tmp_path / f"{game}.json"
        file.write_bytes(ann.request("GET", f"/replays/{table['id']}/export").content)
        exits[game] = (
            CliRunner().invoke(cli, ["verify", str(file)], catch_exceptions=False).exit_code
        )
    other_rules = dict.fromkeys(["no-honor", "den-of-thieves"], 3)
    assert exits == dict.fromkeys(FIRST.stored["finished"], 0) | other_rules


def test_its_tables_get_distinct_portraits_and_its_bots_their_namesakes(old_server):
    ann = FIRST.owner(old_server)
    tables = ann.get("/tables?mine=true")["tables"]
    assert len(tables) == 10
    for table in tables:
        expected = [seat["name"].lower() if seat["bot"] else "fox" for seat in table["seats"]]
        for entries in (table["seats"], table["holders"]):
            assert [entry["portrait"] for entry in entries] == expected
