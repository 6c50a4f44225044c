import os

import pytest
from playwright.sync_api import expect

from app.games import GAMES

NAME = "<img src=x onerror=a()>"


def test_a_pack_is_chosen_on_the_new_table_page_and_its_text_stays_text(server, visitor):
    def choose(source):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": source.encode()}
        ann.page.get_by_label("Pack file").set_input_files(file)
        ann.press("Open a table")

    ann = visitor()
    source = GAMES["heat"].house_pack_source.decode().replace("House pack", "Ann's box")
    ann.page.goto(server.url)
    ann.press("Play Heat")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.get_by_text("Your own cards").click()
    choose(source.replace("amount = 13", "amuont = 13").replace('"Heavy"', "“Heavy”"))
    expect(ann.page.locator(".faults")).to_contain_text("Did you mean 'amount'?")
    ann.shoot("pack-faults")

    choose(source.replace("Bank Job", NAME))
    expect(ann.page.get_by_text("The host's own pack, “Ann's box”.")).to_be_visible()
    ann.press("Cards")
    ann.page.locator("summary", has_text="Job").click()
    expect(ann.page.locator(".card-list strong").first).to_have_text(NAME)
    ann.shoot("pack-cards")
    ann.press("Close", "Add a bot")
    expect(ann.page.locator(".roster li")).to_have_count(2)
    ann.press("Add a bot", "Start")
    expect(ann.page.locator(".heat")).to_be_visible()
    ann.press("Table menu", "Browse the cards")
    expect(ann.page.get_by_role("dialog").last).to_contain_text("The host's own pack")


HEAT = GAMES["heat"].house_pack_source.decode().replace("House pack", "Mine")


@pytest.fixture
def ann(server, visitor):
    """At the sheet for a new table of Heat."""
    ann = visitor()
    ann.page.goto(server.url)
    ann.press("Play Heat")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.get_by_text("Your own cards").click()
    return ann


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.toml"


def offer(person, file, content):
    file.write_bytes(content)
    person.page.get_by_label("Pack file").set_input_files(file)
    person.press("Open a table")


def card_names(person):
    expect(person.page.get_by_text("The host's own pack, “Mine”.")).to_be_visible()
    cards = person.page.request.get(person.page.url.replace("/t/", "/api/v1/tables/") + "/cards")
    return {card["name"] for card in cards.json()["cards"]}


def test_a_file_mended_after_it_was_chosen_is_asked_for_again(ann, file):
    faults = ann.page.locator(".faults")
    offer(ann, file, HEAT.replace("copies =", "copeis =", 1).encode())
    expect(faults).to_contain_text("Did you mean 'copies'?")
    mended = HEAT.replace("Bank Job", "Mended").encode()
    file.write_bytes(mended)
    os.utime(file, (0, file.stat().st_mtime + 60))
    ann.press("Open a table")
    expect(faults).to_have_text("mine.toml has changed or moved. Choose it again.")
    ann.press("Open a table")
    expect(faults).to_have_text("Choose the pack's file, or other cards.")
    offer(ann, file, mended)
    assert "Mended" in card_names(ann)


def test_the_wrong_file_is_called_what_it_is(ann, file):
    faults = ann.page.locator(".faults")
    offer(ann, file, b"name;kind;copies\r\nBank Job;job;2\r\n")
    expect(faults).to_contain_text("This looks like a spreadsheet's table (CSV). A pack is a TOML")
    offer(ann, file, GAMES["among-thieves"].house_pack_source.replace(b"House pack", b"Other"))
    expect(faults).to_have_text("“Other” is a pack for Among Thieves. Choose one for Heat.")
    ann.page.get_by_role("combobox", name="Cards").select_option("The house pack")
    ann.press("Open a table")
    expect(ann.page.locator(".invitation")).to_be_visible()
    expect(ann.page.get_by_text("The host's own pack")).to_have_count(0)


def test_my_packs_are_offered_again_for_their_own_game(server, ann, file, axe):
    packs = ann.page.get_by_role("combobox", name="Cards")
    for card in "First Draft", "Second Draft":
        offer(ann, file, HEAT.replace("Bank Job", card).encode())
        assert card in card_names(ann)
        ann.page.goto(server.url)
        ann.press("Play Heat")
        expect(packs).to_contain_text("Yours: Mine")
    expect(ann.page.get_by_role("option", name="Yours: Mine")).to_have_count(2)
    packs.select_option("Yours: Mine (latest)")
    assert axe(ann.page) == []
    ann.shoot("pack-choice")
    ann.press("Open a table")
    assert "Second Draft" in card_names(ann)

    ann.page.goto(server.url)
    ann.press("Play Among Thieves")
    ann.page.get_by_text("Your own cards").click()
    expect(packs.get_by_role("option")).to_have_text(["The house pack", "A file"])


def test_a_file_that_is_not_unicode_is_shown_as_read_before_it_is_played(server, ann, file):
    faults = ann.page.locator(".faults")
    offer(ann, file, HEAT.replace("Bank Job", "Włamanie").encode("cp1250"))
    expect(faults).to_contain_text("read as Windows-1252 (Western European). Save it as UTF-8")
    expect(faults).to_contain_text('name = "W³amanie"')
    ann.shoot("pack-warning")
    offer(ann, file, HEAT.replace("Bank Job", "Włamanie").encode())
    assert "Włamanie" in card_names(ann)

    ann.page.goto(server.url)
    ann.press("Play Heat")
    expect(ann.page.get_by_label("Pack file")).to_be_visible()
    offer(ann, file, HEAT.replace("Bank Job", "Café").encode("cp1252"))
    expect(faults).to_contain_text('name = "Café"')
    ann.press("Open a table")
    assert "Café" in card_names(ann)
