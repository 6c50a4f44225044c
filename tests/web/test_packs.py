import re

from app.engine.pack_check import check_pack
from app.games import GAMES
from app.history.verify import read_export, verify
from rig.client import Caller
from rig.party import Party
from tests.games.heat.table import FIRST_SOURCE

# For each game: a pattern in its exported pack, what replaces it, and how the log then shows it.
EDITS = {
    "among-thieves": (
        r'(name = "Night Teller", tier = 1), isk = 2',
        r"\1, isk = 49",
        r"Night Teller \(49 ISK\)",
    ),
    "heat": (
        r'verb = "gain", amount = 13',
        'verb = "gain", amount = 49',
        r"Bank Job: \S+ gains \$49",
    ),
    "black-keep": (
        r'name = "(.+)"(\ncopies = \d)\ncost = 1',
        r'name = "Dear \1"\2\ncost = 2',
        r"buys Dear .+ with .+ and ",
    ),
    "no-honor": (
        r'name = "(.+)"\ncost = [12]\nskills',
        r'name = "Dear \1"\ncost = 5\nskills',
        r"(drafts|recruits) the Dear .+ for 5 Coins",
    ),
    "den-of-thieves": (
        r"(?m)^scene = \[$",
        'scene = [{ verb = "number", lead = "Bells:", rows = ["two.", "seven.", "twelve."] },',
        r"Bells: (two|seven|twelve)",
    ),
}


def upload(caller, content):
    return caller.request("POST", "/packs", content=content)


def test_an_edited_card_acts_at_a_table_and_the_export_verifies(server, game_id):
    pattern, replacement, sign = EDITS[game_id]
    party = Party(server.url, game_id)
    house = party.host.request("GET", f"/games/{game_id}/pack").text
    assert house == GAMES[game_id].house_pack_source.decode()
    edited, changes = re.subn(pattern, replacement, house)
    assert changes
    pack = upload(party.host, edited.encode("utf-16")).json()
    assert pack["game"] == game_id

    party.open(game_id, pack=pack["id"])
    with party:
        assert party.sockets[1].table["pack"] == {
            "id": pack["id"],
            "name": pack["name"],
            "house": False,
        }
        socket = party.sockets[0]
        while not any(
            re.search(sign, event["text"]) for event in socket.frames[socket.seq]["events"]
        ):
            assert not party.view["result"], "the changed card never acted"
            party.move()
        if not party.view["result"]:
            party.abandon()
    export = read_export(party.host.request("GET", f"/replays/{party.id}/export").content)
    verify(export)
    assert GAMES[game_id].pack_type.model_validate_json(bytes(export.pack)) == check_pack(
        edited.encode(), GAMES
    )


def test_a_pack_is_private_to_its_uploader_and_its_game(server):
    ann, bo = Caller(server.url, "Ann"), Caller(server.url, "Bo")
    source = GAMES["heat"].house_pack_source.replace(b"House pack", b"Mine")
    response = upload(ann, source)
    pack = response.json()
    assert (response.status_code, ann.get("/packs"), bo.get("/packs")) == (
        201,
        {"packs": [pack]},
        {"packs": []},
    )
    assert upload(ann, source + b"# The same cards.").json() == pack
    assert upload(ann, source.replace(b"amount = 13", b"amount = 12")).json()["id"] != pack["id"]
    assert bo.refusal("POST", "/tables", game="heat", pack=pack["id"]) == (422, "unknown_pack")
    assert ann.refusal("POST", "/tables", game="among-thieves", pack=pack["id"]) == (
        422,
        "unknown_pack",
    )
    assert upload(Caller(server.url), source).status_code == 401


def test_a_refused_pack_lists_each_faults_card_and_field(server):
    source = FIRST_SOURCE.replace(b"amount = 13", b"amount = 1300")
    response = upload(Caller(server.url, "Ann"), source.replace(b"copies = [0, 1, 1]", b""))
    faults = response.json()["error"]["faults"]
    assert response.status_code == 422
    assert [(fault["card"], fault["field"]) for fault in faults] == [
        ("“Bank Job”", "effects #1 > amount"),
        ("“Pickpocket”", "copies"),
    ]


def test_an_assumed_encoding_is_told_whether_the_pack_is_kept_or_refused(server):
    ann = Caller(server.url, "Ann")
    source = GAMES["heat"].house_pack_source.decode().replace("House pack", "Café")
    (warning,) = upload(ann, source.encode("cp1252")).json()["warnings"]
    assert warning.endswith('was read as: name = "Café"')
    refused = upload(ann, source.replace("copies =", "copeis =", 1).encode("cp1252")).json()
    assert refused["error"]["message"].startswith(f"{warning}\n")
    assert len(refused["error"]["faults"]) == 1
