"""Twin games that differ only in where a thief is must look the same to everybody else."""

import json

import pytest

from app.engine import Rng
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from app.games.black_keep.play.offers import play_of
from app.games.black_keep.state import in_plain_view, keep_of
from app.testing import RandomPlay
from app.testing.secrecy import shown
from tests.games.black_keep.table import NE, RULES, SE, Table, at

INTENDED = {
    "rest",
    "spotted",
    "caught",
    "treasure",
    "exposed",
    "alerted",
    "vault_guard",
    "game_over",
}


def to_others(table):
    return [shown(table.game, eyes) for eyes in (None, 1)], table.game.rng.drawn


@pytest.mark.parametrize(("card", "aim"), [("nor-east", "E5"), ("rope-arrow", "E6")])
@pytest.mark.parametrize("treasure", [None, "armour"])
def test_a_blocked_move_looks_like_any_other(card, aim, treasure):
    free, blocked = Table("D5", special=["E6"]), Table("C1", special=["E6"])
    for table in free, blocked:
        table.guard("I4", NE)
        table.thieves[0].exit = 2
        if treasure:
            table.carry(treasure)
    free.play(card, aim)
    blocked.play(card)
    assert (free.here, blocked.here) == (aim, "C1")
    assert to_others(free) == to_others(blocked)


@pytest.mark.parametrize(
    ("treasure", "card"), [("hammer", "hide"), ("eye", "moss-arrow"), ("armour", "rope-arrow")]
)
def test_a_penalty_does_not_tell_whether_its_thief_is_on_the_vault_hex(treasure, card):
    back, away = (Table("0:E4").without_vault_guard().give("moss-arrow") for _ in range(2))
    for table, aim in (back, "0:E4"), (away, "0:D4"):
        table.carry(treasure).play("sou-west", "0:E5").play("nor-west", aim)
        table.guard("0:I4", NE)
        table.play(card)
    assert to_others(back) == to_others(away)


def test_lockpicks_do_not_tell_when_their_thief_changes_tile():
    stays, crosses = Table("2:H3", players=3), Table("2:H5", players=3)
    for table, aim in (stays, "2:I4"), (crosses, "3:B2"):
        table.give("lockpicks").play("lockpicks").play("east", aim)
    assert (stays.me.unlocked, crosses.me.unlocked) == (2, None)
    assert to_others(stays) == to_others(crosses)


@pytest.mark.parametrize("treasure", ["armour", "eye", "hammer"])
def test_no_card_tells_where_on_a_tile_its_thief_is_when_no_guard_is_near(treasure):
    """The Lantern, the Sword and Rest are meant to."""
    for card in sorted({*THIEF_CARDS, *RULES.house_pack.card} - {"rest"}):
        twins = [Table(here, special=["E6"]).carry(treasure) for here in ("D5", "C1")]
        for table in twins:
            table.me.exit = 2
            table.without_vault_guard()
            if card in THIEF_CARDS:
                table.play(card, min(table.reach(card), default=None))
            elif table.give(card).prompt(0, "play_card", card).fields:
                table.play(card, 0 if card in ("art", "bad-feeling") else "C3")
            else:
                table.play(card)
        assert to_others(twins[0]) == to_others(twins[1]), card


def test_a_caught_player_is_shown_what_a_spectator_is_and_their_own_past():
    table = Table("E5", players=3)
    table.guard("E4")
    table.play("nor-east", "E4").wait()
    (caught, told), (spectator, announced) = shown(table.game, 0), shown(table.game, None)
    own = {"treasure": table.me.treasure, "trail": [at("E5"), at("E4")]}
    own |= {"hand": [], "guard_cards": [], "unlocked": None, "sealed": None, "foresight": None}
    view = json.loads(caught)
    hunches = view["private"].pop("watching")
    assert (view, told) == (json.loads(spectator) | {"private": own}, announced)
    assert [(hunch["seat"], hunch["trail"], hunch["treasure"]) for hunch in hunches] == [
        (1, [], None),
        (2, [], None),
    ]
    assert set(hunches[0]["hexes"]) == set(table.keep.outside[2]), "any way in to their tile"
    table.put(1, "2:E4")
    assert shown(table.game, 0)[0] == caught


def test_a_caught_player_follows_the_last_thief_and_a_spectator_does_not():
    table = Table("E5")
    table.guard("E4")
    table.play("nor-east", "E4")
    (last,) = table.game.view(0).private.watching
    assert (last.trail, last.treasure) == ([at("2:C1")], table.thieves[1].treasure)
    assert table.game.view(1).private.watching == []
    spectator = shown(table.game, None)
    table.put(1, "2:E4")
    assert shown(table.game, None) == spectator


def test_the_forecast_does_not_foretell_a_sighting_or_the_lanterns_pull():
    twins = [Table(here).carry("lantern") for here in ("E6", "C1")]
    for table in twins:
        table.guard("E4", SE)
    assert to_others(twins[0]) == to_others(twins[1])


def test_in_random_games_a_moved_thief_changes_nothing_but_the_intended_leaks():
    compared, rng = 0, Rng("elsewhere")
    for seed in "abcdef":
        play = RandomPlay(RULES, RULES.house_setup(3, difficulty="hard", dawn=4), seed)
        for game in play:
            if not game.state.phase or len(game.waiting) != 1:
                continue
            (seat,) = game.waiting
            card = rng.choice(
                [p for p in game.prompts(seat) if p.subject in game.state.thieves[seat].hand]
            )
            twins = play.copy(), play.copy()
            thief, keep = twins[1].state.thieves[seat], keep_of(game)
            thief.trail = [
                rng.choice(
                    [to for to, tile in keep.tile_of.items() if tile == keep.tile_of[thief.hex]]
                )
            ]
            for twin in twins:
                prompt = next(p for p in twin.prompts(seat) if p.id == card.id)
                assert (
                    play_of(twin.answer(seat, prompt.id, prompt.at_random(rng))).card
                    == card.subject
                )
            told = [[item.event for item in twin.told] for twin in twins]
            leaks = [
                [e for e in events if e["kind"] in {*INTENDED, "pickpocketed"}] for events in told
            ]
            if leaks[0] == leaks[1] and not twins[0].result:
                compared += 1
                rivals = [
                    other for other in game.others(seat) if in_plain_view(twins[0], other) != seat
                ]
                for eyes in None, *rivals:
                    assert shown(twins[0], eyes) == shown(twins[1], eyes)
    assert compared > 25
