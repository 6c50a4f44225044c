"""Every picture that the server can name is drawn, and no two designs share one."""

from base64 import b64decode
from functools import reduce
from itertools import combinations
from operator import or_, xor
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

# Each card's picture as a phone shows it, as the colours of its pixels.
THUMBNAILS = """async ([path, cards, side]) => {
  const load = (file) => import(`/static/${document.documentElement.dataset.version}/${file}`);
  const [{ pictureOf }, { build }] = await Promise.all([load(path), load("core/dom.js")]);
  return Promise.all(cards.map(async (card) => {
    const art = build(pictureOf(card)).querySelector("svg");
    const [image, source] = [new Image(), new XMLSerializer().serializeToString(art)];
    image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
    await image.decode();
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.drawImage(image, 0, 0, side, side);
    return btoa(String.fromCharCode(...pen.getImageData(0, 0, side, side).data));
  }));
}"""
MODULES = {
    "black-keep": "cards.js",
    "no-honor": "pictures/index.js",
    "den-of-thieves": "pictures/index.js",
}
SIDE = 40
LEAST_UNLIKE = 0.2
"""The share of their pixels in which any two pictures must plainly differ."""


def thumbnails(page, game: str, cards: list[dict]) -> list[list[int]]:
    """For each card, the pixels that are bright in red, in green, in blue, and covered, as bits."""
    drawn = page.evaluate(THUMBNAILS, [f"games/{game}/{MODULES[game]}", cards, SIDE])
    bits = b"0" * 128 + b"1" * 128
    return [[int(b64decode(one)[n::4].translate(bits), 2) for n in range(4)] for one in drawn]


def unlikeness(one: list[int], other: list[int]) -> float:
    return reduce(or_, map(xor, one, other)).bit_count() / SIDE**2


def strangers(cards: list[dict]) -> list[dict]:
    """A host's own card of each kind."""
    of_kind = {
        card["facts"].get("type") or card["facts"].get("kind") or card["facts"]["kinds"][0]: card
        for card in cards
    }
    own = {"key": "own", "picture": "own"}
    return [card | own | {"name": f"A host's {kind}"} for kind, card in of_kind.items()]


@pytest.mark.parametrize("game", MODULES)
def test_no_two_cards_look_alike_on_a_phone(server, visitor, game):
    party, page = Party(server.url, game), visitor().page
    page.goto(server.url)
    cards = party.host.get(f"/tables/{party.id}/cards")["cards"]
    if game == "den-of-thieves":
        cards = [card for card in cards if "suit" in card["facts"]]
    if game != "black-keep":  # There, hosts' cards borrow the house's pictures.
        cards += strangers(cards)
    names = [(card["key"], card["name"]) for card in cards]
    pictures = {"nothing": [0] * 4} | dict(zip(names, thumbnails(page, game, cards), strict=True))
    alike = [
        (first, second, share)
        for first, second in combinations(pictures, 2)
        if (share := unlikeness(pictures[first], pictures[second])) < LEAST_UNLIKE
    ]
    assert not alike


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
