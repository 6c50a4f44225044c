"""No Honor Among Thieves, played by tapping."""

from playwright.sync_api import expect

from rig.party import NAMES, Party

SEED = "wax 485"
"""Ann starts, with a counter and a Traitor!, and Cy holds On Alert. The first job is the Wealthy
Merchant: 6 Coins behind a Watch Patrol and the Ceremonial Guards."""


def choose(person, *refs):
    for ref in refs:
        person.tap(ref)
    person.confirm()


def hold_open(party, step):
    """Asks for more time as soon as a window opens, so that a slow machine does not miss it."""

    def wait_prompt(socket):
        asked = any(step in prompt["heading"] for prompt in socket.view["prompts"])
        return asked and next((p for p in socket.view["prompts"] if p["kind"] == "wait"), None)

    bo = party.sockets[1]
    bo.until(wait_prompt)
    prompt = wait_prompt(bo)["id"]
    party.players[1].post(f"{party.path}/actions", id=prompt, prompt=prompt, answer={})


def passes(question, *people):
    for person in people:
        expect(person.status).to_contain_text(question)
        person.press("Pass")


def test_three_people_bargain_rob_counter_and_betray(server, visitor):
    options = {"first_game": True, "rounds": 2}
    with Party(server.url, "no-honor", seed=SEED, options=options) as party:
        guests = zip(NAMES, party.players, strict=False)
        ann, bo, cy = people = [visitor(name).sit_as(guest, party.id) for name, guest in guests]
        picks = "shyster second-story-man.2 bruiser.2 safecracker second-story-man.1 fence"
        for person, member in zip([ann, bo, cy, cy, bo, ann], picks.split(), strict=True):
            choose(person, f"member:{member}")

        ann.press("Exchange")
        choose(ann, "seat:2")
        ann.tap("member:safecracker")
        ann.page.get_by_label("Coins you give").fill("1")
        expect(ann.page.locator(".exchange .give > p")).to_have_text("You give 1 Coin")
        expect(ann.page.locator(".exchange .take > p")).to_have_text("You get the Safecracker")
        ann.shoot("no-honor-exchange")
        ann.confirm()
        expect(cy.page.locator(".happening")).to_contain_text("Cy gives the Safecracker")
        cy.shoot("no-honor-offered")
        cy.press("Make a counter-offer")
        cy.tap("member:safecracker")
        cy.page.get_by_label("Coins you get").fill("3")
        expect(cy.page.locator(".exchange .give > p")).to_have_text("You give the Safecracker")
        expect(cy.page.locator(".exchange .take > p")).to_have_text("You get 3 Coins")
        cy.confirm()
        ann.press("Accept")
        ann.confirm()
        expect(ann.page.locator(".crew").first).to_contain_text("Safecracker")

        choose(ann, "job:0")
        choose(ann, "line:0:0", "member:shyster")
        expect(ann.status).to_contain_text("Ceremonial Guards")
        ann.tap("member:second-story-man.1")
        expect(ann.page.locator('[data-ref="line:1:1"]')).to_contain_text("1/2")
        expect(ann.page.locator(".line.chosen")).to_have_count(0)
        ann.tap("member:second-story-man.2")
        expect(ann.page.locator('.chosen[data-ref="line:1:1"]')).to_contain_text("2/2")
        ann.shoot("no-honor-planner")
        ann.confirm()
        ann.page.get_by_label("Coins for Bo").fill("2")
        ann.confirm()
        expect(bo.status).to_contain_text("Ann's offer is 2 Coins")
        bo.shoot("no-honor-invited")
        bo.page.locator(".jail").scroll_into_view_if_needed()
        expect(bo.page.locator(".glance")).to_contain_text("Defenses met: 2 of 2")
        bo.page.locator(".glance button").click()
        expect(bo.page.locator(".terms")).to_be_in_viewport()
        expect(bo.page.locator(".glance")).to_have_count(0)
        bo.press("Name your price")
        bo.page.get_by_label("Your Coins").fill("4")
        bo.confirm()
        expect(ann.page.locator(".terms")).to_contain_text("asks 4")
        ann.press("Agree and go")
        ann.confirm()

        hold_open(party, "hinder")
        cy.tap("hand:3")
        expect(cy.page.locator('.chosen[data-ref="post:1"]')).to_be_visible()
        cy.shoot("no-honor-complications")
        cy.confirm()
        passes("Help or hinder", ann, bo)
        hold_open(party, "On Alert")
        expect(ann.status).to_contain_text("Counter Cy's On Alert")
        ann.tap("hand:0")
        ann.shoot("no-honor-counter")
        ann.confirm()
        hold_open(party, "One Step Ahead")
        passes("Counter Ann's One Step Ahead", bo, cy)
        hold_open(party, "hinder")
        passes("Help or hinder", *people)

        expect(bo.status).to_contain_text("Lay a card face down")
        expect(bo.page.locator(".honor")).to_have_text("Honor holds")
        choose(ann, "hand:0")
        expect(bo.page.locator(".card-back.laid")).to_have_count(1)
        bo.shoot("no-honor-truth")
        choose(bo, "hand:0")
        expect(cy.page.locator(".honor")).to_have_text("Honor is broken")
        expect(cy.page.locator(".account")).to_contain_text("Ann betrays the crew")
        expect(cy.page.locator(".takes li").first).to_contain_text("+6")
        expect(cy.page.locator(".takes li").last).to_contain_text("Kept their word")
        ann.shoot("no-honor-betrayal")
        cy.press("Put this away")
        expect(cy.page.locator(".account")).to_have_count(0)

        for person in (bo, cy):
            person.context.close()
        for player in party.players:
            player.call("PUT", f"{party.path}/stand-in", on=True)
        party.sockets[0].until(lambda socket: socket.view["result"])
        ann.page.reload()
        expect(ann.page.locator(".score")).to_have_count(3)
        expect(ann.page.locator(".score").first).to_contain_text("Stash")
        ann.shoot("no-honor-end")


