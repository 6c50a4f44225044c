"""Games that the first release saved, with the views that it showed. Never regenerate the file."""

import lzma
from itertools import islice
from pathlib import Path

import pytest
from jsonschema_rs import validator_for
from msgspec.json import decode, encode

from app.engine import Setup
from app.engine.saving import restore, save
from app.engine.schema import game_schemas
from app.engine.simulation import play_out
from app.games import GAMES
from tests.games.no_honor.table import FIRST_PACK

RULES = GAMES["no-honor"]
POSITIONS = decode(lzma.decompress((Path(__file__).parent / "version_1.json.xz").read_bytes()))
SCHEMAS = {name: validator_for(schema) for name, schema in game_schemas(RULES).items()}


def assert_holds(now, then):
    """Today's views may have more fields, and advise differently. All else is as it was."""
    if isinstance(then, dict):
        for key in then.keys() - {"hint", "heading", "instant"}:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


def opened(position):
    options = RULES.options_type(**position["options"])
    setup = Setup(len(position["views"]), FIRST_PACK, options)
    upgraded = restore(RULES, setup, position["seed"], encode(position["saved"]))
    return restore(RULES, setup, position["seed"], save(upgraded))


@pytest.mark.parametrize("name", POSITIONS)
def test_a_game_of_version_1_looks_as_it_did_and_plays_on(name):
    game, views = opened(POSITIONS[name]), POSITIONS[name]["views"]
    for seat, then in enumerate(views):
        now, released = decode(encode(game.view(seat))), {p["id"] for p in then["prompts"]}
        now["prompts"] = [p for p in now["prompts"] if p["awaited"] or p["id"] in released]
        assert_holds(now, then)
    turn = game.state.turn
    moves = islice(play_out(game, ["bot"] * len(views), POSITIONS[name]["seed"]), 300)
    assert any(game.result or game.state.turn is not turn for _ in moves)


@pytest.mark.parametrize("name", POSITIONS)
def test_a_replay_of_version_1_is_given_todays_fields(name):
    view = RULES.upgraded_view(POSITIONS[name]["views"][0], 1)
    for part in ("public", "private"):
        SCHEMAS[part].validate(view[part])
    today = decode(encode(RULES.public(opened(POSITIONS[name]))))
    for field in ("heist", "open_offer"):
        assert view["public"][field] == today[field]
    assert [p["aimed"] for p in view["public"]["chain"]] == [p["aimed"] for p in today["chain"]]
