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
    ann.page.get_by_text("Job", exact=True).click()
    expect(ann.page.locator(".card-list strong").first).to_have_text(NAME)
    ann.shoot("pack-cards")
    ann.press("Close", "Add a bot")
    expect(ann.page.locator(".roster li")).to_have_count(2)
    ann.press("Add a bot", "Start")
    expect(ann.page.locator(".heat")).to_be_visible()
    ann.press("Table menu", "Browse the cards")
    expect(ann.page.get_by_role("dialog").last).to_contain_text("The host's own pack")
