from dataclasses import replace

from app.engine import Rng
from app.engine.simulation import Report
from app.games.heat.pack.model import HeatPack
from app.games.heat.state import Play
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


def test_the_bot_beats_three_random_seats():
    report = Report(RULES, RULES.house_setup(4))
    for seed in range(30):
        report.play(["bot", "random", "random", "random"], str(seed))
    assert report.wins[0] >= 15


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
