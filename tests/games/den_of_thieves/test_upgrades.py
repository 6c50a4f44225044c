"""Games that the first release saved, with what it showed then and told next. Never renew them."""

import json
import lzma
from pathlib import Path

import pytest
from msgspec import to_builtins
from msgspec.json import encode

from app.engine.saving import restore, save
from app.games import GAMES

RULES = GAMES["den-of-thieves"]
SAVES = json.loads(lzma.decompress((Path(__file__).parent / "version_1.json.xz").read_bytes()))


def without_messages(value):
    if isinstance(value, dict):
        return {key: without_messages(item) for key, item in value.items() if key != "message"}
    return list(map(without_messages, value)) if isinstance(value, list | tuple) else value


@pytest.mark.parametrize("position", SAVES)
def test_a_game_saved_with_english_in_it_reads_and_goes_on_as_it_did(position):
    old = SAVES[position]
    setup = RULES.house_setup(old["players"], **old["options"])
    game = restore(RULES, setup, old["seed"], encode(old["saved"]))
    shown = RULES.public(game), [game.prompts(seat) for seat in game.seats]
    assert without_messages(to_builtins(shown, str_keys=True)) == [old["public"], old["prompts"]]
    for move in old["moves"]:
        game = restore(RULES, setup, old["seed"], save(game))
        game.answer(move["seat"], move["prompt"], move["answer"])
        assert [told.event["text"] for told in game.told] == move["told"]
