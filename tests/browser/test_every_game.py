"""What every game inherits: a table that works by keyboard, for a screen reader, on a phone."""

from itertools import count

from playwright.sync_api import expect

from app.games import GAMES
from rig.party import Party
from tests.browser.person import DESKTOP, PHONE, play
from tests.games.variants import SHORTER

KEYBOARD_PRESSES = 45


def test_it_plays_by_keyboard_and_axe_finds_nothing_serious(server, visitor, axe, game_id):
    about = GAMES[game_id].about
    options = SHORTER.get(game_id, {})
    with Party(server.url, game_id, people=1, bots=about.min_players - 1, options=options) as party:
        ann = visitor().sit_as(party.host, party.id)
        assert axe(ann.page) == []
        presses, warning = count(), ann.page.get_by_role("dialog")
        play([ann], lambda: next(presses) > KEYBOARD_PRESSES and not warning.count(), keyboard=True)
        party.sockets[0].sync()
        assert any(m["type"] == "patch" for m in party.sockets[0].messages)
        for size in (DESKTOP, PHONE):
            ann.page.set_viewport_size(size)
            assert axe(ann.page) == []
            assert ann.page.evaluate("() => document.documentElement.scrollWidth") == size["width"]
            expect(ann.status).to_be_in_viewport(ratio=1)

        ann.press("How to play")
        expect(ann.page.get_by_role("dialog")).to_contain_text(about.credit)
        expect(ann.page.get_by_role("dialog")).to_contain_text("unofficial")
        assert axe(ann.page) == []
        ann.shoot(f"{game_id}-how-to")
        ann.press("Close")

        # A careless thief may be out, and the game over, by now.
        assert party.host.refusal("PUT", f"{party.path}/stand-in", on=True)[1] in (
            None,
            "game_over",
        )
        ann.come_back_at_the_end(party.host, party.id)
        assert axe(ann.page) == []


def test_axe_finds_faint_words_that_are_planted(server, visitor, axe):
    page = visitor().page
    page.goto(server.url)
    page.locator(".lobby > p.small").evaluate(
        "(words) => Object.assign(words.style, { color: '#222', background: '#111' })"
    )
    assert [fault for fault, _ in axe(page)] == ["color-contrast"]
