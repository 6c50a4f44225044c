from collections import Counter
from itertools import product
from statistics import fmean

import pytest

from app.engine import Game, Rng
from app.engine.banter import pick_line
from app.engine.events import heard_by
from app.engine.simulation import Report, play_out
from app.engine.tournament import Entry
from app.games import GAMES
from app.testing import check_floor
from tests.games.among_thieves.table import CORVID, LEFLEUR, PARAGON, Table

RULES = GAMES["among-thieves"]


def bot_at(table, seat, seed, **character):
    bot = RULES.new_bot(seat, table.game.setup, Rng(str(seed)), **character)
    for told in table.told:
        if told.to is None or seat in told.to:
            bot.observe(told.event)
    return bot


def answers(table, seat, field, **character):
    bots = (bot_at(table, seat, n, **character) for n in range(30))
    return [bot.choose(table.game.view(seat)).answer[field] for bot in bots]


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
        table.set(honor=[honor, 7, 7, 7, 7], isk=[3, 3, 2, 2, 2])
        table.players[0].stash = [table.card(2, honor=False)] * stashed
        table.stack(2, 2, 2, 2, only=True, deck=nearly_empty)
        table.send([0, 1, 2], nearly_empty)
        return answers(table, 0, "disc").count(["dishonorable"])

    assert betrayals(LEFLEUR, honor=5) < 5 < 20 < betrayals(LEFLEUR, honor=9)
    assert betrayals(CORVID, honor=9, stashed=2) < 5 < 20 < betrayals(CORVID, honor=9, stashed=1)
    assert betrayals(PARAGON, honor=8) > 20  # It must shed the most honor.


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


def test_it_steers_to_the_ending_that_puts_a_rich_saint_out():
    def targets(honor, level):
        table = Table(4)
        table.stack(4, 4, deck=CORVID)
        table.heist(honorable=[1, 2], deck=CORVID)
        table.stack(5, 5, deck=CORVID)
        table.heist(honorable=[1, 3], deck=CORVID)
        for deck in (LEFLEUR, PARAGON):
            del table.state.decks[deck].cards[3:]
        table.set(honor=honor)
        table.act(2, "choose_team", team=["0", "2"])
        return {target for (target,) in answers(table, 2, "corporation", level=level)}

    assert targets([7, 11, 7, 7], "normal") == targets([7, 11, 7, 7], "hard") == {PARAGON}
    assert PARAGON not in targets([7, 7, 9, 7], "normal") | targets([7, 7, 9, 7], "hard")
    assert targets([7, 11, 7, 7], "easy") == {LEFLEUR, PARAGON}  # It sees only the ISK on them.


def test_its_offers_follow_the_takings_and_fall_for_a_heistmaster_who_cheats():
    def offers(cards_left, cheats=0):
        table = Table(4)
        table.set(isk=[30] * 4)
        for deck in table.state.decks.values():
            del deck.cards[cards_left:]
        bots = [bot_at(table, 1, seed) for seed in range(30)]
        for bot in bots:
            bot.ledger.places_broken[0] = cheats
        replies = (bot.volunteer(table.game.view(1)) for bot in bots)
        return fmean(reply.answer["amount"] for reply in replies if reply.prompt.kind == "offer")

    assert 2 < offers(16) < 3.5 < offers(6, cheats=1) < offers(6) - 1 < 6


def test_the_hard_bot_need_not_outbid_a_rival_who_has_wronged_the_heistmaster():
    def offer(wrongs):
        table = Table(4)
        table.set(isk=[30] * 4)
        for deck in table.state.decks.values():
            del deck.cards[12:]
        table.act(2, "offer", amount=4)
        bot = bot_at(table, 1, 0, level="hard")
        bot.ledger.isk, bot.ledger.wrongs[2, 0] = [30] * 4, wrongs
        return bot.volunteer(table.game.view(1)).answer["amount"]

    assert offer(wrongs=2) < 4 < offer(wrongs=0)


@pytest.mark.parametrize("doomed", [1, 3])
def test_the_hard_bot_makes_the_last_heist_with_a_partner_who_cannot_win(doomed):
    table = Table(4)
    table.set(honor=[5 if seat == doomed else 8 for seat in range(4)])
    table.players[0].isk = 5
    for deck in (CORVID, LEFLEUR, PARAGON):
        table.stack(5, 5, only=True, deck=deck)
    assert bot_at(table, 0, 0, level="hard").choose(table.game.view(0)).answer == {
        "team": ["0", str(doomed)]
    }


def test_it_withdraws_its_offer_once_the_team_is_full():
    table = Table(4)
    table.act(1, "promise")
    table.act(1, "offer", amount=2)
    table.act(0, "promise_place", to="3")
    bot = bot_at(table, 1, 1)
    assert bot.volunteer(table.game.view(1)).prompt.kind == "no_offer"


def test_tempers_show():
    tempers, did = ["loyal", "greedy", "vengeful"] * 2, Counter()
    for seed in "abcdefghijkl":
        wronged = set()
        for game in play_out(Game.deal(RULES, RULES.house_setup(6), seed), tempers, seed):
            for event in (told.event for told in game.told):
                if event["kind"] in ("price", "promise"):
                    did[tempers[event["seat"]], event["kind"]] += 1
                elif event["kind"] == "reveal":
                    team = event["honorable"] + event["dishonorable"]
                    for seat in team:
                        mood = "sore" if any((mate, seat) in wronged for mate in team) else "calm"
                        did[tempers[seat], mood] += 1
                        did[tempers[seat], mood, "betrays"] += seat in event["dishonorable"]
                    wronged |= set(product(event["dishonorable"], event["honorable"]))

    def betrays(temper, mood):
        return did[temper, mood, "betrays"] / did[temper, mood]

    assert betrays("greedy", "calm") > 1.5 * betrays("loyal", "calm")
    assert betrays("vengeful", "sore") > 1.5 * betrays("vengeful", "calm")
    assert did["greedy", "price"] > 2 * did["loyal", "price"]
    assert did["loyal", "promise"] > did["vengeful", "promise"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_beats_beginners_by_more_than_luck(level):
    check_floor(RULES, RULES.house_setup(4), level, among="easy", deals=6)


@pytest.mark.parametrize(("entrant", "players"), [("sharer", 4), ("absent", 3)])
def test_the_simplest_ways_to_play_do_not_beat_it(entrant, players):
    entry = Entry(RULES, RULES.house_setup(players), entrant)
    for deal in range(24 // players):
        entry.play(f"floor/{deal}")
    assert entry.share < 0.55


def test_bots_speak_of_what_everybody_saw():
    table, rng = Table(4), Rng("talk")
    banter = RULES.banter(table.game.setup)

    def said(speakers):
        remarks = banter.observe(heard_by(None, table.game.told))
        return {line for _ in range(60) if (line := pick_line(remarks, speakers, rng))}

    table.act(1, "offer", amount=3)
    assert said({0: "greedy"}) == set()
    table.act(0, "ask_price", amount=4)
    assert (0, "4 ISK a place. No refunds.") in said({0: "greedy"})
    table.stack(2, 2, 2, 2)
    table.heist(honorable=[0], dishonorable=[1])
    lines = said({0: "vengeful", 1: "greedy", 2: "loyal"})
    assert lines > {(0, "You are on my list, {seat:1}."), (1, "Thank you for your custom.")}
    assert 2 not in dict(lines)
    table.heist(honorable=[1], dishonorable=[0])
    assert (0, "That was for last time, {seat:1}.") in said({0: "vengeful"})
