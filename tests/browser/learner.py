"""Two ways through a lesson: by doing what the coach says, and by tapping at random."""

import time

from tests.browser.person import PAUSE_MS

SIGHT = """() => {
  const one = (selector) => document.querySelector(selector);
  const pointed = one("[data-pointed=tap]");
  return {
    advice: one(".coach p")?.textContent,
    showing: Boolean(one(".carry-on")),
    reading: one("[data-onward]")?.dataset.onward,
    tap: pointed && (pointed.matches("input") ? "type" : "tap"),
    look: Boolean(one("[data-pointed=look]")),
  };
}"""

# Whatever a finger could hit, but for the ways out of the lesson.
ANYWHERE = """([chance, drawnToTheLight]) => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const lit = "[data-pointed=tap], .confirm[aria-disabled=false], .carry-on";
  const any = "button:not(.skip-lesson), input, [role=button], [data-explain]";
  const all = [...root.querySelectorAll(drawnToTheLight ? lit : any)];
  const element = all[Math.floor(chance * all.length)];
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  return element.contains(document.elementFromPoint(...spot)) && [...spot, element.type];
}"""

STUCK_AFTER_SECONDS = 60


def sights(person):
    """What is on the page, again and again, until the coach has said farewell."""
    advice, since = None, time.monotonic()
    while True:
        sight = person.page.evaluate(SIGHT)
        if sight["advice"] != advice:
            advice, since = sight["advice"], time.monotonic()
        assert advice, "The coach has left."
        assert time.monotonic() - since < STUCK_AFTER_SECONDS, f"Stuck at: {advice}"
        yield sight
        if sight["reading"] == "finish":
            return


def follow(person, at_each_step=lambda sight: None):
    """Tap only what the coach points at. Returns the advice that waited for the learner."""
    page, heard = person.page, []
    for sight in sights(person):
        if (sight["reading"] or sight["tap"]) and sight["advice"] not in heard[-1:]:
            heard.append(sight["advice"])
            at_each_step(sight)
        if sight["showing"]:
            person.press_one([".carry-on"])
        elif sight["reading"] == "next":
            person.press_one(["[data-onward=next]"])
        elif sight["tap"] == "type":
            page.locator("[data-pointed=tap]").fill("Zed")
        elif sight["tap"]:
            person.press_one(["[data-pointed=tap]"])
        page.wait_for_timeout(PAUSE_MS)
    return heard


def stumble(person):
    """Tap all over the page. Two tries in five are at something that is lit up."""
    page, rng = person.page, person.rng
    for sight in sights(person):
        whim = [rng.fraction(), rng.chance(0.4)]
        if sight["reading"] != "finish" and (spot := page.evaluate(ANYWHERE, whim)):
            x, y, kind = spot
            page.mouse.click(x, y)
            if kind == "text":
                page.keyboard.type("Zed")
        page.wait_for_timeout(PAUSE_MS)
