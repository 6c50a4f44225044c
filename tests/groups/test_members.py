"""Joining, leaving, erasure, the owner's powers, and who may know of a group."""

import asyncio
import json

import pytest
from sqlalchemy import select

from app.groups import record
from app.store import schema
from tests.groups.club import make
from tests.rooms.house import Person

pytestmark = pytest.mark.anyio

G = "/groups/{group_id}"
OPEN = {("GET", f"{G}/door")}
GUESTS = {("POST", f"{G}/members")}
MEMBERS = {("GET", G), ("GET", f"{G}/games"), ("GET", f"{G}/qr"), ("DELETE", f"{G}/members/me")}
OWNERS = {
    ("PATCH", G),
    ("PUT", f"{G}/owner"),
    ("POST", f"{G}/link"),
    ("DELETE", f"{G}/members/{{member_id}}"),
}


async def test_each_route_is_for_those_with_a_right_to_it(club):
    paths = (await club.house.http.get("/openapi.json")).json()["paths"]
    routes = {(m.upper(), p.removeprefix("/api/v1")) for p in paths for m in paths[p] if G in p}
    webhooks = {route for route in routes if "/webhook" in route[1]}  # Tested with the alerts.
    assert routes - webhooks == OPEN | GUESTS | MEMBERS | OWNERS
    before, outsider = await club.ann.get(club.path), await club.house.guest("Eve")
    for caller, barred, code in (
        (Person(club.house), GUESTS | MEMBERS | OWNERS, "unauthorized"),
        (outsider, MEMBERS | OWNERS, "not_member"),
        (club.bo, OWNERS, "not_owner"),
    ):
        for method, path in barred:
            path = path.format(group_id=club.id, member_id=club.cy.id)
            assert await caller.refusal(method, path, name="Mine", member=club.bo.id) == code
    assert await outsider.refusal("POST", "/tables", game="grift", group=club.id) == "not_member"
    assert await club.ann.get(club.path) == before


async def test_bad_names_and_ids_are_refused(club):
    for name in "", " \u200b", "a\0b", "x" * 49, 7:
        assert await club.ann.refusal("POST", "/groups", name=name) == "invalid_request"
    for wrong in "0" * 32, "%00", club.id[:-1]:
        assert await club.ann.refusal("POST", f"/groups/{wrong}/members") == "not_found"
        assert await club.ann.refusal("POST", "/tables", game="grift", group=wrong) == "not_found"
    assert await club.ann.refusal("PUT", f"{club.path}/owner", member="nobody") == "not_found"
    assert await club.ann.refusal("DELETE", f"{club.path}/members/{club.ann.id}") == "own_place"


async def test_members_are_told_apart_and_look_the_same_at_their_tables(club):
    other_bo = await club.house.guest("B\N{CYRILLIC SMALL LETTER O}", portrait="cat")
    for _ in range(2):
        await other_bo.post(f"{club.path}/members")
    await club.cy.call("PATCH", "/guests/me", name="Cyrus")
    faces = await club.figures("portrait")
    assert list(faces) == ["Ann", "Bo", "Cyrus", "Dee", "B\N{CYRILLIC SMALL LETTER O} 2"]
    assert len(set(faces.values())) == 5
    table = await club.table([club.dee, club.cy], start=False)
    seats = (await club.dee.get(table.path))["seats"]
    assert [seat["portrait"] for seat in seats] == [faces["Dee"], faces["Cyrus"]]


async def test_those_who_join_at_once_all_get_in_while_there_is_room(either_club, monkeypatch):
    club = either_club
    monkeypatch.setattr(record, "MOST_MEMBERS", 8)
    crowd = [await club.house.guest(f"Guest {n}") for n in range(6)]
    answers = await asyncio.gather(*(one.request("POST", f"{club.path}/members") for one in crowd))
    assert sorted(answer.status_code for answer in answers) == [200] * 4 + [409] * 2
    assert len(await club.figures("games")) == 8


