"""Set-up, the actions, and Exchanges."""

import pytest

from app.games import GAMES
from app.games.no_honor.pack.model import deck_of
from app.testing import Sitting
from tests.games.no_honor.table import IDLE, Table

FULL = "bruiser enforcer shyster veteran"
NO_TERMS = {"give": [], "take": [], "give_coins": 0, "take_coins": 0, "take_schemes": 0}


def terms(table, seat, kind, **wanted):
    fields = table.prompt(seat, kind).fields
    table.act(seat, kind, **{field.name: (NO_TERMS | wanted)[field.name] for field in fields})


def test_the_house_pack_has_the_books_counts():
    pack = Sitting(GAMES["no-honor"], 3).game.pack
    decks = (pack.character, pack.scheme, pack.agenda, pack.treasure, pack.objective)
    assert [len(deck_of(deck)) for deck in decks] == [35, 96, 18, 12, 13]
    assert sum(card.copies for card in pack.defenses) == 33
    assert len(pack.schemes) >= 40
    assert all(face.flavour and face.text for face in pack.catalog())


def test_the_books_named_cards_keep_their_numbers():
    pack = Sitting(GAMES["no-honor"], 3).game.pack
    free = {card.name: card.copies for card in pack.characters if not card.cost}
    assert free == {"Bruiser": 2, "Con Artist": 2, "Second-Story Man": 2, "Locksmith": 2}
    known = ("second-story-man", "shyster", "enforcer", "crooked-watchman")
    skills = [pack.character[key].skills.describe() for key in known]
    assert skills == ["1 Stealth", "2 Lies", "2 Muscle", "1 Muscle"]
    assert [
        [line.describe() for line in pack.defense[key].challenges]
        for key in ("ceremonial-guards", "alert-guards", "thief-taker")
    ] == [
        ["2 Lies", "2 Stealth", "2 Muscle"],
        ["2 Lies", "4 Muscle", "3 Stealth"],
        ["1 Lies and 1 Muscle and 1 Stealth"],
    ]
    specials = {card.name: card.special for card in pack.objectives if card.special}
    assert specials == {"Yacht": "deadly", "Temple": "draining", "Wizard's Tower": "veiled"}
    assert {card.slots for card in pack.objectives if card.stage == 1} == {2, 3}


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("pick", [0, -1], ids=["from the pool", "from the cost 0 stack"])
def test_set_up(players, pick):
    table = Sitting(GAMES["no-honor"], players)
    state, pack = table.state, table.game.pack
    kept = [player.agendas[::2] for player in state.players]
    for seat in table.game.seats:
        table.act(seat, "agendas", keep=["0", "2"])
    assert len(state.pool) == 2 * players
    order, left = [], []
    while not state.turn.round:
        order += table.game.waiting
        left = [member.id for member in state.pool]
        member = table.prompt(order[-1], "draft").values("member")[pick]
        table.act(order[-1], "draft", member=member)
    clockwise = table.game.clockwise(state.first)
    assert order == clockwise + clockwise[::-1]
    assert [player.agendas for player in state.players] == kept
    for player in state.players:
        assert (len(player.crew), len(player.hand)) == (2, 4)
        assert player.coins == 5 - pack.character[player.crew[0].card].cost
    assert (len(state.pool), len(state.jail), table.game.waiting) == (5, 3, [state.first])
    assert len(left) <= 6 or [member.id for member in state.pool] != left[:5]
    stack = [job.card for job in state.jobs] + state.objectives[::-1]
    assert [pack.objective[key].stage for key in stack] == [1, 1, 1, 2, 2, 2, 3, 3, 3]
    for job in state.jobs:
        card = pack.objective[job.card]
        assert len(job.defenses) == card.slots
        assert job.coins == card.coins + sum(pack.defense[key].reward for key in job.defenses)


def test_a_first_game_deals_two_agendas():
    table = Sitting(GAMES["no-honor"], 3, first_game=True)
    assert [len(player.agendas) for player in table.state.players] == [2, 2, 2]
    assert table.kinds(table.state.first) == {"draft"}


def test_three_actions_end_the_turn_and_nothing_readies_by_itself():
    table = Table("", "enforcer", hands=["", f"{IDLE} " * 9])
    table.member("enforcer").exhausted = True
    for _ in range(3):
        table.act(0, "legwork")
    assert len(table.players[0].hand) == 7
    table.act(1, "discard", cards=["0", "1"])
    assert (len(table.players[1].hand), table.state.discards) == (7, [IDLE, IDLE])
    assert table.member("enforcer").exhausted


