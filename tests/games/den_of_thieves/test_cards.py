"""Every card of the scenario deck, played through the prompts."""

import pytest

from app.games import GAMES
from app.games.den_of_thieves.cards import CODES
from app.games.den_of_thieves.play.city import CENTRE
from tests.games.den_of_thieves.table import HERE, Den, in_a_scene

PACK = GAMES["den-of-thieves"].house_pack
SURE = "7C 8C 9C 10C"
BLANKS = "2S 3S 4S 5S 6S 3C"

# A card, all that its scene draws, and what the brief must then say.
BRIEFS = [
    ("2D", "3H 3C", "orange as a coal | jar that killed it"),
    ("3D", "2H", "love letters"),
    ("4D", "2H 5H 3C", "stolen | turning over the Bank"),
    ("4D", "7H 3C JD", "on the road | sent off by Jacqueline"),
    ("4D", "KH 9D 2C 8C 9S 10S 10C 6C 3C", "for the Bank"),
    ("4D", "AH JD", "being delivered | for Jacqueline"),
    ("5D", "2S 2H KD", "It is the Old Lion"),
    ("5D", "2C", "nobody at all"),
    ("6D", "2S 8D KS 6C JD", "clockwork | sits Jacqueline"),
    ("7D", "2D JD 2C", "Cerinthus | Jacqueline has heard | manacles"),
    ("8D", "2D AS", "racehorse | a witch"),
    ("9D", "2S 2H 3S", "singers | Villemina"),
    ("10D", "JD 2H KD QS", "Jacqueline has it | Old Lion wants | about Griselda"),
    ("JD", "2C", "librarian"),
    ("QD", "2D JD 3C", "barque | seen at the Bank"),
    ("KD", "AS 2H", "bookie to kill | carousing"),
    ("2H", "2C 3H JD", "hedges | followed | It was Jacqueline"),
    ("3H", "", "Besides turning spells"),
    ("4H", "2S", "history"),
    ("5H", "2C", "sapphires"),
    ("6H", "7D 2C", "Grub Street | thug"),
    ("7H", "2H 2S", "burns | House of Fear"),
    ("8H", "2D", "Elissa Nai"),
    ("9H", "", "lost hours"),
    ("10H", "2D", "clockwork"),
    ("JH", "2S 2D", "informer | feuding"),
    ("QH", "2C 2S 3C 9H", "all of Daybreak | Moth's half-sister"),
    ("KH", "2S 2D JD 7D", "Prickly Pear | size | every rich family | inspector of health"),
    ("2C", "2H", "greyhounds"),
    ("3C", "2H 6H", "the Honest Bookie"),
    ("5C", "2H 2D", "grey water | pirates"),
    ("6C", "JD 2C", "too late | from an enemy"),
    ("8C", "2S", "murder"),
    ("10C", "AS", "shrine"),
    ("JC", "2H 2S", "restaurant | graveyard"),
    ("KC", "2S", "turn Moth informer"),
    ("2S", "3S 3C 7D", "police | after the ring of Skeleton Keys"),
    ("3S", "2H", "waiting for its owner"),
    ("4S", "AS JD 2C", "monkey | mimes | Moth's drink"),
    ("6S", "JD 2D", "portrait | debt"),
    ("9S", "2C 2S", "gamecocks | sailors"),
    ("10S", "", "one road, one bridge"),
    ("JS", "2H AD", "killing | devils"),
    ("QS", "2C 3C 2S JD", "hag | ash | hounds | was Jacqueline"),
    ("KS", "2D 2C 2H", "serpent | dragon | cannot abide"),
]

