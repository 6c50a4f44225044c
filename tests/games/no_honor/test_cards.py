"""Every different card, played through prompts, against figures that are written out here."""

import pytest

from app.games import GAMES
from app.games.no_honor.pack.skills import DIE, SKILLS
from tests.games.no_honor.table import IDLE, Table

PACK = GAMES["no-honor"].house_pack
GUARDS = "ceremonial-guards"


def busy_table(card="", *crew):
    """Seat 0 holds the card, and there is a target for everything."""
    crews = (" ".join(["enforcer bruiser", *crew]), "shyster sapper pit-fighter")
    table = Table(*crews, hands=[card, f"{IDLE} side-job on-alert"])
    table.state.graveyard, table.state.discards = [table.make("lookout")], ["traitor"]
    table.member("bruiser").exhausted = table.member("sapper").exhausted = True
    table.member("shyster").modifiers, table.member("shyster").skills = ["fine-picks"], [2, 0, 0, 1]
    table.players[0].deeds.wronged_by = [1]
    table.state.honor = False
    table.state.defenses.append("moat")
    return table


def joins(member, coins):
    return lambda t: member in t.crew(0) and t.coins == coins


def coins_are(*coins):
    return lambda t: t.coins == list(coins)


def hands_are(*sizes):
    return lambda t: [len(player.hand) for player in t.players[:2]] == list(sizes)


def jailed(member):
    return lambda t: t.state.jail[-1].id == member and member not in t.crew(1)


def buried(member):
    return lambda t: t.state.graveyard[-1].id == member and member not in t.crew(1)


def skilled(member, *row):
    return lambda t: t.member(member).skills == list(row)


EXHAUSTS = "shyster", lambda t: t.member("shyster").exhausted
READIES = "bruiser", lambda t: not t.member("bruiser").exhausted
STRIPS = "shyster", skilled("shyster", 2, 0, 0, 0)
SILENCES = "1", lambda t: t.state.turn.silenced == [1]
PEEKS = "1", lambda t: t.game.view(0).private.glimpse.hand == [IDLE, "side-job", "on-alert"]

AT_LEISURE = {
    ("play", "faked-death"): ("lookout", joins("lookout", [5, 5, 5])),
    ("play", "learn-from-your-mistakes"): ("traitor", lambda t: t.players[0].hand == ["traitor"]),
    ("play", "forged-pardon"): ("clockmaker", joins("clockmaker", [4, 5, 5])),
    ("play", "old-favor"): ("shadow", joins("shadow", [4, 5, 5])),
    ("play", "better-offer"): ("shyster", joins("shyster", [3, 7, 5])),
    ("play", "petty-theft"): (None, coins_are(7, 5, 5)),
    ("play", "protection-racket"): (None, coins_are(7, 5, 5)),
    ("play", "prison-post"): (None, coins_are(7, 5, 5)),
    ("play", "funeral-collection"): (None, coins_are(6, 5, 5)),
    ("play", "tavern-gossip"): (None, hands_are(3, 3)),
    ("play", "case-the-joint"): ("0/0", lambda t: t.state.jobs[0].defenses == ["moat"]),
    ("play", "late-delivery"): ("1", lambda t: t.state.jobs[1].coins == 12),
    ("play", "early-start"): (None, lambda t: t.state.turn.actions == 4),
    ("play", "anonymous-letter"): ("shyster", jailed("shyster")),
    ("play", "brass-knuckles"): ("enforcer", skilled("enforcer", 0, 3, 0, 0)),
    ("play", "soft-boots"): ("enforcer", skilled("enforcer", 0, 2, 1, 0)),
    ("play", "fine-picks"): ("enforcer", skilled("enforcer", 0, 2, 0, 1)),
    ("play", "borrowed-finery"): ("enforcer", skilled("enforcer", 1, 2, 0, 0)),
    ("play", "stolen-uniform"): ("enforcer", skilled("enforcer", 1, 3, 0, 0)),
    ("play", "grappling-hook"): ("enforcer", skilled("enforcer", 0, 2, 1, 1)),
    ("play", "plate-armor"): ("enforcer", skilled("enforcer", 0, 4, 0, 0)),
    ("play", "wanted-poster"): ("shyster", skilled("shyster", 1, 0, 0, 1)),
    ("play", "bad-knee"): ("pit-fighter", skilled("pit-fighter", 0, 2, 0, 0)),
    ("play", "spiked-drink"): EXHAUSTS,
    ("play", "strong-coffee"): READIES,
    ("play", "taking-it-personally"): ("pit-fighter", buried("pit-fighter")),
    ("play", "over-the-shoulder"): PEEKS,
    ("play", "light-fingers"): ("1", hands_are(1, 2)),
    ("play", "gag-order"): SILENCES,
    ("play", "shakedown"): ("1", coins_are(7, 3, 5)),
    ("no_honor", "petty-theft"): ("2", coins_are(7, 5, 3)),
    ("no_honor", "funeral-collection"): ("sapper", buried("sapper")),
    ("no_honor", "tavern-gossip"): ("1", hands_are(0, 1)),
    ("no_honor", "anonymous-letter"): ("pit-fighter", jailed("pit-fighter")),
    ("no_honor", "brass-knuckles"): EXHAUSTS,
    ("no_honor", "changed-locks"): STRIPS,
    ("no_honor", "new-password"): SILENCES,
    ("no_honor", "fast-talk"): ("1", coins_are(7, 3, 5)),
    ("no_honor", "vial-of-acid"): STRIPS,
    ("no_honor", "over-the-shoulder"): ("1", hands_are(2, 1)),
    ("no_honor", "shakedown"): ("1", coins_are(8, 2, 5)),
    ("no_honor", "cold-feet"): EXHAUSTS,
    ("no_honor", "switched-sacks"): ("1", hands_are(1, 2)),
    ("no_honor", "skim-the-top"): ("1", coins_are(6, 4, 5)),
    ("ability", "veteran"): ("pit-fighter", buried("pit-fighter")),
    ("ability", "spy"): PEEKS,
    ("ability", "cutpurse"): ("1", coins_are(6, 4, 5)),
    ("ability", "back-alley-surgeon"): READIES,
    ("ability", "poisoner"): EXHAUSTS,
    ("ability", "informant"): ("sapper", jailed("sapper")),
}

