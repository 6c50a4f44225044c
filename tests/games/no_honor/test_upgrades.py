"""Games that the first release saved, with the views that it showed. Never regenerate the file."""

import lzma
from itertools import islice
from pathlib import Path

import pytest
from msgspec.json import decode, encode

from app.engine.saving import restore, save
from app.engine.simulation import play_out
from app.games import GAMES

RULES = GAMES["no-honor"]
POSITIONS = decode(lzma.decompress((Path(__file__).parent / "version_1.json.xz").read_bytes()))


def assert_holds(now, then):
    """Today's views may have more fields, and must have all the old ones as they were."""
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


@pytest.mark.parametrize("name", POSITIONS)
def test_a_game_of_version_1_looks_as_it_did_and_plays_on(name):
    position = POSITIONS[name]
    seed, views = position["seed"], position["views"]
    setup = RULES.house_setup(len(views), **position["options"])
    upgraded = restore(RULES, setup, seed, encode(position["saved"]))
    game = restore(RULES, setup, seed, save(upgraded))
    assert_holds(decode(encode([game.view(seat) for seat in game.seats])), views)
    turn = game.state.turn
    moves = islice(play_out(game, ["bot"] * len(views), seed), 300)
    assert any(game.result or game.state.turn is not turn for _ in moves)
