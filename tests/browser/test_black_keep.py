import re
from math import dist

from msgspec import convert
from playwright.sync_api import expect

from app.engine import Rng, View
from app.games import GAMES
from rig.party import Party
from tests.browser.person import play

RULES = GAMES["black-keep"]

SETTING_UP = {"lay_tile": "Lay your tile", "choose_ways": "Choose the tile", "slip_in": "slip in"}


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def take_advice(person, view, bot):
    """Make the move that a bot would, by tapping its card and then its hex."""
    reply = bot.move(convert(view, View[RULES.public_type, RULES.private_type]))
    prompt = reply.prompt
    if prompt.instant:
        return person.press(prompt.label)
    if prompt.ref:
        person.tap(prompt.ref)
    for field in prompt.fields:
        for option in field.options if len(field.options) > field.min else ():
            if option.value in reply.answer[field.name]:
                person.tap(option.ref)
    return person.confirm()


def test_a_whole_game_by_tapping_cards_and_hexes(server, visitor):
    with Party(server.url, "black-keep", people=2, seed="keep") as party:
        ann, (hers, his) = visitor().sit_as(party.host, party.id), party.sockets
        page, bot = ann.page, RULES.bot(0, RULES.house_setup(2), Rng("advice"))
        while not hers.view["result"]:
            if 1 in his.view["waiting"]:  # Bo hangs back at his door, so that Ann has time.
                awaited = [prompt for prompt in his.view["prompts"] if prompt["awaited"]]
                prompt = next(
                    (p for p in awaited if p["kind"] == "done" or p["subject"] == "rest"),
                    awaited[0],
                )
                answer = {
                    field["name"]: [field["options"][0]["value"]] for field in prompt["fields"]
                }
                party.players[1].post(
                    f"{party.path}/actions", id=prompt["id"], prompt=prompt["id"], answer=answer
                )
                party.reach(his.seq + 1)
                continue
            expect(page.locator(".status.mine, .carry-on")).to_be_visible()
            page.evaluate("() => document.querySelector('.carry-on')?.click()")
            if hers.view["public"]["thieves"][0]["carrying"] and hers.view["public"]["phase"] == 3:
                for part in (".dock .status", ".secret", ".burglar"):
                    expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
                expect(page.locator(".burglar")).to_have_count(1)
                expect(page.locator(".to-exit")).to_have_count(1)
                ann.shoot("keep-carrying")
            table, trail = hers.view["public"], hers.view["private"]["trail"]
            thief = table["thieves"][0]
            if (
                thief["carrying"]
                and table["phase"]
                and trail[-1] in table["outside"][thief["exit"]]
            ):
                expect(page.locator(".news")).to_contain_text("off the map")
                ann.shoot("keep-door")
            take_advice(ann, hers.view, bot)
            party.reach(hers.seq + 1)
        play([ann])
        expect(page.locator(".finale")).to_contain_text("Ann escapes with the")
        expect(page.locator(".trail.whole")).to_have_count(2)
        ann.shoot("keep-end")


def test_laying_tiles_and_looking_round_the_largest_keep(server, visitor):
    options = {"difficulty": "hard", "quick_setup": False}
    with Party(server.url, "black-keep", options=options) as party:
        ann = visitor().sit_as(party.host, party.id)
        page = ann.page
        for kind, words in SETTING_UP.items():
            party.play_until_asked(kind)
            expect(ann.status).to_contain_text(words)
            ann.choose()
            ann.shoot(f"keep-{kind}")
            ann.confirm()
            party.reach(party.sockets[0].seq + 1)
        party.play_until_asked("play_card")
        expect(ann.status).to_contain_text("Play a card")
        expect(page.locator(".guard")).to_have_count(6)

        def hex_height():
            return page.locator(".vault").evaluate("(e) => e.getBoundingClientRect().height")

        close = hex_height()
        assert close > 40
        expect(page.locator(".burglar")).to_be_in_viewport()
        ann.press("Show the whole keep")
        expect(page.locator(".to-vault")).to_be_hidden()
        for guard in page.locator(".guard").all():
            expect(guard).to_be_in_viewport()
        whole = hex_height()
        ann.press("Zoom in")
        assert whole < hex_height() < close

        before, fingers = hex_height(), ann.context.new_cdp_session(page)
        for kind, apart in (
            ("touchStart", 20),
            ("touchMove", 40),
            ("touchMove", 60),
            ("touchMove", 90),
        ):
            points = [{"x": 195 + side * apart, "y": 330} for side in (-1, 1)]
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        assert hex_height() > before

        left = page.locator(".port").evaluate("(port) => port.scrollLeft")
        page.mouse.move(250, 330)
        page.mouse.down()
        page.mouse.move(150, 330, steps=4)
        page.mouse.up()
        assert page.locator(".port").evaluate("(port) => port.scrollLeft") > left
        ann.press("Find my thief")
        expect(page.locator(".burglar")).to_be_in_viewport()


