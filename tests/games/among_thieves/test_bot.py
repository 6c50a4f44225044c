from collections import Counter

from app.engine import Game, Rng
from app.engine.simulation import Report, play_out
from app.games import GAMES
from tests.games.among_thieves.table import CORVID, LEFLEUR, PARAGON, Table

RULES = GAMES["among-thieves"]


def bot_at(table, seat, seed):
    bot = RULES.bot(seat, table.game.setup, Rng(str(seed)))
    for told in table.told:
        if told.to is None or seat in told.to:
            bot.observe(told.event)
    return bot


def answers(table, seat, field):
    return [bot_at(table, seat, n).choose(table.game.view(seat)).answer[field] for n in range(30)]


def test_it_beats_three_random_seats():
    report = Report(RULES, RULES.house_setup(4))
    for seed in range(60):
        report.play(["bot", "random", "random", "random"], str(seed))
    assert report.wins[0] >= 30
    assert report.games_with["bribe"] > 30


def test_it_sells_a_place():
    table = Table(4)
    table.act(3, "bribe", to="0", amount=2)
    assert all(hopeful == ["3"] for hopeful in answers(table, 0, "to"))
    table.act(0, "promise_place", to="3")
    assert all(team == ["0", "3"] for team in answers(table, 0, "team"))


def test_it_remembers_who_betrayed_it():
    table = Table(4)
    table.stack(2, 2)
    table.heist(honorable=[1], dishonorable=[2])
    assert not any("2" in team for team in answers(table, 1, "team"))


def test_it_betrays_only_if_it_would_survive_the_likeliest_ending():
    def betrayals(nearly_empty, honor, stashed=0):
        table = Table()
        table.set(honor=[honor, 7, 7, 7, 7])
        table.players[0].stash = [table.card(2, honor=False)] * stashed
        table.stack(2, 2, 2, 2, only=True, deck=nearly_empty)
        table.send([0, 1, 2], nearly_empty)
        return answers(table, 0, "disc").count(["dishonorable"])

    assert betrayals(LEFLEUR, honor=6) < 5 < 20 < betrayals(LEFLEUR, honor=9)
    assert betrayals(CORVID, honor=9, stashed=2) < 5 < 20 < betrayals(CORVID, honor=9, stashed=1)
    assert betrayals(PARAGON, honor=9) < 5 < 12 < betrayals(PARAGON, honor=6)


def test_a_stand_in_neither_bribes_nor_betrays():
    table = Table()
    table.set(honor=[12, 7, 7, 7, 7])
    bots = {seat: bot_at(table, seat, 1) for seat in (0, 1)}
    for bot in bots.values():
        bot.standing_in = True
    assert bots[1].move(table.game.view(1)) is None
    table.send([0, 1, 2])
    assert bots[0].move(table.game.view(0)).answer == {"disc": ["honorable"]}


def test_a_stand_in_takes_an_offer_only_for_a_place_that_is_left():
    table = Table(4)
    table.set(isk=[4, 9, 9, 9])
    table.act(1, "offer", amount=1)
    bot = bot_at(table, 0, 1)
    bot.standing_in = True
    assert bot.move(table.game.view(0)).prompt.kind == "take_offer"
    table.act(0, "take_offer")
    table.act(2, "offer", amount=9)
    assert bot.move(table.game.view(0)).answer == {"team": ["0", "1"]}
    bot.standing_in = False
    assert bot.choose(table.game.view(0)).prompt.ref == "seat:2"


def test_bots_haggle_in_every_way_and_keep_the_log_short():
    told = Counter()
    for seed in "abcde":
        game = Game.deal(RULES, RULES.house_setup(8), seed)
        for _ in play_out(game, ["bot"] * 8, seed):
            told.update((one.event["kind"], one.event.get("deal")) for one in game.told)
    talk = [
        told["offer", None],
        told["price", None],
        told["bribe", "offer"],
        told["bribe", "price"],
    ]
    heists = told["round", None]
    assert min(talk) > heists / 5
    assert sum(talk) < 8 * heists
