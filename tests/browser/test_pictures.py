"""Every picture that the server can name is drawn, and no two designs share one."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from app.games.among_thieves.pack.pictures import INSIDERS, PICTURES
from app.games.heat.pack import pictures as heat
from app.tables.portraits import Portrait
from rig.party import Party

DRAWINGS = """async ([path, name]) => {
  const module = await import(`/static/${document.documentElement.dataset.version}/${path}`);
  return Object.fromEntries(Object.entries(module[name]).map(([k, v]) => [k, JSON.stringify(v)]));
}"""


@pytest.mark.parametrize(
    ("game", "module", "names"),
    [
        ("heat", "pictures.js", [*heat.PICTURES]),
        ("among-thieves", "pictures/index.js", [*PICTURES, *INSIDERS]),
    ],
)
def test_every_design_has_its_own_picture(server, visitor, game, module, names):
    page = visitor().page
    page.goto(server.url)
    drawings = page.evaluate(DRAWINGS, [f"games/{game}/{module}", "PICTURES"])
    assert set(names) <= drawings.keys()
    house = GAMES[game].catalog(GAMES[game].house_pack)
    assert len({drawings[face.picture] for face in house}) == len(house)


def test_a_guest_picks_a_portrait_and_all_see_it(server, visitor):
    party = Party(server.url, "heat")
    ann, bo = visitor().sit_as(party.host, party.id), visitor().sit_as(party.players[1], party.id)
    drawings = ann.page.evaluate(DRAWINGS, ["kit/portraits.js", "PORTRAITS"])
    assert list(drawings) == list(get_args(Portrait))
    ann.press("Pick your portrait")
    expect(ann.page.locator(".portraits :disabled")).to_have_count(2)
    toad = ann.button("Toad").locator("svg").inner_html()
    ann.shoot("portraits")
    ann.press("Toad")
    bo.page.wait_for_function(
        "(toad) => document.querySelector('.roster .token svg').innerHTML === toad", arg=toad
    )
    assert party.host.get("/guests/me")["guest"]["portrait"] == "toad"


def test_the_lobby_gives_each_game_a_picture_a_weight_and_two_lengths(server, visitor):
    ann = visitor()
    ann.page.goto(server.url)
    for number, rules in enumerate(GAMES.values()):
        about, card = rules.about, ann.page.locator(".games > li").nth(number)
        expect(card).to_contain_text(about.weight.capitalize())
        expect(card).to_contain_text(f"{about.minutes} min with friends")
        expect(card).to_contain_text(f"{about.minutes_with_bots} min with bots")
        assert card.locator("img").evaluate("(art) => art.decode().then(() => art.naturalWidth)")
    ann.shoot("lobby")
