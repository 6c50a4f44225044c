"""Every log and story goes back to its first line."""

from itertools import count

import pytest
from playwright.sync_api import expect

from rig.party import Party
from rig.proxy import FlakyProxy
from rig.server import Server
from tests.browser.feeds import NEXT_FRAME, Feed, heard, sentence
from tests.browser.person import DESKTOP

LOG_PAGES = "**/api/v1/tables/*/log?*"
TOLD = ":not(.aside, :has(> .aside))"
_numbers = count()


def say(socket, text, **more):
    socket.send({"type": "chat", "text": text, **more})
    socket.until(lambda socket: socket.messages[-1].get("text") == text)


def bribe(party, times):
    """Ann and Bo pass one ISK to and fro, and talk. This makes a log as long as one likes."""
    for turn in range(times):
        payer = party.sockets[turn % 2]
        (prompt,) = [one for one in payer.view["prompts"] if one["kind"] == "bribe"]
        pick, amount = sorted(prompt["fields"], key=lambda field: field["type"] != "pick")
        answer = {pick["name"]: [str(1 - turn % 2)], amount["name"]: 1}
        number = next(_numbers)
        move = {"type": "act", "id": f"b{number}", "prompt": prompt["id"], "answer": answer}
        party.reach(payer.ask(move)["seq"])
        if turn % 3 == 0:
            say(payer, f"Take it, number {number}")
    party.sockets[0].sync()


def written(socket, events=True, chat=True):
    lines = [(line, line.get("type") == "chat") for line in heard(socket)]
    return [
        f"{line['name']}: {line['text']}" if said else sentence(line, socket)
        for line, said in lines
        if (chat if said else events)
    ]


def test_a_whole_den_story_after_a_reload_a_restart_and_in_the_replay(postgres, visitor):
    def reads_whole():
        story = Feed(ann, "The story")
        story.scroll_to_the_start()
        lines = story.lines(TOLD)
        # A line may end in the cards that were drawn, or the narrator's name.
        assert [line[: len(text)] for line, text in zip(lines, passages, strict=True)] == passages

    with Server(postgres.new_database()) as server:
        with Party(server.url, "den-of-thieves", 5, options={"rounds_before_score": 8}) as party:
            while not party.view["result"]:
                say(party.sockets[1], f"And so, {party.sockets[1].seq}.", channel="story")
                party.move()
        own = party.sockets[0]
        passages = [
            sentence(line, own)
            for line in heard(own)
            if line.get("story") or line.get("kind", "round") == "round"
            if line.get("stands_in_for") != 1  # The narrator's own deeds give way to passages.
        ]
        assert len(written(own, chat=False)) > 500
        assert len(written(own, events=False)) > 200

        ann = visitor().sit_as(party.host, party.id)
        # Before any scrolling, what is drawn is the end of the story, with no gap in it.
        expect(Feed(ann, "The story").pane).to_contain_text(passages[-1])
        ending = Feed(ann, "The story").lines(TOLD)
        assert 0 < len(ending) < len(passages)
        assert all(map(str.startswith, ending, passages[-len(ending) :]))
        reads_whole()
        ann.shoot("story-start")

        server.kill()
        server.start()
        ann.page.reload()
        reads_whole()

        ann.page.goto(f"{server.url}/replay/{party.id}?at={own.seq}&eyes=0")
        reads_whole()


@pytest.fixture(scope="module")
def long_game(server):
    """A game in play, whose log is longer than a snapshot and a page together."""
    with Party(server.url) as party:
        say(party.sockets[1], "Good luck")
        party.play(12)
        party.play_until_asked("bribe")
        bribe(party, 700)
        yield party


def test_a_long_log_loads_as_it_is_scrolled_and_holds_still(long_game, visitor, axe):
    ann = visitor(size=DESKTOP).sit_as(long_game.host, long_game.id)
    log, chat, own = Feed(ann, "Log"), Feed(ann, "Chat"), long_game.sockets[0]
    log.pane.evaluate("(pane) => { pane.style.overflowAnchor = 'none' }")  # As in Safari.
    log.scroll_to(0)  # This draws the rest of the snapshot's lines.
    requests = []
    ann.page.route(LOG_PAGES, lambda route: requests.append(route))
    with ann.page.expect_request(LOG_PAGES):
        log.scroll_to(100)
    place, drawn = log.place(), len(log.lines())
    requests.pop().abort()
    expect(log.earlier).to_contain_text("The earlier lines did not load.")
    assert log.is_at(place)
    assert axe(ann.page) == []

    ann.page.unroute(LOG_PAGES)
    log.earlier.get_by_role("button", name="Try again").evaluate("(button) => button.click()")
    expect(log.pane.locator("[data-line]").nth(drawn)).to_be_attached()
    assert log.is_at(place)

    log.scroll_to_the_start()
    assert log.lines() == written(own, chat=False)
    chat.pane.press("Home")
    expect(chat.pane.get_by_text("Good luck")).to_be_in_viewport()
    assert chat.lines() == written(own, events=False)

    # Only what has happened since is in a live region, and it does not move the reader.
    place = log.place()
    bribe(long_game, 2)
    news = log.pane.locator("[aria-live=polite] > *")
    expect(news).to_have_text(written(own, chat=False)[-2:])
    expect(log.pane).to_have_attribute("aria-live", "off")
    assert log.is_at(place)


