from app.engine import Rng
from app.engine.simulation import Report
from app.games.black_keep.events.thieves import Rested
from app.games.black_keep.tracks import Errand
from tests.games.black_keep.table import NE, RULES, SE, N, Table, at, called


def rival_rests(table, name):
    return Rested(1, at(name), table.keep.references[at(name)], ["rest"])


def decide(table, *happenings):
    bot = RULES.bot(0, table.game.setup, Rng("bot"))
    for happening in happenings:
        bot.observe(happening.as_event(table.game.pack))
    reply = bot.move(table.game.view(0))
    return reply.prompt.subject, *(called(int(aim)) for aim in reply.answer.get("aim", ()))


def test_it_steps_out_of_where_a_guard_is_about_to_look():
    table = Table("E6")
    table.guard("E4", SE)
    assert table.play(*decide(table)).marker is None


def test_it_rests_when_the_cards_that_it_needs_are_spent():
    table = Table("D5")
    table.me.spent = ["nor-east", "east", "nor-west", "sou-east", "run"]
    assert decide(table) == ("rest",)


def test_it_takes_the_last_step_out():
    assert decide(Table("C7").carry("hammer"))[1] == "night"


def test_it_follows_a_rival_by_their_cards():
    table, errand = Table(), Errand(entry=2, exit=1, carrying=False)
    bot = RULES.bot(0, table.game.setup, Rng("bot"))
    # As the first release stored them, with none of the later facts.
    bot.observe({"kind": "rest", "text": "", "seat": 1, "hex": at("D5")})
    bot.observe({"kind": "reveal", "text": "", "cards": ["rest", "east"]})
    odds = bot.tracks[1].odds(table.keep, errand, ())
    assert odds.keys() == {at("E5"), at("E6")}
    assert odds[at("E5")] > odds[at("E6")], "nearer the vault"
    assert bot.tracks[1].odds(table.keep, errand, [at("E5")])[at("E6")] > 0.9


def test_it_sets_a_guard_on_where_it_last_knew_a_leading_rival_to_be():
    table = Table("2:G1").give("tip-off")
    table.thieves[1].carrying = True
    table.guard("E3", N)
    table.guard("G2", NE)
    assert decide(table, rival_rests(table, "D5")) == ("tip-off", "D5")


def test_it_beats_random_players():
    report = Report(RULES, RULES.house_setup(3))
    for seed in range(10):
        report.play(["bot", "random", "random"], str(seed))
    assert report.wins[0] >= 7


def test_it_darkens_its_own_hex_when_it_cannot_get_out_of_sight():
    table = Table("E6").give("water-arrow")
    table.me.spent = [key for key in table.me.hand if key != "rest"]
    table.guard("E4", SE)
    assert decide(table) == ("water-arrow", "E6")


def test_it_keeps_a_card_that_would_not_help():
    table = Table("D5").give("art", "hip-flask", "moss-arrow", "diligent")
    table.guard("2:G7", N)
    assert decide(table)[0] in table.me.hand
