"""A group's open tables and past games, and making a group of a finished table."""

import asyncio

import pytest

from app.tables.shapes import moment
from tests.groups.club import make, rematch

pytestmark = pytest.mark.anyio


async def test_open_tables_show_whose_move_it_is(club):
    waiting = await club.table([club.dee], start=False)
    club.house.clock.time += 1
    playing = await club.table(spectators=False)
    await club.table(group=None)
    await make(playing, "bribe 1")

    async def seen_by(person):
        tables = (await person.get(club.path))["tables"]
        return [(t["id"], t["status"], t["waiting"], t["my_move"], t["admitted"]) for t in tables]

    later = (waiting.id, "open", [], False, True)
    assert await seen_by(club.bo) == [(playing.id, "playing", [1], True, True), later]
    assert await seen_by(club.dee) == [(playing.id, "playing", [1], False, False), later]
    assert (await club.dee.get("/groups"))["groups"][0]["tables"] == 2

    await make(playing, "win 2")
    await club.dee.call("DELETE", f"{waiting.path}/seats/me")
    assert await seen_by(club.bo) == []
    (for_player,), (for_other,) = await club.past(), await club.past(reader=club.dee)
    assert (for_player["winners"], for_player["replay"]) == (
        [2],
        f"http://house/replay/{playing.id}",
    )
    assert (for_other["winners"], for_other["replay"]) == ([2], None)


async def test_a_host_chooses_the_group_until_the_start(club):
    table = await club.table(group=None, start=False)
    await club.ann.call("PATCH", table.path, group=club.id)
    await club.ann.post(f"{table.path}/start")
    await club.ann.call("PATCH", table.path, locked=True, group=club.id)
    assert await club.ann.refusal("PATCH", table.path, group=None) == "already_started"
    assert len((await club.dee.get(club.path))["tables"]) == 1


async def test_a_rematch_stays_in_the_group_while_a_member_is_at_it(club):
    second = await rematch(await club.play("win 0"), club.ann)
    await club.ann.post(f"{second.path}/start")
    await make(second, "win 0")
    for player in second.players:
        await player.call("DELETE", f"{club.path}/members/me")
    await rematch(second, club.ann)
    group = await club.dee.get(club.path)
    assert (group["games"], group["tables"]) == (2, [])


async def test_past_games_are_filtered_by_game_player_and_date(either_club):
    club, with_dee = either_club, [*either_club.people[:2], either_club.dee]
    first, second = await club.play("win 0"), await club.play("win 1", players=with_dee)
    noon = moment(club.house.clock.time).replace(tzinfo=None).isoformat()
    third = await club.table(with_dee, "heat")
    await third.abandon()

    async def found(query):
        return [game["id"] for game in await club.past(query)]

    assert await found("") == [third.id, second.id, first.id]
    assert await found("game=grift") == await found(f"until={noon}") == [second.id, first.id]
    assert await found(f"player={club.dee.id}") == [third.id, second.id]
    assert await found(f"player={club.dee.id}&game=grift") == [second.id]
    assert await found(f"since={noon}") == [third.id]
    pages = await club.ann.pages(f"{club.path}/games?limit=2")
    assert [[game["id"] for game in page["games"]] for page in pages] == [
        [third.id, second.id],
        [first.id],
    ]
    assert await club.ann.refusal("GET", f"{club.path}/games?cursor=x") == "invalid_cursor"


async def test_a_finished_table_becomes_a_group_with_its_players_and_rematches(club):
    first = await club.table(group=None)
    assert await club.ann.refusal("POST", "/groups", name="G", table=first.id) == "not_finished"
    await make(first, "betrayal 1", "win 0")
    assert await club.dee.refusal("POST", "/groups", name="G", table=first.id) == "not_seated"
    second = await rematch(first, club.ann)
    await club.ann.post(f"{second.path}/start")
    await make(second, "win 1")
    third = await rematch(second, club.ann)
    await club.cy.call("DELETE", f"{second.path}/seats/me")

    tries = (one.request("POST", "/groups", name="G", table=second.id) for one in club.people[:2])
    made, refused = sorted(await asyncio.gather(*tries), key=lambda answer: answer.status_code)
    assert (made.status_code, refused.json()["error"]["code"]) == (201, "already_grouped")
    club.id = made.json()["id"]
    assert await club.figures("games", "wins", "betrayals") == {"Ann": (2, 1, 1), "Bo": (2, 1, 0)}
    assert [table["id"] for table in (await club.bo.get(club.path))["tables"]] == [third.id]
    assert len((await club.bo.get("/groups"))["groups"]) == 2


async def test_a_visitor_who_makes_a_group_of_a_groups_table_takes_nothing_from_it(club):
    visitor = await club.house.guest("Vi")
    table = await club.play("win 2", players=[club.ann, club.bo, visitor])
    own = await visitor.post("/groups", name="Mine", table=table.id)
    members = (await visitor.get(f"/groups/{own['id']}"))["members"]
    assert [(member["name"], member["wins"]) for member in members] == [("Vi", 1)]
    assert (await visitor.get(f"{table.path}/group"))["group"] == own
    assert (await club.ann.get(f"{table.path}/group"))["group"]["id"] == club.id
    assert (await club.figures("games"))["Ann"] == 1
