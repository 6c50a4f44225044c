"""Somebody with a browser, who knows only what the page shows. Works for any game."""

import time

from app.engine import Rng
from tests.browser.screens import SCREENSHOTS, shoot, styled

PHONE = {"width": 390, "height": 664}
DESKTOP = {"width": 1440, "height": 900}
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
# A page lives too briefly to repay optimizing its scripts, or caching them once compiled.
FLAGS += ["--js-flags=--no-maglev --no-turbofan", "--v8-cache-options=none"]
if not SCREENSHOTS:
    FLAGS += ["--force-gpu-mem-available-mb=0"]  # Nothing is made into pixels.

# A clear page is laid out and can be tapped, but costs no painting.
UNPAINTED = "window.unpainted = " + styled(":root { opacity: 0 }")

CONFIRM = ".dock .confirm"
PAUSE_MS = 50
"""Between looks at a page. A look takes CPU from the other tests, and a pause does not."""

# What could be pressed next, as selectors. One round trip, because games take many presses.
NEXT_PRESSES = """(keyboard) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const each = (selector) => all(selector).map((_, n) => `${selector} >> nth=${n}`);
  // Like anybody, we keep off what the board marks as risky while there is another way.
  const shown = (selector) => {
    const usable = all(selector).filter((e) => !keyboard || e.tabIndex >= 0);
    const safe = usable.filter((e) => !e.matches(".risky"));
    const chosen = safe.length ? safe : usable;
    return chosen.map((e) => `.choosable[data-ref="${e.dataset.ref}"] >> nth=0`);
  };
  // A warning covers the table until it is answered.
  if (all("dialog[open] .danger").length) return ["dialog[open] .danger"];
  if (all(".carry-on").length) return [".carry-on"];
  if (all(".finale").length) return null;
  if (!all(".status.mine").length) return [];
  const confirm = document.querySelector(".dock .confirm");
  const offers = each(".offers .awaited, .tile.awaited");
  if (!confirm) return [...shown(".choosable:not(.free)"), ...offers];
  if (confirm.ariaDisabled !== "true") return [".dock .confirm"];
  if (confirm.dataset.lacks === "text") return [`[data-field="${confirm.dataset.field}"] input`];
  const options = each(`[data-field="${confirm.dataset.field}"] .option[aria-pressed=false]`);
  return [...shown(".choosable.wanted:not(.chosen)"), ...options];
}"""

KEY_TOWARDS = """([target]) => {
  if (!target) return null;
  if (target === document.activeElement) return "Enter";
  const place = target.compareDocumentPosition(document.activeElement);
  return place & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
}"""


