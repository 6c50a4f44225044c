import pytest

from app.engine import Game
from app.engine.saving import save
from app.engine.simulation import Report, play_out
from app.games import GAMES
from tests.games.harness import check_rules, check_secrecy

EVERY_SIZE = pytest.mark.parametrize(
    ("rules", "players"),
    [
        pytest.param(rules, players, id=f"{game}-{players}")
        for game, rules in GAMES.items()
        for players in range(rules.about.min_players, rules.about.max_players + 1)
    ],
)


@EVERY_SIZE
def test_random_play_keeps_every_promise(rules, players):
    assert check_rules(rules, rules.house_setup(players), f"rules {players}").result


@EVERY_SIZE
def test_no_seat_is_shown_a_secret(rules, players):
    assert check_secrecy(rules, rules.house_setup(players), f"secrets {players}") > 0


@EVERY_SIZE
def test_bots_finish_their_games(rules, players):
    report = Report(rules, rules.house_setup(players))
    for seed in "abc":
        report.play(["bot"] * players, seed)
    assert report.finished == 3


def test_a_seed_repeats_its_game(game_id):
    rules = GAMES[game_id]
    setup = rules.house_setup(rules.about.min_players)

    def history(seed):
        moves = play_out(Game.deal(rules, setup, seed), ["bot"] * setup.players, "same bots")
        return [(save(game), repr(game.told)) for game in moves]

    assert history("one") == history("one") != history("two")


def test_options_explain_themselves(game_id):
    for option in GAMES[game_id].options_type.model_json_schema()["properties"].values():
        assert {"title", "description", "default"} <= option.keys()
        assert option["type"] == "boolean" or "enum" in option or "maximum" in option
    assert GAMES[game_id].house_pack.game == game_id
