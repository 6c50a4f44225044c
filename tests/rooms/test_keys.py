"""Each route that takes an Idempotency-Key, and the key's own rules."""

import asyncio

import pytest

from app.cluster.once import REMEMBERED_MS, forget_old_requests
from app.guests.identity import KEY_LASTS_MS, SHORTEST_KEY
from tests.rooms.house import Person

pytestmark = pytest.mark.anyio


async def keyed(person, method, path, key="k", /, **body):
    person.house.http.cookies.clear()
    headers = {"Idempotency-Key": key}
    if person.token:
        headers["Authorization"] = f"Bearer {person.token}"
    return await person.house.http.request(method, f"/api/v1{path}", headers=headers, json=body)


async def twice(person, method, path, /, **body):
    """The same answer, and so the same `rev`, after a repeat."""
    first, again = [await keyed(person, method, path, method + path, **body) for _ in range(2)]
    assert first.is_success, first.text
    assert (again.status_code, again.content) == (first.status_code, first.content)
    return first.json() if first.content else None


async def test_an_evening_in_which_everything_is_sent_twice(house):
    table = await house.table("heat", people=5, start=False, clock_mode="nudge")
    ann, bo, cy, _, eli = table.players
    await twice(eli, "DELETE", f"{table.path}/seats/me")
    await twice(ann, "POST", f"{table.path}/bots")
    await twice(ann, "DELETE", f"{table.path}/seats/3")
    order = await twice(ann, "PUT", f"{table.path}/order", order=[1, 2, 0, 3])
    assert [seat["name"] for seat in order["seats"]][:3] == ["Bo", "Cy", "Ann"]
    assert [seat["bot"] for seat in order["seats"]] == [False, False, False, True]
    await twice(ann, "PUT", f"{table.path}/host", seat=0)
    await twice(bo, "POST", f"{table.path}/start")
    await twice(cy, "POST", f"{table.path}/more-time")
    vote = (await twice(ann, "POST", f"{table.path}/votes", motion="abandon"))["vote"]
    await twice(bo, "PUT", f"{table.path}/votes/{vote}", agree=True)
    await twice(ann, "POST", f"{table.replay}/redeal")

    group = await twice(ann, "POST", "/groups", name="Crew", table=table.id)
    path = f"/groups/{(await twice(ann, 'POST', '/groups/' + group['id'] + '/link'))['id']}"
    await twice(ann, "DELETE", f"{path}/members/{cy.id}")
    await twice(ann, "PUT", f"{path}/owner", member=bo.id)
    await twice(ann, "DELETE", f"{path}/members/me")
    late = await keyed(ann, "POST", "/groups", "POST/groups", name="Crew", table=table.id)
    assert late.status_code == 403


async def test_a_key_is_one_guests_for_one_request_and_one_day(house):
    ann, bo = await house.guest("Ann"), await house.guest("Bo")

    async def table_of(guest, game="heat"):
        answer = (await keyed(guest, "POST", "/tables", game=game)).json()
        return answer.get("id") or answer["error"]["code"]

    assert await table_of(ann, "chess") == "unknown_game"
    first = await table_of(ann)
    assert await table_of(ann, "no-honor") == "key_reused"
    assert await table_of(bo) != first
    for passing, remembered in [(REMEMBERED_MS, True), (1, False)]:
        house.clock.time += passing
        await forget_old_requests(house.lobby.node)
        assert (await table_of(ann) == first) == remembered


@pytest.mark.parametrize("key", ["", "k" * 256, b"\xff"])
async def test_a_bad_key_is_named(house, key):
    refused = await keyed(await house.guest("Ann"), "POST", "/tables", key, game="heat")
    assert (refused.status_code, "Idempotency-Key" in refused.text) == (422, True)


async def test_a_transfer_code_works_again_only_with_its_first_key(house):
    ann, phone = await house.guest("Ann"), Person(house)
    code = (await ann.post("/guests/me/transfer"))["code"]

    async def guest_for(key):
        return (await keyed(phone, "POST", "/sessions", key, code=code)).json().get("id")

    assert [await guest_for(key) for key in ("k", "k", "other")] == [ann.id, ann.id, None]
    assert await phone.refusal("POST", "/sessions", code=code) == "not_found"
    await ann.call("DELETE", "/guests/me/sessions")
    assert await guest_for("k") is None


async def test_a_guest_is_made_once_for_a_long_key_and_a_few_minutes(house):
    async def arrive(key="7" * SHORTEST_KEY, name="Ann"):
        return (await keyed(Person(house), "POST", "/guests", key, name=name)).json()

    copies = [*await asyncio.gather(arrive(), arrive()), await arrive()]
    (ann,) = {copy["id"] for copy in copies}
    for copy in copies:
        own = {"Authorization": f"Bearer {copy['token']}"}
        assert (await house.http.get("/api/v1/guests/me", headers=own)).json()["guest"]["id"] == ann
    others = [arrive(name="Bo"), arrive("8" * SHORTEST_KEY), arrive("short"), arrive("short")]
    assert len({ann, *[(await other)["id"] for other in others]}) == 5
    await house.wait(KEY_LASTS_MS / 1000)
    assert (await arrive())["id"] == (await arrive())["id"] != ann
