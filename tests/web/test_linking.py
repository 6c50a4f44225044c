"""The client's modules, joined for the wire, and what a page is sent with."""

import json
import re
from graphlib import TopologicalSorter

import pytest

from app import bundled
from app.games import GAMES
from app.web.assets import UNLINKED, Assets
from app.web.linker import link
from rig.client import Caller
from rig.party import Party
from rig.server import HTTP

SOURCE = rb"""
/** A comment. */
import { a, b as c } from "../core/one.js";
import * as d from "./two.js";
export { e as f, g } from "./three.js";
export const h = `two
   lines ${a /* gone */} // stay`, i = /\/\/ import/;
export async function j() {
  return [import("./four.js"), import.meta.url, "import // as written"]; // Gone.
}
class K {}
export { K as L };
"""
LINKED = r"""async ($import) => {
const [{ a, b: c }, d, $2] = await Promise.all([$import("../core/one.js"), $import("./two.js"), \
$import("./three.js")]);
const h = `two
   lines ${a } // stay`, i = /\/\/ import/;
async function j() {
return [$import("./four.js"), $import.meta.url, "import // as written"]; \

}
class K {}
return { f: $2.e, g: $2.g, h, i, j, L: K };
}""".replace("\\\n", "")


def test_a_module_becomes_a_function_and_its_strings_stay_as_they_are():
    module = link("kit/card.js", SOURCE)
    assert module.function == LINKED
    assert module.imports == ["core/one.js", "kit/two.js", "kit/three.js"]


@pytest.mark.parametrize(
    "source", [b"export let a = 1;", b"export default 1;", b'export * from "./a.js";', b"const ("]
)
def test_what_a_function_cannot_stand_for_is_refused_by_name(source):
    with pytest.raises(SyntaxError, match=r"kit/card\.js"):
        link("kit/card.js", source)


def test_every_module_links_and_none_would_wait_for_itself():
    assets = Assets(bundled("static"), GAMES.values())
    imports = {name: assets.module(name).imports for name in assets.linked}
    assert set(TopologicalSorter(imports).static_order()) <= {*assets.linked, *UNLINKED}


def answers_in(server, path, caller=None):
    cookie = {"Cookie": f"thieves_guest={caller.token}"} if caller else {}
    HTTP.cookies.clear()
    page = HTTP.get(server.url + path, headers=cookie)
    assert page.headers["cache-control"] == "no-store"
    return json.loads(re.search(r'id="answers">(.*?)</script>', page.text)[1])


def test_a_page_comes_with_what_the_api_would_tell_its_visitor_and_no_more(server):
    party = Party(server.url, "heat", names=["</script><b>", "Bo", "Cy"], spectators=False)
    party.host.post(f"{party.path}/start")
    sent = answers_in(server, f"/t/{party.id}", party.host)
    assert sent == {path: party.host.get(path) for path in sent}
    assert set(sent) == {"/games", "/guests/me", "/games/heat/guide", f"{party.path}/cards"}
    assert sent["/guests/me"]["guest"]["name"] == "</script><b>"
    assert Caller(server.url).refusal("GET", f"{party.path}/cards")[0] == 403
    to_a_stranger = answers_in(server, f"/t/{party.id}")
    assert to_a_stranger["/guests/me"] == {"guest": None}
    assert f"{party.path}/cards" not in to_a_stranger


def test_a_file_is_the_same_in_each_coding(server):
    def fetched(coding):
        headers = {"Accept-Encoding": coding}
        answer = HTTP.get(f"{server.url}/static/any/core/game.css", headers=headers)
        assert answer.headers.get("content-encoding", "identity") == coding
        return answer.text

    (sheet,) = set(map(fetched, ["br", "gzip", "identity"]))
    assert ".frame" in sheet
    assert "@import" not in sheet
