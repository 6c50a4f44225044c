"""Which language a caller gets, and what stays English."""

import re
import shutil
import subprocess

import httpx
import pytest

from rig.party import Party
from rig.plugins import python_with
from rig.server import Server


def page(server, path="/", **headers):
    names = {name.replace("_", "-"): value for name, value in headers.items()}
    return httpx.get(server.url + path, headers=names, trust_env=False)


@pytest.mark.parametrize(
    ("accepted", "cookie", "language"),
    [
        ("", "", "en"),
        ("de-AT,de;q=0.9,en;q=0.8", "", "de"),
        ("fr-FR, ES-419;q=0.9, en;q=0.5", "", "es"),
        ("en-GB,de;q=0.9", "", "en"),
        ("*;;,,-", "", "en"),
        ("de", "es", "es"),
        ("de", '"><script>', "de"),
    ],
)
def test_pages_follow_the_browser_until_a_language_is_chosen(server, accepted, cookie, language):
    answer = page(server, accept_language=accepted, cookie=f"thieves_language={cookie}")
    assert f'<html lang="{language}"' in answer.text
    assert "Accept-Language" in answer.headers["vary"]


def test_a_page_gets_one_language_for_one_game(server):
    version = re.search(r'data-version="(\w+)"', page(server).text)[1]
    heat = page(server, f"/static/{version}/words/de/heat.json").json()["entries"]
    assert "pack\x04Bank Job" in heat
    assert not any(key.startswith("rules\x04") or "Heistmaster" in key for key in heat)
    assert page(server, f"/static/{version}/words/zz/heat.json").status_code == 404


def test_the_api_stays_english_but_the_rules_and_the_story_follow_the_reader(server):
    german = {"headers": {"Accept-Language": "de"}}
    with Party(server.url, "heat") as party:
        host, view = party.host, f"{party.path}/view"
        assert host.request("GET", view, **german).json() == host.get(view)
        error = host.request("POST", f"{party.path}/start", json={}, **german).json()["error"]
        assert error["message"] == error["words"]["id"]
        party.play()
    for path in ("/games/heat/rules", f"/replays/{party.id}/markdown"):
        english, translated = (host.request("GET", path, **how).text for how in ({}, german))
        assert " und " in translated
        assert ("Bank Job" in english, " and " in english) == (True, True)
        assert " and " not in translated.partition('"pictures"')[0]


def test_a_game_from_another_package_brings_its_own_catalog(liars_dice, tmp_path, sqlite_url):
    folder = shutil.copytree(liars_dice, tmp_path / "packages")
    update = ["translations", "update", "de", "--only", "liars-dice"]
    subprocess.run([*python_with(folder), *update], check=True)
    catalog = folder / "liars_dice/locale/de.po"
    english = 'msgid "{seat} loses a die."\nmsgstr "'
    text = catalog.read_text("utf-8")
    catalog.write_text(text.replace(english, english + "{seat} verliert einen Würfel."), "utf-8")
    with Server(sqlite_url, python_with(folder)) as server:
        entries = page(server, "/static/any/words/de/liars-dice.json").json()["entries"]
    assert entries == {"{seat} loses a die.": "{seat} verliert einen Würfel."}
