"""Chromium, with a phone's screen."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from rig.client import Caller
from rig.programs import require


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=require("chromium"), args=flags)


@contextmanager
def phone(
    browser: Browser, owner: Caller, language: str = "en"
) -> Iterator[tuple[Page, CDPSession]]:
    """With nothing in its cache."""
    assert owner.token
    with browser.new_context(
        viewport={"width": 390, "height": 664}, has_touch=True, locale=language
    ) as context:
        context.add_cookies([{"name": "thieves_guest", "value": owner.token, "url": owner.url}])
        tab = context.new_page()
        yield tab, context.new_cdp_session(tab)
