import pytest

from app.engine import Game, Rng
from app.engine.errors import InvalidAnswerError, StalePromptError
from app.games import GAMES
from app.games.den_of_thieves.play.city import CENTRE
from app.testing import Sitting
from tests.games.den_of_thieves.table import Den, in_a_scene

PACK = GAMES["den-of-thieves"].house_pack
READY_MADE = (
    "6D 1234, 8D 3412, JD 4132, QD 1342, KD 3142, 6H 3142, JH 2332, QH 2134, KH 3223, JC 2222, "
    "QC 4312, KC 3124, 3S 2341, 6S 1342, JS 3142, QS 3421, KS 4213"
)


def two_thieves(seed="test", cards=("JH", "JC")):
    table = Sitting(GAMES["den-of-thieves"], 2, seed)
    for seat, card in enumerate(cards):
        table.act(seat, "ready_made", card=card)
    for seat in (0, 1):
        table.act(seat, "usual_trust")
    return table


def test_the_deck_has_the_books_kinds_and_ready_made_thieves():
    counts = {
        kind: sum(kind in entry.kinds for entry in PACK.cards)
        for kind in ("item", "person", "monster", "location", "event")
    }
    assert counts == {"item": 14, "person": 18, "monster": 2, "location": 19, "event": 10}
    ours = [f"{e.card} {''.join(map(str, e.thief.ratings))}" for e in PACK.cards if e.thief]
    assert ", ".join(ours) == READY_MADE


@pytest.mark.parametrize("seed", "abcde")
def test_the_house_of_cards_is_laid_out(seed):
    table = two_thieves(seed)
    state = table.state
    assert (len(state.cells[CENTRE]), len(state.face_down), len(state.deck)) == (5, 8, 39 - 2)
    assert sum(not state.cells[n] and n not in state.face_down for n in range(25)) == 16
    assert table.prompt(0, "travel").values("to") == ["2", "10", "14", "22"]
    for card, kind in zip(state.targets, ("location", "person", "item"), strict=True):
        assert kind in PACK.entry[card].kinds
    assert not {"JH", "JC"} & {*state.deck, *state.score, *state.face_down.values()}


def test_ready_made_thieves_have_their_own_tokens_and_bonuses():
    table = two_thieves()
    robin, stanislas = table.state.thieves
    assert robin.tokens == ["companion", "spell"]
    assert (len(stanislas.bonuses), len(set(stanislas.tokens))) == (4, 4)
    assert len(table.prompt(0, "change_bonus").values("bonus0")) == 6
    table.act(0, "change_bonus", bonus0="ambush")
    assert robin.bonuses == ["ambush"]
    assert two_thieves(cards=("KH", "QD")).state.thieves[1].tokens == ["companion"] * 2


def test_of_two_who_reach_for_one_thief_the_later_is_told_that_it_has_gone():
    table = Sitting(GAMES["den-of-thieves"], 2)
    asked = table.prompt(1, "ready_made").id
    table.act(0, "ready_made", card="JD")
    with pytest.raises(StalePromptError, match="Somebody else has just taken that"):
        table.game.answer(1, asked, {"card": ["JD"]})
    for nonsense in ({"card": ["2C"]}, {"card": "JD"}, None):
        with pytest.raises(InvalidAnswerError):
            table.game.answer(1, asked, nonsense)
    table.game.answer(1, asked, {"card": ["QD"]})
    assert [thief.card for thief in table.state.thieves] == ["JD", "QD"]


def test_an_own_thief_has_each_rating_once_and_tokens_for_the_best():
    moth = Den().moth
    assert moth.ratings == {"danger": 4, "magic": 3, "persuasion": 2, "stealth": 1}
    assert (moth.tokens, moth.bond_points, moth.trust) == (["item", "item"], 4, {1: 2})


