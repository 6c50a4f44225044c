"""Real languages: three at one table, and the page's words beside the server's."""

import json

import pytest
from playwright.sync_api import expect

from app.engine.events import heard_by
from app.games import GAMES
from app.languages.reader import Reader
from app.testing.recordings import replay
from rig.party import Party
from tests.browser.person import play
from tests.games.test_recordings import recordings

RETELL = """async ([game, messages]) => {
  const core = new URL("core/", document.querySelector("script[type=module]").src);
  await (await import(`${core}catalog.js`)).loadCatalogOf(game);
  const { retold } = await import(`${core}words.js`);
  return JSON.parse(messages).map((message) => retold(message));
}"""


def test_an_english_a_spanish_and_a_german_player_finish_a_game_together(server, visitor):
    with Party(server.url, "heat") as party:
        while party.view["public"]["heist"] < 3:
            party.move()
        _, bo, cy = people = [visitor(name) for name in ("Ann", "Bo", "Cy")]
        bo.context.set_extra_http_headers({"Accept-Language": "es-MX,es;q=0.9"})
        for person, caller in zip(people, party.players, strict=True):
            person.sit_as(caller, party.id)
        cy.press("Table menu")
        cy.page.get_by_label("Language").select_option("Deutsch")
        expect(cy.page.locator("html")).to_have_attribute("lang", "de")
        cy.page.wait_for_selector(".frame")
        play(people)
    result = party.host.get(f"/replays/{party.id}")["result"]
    said = set()
    for person, language in zip(people, ("en", "es", "de"), strict=True):
        headline = Reader(language, GAMES["heat"]).tell(result["message"]["headline"])
        said.add(headline := headline.format_map(Names()))
        expect(person.status).to_have_text(headline)
    assert len(said) == 3


class Names:
    """Fills `{seat:N}`."""

    def __getitem__(self, _):
        return self

    def __format__(self, seat):
        return ["Ann", "Bo", "Cy"][int(seat)]


@pytest.mark.parametrize("language", ["es", "de"])
def test_a_page_words_every_event_as_the_server_does(server, visitor, language):
    ann = visitor()
    ann.context.set_extra_http_headers({"Accept-Language": language})
    ann.page.goto(f"{server.url}/me")
    for game, rules in GAMES.items():
        positions = replay(rules, recordings(game)[0])
        messages = [e["message"]["text"] for now in positions for e in heard_by(0, now.told)]
        reader = Reader(language, rules)
        ours = ann.page.evaluate(RETELL, [game, json.dumps(messages)])
        assert ours == [reader.tell(message) for message in messages]
