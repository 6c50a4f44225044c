"""A release changes a game, and every table that the one before it stored goes on."""

import pytest
from msgspec import defstruct
from msgspec.json import decode, encode
from msgspec.structs import asdict
from sqlalchemy import select

from app.games import GAMES
from app.store.schema import moves
from rig.client import patched
from tests.rooms import purse
from tests.rooms.house import House, Person, Sitting
from tests.store.releases import FIRST

pytestmark = pytest.mark.anyio

RELEASES = [purse.WithAPot, purse.WithAnUpgradedPot, purse.WithARenamedVerb, purse.WithoutTips]


async def stored_moves(house):
    return await house.db.read(select(moves).order_by(moves.c.table_id, moves.c.seq))


@pytest.mark.parametrize("release", RELEASES)
async def test_old_tables_go_on_to_their_end_and_replay(either_house, install, release):
    house, rules = either_house, release()
    options = {"turns": 36, "tips": True}
    waiting = await house.table("purse", 2, 1, start=False, options=options)
    playing = await house.table("purse", 2, 1, options=options)
    over = await house.table("purse", 2, 1, options=options)
    own = purse.PursePack(game="purse", name="Own", amount=5)
    uploaded = await house.lobby.packs.keep(GAMES["purse"], own, over.host.id)
    await over.play()
    await playing.play(2)
    frames, rows = await over.host.get(f"{over.replay}/frames?seat=all"), await stored_moves(house)

    install(rules)
    await house.restart()
    await playing.connect()
    opening = playing.eyes[0].view
    assert (await playing.host.get(f"{playing.path}/view"))["view"] == opening
    assert set(opening["public"]) == set(rules.public_type.__struct_fields__)
    assert set(playing.eyes[0].table["options"]) == set(rules.options_type.model_fields)
    assert await stored_moves(house) == rows
    assert await over.host.get(f"{over.replay}/frames?seat=all") == frames

    await house.wait()  # It is the bot's turn.
    shown = [playing.eyes[0].view]
    while not shown[-1]["result"]:
        await playing.play(1)
        shown.append(playing.eyes[0].view)
    replayed = (await playing.host.get(f"{playing.replay}/frames?seat=0&first=3"))["frames"]
    assert [frame["view"] for frame in replayed] == shown
    export = await playing.host.get(f"{playing.replay}/export")
    versions = [(move["rules_version"], move["state_version"]) for move in export["moves"]]
    assert versions == [(1, 1)] * 3 + [(rules.rules_version, rules.state_version)] * 34
    assert (export["state_version"], export["options"]) == (1, options)

    async def with_a_bot(made, amount=2):
        table = Sitting(house, made["id"])
        table.players, table.host = over.players[:1], over.host
        for _ in range(3 - len(made["seats"])):
            await table.host.post(f"{table.path}/bots")
        return table, amount

    for table, amount in [
        (waiting, 2),
        await with_a_bot(await over.host.post(f"{over.replay}/redeal")),
        await with_a_bot(await over.host.post("/tables", game="purse", pack=uploaded.id), 5),
    ]:
        await table.host.call("PATCH", table.path, bot_delay_ms=0)
        await table.host.post(f"{table.path}/start")
        await table.connect()
        await table.play()
        export = await table.host.get(f"{table.replay}/export")
        assert export["state_version"] == rules.state_version
        assert rules.pack_type.model_validate(export["pack"]).amount == amount
        rules.options_type.model_validate(export["options"])
    assert (await over.host.post(f"{over.path}/rematch"))["options"]["turns"] == 36


async def test_a_reopened_game_shows_the_prompts_of_todays_rules(house, install):
    table = await house.table("purse")
    install(purse.WithARenamedVerb())
    await house.restart()
    await table.connect()
    assert (table.eyes[0].seq, table.eyes[0].prompt("take")["label"]) == (0, "lift")