# A card, a move, what the card gives for it, and at what cost.
POWERS = [
    ("2D", "danger", "card", "nothing"), ("2D", "conceal", "answer", "sacrifice"),
    ("3D", "spell", "card", "sacrifice"), ("4D", "spell", "answer", "sacrifice"),
    ("5D", "spell", "answer", "sacrifice"), ("6D", "spell", "answer", "sacrifice"),
    ("7D", "spell", "answer", "flip"), ("8D", "spell", "answer", "flip"),
    ("10D", "spell", "answer", "flip"), ("JD", "spell", "answer", "nothing"),
    ("QD", "spell", "answer", "sacrifice"), ("KD", "spell", "answer", "nothing"),
    ("3H", "spell", "answer", "nothing"), ("3H", "danger", "answer", "sacrifice"),
    ("4H", "danger", "card", "flip"), ("5H", "spell", "answer", "sacrifice"),
    ("6H", "spell", "answer", "sacrifice"), ("7H", "spell", "answer", "flip"),
    ("8H", "manipulate", "card", "nothing"), ("8H", "manipulate", "answer", "nothing"),
    ("10H", "manipulate", "card", "nothing"), ("JH", "manipulate", "card", "nothing"),
    ("JH", "danger", "answer", "sacrifice"), ("QH", "spell", "answer", "nothing"),
    ("3C", "spell", "answer", "sacrifice"), ("6C", "spell", "card", "sacrifice"),
    ("9C", "spell", "answer", "flip"), ("JC", "spell", "card", "sacrifice"),
    ("QC", "danger", "card", "nothing"), ("QC", "danger", "answer", "sacrifice"),
    ("KC", "danger", "answer", "sacrifice"), ("6S", "spell", "answer", "sacrifice"),
    ("JS", "size_up", "card", "nothing"), ("JS", "spell", "answer", "sacrifice"),
]  # fmt: skip


def dealt():
    """A scene with a GM, so that nothing happens that the test does not ask for."""
    return in_a_scene(dealer="first seat")


def through_details(den):
    while any("detail" in den.kinds(seat) for seat in den.game.seats):
        den.do("detail", pick="0")
    return den


@pytest.mark.parametrize(("card", "draws", "said"), BRIEFS)
def test_a_scene_draws_what_its_card_asks_for(card, draws, said):
    den = Den().visit(card, draws)
    assert den.state.discards == draws.split()
    for words in said.split(" | "):
        assert words in " ".join(den.shown.scene.brief)


@pytest.mark.parametrize(("card", "move", "gives", "cost"), POWERS)
def test_a_held_card_helps_a_move(card, move, gives, cost):
    den = through_details(dealt().hold(card, draws="9D"))
    den.moth.bonuses = []
    den.move(move, " ".join(blank for blank in BLANKS.split() if blank != card))
    if "prepare" in den.kinds(1):
        den.do("prepare", extras=den.options("prepare", "extras")[: gives == "card"])
    if gives == "answer":
        den.do("boost", powers=den.options("boost", "powers")[:1])
    if "allow" in den.kinds(0):
        den.do("allow")
    draw = den.scene.draws[0]
    rating = {"conceal": 1, "manipulate": 2, "spell": 3}.get(move, 4)
    assert (len(draw.cards) - rating, draw.answers) == (gives == "card", gives == "answer")
    assert [held.flipped for held in den.moth.held] == {"sacrifice": [], "flip": [True]}.get(
        cost, [False]
    )


@pytest.mark.parametrize("card", ["2D", "3D", "4H", "8H", "10H", "6C"])
def test_a_cards_own_powers_replace_the_usual_one(card):
    den = dealt().hold(card, draws="9D").move("sight", BLANKS)
    if "prepare" in den.kinds(1):
        den.do("prepare", extras=[])
    assert "boost" not in den.kinds(1)


@pytest.mark.parametrize("card", ["10H", "KH"])
def test_a_heart_or_the_doctor_heals(card):
    den = dealt().hold(card, draws="9D")
    den.moth.harm = 2
    den.do("cure", power=f"{card}/0")
    assert (den.moth.harm, den.held()) == (1, [])


@pytest.mark.parametrize(
    ("card", "draws", "spells"),
    [("2D", "", 1), ("3D", "9D", 1), ("3D", "9H", 0), ("4H", "9H 9C", 1), ("10H", "9S 9C", 1)],
)
def test_things_that_grant_spells(card, draws, spells):
    den = dealt().hold(card, draws=draws)
    if "school" in den.kinds(1):
        den.do("school", pick="0")
    assert len(den.moth.spells) == spells
    assert not den.do("give", card=card, to="nobody").moth.spells


def test_an_enchanted_thing_draws_one_card_for_its_spells_whatever_is_known():
    den = in_a_scene()
    den.moth.tokens = ["spell"] * 2
    den.stack("2C").do("token").do("school", pick="0")
    den.hold("4H", draws="9H 9C").do("school", pick="1")
    den.hold("10H", draws="9S 9D").do("school", pick="1")
    den.stack("2D").do("token").do("school", pick="0")
    assert [spell.suit for spell in den.moth.spells] == ["leaves", "leaves", "gold", "gold"]


