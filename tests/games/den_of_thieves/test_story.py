"""The story holds together: nothing is said twice, or unsaid once it is settled."""

import re
from collections import Counter

import pytest

from app.engine import Game
from app.engine.simulation import play_out
from app.games import GAMES
from app.games.den_of_thieves.play.city import CENTRE
from app.testing import Sitting, check_words
from tests.games.den_of_thieves.table import HERE, PACK, Den, in_a_scene
from tests.games.den_of_thieves.test_cards import in_gaol
from tests.games.den_of_thieves.test_turn import at_the_heist

RULES = GAMES["den-of-thieves"]


def sentences(text):
    return re.split(r"(?<=[.!?]) (?=[A-Z{“])", text.replace("Dr. ", "Dr "))


@pytest.fixture(scope="module", params=[2, 6])
def events(request):
    game = Game.deal(RULES, RULES.house_setup(request.param), "a long night")
    moves = play_out(game, ["bot"] * request.param, "a long night")
    return [told.event for game in moves for told in game.told]


def test_no_sentence_comes_twice_in_a_story(events):
    told = Counter(one for e in events if e.get("story") for one in sentences(e["text"]))
    assert len(told) > 100
    assert [sentence for sentence, count in told.items() if count > 1] == []


def test_every_trouble_of_a_story_and_its_outcome_are_told(events):
    kinds = ("trouble", "setback", "overcome", "thwarted", "heist_failed")
    assert all(event.get("story") for event in events if event["kind"] in kinds)


def test_articles_and_capitals_fit_their_place(events):
    misfit = re.compile(
        r"^[a-z]|[.?] [a-z]|[a-z,] (The|An?) [A-Z]|\b(the|an?) (the|an?)\b|\b[Aa]n? Heart\b(?!\.)"
    )
    assert [event["text"] for event in events if misfit.search(event["text"])] == []


def test_the_story_has_no_numbers_or_terms_of_the_rules(events):
    prose = " ".join(event["text"] for event in events if event.get("story"))
    assert not re.findall(r"(?<!seat:)\d|\b(?:maybes?|ill answers?|tokens?)\b", prose)


def test_no_two_lines_of_the_house_pack_share_a_sentence():
    def lines(value):
        if isinstance(value, dict):
            skipped = ("cards", "label", "flights", "moves")
            return [
                line for key, item in value.items() if key not in skipped for line in lines(item)
            ]
        if isinstance(value, list):
            return [line for item in value for line in lines(item)]
        return sentences(value) if isinstance(value, str) and value.endswith(".") else []

    scripts = [line for line in PACK.composed_texts() if line.endswith(".")]
    told = Counter(lines(PACK.model_dump()) + scripts + lines([one.flavour for one in PACK.cards]))
    assert [line for line, count in told.items() if count > 1] == []


def test_every_card_has_a_trouble_of_its_own_with_short_deeds():
    assert all(PACK.troubles_written_for(card) for card in PACK.entry)
    assert all(trouble.deeds and trouble.slip for trouble in PACK.troubles)
    assert max(len(deed.label) for trouble in PACK.troubles for deed in trouble.deeds) <= 32


def next_scene(den, draws=""):
    """Wren comes to Moth's space, and Moth watches."""
    den.do("wrap_up").stack(draws).act(1, "travel", to=str(HERE))
    return den.do("sit_out")


def test_a_second_visit_tells_only_what_is_new_and_the_brief_has_it_all():
    den = next_scene(Den().visit("JH", "2S 2D"), "2H")
    assert (
        den.events("brief")[-1]["text"] == "Robin Red-Fellow, once more. Just now Robin is in love."
    )
    assert "informer" in den.shown.scene.brief[0]


@pytest.mark.parametrize(
    ("card", "first", "second", "settled"),
    [
        ("6C", "2D 2H", "AD 2S", "dead in the saddle"),
        ("10D", "JD KD 2H", "QD 6H 7H", "Jacqueline has it"),
        ("4D", "2H 3C", "7H JD", "just been stolen"),
    ],
)
def test_what_has_happened_to_a_card_stays_settled(card, first, second, settled):
    den = Den().visit(card, first)
    lore = den.shown.lore[card]
    next_scene(den, second)
    assert (den.shown.lore[card], settled in den.shown.scene.brief[0]) == (lore, True)
    assert den.events("brief")[-1]["text"].endswith(", once more.")


