import re

from playwright.sync_api import expect

from rig.party import Party
from tests.browser.person import DESKTOP


def test_scrubbing_and_switching_eyes(server, visitor, axe, game_id):
    with Party(server.url, game_id) as party:
        party.play(15 if game_id == "black-keep" else 50)  # Careless thieves are soon caught.
        party.sockets[1].send({"type": "chat", "text": "I would never"})
        said_at = party.sockets[1].next("chat")["seq"]
        party.play(5)
        party.abandon()
    last = party.sockets[0].seq
    ann = visitor(size=DESKTOP)
    page, position = ann.page, ann.page.locator(".position")
    page.goto(f"{server.url}/replay/{party.id}")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Abandoned")
    expect(page.get_by_role("log", name="Log", exact=True)).not_to_contain_text("I would never")

    page.get_by_role("slider", name="Move").fill(str(said_at))
    expect(page.get_by_role("log", name="Log", exact=True)).to_contain_text("Bo: I would never")
    assert axe(page) == []
    ann.shoot(f"{game_id}-replay")

    boards = {page.locator(".board").inner_html()}
    for label, eyes in [
        ("A spectator's eyes", "spectator"),
        ("Ann's eyes", "0"),
        ("Bo's eyes", "1"),
    ]:
        page.get_by_label("Whose eyes").select_option(label)
        expect(page).to_have_url(re.compile(rf"at={said_at}&eyes={eyes}$"))
        boards.add(page.locator(".board").inner_html())
    has_secrets = party.sockets[0].view["private"] != party.sockets[1].view["private"]
    assert len(boards) == 4 or not has_secrets

    page.reload()
    expect(position).to_have_text(f"Move {said_at} of {last}")
    expect(page.get_by_label("Whose eyes")).to_have_value("Bo's eyes")
    for key, seq in [("End", last), ("ArrowLeft", last - 1), ("Home", 0), ("ArrowRight", 1)]:
        page.keyboard.press(key)
        expect(position).to_have_text(f"Move {seq} of {last}")


def test_the_story_leads_to_its_moments_and_the_game_can_be_dealt_again(server, visitor):
    with Party(server.url) as party:
        party.play()
    story = party.host.get(f"/replays/{party.id}/story")
    ann = visitor().sit_as(party.host, party.id)
    page, position = ann.page, ann.page.locator(".position")
    page.get_by_role("link", name="Watch the replay").click()

    ann.press("Next round")
    expect(position).to_contain_text(f"Move {story['rounds'][1]['seq']} ")
    ann.press("Previous round", "Play")
    expect(position).not_to_contain_text(re.compile("Move [01] "))
    ann.press("Pause", "Story")
    expect(page.locator(".chart path")).to_have_count(3)
    ann.shoot("story")
    betrayal = [moment["kind"] for moment in story["moments"]].index("reveal")
    page.locator(".moments button").nth(betrayal).click()
    expect(position).to_contain_text(f"Move {story['moments'][betrayal]['seq']} ")
    expect(page.locator(".reveal.betrayal")).to_be_visible()
    for plate in page.locator(".players .plate").all():  # Honor, and the ISK behind the screen.
        expect(plate.locator(".amount")).to_have_count(2)

    ann.press("Replay menu", "Deal it again")
    expect(page.locator(".preset-seed")).to_contain_text("“party”")