def test_4h_the_rival_stays_until_thwarted():
    den = Den().visit("4H", "2S")
    den.beset("danger")
    den.move("danger", SURE).stack("JD").do("take", prize="4H/item").do("wrap_up")
    den.put(10, "10S").act(1, "travel", to="10")
    den.do("wrap_up").moth.at = 1
    den.do("travel", to=str(HERE))
    den.beset("danger").scene.obstacle.card = "4H"
    den.move("danger", SURE).do("take", prize="4H/item")
    assert (den.held(), den.scene.obstacle.card) == ([], "JD")


@pytest.mark.parametrize(("fame", "cards"), [("9D", 2), ("9C", 2), ("9S", 1)])
def test_4h_the_swords_fame_may_add_a_card(fame, cards):
    den = dealt().hold("4H", draws=fame).move("danger", BLANKS)
    assert len(den.options("prepare", "extras")) == cards


@pytest.mark.parametrize("mute", ["6C", "8D", "KS"])
def test_4h_no_letter_beast_or_monster_comes_for_the_sword(mute):
    den = Den().visit("4H", "2S")
    den.beset("danger")
    den.move("danger", SURE).stack(f"{mute} JD").do("take", prize="4H/item")
    assert den.state.cells[HERE] == ["4H", "JD"]


def test_4h_a_rival_within_five_cards_must_be_thwarted():
    den = Den().visit("4H", "2S")
    den.beset("danger")
    den.move("danger", SURE).stack("2D 3D 4D 5D JD").do("take", prize="4H/item")
    assert (den.held(), den.state.cells[HERE], den.scene.obstacle.card) == ([], ["4H", "JD"], "JD")
    den.beset("danger")
    den.move("danger", SURE).stack("KD").do("take", prize="4H/item")
    assert (den.held(), den.state.cells[HERE]) == (["4H"], ["JD"])

    den = Den(dealer="first seat").visit("4H", "2S").do("frame")
    den.stack("2D 3D 4D 5D 7D JD").do("take", prize="4H/item").do("grant")
    assert (den.held(), den.state.deck[-1]) == (["4H"], "JD")


@pytest.mark.parametrize(
    ("card", "success", "prizes"),
    [
        ("5D", "manipulate", []), ("5D", "conceal", ["5D/item"]),
        ("8D", "danger", ["8D/item", "8D/companion"]), ("6C", "danger", ["6C/item"]),
        ("3S", "manipulate", []), ("QC", "danger", []), ("QC", "manipulate", ["QC/companion"]),
        ("KS", "manipulate", []), ("KS", "danger", []),
    ],
)  # fmt: skip
def test_what_it_takes_to_take_a_card(card, success, prizes):
    den = in_a_scene().put(HERE, card)
    den.moth.bonuses = []
    den.moth.ratings = dict.fromkeys(den.moth.ratings, 2)
    den.move(success, "7C 8C")
    assert (den.options("take", "prize") if "take" in den.kinds(0) else []) == prizes


def test_what_a_card_is_stays_and_what_it_is_doing_is_drawn_again():
    den = Den().visit("3D 2C", "2H 3H").do("wrap_up")
    den.stack("2S").act(1, "travel", to=str(HERE))
    den.do("sit_out")
    assert "love letters" in den.shown.scene.brief[0]
    assert "usual card" in den.shown.scene.brief[1]


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("2D", "orange"), ("6D", "casino"), ("7D", "coat of arms"), ("8D", "hound"),
        ("JD", "cult"), ("2H", "rooms"), ("5H", "perfume"), ("8H", "grief"), ("JH", "honest"),
        ("QH", "witch of brass"), ("KH", "Black Bear"), ("5C", "grey water"), ("3S", "its owner"),
    ],
)  # fmt: skip
def test_a_card_is_the_same_thing_when_it_is_met_again(card, said):
    den = Den().visit(card, "9H").do("wrap_up").stack("2S")
    den.act(1, "travel", to=str(HERE))
    assert said in den.do("sit_out").shown.scene.brief[0]


def test_a_card_from_a_token_is_looked_up():
    den = in_a_scene().stack("5H 2C").do("token", "item").do("keep")
    assert "sapphires" in den.story


