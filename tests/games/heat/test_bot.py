from dataclasses import replace

import pytest

from app.engine import LEVELS, Budget, Game, Options, Rng, Setup
from app.engine.simulation import play_out
from app.games.heat.pack.model import HeatPack
from app.games.heat.state import Play
from app.testing import check_floor
from tests.games.heat.table import RULES, HouseTable


def last_play(hand, others=None, muscle=None, **columns):
    """What the bot in seat 0 does in the last Stage, if the deck has only the design `others`."""
    table = HouseTable(**columns)
    table.state.heist = 3
    for _ in range(3):
        table.stage()
    table.players[0].hand = hand
    for seat, player in enumerate(table.players):
        player.record = [Play("stick-up" if seat == muscle else "fence")] * 3
    cards = [
        card.model_copy(update={"copies": (12 * (key == others),) * 3}) if others else card
        for key, card in table.pack.card.items()
    ]
    setup = replace(
        table.game.setup, pack=HeatPack.model_construct(board=table.pack.board, cards=cards)
    )
    reply = RULES.bot(0, setup, Rng("bot")).choose(table.game.view(0))
    return reply.prompt.label, reply.answer


@pytest.mark.parametrize(
    ("entrant", "among", "players", "deals"),
    [("normal", "easy", 3, 24), ("normal", "random", 4, 7), ("hard", "easy", 3, 10)],
)
def test_each_level_clears_its_floor(entrant, among, players, deals):
    setup, budget = RULES.house_setup(players), Budget(effort=0.25)
    check_floor(RULES, setup, entrant, among=among, deals=deals, budget=budget)


def test_the_easy_bot_spends_at_once_a_card_that_would_grow():
    table = HouseTable()
    table.players[0].hand = ["museum-job", "fence", "lay-low", "lay-low", "getaway-driver"]
    spent = [table.choice(level).prompt.label == "Play Museum Job" for level in LEVELS]
    assert spent == [True, False, False]


def test_in_the_draft_the_normal_bot_keeps_a_card_that_will_grow():
    table = HouseTable(drafted=False)
    table.players[0].hand = ["museum-job", "safe-job"]
    assert all(table.choice(seed=str(seed)).answer == {"card": ["1"]} for seed in range(10))


@pytest.mark.parametrize("player", [*LEVELS, *RULES.strategies])
def test_every_bot_copes_with_a_pack_of_extremes(player):
    huge = {"amount": 50, "per": "record"}
    effects = [
        [{"phase": "A", "verb": "draw", "amount": 5}],
        [{"phase": "B", "verb": "gain", **huge, "when": "shared"}],
        [{"phase": "B", "verb": "take_heat", **huge, "when": "last_stage"}],
        [{"phase": "C", "verb": "steal", **huge, "when": "guessed"}],
        [{"phase": "A", "verb": "cancel", "whom": "rivals_playing", "kind": "cover"}],
        [{"phase": "C", "verb": "discard", "amount": 5, "whom": "rivals"}],
    ]
    cards = [
        {"name": f"Card {number}", "kind": "job", "copies": [5] * 3, "effects": own}
        for number, own in enumerate(effects)
    ]
    pack = HeatPack.model_validate(RULES.house_pack.model_dump() | {"cards": cards})
    game = Game.deal(RULES, Setup(3, pack, Options()), "extremes")
    *_, game = play_out(game, [player, "random", "random"], "extremes", Budget(effort=0.2))
    assert game.result


def test_the_bot_weighs_the_price_of_heat():
    hand = ["jewel-heist", "safe-job"]
    assert last_play(hand, heat=[0, 0, 0])[0] == "Play Jewel Heist"
    assert last_play(hand, heat=[0, 8, 7])[0] == "Play Safe Job"


def test_the_bot_copies_the_rival_who_stands_to_gain_most():
    for seat in (1, 2):
        play = last_play(["copycat", "safe-job"], others="heavy", muscle=seat)
        assert play == ("Play Copycat", {"target": [str(seat)]})
    assert last_play(["copycat", "safe-job"], others="lay-low")[0] == "Play Safe Job"


def test_the_bot_posts_a_lookout_where_it_expects_to_be_robbed():
    hand, columns = ["lookout", "jewel-heist"], {"heat": [0, 4, 4]}
    assert last_play(hand, others="inside-man", **columns)[0] == "Play Lookout"
    assert last_play(hand, others="specialist", **columns)[0] == "Play Jewel Heist"


def test_the_bot_counts_on_the_loot_of_a_penniless_rivals_job():
    assert last_play(["stick-up", "safe-job"], others="jewel-heist")[0] == "Play Stick-Up"
