from playwright.sync_api import expect

from app.games.den_of_thieves.moves import MOVES
from rig.party import Party
from tests.browser.person import DESKTOP, play

TALL_PHONE = {"width": 390, "height": 844}
"""This table is not on the frame, and needs this much room to show its map whole."""

GAME = "den-of-thieves"


def own_thief(person, name, best, ratings, bonus):
    person.press("Make my own")
    person.page.get_by_label("Name", exact=True).fill(name)
    for choice in (best, ratings, bonus):
        person.press(choice)
        person.confirm()


MY_MOVE = """() => {
  document.querySelector(".carry-on")?.click();
  return document.querySelector(".status.mine");
}"""


def pick_the_first(person, prompt):
    """The fewest options that will do, but every maybe."""
    for field in prompt["fields"]:
        options = person.page.locator(f'.answer[data-field="{field["name"]}"] .option')
        for place in range(field["max" if field["name"] == "maybes" else "min"]):
            options.nth(place).click()


def take_a_step(person, view, side):
    """One move of a player who leads everybody to the centre, and tries the best move that fits."""
    prompts = {prompt["kind"]: prompt for prompt in view["prompts"] if prompt["awaited"]}
    scene = view["public"]["scene"]
    if "travel" in prompts:
        spaces = [option["value"] for option in prompts["travel"]["fields"][0]["options"]]
        person.tap(f"space:{next(space for space in ('12', '7', '2') if space in spaces)}")
        for other in person.page.locator("[data-field=bring] .option").all():
            other.click()
    elif "move" in prompts and scene["obstacle"]:
        thief = view["public"]["thieves"][scene["lead"]]
        best = max(scene["obstacle"]["moves"], key=lambda m: thief["ratings"][MOVES[m].draws])
        person.tap(f"move:{best}")
    else:
        kind = next((k for k in (side, "wrap_up", "turn") if k in prompts), next(iter(prompts)))
        if len(prompts) > 1:
            person.page.locator(f".offers [data-kind={kind}]").click()
        if prompts[kind]["instant"]:
            return
        pick_the_first(person, prompts[kind])
    person.confirm()


def test_three_thieves_help_hinder_and_pull_off_the_big_score(server, visitor):
    with Party(
        server.url, GAME, people=3, seed="gaslight", options={"rounds_before_score": 0}
    ) as party:
        ann, bo, cy = people = [
            visitor(name, TALL_PHONE).sit_as(player, party.id)
            for name, player in zip(("Ann", "Bo", "Cy"), party.players, strict=True)
        ]
        expect(ann.page.locator(".ready")).to_have_count(17)
        ann.shoot("den-start")
        own_thief(
            ann,
            "Moth",
            "Stealth",
            "Danger 3, Persuasion 2, Magic 1",
            "Magic, to get free of a spell",
        )
        for person, card in ((bo, "JD"), (cy, "QD")):
            expect(person.page.locator(".character")).to_have_count(people.index(person))
            person.tap(f"ready:{card}")
            person.confirm()
        ann.press("Rate each, 1 to 4")
        for row in ann.page.locator(".dock .answer").all():
            row.get_by_role("button", name="4").click()
        ann.confirm()
        for person in (bo, cy):
            person.press("Warily: 2 for all")
        cy.press("Thieves")
        expect(cy.page.get_by_text("Jacqueline 4 · Elissa Nai 4")).to_be_visible()
        cy.press("Story")
        expect(ann.page.locator(".space.down")).to_have_count(8)
        expect(ann.status).to_contain_text("Start Moth at a tip")
        ann.shoot("den-map")

        ann.page.get_by_label("Narration").fill("Moth turns up her collar.")
        ann.press("Add to the story")
        expect(cy.page.locator(".narration")).to_contain_text("Moth turns up her collar.")
        party.sockets[0].sync()
        party.reach(party.sockets[0].seq)
        shot = set()
        while not party.view["result"]:
            seq, seat = party.sockets[0].seq, party.view["waiting"][0]
            person, view = people[seat], party.sockets[seat].view
            person.page.wait_for_function(MY_MOVE)
            if (kind := view["prompts"][0]["kind"]) not in shot and view["public"]["round"] > 1:
                shot.add(kind)
                person.shoot(f"den-{kind}")
            betrays = person is bo and view["public"]["round"] == 1
            take_a_step(person, view, "hinder" if betrays else "help")
            party.reach(seq + 1)

        expect(ann.status).to_have_text("The Big Score is pulled off.")
        expect(ann.page.get_by_role("link", name="Download the story")).to_be_in_viewport()
        ann.shoot("den-end")
        with ann.page.expect_download() as download:
            ann.page.get_by_role("link", name="Download the story").click()
        story = download.value.path().read_text()
        for passage in (
            "## Scene 1: Moth",
            "> Moth turns up her collar. (Ann)",
            "lends a hand",
            "Jacqueline plays false",
            "## Epilogues",
        ):
            assert passage in story