@pytest.mark.parametrize(
    ("kind", "answer", "held"),
    [("rest_draw", {}, 9), ("rest_discard", {"cards": ["0", "1", "2"]}, 4), ("rest_only", {}, 7)],
)
def test_rest_readies_and_then_draws_or_discards(kind, answer, held):
    table = Table("enforcer", hands=[f"{IDLE} " * 7])
    table.member("enforcer").exhausted = True
    table.act(0, "rest")
    table.act(0, kind, **answer)
    assert (len(table.players[0].hand), table.state.turn.actions) == (held, 2)
    assert not table.member("enforcer").exhausted


def test_recruiting_pays_and_refills_the_pool():
    table = Table()
    table.act(0, "recruit", "shadow")
    assert (table.crew(0), table.coins[0], len(table.state.pool)) == (["shadow"], 1, 5)
    assert "sapper" not in [prompt.subject for prompt in table.game.prompts(0)]


def test_a_full_crew_swaps_with_the_pool_and_modifiers_go_along():
    table = Table(FULL, hands=["soft-boots"])
    table.play(0, "soft-boots", "enforcer")
    table.member("enforcer").exhausted = True
    table.act(0, "recruit", "sapper", fire="enforcer")
    leaver = table.state.pool[-1]
    assert (leaver.id, leaver.modifiers, leaver.exhausted) == ("enforcer", ["soft-boots"], False)
    assert (len(table.state.pool), len(table.state.characters)) == (5, 9)
    table.act(0, "headhunt")
    assert leaver in table.state.characters[:5]
    assert (leaver.skills, table.state.discards) == ([0, 2, 0, 0], ["soft-boots"])


def test_cost_0_characters_have_their_own_stack():
    table = Table(FULL)
    table.act(0, "recruit", "sapper", fire="bruiser")
    assert "bruiser" in [member.id for member in table.state.novices]
    assert len(table.state.pool) == 5
    table.act(0, "recruit", "bruiser.2", fire="veteran")
    assert table.state.characters[0].id == "veteran"


def test_firing_is_free_and_only_on_ones_own_turn():
    table = Table("enforcer", "shyster")
    table.act(0, "fire", fire="enforcer")
    assert (table.state.characters[0].id, table.state.turn.actions) == ("enforcer", 3)
    assert "fire" not in table.kinds(1)


def test_one_logistics_action_plays_any_number_of_cards():
    table = Table("enforcer", hands=["soft-boots fine-picks borrowed-finery", "soft-boots"])
    assert not table.offered(1, "soft-boots")
    table.play(0, "soft-boots", "enforcer")
    table.act(0, "headhunt")
    table.play(0, "fine-picks", "enforcer")
    table.play(0, "borrowed-finery", "enforcer")
    assert table.member("enforcer").skills == [1, 2, 1, 1]
    assert table.kinds(0) == {"end_turn", "fire", "give"}


def test_an_empty_deck_takes_back_the_discards_of_earlier_turns():
    table = Table(hands=["tavern-gossip"])
    table.state.schemes, table.state.discards = [], [IDLE, IDLE]
    table.play(0, "tavern-gossip")
    assert table.players[0].hand == [IDLE, IDLE]


def test_coins_can_be_given_at_any_time():
    table = Table("enforcer").send("2 enforcer")
    table.act(2, "pass")
    table.act(2, "give", to="1", coins=5)
    assert table.coins == [5, 10, 0]
    assert table.kinds(2) == set()


def test_an_exchange_moves_everything_at_once():
    table = Table("enforcer", "shyster", hands=["traitor", "side-job on-alert"])
    table.players[1].treasures = ["golden-goose"]
    table.member("enforcer").exhausted = True
    table.act(0, "exchange", **{"with": ["1"]})
    wanted = {"take": ["treasure:1:0"], "give_coins": 2, "take_schemes": 1}
    terms(table, 0, "offer", give=["member:enforcer", "hand:0"], **wanted)
    assert "raitor" not in repr((table.game.view(1), table.events("offer", 1)))
    table.act(1, "accept", give="hand:1")
    assert (table.crew(1), table.coins) == (["shyster", "enforcer"], [3, 7, 5])
    assert [player.hand for player in table.players] == [["on-alert"], ["side-job", "traitor"], []]
    assert (table.players[0].treasures, table.state.turn.actions) == (["golden-goose"], 2)
    assert table.member("enforcer").exhausted
    assert [len(table.events("traded_schemes", seat)) for seat in (0, 1, 2)] == [2, 2, 0]