def test_a_held_location_can_be_the_setting_once_a_scene():
    den = in_a_scene().hold("3C", "location").stack("JD").do("visit", "3C")
    assert "by the counters is Jacqueline" in den.story
    assert "visit" not in den.kinds(0)


def play_ace(den, ace):
    return den.move("danger", f"{ace} 7C 2S 3S").do("claim", maybes=[ace])


def test_a_covered_ace_never_returns():
    den = play_ace(play_ace(in_a_scene(), "AD"), "AS").do("wrap_up")
    assert den.state.aces == ["AD", "AS"]
    assert not {"AD", "AS"} & {*den.state.deck, *den.state.discards}


def test_ad_draws_for_every_scene_until_it_is_covered():
    den = play_ace(in_a_scene(), "AD").do("wrap_up").put(10, "10S").stack("AS")
    den.act(1, "travel", to="10")
    assert "A bank has failed" in den.shown.scene.brief[0]
    den.state.aces.append(den.pull("AH"))
    den.do("wrap_up").put(1, "9H").do("travel", to="1")
    assert den.shown.scene.brief[0].startswith("Daybreak")


def test_an_ace_on_the_map_is_not_in_play():
    den = Den().visit("AD AS")
    assert (den.state.aces, den.state.discards) == ([], [])
    assert "offer" not in den.kinds(0)


def test_ah_needs_somebody_to_love_and_ends_under_another_ace():
    den = in_a_scene().move("danger", "AH 7C 2S 3S")
    assert "claim" not in den.kinds(0)

    den = play_ace(in_a_scene().put(HERE, "JD"), "AH")
    assert [(bond.name, bond.rating) for bond in den.moth.bonds] == [("Jacqueline", 2)]

    den = in_a_scene(company=1).move("danger", "AH 7C 2S 3S").do("stand_by")
    den.do("claim", maybes=["AH"])
    assert (den.moth.trust[1], den.state.thieves[1].trust[0]) == (4, 2)
    den.move("danger", "AD 7C 2S 3S").do("stand_by").do("claim", maybes=["AD"])
    assert "Moth's romance does not survive" in den.story


@pytest.mark.parametrize("card", ["QH", "8D"])
def test_ah_leaves_out_the_child_and_the_animal(card):
    den = in_a_scene().put(HERE, card).move("danger", "AH 7C 2S 3S")
    assert "claim" not in den.kinds(0)

    for mover in (0, 1):
        den = in_a_scene(company=1).stack("AH 7C 2S 3S")
        den.moth.card = den.pull(card)
        den.act(mover, "move", move="danger")
        assert "allot" in den.do("stand_by").kinds(mover)


def test_ac_lets_the_antagonist_name_somebody_else():
    den = play_ace(dealt(), "AC").do("own_words")
    assert (den.state.aces, "black-edged" in den.story) == (["AC"], False)
    assert "move" in den.kinds(1)


def test_ac_has_the_antagonist_choose_a_death():
    den = play_ace(dealt(), "AC")
    den.act(0, "detail", pick="1")
    assert "Moth's brother" in den.story


def test_as_draws_for_each_person_met():
    den = Den()
    den.state.aces.append(den.pull("AS"))
    den.visit("JD", "2D 2H").stack("2S").do("offer", "AS/0")
    assert "Jacqueline has heard shocking things about Moth" in den.story
    assert "bursting with gossip" in den.story
    assert "hotly denies" in den.stack("2C").do("offer", "AS/0").story


def test_a_person_who_is_brought_onto_the_space_is_looked_up_and_met():
    den = Den()
    den.state.aces.append(den.pull("AS"))
    brief = " ".join(den.visit("8S", "KC 2H 3H").shown.scene.brief)
    assert "off duty" in brief
    assert "The Old Wolf has heard shocking things" in brief


@pytest.mark.parametrize(
    ("cards", "mover", "ends"),
    [
        ({20: "QD", 23: "7S"}, "QD", 21), ({20: "KD", 10: "JH"}, "KD", 15),
        ({20: "KD"}, "KD", 20), ({20: "KS", 24: "2H"}, "KS", 21),
        ({22: "QH", 20: "2C", 24: "8C"}, "QH", 23), ({22: "QH 9S", 24: "8C"}, "QH", 22),
    ],
)  # fmt: skip
def test_cards_that_move_in_the_dealer_phase(cards, mover, ends):
    den = Den()
    for space, stack in cards.items():
        den.put(space, stack)
    assert den.visit("10S", "2D").where(mover) == ends


