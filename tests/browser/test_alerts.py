"""Alerts and the installed app, in a browser.

The browser's own `subscribe` would call its maker's push service, so here it gives a stand-in's
subscription. What that stand-in receives is decrypted, and handed to the real service worker.
"""

import json

import pytest
from playwright.sync_api import expect

from rig.client import Caller
from rig.party import Party
from rig.programs import eventually
from rig.server import Server
from tests.alerts.services import Phone, Service, settings_for
from tests.alerts.test_installing import IPHONE
from tests.alerts.test_nodes import IN_A_HURRY

SUBSCRIBES_AS = """(given) => {
  const made = (key) => ({
    options: { applicationServerKey: new Uint8Array(JSON.parse(key)).buffer },
    toJSON: () => given,
    unsubscribe: async () => localStorage.removeItem("pushKey"),
  });
  PushManager.prototype.getSubscription = async () =>
    (localStorage.pushKey ? made(localStorage.pushKey) : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    made((localStorage.pushKey = JSON.stringify([...applicationServerKey])));
}"""
COUNTS_LOCKS = """
  window.locks = 0;
  navigator.wakeLock.request = async () => {
    locks += 1;
    return { released: false, release: async () => { locks -= 1; } };
  };
"""
# It returns once the server has answered a ping that followed whatever the page said.
HIDE = """(hidden) => new Promise((done) => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    WebSocket.prototype.send = send;
    this.addEventListener("message", ({ data }) => data.includes("pong") && done());
    this.send(message);
    this.send('{"type":"ping"}');
  };
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
})"""
SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.map(({ title, body, data }) => [title, body, data.url]);
}"""


@pytest.fixture(scope="module")
def service():
    with Service() as running:
        yield running


@pytest.fixture(scope="module")
def site(service, tmp_path_factory):
    """A server under a path, which can call the stand-in alone."""
    folder = tmp_path_factory.mktemp("alerts")
    settings = settings_for(folder, service)
    server = Server(f"sqlite:///{folder}/games.sqlite3", preamble=IN_A_HURRY, **settings)
    server.settings["public_url"] = url = f"{server.url}/games"
    with server:
        yield url
        assert '"level": "error"' not in server.log


def sign_in(person, caller):
    """Under a path, the cookie has another name than `become` gives it."""
    code = caller.post("/guests/me/transfer")["code"]
    assert person.context.request.post(f"{caller.url}/api/v1/sessions", data={"code": code}).ok


def test_a_slow_table_offers_alerts_and_a_hidden_page_is_called_back(
    site, service, whole_browser, visitor
):
    ann, phone = visitor(browser=whole_browser), Phone(service)
    ann.context.grant_permissions(["notifications"])
    ann.context.add_init_script(f"({SUBSCRIBES_AS})({json.dumps(phone.subscription)})")
    ann.context.add_init_script(COUNTS_LOCKS)
    party, page = Party(site, "heat", pace="slow"), ann.page
    sign_in(ann, party.host)
    page.goto(f"{site}/t/{party.id}")
    expect(ann.button("Yes, alert me")).to_be_visible()
    expect(page.locator("body")).to_have_css("margin", "0px")  # `/games` is no game's folder.
    ann.shoot("alerts-offer")
    with page.expect_response("**/subscriptions"):
        ann.press("Yes, alert me")
    page.wait_for_function("() => locks === 1")

    devtools, workers = ann.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    page.evaluate(HIDE, True)
    page.wait_for_function("() => locks === 0")
    party.host.post(f"{party.path}/start")
    eventually(lambda: phone.calls)
    eventually(lambda: page.evaluate("() => true") and workers)
    (worker, *_) = workers
    assert worker["scopeURL"] == f"{site}/"
    push = {"origin": site.removesuffix("/games"), "registrationId": worker["registrationId"]}
    push["data"] = phone.decrypt(phone.calls[0].body).decode()
    devtools.send("ServiceWorker.deliverPushMessage", push)
    alert = ["Your move", "Heat with Bo and Cy", f"{site}/t/{party.id}"]
    eventually(lambda: page.evaluate(SHOWN) == [alert])
    page.evaluate(HIDE, False)
    eventually(lambda: page.evaluate(SHOWN) == [])
    page.wait_for_function("() => locks === 1")

    page.evaluate("() => { const { now } = Date; Date.now = () => now() + 301_000; }")
    party.host.call("PUT", f"{party.path}/pause", on=True)
    page.wait_for_function("() => locks === 0")  # Nobody has touched it for five minutes.
    page.mouse.move(50, 50)
    page.wait_for_function("() => locks === 1")

    page.goto(f"{site}/me")
    assert devtools.send("Page.getAppManifest")["errors"] == []
    page.get_by_label("Somebody whispers to me").click()
    expect(page.get_by_label("Somebody whispers to me")).not_to_be_checked()
    ann.press("Send a test alert")
    expect(page.locator(".toast")).to_contain_text("Sent.")
    ann.shoot("alerts-panel")
    assert phone.titles == ["Your move", "Alerts are on"]
    subscription = (
        f"/guests/me/subscriptions/{json.loads(page.evaluate('() => localStorage.subscription'))}"
    )
    eventually(lambda: party.host.get(subscription)["kinds"] == ["move", "result", "table", "vote"])
    page.get_by_label("Call me back to my tables").click()
    eventually(lambda: page.evaluate("() => !localStorage.pushKey"))
    assert party.host.refusal("GET", subscription) == (404, "not_found")


def test_an_iphone_is_shown_how_to_install_and_its_app_knows_the_guest(site, visitor):
    host, safari, app = Caller(site, "Ann"), visitor(), visitor()
    safari.context.add_init_script("navigator.standalone = false; delete window.Notification;")
    sign_in(safari, host)
    safari.page.goto(f"{site}/me")
    safari.page.get_by_label("Call me back to my tables").click()
    safari.press("The app does not know me")
    expect(safari.page.locator("dialog .code")).to_be_visible()
    safari.shoot("alerts-install")
    manifest = safari.context.request.get(
        f"{site}/manifest.webmanifest", headers={"User-Agent": IPHONE}
    )
    start = site.removesuffix("/games") + manifest.json()["start_url"]

    app.page.goto(start)  # As a tab, to which the link might have been sent.
    expect(app.page.locator(".whoami")).to_have_text("Played before?")
    app.context.add_init_script("navigator.standalone = true;")
    app.page.goto("about:blank")
    app.page.goto(start)
    expect(app.page.locator(".whoami")).to_have_text("Ann")
    assert app.page.url == f"{site}/"


def test_an_owner_connects_a_channel_and_learns_when_it_has_gone(site, service, visitor):
    owner, ann = Caller(site, "Ann"), visitor()
    group, page = owner.post("/groups", name="Friday"), ann.page
    sign_in(ann, owner)
    page.goto(group["url"])
    ann.press("Members and settings")
    ann.shoot("alerts-group")
    ann.press("Post to Discord or Slack")
    ann.shoot("alerts-webhook")

    def connect(url):
        page.get_by_label("The webhook's address").fill(url)
        ann.press("Connect")

    connect(f"{service.url}/channels/1234")
    expect(page.locator(".toast")).to_contain_text("not a webhook's address")
    service.answers.append(404)
    connect(service.discord)
    expect(page.get_by_text("That webhook no longer works")).to_be_visible()
    connect(service.slack)
    expect(page.get_by_text("The last post arrived.")).to_be_visible()
    page.get_by_label("Whose move it is").click()
    expect(page.get_by_label("Whose move it is")).not_to_be_checked()
    hook = f"/groups/{group['id']}/webhook"
    eventually(lambda: owner.get(hook)["webhook"]["kinds"] == ["result", "table"])
    ann.shoot("alerts-connected")
    ann.press("Disconnect")
    expect(page.get_by_label("The webhook's address")).to_be_empty()
