"""Den of Thieves, as its players meet it. `test_story.py` has the writing and mending of words."""

from itertools import count

from playwright.sync_api import expect

from rig.party import Party
from tests.browser.busy.den_of_thieves import GAME, move
from tests.browser.feeds import Feed
from tests.browser.person import CONFIRM, DESKTOP, stop_the_clock

SMALL = {"width": 360, "height": 550}
MOST_MOVES = 3000
TAKES_A_TAP = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def prompts(socket, kind):
    return [prompt for prompt in socket.view["prompts"] if prompt["kind"] == kind]


def offered(person, label):
    """An option's button. If its face has words of its own, the label is its description."""
    described = person.page.locator(f'button[aria-description="{label}"]')
    return person.button(label).or_(described)


def staged(socket):
    return socket.view["public"]["scene"]


def play_until(party, kind, holds=lambda socket, prompt: True):
    """Play on, in further stories if need be, until a seat has such a prompt."""
    options, seeds = party.sockets[0].table["options"], count()
    for _ in range(MOST_MOVES):
        for socket in party.sockets:
            for prompt in prompts(socket, kind):
                if holds(socket, prompt):
                    return socket, prompt
        if party.view["result"]:
            party.open(GAME, options=options, seed=f"story {next(seeds)}")
            party.start()
        else:
            move(party)
    raise AssertionError(f"nobody was offered {kind}")


def seated(visitor, party, socket, size=SMALL):
    return visitor(size=size).sit_as(party.players[socket.seat], party.id)


def sent(party, person):
    """Confirm, pass over the show, and return the events of the move."""
    party.sockets[0].sync()
    seq = party.sockets[0].seq + 1
    person.confirm()
    party.reach(seq)
    person.page.reload()
    return party.sockets[0].frames[seq]["events"]


def odds_of(way):
    odds, best = way["odds"], way["best"]
    return f"{odds}–\u2060{best}%" if best > odds else f"{odds}%"


def in_trouble(socket, prompt):
    return prompt["awaited"] and staged(socket)["obstacle"]


def test_thieves_are_made_and_set_out_into_the_city(server, visitor):
    with Party(server.url, GAME, people=2) as party:
        ann, bo = (seated(visitor, party, socket) for socket in party.sockets)
        expect(bo.page.locator(".gallery .card .picture")).to_have_count(17)
        expect(bo.page.locator('[data-ref="ready:JD"] .card-name')).to_be_visible()
        bo.tap("ready:JD")
        expect(bo.page.locator(".candidate h2")).to_have_text("Jacqueline")
        bo.confirm()

        ann.press("Make my own")
        ann.page.get_by_label("Name", exact=True).fill("Moth")
        for choice in (
            "Stealth",
            "Danger 3, Persuasion 2, Magic 1",
            "Magic, to get free of a spell",
        ):
            offered(ann, choice).click()
            ann.confirm()
        ann.press("Skip")
        ann.page.get_by_role("group", name="Jacqueline").get_by_role("button", name="4").click()
        ann.confirm()
        bo.press("Warily: 2 for all")

        expect(ann.page.locator(".space.down")).to_have_count(8)
        expect(ann.page.locator(".map")).to_be_in_viewport(ratio=1)
        ann.tap("space:2")
        sent(party, ann)
        public = party.view["public"]
        assert [public["thieves"][1][key] for key in ("name", "at", "trust")] == [
            "Moth",
            2,
            {"0": 4},
        ]
        assert public["thieves"][1]["ratings"]["persuasion"] == 2
        expect(ann.page.locator(".trouble")).to_be_visible()
        ann.press("Thieves")
        expect(ann.page.locator(".character").first).to_contain_text("Jacqueline 4")
        expect(ann.button("Correct name or looks")).to_be_visible()


def test_the_moves_that_fit_are_offered_with_odds_and_the_rest_are_a_tap_away(server, visitor):
    with Party(server.url, GAME, people=2) as party:
        socket, _ = play_until(party, "deed", in_trouble)
        scene, ann = staged(socket), seated(visitor, party, socket)
        own = [one for one in scene["approaches"] if one["thief"] == scene["lead"]]
        offered = [one for one in own if one["offered"]]
        tiles = ann.page.locator(".tile.deed")
        expect(tiles.locator(".tile-name")).to_have_text([one["deed"] for one in offered])
        expect(tiles.locator(".odds")).to_have_text([*map(odds_of, offered)])
        assert ann.page.locator(".story").bounding_box()["height"] > SMALL["height"] / 4
        assert 2 <= len(offered) <= ann.page.locator(".foot button").count() <= 4
        expect(ann.page.locator(".story .told-trouble").last).to_be_in_viewport(ratio=0.9)
        for words in ("text", "wins", "costs"):
            expect(ann.page.locator(".trouble")).to_contain_text(scene["obstacle"][words])

        other = next(one for one in own if not one["fits"])
        ann.press("More")
        entry = ann.page.locator(f'[data-entry="{other["move"]}"]')
        expect(entry).to_contain_text(f"{other['odds']}%")
        entry.click()
        expect(ann.page.locator(".tile.deed")).to_contain_text("It cannot overcome this trouble.")
        sent(party, ann)
        assert staged(socket)["draws"][0]["move"] == other["move"]


