"""The bot's choices in arranged positions."""

import pytest

from app.engine import Rng
from app.engine.events import heard_by
from tests.games.no_honor.table import IDLE, Table

GUARDS = "ceremonial-guards"


def bot_reply(table, seat, standing_in=False, level="normal", temper=None):
    bot = table.game.rules.new_bot(seat, table.game.setup, Rng("bot"), level, temper)
    bot.standing_in = standing_in
    for event in heard_by(seat, table.told):
        bot.observe(event)
    reply = bot.move(table.game.view(seat))
    table.game.answer(seat, reply.prompt.id, reply.answer)
    table.told += table.game.told
    return reply


@pytest.mark.parametrize(
    ("haul", "standing_in", "betrays"), [(20, False, True), (4, False, False), (20, True, False)]
)
def test_a_bot_betrays_when_it_pays_and_a_stand_in_never_by_choice(haul, standing_in, betrays):
    table = Table("enforcer", "shyster", hands=["", f"traitor {IDLE}"])
    table.job(GUARDS, GUARDS, coins=haul)
    bot_reply(table.rob("2 enforcer", "0 shyster", share1=2), 1, standing_in)
    assert table.state.honor != betrays


@pytest.mark.parametrize(("share", "answer"), [(5, "join"), (0, "demand")])
def test_a_bot_wants_a_fair_share(share, answer):
    table = Table("enforcer", "shyster").job(GUARDS, GUARDS)
    table.plan("2 enforcer", "0 shyster")
    table.act(0, "invite", share1=share)
    assert bot_reply(table, 1).prompt.kind == answer


def test_a_bot_wrecks_a_rivals_rich_heist():
    table = Table("enforcer", hands=["", "on-alert"]).send("2 enforcer")
    assert bot_reply(table, 1).answer == {"target": ["0//muscle"]}


def test_a_bot_invites_the_ally_that_it_needs():
    table = Table("enforcer", "con-artist", "safecracker").job(GUARDS, "iron-door")
    table.state.turn.actions = 1
    while table.game.waiting == [0]:
        bot_reply(table, 0)
    assert (table.game.waiting, table.state.heist.shares[2] > 0) == ([2], True)


@pytest.mark.parametrize(("coins", "answer"), [(6, "accept"), (2, "counter_offer")])
def test_a_bot_sells_at_a_profit(coins, answer):
    table = Table("", "shyster", coins=[12])
    table.act(0, "exchange", **{"with": ["1"]})
    table.act(0, "offer", take="member:shyster", give_coins=coins, take_coins=0)
    assert bot_reply(table, 1).prompt.kind == answer


@pytest.mark.parametrize(("agenda", "betrays"), [("serpent", True), ("last-honest-thief", False)])
def test_a_bot_weighs_its_agendas_before_it_betrays(agenda, betrays):
    table = Table("enforcer", "shyster", hands=["", f"skim-the-top {IDLE}"]).job(GUARDS, GUARDS)
    table.players[1].agendas = [agenda]
    bot_reply(table.rob("2 enforcer", "0 shyster", share1=2), 1)
    assert table.state.honor != betrays


@pytest.mark.parametrize(("coins", "ally"), [([5, 20, 2], 2), ([5, 2, 20], 1)])
def test_a_bot_invites_the_poorer_of_two_equal_allies(coins, ally):
    table = Table("enforcer", "safecracker", "safecracker", coins=coins).job(GUARDS, "iron-door")
    table.state.turn.actions = 1
    while table.game.waiting == [0]:
        bot_reply(table, 0)
    assert table.game.waiting == [ally]


@pytest.mark.parametrize(
    ("hand", "round_", "answer"), [(IDLE, 1, "refuse"), ("traitor", 1, "join"), (IDLE, 9, "join")]
)
def test_a_bot_joins_the_last_job_if_it_could_win_or_the_game_drags(hand, round_, answer):
    table = Table("enforcer", "shyster", hands=["", hand], coins=[10, 5])
    table.state.turn.round = round_
    table.job(GUARDS, GUARDS, card="royal-mint", coins=12).plan("2 enforcer", "0 shyster")
    table.act(0, "invite", share1=8)
    assert bot_reply(table, 1).prompt.kind == answer


