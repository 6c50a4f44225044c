"""Every lesson can be followed on a small phone, and cannot be derailed."""

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from app.teaching.lessons import lessons_of
from tests.browser.learner import follow, stumble
from tests.browser.screens import SCREENS, inspect

SMALL = dict(zip(["width", "height"], SCREENS["small"], strict=True))
LESSONS = [(game, name) for game, rules in GAMES.items() for name in lessons_of(rules)]


def learner(server, visitor, game, name):
    ann = visitor(size=SMALL)
    ann.page.goto(f"{server.url}/learn/{game}/{name}")
    ann.page.wait_for_selector(".coach")
    return ann


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_a_learner_who_does_as_the_coach_says_hears_it_all_and_plays_on(
    server, visitor, game, name
):
    lesson, faults = lessons_of(GAMES[game])[name], []
    ann = learner(server, visitor, game, name)
    # A rival's line floats over the table for a moment, as at any table.
    ann.page.evaluate("() => { document.querySelector('.bubbles').style.visibility = 'hidden' }")
    steps = [(n, step) for n, step in enumerate(lesson.steps, 1) if not step.moves]
    ahead = iter(steps)

    def look(sight):
        number, step = next(ahead)
        if step.point and not step.do:
            expect(ann.page.locator("[data-pointed=look]")).to_be_in_viewport()
        small = {"small": SCREENS["small"]}
        faults.extend(inspect(ann.page, f"{game}-{name}-{number:02}", lesson.players, small))

    assert len(follow(ann, look)) == len(steps)
    assert not faults, "\n".join(faults)
    ann.press("Finish", "Play on against easy bots")
    expect(ann.button("What would you do?")).to_be_visible()
    expect(ann.page.locator(".coach, .pointer, .banner")).to_have_count(0)


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_a_learner_who_taps_at_random_comes_to_the_end_too(server, visitor, game, name):
    ann = learner(server, visitor, game, name)
    stumble(ann)
    farewell = lessons_of(GAMES[game])[name].steps[-1].say
    expect(ann.page.locator(".coach")).to_contain_text(farewell.split("{")[0])
