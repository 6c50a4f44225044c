"""The manifest, the service worker, and the guest who comes along to an installed app."""

import struct

import pytest

from tests.rooms.house import Person

pytestmark = pytest.mark.anyio

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) Version/16.4 Safari/604.1"
ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36"


async def start_url(house, person, agent, **headers):
    house.http.cookies.clear()
    headers |= {"User-Agent": agent, "Cookie": f"thieves_guest={person.token}"}
    response = await house.http.get("/manifest.webmanifest", headers=headers)
    assert response.headers["cache-control"] == "no-store"
    return response.json()["start_url"]


async def test_the_manifest_its_icons_and_the_worker_follow_the_sites_path(own_house, monkeypatch):
    house, root = own_house, "/games"
    monkeypatch.setenv("THIEVES_PUBLIC_URL", f"http://house{root}")
    await house.restart()
    page = await house.http.get(f"{root}/")
    assert f'href="{root}/manifest.webmanifest"' in page.text
    assert "manifest-src 'self'" in page.headers["content-security-policy"]
    manifest = (await house.http.get(f"{root}/manifest.webmanifest")).json()
    assert {manifest[key] for key in ("id", "scope", "start_url")} == {f"{root}/"}
    for icon in manifest["icons"]:
        assert icon["src"].startswith(f"{root}/static/")
        picture = (await house.http.get(icon["src"])).content
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]
    worker = await house.http.get(f"{root}/service-worker.js")
    assert worker.headers["content-type"].startswith("text/javascript")


async def test_an_iphones_app_starts_with_a_code_that_works_once_for_a_day(either_house):
    house = either_house
    ann, app = await house.guest("Ann"), Person(house)
    assert await start_url(house, ann, ANDROID) == "/"
    assert await start_url(house, app, IPHONE) == "/"
    assert await start_url(house, ann, IPHONE, Origin="http://other.example") == "/"

    async def new_code():
        house.clock.time += 1
        return (await start_url(house, ann, IPHONE)).removeprefix("/#app=")

    oldest, code, late, *_ = [await new_code() for _ in range(21)]
    assert await app.refusal("POST", "/sessions", code=oldest) == "not_found"
    assert (await app.post("/sessions", code=code))["id"] == ann.id
    assert await app.refusal("POST", "/sessions", code=code) == "not_found"
    house.clock.time += 86_400_000
    assert await app.refusal("POST", "/sessions", code=late) == "not_found"
    revoked = await new_code()
    await ann.call("DELETE", "/guests/me/sessions")
    assert await app.refusal("POST", "/sessions", code=revoked) == "not_found"