# The Jack of All Trades has 1 of each skill, against the Guards' 2 or the Iron Door's 2 Tinker.
IN_A_HEIST = {
    ("play", "on-alert"): ("", "stealth", 1, 4),
    ("play", "changed-locks"): ("", "tinker", 1, 4),
    ("play", "new-password"): ("", "lies", 1, 4),
    ("play", "second-wind"): ("jack-of-all-trades", "muscle", 3, 2),
    ("play", "fast-talk"): ("jack-of-all-trades", "lies", 3, 2),
    ("play", "vial-of-acid"): ("jack-of-all-trades", "tinker", 3, 2),
    ("play", "twist-of-fate"): ("", "muscle", 1, 4),
    ("play", "distraction"): ("", "lies", 1, 1),
    ("play", "inside-man"): ("", "tinker", 1, 0),
    ("play", "loose-tile"): ("jack-of-all-trades", "stealth", 0, 2),
    ("no_honor", "loose-tile"): (None, "stealth", 0, 2),
    ("ability", "lookout"): ("jack-of-all-trades", "stealth", 2, 2),
    ("ability", "town-crier"): ("", "lies", 1, 3),
}

COUNTERS = {
    ("play", "one-step-ahead"): {"spiked-drink"},
    ("play", "red-tape"): {"anonymous-letter", "wanted-poster"},
    ("no_honor", "red-tape"): {"spiked-drink"},
    ("play", "cold-feet"): {"veteran"},
    ("play", "friends-in-high-places"): {
        "spiked-drink",
        "anonymous-letter",
        "wanted-poster",
        "veteran",
    },
    ("ability", "hedge-witch"): {"spiked-drink", "veteran"},
}


def test_every_power_is_listed_here():
    assert {*AT_LEISURE, *IN_A_HEIST, *COUNTERS} == set(PACK.powers)
    assert set(AT_THE_MOMENT) == {key for key, card in PACK.scheme.items() if card.type == "truth"}
    assert set(TRAITS) == {*PACK.treasure, *(k for k, c in PACK.character.items() if c.trait)}
    assert set(AGENDAS) == set(PACK.agenda)


@pytest.mark.parametrize(("use", "card"), AT_LEISURE)
def test_a_power_outside_a_heist(use, card):
    target, happened = AT_LEISURE[use, card]
    table = busy_table("", card) if use == "ability" else busy_table(card)
    table.play(0, card, target, use)
    assert happened(table)


