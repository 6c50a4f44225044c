"""Writing a story and mending it, as Den of Thieves does with the pieces of `static/story`."""

import re

from playwright.sync_api import expect

from rig.client import random_action
from rig.party import Party
from tests.browser.person import DESKTOP
from tests.browser.screens import SCREENS, inspect

GAME = "den-of-thieves"
SHORT = {"rounds_before_score": 0, "rounds_for_score": 3}
OVER_A_KEYBOARD = {"width": 390, "height": 330}
LONG = "The fog comes up off the river, and the lamps go out one at a time. " * 4
IN_SIGHT = """(element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
  return [top + 2, bottom - 2].every(isOnTop);
}"""


def box(person):
    return person.page.get_by_label("Narration")


def story(person):
    return person.page.get_by_role("log", name="The story")


def make_moth(party):
    ann = party.sockets[0]
    while not any(thief["seat"] == 0 for thief in party.view["public"]["thieves"]):
        prompts = [prompt for prompt in ann.view["prompts"] if prompt["kind"] != "ready_made"]
        action = random_action({"prompts": prompts}, party.rng)
        if "name" in action["answer"]:
            action["answer"] |= {"name": "Mothh", "look": "All elbows."}
        party.reach(ann.ask(action)["seq"])


def test_words_survive_a_reload_are_asked_about_and_can_be_corrected(server, visitor):
    with Party(server.url, GAME, people=2) as party:
        ann = visitor("Ann", DESKTOP).sit_as(party.host, party.id)
        ann.press("Make my own")
        ann.page.get_by_label("Name", exact=True).fill("Half a na")
        ann.page.get_by_label("Message").fill("Back in a")
        ann.page.reload()
        expect(ann.page.get_by_label("Name", exact=True)).to_have_value("Half a na")
        expect(ann.page.get_by_label("Message")).to_have_value("Back in a")

        make_moth(party)
        party.play_until_asked("travel")
        bo = visitor("Bo", DESKTOP).sit_as(party.players[1], party.id)
        box(ann).fill("A dgo barks.")
        ann.page.reload()
        expect(box(ann)).to_have_value("A dgo barks.")
        ann.page.locator(".choosable[data-ref^=space]").first.click()
        ann.confirm()
        expect(ann.page.get_by_role("dialog")).to_contain_text("A dgo barks.")
        seq = party.sockets[0].seq
        ann.press("Add it to the story")
        assert party.sockets[0].next("chat")["seq"] == seq
        party.reach(seq + 1)
        expect(box(ann)).to_have_value("")

        story(bo).get_by_text("A dgo barks.").click()
        expect(bo.page.locator(".story-tools .button")).to_have_text(["Strike"])
        story(ann).get_by_text("A dgo barks.").click()
        ann.press("Edit")
        ann.page.get_by_label("Your passage").fill("A dog barks.")
        ann.page.reload()
        ann.page.get_by_label("Your passage").press("Enter")
        expect(story(bo).locator(".passage")).to_have_text("A dog barks. Ann")

        ann.page.locator(".chip.strip", has_text="Mothh").click()
        ann.press("Correct name or looks")
        ann.page.get_by_label("Name", exact=True).fill("Moth")
        ann.page.get_by_label("Looks", exact=True).fill("All knees.")
        ann.press("Save")
        expect(story(bo)).to_contain_text(re.compile(r"Moth\b.*All knees"))
        expect(bo.page.locator(".table")).not_to_contain_text(re.compile("Mothh|All elbows"))
        party.abandon()
    bo.page.goto(f"{server.url}/replay/{party.id}?at={seq + 1}")
    expect(story(bo)).to_contain_text(re.compile(r"Moth\b.*A dog barks"))
    expect(bo.page.locator(".table")).not_to_contain_text("Mothh")


def test_a_phone_writes_over_its_keyboard_and_the_table_drops_a_subject(server, visitor, axe):
    with Party(server.url, GAME, people=2) as party:
        party.play_until_asked("move")
        ann = visitor("Ann", touch=True).sit_as(party.host, party.id)
        bo = visitor("Bo", DESKTOP).sit_as(party.players[1], party.id)
        ann.press("Story")
        one_line = box(ann).bounding_box()["height"]
        box(ann).fill(LONG * 4)
        ann.page.set_viewport_size(OVER_A_KEYBOARD)
        expect(ann.page.locator(".excess")).to_have_text("87 characters too long.")
        box(ann).fill(LONG)
        assert box(ann).bounding_box()["height"] > 2 * one_line
        assert story(ann).bounding_box()["height"] > one_line
        assert box(ann).evaluate(IN_SIGHT)
        ann.button("Add to the story").tap()
        expect(story(bo).locator(".passage")).to_contain_text(LONG)
        box(ann).blur()

        bo.press("Drop a subject", "Stop play")
        expect(ann.status).to_have_text("Play has stopped.")
        expect(ann.page.locator(".about-stop")).not_to_contain_text("Bo")
        expect(ann.page.locator(".choosable, .confirm")).to_have_count(0)
        assert inspect(ann.page, "story-stopped", 2) == []

        story(bo).press("Enter")
        assert axe(bo.page) == []
        bo.page.keyboard.press("Enter")
        bo.press("Strike this line")
        expect(story(ann).locator(".passage")).to_have_count(0)
        log = party.host.get(f"{party.path}/log")["entries"]
        trouble = [entry["event"]["text"] for entry in log if entry["event"].get("slot")][-1]
        story(bo).get_by_text(trouble).click()
        bo.press("Draw again")
        party.reach(party.sockets[0].seq + 1)
        (again,) = party.sockets[0].frames[party.sockets[0].seq]["events"]
        expect(story(ann)).to_contain_text(again["text"])
        expect(ann.page.locator(".table")).not_to_contain_text(trouble)

        ann.press("I'm ready")
        expect(bo.page.locator(".about-stop")).to_contain_text("1 of the 2 needed")
        bo.press("I'm ready")
        expect(ann.page.locator(".status.mine")).to_be_visible()


def test_an_epilogue_goes_with_its_move_and_the_book_takes_more_and_prints(server, visitor, axe):
    with Party(server.url, GAME, people=2, options=SHORT) as party:
        party.play_until_asked("told")
        party.answer(party.sockets[1], "told")
        ann = visitor("Ann").sit_as(party.host, party.id)
        ann.press("Tell my own")
        box(ann).fill("She bought the pub.")
        ann.confirm()
        ann.page.get_by_role("link", name="Read the story").click()
    passages = ann.page.locator(".book .passage > :first-child")
    expect(passages).to_have_text(["She bought the pub."])
    ann.page.get_by_label("Make it the closing line").check()
    for count, words in enumerate(["And so to bed.", "He never paid."], 2):
        box(ann).fill(words)
        ann.press("Add to the story")
        expect(passages).to_have_count(count)
        expect(box(ann)).to_have_value("")
    expect(passages).to_have_text(["She bought the pub.", "He never paid.", "And so to bed."])
    opening = ann.page.locator(".prose .story-line").first
    words = opening.inner_text()
    opening.click()
    ann.press("Strike", "Strike this line")
    expect(ann.page.locator(".book")).not_to_contain_text(words)

    assert axe(ann.page) == []
    for width, height in SCREENS.values():
        ann.page.set_viewport_size({"width": width, "height": height})
        assert ann.page.evaluate("() => document.documentElement.scrollWidth") == width
    ann.page.emulate_media(media="print")
    expect(ann.page.locator(":is(button, a, textarea):visible")).to_have_count(0)
    assert len(re.findall(rb"/Type /Page\b", ann.page.pdf())) > 1
