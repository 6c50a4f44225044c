"""A slow window waits for everybody who has given no order, and tells nothing of any hand."""

import pytest
from msgspec.structs import replace

from app.engine import Rng
from app.engine.game import Game
from app.engine.saving import restore, save
from app.engine.simulation import play_out
from app.games import GAMES
from app.tables.slow import orders
from app.tables.standing import ChanceToReact
from tests.engine.toy import Shout
from tests.rooms.slow.days import (
    forget_rooms,
    hours_until,
    order,
    pass_hours,
    stored_inputs,
    wants,
)

pytestmark = pytest.mark.anyio


@pytest.fixture
def no_lingering(monkeypatch):
    monkeypatch.setattr(orders, "CHANCE_OF_LINGERING", 0)


def is_open(table):
    return table.eyes[0].table["clock"]["kind"] == "window"


def told_of_orders(eye):
    return [message for message in eye.messages if message["type"] == "orders"]


async def test_a_window_waits_for_hours_even_for_an_empty_hand_with_auto_pass(house):
    table = await house.table("toy", pace="slow")
    await table.players[2].call("PUT", f"{table.path}/auto-pass", on=True)
    await table.act(0, "open")
    assert hours_until(house, table.eyes[0].table["clock"]["ends_at"]) == 12
    await table.act(0, "pass")
    await table.disconnect()
    await forget_rooms(house)
    await pass_hours(house, 11.9)
    assert await wants(table) == [None, "move", "move"]
    await pass_hours(house, 0.1)
    assert [move.by for move in await stored_inputs(table)] == ["player", "player", "timeout"]


async def test_whoever_sleeps_through_a_window_holds_up_no_other_until_their_turn(
    house, no_lingering
):
    table = await house.table("toy", pace="slow")
    await table.act(0, "open")
    await table.act(1, "pass")
    await pass_hours(house, 12)
    await table.act(0, "open")
    assert await wants(table) == ["move", "move", None]


async def test_orders_pass_last_whatever_is_held_and_lapse_at_ones_turn(house, no_lingering):
    table = await house.table("toy", pace="slow")
    await table.act(0, "open")
    await order(table, 0, 1, until_my_turn=True)
    assert await wants(table) == [None, None, "move"]
    await pass_hours(house, 1)
    assert table.eyes[1].prompt("shout"), "Somebody who looks in can still react."
    await table.act(2, "pass")
    await house.wait()
    assert not is_open(table)
    await table.act(0, "open")
    assert await wants(table) == ["move", None, "move"]
    assert told_of_orders(table.eyes[1])[-1] == {
        "type": "orders",
        "until_my_turn": True,
        "ask": "always",
        "prompt": table.eyes[1].prompt("pass")["id"],
        "passing": True,
    }


async def test_lasting_orders_go_by_who_is_concerned(house, no_lingering, monkeypatch):
    monkeypatch.setattr(Shout, "concerns", lambda _step, _game, seat: seat != 2)
    table = await house.table("toy", pace="slow")
    await order(table, 0, ask="never")
    await order(table, 1, 2, ask="if_concerned")
    for _ in range(2):
        await table.act(0, "open")
        assert await wants(table) == [None, "move", None]
        await table.act(1, "pass")
        await house.wait(3)
        assert not is_open(table)


async def test_nobody_else_hears_of_an_order_or_of_its_lapsing(house):
    heard = []
    for gives_orders in (True, False):
        table = await house.table("toy", pace="slow")
        before = len(table.eyes[1].messages), table.eyes[1].table["rev"]
        if gives_orders:
            await order(table, 0, until_my_turn=True)
        await table.act(0, "again")
        assert (await table.host.get(table.path))["rev"] == before[1]
        heard.append(table.eyes[1].messages[before[0] :])
    assert heard[0] == heard[1] != []
    await table.host.call("PATCH", f"{table.path}?rev={before[1]}", locked=True)


async def test_a_window_runs_the_same_course_whoever_could_react(house, monkeypatch):
    can_shout, courses = Shout.reactions, []
    for holder in (None, 1, 2):
        monkeypatch.setattr(
            Shout,
            "reactions",
            lambda step, game, seat, at=holder: can_shout(step, game, seat == at),
        )
        table = await house.table("toy", pace="slow")
        for player in table.players:
            await player.call("PUT", f"{table.path}/auto-pass", on=True)
        await order(table, 2, ask="never")
        await table.act(0, "open")
        assert [bool(eye.prompt("shout")) for eye in table.eyes] == [n == holder for n in range(3)]
        course = []
        for passer in (0, 1):
            await pass_hours(house, 4)
            course.append((table.eyes[0].seq, table.eyes[0].view, await wants(table)))
            await table.act(passer, "pass")
        await house.wait()
        courses.append([*course, table.eyes[0].seq, is_open(table)])
    assert courses[0] == courses[1] == courses[2]
    assert courses[0][-1] is False


async def test_some_windows_linger_though_everybody_has_given_orders(house):
    table = await house.table("toy", pace="slow")
    await table.act(0, "open")
    await order(table, 0, 1, 2, ask="never")
    room = await table.room()
    delays = [orders.due(room.table, replace(room.standing, since=n))[0] for n in range(400)]
    assert 30 <= sum(delay >= 300_000 for delay in delays) <= 70
    assert 1000 <= min(delays) < max(delays) <= 3 * 3_600_000


@pytest.mark.parametrize("game_id", ["no-honor", "den-of-thieves"])
def test_who_is_passed_for_rests_on_public_facts_and_there_is_a_prompt_to_pass_by(game_id):
    rules = GAMES[game_id]
    setup, chances = rules.house_setup(3), []
    for game in play_out(Game.deal(rules, setup, "orders"), ["even"] * 3, "orders"):
        if chance := ChanceToReact.of(game):
            chances.append(chance)
            twin = restore(rules, setup, "orders", save(game))
            rules.hidden.redeal(twin, None, Rng(str(len(chances))))
            assert ChanceToReact.of(twin).concerned == chance.concerned
            assert ChanceToReact.of(twin).unable == chance.unable
            for seat in chance.undecided:
                awaited = [prompt for prompt in game.prompts(seat) if prompt.awaited]
                assert [one.fields for one in awaited if one.kind == chance.passing] == [[]]
                assert seat not in chance.unable or len(awaited) == 1
    assert chances
    if game_id == "no-honor":
        assert any(chance.unable for chance in chances)
        assert any(chance.concerned != chance.undecided for chance in chances)


async def test_orders_are_refused_where_they_would_do_nothing(house):
    live, waiting = await house.table("toy"), await house.table("toy", start=False, pace="slow")
    assert await live.host.refusal("PATCH", f"{live.path}/orders", ask="never") == "not_slow"
    path = f"{waiting.path}/orders"
    assert await waiting.host.refusal("PATCH", path, ask="never") == "not_started"
    assert await waiting.host.refusal("PATCH", path, ask="often") == "invalid_request"
