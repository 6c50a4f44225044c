import ast
from copy import deepcopy
from importlib.resources import files
from pathlib import Path

import pytest
from msgspec import Struct

from app.engine import Game
from app.engine.bots import RandomBot
from app.engine.saving import save
from app.engine.simulation import Players, Report, play_out
from app.games import GAMES
from app.testing import BotPlay, RandomPlay, check_bots, check_clocks, check_rules, check_secrecy
from tests.games.variants import OPTIONS, random_setup, sizes

EVERY_SIZE = pytest.mark.parametrize(
    ("game", "players"), [(game, players) for game in GAMES for players in sizes(game)]
)


def setup_for(game, players):
    """Each size takes the next set of options, so that all are met."""
    options = OPTIONS.get(game, [{}])
    return random_setup(game, players, options[players % len(options)])


@EVERY_SIZE
def test_random_play_keeps_every_promise(game, players):
    assert check_rules(GAMES[game], setup_for(game, players), f"rules {players}").result


@EVERY_SIZE
def test_no_seat_is_shown_or_told_a_secret(game, players):
    check_secrecy(GAMES[game], setup_for(game, players), f"secrets {players}", "more")


@EVERY_SIZE
def test_bots_finish_their_games(game, players):
    report = Report(GAMES[game], GAMES[game].house_setup(players))
    for seed in "abc":
        report.play(["bot"] * players, seed)
    assert report.finished == 3


def test_a_bot_of_any_level_does_the_same_in_worlds_that_it_cannot_tell_apart(game_id):
    check_bots(GAMES[game_id], random_setup(game_id, 3, {}), "two worlds", share=0.03)


def scribble_on(value):
    if isinstance(value, Struct):
        for name in value.__struct_fields__:
            scribble_on(getattr(value, name))
    elif isinstance(value, list | dict):
        for item in list(value.values() if isinstance(value, dict) else value):
            scribble_on(item)
        value.clear()


class Vandal(RandomBot):
    def observe(self, event):
        scribble_on(event)

    def choose(self, view):
        reply = super().choose(deepcopy(view))
        scribble_on(view)
        return reply


def test_what_a_simulated_bot_is_given_is_no_part_of_the_game(game_id):
    game = Game.deal(GAMES[game_id], random_setup(game_id, 3, {}), "vandals")
    players = Players(game, ["random"] * 3, "vandals")
    players.bots = [Vandal(bot.seat, game.setup, bot.rng) for bot in players.bots]
    while not game.result and game.progress.seq < 60:
        before = save(game), repr(game.told)
        seat, reply = players.next_move()
        assert (save(game), repr(game.told)) == before
        game.answer(seat, reply.prompt.id, reply.answer)


def test_nobody_can_keep_restarting_their_clock(game_id):
    for number, options in enumerate([{}, *OPTIONS.get(game_id, [{}])]):
        setup = random_setup(game_id, sizes(game_id)[1], options)
        by = RandomPlay if number else BotPlay
        check_clocks(GAMES[game_id], setup, f"clocks {number}", by=by)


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


def bad_habits(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.match_case(pattern=ast.MatchAs(pattern=None), body=body):
                refusals = ("raise ", "assert_never(", "choice.unexpected(")
                if not ast.unparse(body[0]).startswith(refusals):
                    yield f"line {body[0].lineno}: a catch-all case acts"
            case ast.Attribute(value=ast.Name("game"), attr="steps" | "told"):
                yield f"line {node.lineno}: it reaches into game.{node.attr}"
            case ast.Name("TYPE_CHECKING"):
                yield f"line {node.lineno}: it hides an import"


def test_no_game_acts_on_a_catch_all_or_reaches_into_the_engine(game_id):
    sources = Path(str(files(GAMES[game_id].package))).rglob("*.py")
    assert [(path.name, habit) for path in sources for habit in bad_habits(path.read_text())] == []


def test_those_habits_are_noticed():
    assert len(list(bad_habits("match a:\n  case _: game.steps.pop(TYPE_CHECKING)"))) == 3
