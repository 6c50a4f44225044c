"""The whole log and the whole chat can be read back, and tell nothing of others' secrets."""

import pytest

from app.store import moves as stored_moves
from tests.rooms.house import Person

pytestmark = pytest.mark.anyio


def joined(pages, key):
    return [item for page in reversed(pages) for item in page[key]]


async def scrolled_back(person, table):
    """The log and the chat, as a page gets them: a snapshot, then the pages before it."""
    snapshot = (await person.watch(table.id)).latest_snapshot
    log = joined(await person.pages(f"{table.path}/log", snapshot["log_next"]), "entries")
    log += [
        {"seq": seq, "event": event}
        for seq, event in zip(snapshot["log_seqs"], snapshot["log"], strict=True)
    ]
    chat = joined(await person.pages(f"{table.path}/chat?limit=7", snapshot["chat_next"]), "chat")
    return log, chat + snapshot["chat"]


async def test_a_long_den_story_reads_whole_after_a_reconnect_a_restart_and_in_the_replay(
    either_house,
):
    house = either_house
    table = await house.table("den-of-thieves", 4)
    eye, reader = table.eyes[1], table.players[1]
    while not eye.view["result"]:
        await table.play(1)
        for _ in range(2):
            text = f"Passage {len(eye.messages)}"
            await (await table.room()).say(table.host.id, text, None, "story")
    log = [{"seq": 0, "event": event} for event in eye.latest_snapshot["log"]]
    patches = [message for message in eye.messages if message["type"] == "patch"]
    log += [{"seq": patch["seq"], "event": event} for patch in patches for event in patch["events"]]
    chat = [message for message in eye.messages if message["type"] == "chat"]
    assert min(len(log), len(chat)) > 250

    snapshot = (await reader.watch(table.id)).latest_snapshot
    assert await scrolled_back(reader, table) == (log, chat)
    await house.restart()
    after = (await reader.watch(table.id)).latest_snapshot
    assert after | {"table": None} == snapshot | {"table": None}
    assert await scrolled_back(reader, table) == (log, chat)
    assert joined(await reader.pages(f"{table.path}/log?limit=33"), "entries") == log
    assert joined(await reader.pages(f"{table.path}/chat"), "chat") == chat

    stranger = Person(house)
    assert joined(await stranger.pages(f"{table.replay}/log?seat=1"), "entries") == log
    early = joined(await stranger.pages(f"{table.replay}/log?seat=1&last=40&limit=9"), "entries")
    assert early == [entry for entry in log if entry["seq"] <= 40]
    assert (await stranger.get(f"{table.replay}/story"))["chat"] == chat
    markdown = (await stranger.request("GET", f"{table.replay}/markdown")).text
    assert [line for line in markdown.splitlines() if line.startswith("> ")] == [
        f"> {said['text']} (Ann)" for said in chat
    ]


async def test_a_spectator_gets_the_same_however_many_secrets_were_told(house):
    async def as_a_spectator_reads(table):
        snapshot = (await stranger.watch(table.id)).latest_snapshot | {"table": None}
        assert snapshot["log_next"]
        return snapshot, await stranger.pages(f"{table.path}/log?limit=7")

    stranger = Person(house)
    quiet, busy = [await house.table("purse", options={"turns": 99}) for _ in range(2)]
    for turn in range(70):
        await quiet.act(turn % 3, "take", peeks=0)
        await busy.act(turn % 3, "take", peeks=9)
    expected = await as_a_spectator_reads(quiet)
    assert await as_a_spectator_reads(busy) == expected
    await house.restart()
    assert await as_a_spectator_reads(busy) == expected

    await busy.abandon()
    last_move = (await stranger.get(f"{busy.replay}/log?seat=all&limit=11"))["entries"]
    assert [entry.get("to") for entry in last_move] == [[0]] * 9 + [None] * 2


async def test_chat_pages_neither_hold_nor_count_the_whispers_of_others(house):
    table = await house.table("purse", start=False)
    room, (ann, bo, cy) = await table.room(), table.players
    for number, to in enumerate([1, 1, None, 1, None, 1]):
        await room.say(ann.id, str(number), to, "talk")
    pages = await cy.pages(f"{table.path}/chat?limit=1")
    assert [[said["text"] for said in page["chat"]] for page in pages] == [["4"], ["2"]]
    whisper = (await bo.get(f"{table.path}/chat?limit=1"))["next"]
    for cursor in (whisper, "0" * 16, "%00"):
        assert await cy.refusal("GET", f"{table.path}/chat?cursor={cursor}") == "invalid_cursor"
    assert await cy.get(f"{table.path}/log") == {"entries": [], "next": None}


async def test_a_page_reads_no_more_moves_in_a_longer_game(house, monkeypatch):
    async def counted(*arguments):
        rows = await between(*arguments)
        read[-1] += len(rows)
        return rows

    table, read, between = (
        await house.table("purse", options={"turns": 999}),
        [],
        stored_moves.between,
    )
    monkeypatch.setattr(stored_moves, "between", counted)
    for cursor in ("", "", "200.0"):
        await table.play(150)
        read.append(0)
        assert len((await table.host.get(f"{table.path}/log?cursor={cursor}"))["entries"]) == 100
    assert read == [128] * 3
