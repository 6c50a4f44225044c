from app.engine import TEMPERS
from app.engine.banter import wording_of
from app.engine.events import heard_by
from app.games.black_keep.events.thieves import Aimed
from app.testing.recordings import replay
from app.testing.words import templates_in
from tests.games.black_keep.table import RULES, N, Table, at
from tests.games.test_recordings import recordings


def ambushers(here, *, wronged):
    """The tempers that would set a guard on a rival who is empty-handed in the Yard."""
    table = Table(here).without_vault_guard().give("tip-off")
    table.guard("E3", N)
    heard = [table.rival_rests("D5")]
    if wronged:
        heard.append(Aimed(1, "rock", at(here), table.keep.references[at(here)]))
    return {temper for temper in TEMPERS if table.choice(*heard, temper=temper)[0] == "tip-off"}


def test_a_loyal_bot_spares_a_rival_who_has_done_it_no_harm():
    assert ambushers("2:G1", wronged=False) == {"greedy", "vengeful"}
    assert ambushers("2:G1", wronged=True) == {*TEMPERS}


def test_a_vengeful_bot_stops_for_revenge_even_in_the_lead():
    assert ambushers("0:E2", wronged=False) == set()
    assert ambushers("0:E2", wronged=True) == {"vengeful"}


def test_only_a_greedy_bot_gambles_on_a_face_down_card():
    table = Table().at_market()
    assert {temper for temper in TEMPERS if table.choice(temper=temper) != ("done",)} == {"greedy"}


def test_a_caught_bot_names_its_informer():
    table = Table("E5").give("tip-off", seat=1)
    table.guard("E3", N)
    table.play(seat1=("tip-off", "E5"))
    *_, grudge, gloat = RULES.banter(table.game.setup).observe(heard_by(None, table.told))
    assert (grudge.seat, grudge.lines["greedy"]) == (0, ["You owe me a fortune, {seat:1}."])
    assert (gloat.seat, gloat.lines["vengeful"]) == (1, ["Enjoy the dungeon, {seat:0}."])


def test_every_line_of_banter_comes_up_in_play():
    unheard = templates_in("app.games.black_keep.bot")
    for recording in recordings("black-keep"):
        banter = RULES.banter(RULES.house_setup(len(recording.players)))
        for game in replay(RULES, recording):
            for _, lines, _ in banter.observe(heard_by(None, game.told)):
                unheard -= {wording_of(line) for own in lines.values() for line in own}
        if not unheard:
            break
    assert not unheard