def test_a_counter_offer_goes_back_for_an_answer():
    table = Table("", "shyster")
    table.act(0, "exchange", **{"with": ["1"]})
    terms(table, 0, "offer", take=["member:shyster"], give_coins=1)
    terms(table, 1, "counter_offer", give=["member:shyster"], take_coins=4)
    table.act(0, "accept")
    assert (table.crew(0), table.coins) == (["shyster"], [1, 9, 5])


@pytest.mark.parametrize(("last", "coins"), [("accept", [7, 6, 2]), ("decline", [5, 5, 5])])
def test_an_exchange_among_three_happens_whole_or_not_at_all(last, coins):
    table = Table()
    table.act(0, "exchange", **{"with": ["1", "2"]})
    terms(table, 0, "offer", give_coins=1)
    terms(table, 0, "offer", take_coins=3)
    table.act(1, "accept")
    table.act(2, last)
    assert (table.coins, table.state.turn.actions) == (coins, 2 if last == "accept" else 3)


@pytest.mark.parametrize(
    ("wanted", "why"),
    [
        ({"give": ["member:sapper"]}, "more than 4 Characters"),
        ({"give": ["hand:0"]}, "over the hand limit"),
        ({}, "nothing would change hands"),
    ],
)
def test_an_impossible_offer_is_sent_back(wanted, why):
    table = Table("sapper", FULL, hands=[IDLE, f"{IDLE} " * 7])
    table.act(0, "exchange", **{"with": ["1"]})
    terms(table, 0, "offer", **wanted)
    assert why in table.prompt(0, "offer").hint


def test_an_exchange_falls_through_if_its_coins_were_given_away():
    table = Table("", "shyster")
    table.act(0, "exchange", **{"with": ["1"]})
    terms(table, 0, "offer", take=["member:shyster"], give_coins=5)
    table.act(0, "give", to="2", coins=1)
    table.act(1, "accept")
    assert (table.crew(1), table.coins) == (["shyster"], [4, 5, 6])


@pytest.mark.parametrize(
    ("held", "wanted", "allowed"),
    [
        (9, {"give": ["treasure:0:0"]}, False),
        (7, {"give": ["treasure:0:0"], "take_schemes": 1}, False),
        (7, {"give": ["treasure:0:0"]}, True),
        (8, {"take_schemes": 1}, True),
        (8, {"give": ["treasure:0:0", "hand:0"]}, True),
        (11, {"give": ["hand:0"], "take_schemes": 1}, False),
        (11, {"take_coins": 1}, False),
    ],
)
def test_an_exchange_is_held_to_the_hand_limit_that_it_leaves(held, wanted, allowed):
    table = Table(hands=[f"{IDLE} " * held, f"{IDLE} " * 7])
    table.players[0].treasures = ["bottomless-satchel"]
    table.act(0, "exchange", **{"with": ["1"]})
    terms(table, 0, "offer", **wanted)
    assert table.game.waiting == [int(allowed)]


def test_a_traded_character_keeps_its_modifiers():
    table = Table("enforcer", hands=["soft-boots"])
    table.play(0, "soft-boots", "enforcer")
    table.act(0, "exchange", **{"with": ["1"]})
    terms(table, 0, "offer", give=["member:enforcer"])
    table.act(1, "accept")
    assert (table.crew(1), table.member("enforcer").skills) == (["enforcer"], [0, 2, 1, 0])


def test_legwork_over_the_limit_draws_nothing():
    table = Table(hands=[f"{IDLE} " * 8])
    table.act(0, "legwork")
    assert (len(table.players[0].hand), table.state.turn.actions) == (8, 2)


def test_an_empty_deck_leaves_the_pool_short_until_somebody_is_fired():
    table = Table("enforcer")
    table.state.characters = []
    table.act(0, "recruit", "sapper")
    assert len(table.state.pool) == 4
    table.act(0, "fire", fire="enforcer")
    assert (len(table.state.pool), table.state.pool[-1].id) == (5, "enforcer")


@pytest.mark.parametrize("member", ["enforcer", "bruiser"])
def test_firing_discards_modifiers(member):
    table = Table(member, hands=["soft-boots"])
    table.play(0, "soft-boots", member)
    fired = table.member(member)
    table.act(0, "fire", fire=member)
    assert (fired.modifiers, table.state.discards) == ([], ["soft-boots"])
    assert (fired in table.state.novices) == (member == "bruiser")


def test_a_player_with_nothing_plays_on():
    table = Table(coins=[0])
    assert table.kinds(0) == {"recruit", "legwork", "rest", "headhunt", "exchange", "end_turn"}
