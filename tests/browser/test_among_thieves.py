from playwright.sync_api import expect

from rig.client import Caller
from rig.party import Party
from tests.browser.person import DESKTOP, play


def test_three_friends_play_a_whole_game_by_tapping(server, visitor):
    people = ann, bo, cy = visitor("Ann"), visitor("Bo", DESKTOP), visitor("Cy")
    link = ann.open_table(server.url, "Among Thieves")
    bo.join(link)
    cy.join(link)
    ann.shoot("waiting-room")
    ann.press("Start")

    bo.press("Pay a bribe")
    bo.tap("seat:0")
    bo.shoot("among-thieves-start")
    bo.confirm()
    expect(cy.page.locator(".ticker")).to_have_text("Bo pays Ann 1 ISK.")
    cy.press("Promise honor")
    cy.confirm()

    def choosing():
        return [person for person in people if person.page.locator(".sides").count()]

    play(people, until=choosing)
    (first, *_) = choosing()
    first.tap("disc:dishonorable")
    first.confirm()
    expect(first.page.locator(".secret")).to_contain_text("Face down: dishonorable")
    first.page.reload()
    expect(first.page.locator(".secret")).to_contain_text("Face down: dishonorable")
    first.press("Take it back")
    expect(first.status).to_contain_text("Your move")

    play(people)
    replay = Caller(server.url).get(f"/replays/{link.rpartition('/')[2]}")
    winner = replay["players"][replay["result"]["winners"][0]]["name"]
    for person in people:
        expect(person.page.locator(".finale h2")).to_contain_text(winner)
        expect(person.page.get_by_role("link", name="Watch the replay")).to_be_in_viewport()
    ann.shoot("among-thieves-end")


def test_the_largest_table_fits_a_phone(server, visitor):
    with Party(server.url, people=8) as party:

        def choosing_beside_two_events(socket):
            heist = socket.view["public"]["last_heist"]
            kinds = [prompt["kind"] for prompt in socket.view["prompts"]]
            return heist and len(heist["events"]) > 1 and "choose_disc" in kinds

        while not (seats := [s.seat for s in party.sockets if choosing_beside_two_events(s)]):
            party.move()
        ann = visitor().sit_as(party.players[seats[0]], party.id)
        for part in (".dock .status", ".dock .confirm", ".sides", ".reveal"):
            expect(ann.page.locator(part)).to_be_in_viewport(ratio=1)
        assert ann.page.evaluate("() => document.documentElement.scrollWidth") == 390
        ann.shoot("among-thieves-reveal")
