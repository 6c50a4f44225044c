import pytest

from app.engine.events import heard_by
from app.games import GAMES
from tests.games.among_thieves.table import FIRST_PACK, Table


def with_events(*events):
    """Seat 3 bribes 0 in vain. 0 and 1 share cards worth 5; 2 betrays. 1 and 2 had promised."""
    table = Table()
    table.set(honor=[7, 7, 7, 5, 9], isk=[10, 10, 10, 12, 10])
    table.act(3, "bribe", to="0", amount=2)
    table.act(1, "promise")
    table.act(2, "promise")
    table.state.events += reversed(events)
    table.stack(4, table.card(3, event=len(events) > 0), table.card(2, event=len(events) > 1), 4)
    table.heist(honorable=[0, 1], dishonorable=[2])
    return table


NOW = {
    "hush-money": ([0, 0, 6, 0, 0], None),
    "firewall": ([0, 0, -4, 0, 0], None),
    "deeper-files": ([0, 0, 8, 0, 0], None),
    "alibi-for-hire": ([0, 0, 0, 3, 3], None),
    "planner-s-cut": ([3, 0, 0, 0, 0], None),
    "good-name": ([0, 0, 0, 0, 4], [1, 0, 0, 0, 0]),
    "protection-racket": ([0, 0, 0, -3, 0], [-1, 0, 0, 0, 0]),
    "escrow-bonus": ([0, 3, 0, 0, 0], None),
    "leaked-recording": ([0, 0, -4, 0, 0], [1, 1, 0, 0, 0]),
    "cold-feet": ([-2, 1, 0, 0, 0], None),
    "follow-the-money": (None, [-1, 0, 0, 0, 0]),
    "old-friends": (None, [0, 0, 0, 1, 0]),
    "chargeback": ([0, 0, 0, 2, 0], None),
    "severance-pay": ([2, 2, 0, 0, 0], None),
    "clean-slate": (None, [0, 0, 0, 1, 0]),
}

NEXT_HEIST = {  # Seats 1 and 3 share cards worth 5, and 4 betrays or shares a card worth 2.
    "open-season": ("betrays", [0, 0, 0, 0, 15], [0, 1, 0, 1, -1]),
    "marked-bills": ("betrays", [0, 0, 0, 0, 5], [0, 1, 0, 1, -1]),
    "all-eyes-on-you": ("betrays", [0, 0, 0, 0, 10], [0, 2, 0, 2, -2]),
    "blackout": ("betrays", [0, 0, 0, 0, 10], [0, 0, 0, 0, 0]),
    "thieves-pact": ("shares", [0, 11, 0, 11, 11], [0, 0, 0, 0, 0]),
}

OTHERS = {"market-panic", "vote-of-confidence", "frozen-accounts", "known-face", "big-job"}


def gains(after, before):
    return [new - old for new, old in zip(after, before, strict=True)]


def test_the_house_pack_has_the_books_counts_and_every_event_is_tested():
    pack = GAMES["among-thieves"].house_pack
    assert [len(corporation.cards) for corporation in pack.corporations] == [21, 21, 21]
    assert sum(event.copies for event in pack.events) == 29
    assert set(pack.event) == {*NOW, *NEXT_HEIST, *OTHERS}


@pytest.mark.parametrize("event", NOW)
def test_an_event_acts_before_the_rewards(event):
    table, usual = with_events(event), with_events()
    isk, honor = (change or [0] * 5 for change in NOW[event])
    assert (gains(table.isk, usual.isk), gains(table.honor, usual.honor)) == (isk, honor)


@pytest.mark.parametrize("event", NEXT_HEIST)
def test_an_event_bends_the_next_heist_only(event):
    table, (fourth, isk, honor) = with_events(event), NEXT_HEIST[event]
    before = table.isk, table.honor
    table.stack(2, 3, 2)
    table.heist(*([[1, 3], [4]] if fourth == "betrays" else [[1, 3, 4]]))
    assert (gains(table.isk, before[0]), gains(table.honor, before[1])) == (isk, honor)
    assert table.state.heist.terms == with_events().state.heist.terms


def test_events_that_change_who_may_do_what():
    assert [deck.isk for deck in with_events("market-panic").state.decks.values()] == [4, 4, 0]
    assert with_events("vote-of-confidence").game.waiting == [4]
    assert "bribe" not in with_events("frozen-accounts").kinds(2)
    assert "1" not in with_events("known-face").prompt(1, "choose_team").values("team")
    assert with_events("big-job").prompt(1, "choose_team").fields[0].min == 4


def test_each_event_resolves_fully_before_the_next():
    def honor_after(*events):
        table = Table(3)
        table.set(honor=[7, 7, 6])
        table.act(2, "bribe", to="0", amount=1)
        table.state.events += reversed(events)
        table.stack(*[table.card(2, event=True)] * 2)
        table.heist(honorable=[0, 1])
        return table.honor

    assert honor_after("old-friends", "clean-slate") == [7, 7, 7]
    assert honor_after("clean-slate", "old-friends") == [7, 7, 8]


@pytest.mark.parametrize("event", ["chargeback", "old-friends", "follow-the-money"])
def test_passing_a_purse_to_and_fro_earns_nothing(event):
    table = Table(4)
    table.act(2, "bribe", to="3", amount=2)
    table.act(3, "bribe", to="2", amount=2)
    table.state.events.append(event)
    table.stack(table.card(2, event=True), 2)
    table.heist(honorable=[0, 1])
    assert (table.isk[2:], table.honor[2:]) == ([2, 2], [7, 7])


def test_an_added_cards_icon_draws_an_event_from_a_reshuffled_deck_and_payouts_stop_at_zero():
    table = Table(3)
    table.state.events, table.state.spent_events = ["deeper-files"], []
    table.stack(2, table.card(1, event=True), table.card(1, event=True), 2)
    table.heist(honorable=[0], dishonorable=[1])
    assert table.state.last_heist.events == ["deeper-files"] * 2

    table = Table(3)
    table.state.events.append("firewall")
    table.stack(2, table.card(1, event=True))
    table.heist(honorable=[0], dishonorable=[1])
    assert (table.state.last_heist.payout, table.isk) == (0, [4, 3, 2])


def test_a_fine_does_not_show_how_little_a_player_had():
    def fined(isk):
        table = Table(3)
        table.set(honor=[7, 7, 2], isk=[4, 3, isk])
        table.state.events.append("protection-racket")
        table.stack(table.card(1, event=True), 2)
        table.heist(honorable=[0, 1])
        return table

    assert (fined(1).isk[2], fined(9).isk[2]) == (0, 6)
    assert heard_by(0, fined(1).told) == heard_by(0, fined(9).told)
    for isk, paid in (0, 0), (1, 1), (9, 3):
        (fine,) = fined(isk).events("fine", 2)
        assert (fine["card"], fine["due"], fine["amount"]) == ("protection-racket", 3, paid)


def test_a_chargeback_repays_every_briber_and_the_first_one_only_those_at_home():
    def repaid(pack):
        table = Table(4)
        table.game.pack = pack or table.game.pack
        table.set(isk=[0, 9, 9, 0])
        table.act(1, "bribe", to="0", amount=7)
        table.act(2, "bribe", to="0", amount=1)
        table.state.events.append("chargeback")
        table.stack(table.card(2, event=True), 2)
        table.heist(honorable=[0, 1])
        return table.events("event")[0]["isk"]

    assert (repaid(None), repaid(FIRST_PACK)) == ([0, 5, 1, 0], [0, 0, 1, 0])