def test_a_players_passage_takes_the_place_of_the_stock_deed(server, visitor):
    with Party(server.url, GAME, people=2) as party:
        socket, deed = play_until(party, "deed", in_trouble)
        ann, own, seq = seated(visitor, party, socket), "She tries the chimney.", socket.seq
        ann.page.get_by_label("Narration").fill(own)
        ann.tap(deed["ref"])
        ann.confirm()
        party.reach(seq + 1)
        socket.sync()
        stock = next(one for one in socket.frames[seq + 1]["events"] if one["kind"] == "deed")
        ann.page.reload()
        expect(ann.page.locator(".story .passage")).to_contain_text(own)
        expect(ann.page.locator(".story")).not_to_contain_text(stock["text"])


def test_the_odds_follow_what_is_ticked(server, visitor):
    def has_an_ally(socket, prompt):
        return any(one["ally"] for one in staged(socket)["prospects"])

    with Party(server.url, GAME, people=2) as party:
        socket, prepare = play_until(party, "prepare", has_an_ally)
        ann, ally = seated(visitor, party, socket), prepare["fields"][-1]["options"][0]
        odds = {
            one["ally"]: one["odds"] for one in staged(socket)["prospects"] if not one["extras"]
        }
        assert odds[""] < odds[ally["value"]]
        expect(ann.page.locator(".prospect")).to_contain_text(f"Odds: {odds['']}%")
        offered(ann, ally["label"]).click()
        expect(ann.page.locator(".prospect")).to_contain_text(f"Odds: {odds[ally['value']]}%")


def test_an_epilogue_of_ones_own_is_sent_with_one_tap(server, visitor):
    options = {"dealer": "first seat", "rounds_before_score": 0}
    with Party(server.url, GAME, people=2, options=options) as party:
        party.answer(play_until(party, "pulled_off")[0], "pulled_off")
        ann = seated(visitor, party, play_until(party, "told")[0])
        ann.page.get_by_label("Narration").fill("She keeps bees now.")
        ann.press("Add to the story")
        expect(ann.page.locator(".finale")).to_be_visible()
        ann.page.goto(f"{server.url}/story/{party.id}")
        expect(ann.page.locator(".book .passage")).to_contain_text("She keeps bees now.")
        expect(ann.page.get_by_label("Make it the closing line")).to_have_count(0)


def test_a_second_thiefs_tile_starts_a_move(server, visitor):
    with Party(server.url, GAME, people=2) as party:
        socket, deed = play_until(
            party, "deed", lambda one, prompt: not prompt["awaited"] and staged(one)["obstacle"]
        )
        bo = seated(visitor, party, socket)
        bo.tap(deed["ref"])
        sent(party, bo)
        draw = staged(socket)["draws"][0]
        assert draw["move"] == deed["subject"]
        assert socket.view["public"]["thieves"][draw["thief"]]["seat"] == socket.seat


def test_keep_or_redraw_shows_the_card(server, visitor):
    with Party(server.url, GAME, people=2) as party:
        socket, _ = play_until(party, "token", lambda _, prompt: prompt["subject"] != "spell")
        party.answer(socket, "token")
        cards = {card["key"]: card for card in party.host.get(f"{party.path}/cards")["cards"]}
        card = cards[staged(socket)["find"]["card"]]
        find = seated(visitor, party, socket).page.locator(".find")
        expect(find.locator(".picture")).to_be_in_viewport(ratio=1)
        for words in (card["name"], card["flavour"], *card["facts"]["powers"]):
            expect(find).to_contain_text(words)


def test_a_maybe_is_claimed_on_its_card_and_one_that_cannot_be_says_why(server, visitor):
    def barred(socket, _=None):
        return [one for one in staged(socket)["draws"][0]["maybes"] if one["state"] == "barred"]

    def alone(socket, _):
        draws = staged(socket)["draws"]
        return len(draws) == 1 and draws[0]["against"] and barred(socket)

    with Party(server.url, GAME, people=2) as party:
        socket, claim = play_until(party, "claim", alone)
        ann, option = seated(visitor, party, socket), claim["fields"][0]["options"][0]
        expect(ann.page.locator(".worth-of.barred")).to_have_count(len(barred(socket)))
        expect(ann.page.get_by_text(barred(socket)[0]["why"])).to_be_in_viewport(ratio=1)
        expect(ann.page.locator(CONFIRM)).to_have_text("Claim none")
        offered(ann, option["label"]).click()
        expect(offered(ann, option["label"])).to_contain_text("Answer")
        draw = staged(socket)["draws"][0]
        expect(ann.page.locator(".sum").first).to_contain_text(
            f"− {draw['against']} for the trouble"
        )
        left = max(0, draw["answers"] + 1 - draw["against"])
        expect(ann.page.locator(".draw .count")).to_contain_text(f"{left} answer")
        sent(party, ann)
        assert staged(socket)["draws"][0]["counted"] == [option["value"]]


