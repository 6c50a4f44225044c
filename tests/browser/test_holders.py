"""The page names whoever really made each move."""

from playwright.sync_api import expect

from rig.client import Caller, random_action
from rig.party import Party
from tests.browser.feeds import Feed
from tests.browser.person import DESKTOP

CY = 2


def answer(party, seat, kind, **values):
    socket = party.sockets[seat]
    prompt = next(prompt for prompt in socket.view["prompts"] if prompt["kind"] == kind)
    move = {"type": "act", "id": f"{kind}{socket.seq}", "prompt": prompt["id"], "answer": values}
    party.reach(socket.ask(move)["seq"])


def asked(party, kind):
    kinds = ([prompt["kind"] for prompt in socket.view["prompts"]] for socket in party.sockets)
    return [seat for seat, own in enumerate(kinds) if kind in own]


def play_honorably(party):
    if team := asked(party, "choose_disc"):
        answer(party, team[0], "choose_disc", disc=["honorable"])
    else:
        socket = next(s for s in party.sockets if random_action(s.view, party.rng))
        party.reach(socket.ask(random_action(socket.view, party.rng))["seq"])


def test_cy_betrays_and_leaves_and_zoe_gets_the_seat_but_not_the_blame(server, visitor):
    with Party(server.url) as party:
        while CY not in asked(party, "choose_disc") or len(asked(party, "choose_disc")) < 2:
            play_honorably(party)
        ann = visitor(size=DESKTOP).sit_as(party.host, party.id)
        answer(party, CY, "promise")
        answer(party, CY, "choose_disc", disc=["dishonorable"])
        sealed = party.sockets[0].seq

        # The seat changes hands while Cy's disc is still face down.
        cy, zoe = party.players[CY], Caller(server.url, "Zoe")
        party.sockets.pop(CY).close()
        party.sockets[0].until(lambda socket: not socket.table["seats"][CY]["connected"])
        zoe.post(f"{party.path}/votes", motion="take_seat", seat=CY)
        (vote,) = party.host.get(party.path)["votes"]
        for voter in party.players[:CY]:
            voter.call("PUT", f"{party.path}/votes/{vote['id']}", agree=True)
        party.sockets.append(zoe.connect(party.id))
        while asked(party, "choose_disc"):
            play_honorably(party)
        revealed = party.sockets[0].seq

        def blames_cy(pane):
            expect(pane).to_contain_text("Cy betrayed")
            expect(pane).to_contain_text("Cy broke")
            expect(pane).not_to_contain_text("Zoe betrayed")
            expect(pane).not_to_contain_text("Zoe broke")

        blames_cy(Feed(ann, "Log").pane)
        ann.page.reload()
        blames_cy(Feed(ann, "Log").pane)
        ann.page.goto("about:blank")
        for _ in range(15):
            play_honorably(party)
        zoe.call("PUT", f"{party.path}/stand-in", on=True)
        party.sockets[0].sync()
        stood_in = party.sockets[0].seq
        party.sockets.pop(CY).close()
        while not party.view["result"]:
            if any(random_action(socket.view, party.rng) for socket in party.sockets):
                party.move() if not asked(party, "choose_disc") else play_honorably(party)
            else:
                party.reach(party.sockets[0].seq + 1)

    page, plate = ann.page, ann.page.locator(f'.plate[data-ref="seat:{CY}"] .name')
    page.goto(f"{server.url}/replay/{party.id}?at={sealed}")
    expect(plate).to_have_text("Cy")
    blames_cy(page.locator(".moments"))
    page.get_by_role("slider", name="Move").fill(str(revealed))
    expect(plate).to_have_text("Zoe")
    blames_cy(Feed(ann, "Log").pane)
    ann.shoot("cy-and-zoe")
    expect(Feed(ann, "Log").pane).not_to_contain_text("stand-in")
    assert stood_in < party.sockets[0].seq
    page.get_by_role("slider", name="Move").fill(str(party.sockets[0].seq))
    expect(Feed(ann, "Log").pane).to_contain_text("Zoe's stand-in")

    for guest, betrayed in [(cy, True), (zoe, False)]:
        cookie = {"name": "thieves_guest", "value": guest.token, "url": server.url}
        ann.context.add_cookies([cookie])
        page.goto(f"{server.url}/me")
        expect(page.locator(".table-link")).to_contain_text("Among Thieves")
        assert ("1 betrayal" in page.locator(".table-link").inner_text()) == betrayed


def test_a_player_is_told_that_time_ran_out_even_after_coming_back(server, visitor):
    with Party(server.url, "heat", clock_mode="enforced", clock_seconds=1) as party:
        own = party.sockets[0]
        own.until(lambda socket: socket.view["private"]["chosen"] is not None)
        party.host.call("PUT", f"{party.path}/pause", on=True)
        own.sync()
        events = [event for frame in own.frames.values() for event in frame["events"]]
        told = [event["text"] for event in events if event.get("timed_out")]

        ann = visitor().sit_as(party.host, party.id)
        banner = ann.page.locator(".banner.about-timeout")
        expect(banner).to_contain_text("Time ran out: a stand-in answered")
        expect(banner).to_contain_text(told[-1].rpartition("”")[2])
        ann.shoot("timeout")
        ann.press("OK")
        expect(banner).to_have_count(0)
        ann.page.reload()
        expect(ann.status).to_be_visible()
        expect(banner).to_have_count(0)

        ann.press("Resume")
        expect(banner).to_contain_text("Time ran out")
        ann.press("Log and chat")
        expect(Feed(ann, "Log").pane).to_contain_text("Time ran out, so a stand-in moves for Bo.")
        party.host.call("PUT", f"{party.path}/pause", on=True)