def test_somebody_must_be_a_thief():
    table = Sitting(GAMES["den-of-thieves"], 2)
    table.act(0, "audience")
    assert "audience" not in table.kinds(1)
    table.act(1, "ready_made", card="JD")
    assert table.game.waiting == [1]
    assert "recruit" in table.kinds(0)


def test_a_late_thief_does_not_give_away_a_face_down_card():
    def offered_and_dealt(swap):
        table = Sitting(GAMES["den-of-thieves"], 2)
        table.act(0, "audience")
        table.act(1, "ready_made", card="JD")
        state = table.state
        card = next(c for c in state.deck if PACK.entry[c].thief)
        if swap:
            state.deck[state.deck.index(card)], state.face_down[2] = state.face_down[2], card
        table.act(0, "recruit")
        offered = table.prompt(0, "ready_made").values("card")
        table.act(0, "ready_made", card=card)
        return offered, table.game.view(0).public

    assert offered_and_dealt(swap=True) == offered_and_dealt(swap=False)


def test_a_player_with_two_thieves_has_one_turn():
    den = Den(thieves_each=2)
    den.act(0, "recruit")
    den.act(0, "ready_made", card="JD")
    while "usual_trust" in den.kinds(0) | den.kinds(1):
        den.act(den.game.waiting[0], "usual_trust")
    assert [p.subject for p in den.game.prompts(0) if p.awaited] == ["0", "2"]
    den.put(2, "2C").act(0, "travel", "2", to="2")
    assert den.scene.lead == 2
    den.act(0, "wrap_up")
    assert den.game.waiting == [1]


def test_a_tokens_first_find_may_be_refused_and_the_second_is_kept():
    den = in_a_scene().stack("3C 5H 4C 4D").do("token", "item").do("draw_again")
    assert (den.held(), den.moth.tokens) == (["4D"], ["item"])
    assert {"3C", "5H", "4C"} <= set(den.state.discards)


def test_a_companion_token_skips_those_who_will_not_come():
    den = in_a_scene()
    den.moth.tokens = ["companion"]
    den.stack("6C 3S KS 6D").do("token").do("keep")
    assert den.held() == ["6D"]
    assert [(bond.name, bond.rating) for bond in den.moth.bonds] == [("The Gambler", 1)]


@pytest.mark.parametrize(
    ("token", "card"), [("item", "8D"), ("companion", "8D"), ("location", "3S"), ("location", "9D")]
)
def test_a_card_of_several_kinds_matches_each(token, card):
    den = in_a_scene()
    den.moth.tokens = [token]
    den.stack(f"9H {card}").do("token").do("keep")
    assert [(held.card, held.role) for held in den.moth.held] == [(card, token)]


def test_a_spell_token_draws_past_suits_that_are_known():
    den = in_a_scene()
    den.moth.tokens = ["spell"] * 5
    for draws in ("2H", "3H 2D", "2S", "3C"):
        den.stack(draws).do("token").do("school", pick="1")
    assert [spell.suit for spell in den.moth.spells] == ["hearts", "gold", "tongues", "leaves"]
    den.do("token")
    assert den.moth.tokens == ["spell"]


def test_a_search_that_cannot_succeed_ends_and_the_token_is_kept():
    den = in_a_scene()
    den.put(24, " ".join(entry.card for entry in PACK.cards if "item" in entry.kinds))
    den.do("token", "item")
    assert den.moth.tokens == ["item", "item"]
    assert den.events("nothing_found")
    assert not den.state.aside


def test_the_dealer_sees_no_more_than_anybody():
    rules = GAMES["den-of-thieves"]
    game = Game.deal(rules, rules.house_setup(2, dealer="first seat"), "s")
    game.answer(1, game.prompts(1)[0].id, game.prompts(1)[0].at_random(Rng("s")))
    shown = repr(game.view(0)) + repr(game.told)
    assert not any(
        f"'{card}'" in shown for card in [*game.state.face_down.values(), *game.state.deck]
    )