@pytest.mark.parametrize(("card", "draws"), [("10H", "9C"), ("8H", "9C")])
def test_the_hearts_owner_is_learned_and_the_box_opened_once_by_whoever_holds_it(card, draws):
    den = Den().visit(card, draws)
    assert "offer" not in den.kinds(0)
    den.hold(card).do("offer").do("wrap_up").put(10, "3C").act(1, "travel", to="10")
    assert "offer" not in den.do("wrap_up").put(1, "2C").do("travel", to="1").kinds(0)


@pytest.mark.parametrize("prize", ["4D", "5D", "7H", "8D", "8H", "10D"])
@pytest.mark.parametrize("dealer", ["house", "first seat"])
def test_the_prize_has_no_other_owner_or_whereabouts(prize, dealer):
    den = Den(rounds_before_score=0, dealer=dealer).put(CENTRE, f"2C JD {prize}")
    den.state.score = den.state.targets = ["2C", "JD", prize]
    den.moth.at = 7
    den.do("travel", to=str(CENTRE))
    assert not re.search(r"owner is|has it\.|talk is|shipment (is|has)|Beside it", den.prose)
    assert "offer" not in den.kinds(den.seat)


@pytest.mark.parametrize(
    ("card", "gossip"), [("8D", None), ("KS", None), ("6C", None), ("3S", "Villemina")]
)
def test_only_people_gossip(card, gossip):
    den = Den()
    den.state.aces.append(den.pull("AS"))
    lines = [line for told in den.visit(card).events("brief") for line in told["lines"]]
    assert any(line.get("occasion") == "meeting" for line in lines) == bool(gossip)
    assert not gossip or re.match("Villemina (has|is) ", den.events("brief")[-1]["text"])


def test_an_ace_is_told_after_the_move_that_played_it():
    den = in_a_scene(calm=False).move("danger", "AS 7D 8D 2S").do("claim", maybes=["AS"])
    assert [told.event["kind"] for told in den.game.told if told.event.get("story")] == [
        "overcome",
        "brief",
    ]


def test_the_heist_is_said_to_have_succeeded_before_the_epilogues_are_asked_for():
    den = at_the_heist(dealer="first seat").do("frame").do("pulled_off")
    eased, ending, heading = (told.event for told in den.game.told)
    assert (
        ending["text"]
        == "The heist has succeeded: by dawn, the Nightingale's treasure belongs to Moth."
    )
    assert (den.shown.ending.text, heading["text"], eased["curse"]) == (
        ending["text"],
        "Epilogues",
        1,
    )
    assert "told" in den.kinds(1)


def test_the_result_says_what_each_thief_has_and_bears_and_gives_awards():
    den = at_the_heist(dealer="first seat").do("frame").hold("7H")
    den.moth.harm = 2
    result = den.do("pulled_off").do("told").game.result
    assert [(line.label, line.value) for line in result.scores[1].lines] == [
        ("Moth", "in on it"),
        ("Still has", "the Magic Rope"),
        ("Bears", "2 scars and 1 curse"),
    ]
    assert [(one.seat, one.title) for one in result.awards] == [(1, "Nine Lives"), (1, "Magpie")]


def test_a_study_that_learns_nothing_is_told_before_its_price():
    den = in_a_scene().quieten().move("case", "2D")
    assert [one.event["kind"] for one in den.game.told if one.event.get("story")] == [
        "deed",
        "consequence",
    ]


def test_a_scene_whose_card_has_moved_off_is_not_left_blank():
    den = Den().put(24, "10D").visit("JD")
    assert den.prose.endswith("Moth arrives a little too late, and finds only an empty street.")


def test_the_step_out_of_gaol_is_told():
    (freed,) = in_gaol("9H 2S").do("try_door").do("travel", to="1").events("freed")
    assert (freed["origin"], freed["to"], freed["story"]) == (HERE, 1, True)


def test_names_that_stand_in_for_blanks_can_be_translated():
    table = Sitting(RULES, 2)
    table.act(0, "own_thief", name=" ", look="", best="danger")
    table.act(0, "ratings", order="magic persuasion stealth")
    table.act(0, "bonus", bonus0="night")
    assert table.events("thief")[0]["message"]["text"]["args"]["actor"] == {"id": "Nobody"}
    den = in_a_scene().do("bond", who="other", name="", points=1)
    assert den.events("bond")[0]["message"]["text"]["args"]["ally"] == {"id": "an old friend"}
    check_words(RULES, [table.game, den.game])
