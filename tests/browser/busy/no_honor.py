"""No Honor's crowded moments, and how a player gets to each of its prompts."""

from playwright.sync_api import expect

from tests.browser.person import CONFIRM

PANES = {"heist": "jobs", "recruit": "hire"}
PLAYS = ("play", "no_honor", "ability")
FILLING = ("assign", "reassign", "team", "line")


def find(person, selector):
    """A thing on the stage, on whichever page of cards it is."""
    found, more = person.page.locator(selector), person.page.locator(".stage .more")
    for _ in range(12):
        if found.count():
            break
        for button in more.all():
            button.click()
    return found.first


def start(person, prompt):
    page, kind = person.page, prompt["kind"]
    tab = page.locator(f'[data-pane="{"hire" if prompt["ref"] == "jail" else PANES.get(kind, "actions")}"]')
    if tab.count() and kind not in PLAYS:
        tab.click()
    button = page.locator(f'[data-kind="{kind}"]')
    if kind in PLAYS and prompt["awaited"] and page.locator(".tray").count():
        find(person, f'.slip[data-use="{kind}"][data-ref="{prompt["ref"]}"]').click()
    elif kind in PLAYS:
        person.page.locator(".chip", has_text="Schemes").click()
        page.get_by_role("dialog").get_by_role("button", name=prompt["label"], exact=True).first.click()
    elif button.count():
        button.first.click()
    elif kind == "give":
        person.press("Table")
        button.click()
    elif prompt["ref"]:
        find(person, f'.stage .choosable[data-ref="{prompt["ref"]}"]').click()


def choose(person, option):
    """A skill is named after the piece that has it."""
    ref = option["ref"]
    if "/" in ref and not person.page.locator(f'[data-ref="{ref}"]').count():
        person.page.locator(f'.post [data-ref^="{ref.split("/")[0]}/"]').click()
    piece = find(person, f'.choosable[data-ref="{ref}"]')
    if piece.get_attribute("aria-pressed") != "true":
        piece.click()


def begin(person, prompt):
    if prompt["kind"] in FILLING:
        person.tap(f"post:{prompt['subject']}")
        expect(person.status).to_contain_text("Who faces")
        return
    if prompt["instant"]:
        return
    start(person, prompt)
    for field in prompt["fields"]:
        if field["type"] == "pick" and "start" not in field:
            for option in field["options"][-max(1, field["min"]) :]:
                choose(person, option) if option.get("ref") else person.press(option["label"])
    person.page.wait_for_selector(f"{CONFIRM}[aria-disabled=false]")
