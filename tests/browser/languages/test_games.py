"""Each game's own board, from its lessons to its final scene, in the made-up language."""

import time

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from app.languages.pseudo import accented
from app.teaching.lessons import lessons_of
from rig.client import Caller
from tests.browser.english import speak, untranslated
from tests.browser.learner import STUCK_AFTER_SECONDS, follow
from tests.browser.person import PAUSE_MS

TRANSLATED = [
    "among-thieves",
    "black-keep",
    "den-of-thieves",
    "heat",
    "no-honor",
]
LESSONS = [(game, name) for game in TRANSLATED for name in lessons_of(GAMES[game])]
NOT_PLAYED_ON = [("den-of-thieves", "dealer")]
"""The rest of the game would show nothing that the game's first lesson does not lead to."""
TYPED = ["Zed", "Ann was here"]
"""What `follow` and `Person` write into a field."""
OWN_PRESSES = 12


class Proofreader:
    """Gathers every untranslated text that a person meets, so that one run lists them all."""

    def __init__(self, person):
        self.person, self.page, self.faults = person, person.page, set()

    def read(self, *_):
        self.faults |= untranslated(self.page, TYPED)

    def read_sheet(self):
        expect(self.page.locator("dialog[open]")).to_have_count(1)
        self.read()
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def read_chips(self):
        """Even those that this screen has no room for."""
        chips = self.page.locator(".board .chip[aria-haspopup=dialog]")
        for place in range(chips.count()):
            if chips.evaluate_all("(all, n) => all[n] && !all[n].click()", place):
                self.read_sheet()

    def play(self, presses):
        """Make some moves by hand, since only a player sees a move being put together."""
        deadline = time.monotonic() + STUCK_AFTER_SECONDS
        while presses and (possible := self.person.look()) is not None:
            assert time.monotonic() < deadline, "Play never came back to the learner."
            self.read()
            if possible:
                self.person.press_one(possible)
                presses -= possible != [".carry-on"]
            self.page.wait_for_timeout(PAUSE_MS)

    def watch_to_the_end(self):
        while not self.page.locator(".finale").count():
            self.read()
            self.page.evaluate("() => document.querySelector('.carry-on')?.click()")
            self.page.wait_for_timeout(PAUSE_MS)
        self.read()


def own_table(server, person):
    (cookie,) = (one for one in person.context.cookies() if one["name"] == "thieves_guest")
    return Caller(server.url, token=cookie["value"]), f"/tables/{person.page.url[-32:]}"


def play_on(server, reader):
    ann, page = reader.person, reader.page
    ann.press_one(["[data-onward=finish]"])
    page.wait_for_selector("dialog[open]")
    reader.read()
    ann.press(accented("Play on against easy bots"))
    expect(page.locator(".coach, dialog[open]")).to_have_count(0)

    me, table = own_table(server, ann)
    me.call("PATCH", table, bot_delay_ms=0)
    reader.play(OWN_PRESSES)
    reader.read_chips()
    # A careless thief may have ended the game by now.
    assert me.refusal("PUT", f"{table}/stand-in", on=True)[1] in (None, "game_over")
    reader.watch_to_the_end()
    reader.read_chips()

    ann.press(accented("How to play"))
    page.wait_for_selector("dialog[open] .chapters")
    reader.read_sheet()
    page.locator(".talk-opener").last.click()
    expect(page.locator(".talk [role=log]").first).to_be_visible()
    reader.read()


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_nothing_is_in_english_from_the_lesson_to_the_final_scene(server, visitor, game, lesson):
    ann = speak(visitor(), server.url)
    page, reader = ann.page, Proofreader(ann)
    page.goto(f"{server.url}/learn/{game}/{lesson}")
    page.wait_for_selector(".coach")
    follow(ann, reader.read)
    reader.read_chips()
    if (game, lesson) not in NOT_PLAYED_ON:
        play_on(server, reader)
    assert not reader.faults, "\n".join(sorted(reader.faults))
