"""Passages, strikes and corrections, in everything that tells the story."""

import json
from functools import partial

import pytest

from app.history.verify import read_export, verify
from tests.rooms import tale
from tests.rooms.house import Person
from tests.rooms.tale import Tale

pytestmark = pytest.mark.anyio

ONE, TWO = "a" * 16, "b" * 16


async def begun(house):
    table = await house.table("tale")
    await table.act(0, "name", name="Al")
    return table


async def write(table, seat, passage, text, **more):
    await table.players[seat].call("PUT", f"{table.path}/story/{passage}", text=text, **more)


async def chapters(table):
    book = await table.host.get(f"{table.replay}/book")
    return {one["heading"]: [p["text"] for p in one["paragraphs"]] for one in book["chapters"]}


async def tellings(table):
    """All that can be read of a finished game, by route."""
    parts = "/book", "/markdown", "/story", "/export", "/log", "/frames?seat=all"
    paths = [*(table.replay + part for part in parts), f"{table.path}/log", f"{table.path}/chat"]
    read = {path: (await table.host.request("GET", path)).text for path in paths}
    read["snapshot"] = json.dumps((await table.host.watch(table.id)).latest_snapshot)
    return {path.rpartition("/")[2].partition("?")[0]: text for path, text in read.items()} | read


async def quoting(table, words):
    return {name for name, text in (await tellings(table)).items() if words in text}


async def test_a_passage_is_added_once_and_edited_in_its_place_by_its_author(either_house):
    table = await begun(either_house)
    for _ in range(2):
        await write(table, 0, ONE, "A dgo barks.")
    await write(table, 1, TWO, "A cat *flees*.\n\nFast.")
    await table.act(1, "sleep")
    await write(table, 0, ONE, "A dog barks.")
    assert [said["text"][:5] for said in table.eyes[2].latest_snapshot["chat"]] == [
        "A dog",
        "A cat",
    ]
    path = f"{table.path}/story/{ONE}"
    assert await table.players[1].refusal("PUT", path, text="Mine now.") == "not_author"
    await table.host.call("PUT", f"{table.path}/seats/1/muted", on=True)
    assert await table.players[1].refusal("PUT", f"{table.path}/story/{TWO}", text="!") == "muted"
    await table.play()
    await either_house.restart()
    assert (await chapters(table))["Day 1"][2:] == ["A dog barks.", "A cat *flees*.\n\nFast."]
    assert await quoting(table, "dgo") == set()
    assert await quoting(table, "A dog") >= {"book", "markdown", "story", "export", "snapshot"}
    assert "> A cat \\*flees\\*.\n>\n> Fast. (Bo)" in (await tellings(table))["markdown"]


async def test_talk_cannot_be_edited_or_struck_as_a_passage_and_stays_out_of_the_story(house):
    table = await begun(house)
    await (await table.room()).say(table.host.id, "Pizza is here.", None, "talk")
    path = f"{table.path}/story/{table.eyes[0].messages[-1]['id']}"
    assert await table.host.refusal("PUT", path, text="Rain.") == "not_author"
    assert await table.host.refusal("PUT", f"{table.path}/story/1.0", text="!") == "invalid_request"
    await table.players[1].call("DELETE", path)
    await table.play()
    read = await quoting(table, "Pizza")
    assert "chat" in read
    assert not read & {"book", "markdown", "export"}


async def test_epilogues_and_a_closing_line_are_added_after_the_end(house):
    table = await begun(house)
    await table.play()
    await house.restart()
    await write(table, 2, ONE, "And so to bed.", closing=True)
    await write(table, 1, TWO, "Al opened a shop.")
    book = await table.players[1].get(f"{table.replay}/book")
    last = book["chapters"][-1]["paragraphs"][-1]
    assert (last["text"], last["by"], last["mine"]) == ("Al opened a shop.", "Bo", True)
    assert [(one["text"], one["mine"]) for one in book["closing"]] == [("And so to bed.", False)]
    ending = "> Al opened a shop. (Bo)\n\n> And so to bed. (Cy)\n\n---\n\nAl sleeps.\n"
    assert (await tellings(table))["markdown"].endswith(ending)
    assert {said["channel"] for said in (await table.host.get(f"{table.path}/chat"))["chat"]} == {
        "story"
    }
    await table.host.call("DELETE", f"{table.path}/story/{ONE}")
    assert await quoting(table, "to bed") == set()
    assert await table.players[2].refusal("PUT", f"{table.path}/story/{ONE}", text="!") == "struck"