async def test_old_views_are_upgraded_for_a_finished_table_and_on_request(house, install):
    table = await house.table("purse", options={"turns": 4})
    await table.play()
    install(purse.WithAnUpgradedPot())
    await house.restart()
    assert (await table.host.get(f"{table.path}/view"))["view"]["public"]["pot"] == 8
    page = await table.host.get(f"{table.replay}/frames?seat=all&upgraded=true")
    assert [frame["seats"][2]["public"]["pot"] for frame in page["frames"]] == [0, 2, 4, 6, 8]
    frame = await table.host.get(f"{table.replay}/frames/1?seat=1&upgraded=true")
    assert frame["view"] == page["frames"][1]["seats"][1]
    assert "pot" not in (await table.host.get(f"{table.replay}/frames/1"))["view"]["public"]


async def test_a_room_republishes_the_moves_of_a_node_that_runs_older_code(house, install):
    table = await house.table("purse")
    async with House(house.database_url) as newer:
        install(purse.WithAPot())
        eye = await Person(newer).watch(table.id)
        install(purse.Purse())
        await table.play(3)
        install(purse.WithAPot())
        (await newer.lobby.room(table.id)).look_again()
        await newer.wait()
    view = eye.messages[0]["view"]
    pots = [(view := patched(view, patch["ops"]))["public"]["pot"] for patch in eye.messages[1:]]
    assert pots == [2, 4, 6]


async def test_a_game_that_is_over_keeps_the_words_of_its_cards(house, install):
    playing, over = await house.table("purse"), await house.table("purse")
    await over.abandon()
    install(purse.WithARenamedVerb())
    await house.restart()
    for table, text in [(playing, "lift 2"), (over, "steal 2")]:
        (card,) = (await table.host.get(f"{table.path}/cards"))["cards"]
        assert (card["text"], card["facts"]) == (text, {"icon": "lift"})


def with_a_new_field(rules):
    wider = defstruct("Public", [("omen", int)], bases=(rules.public_type,), kw_only=True)

    class Later(type(rules)):
        package, public_type = rules.package, wider

        def public(self, game):
            return wider(**asdict(super().public(game)), omen=7)

    Later.__module__ = type(rules).__module__
    return Later()


async def test_the_first_releases_games_go_on_with_a_new_view_field(sqlite_url, install, faults):
    FIRST.unpack(sqlite_url)
    async with House(sqlite_url) as house:
        ann = Person(house, FIRST.stored["token"])
        for game, stored in FIRST.stored["playing"].items():
            install(with_a_new_field(GAMES[game]))
            path, seq = f"/tables/{stored['id']}", stored["seq"]
            eye = await ann.watch(stored["id"])
            assert (eye.seq, eye.view["public"]["omen"]) == (seq, 7)
            assert (await ann.get(f"{path}/cards"))["cards"]
            await ann.call("PUT", f"{path}/stand-in", on=True)
            await ann.call("PUT", f"{path}/pause", on=False)
            await house.wait()
            replay = await ann.get(f"/replays/{stored['id']}")
            assert (await ann.get(f"/replays/{stored['id']}/frames/{eye.seq}"))["view"] == eye.view
            assert (replay["status"], replay["last_seq"]) == ("finished", eye.seq)
            assert [(h["from_seq"], h["stand_in"]) for h in replay["holders"] if not h["seat"]] == [
                (0, False),
                (seq + 1, True),
            ]


async def test_cards_and_moments_pass_on_what_a_translation_needs(house):
    table = await house.table("heat")
    await table.play()
    catalog = decode(encode(GAMES["heat"].catalog(GAMES["heat"].house_pack)))
    assert (await table.host.get(f"{table.path}/cards"))["cards"] == catalog
    ending = (await table.host.get(f"{table.path}/log?limit=1"))["entries"][0]["event"]
    moments = (await table.host.get(f"{table.replay}/story"))["moments"]
    assert (moments[-1]["message"], "message" in catalog[0]) == (ending["message"], True)
