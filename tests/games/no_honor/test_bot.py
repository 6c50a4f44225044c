"""The bot's choices in arranged positions."""

import pytest

from app.engine import Rng
from tests.games.no_honor.table import IDLE, Table

GUARDS = "ceremonial-guards"


def bot_reply(table, seat, standing_in=False):
    bot = table.game.rules.bot(seat, table.game.setup, Rng("bot"))
    bot.standing_in = standing_in
    reply = bot.move(table.game.view(seat))
    table.game.answer(seat, reply.prompt.id, reply.answer)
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


@pytest.mark.parametrize(("coins", "answer"), [(5, "accept"), (2, "counter_offer")])
def test_a_bot_sells_at_a_profit(coins, answer):
    table = Table("", "shyster")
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
