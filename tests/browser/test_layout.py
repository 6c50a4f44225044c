"""At the largest table, every kind of prompt and every moment of a reveal fits every screen."""

import os
import re
from importlib import import_module
from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from app.testing.recordings import replay
from rig.party import Party
from tests.browser.english import read_in
from tests.browser.person import stop_the_clock
from tests.browser.screens import IN_THE_FIRST_FONT, SCREENS, TV, faults_of, inspect, styled
from tests.games.test_recordings import recordings

NAMES = ["Alexandra", "Bo", "Christopher", "Dee", "Eli", "Margaret", "Gus", "Mohammed"]
NO_AUTO_PASS = "if (location.host) localStorage['auto-pass'] = false"
"""Nothing may move by itself while it is inspected. A blank page has no storage."""

ON_THE_FRAME = {
    path.stem.replace("_", "-"): import_module(f"tests.browser.busy.{path.stem}")
    for path in sorted(Path(__file__).with_name("busy").glob("*.py"))
}
"""For each game, a module whose `moments(party)` plays, and yields at each crowded moment.

It may also have the table's `OPTIONS`; `begin(person, prompt)`, in place of `begin_on`;
`before_a_reveal(party, which)`, in place of `at_random_up_to`; and `ALIKE`, the shapes of prompt
that are drawn as another is.
"""


def shape_of(prompt):
    """Fields that differ only in a number, such as each ally's share, count as one."""
    names = (field["name"].rstrip("0123456789") for field in prompt["fields"])
    return "-".join([prompt["kind"], *dict.fromkeys(names)])


def every_shape(game):
    """Each kind of prompt, with each set of fields that it has in any recorded game."""
    return {
        shape_of({"kind": prompt.kind, "fields": [{"name": one.name} for one in prompt.fields]})
        for recording in recordings(game)[:10]
        for position in replay(GAMES[game], recording)
        for seat in position.seats
        for prompt in position.prompts(seat)
    }


def largest_table(server, game):
    people = GAMES[game].about.max_players
    options = getattr(ON_THE_FRAME.get(game), "OPTIONS", {})
    return Party(server.url, game, people, names=NAMES, window_factor=10, options=options), people


def readers(server, visitor, game):
    """A player and a TV, in the language that LAYOUT_LANGUAGE names."""
    language = os.environ.get("LAYOUT_LANGUAGE", "en")
    people = [read_in(language, visitor(), server.url, game) for _ in range(2)]
    for person in people:
        person.context.add_init_script(styled(IN_THE_FIRST_FONT))
    return people


def begin_on(person, prompt):
    """Go as far towards an answer as can be done without sending it."""
    button = person.page.locator(f'[data-kind="{prompt["kind"]}"]')
    if prompt["instant"]:
        expect(button.first).to_be_visible()
        return
    if button.count():
        button.click()
    elif prompt["ref"]:
        person.tap(prompt["ref"])
    person.choose_all_of(prompt)


@pytest.mark.timeout(900)  # A large game has a hundred pages to inspect.
@pytest.mark.parametrize("game", ON_THE_FRAME)
def test_every_kind_of_prompt_fits_every_screen(server, visitor, game):
    party, seats = largest_table(server, game)
    (ann, tv), faults, left = readers(server, visitor, game), [], every_shape(game)
    left -= getattr(ON_THE_FRAME[game], "ALIKE", set())
    ann.context.add_init_script(NO_AUTO_PASS)
    with party:
        for moment in ON_THE_FRAME[game].moments(party):
            asked, televised = set(), False
            for socket in party.sockets:
                for prompt in socket.view["prompts"]:
                    if (shape := shape_of(prompt)) not in left:
                        continue
                    left.remove(shape)
                    ann.sit_as(party.players[socket.seat], party.id)
                    if (prompt["awaited"] or prompt["instant"]) and socket.seat not in asked:
                        asked.add(socket.seat)
                        faults += inspect(ann.page, f"{game}-{shape}-asked", seats)
                    getattr(ON_THE_FRAME[game], "begin", begin_on)(ann, prompt)
                    if not prompt["instant"]:
                        faults += inspect(ann.page, f"{game}-{shape}-begun", seats)
                    if (prompt["awaited"] or prompt["kind"] == "take_offer") and not televised:
                        televised = True
                        tv.page.goto(f"{server.url}/t/{party.id}/tv")
                        tv.page.wait_for_selector(".frame")
                        faults += inspect(tv.page, f"{game}-{shape}-{moment}", seats, TV)
            if not left:
                break
            for page in (ann.page, tv.page):
                if page.url != "about:blank":
                    page.goto("about:blank")  # Drawing the moves in between would take longest.
    assert not faults, "\n".join(faults)
    assert not left


