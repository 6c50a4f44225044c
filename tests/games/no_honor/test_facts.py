"""Events say all that happened, with their sentences thrown away."""

from collections import Counter

import pytest

from app.engine import Choice
from app.engine.events import heard_by
from app.games import GAMES
from app.games.no_honor.play.setup import COINS, FIRST_HAND
from app.testing.recordings import replay
from tests.games.no_honor.table import IDLE, Table
from tests.games.test_recordings import recordings

RULES = GAMES["no-honor"]


def facts(table, kind, *names):
    return [tuple(event[name] for name in names) for event in table.events(kind)]


def assert_piles_hold(state, coins, cards):
    for pile in ("pool", "jail", "graveyard", "robbed"):
        assert cards[pile] == len(getattr(state, pile))
    assert cards["discards"] == len(state.discards + state.played)
    assert cards["played"] == sum(not play.member for play in state.chain)
    assert all(cards[f"member:{one.id}"] == len(one.modifiers) for one in state.members())
    if len(state.jobs) == 2:
        assert [coins["job:0"], coins["job:1"]] == [job.coins for job in state.jobs]


def test_a_spectators_changes_add_up_to_all_that_lies_on_the_table():
    for recording in recordings("no-honor")[:6]:
        coins, cards, betrayals = Counter(), Counter(), Counter()
        for game in replay(RULES, recording):
            for event in heard_by(None, game.told):
                for change in event.get("changes", []):
                    match change:
                        case {"type": "money", "source": source, "to": to, "amount": amount}:
                            coins[source] -= amount
                            coins[to] += amount
                        case {"type": "cards", "source": source, "to": to, "count": count}:
                            cards[source] -= count
                            cards[to] += count
                        case {"type": "count", "name": "betrayals", "at": at, "by": by}:
                            betrayals[at] += by
            first_hand = FIRST_HAND if game.state.turn.round else 0
            for seat, player in enumerate(game.state.players):
                at = f"seat:{seat}"
                assert COINS + coins[at] == player.coins
                assert first_hand + cards[at] == len(player.hand)
                assert cards[f"crew:{seat}"] == len(player.crew)
                assert cards[f"treasures:{seat}"] == len(player.treasures)
                assert betrayals[at] == player.deeds.betrayals
            assert_piles_hold(game.state, coins, cards)
        assert list(map(len, game.result.betrayal_moves)) == game.result.betrayals


def test_a_betrayal_has_what_was_promised_and_the_move_at_which_it_was_chosen():
    table = Table("enforcer", "bruiser", hands=[IDLE, "traitor"])
    table.job("ceremonial-guards", coins=10).rob("2 enforcer bruiser", share1=4)
    table.act(1, "truth", card="0")
    chosen = table.game.progress.seq
    table.act(0, "truth", card="0")
    assert facts(table, "reveal", "seat", "card", "spent") == [
        (0, IDLE, False),
        (1, "traitor", True),
    ]
    assert facts(table, "betrayal", "traitors", "haul", "promised") == [([1], 10, {"0": 6, "1": 4})]
    assert table.game.progress.betrayals == [(1, chosen)]


def test_harm_names_its_card_and_its_player():
    table = Table("", "bruiser", hands=["spiked-drink"])
    table.play(0, "spiked-drink", "bruiser")
    target = {"type": "character", "member": "bruiser", "card": "bruiser", "seat": 1}
    assert facts(table, "play", "seat", "target") == [(0, target)]
    cause = {"rule": "card", "card": "spiked-drink", "seat": 0}
    assert facts(table, "exhaust", "seat", "member", "cause") == [(1, "bruiser", cause)]


def test_a_counter_names_the_play_that_it_stops():
    table = Table("", "bruiser", hands=["spiked-drink", "one-step-ahead"])
    table.declare(0, "spiked-drink", "bruiser")
    table.play(1, "one-step-ahead")
    (first,), (against,) = facts(table, "play", "against")
    assert (first, against["seat"], against["card"]) == (None, 0, "spiked-drink")
    ((seat, card, by),) = facts(table, "countered", "seat", "card", "by")
    assert (seat, card, by["seat"], by["card"]) == (0, "spiked-drink", 1, "one-step-ahead")


def test_an_answer_that_planning_has_no_rule_for_commits_no_heist():
    table = Table("enforcer bruiser")
    table.plan("2 enforcer bruiser")
    with pytest.raises(RuntimeError, match="no rule"):
        table.game.step.resolve(table.game, Choice(0, "dither", "", {}))
    assert not table.state.heist.committed
