from msgspec import UNSET

from tests.games.among_thieves.table import CORVID, FIRST_PACK, LEFLEUR, PARAGON, Table


def ended(honor, isk, deck=None, stash=None, pack=None):
    """Seats 0 and 1 share a last heist, worth 2 ISK each on a Game End card and 4 without."""
    table = Table(len(honor))
    table.game.pack = pack or table.game.pack
    table.set(honor=honor, isk=isk, stash=stash or [[] for _ in honor])
    table.stack(f"{deck}/end" if deck else 2, 2, only=True, deck=deck or PARAGON)
    table.heist(honorable=[0, 1], deck=deck or PARAGON)
    return table


def out(table):
    return [score.seat for score in table.game.result.scores if score.out]


def test_everybody_tied_for_least_honor_is_out():
    table = ended([5, 5, 8], [26, 16, 4])
    assert table.isk == [30, 20, 4]
    assert (out(table), table.game.result.winners) == ([0, 1], [2])


def test_a_rule_that_would_eliminate_everybody_eliminates_nobody():
    table = ended([7, 7, 7], [1, 9, 3])
    assert (out(table), table.game.result.winners) == ([], [1])


def test_ties_go_to_honor_and_then_are_shared():
    assert ended([8, 9, 2], [5, 5, 50]).game.result.winners == [1]
    assert ended([9, 9, 2], [5, 5, 50]).game.result.winners == [0, 1]


def test_stashed_honor_counts_before_elimination_and_gives_no_isk():
    honorable = Table().card(3, honor=True)
    table = ended([6, 7, 13], [20, 9, 3], stash=[[honorable] * 2, [], [honorable]])
    assert (table.honor, table.isk) == ([8, 7, 13], [24, 13, 3])
    assert (out(table), table.game.result.winners) == ([1], [0])


def test_a_game_end_card_replaces_the_usual_ending_after_the_turn_is_finished():
    table = ended([3, 9, 8, 13], [30, 20, 25, 0], PARAGON, pack=FIRST_PACK)
    assert table.isk == [32, 22, 25, 0]
    assert table.game.result.reason == "game_end_card"
    assert (out(table), table.game.result.winners) == ([3], [1])


def test_the_first_audit_takes_the_least_honorable_and_then_the_fattest_stash():
    plain = Table().card(2, honor=False)
    table = ended([3, 9, 8, 8], [30, 20, 9, 5], CORVID, [[plain] * 3, [plain], [], []], FIRST_PACK)
    assert (out(table), table.game.result.winners) == ([0, 1], [2])


def test_the_first_expose_takes_everybody_below_average_honor():
    table = ended([5, 6, 7, 10], [30, 20, 9, 5], LEFLEUR, pack=FIRST_PACK)
    assert (out(table), table.game.result.winners) == ([0, 1], [2])


def test_the_audit_allows_two_stashed_cards_and_then_takes_the_poorest():
    plain = Table().card(2, honor=False)
    table = ended([9, 3, 8, 8], [30, 20, 9, 5], CORVID, [[plain] * 3, [plain] * 2, [], []])
    assert (out(table), table.game.result.winners) == ([0, 3], [1])


def test_the_expose_allows_two_honor_below_the_highest_and_then_takes_the_poorest():
    table = ended([5, 6, 8, 7], [30, 20, 9, 5], LEFLEUR)
    assert (out(table), table.game.result.winners) == ([0, 3], [1])


def test_the_takeover_takes_the_most_honorable_and_the_eliminated_place_last():
    table = ended([9, 1, 8, 9], [30, 20, 9, 5], PARAGON)
    assert (out(table), table.game.result.winners) == ([0, 3], [1])
    assert [score.place for score in table.game.result.scores] == [3, 1, 2, 4]


def test_awards_go_by_what_happened_and_a_game_that_counted_none_gives_none():
    def result(counted):
        table = Table(4)
        if not counted:
            table.state.feats = []
        table.act(1, "bribe", to="0", amount=2)
        table.act(3, "bribe", to="0", amount=2)
        table.act(0, "bribe", to="3", amount=1)
        table.stack(2, 3, only=True)
        table.heist(honorable=[0], dishonorable=[2])
        return table.game.result

    assert [(one.seat, one.title, one.detail) for one in result(counted=True).awards] == [
        (2, "Backstabber", "Took 6 ISK by betrayal."),
        (0, "Easy Mark", "Was betrayed 1 time."),
        (1, "Big Spender", "Paid 2 ISK in bribes."),
    ]
    assert result(counted=False).awards is UNSET


def test_a_stashed_game_end_card_does_nothing():
    table = Table(3)
    table.stack(f"{PARAGON}/end", 2)
    table.heist(honorable=[1], dishonorable=[0])
    assert table.players[0].stash == [f"{PARAGON}/end"]
    assert (table.game.result, table.game.waiting) == (None, [1])


def test_screens_are_lifted_only_at_the_end():
    assert Table().game.view(0).public.screens is None
    screens = ended([7, 7, 7], [1, 9, 3]).game.view(0).public.screens
    assert [screen.isk for screen in screens] == [5, 13, 3]


def test_the_last_turn_has_its_events_rewards_and_honor_with_cards_still_in_the_deck():
    table = Table()
    table.state.events.append("hush-money")
    table.stack(2, f"{LEFLEUR}/end", table.card(2, event=True), deck=LEFLEUR)
    table.heist(honorable=[0, 1], dishonorable=[2], deck=LEFLEUR)
    assert (table.isk[2], table.honor[:2], table.game.result.reason) == (
        12,
        [8, 8],
        "game_end_card",
    )
    assert table.state.decks[LEFLEUR].cards
