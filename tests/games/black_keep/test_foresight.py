"""Warnings tell the truth, as far as public facts and a seat's own place can tell."""

from collections import Counter

import pytest

from app.engine import Rng
from app.games.black_keep.foresight import warnings
from app.games.black_keep.foresight.rehearsal import RISKS, Stage, as_known
from app.games.black_keep.guards import Guard, Marker
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from app.games.black_keep.state import Play, burden, keep_of
from app.testing import RandomPlay
from tests.games.black_keep.table import NE, RULES, SE, N, S, Table, at, called

BEFALLS = {"alerted": "heard", "spotted": "seen", "caught": "caught"}


def warning(game, seat, card, aim=None):
    """The lookup that a page makes."""
    rows = [row for row in RULES.private(game, seat).foresight.warnings if row.card == card]
    named = [row for row in rows if aim in row.aims] or [row for row in rows if not row.aims]
    return named[0] if named and named[0].risk != "safe" else None


def told(table, card, aim=None):
    row = warning(table.game, 0, card, at(aim) if isinstance(aim, str) else aim)
    return row and (row.risk, row.guard, row.when, [called(place) for place in row.route])


def responses(table, card):
    rows = RULES.private(table.game, 0).foresight.responses
    return {row.guard: {called(aim) for aim in row.aims} for row in rows if row.card == card}


def test_a_run_counts_its_own_noise():
    table = Table("D6")
    table.guard("E4", SE)
    assert told(table, "nor-west", "C6") is None
    assert told(table, "run", "C6") == ("seen", 0, "next", ["E4"])
    assert told(table, "run", "F5") == ("caught", 0, "next", ["E4", "F4", "F5"])
    text = warning(table.game, 0, "run", at("F5")).text
    assert text == "The Stationary guard of the Yard would hear you, then catch you."
    assert table.play("run", "F5").me.caught


def test_a_run_round_the_treasury_that_no_cone_of_sight_warns_of():
    play = RandomPlay(RULES, RULES.house_setup(2), "r2")
    game = next(game for game in play if game.state.phase)
    hexes = {str(name): place for place, name in keep_of(game).references.items()}
    game.state.thieves[0].trail, game.state.thieves[0].spent = [hexes["Treasury D1"]], []
    game.state.watch.guards.append(Guard("wandering", 0, hexes["Treasury E2"], SE))
    gaze, end = RULES.public(game).gazes[-1], hexes["Treasury F1"]
    assert end not in (*gaze.sees, *gaze.next_sees, *gaze.next_walk)
    text = "The Wandering guard of the Treasury would hear you, then catch you."
    assert warning(game, 0, "run", end).text == text


def test_a_run_behind_a_guards_back_is_only_heard_and_moss_hushes_it():
    table = Table("C3").give("moss-arrow")
    table.guard("E4", NE)
    assert told(table, "run", "C4") == ("heard", 0, "now", ["E4"])
    assert told(table.play("moss-arrow"), "run", "C4") is None


@pytest.mark.parametrize("card", ["hide", "rest", "pick-pocket", "lockpicks", "water-arrow"])
def test_standing_still_in_a_pursuers_way_is_marked_as_a_catch(card):
    table = Table("E4").give("lockpicks", "water-arrow")
    table.guard("E2", N, "pursuing", target=at("E7"))
    assert told(table, card) == ("caught", 0, "next", ["E2", "E3", "E4"])


def test_a_hex_that_a_pursuer_only_passes_through_is_marked_as_a_catch():
    table = Table("D2")
    table.guard("E2", N, "pursuing", target=at("E7"))
    assert told(table, "sou-east", "E3") == ("caught", 0, "next", ["E2", "E3"])


def test_the_one_aim_that_saves_the_thief_is_marked_safe():
    table = Table("E6").give("water-arrow")
    table.guard("E4", SE)
    assert told(table, "water-arrow", "E5") == ("seen", 0, "next", ["E4"])
    assert told(table, "water-arrow", "E6") is None


