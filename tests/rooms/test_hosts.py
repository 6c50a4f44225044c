"""Hosting, and what the host's decisions and a rematch outlast."""

import pytest

from app.store import tables as stored_tables
from tests.rooms.house import Sitting

pytestmark = pytest.mark.anyio


def news(eye):
    return [notice["text"] for notice in eye.table["notices"]]


async def test_before_the_start_an_absent_host_is_replaced_only_if_somebody_asks(house):
    table = await house.table("purse", start=False)
    eye, cy, claim = table.eyes[1], table.players[2], f"{table.path}/host/claim"
    await table.disconnect(0)
    await house.wait(89)
    assert (eye.table["host_away"], await cy.refusal("POST", claim)) == (False, "host_here")
    await house.wait(600)
    assert (eye.table["host"], eye.table["host_away"]) == (0, True)

    await table.reconnect(0)
    await house.wait()
    await table.disconnect(0)
    assert (eye.table["host_away"], await cy.refusal("POST", claim)) == (False, "host_here")
    await house.wait(90)
    await cy.post(claim)
    assert [eye.table[key] for key in ("host", "host_away", "former_host")] == [2, False, 0]
    assert news(eye) == ["{seat:2} is now the host."]


async def test_a_notice_names_the_same_person_when_seats_shift(house):
    table = await house.table("purse", start=False)
    await table.host.call("PUT", f"{table.path}/host", seat=1)
    await table.players[1].call("PUT", f"{table.path}/order", order=[2, 0, 1])
    assert news(table.eyes[0]) == ["{seat:2} is now the host."]
    await table.players[1].call("DELETE", f"{table.path}/seats/me")
    assert news(table.eyes[0]) == ["A former player is now the host.", "{seat:0} is now the host."]


async def test_in_play_hosting_passes_on_when_the_host_has_long_been_away(house):
    table = await house.table("purse")
    await table.disconnect(0)
    await house.wait(89)
    assert table.eyes[1].table["host"] == 0
    await house.wait(1)
    assert (table.eyes[1].table["host"], table.eyes[1].table["former_host"]) == (1, 0)
    assert news(table.eyes[1]) == ["{seat:1} is now the host."]


async def test_a_removed_player_is_told_and_stays_out_of_the_rematch(house):
    table = await house.table("purse", start=False)
    await table.host.call("DELETE", f"{table.path}/seats/2")
    assert [eye.latest_snapshot["removed"] for eye in table.eyes] == [False, False, True]
    await table.host.post(f"{table.path}/bots")
    await table.host.post(f"{table.path}/start")
    await table.abandon()
    rematch = (await table.host.post(f"{table.path}/rematch"))["id"]
    assert await table.players[2].refusal("POST", f"/tables/{rematch}/seats") == "removed"


async def test_a_mute_outlasts_leaving_and_lending_until_the_host_lifts_it(house):
    table = await house.table("purse", start=False)
    cy, seats = table.players[2], f"{table.path}/seats"
    for muted in (True, False, True):
        await table.host.call("PUT", f"{seats}/2/muted", on=muted)
        await cy.call("DELETE", f"{seats}/me")
        await cy.post(seats)
        assert table.eyes[0].table["seats"][2]["muted"] == muted

    await table.host.post(f"{table.path}/start")
    await table.disconnect(2)
    dee = await house.guest("Dee")
    vote = (await dee.post(f"{table.path}/votes", motion="take_seat", seat=2))["vote"]
    await table.vote(vote, 0, 1)
    assert not table.eyes[0].table["seats"][2]["muted"]
    await cy.post(f"{seats}/me/reclaim")
    assert table.eyes[0].table["seats"][2]["muted"]


async def test_whoever_left_and_follows_the_group_keeps_their_score(house):
    table = await house.table("purse", seed=None)
    await table.play()
    seat = table.eyes[0].view["result"]["winners"][0]
    winner, other = table.players[seat], table.players[seat - 1]
    await winner.call("DELETE", f"{table.path}/seats/me")
    rematch = Sitting(house, (await other.post(f"{table.path}/rematch"))["id"])
    for _ in range(2):
        await winner.post(f"{rematch.path}/seats")
        assert (await other.get(rematch.path))["seats"][2]["wins"] == 1
        await winner.call("DELETE", f"{rematch.path}/seats/me")


async def test_a_rematch_that_everybody_left_gives_way_to_a_new_one(either_house):
    table = await either_house.table("purse")
    await table.abandon()
    dead = (await table.host.post(f"{table.path}/rematch"))["id"]
    for player in table.players:
        assert table.eyes[0].table["rematch"] == dead
        await player.call("DELETE", f"/tables/{dead}/seats/me")
    assert table.eyes[0].table["rematch"] is None
    fresh = await table.host.post(f"{table.path}/rematch")
    assert (fresh["status"], len(fresh["seats"])) == ("open", 3)
    assert table.eyes[0].table["rematch"] == fresh["id"] != dead


async def test_a_rematch_that_has_expired_is_forgotten(house):
    table = await house.table("purse")
    await table.abandon()
    for restart in (False, True):
        gone = (await table.host.post(f"{table.path}/rematch"))["id"]
        await house.db.write(stored_tables.remove(gone))
        if restart:
            await house.restart()
    assert (await table.host.get(table.path))["rematch"] is None
