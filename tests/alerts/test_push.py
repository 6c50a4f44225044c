"""Who is pushed what, and when."""

import pytest
from sqlalchemy import event, select

from app.store.schema import outbox, recipients
from tests.alerts.services import Phone, claims_of
from tests.rooms.house import Person

pytestmark = pytest.mark.anyio


async def test_my_move_is_pushed_once_encrypted_and_signed(either_house):
    house = either_house
    table = await house.called_table()
    ann, bo, cy = table.phones
    await table.act(0, "take", peeks=3)
    assert house.service.connections == 0
    await house.wait(2)
    (alert,), (call,) = bo.alerts, bo.calls
    assert alert == {
        "title": "Your move",
        "body": "Purse with Ann and Cy",
        "path": f"t/{table.id}",
        "tag": f"move/{table.id}",
        "id": alert["id"],
    }
    assert b"Your move" not in call.body
    assert len(call.body) <= 2744  # The least that any service takes: Mozilla's, for Android.
    assert call.headers["content-encoding"] == "aes128gcm"
    assert 0 < int(call.headers["ttl"]) <= 3600
    key = (await table.host.get("/alerts"))["push_key"]
    claims = claims_of(call, key)
    assert (claims["aud"], claims["sub"]) == (house.service.url, "https://house")
    assert 0 < claims["exp"] - house.clock.time / 1000 <= 86_400

    await table.stand_in(1)  # Called, not called and called again, all in one wait.
    await table.stand_in(1, on=False)
    await house.restart()
    await house.skip(120)
    assert (ann.titles, bo.titles, cy.titles) == ([], ["Your move"], [])
    assert (await table.host.get("/alerts"))["push_key"] == key


async def test_each_wait_has_its_alert_under_one_signature(house):
    table = await house.called_table(options={"turns": 5})
    for seat in (0, 1, 2, 0, 1):
        await table.act(seat, "take", peeks=0)
        await house.wait(2)
    assert [phone.titles.count("Your move") for phone in table.phones] == [1, 2, 1]
    assert {phone.alerts[-1]["body"] for phone in table.phones} == {"Ann won Purse."}
    calls = house.service.calls
    assert len({call.headers["authorization"] for call in calls}) == 1
    assert len({len(call.body) for call in calls}) == 1


async def test_a_wait_that_is_over_or_that_i_have_seen_is_not_pushed(house):
    table = await house.called_table()
    audience = (await table.room()).audience
    audience.set_looking(table.eyes[2], on=True)
    await table.act(0, "take", peeks=0)
    await table.act(1, "take", peeks=0)
    await house.wait(16)
    await table.disconnect(2)
    await house.skip(60)
    assert house.service.calls == []


async def test_a_socket_that_turns_out_to_have_been_dead_does_not_cost_me_the_alert(house):
    table = await house.called_table()
    (await table.room()).audience.set_looking(table.eyes[1], on=True)
    await table.act(0, "take", peeks=0)
    await house.wait(10)
    assert table.phones[1].titles == []
    await table.disconnect(1)
    await house.wait(5)
    assert table.phones[1].titles == ["Your move"]


async def test_a_whisper_is_pushed_to_its_listener_without_its_words_or_its_speaker(house):
    table = await house.called_table()
    room, (ann, bo, cy) = await table.room(), table.phones

    async def say(seat, to):
        await room.say(table.players[seat].id, "I will betray them", to, "talk")
        await house.wait(2)

    await say(0, None)
    await say(0, 1)
    await say(2, 1)
    assert (ann.titles, bo.titles, cy.titles) == ([], ["Somebody has whispered to you"], [])
    assert bo.alerts[0]["body"] == "Purse with Ann and Cy"
    await house.lobby.outbox.note_look(table.id, table.players[1].id)
    await say(2, 1)
    assert len(bo.alerts) == 2


async def test_a_vote_is_pushed_to_those_who_have_yet_to_answer(house):
    table = await house.called_table()
    await table.host.post(f"{table.path}/votes", motion="abandon")
    await house.wait(2)
    assert [phone.titles for phone in table.phones] == [[], *[["A vote needs you"]] * 2]


@pytest.mark.parametrize(("pace", "called"), [("live", [0, 0, 0]), ("slow", [1, 1, 0])])
async def test_a_window_is_pushed_if_it_is_slow_and_i_have_no_order_to_pass(house, pace, called):
    table = await house.called_table("toy", pace=pace)
    if pace == "slow":
        await table.players[2].call("PATCH", f"{table.path}/orders", until_my_turn=True)
    await table.act(0, "open")
    if pace == "live":
        await table.act(0, "wait")
    await house.wait(2)
    assert [len(phone.alerts) for phone in table.phones] == called


