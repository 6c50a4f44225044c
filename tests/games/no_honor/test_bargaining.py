"""Arranging a team, inviting allies, and haggling over an Exchange."""

import pytest

from app.games.no_honor.play.forms import MOST_TRIES
from app.games.no_honor.state import MOST_OFFERS
from tests.games.no_honor.table import IDLE, Table

GUARDS = "ceremonial-guards"


def starts(table, seat, kind):
    """What a form opens with."""
    return {field.name: field.start for field in table.prompt(seat, kind).fields}


def send_as_it_opens(table, seat, kind, **changes):
    table.act(seat, kind, **starts(table, seat, kind) | changes)


def public(table):
    return table.game.rules.public(table.game)


def answers(table):
    return {ally.seat: (ally.coins, ally.answer) for ally in public(table).heist.allies}


def three_go(card="wealthy-merchant"):
    table = Table("bruiser con-artist con-artist", "bruiser", "shyster")
    table.job(GUARDS, GUARDS, card=card, coins=6).plan("2 bruiser bruiser.b", "0 shyster")
    return table


def haggling(**terms):
    table = Table("sapper", "shyster", hands=[f"{IDLE} traitor", "side-job on-alert"])
    table.players[1].treasures = ["golden-goose"]
    table.act(0, "exchange", **{"with": ["1"]})
    send_as_it_opens(table, 0, "offer", **terms)
    return table


def test_the_server_takes_the_line_that_the_team_meets():
    table = Table("clockmaker enforcer bruiser").job("stout-lock")
    table.act(0, "heist", "0")
    taken = []
    for team in (["clockmaker"], [], ["enforcer"], ["enforcer", "bruiser"]):
        table.act(0, "team", team=team)
        (standing,) = public(table).standings
        taken.append((public(table).heist.posts[0].line, standing.short))
    assert taken == [(0, 0), (0, 2), (1, 1), (1, 0)]
    assert [line.short for line in standing.lines] == [2, 0]
    assert not table.prompt(0, "commit").caution


def test_the_leader_may_choose_another_line_and_is_asked_before_going_short():
    table = Table("clockmaker").job("stout-lock")
    table.act(0, "heist", "0")
    table.act(0, "team", team="clockmaker")
    table.act(0, "line", line="1")
    assert "3 skill icons short" in table.prompt(0, "commit").caution


def test_the_view_says_what_each_character_would_add():
    table = Table("enforcer crooked-watchman locksmith", "pit-fighter").job("watch-sergeant")
    table.act(0, "heist", "0")
    table.act(0, "team", team="enforcer")
    fits = {key: (fit.short, fit.helps) for key, fit in public(table).standings[0].fits.items()}
    assert fits == {
        "crooked-watchman": (1, True),
        "locksmith": (2, False),
        "pit-fighter": (0, True),
    }


def test_a_character_moves_from_one_defense_to_another():
    table = Table("enforcer shyster bruiser").job(GUARDS, GUARDS)
    table.plan("2 enforcer shyster")
    table.act(0, "team", "1", team="enforcer")
    posts = [(post.line, post.members) for post in public(table).heist.posts]
    assert posts == [(0, ["shyster"]), (2, ["enforcer"])]


def test_no_rearranging_of_a_plan_restarts_the_clock():
    table = Table("enforcer shyster")
    table.act(0, "heist", "0")
    began = table.game.progress.since
    table.act(0, "assign", line="2", team="enforcer")
    table.act(0, "reassign", line="0", team="shyster")
    table.act(0, "line", line="1")
    table.act(0, "team", team=[])
    table.act(0, "assign", line="2", team="enforcer")
    table.act(0, "call_off")
    table.act(0, "exchange", **{"with": ["1"]})
    send_as_it_opens(table, 0, "offer")
    table.act(0, "withdraw")
    table.act(0, "heist", "0")
    assert table.game.progress.since == began


def test_a_first_invitation_opens_with_an_equal_part_for_each_character():
    assert starts(three_go("toll-house"), 0, "invite") == {
        "share1": 2,
        "share2": 2,
        "treasure": ["0"],
    }


