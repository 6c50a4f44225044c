"""Every catalog is complete and sound, and the check that says so can fail."""

import pytest
from babel.messages import Message
from typer.testing import CliRunner

from app.cli.main import cli
from app.games import GAMES
from app.languages import upkeep
from app.languages.catalogs import SITE, Domain, entries, languages
from app.languages.faults import fault_in

HEAT = Domain(GAMES["heat"])


@pytest.mark.parametrize("domain", [SITE, *map(Domain, GAMES.values())], ids=lambda one: one.name)
def test_every_text_is_translated_with_its_arguments(domain):
    assert languages() == ("en", "de", "es")
    assert list(upkeep.faults(domain, languages()[1:])) == []


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "is not translated"),
        ("{seat:1} zahlt.", "leaves out amount"),
        ("{seat:1} zahlt {amount?m=ihn}.", "leaves out amount"),
        ("Er zahlt {amount}.", "leaves out {seat:1}"),
        ("{seat:1} zahlt {betrag}.", "has arguments that the English lacks: betrag"),
        ("{seat:1} zahlt {amount}. |dat=nichts", "leaves out amount, {seat:1}"),
        ("{seat:1} zahlt {amount}}.", "has a brace or a bar that belongs to no slot or form"),
        ("{amount:cap} zahlt {seat:1}.", None),
    ],
)
def test_an_entry_whose_arguments_differ_is_a_fault(translation, fault):
    assert fault_in(Message("{seat:1} pays {amount}.", translation)) == fault


def test_a_new_language_is_started_and_checked_from_the_command_line(catalog):
    path = catalog("fr", 'msgid "Gone"\nmsgstr "Parti"\n\nmsgid "Muscle"\nmsgstr "Gros bras"\n')

    def run(command):
        return CliRunner().invoke(cli, ["translations", command, "fr", "--only", "heat"])

    before = run("check")
    assert before.exit_code == 1
    assert "heat, fr: 'Gone' is no longer used." in before.stderr
    assert "heat, fr: 'Bank Job' is missing." in before.stderr
    assert run("update").exit_code == 0
    assert "Gone" not in path.read_text("utf-8")
    assert "heat, fr: 'Bank Job' is not translated." in run("check").stderr
    assert entries(HEAT, "fr") == {"Muscle": "Gros bras"}
    assert "no language's code" in CliRunner().invoke(cli, ["translations", "update", "zz"]).stderr


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("utf-8", "iso-8859-1").encode("latin-1"),
    ],
)
def test_a_catalog_reads_the_same_however_an_editor_saved_it(catalog, saved):
    path = catalog("fr", 'msgid "Muscle"\nmsgstr "Gros bêta"\n')
    path.write_bytes(saved(path.read_text("utf-8")))
    assert entries(HEAT, "fr") == {"Muscle": "Gros bêta"}


def test_a_catalog_that_cannot_be_read_is_named_and_its_language_falls_back(catalog):
    path = catalog("fr", 'msgid "Muscle"\nmsgstr "Gros bêta"\n')
    path.write_bytes(path.read_text("utf-8").encode("latin-1"))
    (fault,) = upkeep.faults(HEAT, ["fr"])
    assert fault.startswith("heat, fr: the file cannot be read.")
    assert entries(HEAT, "fr") == {}
