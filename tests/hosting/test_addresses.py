"""No source forms an address that ignores the path which the site may be hosted under."""

import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
MAY_KNOW = {"static/core/address.js", "static/ahead.js"}  # The shell gives the second its path.
SCRIPTS = "static/**/*.js", "examples/**/*.js"
ROOTED = r"""["'`]/"""

MISTAKES = {
    "use go, here, showAddress or fullAddress from core/address.js": (
        SCRIPTS,
        r"\blocation(\.(assign|replace|pathname|origin|host|protocol)\b|(\.href)? = )"
        r"|\bhistory\.(push|replace)State\b",
        ['location.assign("/")', "location.href = path", "location.pathname.split()"],
    ),
    "wrap the path in address() from core/address.js": (
        SCRIPTS,
        rf"\b(href|src|action|scope|icon|badge|url)(:| =) ([^,;\n(]*[?:] )?{ROOTED}"
        rf"|\b(fetch|import|register|open|openWindow|sendBeacon|URL|Worker|Audio)\(\s*{ROOTED}"
        rf"|\bfrom {ROOTED}",
        ["{ href: `/t/${id}` }", 'fetch("/healthz")', '{ src: dark ? "/a.svg" : b }'],
    ),
    "use socketAddress from core/address.js": (
        SCRIPTS,
        r"new WebSocket\((?!socketAddress\()",
        ["new WebSocket(`ws://${host}/api`)"],
    ),
    "use a relative url()": (
        ("static/**/*.css", "examples/**/*.css"),
        r"""(url\(|@import )["']?/""",
        ['background: url("/static/a.svg")'],
    ),
    "begin the address with $root": (("static/**/*.html",), r'="/', ['<link href="/static/a">']),
    "use pages.redirect_to, or begin the address with visit.origin or settings.root": (
        ("app/web/**/*.py",),
        r"""(RedirectResponse\(|["'](start_url|scope|src|url|[lL]ocation)["']: |url=)f?["']/""",
        ['RedirectResponse(f"/t/{id}")', '{"start_url": "/"}'],
    ),
}


@pytest.mark.parametrize("remedy", MISTAKES)
def test_every_address_follows_the_path(remedy):
    places, pattern, examples = MISTAKES[remedy]
    assert all(re.search(pattern, example) for example in examples)
    files = [file for place in places for file in PROJECT.glob(place)]
    assert files
    found = [
        f"{name}: {mistake[0]}"
        for file in files
        if (name := file.relative_to(PROJECT).as_posix()) not in MAY_KNOW
        for mistake in re.finditer(pattern, file.read_text())
    ]
    assert not found, remedy
