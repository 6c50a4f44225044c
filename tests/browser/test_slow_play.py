"""A slow table in the page: coming back to it, standing orders, and the way to the next game."""

from playwright.sync_api import expect

from rig.party import Party
from rig.programs import eventually
from tests.browser.person import stop_the_clock
from tests.browser.screens import SCREENS, inspect

PHONES = {name: SCREENS[name] for name in ("small", "side")}
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def is_up_to_date(party):
    told = party.host.get(f"{party.path}/recap")
    return not (told["entries"] or told["chat"])


def say(party, seat, text, **how):
    party.sockets[seat].send({"type": "chat", "text": text, **how})
    party.sockets[seat].sync()


def test_coming_back_plays_the_reveals_and_then_lists_the_moves_and_the_talk(server, visitor, axe):
    with Party(server.url, "heat", pace="slow") as party:
        party.play(9)
        party.host.call("PUT", f"{party.path}/seen")
        party.play(9)
        say(party, 1, "<b>Night</b>, all")
        say(party, 2, "Not for Ann", to=1)
        ann = visitor()
        page = ann.page
        page.clock.install()
        stop_the_clock(page)
        ann.sit_as(party.host, party.id)
        expect(ann.status).to_have_text("Since you left")
        expect(page.locator(".digest")).to_have_count(0)
        ann.press("Next")
        expect(page.locator(".dock progress")).to_have_attribute("value", "1")
        ann.press("Skip")
        page.clock.resume()

        expect(page.locator(".digest .said")).to_have_text("Bo: <b>Night</b>, all")
        assert axe(page) == []
        lines = page.locator(".digest .did p")
        few = lines.count()
        page.get_by_role("button", name="lines").click()
        eventually(lambda: lines.count() > few > 0)
        assert not is_up_to_date(party)
        ann.press("To the table")
        expect(page.locator(".plate")).to_have_count(3)
        eventually(lambda: is_up_to_date(party))

        page.evaluate(SET_HIDDEN, True)
        say(party, 2, "Still there?")
        page.evaluate(SET_HIDDEN, False)
        expect(page.locator(".digest li")).to_have_text(["Cy: Still there?"])


def test_the_lobby_leads_to_a_window_and_a_standing_order_leads_on(server, visitor):
    party = Party(server.url, "heat", pace="slow", clock_seconds=200_000)
    party.host.post(f"{party.path}/start")
    later = party.id
    party.open("no-honor", pace="slow")
    with party:
        while not all(any(p["kind"] == "pass" for p in s.view["prompts"]) for s in party.sockets):
            party.move()
    party.host.call("PUT", f"{party.path}/seen")
    ann = visitor()
    ann.become(party.host)
    ann.page.goto(server.url)
    expect(ann.page.locator(".next-up")).to_contain_text("2 games wait for you")
    expect(ann.page.locator(".next-up .state")).to_have_text("Your move12 hours left")
    ann.page.locator(".next-up a").click()

    expect(ann.page.locator(".offers .button")).to_have_text(["Pass", "Pass until my turn"])
    assert inspect(ann.page, "slow-window", 3, PHONES) == []
    ann.press("Pass until my turn")
    expect(ann.status).to_have_text("We pass for you")
    assert party.host.get(f"{party.path}/orders")["passing"]
    onward = ann.page.get_by_role("link", name="Next game")
    expect(onward).to_have_attribute("href", f"/t/{later}")
    assert inspect(ann.page, "slow-order", 3, PHONES) == []
    ann.press("Passing until my turn")
    expect(ann.page.locator(".status.mine")).to_be_visible()
