"""No Honor Among Thieves, played by tapping. Deals are searched for, so that cards can be tuned."""

from contextlib import contextmanager
from itertools import count, permutations

from playwright.sync_api import expect

from app.games.no_honor.pack.skills import added, shortfall
from app.games.no_honor.play import crews
from rig.party import NAMES, Party
from tests.browser.busy.no_honor import find
from tests.browser.person import CONFIRM, stop_the_clock
from tests.browser.twin import Twin

SMALL = {"width": 360, "height": 550}


def twin_of(seed, party=None):
    return Twin("no-honor", ["even"] * 3, seed, party, first_game=True)


@contextmanager
def table_where(server, arrange, **rules):
    """The first deal on which `arrange` finds something, played up to there."""
    seed = next(seed for n in count() if arrange(twin_of(seed := f"wax {n}")))
    with Party(server.url, "no-honor", seed=seed, options={"first_game": True}, **rules) as party:
        twin = twin_of(seed, party)
        yield party, twin, arrange(twin)


def first_turn(twin):
    """The seats in the order of play."""
    while not twin.game.state.turn.round:
        twin.move()
    return twin.game.clockwise(twin.game.state.first)


def seated(visitor, party, seats, **how):
    return [visitor(NAMES[seat], **how).sit_as(party.players[seat], party.id) for seat in seats]


def two_ways_past(twin):
    """One Character meets a line of the first Defense, and one of each rival's meet another."""
    seats, state = first_turn(twin), twin.game.state
    job, crews = state.jobs[0], [state.players[seat].crew for seat in seats]
    lines = [line.row for line in twin.game.pack.defense[job.defenses[0]].challenges]
    for (alone, spare), one, other in zip(permutations(crews[0]), *crews[1:], strict=True):
        met = [
            [not shortfall(skills, line) for line in lines]
            for skills in (alone.skills, added(one.skills, other.skills))
        ]
        next_lines = twin.game.pack.defense[job.defenses[1]].challenges
        hopeless = all(shortfall(spare.skills, line.row) > 1 for line in next_lines)
        apart = sum(met[0]) == sum(met[1]) == 1 and met[0] != met[1]
        if apart and hopeless and len(job.defenses) == 2:
            return seats, job.coins, [m.id for m in (alone, one, other, spare)], met
    return None


def test_a_plan_is_measured_by_the_server_and_bargained_over(server, visitor, axe):
    with table_where(server, two_ways_past) as (party, _, (seats, haul, team, met)):
        leader, one, other = seated(visitor, party, seats, size=SMALL)
        names, (alone, *pair, spare) = [NAMES[seat] for seat in seats], team
        page = leader.page

        def send(member):
            find(leader, f'.stage .gallery [data-ref="member:{member}"]').click()

        leader.tap("job:0")
        expect(page.locator(".failure-table li")).to_have_count(4)
        leader.confirm()
        send(alone)
        expect(page.locator(".line.met")).to_have_attribute("data-ref", f"line:0:{met[0].index(1)}")
        send(alone)
        expect(page.locator(".line.met")).to_have_count(0)
        for member in pair:
            send(member)
        expect(page.locator(".line.met")).to_have_attribute("data-ref", f"line:0:{met[1].index(1)}")
        expect(page.locator(".gallery .card.chosen")).to_have_count(2)
        assert axe(page) == []
        leader.press("Next")
        send(spare)
        expect(page.locator(".line.short")).to_be_visible()
        leader.press("Done")

        shares = [page.get_by_label(f"Coins for {name}") for name in names[1:]]
        shares[0].fill(f"{haul}")
        shares[1].fill("2")
        expect(page.locator(".keeps")).to_have_text("That is 2 more than the haul")
        expect(page.locator(CONFIRM)).to_have_attribute("aria-disabled", "true")
        shares[0].fill("1")
        expect(page.locator(".keeps")).to_contain_text(f"You keep {haul - 3}")
        leader.confirm()
        expect(page.get_by_role("dialog")).to_contain_text("short")
        leader.press("Do it anyway")

        leader.page.locator('[data-kind="revise"]').click()
        expect(shares[1]).to_have_value("2")
        shares[1].fill("3")
        leader.confirm()
        leader.press("Do it anyway")
        expect(other.status).to_contain_text("offer is 3 Coins")
        other.press("Name your price")
        expect(other.page.get_by_label("Your Coins")).to_have_value("3")
        other.page.get_by_label("Your Coins").fill("4")
        other.confirm()
        warning = other.page.get_by_role("dialog")
        expect(warning).to_be_visible()
        other.press_one(other.look(), keyboard=True)  # As those who play at random must.
        expect(warning).to_have_count(0)
        one.press("Refuse")
        one.confirm()
        expect(page.locator(".ticker")).to_contain_text(f"{names[1]} has refused")
        expect(page.locator(".shares li")).to_contain_text("asked 4")
        expect(shares[1]).to_have_value("3")


