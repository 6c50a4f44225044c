"""Games that the first release saved, with its pack and what it showed then. Never renew them."""

import json
import lzma
import re
import tomllib
from pathlib import Path

import pytest
from jsonschema_rs import validator_for
from msgspec import to_builtins
from msgspec.json import encode

from app.engine import Setup
from app.engine.saving import restore, save
from app.engine.schema import game_schemas
from app.engine.simulation import play_out
from app.games import GAMES

RULES = GAMES["den-of-thieves"]


def stored(name):
    return lzma.decompress((Path(__file__).parent / name).read_bytes()).decode()


REWORDED = (
    "A scene here is the heist.",
    "The heist: it needs help, cards and edges. Only those in it win.",
)
SAVES = json.loads(stored("version_1.json.xz").replace(*REWORDED))
PACK = RULES.pack_type.model_validate(
    RULES.upgraded_pack(tomllib.loads(stored("version_1_pack.toml.xz")), 1)
)


def reopened(old):
    setup = Setup(old["players"], PACK, RULES.options_type(**old["options"]))
    return restore(RULES, setup, old["seed"], encode(old["saved"]))


def as_far_as(old, new):
    """`new`, less the fields added since `old`, its articles and the gloss after a question."""
    if isinstance(old, dict):
        return {key: as_far_as(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return re.sub(r"\b(an?|the) |(?<=\?) .*", "", new.casefold()) if isinstance(new, str) else new


@pytest.mark.parametrize("position", SAVES)
def test_a_game_saved_with_english_in_it_shows_and_asks_all_that_it_did(position):
    old = SAVES[position]
    game = reopened(old)
    then = [old["public"], old["prompts"]]
    asked = [
        [prompt for prompt in game.prompts(seat) if prompt.kind != "redraw"] for seat in game.seats
    ]
    now = to_builtins([RULES.public(game), asked], str_keys=True)
    assert as_far_as(then, now) == as_far_as(then, then)


@pytest.mark.parametrize("position", SAVES)
def test_it_takes_the_next_move_as_it_did_and_plays_on(position):
    old = SAVES[position]
    game, move = reopened(old), old["moves"][0]
    game.answer(move["seat"], move["prompt"], move["answer"])
    game = restore(RULES, game.setup, old["seed"], save(game))
    scenes = game.state.scenes
    assert any(
        game.result or game.state.scenes > scenes + 1
        for _ in play_out(game, ["bot"] * old["players"], "on")
    )


@pytest.mark.parametrize("position", SAVES)
def test_a_frame_of_an_old_replay_gets_every_field_that_the_board_reads(position):
    view = RULES.upgraded_view({"public": SAVES[position]["public"], "private": {}}, 1)
    for part in ("public", "private"):
        validator_for(game_schemas(RULES)[part]).validate(view[part])
