from playwright.sync_api import expect

from rig.party import Party
from rig.server import Server


def test_the_host_arranges_the_table(server, visitor):
    ann, bo, cy = visitor("Ann"), visitor("Bo"), visitor("Cy")
    link = ann.open_table(server.url, "Among Thieves")
    bo.join(link)
    names = bo.page.locator(".roster .name")
    ann.press("Add a bot", "Options for Magpie", "Move up")
    expect(names).to_have_text(["Ann", "Magpie", "Bo"])
    ann.press("Options for Magpie", "Remove from the table")
    expect(names).to_have_text(["Ann", "Bo"])
    while names.first.inner_text() == "Ann":
        ann.press("Shuffle seats")

    ann.page.get_by_label("Turn clock").select_option("Enforced")
    expect(bo.page.get_by_text("a stand-in makes that one move")).to_be_visible()
    expect(bo.page.get_by_label("Turn clock")).to_be_disabled()
    ann.page.get_by_label("Spectators").click()
    expect(bo.page.get_by_label("Spectators")).not_to_be_checked()
    ann.page.get_by_label("Locked").click()
    cy.page.goto(link)
    expect(cy.page.get_by_text("The host has locked this table.")).to_be_visible()

    ann.press("Options for Bo", "Mute")
    bo.press("Log and chat")
    expect(bo.page.get_by_placeholder("The host has muted you")).to_be_visible()
    bo.page.get_by_label("Message").fill("Hello?")
    bo.press("Send")
    expect(bo.page.get_by_role("alert")).to_contain_text("muted")
    expect(bo.page.get_by_label("Message")).to_have_value("Hello?")
    bo.press("Back to the table")

    ann.press("Options for Bo", "Make host")
    bo.press("Add a bot", "Start")
    expect(cy.page.get_by_text("for its players only")).to_be_visible()


def test_a_removed_player_is_told_so_and_offered_no_seat(server, visitor):
    party = Party(server.url, "heat", people=4)
    dee = visitor().sit_as(party.players[3], party.id)
    party.host.call("DELETE", f"{party.path}/seats/3")
    for _ in ("at once", "after a reload"):
        expect(dee.page.get_by_text("The host removed you from this table.")).to_be_visible()
        expect(dee.button("Take a seat")).to_have_count(0)
        dee.page.reload()
    party.host.post(f"{party.path}/start")
    expect(dee.status).to_contain_text("Waiting for 3 players")
    expect(dee.button("Ask for a seat")).to_have_count(0)


def test_a_player_takes_over_from_an_absent_host_who_is_told_later(sqlite_url, visitor):
    with Server(sqlite_url, host_grace_seconds="0.3") as server:
        party = Party(server.url)
        bo = visitor().sit_as(party.players[1], party.id)
        expect(bo.page.locator(".about-host")).to_contain_text("The host, Ann, is away.")
        expect(bo.status).to_have_text("Waiting for Ann to start")
        bo.shoot("host-away")
        bo.press("Take over")
        expect(bo.page.get_by_role("alert")).to_have_text("Bo is now the host.")
        ann = visitor().sit_as(party.host, party.id)
        told = ann.page.locator(".about-host")
        expect(told).to_contain_text("Bo became the host while you were away.")
        ann.press("OK")
        ann.page.reload()
        expect(ann.status).to_have_text("Waiting for Bo to start")
        expect(told).to_have_count(0)
        bo.press("Start")
        expect(bo.page.locator(".among-thieves")).to_be_visible()


def test_the_others_vote_in_a_stand_in_and_its_owner_takes_the_seat_back(server, visitor):
    with Party(server.url, "heat", bot_delay_ms=600_000) as party:
        ann, bo = (visitor().sit_as(player, party.id) for player in party.players[:2])
        party.disconnect()
        expect(ann.page.locator(".about-absent")).to_contain_text("Cy is not connected")
        ann.press("Vote for a stand-in")
        expect(bo.page.get_by_text("1 of 2 agree")).to_be_visible()
        bo.shoot("vote")
        bo.press("Yes")
        expect(ann.page.get_by_role("alert")).to_contain_text("voted a stand-in")
        cy = visitor().sit_as(party.players[2], party.id)
        cy.press("Take my seat back")
        expect(ann.page.get_by_role("alert")).to_have_text("Cy is back.")


