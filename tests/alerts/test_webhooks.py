"""A group's posts to Discord and Slack."""

import json
import re

import pytest

from tests.alerts.services import HANG

pytestmark = pytest.mark.anyio

NASTY = "@everyone <!here> [a](b.co) *x*"


async def hooked(house, url, game="purse", name="Ann", **rules):
    """A group's open table, once the webhook has had its greeting."""
    table = await house.table(game, people=2, start=False, **rules)
    owner = table.owner = await house.guest(name)
    table.group = (await owner.post("/groups", name="Friday"))["id"]
    table.hook = f"/groups/{table.group}/webhook"
    await table.host.post(f"/groups/{table.group}/members")
    await owner.call("PUT", table.hook, url=url)
    await house.wait(1)
    await table.host.call("PATCH", table.path, group=table.group)
    return table


async def start(table):
    table.players.append(await table.house.guest("Cy"))
    await table.players[2].post(f"{table.path}/seats")
    table.eyes.append(await table.players[2].watch(table.id))
    await table.host.post(f"{table.path}/start")


def lines(service):
    return [post["content"] for post in service.posts(service.discord)[1:]]


async def test_a_channel_hears_of_a_table_a_slow_move_and_the_winner(either_house):
    house = either_house
    table = await hooked(house, house.service.discord, options={"turns": 2})
    await house.wait(2)
    await start(table)
    await house.skip(20)  # Ann is looking.
    await table.act(0, "take", peeks=0)
    await table.disconnect(1)
    await house.skip(20)
    await house.skip(600)
    await table.reconnect(1)
    await table.act(1, "take", peeks=0)
    await house.wait(2)
    assert lines(house.service) == [
        f"Ann has opened a table for Purse.\nhttp://house/t/{table.id}",
        f"It is Bo's move in Purse.\nhttp://house/t/{table.id}",
        f"Ann won Purse.\nhttp://house/replay/{table.id}",
    ]
    assert not any(table.group.encode() in call.body for call in house.service.calls)

    rematch = (await table.host.post(f"{table.path}/rematch", game="heat"))["id"]
    await house.wait(2)
    assert lines(house.service)[-1].endswith(f"for Heat.\nhttp://house/t/{rematch}")


async def test_a_post_about_a_window_does_not_tell_who_has_passed(house):
    table = await hooked(house, house.service.discord, "toy", pace="slow")
    await start(table)
    await table.act(0, "open")
    await table.act(2, "pass")
    await table.disconnect()
    await house.skip(20)
    assert lines(house.service)[-1].startswith("Toy is waiting for Ann, Bo and Cy.")


@pytest.mark.parametrize("chat", ["discord", "slack"])
async def test_a_name_stays_text(house, chat):
    url = getattr(house.service, chat)
    table = await hooked(house, url, name=NASTY)
    await table.host.call("PATCH", table.path, locked=True)
    opened = await table.owner.post("/tables", game="purse", group=table.group)
    await house.wait(3)
    _, post = house.service.posts(url)
    assert "@everyone" not in json.dumps(post)
    shown = NASTY.replace("@", "@\N{ZERO WIDTH SPACE}") + " has opened a table for Purse."
    if chat == "discord":
        text, link = post["content"].split("\n")
        assert post["allowed_mentions"] == {"parse": []}
        assert not re.search(r"[<>\[\]()*]", re.sub(r"\\.", "", text))
        assert (re.sub(r"\\(.)", r"\1", text), link) == (shown, opened["url"])
    else:
        assert (post["mrkdwn"], "<" in post["text"]) == (False, False)
        text, _, link = post["blocks"][0]["elements"][0]["elements"]
        assert (text, link["url"]) == ({"type": "text", "text": shown}, opened["url"])


async def test_only_the_owner_runs_the_webhook_and_nobody_reads_its_address(house):
    table = await hooked(house, house.service.slack)
    for method in ("GET", "PUT", "PATCH", "DELETE"):
        body = {"url": house.other.slack, "kinds": []}
        assert await table.host.refusal(method, table.hook, **body) == "not_owner"
        assert await table.players[1].refusal(method, table.hook, **body) == "not_member"
    assert await table.owner.call("PATCH", table.hook, kinds=["result"]) == {
        "available": True,
        "webhook": {"service": "slack", "kinds": ["result"], "outcome": "sent"},
    }
    await house.wait(2)
    await table.owner.call("PUT", table.hook, url=house.other.discord)
    await house.wait()
    await table.owner.post("/tables", game="purse", group=table.group)
    await table.owner.call("DELETE", table.hook)
    await house.skip(60)
    assert (len(house.service.calls), len(house.other.calls)) == (1, 1)
    assert (await table.owner.get(table.hook))["webhook"] is None


@pytest.mark.parametrize(
    ("answer", "rest", "posts"),
    [
        (204, 1, 2),
        ((204, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "7.5"}), 7.5, 2),
        ((429, {"Retry-After": "65"}), 65, 3),
    ],
)
async def test_posts_keep_to_the_services_pace(house, answer, rest, posts):
    table = await hooked(house, house.service.discord)
    await table.owner.post("/tables", game="purse", group=table.group)
    house.service.answers.append(answer)
    await house.wait(2)
    await house.skip(rest - 0.1)
    assert len(lines(house.service)) == 1
    await house.wait(1.1)
    assert (len(lines(house.service)), len(set(lines(house.service)))) == (posts, 2)


async def test_a_limit_on_the_whole_server_holds_back_every_group(house):
    first = await hooked(house, house.service.discord)
    await house.wait(2)
    await hooked(house, house.service.discord.replace("1234", "5678"))
    house.service.answers.append((429, {"Retry-After": "65", "X-RateLimit-Global": "true"}))
    await house.wait(2)
    await first.owner.post("/tables", game="purse", group=first.group)
    await house.skip(64)
    assert len(lines(house.service)) == 1
    await house.wait(1)
    assert len(lines(house.service)) == 2


async def test_a_webhook_that_is_gone_is_never_called_again_and_its_owner_is_told(house):
    table = await hooked(house, house.service.discord)
    house.service.usual = 404
    for _ in range(2):
        await table.owner.post("/tables", game="purse", group=table.group)
        await house.wait(4)
    assert len(lines(house.service)) == 1
    assert (await table.owner.get(table.hook))["webhook"]["outcome"] == "gone"


async def test_a_post_that_got_no_answer_is_not_made_twice(house):
    table = await hooked(house, house.service.discord)
    house.service.answers.append(HANG)
    await house.until(lambda: lines(house.service), after=2)
    await house.skip(20)
    await house.skip(600)
    assert len(lines(house.service)) == 1
    assert (await table.owner.get(table.hook))["webhook"]["outcome"] == "unanswered"