def test_a_table_of_five_fits_a_phone(server, visitor, axe):
    with Party(server.url, "no-honor", people=5, seed="busy") as party:
        party.host.call("PUT", f"{party.path}/pause", on=True)  # No window closes by itself.
        ann = visitor().sit_as(party.host, party.id)
        ann.shoot("no-honor-agendas")
        party.play_until_asked("draft")
        expect(ann.status).to_contain_text("Draft a Character")
        ann.shoot("no-honor-draft")
        party.play_until_asked("end_turn")
        party.host.call("PUT", f"{party.path}/pause", on=False)
        ann.page.reload()
        expect(ann.page.locator(".crew")).to_have_count(5)
        ann.shoot("no-honor-busy")
        assert axe(ann.page) == []
        for part in (".dock .status", ".hand"):
            expect(ann.page.locator(part)).to_be_in_viewport(ratio=0.9)

        partner = ann.page.locator('[data-ref="seat:1"]')
        expect(partner).not_to_be_in_viewport()
        ann.press("Exchange")
        expect(partner).to_be_in_viewport(ratio=1)


def test_the_page_passes_only_for_a_player_who_cannot_react(server, visitor):
    with Party(server.url, "no-honor") as party:

        def reactions():
            """For each seat that has yet to pass, how many other answers it has."""
            asked = [[p["kind"] for p in s.view["prompts"] if p["awaited"]] for s in party.sockets]
            return {seat: len(kinds) - 1 for seat, kinds in enumerate(asked) if "pass" in kinds}

        party.host.call("PUT", f"{party.path}/pause", on=True)
        while not (0 in (counts := reactions()).values() and any(counts.values())):
            party.move()
        idle, armed = min(counts, key=counts.get), max(counts, key=counts.get)
        people = [visitor().sit_as(party.players[seat], party.id) for seat in (idle, armed)]
        for person in people:
            person.press("Table menu")
            person.page.get_by_label("Pass for me when I cannot react").check()
            person.press("Close")
        people[1].press("Wait, let me think")
        expect(people[1].button("Wait, let me think")).to_be_hidden()
        party.host.call("PUT", f"{party.path}/pause", on=False)

        expect(people[0].status).to_have_text("Waiting in case anybody reacts")
        people[1].page.clock.install()
        people[1].page.reload()
        expect(people[1].status).to_contain_text("Your move")
        people[1].page.clock.run_for(4000)
        for socket in party.sockets:
            socket.sync()
        assert (idle in reactions(), armed in reactions()) == (False, True)
