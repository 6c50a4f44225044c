from urllib.parse import quote

import pytest

from rig.client import Caller
from rig.server import HTTP

STUCK = [*"./,;!)]>\"'*_…。»", "/).", ").", "//", " see you", "\u200b", "\n", "🎲", "and"]
BROWSER = {"Accept": "text/html,*/*"}


@pytest.fixture
def table(server):
    return Caller(server.url, "Ann").post("/tables", game="heat")


@pytest.mark.parametrize("page", ["/t/{}", "/t/{}/tv", "/replay/{}"])
def test_a_link_leads_to_its_page_whatever_has_stuck_to_it(server, table, page):
    path = page.format(table["id"])
    assert HTTP.get(server.url + path).status_code == 200
    wrapped = f"{path[:20]}\u00ad\r\n{path[20:]}"
    for bent in *(path + stuck for stuck in STUCK), path.upper(), f"/{path}", wrapped:
        response = HTTP.get(f"{server.url}{quote(bent)}?at=3")
        assert (response.status_code, response.headers.get("location")) == (307, f"{path}?at=3"), (
            bent
        )


def test_a_chat_app_previews_a_bent_link_and_the_tv_is_found_behind_one(table):
    assert "Ann invites you to Heat" in HTTP.get(f"{table['url']}.", follow_redirects=True).text
    assert HTTP.head(f"{table['url']}//tv").headers["location"] == f"/t/{table['id']}/tv"


def test_a_person_gets_a_page_where_a_program_gets_an_error(server, table):
    for path in "/t/", "/t/abc/", "/me/", "/nowhere":
        response = HTTP.get(server.url + path, headers=BROWSER)
        assert (response.status_code, response.text[:15]) == (404, "<!doctype html>")
        assert HTTP.get(server.url + path).json()["error"]["code"] == "not_found"
    in_the_api = HTTP.get(f"{server.url}/api/v1/t/{table['id']}/", headers=BROWSER)
    assert in_the_api.json()["error"]["code"] == "not_found"


def test_joining_takes_a_link_or_a_message_with_one_in_it(server, table):
    bo, url = Caller(server.url, "Bo"), table["url"]
    for pasted in url, f"<{url.upper()}/tv>", f"{'Come and play! ' * 20}\n({url}?utm_source=x)":
        assert bo.post("/join", code=pasted) == {"table": table["id"], "seat": 1}
    for pasted in url[:-1], f"{server.url}/t/{'0' * 32}", "\0":
        assert bo.refusal("POST", "/join", code=pasted) == (404, "not_found")


def test_the_link_in_a_transfers_qr_code_does_for_the_code(server):
    code = Caller(server.url, "Ann").post("/guests/me/transfer")["code"]
    assert Caller(server.url).post("/sessions", code=f"{server.url}/me#{code}")["name"] == "Ann"