async def test_only_the_games_closer_writes_the_closing_line(house, monkeypatch):
    monkeypatch.setattr(Tale, "closer", lambda self, options: 0)
    table = await begun(house)
    await table.play()
    path = f"{table.path}/story/{ONE}"
    assert await table.players[1].refusal("PUT", path, text="Fin.", closing=True) == "not_closer"
    await write(table, 0, ONE, "And so to bed.", closing=True)
    books = [await player.get(f"{table.replay}/book") for player in table.players[:2]]
    assert [(book["closes"], len(book["closing"])) for book in books] == [(True, 1), (False, 1)]


async def test_a_stand_in_gives_way_to_its_seats_passage_just_before_it(house, monkeypatch):
    monkeypatch.setattr(tale, "tell_the_weather", partial(tale.tell_the_weather, stands_in_for=1))
    table = await begun(house)
    await write(table, 1, ONE, "Fog rolls in.")
    await table.act(1, "sleep")
    await write(table, 0, TWO, "A dog barks.")
    await table.play()
    days = await chapters(table)
    assert [days[f"Day {day}"][0] for day in "123"] == [
        "Spiders fall.",
        "Also, Al wakes.",
        "Snow falls.",
    ]


async def test_a_struck_line_of_the_houses_is_gone_everywhere_and_the_export_holds(either_house):
    table = await begun(either_house)
    for line in "1.2", "9.0", "0.0":
        assert await table.host.refusal("DELETE", f"{table.path}/story/{line}") == "not_found"
    await table.players[2].call("DELETE", f"{table.path}/story/1.0")
    snapshot = table.eyes[1].latest_snapshot
    assert (snapshot["table"]["log_edition"], "Spiders" in json.dumps(snapshot)) == (1, False)
    await table.play()
    await either_house.restart()
    assert await quoting(table, "Spiders") == set()
    book = await table.host.get(f"{table.replay}/book")
    assert [(p["id"], p["text"]) for p in book["chapters"][0]["paragraphs"]] == [
        ("1.1", "Also, Al wakes.")
    ]
    assert verify(read_export((await tellings(table))["export"].encode())) == 0


async def test_a_line_drawn_again_takes_the_old_ones_place_and_a_rewound_one_goes(house):
    table = await begun(house)
    await write(table, 0, ONE, "Al looks up.")
    await table.act(1, "redraw")
    await table.abandon()
    assert await chapters(table) == {"Day 1": ["Rain falls.", "Also, Al wakes.", "Al looks up."]}

    table = await begun(house)
    await table.act(1, "redraw")
    await table.act(1, "sleep")
    await table.act(2, "rewind")
    await table.abandon()
    assert await chapters(table) == {"Day 1": ["Spiders fall.", "Also, Al wakes."]}


async def test_a_correction_runs_through_the_story_and_is_erased_with_its_author(either_house):
    table = await begun(either_house)
    path, (ann, bo, _) = f"{table.path}/corrections", table.players
    assert await bo.refusal("PUT", path, texts={"hero": "Bo"}) == "not_author"
    assert await ann.refusal("PUT", path, texts={"villain": "Bo"}) == "not_found"
    for bad in "", "\u200b", "x" * 13, "{seat:1}", "a\0":
        assert await ann.refusal("PUT", path, texts={"hero": bad}) == "invalid_request"
    for name in "Alys", "  Old   Moth":
        await ann.call("PUT", path, texts={"hero": name})
    assert table.eyes[1].table["corrections"] == [{"key": "hero", "was": "Al", "text": "Old Moth"}]
    await write(table, 0, ONE, "Moth yawns.")
    await table.play()
    await either_house.restart()
    assert {lines[1] for lines in (await chapters(table)).values()} == {"Also, Old Moth wakes."}
    assert (await ann.get(table.replay))["result"]["text"] == "Old Moth sleeps."
    assert await quoting(table, "Old Moth") >= {"book", "markdown", "export", "snapshot"}
    assert verify(read_export((await tellings(table))["export"].encode())) == 0

    await ann.call("DELETE", "/guests/me")
    table.host = Person(either_house)
    assert await quoting(table, "Moth") == set()
    assert (await chapters(table))["Day 1"][1:] == ["Also, [erased] wakes."]


async def test_a_correction_does_not_pass_to_other_words_that_take_its_key(house):
    table = await house.table("tale", people=1, bots=1, bot_delay_ms=60_000)
    await table.act(0, "name", name="Al")
    await table.host.call("PUT", f"{table.path}/corrections", texts={"hero": "Alys"})
    await table.host.post(f"{table.path}/votes", motion="undo")
    await table.act(0, "name", name="Kit")
    await table.host.post(f"{table.path}/votes", motion="abandon")
    assert await chapters(table) == {"Day 1": ["Spiders fall.", "Also, Kit wakes."]}