def test_a_move_touches_only_its_own_lines(long_game, visitor):
    ann = visitor(size=DESKTOP).sit_as(long_game.host, long_game.id)
    log = Feed(ann, "Log")
    log.scroll_to_the_start()
    drawn = len(log.lines())
    # The updater reads the class of every element that it refreshes.
    log.pane.evaluate(
        """(pane) => {
          const read = Element.prototype.getAttribute;
          window.touched = new Set();
          Element.prototype.getAttribute = function (name) {
            if (name === "class" && this.parentNode?.parentNode === pane) touched.add(this);
            return read.call(this, name);
          };
        }"""
    )
    bribe(long_game, 2)
    ann.page.wait_for_function(
        "(n) => document.querySelectorAll('.log [data-line]').length === n", arg=drawn + 2
    )
    assert ann.page.evaluate("() => touched.size") == 2

    # Back at the end, the old lines are let go.
    log.scroll_to(10**7)
    bribe(long_game, 2)
    expect(log.pane.locator("[data-line]")).to_have_count(51)


def test_a_reader_keeps_their_place_over_a_long_break(server, long_game, visitor):
    with FlakyProxy(server.port) as proxy:
        ann = visitor(size=DESKTOP).sit_as(long_game.host, long_game.id, proxy.url)
        log, chat, own = Feed(ann, "Log"), Feed(ann, "Chat"), long_game.sockets[0]
        log.scroll_to_the_start()
        chat.scroll_to_the_start()
        log.scroll_to(900)
        places = log.place(), chat.place()
        proxy.drop()
        bribe(long_game, 130)  # More than a snapshot holds.
        proxy.mend()
        expect(log.pane.locator("[data-line]")).to_have_count(len(written(own, chat=False)))
        expect(chat.pane.locator("[data-line]")).to_have_text(written(own, events=False))
        assert log.lines() == written(own, chat=False)
        assert log.is_at(places[0])
        assert chat.is_at(places[1])
        assert log.pane.locator("[aria-live=polite] > *").count() == 0


def test_a_replays_log_has_the_talk_in_its_place_at_any_move(server, visitor):
    with Party(server.url) as party:
        say(party.sockets[1], "Good luck")
        bribe(party, 520)
        party.play(30)
        own = party.sockets[0]
        middle, by_the_middle = own.seq, written(own)
        while not party.view["result"]:
            say(party.sockets[2], f"Trust me at move {own.seq}")
            party.move()
    ann = visitor(size=DESKTOP)
    ann.page.goto(f"{server.url}/replay/{party.id}?at={middle}&eyes=0")
    log = Feed(ann, "Log")
    log.scroll_to_the_start()
    assert log.lines() == [*by_the_middle, f"Cy: Trust me at move {middle}"]
    ann.shoot("replay-log-start")

    # Stepping on, over the end of a page of frames, leaves the reader where they are.
    place = log.place()
    for seq in range(middle + 1, middle + 42):
        ann.page.get_by_role("slider", name="Move").fill(str(seq))
        ann.page.evaluate(NEXT_FRAME)
    expect(log.pane).to_contain_text(f"Trust me at move {middle + 41}")
    assert log.is_at(place)

    ann.page.get_by_role("slider", name="Move").fill(str(own.seq))
    expect(log.pane).to_contain_text(written(own)[-1])
    log.scroll_to_the_start()
    assert log.lines() == written(own)

    secret = next(event for event in heard(party.sockets[1]) if event.get("private"))
    ann.page.get_by_label("Whose eyes").select_option("All face up")
    expect(log.pane.locator(".private").last).to_contain_text("To ")
    log.scroll_to_the_start()
    assert f"To Bo: {sentence(secret, own)}" in log.lines()


def test_a_struck_passage_goes_even_when_it_is_far_back(server, visitor):
    with Party(server.url, "den-of-thieves") as party:
        party.play(20)
        for number in range(230):
            say(party.sockets[1], f"Passage {number}.", channel="story")
        ann = visitor(size=DESKTOP).sit_as(party.host, party.id)
        story = Feed(ann, "The story")
        story.scroll_to_the_start()
        before = story.lines()
        story.pane.get_by_text("Passage 3.").click()
        ann.press("Strike", "Strike this line")
        expect(story.pane).not_to_contain_text("Passage 3.")
        assert story.lines() == [line for line in before if line != "Passage 3. Bo"]
