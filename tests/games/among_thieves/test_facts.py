"""Events say all that happened, with their sentences thrown away."""

from collections import Counter

import pytest

from app.engine import Rng
from app.engine.events import heard_by
from app.games import GAMES
from app.games.among_thieves.pack.model import Ending
from app.games.among_thieves.verbs import NextHeist
from app.testing.recordings import replay
from tests.games.among_thieves.table import CORVID, FIRST_PACK, LEFLEUR, PARAGON, Table
from tests.games.among_thieves.test_ending import ended
from tests.games.among_thieves.test_event_cards import with_events
from tests.games.test_recordings import recordings

RULES = GAMES["among-thieves"]


def facts(table, kind, *names):
    return [tuple(event[name] for name in names) for event in table.events(kind)]


def test_a_verdict_says_which_promise_it_was():
    table = Table(4)
    for hopeful in "12":
        table.act(0, "promise_place", to=hopeful)
    for seat in 0, 2, 3:
        table.act(seat, "promise")
    table.heist(honorable=[0], dishonorable=[2])
    kept, broken = (
        facts(table, k, "seat", "promise", "to") for k in ("promise_kept", "promise_broken")
    )
    assert kept == [(0, "place", 2), (0, "honor", None)]
    assert broken == [(0, "place", 1), (2, "honor", None)]


def test_each_card_has_its_player_and_each_event_its_card():
    table = with_events("deeper-files")
    first, second, added = table.state.last_heist.cards
    ((turned,),) = facts(table, "cards", "turned")
    assert [(c["card"], c["seat"], c["isk"], c["draws_event"]) for c in turned] == [
        (first, 0, 3, True),
        (second, 1, 2, False),
    ]
    ((drawn_by, (outcome,)),) = facts(table, "event", "drawn_by", "outcomes")
    assert drawn_by == first
    assert [(c["card"], c["seat"], c["isk"]) for c in outcome["added"]] == [(added, None, 4)]


OUTCOMES = {
    "leaked-recording": [
        {
            "verb": "honor",
            "seats": [0, 1],
            "honor": [{"seat": s, "by": 1, "to": 8} for s in (0, 1)],
        },
        {"verb": "isk", "seats": [2], "payments": [{"seat": 2, "amount": -4}]},
    ],
    "firewall": [{"verb": "payout", "adjustment": -2}],
    "chargeback": [{"verb": "refund_bribes", "seats": [3], "payments": [{"seat": 3, "amount": 2}]}],
    "market-panic": [
        {
            "verb": "stake_decks",
            "stakes": [{"corporation": c, "amount": 2} for c in (CORVID, LEFLEUR)],
        }
    ],
    "vote-of-confidence": [
        {
            "verb": "honor",
            "seats": [3, 4],
            "honor": [{"seat": 3, "by": 1, "to": 6}, {"seat": 4, "by": 1, "to": 10}],
        },
        {"verb": "hand_over", "seats": [4], "next_heistmaster": 4},
    ],
    "frozen-accounts": [{"verb": "next_heist", "next_terms": {"bribes": False}}],
}


@pytest.mark.parametrize("card", OUTCOMES)
def test_an_event_card_says_whom_it_hit_and_by_how_much(card):
    table = with_events(card)
    ((outcomes, hit),) = facts(table, "event", "outcomes", "seats")
    assert hit == sorted({seat for outcome in OUTCOMES[card] for seat in outcome.get("seats", [])})
    assert RULES.public(table.game).last_heist.hits == [hit]
    assert [{k: v for k, v in outcome.items() if v} for outcome in outcomes] == OUTCOMES[card]


def test_a_reward_shows_its_sum_and_the_honor_moves():
    table = with_events("hush-money", "thieves-pact")
    table.stack(2, 3, 2)
    table.heist(honorable=[1, 3, 4])
    betrayed, shared = facts(table, "reward", "seats", "amount", "payout", "honor")
    assert betrayed == (
        [2],
        16,
        {"cards": 5, "bonus": 3, "loyalty_bonus": 0, "multiplier": 2, "total": 16},
        [{"seat": seat, "by": by, "to": 7 + by} for seat, by in enumerate([1, 1, -1])],
    )
    payout = {"cards": 7, "bonus": 4, "loyalty_bonus": 4, "multiplier": 1, "total": 11}
    assert shared == ([1, 3, 4], 11, payout, [])
    assert facts(table, "reward", "terms") == [([],), (["thieves-pact"],)]


def test_a_betrayer_whom_the_deck_leaves_without_a_card_is_no_stasher():
    table = Table()
    table.stack(3, only=True)
    table.heist(honorable=[2], dishonorable=[0, 4])
    assert facts(table, "reveal", "corporation", "stashers") == [(PARAGON, [0])]