def test_what_hangs_on_a_die_is_said_to():
    table = Table("E6")
    table.guard("E4", N, "distracted")
    table.state.phase = 5
    row = warning(table.game, 0, "pick-pocket")
    assert (row.risk, row.odds) == ("seen", 1)
    assert row.text == "The Stationary guard of the Yard may see you: a die decides."


def test_the_vaults_guard_is_foreseen_before_it_appears():
    row = warning(Table("H2").game, 0, "run", at("0:C6"))
    assert (row.guard, row.text[:30]) == (0, "The vault's guard would appear")
    assert row.odds == 2


def test_nothing_threatens_after_the_last_card_before_dawn():
    table = Table("E6", dawn=1)
    table.guard("E4", SE)
    assert told(table, "pick-pocket")
    table.state.phase = 5
    assert told(table, "pick-pocket") is None


def test_a_tip_off_shows_who_would_go_and_where_nobody_would():
    table = Table("2:G1").give("tip-off", "rock")
    table.guard("C2", N)
    table.guard("G6", S)
    goes, hears = responses(table, "tip-off"), responses(table, "rock")
    assert ("C3" in goes[0], "G5" in goes[1], "2:G1" in goes[None]) == (True, True, True)
    texts = [row.text for row in RULES.private(table.game, 0).foresight.responses]
    assert "The Stationary guard of the Yard would run to search it." in texts
    assert sum(map(len, goes.values())) == len(table.keep.tile_of)
    assert ("E4" in hears[0] & hears[1], "2:G1" in hears[None]) == (True, True)


def positions(seeds, **options):
    """Random games, at each phase's start. Thieves are dealt cards and loads, to try them all."""
    for seed in seeds:
        rng, phases = Rng(f"loads {seed}"), set()
        play = RandomPlay(RULES, RULES.house_setup(3, dawn=5, **options), seed)
        for game in play:
            state = game.state
            if game.result or (now := (state.turn, state.phase)) in phases or not state.phase:
                continue
            phases.add(now)
            for thief in state.thieves:
                if state.phase == 1 and not thief.caught and rng.chance(0.25):
                    thief.carrying = True
                if len(thief.guard_cards) < 2 and state.deck and not thief.caught:
                    thief.guard_cards.append(state.deck.pop())
            yield play, game, rng


def choices(game, seat):
    for prompt in game.prompts(seat):
        for aim in prompt.values("aim") if prompt.fields else [None]:
            yield prompt, aim and int(aim)


def sample(rng, items, count):
    items = list(items)
    return [rng.choice(items) for _ in range(count)]


def make(game, seat, prompt, aim):
    game.answer(seat, prompt.id, {} if aim is None else {"aim": [str(aim)]})
    return [item.event for item in game.told]


def outcome(game, seat, prompt, aim, rng):
    """Make the choice for real, among rivals who choose at random, and play on to the next."""
    events = make(game, seat, prompt, aim)
    while not any(event["kind"] == "reveal" for event in events):
        other = rng.choice(game.prompts(rival := game.waiting[0]))
        game.answer(rival, other.id, other.at_random(rng))
        events += [item.event for item in game.told]
    while not game.result and not game.state.phase:
        events += make(game, game.waiting[0], game.prompts(game.waiting[0])[-1], None)
    return events


def meddled(seat, events):
    """Whether a rival's card or hidden move bore on the guards."""
    for event in events:
        causes = [*event.get("causes", ()), *filter(None, [event.get("cause")])]
        others = {cause["seat"] for cause in causes}
        if event["kind"] in ("aimed", "rest", "exposed", "spotted", "caught", "vault_guard"):
            others.add(event["seat"])
        if others - {seat} or event.get("winners"):
            return True
    return False


def worst(seat, events):
    risks = [
        BEFALLS[event["kind"]]
        for event in events
        if (event["kind"] in ("spotted", "caught") and event["seat"] == seat)
        or (event["kind"] == "alerted" and event["causes"][0]["hex"] is None)
    ]
    return max(risks, key=RISKS.index, default="safe")


