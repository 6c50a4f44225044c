"""Firefox and WebKit, which Playwright cannot drive as Debian builds them, so WebDriver does."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig

from app.engine import Rng
from rig.party import Party
from rig.programs import eventually, free_port, is_listening
from tests.browser.person import NEXT_PRESSES

MOVED_ON = (
    IndexError,
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
NOTE_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (error) => errors.push(String(error));
"""


@contextmanager
def driven(command, port, options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, start_new_session=True, **quiet)
    try:
        eventually(lambda: is_listening(port))
        url = f"http://127.0.0.1:{port}"
        direct = ClientConfig(url, proxy=Proxy({"proxyType": ProxyType.DIRECT}))
        with webdriver.Remote(url, options=options, client_config=direct) as driver:
            driver.set_window_size(500, 800)
            yield driver
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, need):
    port = free_port()
    if request.param == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = need("firefox-esr")
        options.add_argument("--headless")
        command = [need("geckodriver"), f"--port={port}"]
    else:
        options = webdriver.WebKitGTKOptions()
        command = [need("xvfb"), "--auto-servernum", need("webkit2gtk-driver"), f"--port={port}"]
    with driven(command, port, options) as driver:
        yield driver


def press(driver, selector):
    css, _, place = selector.partition(" >> nth=")
    with suppress(*MOVED_ON):
        driver.find_elements(By.CSS_SELECTOR, css)[int(place or 0)].click()


def text_of(driver, selector):
    with suppress(exceptions.NoSuchFrameException):  # WebKit raises this while a page unloads.
        return driver.execute_script(
            "return document.querySelector(arguments[0])?.innerText.trim()", selector
        )


@pytest.mark.parametrize("game", ["among-thieves", "heat"])
def test_a_whole_game_is_played_by_tapping(server, engine, game):
    with Party(server.url, game, people=1, bots=2) as party:
        engine.get(f"{server.url}/healthz")
        engine.add_cookie({"name": "thieves_guest", "value": party.host.token})
        engine.get(f"{server.url}/t/{party.id}")
        eventually(lambda: text_of(engine, ".frame"))
        engine.execute_script(NOTE_ERRORS)
        rng, captions, progress = Rng(game), set(), time.monotonic()
        while (presses := engine.execute_script(f"return ({NEXT_PRESSES})(false)")) is not None:
            assert time.monotonic() - progress < 60, text_of(engine, ".status")
            # The first reveals are watched, with all their motion, and the rest are skipped.
            if presses == [".carry-on"] and len(captions) < 6:
                captions.add(text_of(engine, ".showing .ticker"))
                time.sleep(0.2)
            elif presses:
                press(engine, rng.choice(presses))
                progress = time.monotonic()
            else:
                time.sleep(0.05)
        replay = party.host.get(f"/replays/{party.id}")
        winner = replay["players"][replay["result"]["winners"][0]]["name"]
        assert winner in text_of(engine, ".finale h2")
        assert len(captions) == 6
        assert engine.execute_script("return errors") == []


def test_back_shows_the_lobby_of_the_guest_that_one_has_become(server, engine):
    engine.get(f"{server.url}/healthz")
    engine.delete_all_cookies()
    engine.get(server.url)
    eventually(lambda: text_of(engine, ".whoami") == "Played before?")
    engine.execute_script("document.querySelector('[aria-label=\"Play Heat\"]').click()")
    eventually(lambda: engine.find_elements(By.NAME, "name"))[0].send_keys("Ann", Keys.ENTER)
    eventually(lambda: text_of(engine, ".invitation"))
    engine.back()
    eventually(lambda: text_of(engine, ".whoami") == "Ann", seconds=20)
    assert not engine.find_elements(By.CSS_SELECTOR, "dialog[open]")