@pytest.mark.parametrize(("use", "card"), IN_A_HEIST)
def test_a_power_in_a_heist(use, card):
    thing, skill, have, need = IN_A_HEIST[use, card]
    crew, hand = (card, "") if use == "ability" else ("", card)
    table = Table("jack-of-all-trades", crew, hands=["", hand])
    table.state.honor = False
    assert not table.offered(1, card, use)
    line = {"lies": 0, "stealth": 1, "muscle": 2, "tinker": 0}[skill]
    table.job("iron-door" if skill == "tinker" else GUARDS).send(f"{line} jack-of-all-trades")
    table.play(1, card, "jack-of-all-trades" if thing is None else f"0/{thing}/{skill}", use)
    standing, index = table.game.view(2).public.standings[0], SKILLS.index(skill)
    assert (standing.have[index], standing.need[index]) == (have, need)


@pytest.mark.parametrize(("use", "card"), COUNTERS)
@pytest.mark.parametrize("threat", ["spiked-drink", "anonymous-letter", "wanted-poster", "veteran"])
def test_a_counter(use, card, threat):
    crew, hand = (card, "") if use == "ability" else ("", card)
    table = Table("veteran", f"shyster {crew}", hands=[threat * (threat != "veteran"), hand])
    table.state.honor = False
    victim = repr(table.member("shyster"))
    table.declare(0, threat, "shyster")
    if table.offered(1, card, use):
        table.declare(1, card, use=use)
    table.let_stand()
    assert (victim in map(repr, table.players[1].crew)) == (threat in COUNTERS[use, card])


# The partner's card, and then both players' Coins after a haul of 20 that was to be split evenly.
AT_THE_MOMENT = {
    "traitor": (IDLE, [17, 13]),
    "double-cross": (IDLE, [15, 15]),
    "switched-sacks": (IDLE, [13, 17]),
    "skim-the-top": (IDLE, [10, 20]),
    "side-job": (IDLE, [17, 15]),
    "sworn-friends": (IDLE, [15, 15]),
    "insurance": ("traitor", [17, 13]),
    "rainy-day-fund": ("traitor", [18, 17]),
}


@pytest.mark.parametrize("card", AT_THE_MOMENT)
def test_a_moment_of_truth_card(card):
    other, coins = AT_THE_MOMENT[card]
    table = Table("enforcer", "shyster", hands=[card, other]).job(GUARDS, GUARDS, coins=20)
    table.rob("2 enforcer", "0 shyster", share1=10).reveal()
    assert (table.coins[:2], len(table.players[0].hand)) == (coins, 3 * (card == "sworn-friends"))


def total(skill, *team, defense=GUARDS, card="wealthy-merchant"):
    def measure(table):
        table.job(defense, card=card).plan(f"0 {' '.join(team)}")
        return table.game.view(0).public.standings[0].have[SKILLS.index(skill)]

    return measure


def after(*moves, read=lambda table: table.coins[0]):
    def measure(table):
        for move in moves:
            move(table)
        return read(table)

    return measure


def a_round(table):
    for seat in table.game.seats:
        table.act(seat, "end_turn")


def a_rival_fails(table):
    table.act(0, "end_turn")
    table.act(1, "heist", "0")
    table.act(1, "assign", line="0", team="veteran")
    table.act(1, "commit")
    table.all_pass()


def a_betrayal(table):
    table.players[1].hand = ["traitor"]
    table.rob("2 bruiser veteran", share1=5).reveal()


def hand_size(table):
    return len(table.players[0].hand)


def a_petty_theft(table):
    table.players[0].hand = ["petty-theft"]
    table.play(0, "petty-theft")


TRAITS = {
    "grave-robber": (after(lambda t: t.play(1, "veteran", "bruiser")), 6),
    "crooked-watchman": (total("lies", "crooked-watchman", defense="watch-patrol"), 2),
    "courtier": (total("lies", "courtier", card="royal-mint"), 3),
    "fence": (after(lambda t: t.rob("2 enforcer")), 16),
    "acrobat": (total("stealth", "acrobat"), 3),
    "apprentice": (total("stealth", "apprentice", "bruiser"), 1),
    "escape-artist": (
        after(
            lambda t: t.load("blank").rob("0 bruiser"), read=lambda t: t.member("bruiser").exhausted
        ),
        True,
    ),
    "skeleton-key": (total("tinker", "bruiser", "enforcer"), 1),
    "cloak-of-dusk": (total("stealth", "bruiser"), 1),
    "giant-s-gauntlet": (total("muscle", "bruiser", "enforcer"), 4),
    "ducal-signet": (total("lies", "bruiser", defense="watch-patrol"), 1),
    "golden-goose": (after(a_round), 6),
    "whispering-skull": (after(a_round, read=hand_size), 1),
    "loaded-dice": (after(a_petty_theft), 8),
    "bottomless-satchel": (after(lambda t: t.act(0, "legwork"), read=hand_size), 9),
    "guild-charter": (after(lambda t: t.act(0, "recruit", "shadow")), 3),
    "magistrate-s-diary": (after(lambda t: t.job("watch-patrol").rob("0 bruiser")), 5),
    "bookmaker-s-ledger": (after(a_rival_fails), 7),
    "blood-ruby": (after(a_betrayal), 8),
}