def check_warnings_come_true(seeds, **options):
    tally = Counter()
    for play, game, rng in positions(seeds, **options):
        for seat in game.waiting:
            by_card = {}
            for prompt, aim in choices(game, seat):
                by_card.setdefault(prompt.subject, []).append((prompt, aim))
            for prompt, aim in map(rng.choice, sample(rng, by_card.values(), 3)):
                row = warning(game, seat, prompt.subject, aim)
                events = outcome(play.copy(), seat, prompt, aim, rng)
                warned, came = row.risk if row else "safe", worst(seat, events)
                # A pursuer who already knows where the thief is sees them without an event.
                certain = row and row.odds == 6 and not (warned == "seen" and is_known(game, seat))
                if came == warned or (RISKS.index(came) < RISKS.index(warned) and not certain):
                    tally[warned] += 1
                else:
                    where = play.seed, game.progress.seq, seat, prompt.subject, aim, warned, came
                    assert meddled(seat, events), where
                    tally["a rival's doing"] += 1
    return tally


def is_known(game, seat):
    marker, thief = game.state.watch.markers[seat], game.state.thieves[seat]
    penalty = burden(game, thief, leaving=True)
    return (marker and marker.why != "resting") or (penalty and penalty.verb == "expose")


def test_in_random_games_a_choice_comes_to_what_its_warning_says_unless_a_rival_meddles():
    tally = check_warnings_come_true("abc", difficulty="hard")
    assert min(tally[risk] for risk in RISKS) >= 5, tally


def test_that_check_fails_if_warnings_forget_the_noise_of_a_run(monkeypatch):
    monkeypatch.setattr("app.games.black_keep.foresight.rehearsal.Scout.hear", lambda *_: None)
    monkeypatch.setattr(warnings, "_recent", {})
    with pytest.raises(AssertionError):
        check_warnings_come_true("abc", difficulty="hard")


def check_shortcuts(seeds, tries, **options):
    for play, game, rng in positions(seeds, **options):
        for seat in game.waiting:
            stage, keep = Stage(game, as_known(game, seat), keep_of(game), seat), keep_of(game)
            every = list(choices(game, seat))
            moves = [choice for choice in every if choice[0].subject in THIEF_CARDS]
            for prompt, aim in sample(rng, moves, tries) + sample(rng, every, tries):
                if prompt.subject in THIEF_CARDS and aim is not None and aim not in keep.tile_of:
                    continue
                mishap, odds, *_ = stage.rehearse(Play(prompt.subject, aim))
                row = warning(game, seat, prompt.subject, aim)
                alone = mishap and (mishap.risk, mishap.guard, mishap.route, odds)
                where = play.seed, game.progress.seq, seat, prompt.subject, aim
                assert (row and (row.risk, row.guard, row.route, row.odds)) == alone, where


def test_choices_that_share_a_rehearsal_would_each_come_out_the_same_alone():
    check_shortcuts("de", tries=8, difficulty="hard")


def afresh(game, seat):
    warnings._recent.clear()
    return RULES.private(game, seat).foresight


def check_nothing_leaks(seeds):
    for play, game, rng in positions(seeds):
        for seat in game.waiting:
            RULES.hidden.redeal(twin := play.copy(), seat, rng)
            twin.rng.drawn += 1
            assert afresh(twin, seat) == afresh(game, seat)


def test_warnings_rest_on_no_rivals_secret_and_no_coming_roll():
    check_nothing_leaks("f")


def test_that_check_fails_if_a_rehearsal_knows_where_rivals_are(monkeypatch):
    def with_rivals_marked(game, seat):
        state = as_known(game, seat)
        state.watch = state.watch.copy()
        for rival in game.others(seat):
            state.watch.markers[rival] = Marker(game.state.thieves[rival].hex, "decoy")
        return state

    monkeypatch.setattr("app.games.black_keep.foresight.warnings.as_known", with_rivals_marked)
    with pytest.raises(AssertionError):
        check_nothing_leaks("f")
