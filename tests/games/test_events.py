"""Every game's events and views are typed, worded from templates, and as its schemas say."""

from importlib import import_module
from itertools import chain

import pytest
from jsonschema_rs import validator_for
from msgspec.json import decode, encode

from app.engine import Game
from app.engine.events.happenings import tag_of
from app.engine.schema import game_schemas
from app.games import GAMES
from app.testing import check_secrecy, check_words
from app.testing.recordings import replay
from tests.games.test_recordings import recordings
from tests.games.variants import random_setup


def rare_events(game):
    """Events that no recorded game meets, which the game's `rare.py` stages."""
    return import_module(f"tests.games.{game.replace('-', '_')}.rare").events()


def test_recorded_games_go_as_they_went_and_fit_schemas_and_templates_and_meet_every_kind(game_id):
    rules, met = GAMES[game_id], set()
    schemas = {name: validator_for(schema) for name, schema in game_schemas(rules).items()}

    def check(name, value):
        schemas[name].validate(decode(encode(value)))

    def checked(recording):
        for game in replay(rules, recording):
            for told in game.told:
                check("event", told.event)
                met.add(tag_of(told.event))
            if game.progress.seq % 10 == 0 or game.result:
                check("public", rules.public(game))
                check("private", rules.private(game, 0))
            yield game
        assert game.result

    games = [checked(recording) for recording in recordings(game_id)]
    check_words(rules, chain(*games[:5]))
    for _ in chain(*games[5:]):
        pass
    for event in rare_events(game_id):
        check("event", event)
        met.add(tag_of(event))
    assert met == {kind.tag() for kind in rules.events} | {"game_over"}


def test_an_event_that_lacks_a_fact_does_not_fit():
    rules = GAMES["heat"]
    schema = validator_for(game_schemas(rules)["event"])
    (told,) = Game.deal(rules, rules.house_setup(3), "seed").told
    assert schema.is_valid(told.event)
    for key in told.event:
        assert not schema.is_valid({k: v for k, v in told.event.items() if k != key})


@pytest.mark.parametrize("game", sorted(GAMES.keys() - {"den-of-thieves"}))
def test_a_private_event_told_to_all_is_caught(monkeypatch, game):
    monkeypatch.setattr(Game, "tell", lambda self, _, *told, **how: self.announce(*told, **how))
    with pytest.raises(AssertionError, match="hears a secret"):
        check_secrecy(GAMES[game], random_setup(game, 3, {}), *"abcdef")
