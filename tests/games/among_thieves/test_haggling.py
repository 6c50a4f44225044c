import pytest
from msgspec import UNSET

from app.engine.errors import InvalidAnswerError, StalePromptError
from app.engine.events import heard_by
from tests.games.among_thieves.table import Table
from tests.games.among_thieves.test_event_cards import with_events


def haggling(table):
    return table.game.view(0).public.haggling


def offers(table):
    return [(offer.seat, offer.amount) for offer in haggling(table).offers]


def test_an_offer_moves_nothing_until_it_is_taken_and_then_binds_nobody():
    table = Table(4)
    table.act(1, "offer", amount=3)
    assert (table.isk, offers(table)) == ([4, 3, 2, 2], [(1, 3)])
    assert table.prompt(0, "take_offer").ref == "seat:1"
    table.act(0, "take_offer")
    assert (table.isk, offers(table)) == ([7, 0, 2, 2], [])
    (paid,) = table.events("bribe")
    assert (paid["payer"], paid["payee"], paid["amount"], paid["deal"]) == (1, 0, 3, "offer")
    table.send([0, 2])
    assert table.isk == [7, 0, 2, 2]
    assert [(event["seat"], event["to"]) for event in table.events("promise_broken")] == [(0, 1)]


def test_a_tap_never_lands_on_other_terms():
    table = Table(4)
    table.act(1, "offer", amount=3)
    table.act(0, "ask_price", amount=1)
    take, pay = table.prompt(0, "take_offer"), table.prompt(2, "pay_price")
    table.act(3, "offer", amount=1)
    assert (table.prompt(0, "take_offer"), table.prompt(2, "pay_price")) == (take, pay)
    table.act(1, "offer", amount=1)
    table.act(0, "ask_price", amount=2)
    for seat, prompt in (0, take), (2, pay):
        with pytest.raises(StalePromptError):
            table.game.answer(seat, prompt.id, {})


def test_the_price_is_paid_once_by_each_and_ends_with_the_last_spare_place():
    table = Table(5)
    table.act(1, "offer", amount=1)
    table.act(0, "ask_price", amount=2)
    table.act(1, "pay_price")
    assert (haggling(table).price, haggling(table).places, offers(table)) == (2, 1, [])
    assert table.kinds(1) == {"bribe", "promise"}
    table.act(2, "pay_price")
    assert (haggling(table).price, haggling(table).places) == (None, 0)
    assert (table.isk, table.state.heist.promised_places) == ([8, 1, 0, 2, 2], [1, 2])
    assert "pay_price" not in table.kinds(3)


def test_a_heistmaster_who_must_stay_at_home_has_every_place_to_sell():
    assert haggling(with_events("known-face")).places == 3


def test_nobody_offers_or_pays_more_than_they_have():
    table = Table(4)
    table.act(0, "ask_price", amount=3)
    assert ["pay_price" in table.kinds(seat) for seat in range(4)] == [False, True, False, False]
    with pytest.raises(InvalidAnswerError):
        table.act(2, "offer", amount=3)


def test_a_bribe_withdraws_an_offer_whatever_is_left_in_the_purse():
    def seen(isk):
        table = Table(4)
        table.players[1].isk = isk
        table.act(1, "offer", amount=3)
        table.act(1, "bribe", to="2", amount=1)
        assert offers(table) == []
        return table.game.view(0), heard_by(0, table.told)

    assert seen(3) == seen(30)


def test_offers_and_the_price_can_be_withdrawn():
    table = Table(4)
    table.act(1, "offer", amount=1)
    table.act(0, "ask_price", amount=2)
    table.act(1, "no_offer")
    table.act(0, "no_price")
    assert (offers(table), haggling(table).no_offer, haggling(table).price) == ([], [1], None)
    table.act(1, "offer", amount=2)
    assert (offers(table), haggling(table).no_offer) == ([(1, 2)], [])


def test_everybody_is_undecided_until_they_offer_pay_or_decline_even_with_an_empty_purse():
    table = Table(7)
    table.players[6].isk = 0
    table.act(1, "offer", amount=1)
    table.act(2, "bribe", to="0", amount=1)
    table.act(3, "bribe", to="1", amount=1)
    table.act(0, "promise_place", to="4")
    table.act(5, "no_offer")
    assert table.game.told == []
    assert haggling(table).undecided == table.game.step.invited(table.game) == [3, 6]
    assert table.kinds(6) == {"promise", "no_offer"}


def test_there_is_no_haggling_once_the_team_is_chosen_or_while_accounts_are_frozen():
    chosen, frozen = Table(5), with_events("frozen-accounts")
    chosen.act(1, "offer", amount=1)
    chosen.act(0, "ask_price", amount=1)
    chosen.act(0, "choose_team", team=["0", "1", "2"])
    for table in chosen, frozen:
        free = {p.kind for seat in range(5) for p in table.game.prompts(seat) if not p.awaited}
        assert free <= {"promise", "promise_place"}
        assert haggling(table) is UNSET
    assert frozen.game.step.invited(frozen.game) == []