def test_shares_beyond_the_haul_come_back_as_they_were_written_with_the_reason():
    table = three_go()
    began = table.game.progress.since
    table.act(0, "invite", share1=4, share2=4)
    assert (table.game.waiting, starts(table, 0, "invite")) == ([0], {"share1": 4, "share2": 4})
    reason = "The shares come to 8 Coins, and the haul is only 6 Coins."
    assert [table.game.view(seat).private.objection for seat in (0, 1)] == [reason, ""]
    assert (table.events("invite"), table.state.turn.invitations) == ([], 0)
    assert table.game.progress.since == began
    table.act(0, "invite", share1=4, share2=1)
    assert (public(table).heist.keeps, table.game.view(0).private.objection) == (1, "")


def test_a_program_that_always_promises_too_much_runs_out_of_invitations():
    table = three_go()
    for _ in range(2 * MOST_TRIES):
        if "invite" in table.kinds(0):
            table.act(0, "invite", share1=6, share2=6)
    assert table.prompt(0, "assign").values("team") == ["con-artist", "con-artist.b"]


def test_one_allys_refusal_stays_in_sight_and_leaves_the_others_share():
    table = three_go("toll-house")
    table.act(0, "invite", share1=1, share2=3, treasure="1")
    table.act(2, "refuse")
    table.act(1, "join")
    table.act(0, "team", "1", team=["con-artist", "con-artist.b"])
    assert answers(table) == {1: (1, "lapsed"), 2: (3, "refuse")}
    assert (public(table).heist.refused, public(table).heist.keeps) == ([2], 5)
    assert starts(table, 0, "invite") == {"share1": 1, "treasure": ["1"]}
    send_as_it_opens(table, 0, "invite")
    table.act(1, "join")
    assert answers(table) == {1: (1, "join")}


def test_a_price_and_a_second_invitation_start_from_the_terms_on_the_table():
    table = three_go()
    table.act(0, "invite", share1=1, share2=2)
    assert starts(table, 2, "demand") == {"coins": 2}
    table.act(2, "demand", coins=4)
    table.act(1, "join")
    assert starts(table, 0, "invite") == {"share1": 1, "share2": 2}


@pytest.mark.parametrize(
    ("shares", "asked"), [((1, 3), [2]), ((0, 3), [1, 2]), ((0, 4), [1]), ((2, 4), [])]
)
def test_only_those_whose_terms_are_not_met_are_asked_again(shares, asked):
    table = three_go()
    table.act(0, "invite", share1=1, share2=2)
    table.act(1, "join")
    table.act(2, "demand", coins=4)
    table.act(0, "invite", share1=shares[0], share2=shares[1])
    assert [seat for seat in (1, 2) if "join" in table.kinds(seat)] == asked
    assert table.state.heist.committed == (not asked)


def test_a_leader_changes_an_invitation_and_no_old_answer_lands_on_it():
    table = three_go()
    table.act(0, "invite", share1=3, share2=2)
    seen = table.prompt(1, "join").id
    send_as_it_opens(table, 0, "revise", share2=4)
    assert (answers(table)[2], table.prompt(1, "join").id) == ((2, "pending"), seen)
    send_as_it_opens(table, 0, "revise", share1=1)
    assert answers(table) == {1: (1, "pending"), 2: (4, "pending")}
    assert table.prompt(1, "join").id != seen


def test_a_withdrawn_invitation_keeps_its_team_and_binds_nobody_who_had_not_answered():
    table = three_go()
    table.act(0, "invite", share1=3, share2=2)
    table.act(1, "demand", coins=4)
    table.act(0, "withdraw")
    assert [prompt.kind for prompt in table.game.view(0).awaited] == ["invite"]
    assert starts(table, 0, "invite") == {"share1": 3, "share2": 2}


