"""What fingers, translators and old browsers do to a page."""

from playwright.sync_api import expect

from rig.party import Party
from tests.browser.person import play, stop_the_clock

TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((one) => !one.parentElement.closest("[translate=no]"))) {
    const font = document.createElement("font");
    font.textContent = text.data.toUpperCase();
    text.replaceWith(font);
  }
}"""


def moves_sent(person):
    sent = []
    person.page.on("websocket", lambda socket: socket.on("framesent", lambda m: sent.append(m)))
    return lambda: sum('"act"' in message for message in sent)


def click_where_confirm_is(person):
    """Gives a function that clicks the same spot again, whatever has come to be there."""
    box = person.page.locator(".confirm").bounding_box()
    spot = box["x"] + box["width"] - 20, box["y"] + box["height"] / 2
    person.page.mouse.click(*spot)
    return lambda: person.page.mouse.click(*spot)


def test_a_second_click_does_not_answer_what_comes_next(server, visitor):
    with Party(server.url, "heat") as party:
        ann = visitor()
        sent = moves_sent(ann)
        ann.page.clock.install(time=0)
        ann.sit_as(party.host, party.id)
        ann.tap("hand:0")
        stop_the_clock(ann.page)
        click_again = click_where_confirm_is(ann)
        expect(ann.button("Take it back")).to_be_visible()
        click_again()
        expect(ann.button("Take it back")).to_be_visible()
        assert sent() == 1
        ann.page.clock.run_for(500)
        click_again()
        expect(ann.status).to_contain_text("Pass a card")
        assert sent() == 2


def test_a_second_click_does_not_skip_the_outcome(server, visitor):
    with Party(server.url, people=1, bots=2) as party:
        ann = visitor()
        ann.page.clock.install(time=0)
        ann.sit_as(party.host, party.id)
        play([ann], until=ann.page.locator(".sides").count)
        ann.tap("disc:honorable")
        ann.page.wait_for_selector(".confirm:not([data-unready])")
        stop_the_clock(ann.page)
        click_again = click_where_confirm_is(ann)
        expect(ann.button("Skip")).to_be_visible()
        click_again()
        expect(ann.page.locator(".showing .ticker")).to_have_text("The discs are down…")


def test_a_translation_stays_until_its_text_changes_and_then_goes(server, visitor):
    with Party(server.url, "heat") as party:
        ann = visitor().sit_as(party.host, party.id)
        ann.page.evaluate(TRANSLATE)
        ann.tap("hand:0")
        expect(ann.status).to_have_text("YOUR MOVE: PASS A CARD TO Bo")
        ann.confirm()
        expect(ann.status).to_have_text("Waiting for Bo and Cy")
        party.reach(1)
        party.play(2)
        expect(ann.page.locator(".draft h2")).to_have_text("The draft · pass 2 of 3")


def test_holding_a_card_brings_it_up_without_choosing_it(server, visitor):
    with Party(server.url, "heat") as party:
        ann = visitor(touch=True).sit_as(party.host, party.id)
        card = ann.page.locator(".hand .choosable").first
        box, glass = card.bounding_box(), ann.context.new_cdp_session(ann.page)
        finger = {"x": box["x"] + 20, "y": box["y"] + 20}
        glass.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        tip = ann.page.get_by_role("tooltip")
        expect(tip).to_contain_text(card.locator(".card-name").inner_text())
        glass.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(tip.locator(".picture")).to_be_in_viewport(ratio=1)
        expect(card).to_have_attribute("aria-pressed", "false")
        ann.shoot("heat-held-card")
        card.tap()
        expect(card).to_have_attribute("aria-pressed", "true")


def test_a_hint_is_shown_the_first_times_only(server, visitor):
    with Party(server.url, "heat", people=1, bots=2) as party:
        ann = visitor()
        ann.page.clock.install()
        ann.sit_as(party.host, party.id)
        for number, hints in enumerate([1, 1, 0], start=1):
            expect(ann.page.locator(".draft h2")).to_contain_text(f"pass {number}")
            ann.tap("hand:0")
            ann.page.clock.run_for(3000)  # News comes first.
            expect(ann.page.locator(".hint")).to_have_count(hints)
            ann.confirm()


def test_an_old_browser_is_told_so(server, visitor):
    page = visitor().page
    page.goto(server.url)
    expect(page.get_by_role("heading", name="Open a table")).to_be_visible()
    expect(page.get_by_text("too old")).to_be_hidden()
    page.add_init_script("delete AbortSignal.timeout")
    page.reload()
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.locator("#page")).to_be_empty()
