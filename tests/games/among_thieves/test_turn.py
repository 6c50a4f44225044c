import pytest

from app.engine.errors import InvalidAnswerError
from tests.games.among_thieves.table import CORVID, LEFLEUR, PARAGON, Table


@pytest.mark.parametrize(
    ("players", "team", "cards", "events"),
    [
        (3, 2, 16, 27),
        (4, 2, 16, 27),
        (5, 3, 16, 27),
        (6, 3, 16, 27),
        (7, 4, 22, 29),
        (8, 4, 22, 29),
    ],
)
def test_setup(players, team, cards, events):
    table = Table(players)
    assert table.isk == [4, 3] + [2] * (players - 2)
    assert table.honor == [7] * players
    assert len(table.state.events) == events
    field = table.prompt(0, "choose_team").fields[0]
    assert (field.min, field.max) == (team, team)
    for key, deck in table.state.decks.items():
        tiers = [table.game.pack.card[card].tier for card in reversed(deck.cards)]
        assert (len(tiers), deck.isk, tiers) == (cards, 0, sorted(tiers))
        assert f"{key}/end" in deck.cards


def test_a_bribe_moves_at_once_and_binds_nobody():
    table = Table(4)
    table.act(1, "bribe", to="0", amount=2)
    table.act(1, "bribe", to="0", amount=1)
    table.act(2, "promise")
    table.act(0, "promise_place", to="1")
    assert table.isk == [7, 0, 2, 2]
    assert "bribe" not in table.kinds(1)
    table.stack(2, 2)
    table.heist(honorable=[0], dishonorable=[2])
    assert table.isk == [7, 0, 6, 2]
    assert [event["seat"] for event in table.events("promise_broken")] == [0, 2]


def test_a_kept_promise_is_logged():
    table = Table(4)
    table.act(2, "promise")
    table.heist(honorable=[0, 2])
    assert [event["seat"] for event in table.events("promise_kept")] == [2]


def test_bribes_are_within_ones_means_and_only_before_the_team_is_set():
    table = Table(4)
    with pytest.raises(InvalidAnswerError):
        table.act(2, "bribe", to="1", amount=3)
    assert "choose_corporation" not in table.kinds(0)
    table.act(0, "choose_team", team=["0", "1"])
    assert not any("bribe" in table.kinds(seat) for seat in range(4))


def test_another_seats_bribe_leaves_my_prompt_ids_alone():
    table = Table(4)
    before = [prompt.id for prompt in table.game.prompts(0)]
    table.act(1, "bribe", to="0", amount=1)
    assert [prompt.id for prompt in table.game.prompts(0)] == before


def test_a_betrayer_draws_first_and_takes_double():
    table = Table()
    stashed, *shown = table.stack(5, 3, 2)
    table.heist(honorable=[0, 1], dishonorable=[2])
    assert table.players[2].stash == [stashed]
    assert (table.state.last_heist.cards, table.state.last_heist.payout) == (shown, 5)
    assert table.isk == [4, 3, 12, 2, 2]
    assert table.honor == [8, 8, 6, 7, 7]
    assert [bool(table.events("stash", seat)) for seat in (None, 0, 2)] == [False, False, True]


def test_an_honorable_team_each_get_the_whole_payout_and_no_honor():
    table = Table()
    table.stack(3, 2, table.card(1, honor=True))
    table.heist(honorable=[0, 1, 2])
    assert table.isk == [10, 9, 8, 2, 2]
    assert table.honor == [7] * 5


def test_when_all_betray_there_is_no_payout_and_no_event():
    table = Table()
    table.stack(*[table.card(3, event=True)] * 3)
    table.heist(dishonorable=[0, 1, 2])
    assert table.isk == [4, 3, 2, 2, 2]
    assert table.honor == [6, 6, 6, 7, 7]
    assert [len(player.stash) for player in table.players] == [1, 1, 1, 0, 0]
    assert not table.events("event")


def test_two_betrayers_each_take_double_and_their_victim_gains_one_honor():
    table = Table()
    table.stack(2, 2, 3)
    table.heist(honorable=[2], dishonorable=[3, 4])
    assert table.isk == [4, 3, 2, 8, 8]
    assert table.honor == [7, 7, 8, 6, 6]


def test_isk_piles_on_the_other_decks_for_a_heistmaster_who_may_stay_home():
    table = Table(4)
    table.heist(dishonorable=[2, 3], deck=CORVID)
    assert [deck.isk for deck in table.state.decks.values()] == [0, 2, 2]
    table.send([2, 3], LEFLEUR)
    assert [deck.isk for deck in table.state.decks.values()] == [2, 0, 4]
    assert table.isk == [4, 5, 2, 2]


def test_honor_stays_on_the_track():
    table = Table(3)
    table.set(honor=[1, 13, 7])
    table.stack(2, 2)
    table.heist(honorable=[1], dishonorable=[0])
    assert table.honor == [1, 13, 7]
    assert "Honor" not in table.events("reward")[0]["text"]


def test_betrayers_draw_clockwise_from_a_heistmaster_who_stayed_home():
    table = Table()
    table.state.heist.heistmaster = 3
    (last,) = table.stack(3, only=True)
    table.heist(honorable=[2], dishonorable=[0, 4], deck=PARAGON)
    assert [player.stash for player in table.players] == [[], [], [], [], [last]]
    assert (table.state.last_heist.payout, table.honor[0]) == (0, 6)
    assert table.game.result.reason == "empty_deck"