def test_an_ally_takes_an_answer_back_and_gains_no_time():
    table = three_go()
    table.act(0, "invite", share1=3, share2=2)
    began = table.game.progress.since
    table.act(1, "refuse")
    table.act(1, "take_back")
    table.act(1, "join")
    assert (table.game.progress.since, table.state.turn.refusers) == (began, [])
    table.act(2, "join")
    assert table.state.heist.shares == {1: 3, 2: 2}


def test_a_counter_offer_starts_from_the_offer():
    take = ["member:shyster", "treasure:1:0"]
    table = haggling(give=["member:sapper", "hand:1"], take=take, give_coins=2, take_schemes=1)
    assert starts(table, 1, "counter_offer") == {
        "give": [*take, "hand:0"],
        "take": ["member:sapper"],
        "give_coins": 0,
        "take_coins": 2,
        "take_schemes": 1,
    }
    send_as_it_opens(table, 1, "counter_offer", take_coins=3)
    assert starts(table, 0, "accept") == {"give": ["hand:1"]}
    send_as_it_opens(table, 0, "accept")
    assert (table.crew(0), table.coins) == (["shyster"], [2, 8, 5])
    assert table.players[1].hand == ["on-alert", "traitor"]


def test_an_author_sees_changes_and_withdraws_an_offer():
    table = haggling(give=["hand:1"], take_coins=4)
    assert [table.game.view(seat).private.giving for seat in (0, 1)] == [["hand:1"], []]
    seen = table.prompt(1, "accept").id
    send_as_it_opens(table, 0, "revise", take_coins=2)
    (offer,) = public(table).offers
    assert (offer.offered.schemes, offer.asked.coins) == (1, 2)
    assert table.prompt(1, "accept").id != seen
    table.act(0, "withdraw")
    assert table.events("no_deal")[0]["obstacle"] == {"why": "withdrawn", "seat": 0}
    assert (public(table).offers, table.state.turn.actions) == ([], 3)


def test_a_refused_offer_keeps_its_contents():
    table = Table("sapper", "bruiser enforcer shyster veteran")
    table.act(0, "exchange", **{"with": ["1"]})
    send_as_it_opens(table, 0, "offer", give=["member:sapper"], take_coins=3)
    assert "more than 4 Characters" in table.game.view(0).private.objection
    send_as_it_opens(table, 0, "offer", take=["member:bruiser"])
    table.act(1, "accept")
    assert (table.crew(0), table.coins) == (["bruiser"], [8, 2, 5])


def test_empty_counter_offers_cost_a_rival_neither_time_nor_exchanges():
    table = haggling(take_coins=1)
    began = table.game.progress.since
    for _ in range(MOST_TRIES - 1):
        send_as_it_opens(table, 1, "counter_offer", give_coins=0)
    assert (table.game.progress.since, table.game.waiting) == (began, [1])
    send_as_it_opens(table, 1, "counter_offer")
    assert "nothing would change hands" in table.events("no_deal")[0]["text"]
    assert "exchange" in table.kinds(0)


def test_each_player_has_their_own_allowance_of_offers():
    table = haggling(take_coins=1)
    for _ in range(MOST_OFFERS):
        send_as_it_opens(table, 1, "revise" if table.game.waiting == [0] else "counter_offer")
    assert "revise" not in table.kinds(1)
    table.act(0, "decline")
    assert "exchange" in table.kinds(0)


def test_the_limits_of_an_exchange_among_three_are_judged_on_the_whole():
    table = Table(hands=[f"{IDLE} " * 9])
    table.act(0, "exchange", **{"with": ["1", "2"]})
    send_as_it_opens(table, 0, "offer", give=["hand:0"])
    assert public(table).open_offer == 1
    send_as_it_opens(table, 0, "offer", give=["hand:1"])
    table.act(1, "accept")
    table.act(2, "accept")
    assert [len(player.hand) for player in table.players] == [7, 1, 1]


def test_a_bystander_over_the_hand_limit_stops_no_exchange():
    table = Table(hands=["", "", f"{IDLE} " * 9])
    table.act(0, "exchange", **{"with": ["1"]})
    send_as_it_opens(table, 0, "offer", take_coins=1)
    assert table.game.waiting == [1]