@pytest.mark.parametrize(
    ("haul", "wronged_by", "traitors"),
    [(7, [], {"greedy"}), (7, [0], {"greedy", "vengeful"}), (10, [], {"greedy", "vengeful"})],
)
def test_a_temper_decides_a_close_betrayal(haul, wronged_by, traitors):
    def betrays(temper):
        table = Table("enforcer", "shyster", hands=["", f"traitor {IDLE}"])
        table.players[1].deeds.wronged_by = wronged_by
        table.job(GUARDS, GUARDS, coins=haul).rob("2 enforcer", "0 shyster", share1=2)
        bot_reply(table, 1, temper=temper)
        return not table.state.honor

    assert set(filter(betrays, ("loyal", "greedy", "vengeful"))) == traitors


def test_the_easy_bot_goes_for_nothing_and_lets_a_rivals_heist_stand():
    table = Table("enforcer", "shyster", hands=["", "", "on-alert"]).job(GUARDS, GUARDS)
    table.plan("2 enforcer", "0 shyster")
    table.act(0, "invite", share1=0)
    assert bot_reply(table, 1, level="easy").prompt.kind == "join"
    assert bot_reply(table, 2, level="easy").prompt.kind == "pass"


def table_with_a_swap():
    """Each crew has two of a kind, and lacks what the other has."""
    table = Table("enforcer enforcer", "safecracker safecracker", hands=[f"{IDLE} " * 7])
    table.state.pool, table.state.novices = [], []
    return table.job(GUARDS, "iron-door")


def test_a_bot_proposes_a_swap_that_suits_both_and_the_other_takes_it():
    table = table_with_a_swap()
    kinds = [bot_reply(table, seat, temper="loyal").prompt.kind for seat in (0, 0, 1)]
    assert kinds == ["exchange", "offer", "accept"]
    assert [len({member.card for member in table.players[seat].crew}) for seat in (0, 1)] == [2, 2]


def test_a_bot_asks_for_no_character_twice_and_a_stand_in_for_none():
    assert bot_reply(table_with_a_swap(), 0, standing_in=True).prompt.kind != "exchange"
    table = table_with_a_swap()
    for _ in table.crew(1):
        assert bot_reply(table, 0, temper="greedy").prompt.kind == "exchange"
        bot_reply(table, 0, temper="greedy")
        table.act(1, "decline")
        table.state.turn.drafts = 0
    assert bot_reply(table, 0, temper="greedy").prompt.kind != "exchange"


def test_the_betrayed_name_the_traitor_who_makes_an_excuse():
    table = Table("enforcer", "shyster", hands=["", "traitor"]).job(GUARDS, GUARDS)
    table.rob("2 enforcer", "0 shyster", share1=2).reveal()
    banter = table.game.rules.banter(table.game.setup)
    pitch, grudge, excuse = banter.observe(heard_by(None, table.told))
    assert (pitch.seat, grudge.seat, excuse.seat) == (0, 0, 1)
    assert grudge.lines["vengeful"] == ["Sleep lightly, {seat:1}."]


def test_a_bot_pays_little_for_a_character_when_the_jobs_are_nearly_done():
    def answer(robbed):
        table = Table("shyster", "enforcer con-artist")
        table.state.robbed = ["wealthy-merchant"] * robbed
        table.act(0, "exchange", **{"with": ["1"]})
        table.act(0, "offer", give="member:shyster", take=[], give_coins=0, take_coins=2)
        return bot_reply(table, 1).prompt.kind

    assert (answer(robbed=0), answer(robbed=7)) == ("accept", "counter_offer")


@pytest.mark.parametrize(("rival", "party"), [("", [0, 1]), ("shyster", [0, 2])])
def test_a_bot_pays_a_hagglers_price_only_if_nobody_else_will_do(rival, party):
    table = Table("enforcer", "shyster", rival).job(GUARDS, GUARDS, coins=12)
    table.plan("2 enforcer", "0 shyster")
    table.act(0, "invite", share1=6)
    table.act(1, "demand", coins=8)
    while table.game.waiting == [0]:
        bot_reply(table, 0)
    assert table.state.heist.party == party


def test_a_bot_takes_no_less_for_a_leaders_hangers_on():
    table = Table("enforcer bruiser locksmith", "shyster").job(GUARDS, GUARDS)
    table.plan("2 enforcer bruiser", "0 shyster locksmith")
    table.act(0, "invite", share1=3)
    assert bot_reply(table, 1).answer == {"coins": 5}


def test_a_bot_pays_little_for_schemes_that_a_rival_has_no_use_for():
    table = Table(hands=[f"{IDLE} " * 3])
    table.act(0, "exchange", **{"with": ["1"]})
    table.act(0, "offer", give=["hand:0", "hand:1", "hand:2"], give_coins=0, take_coins=2)
    assert bot_reply(table, 1).prompt.kind != "accept"