class Person:
    def __init__(self, browser, name, size=PHONE, motion=False, touch=False):
        self.name, self.rng, self.errors = name, Rng(name), []
        self.context = browser.new_context(
            viewport=size, reduced_motion="no-preference" if motion else "reduce", has_touch=touch
        )
        self.context.set_default_timeout(30_000)
        self.context.on("weberror", lambda error: self.errors.append(error.error.stack))
        self.context.on("console", self._note)
        if not SCREENSHOTS:
            self.context.add_init_script(UNPAINTED)
        self.page = self.context.new_page()

    def _note(self, message):
        unreachable = "Failed to load resource" in message.text or "WebSocket" in message.text
        if message.type == "error" and not unreachable:
            self.errors.append(message.text)

    def use_board(self, game, source):
        """In place of the game's own `index.js`, and loaded as a plug-in's would be."""

        def without_index(route):
            bundle = route.fetch(headers={"Accept-Encoding": "identity"})
            route.fulfill(
                response=bundle, body=bundle.text().replace(f'"games/{game}/index.js"', "_")
            )

        self.page.route(f"**/linked/games/{game}.js", without_index)
        self.page.route(
            f"**/games/{game}/index.js",
            lambda route: route.fulfill(body=source, content_type="text/javascript"),
        )

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=self.reads(name), exact=exact).last

    def reads(self, english, message=None):
        """What this person sees for a text. `speak` gives them another language."""
        return english

    def press_option(self, option):
        label = self.reads(option["label"], option.get("message", {}).get("label"))
        self.page.get_by_role("button", name=label, exact=True).last.click()

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def tap(self, ref):
        self.page.locator(f'.choosable[data-ref="{ref}"]').first.click()

    def confirm(self):
        self.page.locator(f"{CONFIRM}[aria-disabled=false]").click()

    @property
    def status(self):
        return self.page.locator(".dock .status")

    def open_table(self, url, title):
        self.page.goto(url)
        self.press(f"Play {title}")
        self.page.get_by_label("Your name").fill(self.name)
        self.press("Open a table")
        self.page.wait_for_selector(".invitation")
        return self.page.url

    def join(self, link):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(self.name)
        self.press("Take a seat")
        self.page.wait_for_selector(".invitation")

    def become(self, caller, url=None):
        """Be a guest who was made over REST."""
        cookie = {"name": "thieves_guest", "value": caller.token, "url": url or caller.url}
        self.context.add_cookies([cookie])

    def sit_as(self, caller, table_id, url=None):
        self.become(caller, url)
        self.page.goto(f"{url or caller.url}/t/{table_id}")
        self.page.wait_for_selector(".dock .status")
        return self

    def look(self, keyboard=False):
        """What could be pressed towards a move, or None at the end."""
        return self.page.evaluate(NEXT_PRESSES, keyboard)

    def press_one(self, presses, keyboard=False):
        selector = self.rng.choice(presses)
        if selector.endswith("input"):
            self.page.locator(selector).fill(f"{self.name} was here")
        elif keyboard:
            self._tab_to(selector)
        else:
            self._click(selector)

    def _click(self, selector):
        target = self.page.locator(selector)
        try:
            target.click(timeout=5000)
        except Exception:
            if target.count():  # Otherwise the table moved on under our finger, which is fair.
                raise

    def _tab_to(self, selector):
        target = self.page.locator(selector)
        for _ in range(400):
            if key := target.evaluate_all(KEY_TOWARDS):
                self.page.keyboard.press(key)
            if key in (None, "Enter"):
                return
        raise AssertionError(f"The keyboard cannot reach {selector}")

    def come_back_at_the_end(self, caller, table_id):
        """Drawing each move of a game that plays itself takes many times as long as making it."""
        address = self.page.url
        with caller.connect(table_id) as socket:
            self.page.goto("about:blank")
            socket.until(lambda socket: socket.view["result"])
        self.page.goto(address)
        self.page.wait_for_selector(".finale")

    def choose(self):
        """Put a move together, up to but not including the confirmation."""
        ready = self.page.locator(f"{CONFIRM}[aria-disabled=false]")
        play([self], until=ready.count)
        assert ready.count(), "the game ended first"

    def choose_all_of(self, prompt):
        """Fill in the picks of a prompt that has been started."""
        for field in prompt["fields"]:
            if field["type"] == "pick" and len(field["options"]) > field["min"]:
                for option in field["options"][-field["min"] :]:
                    self.tap(option["ref"]) if "ref" in option else self.press_option(option)
        self.page.wait_for_selector(f"{CONFIRM}[aria-disabled=false]")

    def shoot(self, name):
        """Save this moment at both sizes."""
        if SCREENSHOTS:
            own = self.page.viewport_size
            for label, size in {"phone": PHONE, "desktop": DESKTOP}.items():
                self.page.set_viewport_size(size)
                self.page.mouse.move(0, 0)
                shoot(self.page, f"{name}-{label}")
            self.page.set_viewport_size(own)


def stop_the_clock(page):
    """Needs `page.clock.install` before the page is opened."""
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 2"))


def play(people, until=lambda: False, keyboard=False):
    """Everybody makes their moves, until the game ends or something holds."""
    progress = time.monotonic()
    while True:
        sights = []
        for person in people:
            # Look first: a moment that came after the test of `until` would be played past.
            sights.append(person.look(keyboard))
            if until():
                return
            if sights[-1]:
                person.press_one(sights[-1], keyboard)
                progress = time.monotonic()
        if all(sight is None for sight in sights):
            return
        if not any(sights):
            assert time.monotonic() - progress < 60, [p.status.inner_text() for p in people]
            people[0].page.wait_for_timeout(PAUSE_MS)
