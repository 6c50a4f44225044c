import re
from itertools import count

from playwright.sync_api import expect

from rig.client import Caller
from rig.party import NAMES, Party
from rig.programs import eventually
from tests.browser.person import DESKTOP, play


def test_three_friends_play_a_whole_game_by_tapping(server, visitor):
    people = ann, bo, cy = visitor("Ann"), visitor("Bo", DESKTOP), visitor("Cy")
    link = ann.open_table(server.url, "Among Thieves")
    bo.join(link)
    cy.join(link)
    ann.shoot("waiting-room")
    ann.press("Start")

    boss = eventually(lambda: [p for p in people if p.page.locator(".status.mine").count()])[0]
    bidder, other = (person for person in people if person is not boss)
    purse = int(boss.page.locator(".purse b").inner_text())
    bidder.press("Make an offer", "More")
    expect(bidder.page.locator(".confirm")).to_have_text("Offer 2")
    bidder.confirm()
    other.press("No offer")
    offer = boss.page.locator('[data-kind="take_offer"]')
    expect(offer).to_have_accessible_description(f"Take 2 from {bidder.name}")
    offer.click()
    expect(boss.page.locator(".purse b")).to_have_text(str(purse + 2))
    expect(other.page.get_by_label(f"{bidder.name} paid {boss.name} 2 ISK")).to_be_visible()
    plate = other.page.locator(f'.plate[data-ref="seat:{people.index(bidder)}"]')
    expect(plate).to_have_attribute("data-explain", re.compile("Was promised a place"))
    expect(plate.locator(".badges .symbol")).to_have_count(1)
    other.press("Promise honor")
    other.confirm()

    def choosing():
        return [person for person in people if person.page.locator(".sides").count()]

    play(people, until=choosing)
    (first, *_) = choosing()
    expect(first.button("Stash", exact=False)).to_be_in_viewport(ratio=1)
    first.tap("disc:dishonorable")
    expect(first.page.locator(".confirm")).to_have_text("Betray")
    first.confirm()
    expect(first.page.locator(".team .disc.dishonorable")).to_have_count(1)
    for person in people:
        if person is not first:
            expect(person.page.locator(".team .disc.face-down")).to_have_count(1)
    first.page.reload()
    expect(first.page.locator(".team .disc.dishonorable")).to_have_count(1)
    first.press("Take it back")
    expect(first.status).to_contain_text("Your move")

    play(people)
    replay = Caller(server.url).get(f"/replays/{link.rpartition('/')[2]}")
    winner = replay["players"][replay["result"]["winners"][0]]["name"]
    for person in people:
        expect(person.page.locator(".finale h2")).to_contain_text(winner)
        expect(person.page.get_by_role("link", name="Watch the replay")).to_be_in_viewport()
    ann.shoot("among-thieves-end")


def test_bribes_are_shown_pair_by_pair_and_one_too_large_is_refused_aloud(server, visitor):
    with Party(server.url) as party:
        ann = visitor().sit_as(party.host, party.id)
        page, purse = ann.page, party.view["private"]["isk"]
        ann.press("Pay a bribe")
        ann.tap("seat:1")
        page.get_by_role("spinbutton").fill("40")
        party.answer(party.sockets[2], "promise")
        expect(page.locator(".ticker")).to_contain_text("Cy promises")
        expect(page.get_by_role("spinbutton")).to_have_value("40")
        expect(page.locator(".stepper")).to_contain_text(f"Too much: {purse} at most")
        expect(page.locator(".confirm")).to_have_attribute("aria-disabled", "true")
        page.get_by_role("spinbutton").fill("1")
        expect(page.locator(".confirm")).to_have_text("Pay Bo 1")
        ann.confirm()
        ann.press("Pay a bribe")
        ann.tap("seat:2")
        ann.confirm()
        for payee in ("Bo", "Cy"):
            expect(page.get_by_label(f"Ann paid {payee} 1 ISK")).to_be_visible()

        ann.press("Honor")
        expect(page.locator("dialog .honor-ladder li")).to_have_count(1)
        expect(page.locator("dialog .honor-ladder .name")).to_have_text(["Ann", "Bo", "Cy"])


def test_every_ending_can_be_read_while_the_target_is_chosen(server, visitor):
    with Party(server.url) as party:
        party.play_until_asked("choose_corporation")
        page = visitor().sit_as(party.host, party.id).page
        endings = page.locator(".choosable.deck .terms-of-ending")
        expect(endings).to_have_text([re.compile("Out goes whoever has")] * 3)


def test_the_recap_adds_up_and_says_whom_each_event_hit(server, visitor):
    with Party(server.url, people=5) as party:

        def has_it_all(heist):
            both = heist and heist["honorable"] and heist["dishonorable"]
            return both and heist["adjustment"] and any(heist.get("hits", ()))

        for seed in count():
            while not party.view["result"] and not has_it_all(party.view["public"]["last_heist"]):
                party.move()
            if has_it_all(heist := party.view["public"]["last_heist"]) and not party.view["result"]:
                break
            party.open("among-thieves", seed=str(seed))
            party.__enter__()
        ann = visitor().sit_as(party.host, party.id)
        ann.press("Recap")
        payout, bonus, times = heist["payout"], heist["adjustment"], heist["terms"]["multiplier"]
        terms = [payout - bonus, abs(bonus), payout, f"×{times}", payout * times]
        expect(ann.page.locator(".recap .term b")).to_have_text([str(term) for term in terms])
        hit = [NAMES[seat] for seats in heist["hits"] for seat in seats]
        expect(ann.page.locator(".recap .hit .name")).to_have_text(hit)
        ann.shoot("among-thieves-recap")