async def test_the_owner_renames_removes_replaces_the_link_and_hands_over(club):
    ann, bo, old = club.ann, club.bo, club.path
    await club.play("win 0")
    waiting = await club.table(start=False)
    assert (await ann.call("PATCH", old, name=" <b>Fridays "))["name"] == "<b>Fridays"
    assert "&lt;b&gt;Fridays at" in (await club.house.http.get(f"/g/{club.id}")).text

    await ann.call("DELETE", f"{old}/members/{bo.id}")
    assert await bo.refusal("GET", old) == "not_member"
    assert await bo.refusal("POST", f"{old}/members") == "removed"
    assert await bo.get("/groups") == {"groups": []}

    replaced = await ann.post(f"{old}/link")
    assert (await club.house.http.get(f"/g/{club.id}")).status_code == 404
    assert await ann.refusal("GET", old) == await bo.refusal("GET", f"{old}/door") == "not_found"
    club.id = replaced["id"]
    assert await bo.get(f"{waiting.path}/group") == {"group": None}
    assert (await club.cy.get("/groups"))["groups"][0]["url"] == f"http://house/g/{club.id}"
    assert (replaced["games"], [table["id"] for table in replaced["tables"]]) == (1, [waiting.id])

    await bo.post(f"{club.path}/members")
    assert (await ann.call("PUT", f"{club.path}/owner", member=bo.id))["owner"] == bo.id
    assert await ann.refusal("POST", f"{club.path}/link") == "not_owner"


async def test_leaving_takes_one_off_the_page_and_the_last_to_leave_ends_the_group(club):
    await club.play("betrayal 1", "win 0")
    playing = await club.table()
    await club.ann.call("DELETE", f"{club.path}/members/me")
    group = await club.bo.get(club.path)
    assert (group["owner"], group["dealings"]) == (club.bo.id, [])
    assert [member["name"] for member in group["members"]] == ["Bo", "Cy", "Dee"]
    assert await club.ann.refusal("GET", club.path) == "not_member"
    await club.ann.post(f"{club.path}/members")
    assert (await club.figures("wins", "betrayals"))["Ann"] == (1, 1)

    for person in club.people:
        await person.call("DELETE", f"{club.path}/members/me")
    await make(playing, "win 0")
    assert await club.ann.refusal("POST", f"{club.path}/members") == "not_found"
    for rows in schema.groups, schema.group_members, schema.group_games, schema.tallies:
        assert not await club.house.db.read(select(rows))


async def test_erasure_leaves_nothing_of_a_member(either_club):
    club, ann = either_club, either_club.ann
    await club.play("betrayal 1", "bribe 0", "win 0")
    await ann.get(club.path)
    await club.play("betrayal 1", "win 0")  # Not yet counted.
    elsewhere = (await club.bo.post("/groups", name="Without Ann"))["id"]
    await ann.post(f"/groups/{elsewhere}/members")
    await club.bo.call("DELETE", f"/groups/{elsewhere}/members/{ann.id}")

    await ann.call("DELETE", "/guests/me")
    group, past = await club.bo.get(club.path), await club.past(reader=club.bo)
    assert "Ann" not in json.dumps([group, past])
    assert [game["seats"][game["winners"][0]]["name"] for game in past] == ["A former guest"] * 2
    assert (group["owner"], group["members"][0]["betrayed"]) == (club.bo.id, 2)
    for rows in schema.groups, schema.group_members, schema.tallies:
        assert ann.id not in str(await club.house.db.read(select(rows)))


async def test_spectators_and_visitors_learn_nothing_of_a_tables_group(club):
    visitor, spectator = await club.house.guest("Vi"), await club.house.guest("Eve")
    table = await club.table([club.ann, club.bo, visitor], visibility="public")
    eye = await spectator.watch(table.id)
    heard = [await spectator.get("/tables"), await visitor.get("/tables?mine=true")]
    await make(table, "betrayal 1", "win 0")
    paths = [table.path + part for part in ("", "/view", "/log", "/chat", "/door")]
    paths += [table.replay + part for part in ("", "/export", "/story", "/book", "/frames")]
    for outsider in spectator, visitor:
        heard += [await outsider.get(path) for path in (*paths, "/replays")]
        assert await outsider.get(f"{table.path}/group") == {"group": None}
    page = (await club.house.http.get(f"/t/{table.id}")).text
    told = json.dumps([heard, eye.messages, table.eyes[2].messages])
    key = (await table.room()).table.rules.group
    assert [secret for secret in (club.id, key, "Thursdays") if secret in told + page] == []
    assert '"group"' not in told
    assert (await club.dee.get(f"{table.path}/group"))["group"]["id"] == club.id