def at_random_up_to(server, game, party, which):
    """Play until the fullest move or the last is next, and return what makes it."""
    rehearsal, _ = largest_table(server, game)
    with rehearsal:
        rehearsal.play()
        *earlier, last = rehearsal.sockets[0].frames.values()
    chosen = last if which == "last" else max(earlier, key=lambda frame: len(frame["events"]))
    party.play(chosen["seq"] - 1)
    return party.move


@pytest.mark.parametrize("game", ON_THE_FRAME)
@pytest.mark.parametrize("which", ["fullest", "last"])
def test_every_moment_of_a_reveal_fits_every_screen(server, visitor, game, which):
    party, seats = largest_table(server, game)
    approach, faults = getattr(ON_THE_FRAME[game], "before_a_reveal", None), []
    with party:
        reveal = approach(party, which) if approach else at_random_up_to(server, game, party, which)
        ann, tv = readers(server, visitor, game)
        ann.context.add_init_script(NO_AUTO_PASS)
        pages = {ann.page: SCREENS, tv.page: TV}
        for page in pages:
            page.clock.install(time=0)
        ann.sit_as(party.host, party.id)
        tv.page.goto(f"{server.url}/t/{party.id}/tv")
        for page in pages:
            page.wait_for_selector(".frame")
            stop_the_clock(page)
        reveal()
        for page, screens in pages.items():
            page.wait_for_selector(".showing")
            captions = []
            while page.locator(".showing").is_visible():
                if (caption := page.locator(".ticker").inner_text()) not in captions:
                    captions.append(caption)
                    faults += inspect(page, f"{game}-{which}-{len(captions):02}", seats, screens)
                page.clock.run_for(700)
            assert len(captions) > 5
            if which == "last":
                page.clock.run_for(10_000)
                expect(page.locator(".finale .score")).to_have_count(seats)
                faults += inspect(page, f"{game}-the-end", 0, screens)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (".card-name { font-size: 11px }", "is 11 px"),
        (".plate:last-child { display: none }", "4 of 5 players"),
        (".hand { translate: 0 100px }", "out of sight"),
        (".hand .card { max-width: 40px }", "is only 40 by"),
        (".snug > span { transform: none; min-width: 0; width: 30px; overflow: hidden }", "is cut"),
        (".status { width: 30px; flex: none }", "is broken"),
        (".frame .stage { position: fixed; inset: 0; z-index: 9 }", "is covered by"),
        (".draft li:first-child { translate: -100px }", "is off the stage"),
        (".dock { min-height: 120px }", "the action bar take"),
        (".hand .front { display: none }", "has no name"),
    ],
)
def test_the_inspection_finds_what_is_planted(server, visitor, damage, fault):
    party, seats = largest_table(server, "heat")
    with party:
        page = visitor().sit_as(party.host, party.id).page
        page.wait_for_selector(".hand")
        assert faults_of(page, seats) == []
        page.evaluate(styled(re.sub(";| }", r" !important\g<0>", damage)))
        assert any(fault in found for found in faults_of(page, seats))