async def test_a_groups_new_table_is_pushed_to_the_members_who_are_not_at_it(either_house):
    house = either_house
    ann, bo, cy, dee = people = [await house.guest(name) for name in ("Ann", "Bo", "Cy", "Dee")]
    phones = [await house.phone(person) for person in people]
    group = await ann.post("/groups", name="Friday")
    for member in (bo, cy):
        await member.post(f"/groups/{group['id']}/members")
    table = await ann.post("/tables", game="purse", group=group["id"])
    await cy.post(f"/tables/{table['id']}/seats")
    await house.wait(2)
    assert [len(phone.alerts) for phone in phones] == [0, 1, 0, 0]
    (alert,) = phones[1].alerts
    assert (alert["title"], alert["path"]) == ("A new table in Friday", f"t/{table['id']}")
    assert alert["body"] == "Ann has opened a table for Purse."
    assert await dee.refusal("GET", phones[0].address) == "not_found"


async def test_a_device_gets_the_kinds_that_it_chose_and_a_trial(house):
    table = await house.table("purse")
    bo = table.players[1]
    phone = await house.phone(bo, kinds=["whisper"])
    await table.disconnect(1)
    await table.act(0, "take", peeks=0)
    await bo.post(f"{phone.address}/trial")
    assert (await bo.get(phone.address))["outcome"] is None
    await house.wait(2)
    assert phone.titles == ["Alerts are on"]
    assert (await bo.get(phone.address))["outcome"] == "sent"


async def test_unsubscribing_signing_out_and_erasure_remove_subscriptions(either_house):
    house = either_house
    table = await house.called_table()
    ann, bo, cy = table.players
    code = (await bo.post("/guests/me/transfer"))["code"]
    laptop = Person(house, (await Person(house).post("/sessions", code=code))["token"], bo.id)
    kept = await house.phone(laptop)
    await table.act(0, "take", peeks=0)
    await (await table.room()).say(bo.id, "Psst", 2, "talk")

    await ann.call("DELETE", table.phones[0].address)
    await laptop.call("DELETE", "/guests/me/sessions")
    await cy.call("DELETE", "/guests/me")
    for rows in (select(recipients), select(recipients).join(outbox)):
        assert [row["url"] for row in await house.db.read(rows)] == [kept.subscription["endpoint"]]
    await house.wait(2)
    assert house.service.calls == kept.calls
    assert "Cy" not in kept.alerts[0]["body"]


async def test_a_browser_follows_its_latest_guest_and_a_guest_has_ten(house):
    ann, bo = await house.guest("Ann"), await house.guest("Bo")
    shared = await house.phone(ann)
    await bo.post("/guests/me/subscriptions", **shared.subscription)
    assert await ann.refusal("GET", shared.address) == "not_found"
    assert house.lobby.outbox.roll.owners == {bo.id}
    for _ in range(10):
        assert await bo.get(shared.address)
        house.clock.time += 1
        await house.phone(bo)
    assert await bo.refusal("GET", shared.address) == "not_found"
    assert len(await house.db.read(select(recipients))) == 10


async def test_keys_that_nothing_could_be_encrypted_for_are_refused(house):
    ann, given = await house.guest("Ann"), Phone(house.service).subscription
    for keys, code in [
        ({"p256dh": "B" + "A" * 86}, "invalid_keys"),
        ({"p256dh": "short"}, "invalid_request"),
        ({"auth": "!" * 22}, "invalid_request"),
    ]:
        body = given | {"keys": given["keys"] | keys}
        assert await ann.refusal("POST", "/guests/me/subscriptions", **body) == code


async def test_a_move_with_nobody_to_alert_runs_no_statement_for_alerts(house):
    elsewhere, table = await house.called_table(), await house.table("purse")
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(" ".join(statement.split()[:3]))

    event.listen(house.db.engine.sync_engine, "before_cursor_execute", note)
    await table.act(0, "take", peeks=0)
    assert statements == []  # A move that is alone goes past SQLAlchemy.
    await elsewhere.act(0, "take", peeks=0)
    assert statements == ["BEGIN IMMEDIATE", "INSERT INTO moves", "INSERT INTO outbox"]


async def test_a_move_that_is_not_committed_alerts_nobody(own_house):
    house = own_house
    table = await house.called_table()
    async with house.db.engine.begin() as connection:
        await connection.exec_driver_sql(
            "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'no'); END"
        )
    body = {"id": "a", "prompt": table.eyes[0].prompt("take")["id"], "answer": {"peeks": 0}}
    assert await table.host.refusal("POST", f"{table.path}/actions", **body) == "unavailable"
    assert await house.db.read(select(outbox)) == []


async def test_a_device_is_alerted_in_the_language_that_it_subscribed_in(house):
    table = await house.called_table()
    phone, headers = table.phones[1], {"Authorization": f"Bearer {table.players[1].token}"}
    await house.http.post(
        "/api/v1/guests/me/subscriptions",
        json=phone.subscription,
        headers=headers | {"Accept-Language": "de"},
    )
    await table.act(0, "take", peeks=3)
    await house.wait(2)
    assert [alert["body"] for alert in phone.alerts] == ["Purse mit Ann und Cy"]
