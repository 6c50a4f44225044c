"""A browser with nothing in its cache."""

from playwright.sync_api import expect

from rig.party import Party

SHARED = """async () => {
  const base = `/static/${document.documentElement.dataset.version}`;
  const [{ need }, dom] = [await import(`${base}/link.js`), await import(`${base}/core/dom.js`)];
  return dom.mount === (await need(`${location.origin}${base}/core/dom.js`)).mount;
}"""


def test_a_table_needs_nothing_that_its_first_answer_did_not_name(server, visitor, game_id):
    ann, asked, sockets = visitor(), [], []
    with Party(server.url, game_id) as party:
        ann.sit_as(party.host, party.id)
        ann.page.on("request", lambda request: asked.append(request.url.removeprefix(server.url)))
        ann.page.on("websocket", lambda socket: sockets.append(socket))
        shell = ann.page.reload().text()
        expect(ann.page.locator(".table .board > *").first).to_be_visible()
    unnamed = {path for path in asked[1:] if f'"{path}"' not in shell}
    assert unnamed <= {f"/api/v1{party.path}/group"}, "The board does not wait for that one."
    assert len(asked) <= 12
    assert len(sockets) == 1
    assert all(f"/games/{game_id}" in path for path in asked if "/games/" in path)


def test_the_first_answer_alone_says_whose_table_it_is(server, visitor):
    party, ann = Party(server.url, "heat"), visitor()
    ann.page.route("**/static/**/*.{js,css}", lambda _: None)
    ann.page.goto(f"{server.url}/t/{party.id}", wait_until="commit")
    expect(ann.page.get_by_text("Ann invites you to Heat")).to_be_visible()
    expect(ann.page.locator("body")).to_have_css("margin", "0px")
    ann.shoot("first-sight")


def test_a_module_asked_for_by_its_own_address_is_the_pages_own_copy(server, visitor):
    ann = visitor()
    ann.page.goto(server.url)
    assert ann.page.evaluate(SHARED)


def test_every_other_page_names_its_scripts_and_styles_too(server, visitor):
    with Party(server.url, "heat") as party:
        party.play()
    group = party.host.post("/groups", name="Thursday Thieves")["id"]
    paths = ["/", "/me", "/rules/heat", "/learn/heat", f"/g/{group}", f"/t/{party.id}/tv"]
    paths += [f"/replay/{party.id}", f"/story/{party.id}"]
    ann, asked, unnamed = visitor(), [], {}
    ann.become(party.players[1])
    ann.page.on("request", lambda request: asked.append(request.url.removeprefix(server.url)))
    for path in paths:
        asked.clear()
        shell = ann.page.goto(server.url + path).text()
        expect(ann.page.locator("#first-sight")).to_have_count(0)
        files = (name for name in asked if name.endswith((".js", ".css")))
        unnamed[path] = [name for name in files if f'"{name}"' not in shell]
    assert {path: names for path, names in unnamed.items() if names} == {}