def test_an_ace_on_offer_tells_what_its_event_does(server, visitor):
    def aces(_, prompt):
        return [one for one in prompt["fields"][0]["options"] if one["value"].startswith("A")]

    with Party(server.url, GAME, people=2) as party:
        socket, claim = play_until(party, "claim", aces)
        page, ace = seated(visitor, party, socket).page, aces(socket, claim)[0]
        page.locator(".sum").get_by_text(ace["label"]).click()
        expect(page.get_by_text(ace["hint"])).to_be_in_viewport(ratio=1)


def test_a_hard_trouble_counts_the_houses_cards_in_what_it_needs(server, visitor):
    def is_hard(socket, prompt):
        return in_trouble(socket, prompt) and staged(socket)["obstacle"]["hinders"] == 2

    with Party(server.url, GAME, people=2) as party:
        page = seated(visitor, party, play_until(party, "deed", is_hard)[0]).page
        expect(page.locator(".trouble")).to_contain_text("Needs 2 to 4")


def test_a_helper_sees_how_the_heist_stands_and_whose_each_outcome_is(server, visitor):
    def further_in(socket, _):
        return staged(socket)["part"] == 1 and not staged(socket)["setbacks"]

    with Party(server.url, GAME, people=2, options={"rounds_before_score": 0}) as party:
        socket, _ = play_until(party, "help", further_in)
        page = seated(visitor, party, socket).page
        progress = page.locator(".heist-progress")
        expect(progress.locator("b")).to_have_text(["Heist: part 2 of 3", "2 tries"])
        expect(progress).to_be_in_viewport(ratio=1)
        page.goto("about:blank")

        socket, _ = play_until(
            party,
            "allot",
            lambda one, _: staged(one)["obstacle"] and len(staged(one)["draws"]) == 1,
        )
        ann = visitor(size=SMALL)
        ann.page.clock.install(time=0)
        page = ann.sit_as(party.players[socket.seat], party.id).page
        stop_the_clock(page)
        name = party.view["public"]["thieves"][staged(socket)["draws"][0]["thief"]]["name"]
        party.answer(socket, "allot")
        expect(page.locator(".ticker")).to_contain_text(f"{name}: it goes half well.")

        page.set_viewport_size(DESKTOP)
        assert page.locator(".showing .story .feed").evaluate(TAKES_A_TAP)
        assert page.locator(".showing .writing textarea").evaluate(TAKES_A_TAP)
        assert not page.locator(".showing .foot").evaluate(TAKES_A_TAP), "A tap there skips."


def test_a_draw_is_played_as_a_reveal_with_its_stakes(server, visitor):
    def about_to_draw(socket, prompt):
        scene = staged(socket)
        fits = scene["obstacle"] and scene["draws"][0]["move"] in scene["obstacle"]["moves"]
        return fits and len(scene["cast"]) == 1 and scene["obstacle"]["hinders"]

    with Party(server.url, GAME, people=2) as party:
        socket, _ = play_until(party, "prepare", about_to_draw)
        obstacle, page = staged(socket)["obstacle"], visitor(size=SMALL).page
        page.clock.install(time=0)
        page.goto(f"{server.url}/t/{party.id}/tv")
        page.wait_for_selector(".frame")
        stop_the_clock(page)
        party.answer(socket, "prepare")
        told = {one["kind"]: one for one in socket.frames[socket.seq]["events"][::-1]}
        drew, opposed = told["draw"], told["opposed"]

        expect(page.locator(".show .stakes")).to_contain_text(obstacle["costs"])
        expect(page.locator(".show .card-back")).to_have_count(len(drew["cards"]))
        expect(page.locator(".story")).not_to_contain_text(drew["text"])
        expect(page.locator(".show .why .pip")).to_have_count(len(opposed["cards"]))
        page.clock.run_for(1900 + 1400)
        expect(page.locator(".show .card .pip")).to_have_text([one[:-1] for one in drew["cards"]])
        page.locator(".stage").click()
        expect(page.locator(".story")).to_contain_text(drew["text"])