def test_the_dealer_breaks_a_tie_between_two_ways():
    den = Den(dealer="first seat").put(20, "KD").put(16, "JH").visit("10S")
    assert den.prompt(0, "shift").values("pick") == ["15", "21"]


@pytest.mark.parametrize(
    ("persons", "left"), [("3S 8D", "8D"), ("6D JD", "JD"), ("JD QD", "JD QD"), ("6D", "6D")]
)
def test_10d_the_lowest_person_drops_out(persons, left):
    den = Den().put(24, f"10D {persons}").visit("10S")
    assert den.state.cells[24] == ["10D", *left.split()]


def test_10d_the_antagonist_moves_two_different_persons():
    den = Den(dealer="first seat").put(24, "10D").put(20, "JD 6D 6H").visit("10S")
    den.do("lure", pick="JD")
    assert den.prompt(0, "lure").values("pick") == ["6D", "6H"]
    assert den.do("lure", pick="6H").state.cells[21] == ["JD", "6H"]


def test_10d_is_wanted_by_somebody_other_than_its_holder():
    den = Den().put(HERE, "10D")
    den.state.deck, den.state.discards = [den.pull("JD")], []
    den.act(0, "travel", to=str(HERE))
    assert "Jacqueline has it" in den.story
    assert "wants it" not in den.story


def test_6h_the_antagonist_tells_the_fate_of_a_sacrificed_bookie():
    den = in_a_scene(3, dealer="rotating").hold("6H", "companion").move("danger", BLANKS)
    den.do("prepare", ally=[]).do("boost", powers=["6H/0"]).act(2, "detail", pick="1")
    assert (den.held(), "The bookie is ruined" in den.story) == ([], True)


@pytest.mark.parametrize(
    ("extras", "boosts", "cards", "answers"), [(["8H/0"], None, 3, 0), ([], ["8H/1", "8H/2"], 2, 1)]
)
def test_8h_a_keepsake_is_shown_or_given_but_not_both(extras, boosts, cards, answers):
    den = in_a_scene().hold("8H").move("manipulate", BLANKS).do("prepare", extras=extras)
    if boosts:
        den.do("boost", powers=boosts)
    assert "boost" not in den.kinds(0)
    draw = den.scene.draws[0]
    assert (len(draw.cards), draw.answers, den.held()) == (cards, answers, ["8H"])


def test_3h_has_a_price():
    den = dealt().hold("3H").do("detail", pick="2").do("offer").do("detail", pick="2")
    assert "other times" in den.shown.lore["3H"][0]
    assert "fresh blood" in den.story
    assert "lets ghosts through" in den.do("offer").do("detail", pick="3").story


def test_9h_eases_a_curse_and_the_wolf_girl_keeps_the_night_quiet():
    den = Den()
    den.moth.curse = 2
    den.hold("QC", "companion").visit("9H")
    assert den.moth.curse == 1
    assert "went quietly" in den.story
    assert "lost hours" not in den.story


def test_10h_glass_shows_a_card_and_flesh_has_an_owner():
    den = Den(dealer="first seat").put(24, "2C").visit("10H", "2H 3C")
    assert den.prompt(0, "shift").values("pick") == [str(n) for n in range(24) if n != HERE]
    assert den.do("shift", pick="20").where("3C") == 20
    assert "out of Jacqueline" in in_a_scene().hold("10H", draws="9C").stack("JD").do("offer").story


def test_4c_draws_a_way_in_only_without_a_disguise():
    assert Den().visit("4C", "AS").do("detail", pick="0").state.discards == ["AS"]
    den = Den().visit("4C", "AS 2S JD").do("detail", pick="2").do("offer")
    assert "next to Jacqueline" in den.story


def test_7c_has_two_doors_and_faces_that_may_be_smoke():
    assert "bouncer" in Den().visit("7C", "2D").do("detail", pick="0").story
    den = Den(dealer="first seat").visit("7C", "2S JD").do("detail", pick="1").do("frame")
    den.do("offer").do("detail", pick="1").do("detail", pick="1")
    assert all(words in den.story for words in ("famous name", "Jacqueline", "only smoke"))