def test_a_card_that_can_land_anywhere_is_aimed_with_the_arrow_keys(server, visitor):
    with Party(server.url, "black-keep", people=1, bots=1, seed="r2") as party:
        ann = visitor().sit_as(party.host, party.id)
        page = ann.page
        play([ann], until=lambda: "Buy" in ann.status.inner_text())
        ann.tap("market:rock")
        ann.tap("card:west")
        ann.confirm()
        ann.press("Done buying")
        ann.tap("card:rock")
        stop = page.locator('.target[tabindex="0"]')
        start = stop.get_attribute("data-ref")
        stop.focus()
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(page.locator(".target.chosen")).not_to_have_attribute("data-ref", start)
        ann.shoot("keep-aiming")
        ann.confirm()
        expect(page.locator(".port .rock")).to_have_count(1)


def test_a_newcomer_is_shown_the_way_and_the_key(server, visitor):
    with Party(server.url, "black-keep", people=1, bots=1, seed="r2") as party:
        ann = visitor().sit_as(party.host, party.id)
        page = ann.page
        play([ann], until=lambda: "Buy" in ann.status.inner_text())
        signpost = page.locator(".to-vault")
        expect(page.locator(".vault")).not_to_be_in_viewport(ratio=0.5)
        expect(signpost).to_be_in_viewport(ratio=1)
        vault, thief = (middle(page.locator(part)) for part in (".vault", ".burglar"))
        assert dist(middle(signpost), vault) < dist(thief, vault)

        ann.press("Done buying")
        expect(ann.status).to_contain_text("Play a card")
        for card in page.locator(".secret .card").all():
            box = card.bounding_box()
            assert min(box["width"], box["height"]) >= 44

        ann.button("Key", exact=False).click()
        expect(page.get_by_role("dialog", name="Key to the map")).to_contain_text("Pursuing")
        ann.shoot("keep-key")


def test_a_caught_thief_is_told_why_and_shown_where(server, visitor):
    options = {"difficulty": "hard"}
    with Party(server.url, "black-keep", people=2, seed="caught", options=options) as party:
        hers, rng = party.sockets[0], Rng("blunder")
        while not (caught := [t["caught"] for t in hers.view["public"]["thieves"]]).count(True):
            seat = hers.view["waiting"][0]
            prompts = [p for p in party.sockets[seat].view["prompts"] if p["awaited"]]
            prompt = rng.choice([p for p in prompts if p["kind"] == "done"] or prompts)
            answer = {f["name"]: [rng.choice(f["options"])["value"]] for f in prompt["fields"]}
            seq = hers.seq
            party.players[seat].post(
                f"{party.path}/actions", id=prompt["id"], prompt=prompt["id"], answer=answer
            )
            party.reach(seq + 1)
        loser = caught.index(True)

        out = visitor().sit_as(party.players[loser], party.id)
        expect(out.page.locator(".fate")).to_contain_text(re.compile(r"guard of the .* catches"))
        for part in (".fate", ".burglar.caught"):
            expect(out.page.locator(part)).to_be_in_viewport(ratio=0.95)
        out.shoot("keep-caught")

        rival = visitor().sit_as(party.players[1 - loser], party.id)
        expect(rival.page.locator(".arrest")).to_have_count(1)
        expect(rival.page.locator(".fate")).to_have_count(0)