def test_an_offer_is_countered_from_its_terms_changed_and_withdrawn(server, visitor):
    with table_where(server, first_turn) as (party, twin, seats):
        buyer, seller = seated(visitor, party, seats[:2], size=SMALL)
        wanted = twin.game.state.players[seats[1]].crew[0]
        name = twin.game.pack.name_of(wanted.card)
        buyer.press("Actions")
        buyer.page.locator('[data-kind="exchange"]').click()
        buyer.tap(f"seat:{seats[1]}")
        buyer.confirm()
        buyer.confirm()
        expect(buyer.page.locator(".ticker [role=alert]")).to_contain_text("change hands")
        buyer.tap(f"member:{wanted.id}")
        buyer.confirm()

        seller.press("Counter-offer")
        expect(seller.page.locator(".side h2").first).to_contain_text(name)
        seller.page.get_by_label("Schemes you get").fill("1")
        seller.confirm()
        expect(buyer.page.locator(".side").first).to_contain_text(name)
        seller.press("Change the offer")
        expect(seller.page.get_by_label("Schemes you get")).to_have_value("1")
        seller.page.get_by_label("Schemes you get").fill("2")
        seller.confirm()
        expect(buyer.page.locator(".side .card-back")).to_contain_text("2")
        seller.press("Withdraw the offer")
        seller.confirm()
        expect(buyer.status).to_contain_text("3 actions left")


def seventh_cards(twin):
    """Two hands of seven, which end in a card for Complications and in its counter, and a team
    that is ready to go."""
    game, seats = twin.game, first_turn(twin)
    for seat in seats[:2]:
        for kind in ("legwork", "end_turn"):
            twin.answer(seat, twin.prompts(kind)[seat])
    keys = [game.state.players[seat].hand[6] for seat in seats[:2]]
    if keys != ["twist-of-fate", "one-step-ahead"] or len(game.state.jobs[0].defenses) > 2:
        return None
    twin.answer(seats[2], twin.prompts("heist")[seats[2]])
    for member in game.state.players[seats[2]].crew:
        twin.answer(seats[2], twin.prompts("assign")[seats[2]], line=["0"], team=[member.id])
    return seats


def test_the_last_of_seven_cards_and_its_counter_are_played_by_touch_in_time(server, visitor):
    with table_where(server, seventh_cards) as (party, twin, seats):
        spoiler, guard = seated(visitor, party, seats[:2], size=SMALL, touch=True)

        def touch(person, selector):
            """Where it is on the glass: a finger does not scroll to it as Playwright would."""
            thing = person.page.locator(selector).first
            expect(thing).to_be_in_viewport(ratio=1)
            expect(thing).not_to_have_attribute("data-unready")
            box = thing.bounding_box()
            person.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

        def others_pass(player):
            for socket in [party.sockets[seat] for seat in seats if seat != player]:
                socket.sync()
                for prompt in [one for one in socket.view["prompts"] if one["kind"] == "pass"]:
                    socket.ask(
                        {"type": "act", "id": prompt["id"], "prompt": prompt["id"], "answer": {}}
                    )

        twin.answer(seats[2], twin.prompts("commit")[seats[2]])
        expect(spoiler.page.get_by_role("timer")).to_be_visible()
        expect(spoiler.page.locator(".frame .ticker")).to_contain_text("tap Wait to think")
        touch(spoiler, '.slip[data-ref="hand:6"]')
        touch(spoiler, ".challenge.choosable")
        touch(spoiler, f"{CONFIRM}[aria-disabled=false]")
        expect(spoiler.page.locator(".declaration")).to_contain_text("Twist of Fate")
        others_pass(seats[0])

        expect(guard.page.locator(".spotlight")).to_contain_text("Twist of Fate")
        touch(guard, '.slip[data-ref="hand:6"]')
        expect(guard.page.locator(".look")).to_contain_text("Twist of Fate")
        touch(guard, f"{CONFIRM}[aria-disabled=false]")
        expect(spoiler.page.locator(".spotlight h2")).to_have_text(f"{NAMES[seats[1]]} counters")
        others_pass(seats[1])
        expect(spoiler.page.locator(".play-mark")).to_contain_text("Twist of Fate stopped")


def until_told(twin, wanted):
    """How many moves the bots make until one has an event that is wanted."""
    while not twin.game.result:
        twin.move()
        if any(wanted(told.event) for told in twin.game.told):
            return twin.game.progress.seq
    return None


def one_move_before(wanted):
    def arrange(twin):
        if not twin.party:
            return until_told(twin, wanted)
        for _ in range(until_told(twin_of(twin.seed), wanted) - 1):
            twin.move()
        return None

    return arrange


def table_when(server, reached):
    """The first deal on which the bots come to such a position, played up to there."""

    def arrange(twin):
        while not twin.game.result and not reached(twin):
            twin.move()
        return not twin.game.result

    return table_where(server, arrange, window_factor=10)


