"""Reading a log or a story as its reader does, and what it ought to say."""

import re

from playwright.sync_api import expect

NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Feed:
    def __init__(self, person, label):
        self.page = person.page
        self.pane = person.page.get_by_role("log", name=label, exact=True)
        self.earlier = self.pane.locator(".earlier")

    def lines(self, selector=""):
        """By the browser's own selectors: Playwright's take minutes over `:has` in a long story."""
        read = "(pane, lines) => [...pane.querySelectorAll(lines)].map((line) => line.textContent)"
        return self.pane.evaluate(read, f"[data-line]{selector}")

    def scroll_to(self, top):
        self.pane.evaluate("(pane, top) => { pane.scrollTop = top }", top)
        self.page.evaluate(NEXT_FRAME)

    def scroll_to_the_start(self):
        expect(self.pane.locator("[data-line]").first).to_be_attached()
        while self.earlier.count():
            assert "did not load" not in "".join(self.earlier.all_text_contents())
            self.scroll_to(0)
        self.scroll_to(0)

    def place(self):
        """The first line that is wholly in sight, and how far below the top edge it is."""
        return self.pane.evaluate(
            """(pane) => {
              const edge = pane.getBoundingClientRect().top;
              const below = (line) => line.getBoundingClientRect().top - edge;
              const line = [...pane.querySelectorAll("[data-line]")].find((one) => below(one) >= 0);
              return [line.dataset.line, below(line)];
            }"""
        )

    def is_at(self, place):
        """Browsers scroll by whole pixels, and lines have fractional heights."""
        line = self.pane.locator(f'[data-line="{place[0]}"]')
        return abs(line.bounding_box()["y"] - self.pane.bounding_box()["y"] - place[1]) <= 1


def heard(socket):
    """The events and the chat that a socket has had since the deal, in the order of arrival."""
    lines = list(socket.frames[0]["events"])
    for message in socket.messages:
        lines += [message] if message["type"] == "chat" else message.get("events", [])
    return lines


def sentence(event, socket):
    return re.sub(
        r"\{seat:(\d)\}", lambda n: socket.table["seats"][int(n[1])]["name"], event["text"]
    )