def test_a_phone_keeps_the_story_and_the_choice_in_view(server, visitor):
    with Party(server.url, GAME, people=2) as party:
        while not any(prompt["kind"] == "travel" for prompt in party.view["prompts"]):
            party.move()
        ann = visitor(size=TALL_PHONE).sit_as(party.host, party.id)
        last_line = ann.page.locator(".story .feed p").last
        expect(ann.page.locator(".map")).to_be_in_viewport(ratio=1)
        expect(last_line).to_be_in_viewport()

        ann.press("Thieves")
        expect(ann.page.locator(".character").first).to_be_in_viewport()
        while not any(prompt["kind"] == "move" for prompt in party.view["prompts"]):
            party.move()
        ann.page.wait_for_function(MY_MOVE)
        expect(ann.button("Story")).to_have_attribute("aria-pressed", "true")
        expect(ann.page.locator(".moves")).to_be_in_viewport(ratio=1)
        expect(ann.page.locator(".trouble")).to_be_in_viewport(ratio=1)
        expect(last_line).to_be_in_viewport(ratio=1)


def test_a_settled_question_shows_its_reply(server, visitor):
    def concealment():
        scene = party.view["public"]["scene"]
        draw = scene["draws"][0] if scene and scene["draws"] else None
        settled = draw and draw["move"] == "conceal" and draw["asks"][0]["settled"] is not None
        return draw if settled else None

    with Party(server.url, GAME, people=2) as party:
        while not (draw := concealment()):
            party.move()
        ann = visitor(size=TALL_PHONE).sit_as(party.host, party.id)
        reply = "No." if draw["asks"][0]["settled"] else "Yes."
        expect(ann.page.locator(".draw li").first).to_have_text(f"Does anyone find out? {reply}")


def test_anyone_can_pause_or_strike_a_passage(server, visitor):
    with Party(server.url, GAME, people=2) as party:
        ann = visitor(size=TALL_PHONE).sit_as(party.host, party.id)
        bo = visitor("Bo", DESKTOP).sit_as(party.players[1], party.id)
        ann.page.get_by_label("Narration").fill("Something with spiders.")
        ann.press("Add to the story")
        expect(bo.page.locator(".narration")).to_contain_text("Something with spiders.")
        expect(bo.page.locator(".talk")).not_to_contain_text("spiders")
        ann.page.get_by_label("Narration").fill("Half a senten")

        bo.press("Pause")
        expect(ann.page.locator(".about-pause")).to_be_visible()
        bo.press("Strike this passage")
        bo.page.get_by_role("dialog").get_by_role("button", name="Strike this passage").click()
        expect(ann.page.locator(".narration")).to_have_count(0)
        expect(ann.page.get_by_label("Narration")).to_have_value("Half a senten")
        ann.press("Resume")
        expect(bo.button("Pause")).to_be_visible()


def test_the_dealer_gets_a_brief_at_the_largest_table(server, visitor):
    with Party(server.url, GAME, people=6, options={"dealer": "rotating"}) as party:

        def dealing():
            return party.view["public"]["round"] > 2 and any(
                p["kind"] == "frame" for p in party.view["prompts"]
            )

        while not dealing():
            party.move()
        ann = visitor(size=TALL_PHONE).sit_as(party.host, party.id)
        expect(ann.page.locator(".brief p").first).to_have_text(
            party.view["public"]["scene"]["brief"][0]
        )
        expect(ann.page.locator(".story .feed p").last).to_be_in_viewport()
        ann.shoot("den-dealer")
        play([ann], until=lambda: not ann.page.locator(".brief[open]").count())
        expect(ann.page.locator('[data-ref="do:inflict:"]')).to_be_visible()