def test_the_ending_has_every_seats_count_and_the_rule_that_put_each_out():
    stash = [Table().card(3, honor=True)] * 2
    table = ended([5, 6, 12], [30, 20, 9], LEFLEUR, [[], [], stash], FIRST_PACK)
    ((card, win, counts),) = facts(table, "ending", "card", "win", "counts")
    assert (card, win, [c["isk"] for c in counts]) == (f"{LEFLEUR}/end", "most_isk", [32, 22, 9])
    honor = {"seat": 2, "by": 1, "to": 13}
    assert counts[2] == {"seat": 2, "isk": 9, "stash": stash, "icons": 2, "honor": honor}
    assert facts(table, "eliminated", "seats", "rule", "average", "text") == [
        (
            [0, 1],
            "below_average_honor",
            8,
            "Out with less honor than the average of 8: {seat:0} and {seat:1}.",
        )
    ]


def test_no_event_of_a_heist_depends_on_what_anybody_holds():
    def heard(isk):
        table = Table(3)
        table.set(honor=[7, 7, 2], isk=isk)
        table.state.events += ["cold-feet", "protection-racket"]
        table.stack(*[table.card(2, event=True)] * 2)
        table.heist(honorable=[0, 1])
        return heard_by(None, table.told)

    assert heard([0, 1, 2]) == heard([30, 20, 10])


def test_texts_that_only_another_pack_can_have():
    terms = NextHeist(verb="next_heist", multiplier=0, extra_members=2, bribes=False)
    assert terms.describe() == (
        "Next heist, betrayal pays 0× the payout; the team takes 2 extra players; "
        "no ISK may change hands."
    )
    assert NextHeist(verb="next_heist").describe() == "Next heist, as usual."
    assert Ending(name="Raid", eliminate=["least_isk", "most_stash", "least_honor"]).describe() == (
        "Out goes whoever has the least ISK, then whoever has the most cards in their stash, "
        "then whoever has the least honor. The richest survivor wins."
    )


def test_changes_add_up_to_the_views_and_betrayals_have_their_moves():
    for recording in recordings("among-thieves"):
        isk, cards, honor = Counter(), Counter(), Counter()
        for game in replay(RULES, recording):
            for event in (told.event for told in game.told):
                for change in event.get("changes", []):
                    match change:
                        case {"type": "money", "source": source, "to": to, "amount": amount}:
                            isk[source] -= amount
                            isk[to] += amount
                        case {"type": "cards", "source": source, "to": to, "count": count}:
                            cards[source] -= count
                            cards[to] += count
                        case {"type": "count", "name": "honor", "at": at, "by": by}:
                            honor[at] += by
                if payout := event.get("payout"):
                    total = (payout["cards"] + payout["bonus"]) * payout["multiplier"]
                    assert total == payout["total"] == event["amount"]
            public = RULES.public(game)
            for deck in public.decks:
                dealt, at = len(game.pack.deck(deck.key, len(game.seats))), f"deck:{deck.key}"
                assert (isk[at], dealt + cards[at]) == (deck.isk, deck.size)
            for seat in game.seats:
                own, at = RULES.private(game, seat), f"seat:{seat}"
                assert (isk[at], cards[at]) == (own.isk, len(own.stash))
                assert 7 + honor[at] == public.honor[seat]
        assert list(map(len, game.result.betrayal_moves)) == game.result.betrayals


FIRST_RELEASE = {
    "setup": ["isk"],
    "bribe": ["payer", "payee", "amount"],
    "team": ["seat", "team"],
    "target": ["seat", "corporation", "amount"],
    "reveal": ["honorable", "dishonorable"],
    "event": ["card", "isk"],
    "reward": ["seats", "amount"],
}


def test_the_bot_learns_as_much_from_events_that_the_first_release_stored():
    table = with_events("alibi-for-hire")
    table.heist(honorable=[0, 1, 3], deck=CORVID)
    bot, new = (RULES.bot(3, table.game.setup, Rng("bot")) for _ in range(2))
    for event in heard_by(3, table.told):
        new.observe(event)
        kept = ["kind", "text", *FIRST_RELEASE.get(event["kind"], [])]
        bot.observe({name: event[name] for name in kept})
    old, new = bot.ledger, new.ledger
    assert (old.betrayed, old.shared) == ([0, 0, 1, 0, 0], [2, 2, 0, 1, 0])
    assert (old.isk, old.wrongs) == (new.isk, new.wrongs)
    # The position gave everybody more than the deal, which no event told.
    assert [real - known for real, known in zip(table.isk, old.isk, strict=True)] == [
        6,
        7,
        8,
        10,
        8,
    ]
