"""Events name the guard, the hexes that it walked, and who set it off."""

import re

from msgspec.json import decode, encode

from app.engine.saving import restore, save
from tests.games.black_keep.table import NE, RULES, S, Table, at, called


def route(hexes):
    return [called(place) for place in hexes]


def test_a_tip_off_is_followed_from_its_card_along_the_whole_chase():
    table = Table("2:G1").give("tip-off")
    table.guard("I4", NE)
    table.guard("E3", S)
    (sent,) = table.play("tip-off", "E7").events("sent")
    assert (sent["guard"]["number"], sent["guard"]["side"], sent["to"]) == (1, "yard", at("E7"))
    assert sent["cause"] == {"seat": 0, "card": "tip-off", "hex": at("E7")}
    assert route(table.game.view(1).public.watch.guards[1].chase) == ["E3", "E4", "E5"]

    (gave_up,) = table.wait().events("returning")
    assert route(gave_up["guard"]["walked"]) == ["E5", "E6", "E7"]
    assert route(gave_up["chase"]) == ["E3", "E4", "E5", "E6", "E7"]
    assert table.game.view(1).public.watch.guards[1].chase == ()


def test_a_catch_tells_whether_the_guard_or_the_thief_walked_in():
    run_down, blundered = Table("E5"), Table("E5")
    run_down.guard("E3", S, "pursuing", target=at("E5"))
    (caught,) = run_down.wait().events("caught")
    assert (caught["during"], route(caught["chase"])) == ("guards_move", ["E3", "E4", "E5"])

    blundered.guard("E4")
    (caught,) = blundered.play("nor-east", "E4").events("caught")
    assert (caught["during"], route(caught["guard"]["walked"])) == ("players_move", ["E4"])


def test_bait_is_blamed_on_the_card_that_laid_it():
    table = Table("G1").give("noise-arrow")
    table.guard("G2", S, "interested")
    (baited,) = table.play("noise-arrow", "G5").events("baited")
    assert baited["cause"] == {"seat": 0, "card": "noise-arrow", "hex": at("G5")}


def test_a_longer_chase_is_blamed_on_the_oldest_diligent_card():
    table = Table("2:G1").give("diligent", seat=1).give("diligent")
    table.play(seat1=("diligent", None)).play("diligent")
    table.guard("E2", S, "pursuing", target=at("E3"))
    assert [table.wait().events("diligent")[0]["cause"]["seat"] for _ in range(2)] == [1, 0]


def test_a_noise_does_not_tell_which_of_two_runners_was_heard():
    heard = []
    for starts, ends in (("C5", "2:C1"), ("C6", "2:C2")), (("2:C1", "C5"), ("2:C2", "C6")):
        table = Table(starts[0])
        table.put(1, starts[1])
        table.guard("E4", NE)
        heard += table.play("run", ends[0], seat1=("run", ends[1])).events("alerted")
    one, other = heard
    assert one == other
    assert one["causes"] == [{"seat": seat, "card": "run", "hex": None} for seat in (0, 1)]


def test_a_chase_goes_on_from_a_save_of_version_1():
    table = Table("2:G1")
    table.guard("E3", S, "pursuing", target=at("E7"))
    saved = decode(save(table.wait().game))
    del saved["state"]["watch"]["guards"][0]["chase"], saved["state"]["leads"]
    for thief in saved["state"]["thieves"]:
        del thief["track"], thief["feats"]
    table.game = restore(RULES, table.game.setup, "test", encode(saved | {"version": 1}))
    table.thieves = table.game.state.thieves
    assert route(table.wait().events("returning")[0]["chase"]) == ["E5", "E6", "E7"]


def test_the_guards_move_is_told_ahead_of_what_comes_of_it():
    table = Table("E7")
    table.guard("E3", S, "pursuing", target=at("E5"))
    table.watch.guards[0].facing = NE
    assert route(table.game.view(1).public.gazes[0].next_walk) == ["E3", "E4", "E5"]
    kinds = [item.event["kind"] for item in table.wait().told if item.to is None]
    assert kinds[:3] == ["reveal", "guards_moved", "spotted"]
    (move,) = table.events("guards_moved")[0]["moves"]
    assert (route(move["walked"]), move["facing"]) == (["E3", "E4", "E5"], S)


def test_a_rest_in_phase_5_stays_in_view_after_its_marker_is_cleared():
    table = Table("D5").end_turn("rest")
    (cleared,) = table.events("cleared")
    assert cleared["markers"] == [{"seat": 0, "hex": at("D5"), "why": "resting"}]
    assert table.events("rest")[0]["place"] == {"tile": "Yard", "square": "D5", "hex": at("D5")}
    table.shop()
    assert (table.marker, table.game.view(1).public.thieves[0].rested_at) == (None, at("D5"))
    assert table.wait().game.view(1).public.thieves[0].rested_at is None


def test_no_event_says_you_since_a_replay_shows_them_all_to_anybody():
    sentences = [getattr(kind, "says", "") for kind in RULES.events]
    assert [text for text in sentences if re.search(r"(?i)\byour?\b", text)] == []