@pytest.mark.parametrize("card", TRAITS)
def test_a_passive_ability(card):
    table = Table(f"bruiser enforcer {card * (card in PACK.character)}", "veteran")
    table.players[0].treasures = [card] * (card in PACK.treasure)
    table.state.honor = False
    measure, expected = TRAITS[card]
    assert measure(table) == expected


@pytest.mark.parametrize("key", PACK.character)
def test_a_character_is_recruited_and_brings_its_skills(key):
    table, card = Table("bruiser"), PACK.character[key]
    (table.state.pool if card.cost else table.state.novices).append(table.make(key))
    table.state.pool = [member for member in table.state.pool[-1:] if card.cost]
    hired = (table.state.pool or table.state.novices)[-1].id
    table.act(0, "recruit", hired)
    table.plan(f"0 {hired}")
    have = table.game.view(0).public.standings[0].have
    assert table.coins[0] == 5 - card.cost
    assert have == list(card.skills.row) or card.trait.verb == "knack"


@pytest.mark.parametrize("key", PACK.defense)
@pytest.mark.parametrize("short", [False, True])
def test_each_line_of_a_defense_takes_its_skills_and_no_fewer(key, short):
    card = PACK.defense[key]
    for line, challenge in enumerate(card.challenges):
        table = Table("bruiser").job(key)
        row = list(challenge.row)
        row[row.index(max(row))] -= short
        table.member("bruiser").skills = row
        assert table.rob(f"{line} bruiser").coins[0] == (5 - card.watch if short else 15)


@pytest.mark.parametrize("key", PACK.objective)
def test_an_objective_is_robbed(key):
    card, table = PACK.objective[key], Table("enforcer " * 4)
    table.job(*[GUARDS] * card.slots, card=key, coins=card.coins)
    table.rob(*(f"2 {member}" for member in table.crew(0)[: card.slots]))
    assert (table.coins[0], len(table.players[0].treasures)) == (5 + card.coins, card.treasure)
    assert bool(table.game.result) == (card.stage == 3)


@pytest.mark.parametrize("key", PACK.objective)
def test_an_objectives_failure_table(key):
    card = PACK.objective[key]
    for face in dict.fromkeys(DIE):
        table = Table("bruiser").job(GUARDS, card=key).load(face).rob("0 bruiser")
        expected = card.failure.penalty(face).partition("_")[0]
        if (expected, card.special) == ("exhaust", "deadly"):
            expected = "kill"
        harms = [kind for kind in ("exhaust", "arrest", "kill") if table.events(kind)]
        assert (harms or ["none"]) == [expected]


# What each pays to the seat that `test_an_agenda` arranges, and to one with nothing at all.
AGENDAS = {
    "silver-tongues": (4, 0),
    "iron-fists": (3, 0),
    "unseen-hands": (3, 0),
    "wheels-and-springs": (4, 0),
    "only-the-best": (4, 0),
    "ready-for-anything": (4, 0),
    "full-table": (3, 0),
    "up-from-the-gutter": (1, 0),
    "well-equipped": (6, 0),
    "collector": (4, 0),
    "plans-within-plans": (3, 0),
    "robin-of-the-alleys": (0, 4),
    "serpent": (2, 0),
    "last-honest-thief": (0, 4),
    "martyr": (3, 0),
    "kingpin": (3, 0),
    "everybody-s-friend": (3, 0),
    "no-one-left-behind": (4, 0),
}


@pytest.mark.parametrize("key", AGENDAS)
def test_an_agenda(key):
    table = Table("enforcer false-heir shadow locksmith", hands=[f"{IDLE} " * 7], coins=[5, 0])
    rich, poor, _ = table.players
    rich.agendas = poor.agendas = [key]
    rich.treasures = ["golden-goose", "loaded-dice"]
    rich.crew[3].skills, rich.crew[3].modifiers = [1, 2, 1, 3], ["fine-picks"] * 4
    deeds = rich.deeds
    deeds.betrayals, deeds.wronged_by, deeds.led, deeds.joined = 1, [1, 1, 2], 1, 3
    deeds.jailbreaks = 1
    scores = table.job(GUARDS, card="royal-mint").rob("2 enforcer").game.result.scores
    assert (scores[0].points - 15, scores[1].points) == AGENDAS[key]