def test_a_person_who_deals_is_told_so_answers_questions_and_corrects_harm(server, visitor):
    with Party(server.url, GAME, people=2, options={"dealer": "first seat"}) as party:
        dealer = party.sockets[0]
        ann = seated(visitor, party, dealer)
        expect(ann.page.get_by_text("You deal this story")).to_be_in_viewport(ratio=1)
        ann.page.goto("about:blank")

        dealer, reply = play_until(party, "reply")
        ann.sit_as(party.host, party.id)
        expect(ann.page.locator(".asked")).to_have_text(reply["label"])
        ann.page.get_by_label("Narration").fill("It is under the stairs.")
        ann.press("I will tell my own")
        expect(Feed(ann, "The story").pane).to_contain_text("It is under the stairs.")
        party.reach(dealer.seq + 1)
        ann.page.goto("about:blank")

        dealer, _ = play_until(party, "amend", lambda socket, _: prompts(socket, "inflict"))
        ann.sit_as(party.host, party.id)
        ann.press("More")
        ann.page.get_by_role("button", name="Correct harm or a curse").click()
        ann.press("Harm")
        ann.page.get_by_role("spinbutton").fill("5")
        sent(party, ann)
        expect(ann.page.locator('[data-place="seat:1/harm"]')).to_have_text("5")


def test_a_slip_is_taken_back_a_trouble_drawn_again_and_a_claim_queried(server, visitor):
    with Party(server.url, GAME, people=2) as party:
        socket, _ = play_until(party, "deed", in_trouble)
        ann, first = seated(visitor, party, socket), staged(socket)["obstacle"]["text"]
        ann.press("More")
        ann.page.get_by_role("button", name="Draw another trouble").click()
        seq = socket.seq
        ann.confirm()
        party.reach(seq + 1)
        assert staged(socket)["obstacle"]["text"] != first
        expect(ann.page.locator(".trouble")).to_contain_text(staged(socket)["obstacle"]["text"])
        expect(ann.page.locator(".story")).not_to_contain_text(first)

        harm = ann.page.locator(f'[data-place="seat:{socket.seat}/harm"]')
        ann.press("More")
        ann.page.locator("[data-entry=harm]").click()
        sent(party, ann)
        expect(harm).to_have_text("1")
        ann.page.locator("[data-kind=undo_slip]").click()
        sent(party, ann)
        expect(ann.page.locator(".trouble")).to_be_visible()
        expect(harm).to_have_count(0)
        ann.page.goto("about:blank")

        doubter, query = play_until(party, "query")
        bo, claim = seated(visitor, party, doubter), query["fields"][0]["options"][0]["label"]
        bo.press("Query")
        if len(query["fields"][0]["options"]) > 1:
            bo.press(claim)
        sent(party, bo)
        ann.sit_as(party.players[1 - doubter.seat], party.id)
        expect(ann.page.locator(".asked")).to_contain_text(claim, ignore_case=True)
        ann.press("Withdraw it")
        assert "rewound" in [event["kind"] for event in sent(party, ann)]


def test_the_heist_is_said_to_have_succeeded_before_the_epilogues(server, visitor):
    options = {"dealer": "first seat", "rounds_before_score": 0}
    with Party(server.url, GAME, people=2, options=options) as party:
        party.answer(play_until(party, "pulled_off")[0], "pulled_off")
        socket, epilogue = play_until(party, "epilogue")
        ann, option = seated(visitor, party, socket), epilogue["fields"][0]["options"][0]
        expect(ann.page.locator(".curtain h2")).to_have_text("The Big Score is pulled off")
        offered(ann, option["label"]).click()
        sent(party, ann)
        party.play()
        expect(ann.page.locator(".finale")).to_be_visible()

        ann.page.set_viewport_size(DESKTOP)
        ann.page.goto(f"{server.url}/replay/{party.id}?at={socket.seq}")
        expect(ann.page.locator(".story")).to_contain_text(option["label"])
        expect(ann.page.locator(".story-composer")).to_have_count(0)


def test_a_phones_keyboard_leaves_the_story_and_the_box_in_sight(server, visitor):
    with Party(server.url, GAME, people=2) as party:
        socket, _ = play_until(party, "deed", in_trouble)
        ann = seated(visitor, party, socket)
        box = ann.page.get_by_label("Narration")
        box.fill("Moth turns up her collar, and counts the lamps between here and the corner.")
        ann.page.set_viewport_size({"width": 360, "height": 280})
        expect(box).to_be_focused()
        expect(box).to_be_in_viewport(ratio=1)
        expect(ann.page.locator(".story .told-trouble").last).to_be_in_viewport()
        ann.press("Add to the story")
        box.blur()
        ann.page.set_viewport_size(SMALL)
        expect(ann.page.locator(".passage")).to_be_in_viewport()
        expect(ann.page.locator(".tiles")).to_be_in_viewport(ratio=1)