def test_an_invitation_to_the_last_job_says_that_it_ends_the_game(server, visitor):
    def invited_to_the_last(twin):
        game = twin.game
        place = twin.prompts("join") and crews.objective(game)
        return place and place.stage == 3

    with table_when(server, invited_to_the_last) as (party, twin, _):
        (ally,) = seated(visitor, party, [min(twin.prompts("join"))], size=SMALL)
        warning = ally.page.locator(".marquee").get_by_text("Robbing it ends the game.")
        expect(warning).to_be_in_viewport(ratio=1)
        ally.press("Name your price")
        expect(warning).to_be_in_viewport(ratio=1)
        expect(ally.page.locator(".dock .button")).to_have_count(2)


def test_each_die_is_on_the_button_that_takes_its_number(server, visitor):
    def higher_first(twin):
        return twin.prompts("pick_die") and twin.game.state.roll.faces == ["two", "x"]

    with table_when(server, higher_first) as (party, twin, _):
        (roller,) = seated(visitor, party, twin.prompts("pick_die"), size=SMALL)
        expect(roller.page.locator('[data-ref="die:1"] .die')).to_have_text("X")
        expect(roller.page.locator('[data-ref="die:2"] .die')).to_have_text("2 daggers")


def test_an_anytime_is_offered_legibly_in_the_sheet_of_schemes(server, visitor, axe):
    def unawaited(twin):
        game = twin.game
        plays = ((seat, one) for seat in game.seats for one in game.prompts(seat))
        return [seat for seat, one in plays if one.kind == "play" and not one.awaited]

    with table_when(server, unawaited) as (party, twin, _):
        (holder,) = seated(visitor, party, unawaited(twin)[:1], size=SMALL)
        holder.page.locator(".schemes-chip").click()
        offer = holder.page.get_by_role("dialog").locator(".button.primary.quiet").first
        expect(offer).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
        assert axe(holder.page) == []


def test_a_betrayal_and_its_insurance_are_followed_with_the_log_closed(server, visitor):
    insured = one_move_before(lambda event: event.get("reward") == "damages" and event["amount"])
    with table_where(server, insured) as (party, twin, _):
        ann = visitor(size=SMALL)
        page, captions = ann.page, []
        page.clock.install(time=0)
        ann.sit_as(party.host, party.id)
        stop_the_clock(page)
        twin.move()
        events = {told.event["kind"]: told.event for told in twin.game.told}
        traitor, claim = NAMES[events["betrayal"]["traitors"][0]], events["hedge"]

        expect(page.locator(".partner .card-back").first).to_be_visible()
        expect(page.locator(".stamp")).to_have_count(0)
        while not page.locator(".account").count():
            captions.append(page.locator(".ticker").inner_text())
            for card in page.locator(".partner .card").all():
                loyal = "loyal" in card.locator(".stamp").inner_text().lower()
                assert card.locator(".card-icons .symbol").count() == (0 if loyal else 1)
            page.clock.run_for(900)
        assert {f"{traitor} betrays the crew!", f"{NAMES[claim['seat']]} stays loyal."} <= {
            *captions
        }
        account = page.locator(".take", has=page.locator("h3", has_text=NAMES[claim["seat"]]))
        expect(account).to_contain_text(f"Insurance from {traitor}")
        expect(account).to_contain_text(f"Now {twin.game.state.players[claim['seat']].coins}")


def test_two_plays_that_are_declared_together_each_have_the_stage(server, visitor):
    together = one_move_before(lambda event: event["kind"] == "declared")
    with table_where(server, together, window_factor=10) as (party, twin, _):
        page, game = visitor(size=SMALL).page, twin.game
        page.goto(f"{server.url}/t/{party.id}/tv")
        twin.move()
        plays = next(told.event["plays"] for told in game.told if told.event["kind"] == "declared")
        names, shown = [game.pack.name_of(play["card"]) for play in plays], []
        while len(shown) < 2:
            if len(game.state.chain) == 1 and game.state.chain[0].seat not in shown:
                shown.append(game.state.chain[0].seat)
                name = game.pack.name_of(game.state.chain[0].card)
                names.remove(name)
                expect(page.locator(".played .card-name")).to_have_text(name)
                expect(page.locator(".order")).to_contain_text(
                    "Next" if len(shown) < 2 else "So far"
                )
            twin.move()


def test_an_advised_team_is_shown_and_sent_with_one_tap(server, visitor):
    ann = visitor(size=SMALL)
    ann.page.goto(f"{server.url}/learn/no-honor")
    ann.press("Skip", "Play on against easy bots")
    ann.tap("job:1")
    ann.press("Plan it", "What would you do?")
    advised = ann.page.locator(".filling .gallery .chosen")
    expect(advised).to_have_count(1)
    expect(advised).to_contain_text("Safecracker")
    ann.press("Send these")
    expect(ann.page.locator(".dock .status")).to_contain_text("Who faces the Ceremonial Guards?")
