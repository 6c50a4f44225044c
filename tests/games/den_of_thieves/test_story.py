"""The story holds together: nothing is said twice, or unsaid once it is settled."""

import re
from collections import Counter

import pytest

from app.engine import Game
from app.engine.simulation import play_out
from app.games import GAMES
from app.games.den_of_thieves.play.city import CENTRE, _targets
from app.games.den_of_thieves.play.ending import conclude
from app.games.den_of_thieves.play.house.troubles import draw_trouble
from app.games.den_of_thieves.state import Bond
from app.testing import Sitting, check_words
from tests.games.den_of_thieves.table import HERE, PACK, Den, in_a_scene
from tests.games.den_of_thieves.test_cards import in_gaol
from tests.games.den_of_thieves.test_turn import at_the_heist

RULES = GAMES["den-of-thieves"]
HEIST_ENDS = ("ending", "heist_failed", "called_off")


def sentences(text):
    return re.split(r"(?<=[.!?]) (?=[A-Z{“])", text.replace("Dr. ", "Dr "))


def story_kinds(den):
    """What the latest move added to the story."""
    return [told.event["kind"] for told in den.game.told if told.event.get("story")]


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


def test_the_story_never_reads_out_a_card(events):
    prose = " ".join(event["text"] for event in events if event.get("story"))
    assert [
        entry.name for entry in PACK.cards if entry.flavour in prose and not entry.described
    ] == []
    assert set(sentences(prose)).isdisjoint(f"{entry.name}." for entry in PACK.cards)


def test_a_heist_has_its_own_heading_and_nothing_breaks_into_it(events):
    starts = [place for place, event in enumerate(events) if event["kind"] == "heist"]
    headings = [next(e for e in events[place::-1] if e["kind"] == "round") for place in starts]
    assert [one["text"] for one in headings[:2]] == ["The heist", "The second attempt"][
        : len(starts)
    ]
    for start in starts:
        told = [event["kind"] for event in events[start:] if event.get("story")]
        end = min(map([*told, *HEIST_ENDS].index, HEIST_ENDS))
        assert end < len(told)
        assert "brief" not in told[told.index("trouble") : end]


def test_the_pack_has_words_of_its_own_for_every_card_thief_and_trouble():
    assert all(entry.described or entry.arrival for entry in PACK.cards)
    assert all(entry.found and entry.at_heist for entry in PACK.cards if "location" in entry.kinds)
    thieves = [entry.thief for entry in PACK.cards if entry.thief]
    assert all(thief.motive and thief.rich and thief.poor for thief in thieves)
    assert all(trouble.help and trouble.hurt for trouble in PACK.troubles)
    priced = [one for one in PACK.troubles if {"conceal", "danger"} & set(one.moves)]
    assert [trouble.text for trouble in priced if not trouble.price] == []
    assert set(PACK.studies) == {school for suit in PACK.schools for school in suit}


def test_no_slot_of_the_pack_is_left_unfilled(events):
    assert [e["text"] for e in events if re.search(r"\{(?!seat:)", e["text"])] == []


def test_a_trouble_names_the_keeper_of_the_big_score():
    den = Den().visit("7C").do("detail", pick="0")
    assert (
        f"dismissed by {PACK.familiar(den.state.targets[1])} lies" in den.shown.scene.obstacle.text
    )


def test_help_and_a_price_are_told_in_the_troubles_own_words():
    den = in_a_scene(company=1, calm=False).quieten().move("danger", "7D 2S 3S 4S 8D 9D")
    trouble = PACK.troubles[den.scene.obstacle.trouble]
    den.do("help").do("allot", questions=["0"])
    assert trouble.help.format(helper="Wren") in den.prose
    assert den.prose.endswith(trouble.price.format(thief="Moth"))


def test_a_stock_price_that_changes_nothing_is_left_out_beside_a_setback():
    den = in_a_scene(calm=False).fail()
    assert (len(den.events("consequence")), story_kinds(den)) == (1, ["deed", "setback"])


@pytest.mark.parametrize(("dealer", "aside"), [("house", True), ("first seat", False)])
def test_a_thread_that_the_house_cannot_pick_up_is_shown_beside_its_story(dealer, aside):
    (brief,) = [
        e for e in Den(dealer=dealer).visit("8C", "2H").events("brief") if "gangs" in e["text"]
    ]
    assert (brief["aside"], "story" in brief) == (aside, not aside)


def test_a_card_that_the_trouble_will_not_come_from_is_shown_beside_the_story():
    den = Den().visit("2C 7D")
    assert (den.scene.obstacle.card, "Skeleton Keys" in den.prose) == ("2C", False)
    assert den.events("brief")[-1]["aside"]
    assert "Skeleton Keys" in den.shown.scene.brief[1]
    assert next_scene(den).scene.obstacle.card == "7D"
    assert PACK.entry["7D"].described in den.prose


def test_a_prize_that_needs_a_cart_is_never_snatched_with_one_hand():
    den = at_the_heist()
    den.scene.overcome = 2
    drawn = {draw_trouble(den.game, "4D") for _ in range(12)}
    assert [PACK.troubles[number].small for number in drawn] == [False] * 4


def test_a_stock_deed_says_whose_passage_it_stands_in_for():
    den = in_a_scene(company=1, calm=False).move("danger", "7D 8D 2S 3S 9D 10D").do("help")
    assert [event["stands_in_for"] for event in den.events("deed")] == [0, 1]


