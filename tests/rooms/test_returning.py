"""A player who has lost their browser gets back to their seat, and a rival does not."""

import pytest

pytestmark = pytest.mark.anyio

BO = 1


async def without_bo(house, people=2, bots=1, game="purse", **rules):
    table = await house.table(game, people, bots, **rules)
    await table.play(2)
    await table.disconnect(BO)
    return table


async def ask(table, name, seat=BO, **more):
    guest = await table.house.guest(name)
    asked = await guest.post(f"{table.path}/votes", motion="take_seat", seat=seat, **more)
    return guest, asked["vote"]


async def seat_of(table, guest):
    return (await guest.get(f"{table.path}/view"))["seat"]


async def test_the_one_who_remains_lets_him_in_after_a_wait_and_the_table_shows_it(house):
    table = await without_bo(house)
    phone, vote = await ask(table, "bo")
    await house.wait(240)
    await table.vote(vote, 0)
    (ballot,) = table.eyes[0].table["votes"]
    assert (ballot["ayes"], ballot["needed"], ballot["returning_as"]) == ([0], 1, "Bo")
    assert (await phone.get(f"{table.path}/door"))["carries_at"] == "2027-01-15T08:06:00Z"
    await house.wait(119)
    assert await seat_of(table, phone) is None
    await house.wait(2)
    assert await seat_of(table, phone) == BO

    await table.players[BO].post(f"{table.path}/seats/me/reclaim")
    await table.abandon()
    await house.restart()
    (shown,) = (await table.players[BO].get(table.path))["vouchings"]
    assert (shown["seat"], shown["by"], shown["at"][11:19]) == (BO, [0], "08:06:00")


@pytest.mark.parametrize("how", ["by answering", "by looking in"])
async def test_the_owner_refuses_during_the_wait(house, how):
    table = await without_bo(house)
    rival, vote = await ask(table, "Bo")
    await table.vote(vote, 0)
    await house.wait(100)
    if how == "by answering":
        await table.vote(vote, BO, agree=False)
    else:
        await table.reconnect(BO)
        await house.wait(3)
        await table.disconnect(BO)
    await house.wait(60)
    assert (table.eyes[0].table["votes"], await seat_of(table, rival)) == ([], None)


async def test_a_player_who_arrives_during_the_wait_gets_a_vote(house):
    table = await without_bo(house, people=3, bots=0)
    await table.disconnect(2)
    phone, vote = await ask(table, "Bo")
    await table.vote(vote, 0)
    await table.reconnect(2)
    await house.wait(200)
    assert await seat_of(table, phone) is None
    await table.vote(vote, 2)
    assert (await seat_of(table, phone), table.eyes[0].table["vouchings"]) == (BO, [])


async def test_one_player_cannot_give_away_a_bots_seat_nor_quietly_through_a_double(house):
    table, dee = await without_bo(house), await house.guest("Dee")
    refusal = await dee.refusal("POST", f"{table.path}/votes", motion="take_seat", seat=2)
    assert refusal == "too_few_voters"
    table.players[BO], vote = await ask(table, "Bo")
    await table.vote(vote, 0)
    await house.wait(121)
    await table.reconnect(BO)
    dee, vote = await ask(table, "Dee", seat=2)
    await table.vote(vote, 0, BO)
    assert await seat_of(table, dee) is None
    await house.wait(121)
    assert [(v["seat"], v["by"]) for v in table.eyes[0].table["vouchings"]] == [
        (BO, [0]),
        (2, [0, 1]),
    ]


@pytest.mark.parametrize(("name", "said"), [("Bo", {}), ("Bobby", {"returning": True})])
async def test_the_same_person_keeps_name_portrait_and_score_into_the_rematch(house, name, said):
    table = await without_bo(house, people=3, bots=0)
    await (await table.room()).amend(lambda draft: setattr(draft.seats[BO], "wins", 2))
    await table.host.call("PUT", f"{table.path}/seats/{BO}/muted", on=True)
    before = table.eyes[0].table["seats"][BO]
    phone, vote = await ask(table, name, **said)
    await table.vote(vote, 0, 2)
    assert table.eyes[0].table["seats"][BO] == before
    table.players[BO] = phone
    await table.reconnect(BO)
    await (await table.room()).say(table.host.id, "Psst", BO, "talk")
    assert table.eyes[BO].messages[-1]["text"] == "Psst"
    await table.abandon()
    assert (await phone.post(f"{table.path}/rematch"))["seats"][BO] == before


async def test_a_namesake_who_says_so_only_borrows_the_seat(house):
    table = await without_bo(house, people=3, bots=1, game="heat")
    _, vote = await ask(table, "Bo", returning=False)
    await table.vote(vote, 0, 2)
    seat = table.eyes[0].table["seats"][BO]
    assert (seat["name"], seat["owner"]) == ("Bo 2", "Bo")
    phone, vote = await ask(table, "Bo")
    await table.vote(vote, 0, 2)
    seat = table.eyes[0].table["seats"][BO]
    assert (seat["name"], seat["owner"], await seat_of(table, phone)) == ("Bo", None, BO)
    body = {"motion": "take_seat", "seat": 3, "returning": True}
    dee = await house.guest("Dee")
    assert await dee.refusal("POST", f"{table.path}/votes", **body) == "not_a_player"


async def test_the_spoken_code_finds_a_game_until_it_is_over(either_house):
    table = await without_bo(either_house, spectators=False)
    phone, code = await either_house.guest("Bo"), table.eyes[0].table["code"]

    async def refusal():
        error = (await phone.request("POST", "/join", code=code)).json()["error"]
        return error["code"], error.get("table")

    assert await table.players[BO].post("/join", code=code) == {"table": table.id, "seat": BO}
    assert await refusal() == ("already_started", table.id)
    door = await phone.get(f"{table.path}/door")
    assert (door["seats"], door["namesake"], door["barred"]) == ([BO, 2], BO, None)
    await table.host.call("PATCH", table.path, locked=True)
    assert await refusal() == ("locked", None)
    assert "locked" in (await phone.get(f"{table.path}/door"))["barred"]
    await table.abandon()
    assert await refusal() == ("not_found", None)