def test_a_late_friend_is_lent_a_seat_and_its_owner_reclaims_it(server, visitor):
    with Party(server.url, "heat", spectators=False) as party:
        ann, bo = (visitor().sit_as(player, party.id) for player in party.players[:2])
        party.disconnect()
        dee = visitor("Dee")
        dee.page.goto(f"{server.url}/t/{party.id}")
        dee.page.get_by_label("Your name").fill("Dee")
        dee.press("Continue", "Play for Seat 3")
        ann.press("Yes")
        bo.press("Yes")
        expect(dee.status).to_contain_text("Your move")
        expect(ann.page.locator(".log")).to_contain_text("Dee has taken over a seat")

        cy = visitor().sit_as(party.players[2], party.id)
        expect(cy.page.locator(".secret")).to_have_count(0)
        cy.press("Take my seat back")
        expect(cy.status).to_contain_text("Your move")
        expect(dee.page.get_by_text("for its players only")).to_be_visible()


def test_a_vote_carries_when_the_other_voter_closes_their_tab(server, visitor):
    with Party(server.url, "heat", bot_delay_ms=600_000) as party:
        ann, bo = (visitor().sit_as(player, party.id) for player in party.players[:2])
        party.disconnect()
        ann.press("Vote for a stand-in")
        expect(bo.page.get_by_text("1 of 2 agree")).to_be_visible()
        bo.page.close()
        expect(ann.page.get_by_role("alert")).to_contain_text("stand-in into the seat of Cy")


def test_one_player_is_told_why_a_resting_game_waits(server, visitor):
    with Party(server.url, "heat") as party:
        ann = visitor().sit_as(party.host, party.id)
    ann.press("Table menu")
    expect(ann.page.locator(".roster").get_by_text("not connected")).to_have_count(2)
    ann.press("Close", "Vote for a stand-in")
    expect(ann.page.get_by_role("alert")).to_contain_text("This game is resting")


def test_the_table_votes_to_abandon(server, visitor):
    with Party(server.url, "heat") as party:
        ann, bo = (visitor().sit_as(player, party.id) for player in party.players[:2])
        ann.press("Table menu", "Vote to abandon", "Vote to abandon")
        bo.press("Yes")
        expect(ann.status).to_have_text("The table abandoned this game.")
        expect(ann.page.get_by_role("link", name="Watch the replay")).to_be_visible()


def test_a_nudge_more_time_and_a_pause(server, visitor):
    with Party(server.url, "heat", clock_mode="nudge", clock_seconds=1) as party:
        ann, bo = (visitor().sit_as(player, party.id) for player in party.players[:2])
        expect(ann.page).to_have_title("They're waiting! · Heat")
        expect(ann.page.get_by_role("timer")).to_have_text("Time's up")
        bo.press("More time")
        expect(ann.page).to_have_title("Your move · Heat")
        bo.press("Table menu")
        bo.page.get_by_role("switch", name="Pause Stops").click()
        expect(ann.page.locator(".about-pause")).to_be_visible()
        left = party.host.get(party.path)["paused_clock"]["seconds_left"]
        ann.press("More time")
        expect(ann.page.get_by_role("timer")).to_have_text(f"{left // 60 + 1}:{left % 60:02}")
        ann.shoot("paused")
        ann.press("Resume")
        expect(ann.page.locator(".about-pause")).to_have_count(0)
        expect(ann.page.get_by_role("timer")).to_be_visible()
        assert party.host.get(f"{party.path}/view")["seq"] == 0


def test_an_enforced_clock_makes_the_move(server, visitor):
    with Party(server.url, "heat", clock_mode="enforced", clock_seconds=1) as party:
        ann = visitor().sit_as(party.host, party.id)
        expect(ann.page.locator(".log")).to_contain_text("You pass")
        expect(ann.page.locator(".about-stand-in")).to_have_count(0)
        party.host.call("PUT", f"{party.path}/pause", on=True)