@pytest.mark.parametrize(
    ("dealer", "seat"), [("house", None), ("rotating", None), ("first seat", 0)]
)
def test_the_closing_line_is_the_dealers_where_there_is_one(dealer, seat):
    assert RULES.closer({"dealer": dealer}) == seat


def test_a_heist_that_is_given_up_says_so():
    den = at_the_heist().do("wrap_up")
    assert story_kinds(den)[:2] == ["walked_away", "called_off"]


def test_the_match_girl_never_keeps_the_big_score():
    game = Den().game
    assert (_targets(game, ["3C", "QH", "5H"]), _targets(game, ["3C", "JD", "5H"])) == (
        None,
        ["3C", "JD", "5H"],
    )


def test_stories_open_and_end_differently():
    def ends(seed):
        table = Sitting(RULES, 2, seed=seed)
        for seat, card in enumerate(("JD", "KD")):
            table.act(seat, "ready_made", card=card)
        conclude(table.game, "vote")
        table.game.settle()
        own, *others = (one.label for one in table.prompt(0, "epilogue").fields[0].options)
        assert own in [line.format(thief="Jacqueline") for line in PACK.entry["JD"].thief.poor]
        return table.events("opening")[0]["text"], *others

    assert all(len(set(lines)) > 2 for lines in zip(*map(ends, "abcdefgh"), strict=True))


def test_every_card_has_a_trouble_of_its_own_with_short_deeds():
    assert all(PACK.troubles_written_for(card) for card in PACK.entry)
    assert all(trouble.deeds and trouble.slip for trouble in PACK.troubles)
    assert max(len(deed.label) for trouble in PACK.troubles for deed in trouble.deeds) <= 32


def test_a_card_brings_either_of_its_own_troubles_first():
    game = in_a_scene().game

    def first(card):
        game.state.troubles_seen = []
        return draw_trouble(game, card)

    for card in ("9S", "JD", "7D"):
        assert len({first(card) for _ in range(20)}) == 2


def test_every_card_has_two_troubles_and_a_funeral_happens_once():
    assert min(len(PACK.troubles_written_for(card)) for card in PACK.entry) == 2
    den = Den()
    den.state.troubles_seen = []
    next_scene(den.visit("AC"))
    assert [PACK.troubles[one["trouble"]].cards for one in den.events("trouble")] == [["AC"], []]


def test_no_two_of_the_lines_that_prepare_for_the_heist_begin_alike():
    lines = [line for entry in PACK.cards for line in (entry.found, entry.obtained) if line]
    lines += [line for school in PACK.studies.values() for line in school]
    starts = Counter(" ".join(line.split()[:4]) for line in lines)
    assert [start for start, count in starts.items() if count > 1] == []


def test_a_second_try_is_a_deed_of_its_move():
    den = in_a_scene(calm=False).fail().fail()
    retries = [line.format(thief="Moth") for line in PACK.retries("manipulate")]
    assert den.events("deed")[-1]["text"] in retries


def test_a_long_name_is_given_in_full_and_then_shortened():
    table = Sitting(RULES, 2)
    for seat, card in enumerate(("JS", "6S")):
        table.act(seat, "ready_made", card=card)
    assert "plays Detective Inspector Sala." in table.events("thief")[0]["text"]
    assert [thief.called for thief in table.state.thieves] == ["Sala", "the Painter"]


def test_an_ally_does_not_help_in_the_words_of_their_own_trouble():
    den = Den().visit("6D")
    den.moth.bonds = [Bond("The Gambler", 2)]
    den.quieten().move("manipulate", "2S 3S 7D 8D").do("prepare", ally=["The Gambler"])
    assert [event["form"] for event in den.events("deed")] == ["trouble", "plain"]


def test_a_heist_that_is_reached_from_gaol_has_its_heading_too():
    den = Den(rounds_before_score=0).put(7, "8S").put(CENTRE, "2C JD 5H").stack("9H 2S")
    den.state.score = den.state.targets = ["2C", "JD", "5H"]
    den.moth.at = 7
    den.do("try_door").do("travel", to=str(CENTRE))
    assert [one["text"] for one in den.events("round")[-2:]] == ["Scene 1: Moth", "The heist"]


def next_scene(den, draws=""):
    """Wren comes to Moth's space, and Moth watches."""
    den.do("wrap_up").stack(draws).act(1, "travel", to=str(HERE))
    return den.do("sit_out")


def test_a_second_visit_tells_only_what_is_new_and_the_brief_has_it_all():
    den = next_scene(Den().visit("JH", "2S 2D"), "2H")
    arrival, news = (one["text"] for one in den.events("brief")[-2:])
    assert ("Robin Red-Fellow" in arrival, news) == (True, "Just now Robin is in love.")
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
    assert [line["way"] for line in den.events("brief")[-1]["lines"]] == ["again"]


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


def test_an_ace_that_is_only_news_is_told_once_the_scene_is_over():
    den = in_a_scene(calm=False).move("danger", "AS 7D 8D 2S").do("claim", maybes=["AS"])
    assert (den.state.aces, story_kinds(den)) == (["AS"], ["overcome"])
    assert "the whole Quarter is talking about Moth" in den.do("wrap_up").prose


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
    assert story_kinds(den) == ["deed", "consequence"]


def test_a_scene_whose_card_has_moved_off_is_not_left_blank():
    den = Den().put(24, "10D").visit("JD")
    assert story_kinds(den) == ["deserted"]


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
