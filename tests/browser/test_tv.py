import json

from playwright.sync_api import expect

from rig.party import Party
from tests.browser.screens import TV, inspect

SCREEN = {"width": 1920, "height": 1080}
NOTE_LOCKS = "navigator.wakeLock.request = async (kind) => { window.locked = kind; }"


def test_it_invites_shows_no_secret_in_the_hosts_browser_and_follows_a_rematch(
    server, visitor, axe
):
    party, tv, heard = Party(server.url, "heat", spectators=False), visitor(size=SCREEN), []
    page = tv.page
    page.add_init_script(NOTE_LOCKS)
    page.on("websocket", lambda socket: socket.on("framereceived", lambda m: heard.append(m)))
    tv.become(party.host)
    page.goto(f"{server.url}/t/{party.id}/tv")
    code = party.host.get(party.path)["code"]
    expect(page.locator(".code")).to_have_text(f"{code[:3]}-{code[3:]}")
    expect(page.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    expect(page.locator(".tv-invitation .name")).to_have_text(["Ann", "Bo", "Cy"])
    assert inspect(page, "invitation", 0, TV) == []
    assert axe(page) == []
    assert page.evaluate("() => window.locked") == "screen"
    tv.press("Full screen and sound")

    with party:
        expect(page.locator(".plate")).to_have_count(3)
        party.sockets[1].send({"type": "chat", "text": "Just for you", "to": 0})
        party.play()
        rematch = party.host.post(f"{party.path}/rematch", game="among-thieves")
        page.wait_for_selector(".showing")
        while not page.locator(".tv-invitation").count():
            page.evaluate("() => document.querySelector('.showing .stage')?.click()")
            page.wait_for_timeout(100)
    assert page.url == f"{server.url}/t/{rematch['id']}/tv"
    expect(page.locator("h1")).to_have_text("Among Thieves")
    assert page.evaluate("() => Boolean(document.fullscreenElement)")

    messages = [json.loads(text) for text in heard]
    paths = [op["path"] for message in messages for op in message.get("ops", ())]
    assert len(paths) > 100
    assert not [path for path in paths if path.startswith(("/private", "/prompts"))]
    assert {m["seat"] for m in messages if m["type"] == "snapshot"} == {None}
    assert not any('"private":true' in text or "Just for you" in text for text in heard)