def test_8c_masks_help_whoever_is_there():
    den = Den().visit("8C").move("manipulate", BLANKS).do("prepare", extras=["8C/0"])
    assert len(den.events("draw")[0]["cards"]) == 3


NINE = "2D 3D 4D 5D 7D 2H 3H 4H 5H"


@pytest.mark.parametrize(("card", "tables", "found"), [("9C", "2S", "10C"), ("QC", "2S 3S", "10S")])
def test_ten_cards_may_place_the_wilds_in_the_wasteland(card, tables, found):
    assert Den().visit(card, f"{tables} {NINE} {found}").where(found) in (1, 3, 7)
    assert Den().visit(card, f"{tables} {NINE} 7H {found}").state.deck[-1] == found
    crowded = Den().put(1, "2C").put(3, "3C").put(7, "4C")
    assert crowded.visit(card, f"{tables} {found}").state.deck[-1] == found


@pytest.mark.parametrize(
    ("draws", "here", "said"),
    [
        ("7D", ["10C", "7D"], "Skeleton Keys"),
        ("JD", ["10C"], "nothing"),
        ("2C KD", ["10C"], "Old Lion"),
    ],
)
def test_10c_a_look_around(draws, here, said):
    den = Den().visit("10C", "2S").stack(draws).do("offer")
    assert (den.state.cells[HERE], said in den.prose) == (here, True)
    assert "offer" not in den.kinds(0)


@pytest.mark.parametrize(("payment", "left"), [("4D", ["QC"]), ("QC", ["4D"])])
def test_qc_comes_for_a_gift_and_wants_paying_after_a_fight(payment, left):
    den = in_a_scene().put(HERE, "QC").hold("5H").do("take", prize="QC/gift").hold("4D")
    den.move("danger", SURE).do("prepare", extras=["QC/0"], ally=[]).do("wrap_up")
    den.put(10, "10S").act(1, "travel", to="10")
    den.do("wrap_up").put(1, "9H").do("travel", to="1").do("wage", pick=payment)
    assert den.held() == left


def test_qc_the_dealer_judges_the_gift():
    den = dealt().put(HERE, "QC").hold("4D").do("take", prize="QC/gift").do("refuse")
    assert den.held() == ["4D"]
    assert den.do("take", prize="QC/gift").do("grant").held() == ["QC"]


def test_5s_asks_how_you_look_and_the_dealer_picks_the_rest():
    den = Den(dealer="first seat").visit("5S", "2C JD")
    den.act(1, "detail", pick="1")
    for pick in "266":
        den.act(0, "detail", pick=pick)
    assert all(w in den.story for w in ("green room", "final night", "Jacqueline", "cello", "acid"))


def test_6s_a_painting_leads_anywhere_but_the_centre():
    den = Den().visit("6S", "7D 2D").do("offer")
    assert set(den.options("drawn", "pick")) == {str(n) for n in range(25) if n != CENTRE}
    assert den.do("drawn", pick="24").moth.at == 24
    assert (den.scene, den.game.waiting) == (None, [1])


def test_6s_the_painting_stays_in_the_studio():
    den = Den(dealer="first seat").visit("6S", "7D 2D").do("frame")
    assert "offer" not in den.do("take", prize="6S/companion").do("grant").kinds(1)


def test_6s_a_canvas_curses_whoever_looks():
    den = Den().visit("6S", "AD 2D").stack("2S").do("offer", "6S/1")
    assert den.moth.curse == 1


def test_7s_shows_a_gold_card_for_one_scene():
    den = Den().visit("7S", "2H 4D 2S 2C")
    assert den.state.cells[HERE] == ["7S", "4D"]
    assert "and it is Jacqueline" in den.stack("JD").do("offer").story
    assert den.do("wrap_up").state.cells[HERE] == ["7S"]


def test_7s_puts_out_a_card_in_time_for_it_to_act():
    den = Den().put(20, "7S").put(24, "JH").visit("10S", "KD")
    assert den.do("wrap_up").where("KD") == 21


def test_8s_searches_for_the_police_and_the_dealer_may_pass():
    den = Den(3, dealer="rotating").visit("8S", f"{NINE} JS")
    den.act(1, "detail", pick="3")
    den.act(2, "detail", pick="0")
    assert (den.state.cells[HERE], "in a cell" in den.story) == (["8S", "JS"], True)


def in_gaol(draws, others=""):
    den = Den().put(HERE, f"8S {others}").stack(f"{draws} {NINE} 7H")
    den.moth.at = HERE
    return den


