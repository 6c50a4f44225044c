import json

import pytest
from playwright.sync_api import expect

from rig.client import random_action
from rig.party import Party
from rig.proxy import FlakyProxy
from rig.server import Server

LOST = "Connection lost. Reconnecting…"


@pytest.fixture
def flaky(server, visitor):
    with Party(server.url, "heat") as party, FlakyProxy(server.port) as proxy:
        ann = visitor().sit_as(party.host, party.id, proxy.url)
        ann.choose()
        yield party, proxy, ann


def moves_made(party):
    return party.host.get(f"{party.path}/view")["seq"]


@pytest.mark.parametrize("fault", ["drop", "stall", "stall replies"])
def test_a_move_tapped_on_a_dead_connection_acts_once(flaky, fault):
    party, proxy, ann = flaky
    proxy.drop() if fault == "drop" else proxy.stall(replies_only="replies" in fault)
    ann.confirm()
    expect(ann.page.get_by_text(LOST)).to_be_visible()
    expect(ann.status).to_have_text("Sending your move…")
    assert moves_made(party) == ("replies" in fault)
    proxy.mend()
    expect(ann.status).to_have_text("Waiting for Bo and Cy")
    expect(ann.page.get_by_text(LOST)).to_have_count(0)
    assert moves_made(party) == 1


def test_a_move_that_was_overtaken_is_shown_as_refused(flaky):
    party, proxy, ann = flaky
    proxy.drop()
    ann.confirm()
    party.play(3)
    proxy.mend()
    expect(ann.page.get_by_role("alert")).to_contain_text("Your move was not made")
    expect(ann.page.locator(".hand .card")).to_have_count(3)
    assert moves_made(party) == 3


def test_an_unsent_move_survives_a_reload(flaky, server):
    party, proxy, ann = flaky
    proxy.drop()
    ann.confirm()
    ann.page.goto("about:blank")
    proxy.mend()
    ann.page.goto(f"{proxy.url}/t/{party.id}")
    expect(ann.status).to_have_text("Waiting for Bo and Cy")
    assert moves_made(party) == 1


def test_on_going_online_it_catches_up_and_keeps_the_selection(flaky):
    party, proxy, ann = flaky
    ann.context.set_offline(True)
    proxy.drop()
    expect(ann.page.get_by_text(LOST)).to_be_visible()
    party.sockets[1].ask(random_action(party.sockets[1].view, party.rng))
    proxy.mend()
    ann.context.set_offline(False)
    expect(ann.page.locator(".plate.awaited .name")).to_have_text(["Ann", "Cy"])
    expect(ann.page.locator(".card.chosen")).to_have_count(1)


def test_the_table_sees_a_silently_dead_socket_as_an_absence(flaky):
    party, proxy, _ = flaky
    party.sockets[0].close()
    proxy.stall()
    party.sockets[1].until(lambda socket: not socket.table["seats"][0]["connected"])
    assert party.host.get(party.path)["seats"][0]["connected"] is False


def test_it_rides_out_a_server_restart(sqlite_url, visitor):
    with Server(sqlite_url) as server, Party(server.url, "heat") as party:
        ann = visitor().sit_as(party.host, party.id)
        ann.choose()
        server.kill()
        ann.confirm()
        expect(ann.page.get_by_text(LOST)).to_be_visible()
        server.start()
        expect(ann.status).to_have_text("Waiting for Bo and Cy")


def test_a_page_older_than_the_server_reloads_itself(server, visitor):
    ann, loads = visitor(), []

    def serve_an_old_page_once(route):
        page = route.fetch().text()
        loads.append(route.request.url)
        version = json.dumps(page.partition('data-version="')[2].partition('"')[0])
        body = page.replace(version, '"old"') if len(loads) == 1 else page
        route.fulfill(body=body, content_type="text/html") if len(loads) == 1 else route.continue_()

    party = Party(server.url, "heat")
    ann.context.grant_permissions(["local-network-access"])
    ann.page.route("**/t/*", serve_an_old_page_once)
    ann.sit_as(party.host, party.id)
    expect(ann.page.locator("html")).not_to_have_attribute("data-version", "old")
    assert len(loads) == 2
