import json
import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from app.cli.main import cli
from app.engine import Rng, Setup
from app.engine.pack_check import check_pack
from app.engine.pack_text import PackError
from app.engine.simulation import Report
from app.games import GAMES
from tests.engine.toml import as_toml, places
from tests.games.heat.table import FIRST_SOURCE

HEAT = FIRST_SOURCE.decode().replace("Fence", "Hehler für Café")


def read(source):
    return check_pack(source if isinstance(source, bytes) else source.encode(), GAMES)


def faults(source):
    with pytest.raises(PackError) as error:
        read(source)
    return str(error.value).splitlines()


def test_the_exported_pack_is_commented_and_reads_back_as_the_house_pack(game_id):
    def run(*words):
        return CliRunner().invoke(cli, ["pack", *words, game_id], catch_exceptions=False).stdout

    exported, house = run("export"), GAMES[game_id].house_pack
    assert exported.startswith("# ")
    assert read(exported) == read(exported.replace("\n", "\r\n").encode("utf-16")) == house
    assert "game" in json.loads(run("schema"))["properties"]
    reference = run("reference")
    assert all(f"`{verb}`" in reference for verb in re.findall(r'verb = "(\w+)"', exported))


SAVED = {
    "byte-order mark": HEAT.encode("utf-8-sig"),
    "two byte-order marks": ("\ufeff" + HEAT).encode("utf-8-sig"),
    "UTF-16 big-endian, unmarked": HEAT.encode("utf-16-be"),
    "UTF-16 little-endian, unmarked": HEAT.encode("utf-16-le"),
    "Windows-1252": HEAT.encode("cp1252"),
    "UTF-32": HEAT.encode("utf-32"),
    "a DOS end mark": HEAT.encode("cp1252") + b"\x1a",
    "padding": (HEAT + "\0" * 4096).encode("cp1252"),
    "padded UTF-16": (HEAT + "\0" * 4096).encode("utf-16-le"),
    "an accent as the last byte": (HEAT + "# é").encode("cp1252"),
    "an accent late in a long file": ("#\n" * 110_000 + HEAT).encode("cp1252"),
    "an editor's stale note": "# -*- coding: cp1252 -*-\n" + HEAT,
    "old Mac line ends": HEAT.replace("\n", "\r"),
    "decomposed accents": HEAT.replace("é", "e\u0301"),
    "non-breaking spaces": HEAT.replace(" = ", "\xa0=\xa0"),
    "keys in capitals": HEAT.replace("amount", "AMOUNT").replace("[[cards]]", "[[ Cards ]]", 3),
    "a quoted key": HEAT.replace("flavour =", '" Flavour " ='),
    "keywords": HEAT.replace('"take_heat"', '" Take Heat "')
    .replace('"B"', '"b"')
    .replace('"heat"', '"Heat "'),
    "spaces round a name": HEAT.replace('"Heavy"', '" Heavy "'),
    "numbers as text": re.sub(r"amount = (\d+)", r'amount = " \1"', HEAT),
    "numbers with a point": re.sub(r"amount = (\d+)", r"amount = \1.0", HEAT),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_same_pack(form):
    assert read(SAVED[form]) == read(HEAT)


def warned(source):
    warnings = []
    pack = check_pack(source, GAMES, warnings.append)
    return {card.name for card in pack.cards}, warnings


@pytest.mark.parametrize("name", ["Fête", "Naïve", "£5 Job", "Tyv på øya", "Cœur", "5 m³", "Così"])
def test_a_western_file_is_never_taken_for_another_code_page(name):
    assert name in warned(HEAT.replace("Hehler für Café", name).encode("cp1252"))[0]


def test_an_assumed_encoding_is_named_with_a_line_to_judge_it_by(tmp_path):
    source = "# Zażółć\n" + HEAT.replace("Hehler für Café", "Włamanie")
    line = source[: source.index('"Włamanie"')].count("\n") + 1
    warning = (
        "The file is not Unicode, so it was read as Windows-1252 (Western European). Save it as "
        f'UTF-8 to be sure of its letters. Line {line} was read as: name = "W³amanie"'
    )
    (file := tmp_path / "mine.toml").write_bytes(source.encode("cp1250"))
    for words in ["pack", "check"], ["simulate", "heat", "--players=3", "--games=1", "--pack"]:
        result = CliRunner().invoke(cli, [*words, str(file)])
        assert (result.exit_code, result.stderr) == (0, f"{warning}\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_read_without_a_warning(encoding):
    names, warnings = warned(HEAT.replace("Bank Job", "Włamanie 泥棒").encode(encoding))
    assert ("Włamanie 泥棒" in names, warnings) == (True, [])


def test_true_in_capitals_is_true():
    rules = GAMES["among-thieves"]
    source = rules.house_pack_source.replace(b"honor = true", b"honor = True")
    assert read(source.replace(b"event = true", b'event = "TRUE"')) == rules.house_pack


def test_every_fault_is_named_at_once_with_its_card_field_and_fix():
    source = (
        HEAT.replace('"Jewel Heist"', "“Jewel Heist”")
        .replace("amount = 13", "amuont = 13")
        .replace('verb = "draw"', 'verb = "drow"')
        .replace("copies = [0, 1, 1]", "copies = [true, 1.5, 9000]")
        .replace('when = "last_stage"', 'when = "never"')
        .replace('name = "Lay Low"\nkind = "cover"', 'name = "Lay Low"')
    )
    line = HEAT[: HEAT.index('"Jewel Heist"')].count("\n") + 1
    assert faults(source) == [
        f'“Jewel Heist”, name (line {line}): Curly quotes. Type straight ones: "...".',
        "“Bank Job”, effects #1 > amuont: There is no such key. Did you mean 'amount'?",
        "“Pickpocket”, copies #1: 'True' is not a whole number, like 3.",
        "“Pickpocket”, copies #2: '1.5' is not a whole number, like 3.",
        "“Case the Joint”, effects #1 > verb: 'drow' is not known here. Did you mean 'draw'?",
        "“Getaway Driver”, effects #2 > when: 'never' is not known here. Choose from: alone, "
        "shared, record_starts, follows, last_stage, target_plays, guessed.",
        "“Pickpocket”, copies #3: It should be less than or equal to 12.",
        "“Lay Low”, kind: It is missing. Add it.",
    ]


REFUSED = {
    "game: Start the file with": "",
    "Did you mean 'heat'": HEAT.replace('"heat"', '"heet"'),
    "fence round it": f"```toml\n{HEAT}```",
    "needs 15 cards": re.sub(r"copies = \[\d", "copies = [0", HEAT),
    "more than one card is called": HEAT.replace('"Lay Low"', '"heavy"'),
    "“Heavy”, kind (line": HEAT.replace('"Heavy"\nkind = "muscle"', '"Heavy"\nkind = muscle'),
    "closing quote may be missing": HEAT.replace('"Heavy"', '"Heavy'),
    "given twice": HEAT.replace('name = "Heavy"', 'name = "Heavy"\nNAME = "Light"'),
    "'1,000' is not a whole number": HEAT.replace("amount = 13", 'amount = "1,000"'),
    "'nan' is not a whole number": HEAT.replace("amount = 13", "amount = nan"),
    "Not valid TOML": HEAT.replace("amount = 13", f"amount = {'9' * 5000}"),
    "control character": HEAT.replace('"Heavy"', '"He\\u0000avy"'),
    "player's name": HEAT.replace('"Heavy"', '"{seat:0}"'),
    "garbled": HEAT.encode().decode("cp1252"),
    "not in the file's encoding": HEAT.encode() + "# é".encode("cp1252"),
    "Line 1 is not in": "# Źle\n".encode("cp1250") + HEAT.encode("cp1250"),
    "Save it as UTF-8": b"\x89PNG\r\n\x1a\n" + bytes(100),
    "(CSV)": 'name,kind,copies\n"Bank Job",job,2\n',
    "a spreadsheet's table": "sep=;\r\nname;kind\r\nBank Job;job\r\n".encode("utf-8-sig"),
    "looks like a spreadsheet": "My cards\n\nname\tkind\nBank Job\tjob\n".encode("utf-16"),
    "or a spreadsheet": b"PK\x03\x04",
    "looks like JSON": json.dumps(tomllib.loads(HEAT), indent=2),
    "looks like YAML": "game: heat\ncards:\n  - name: Bank Job\n    copies: [1, 2, 3]\n",
    "looks like a web page": f"<!doctype html><pre>{HEAT}</pre>",
    "Write one value, with no comma": HEAT.replace('"Heavy"', '"Heavy",'),
    "formatted document": b"{\\rtf1 game",
    "over 768 KiB": HEAT + "#" * 768 * 1024,
    "nest more than 12": "a = " + "[" * 5000,
    "more than 12 parts": "a." * 5000 + "a = 1",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    assert cause.lower() in "\n".join(faults(REFUSED[cause])).lower()


@settings(max_examples=150)
@given(st.integers(0, len(HEAT)), st.integers(0, 30), st.text("\"'“”[]{}=,.#\n\\ a1", max_size=4))
def test_a_slip_of_the_hand_is_read_or_refused(start, length, typed):
    try:
        assert read(HEAT[:start] + typed + HEAT[start + length :]).game == "heat"
    except PackError as error:
        assert all(fault.problem for fault in error.faults)  # noqa: PT017


def mutate(data, rng):
    """Change a number, swap in a word that the key has elsewhere, or drop or double entries."""
    everywhere = list(places(data))
    holder, key = rng.choice(everywhere)
    value = holder[key]
    if isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int):
        holder[key] = rng.choice([0, 1, -1, value + 1, value * 3, 10**6])
    elif isinstance(value, list) and value:
        holder[key] = rng.choice([value[:1], value[: len(value) // 2], value * 2, value[::-1]])
    elif isinstance(value, str) and rng.chance(0.8):
        holder[key] = rng.choice([h[k] for h, k in everywhere if k == key and type(h[k]) is str])
    else:
        del holder[key]


def test_a_mutated_pack_is_refused_or_plays_to_an_end(game_id):
    rules, rng, played, refused = GAMES[game_id], Rng(f"mutants of {game_id}"), 0, 0
    while played < 6 or refused < 6:
        data = tomllib.loads(rules.house_pack_source.decode())
        for _ in range(3):
            mutate(data, rng)
        try:
            pack = read(as_toml(data))
        except PackError:
            refused += 1
            continue
        players = rng.between(rules.about.min_players, rules.about.max_players)
        report = Report(rules, Setup(players, pack, rules.options_type()))
        report.play([rng.choice(["bot", "bot", "random"]) for _ in range(players)], str(played))
        assert report.finished == 1
        played += 1