def test_8s_holds_a_thief_by_suit():
    assert in_gaol("2S").do("try_door").scene.at == HERE
    assert in_gaol("2C", "JD").do("try_door").where("JD") in (1, 3, 7)
    assert in_gaol("9D").do("try_door").scene.at == HERE
    den = in_gaol("9D").hold("10D").do("try_door").do("bribe", pick="10D").do("travel", to="1")
    assert (den.held(), den.scene.at) == ([], 1)
    den = in_gaol("9H 2S").do("try_door").do("travel", to="1")
    assert (den.moth.harm, den.scene.at) == (1, 1)


def test_8s_lets_nobody_be_dragged_out_but_yields_to_stanislas():
    den = in_gaol("").hold("JC", "companion")
    den.state.thieves[1].at = HERE
    assert [field.name for field in den.prompt(0, "travel").fields] == ["to"]


def test_10s_sleep_brings_daybreak_or_company():
    den = Den().visit("10S")
    den.moth.curse = 1
    den.stack("2D 9H").do("offer")
    assert (den.where("9H") in (1, 3, 7), den.moth.curse) == (True, 0)
    den = Den().visit("10S").stack(f"{NINE} KC JD QC").do("offer")
    assert (den.state.cells[HERE], den.scene.obstacle.card) == (["10S", "QC"], "QC")


def test_10s_daybreak_with_no_wasteland_comes_to_the_pines_and_eases_one_curse():
    den = Den().put(1, "2C").put(3, "3C").put(7, "4C").visit("10S")
    den.moth.curse = 2
    den.stack("9H").do("offer")
    assert (den.where("9H"), den.moth.curse) == (HERE, 1)


@pytest.mark.parametrize(
    ("aim", "swayed", "moves"), [("2D", True, True), ("2H", False, True), ("2H", True, False)]
)
def test_qs_goes_for_the_big_score_with_whatever_lies_by_her(aim, swayed, moves):
    den = Den().visit("QS", f"2C {aim} 2S JD").put(HERE, "5H 3C").calm()
    if swayed:
        den.move("manipulate", SURE)
    den.do("wrap_up").put(10, "10S").act(1, "travel", to="10")
    assert den.state.cells[7] == (["QS", "5H"] if moves else [])


def test_qs_the_thief_of_her_heart_is_searched_on_sight():
    den = Den().visit("QS", "2C 2H 2S JD").do("wrap_up").put(10, "JD").stack("2D 3D 10H")
    den.act(1, "travel", to="10")
    assert "Jacqueline, who took Griselda's heart, has it to hand" in den.story


def test_qs_the_thief_of_her_heart_is_searched_when_a_draw_turns_them_up():
    den = Den()
    den.state.remembered["QS"] = "JD"
    den.visit("3C", f"JD {NINE} 7H 10H")
    assert "Jacqueline, who took Griselda's heart, does not have it" in den.story
    assert den.state.deck[-1] == "10H"

    den = in_a_scene()
    den.state.remembered["QS"] = "JD"
    assert "has it to hand" in den.hold("JD", "companion", "2D 10H").story


def hunted(draws, lair, wren):
    den = Den().put(lair, "KS")
    den.state.thieves[1].at = wren
    den.visit("10S", draws)
    return den.where("KS"), den.moth.at, den.state.thieves[1].at


def test_ks_hunts():
    assert hunted("2D", lair=4, wren=20) == (4, HERE, 20)
    assert hunted("7D", lair=4, wren=20) == (3, HERE, 20)
    assert hunted("7D 2D 2S", lair=4, wren=14) == (4, HERE, 9)
    assert hunted("AD 2S 2D", lair=4, wren=20) == (4, 4, 20)


def test_ks_moves_the_scene_to_where_it_draws_the_thief():
    den = Den().put(24, "KS").hold("JS", "companion").visit("10S", "KD 2S")
    assert den.scene.at == 24
    assert "will not attack" in den.story
    assert den.scene.obstacle is None


def test_every_card_is_tested_above():
    by_name = {"AD", "AH", "AC", "AS", "4C", "7C", "9C", "QC", "5S", "7S", "8S"}
    assert {card for card, *_ in BRIEFS} | by_name == set(CODES)
    assert all(PACK.entry[card].text for card in CODES)
