"""The screens that tables are built for, and an inspection of a page on each."""

import json
import os
from pathlib import Path

SCREENS = {
    "iphone": (390, 664),
    "small": (360, 550),
    "side": (844, 310),
    "laptop": (1440, 660),
    "tall": (1440, 900),
}
TV = {"tv": (1920, 1080)}

SCREENSHOTS = os.environ.get("SCREENSHOTS")
"""A folder for what the tests see. Without one, pages are not painted."""

FIND_FAULTS = Path(__file__).with_name("layout.js").read_text().rstrip(";\n")

# Phones have type like Inter. DejaVu Sans is as wide as German.
FONTS = ["DejaVu Sans", "Inter"]
SET_FONT = """(font) => {
  for (const use of ["--body", "--display"]) document.documentElement.style.setProperty(use, font);
}"""
IN_THE_FIRST_FONT = f":root:root {{ --body: {FONTS[0]}; --display: {FONTS[0]} }}"
"""For a page that is yet to load, so that an inspection need not lay it out twice."""
# This reports after the next frame, even while a test has stopped the page's clock.
PAINTED = """() => new Promise((done) => {
  const watcher = new IntersectionObserver(() => done(watcher.disconnect()));
  watcher.observe(document.body);
})"""


def styled(rules):
    """A script that adds rules to a page, and yields their sheet. Pages refuse a <style>."""
    return f"""(() => {{
      const sheet = new CSSStyleSheet();
      sheet.replaceSync({json.dumps(rules)});
      document.adoptedStyleSheets.push(sheet);
      return sheet;
    }})()"""


def shoot(page, name):
    if SCREENSHOTS:
        page.screenshot(path=Path(SCREENSHOTS) / f"{name}.png")


def faults_of(page, seats, least_type=12):
    page.evaluate(PAINTED)
    return page.evaluate(FIND_FAULTS, {"leastType": least_type, "seats": seats})


def inspect(page, name, seats, screens=SCREENS):
    """Every fault on every screen."""
    found = []
    page.mouse.move(0, 0)
    now = tuple(page.viewport_size.values())
    for screen, (width, height) in sorted(screens.items(), key=lambda one: one[1] != now):
        page.set_viewport_size({"width": width, "height": height})
        for font in FONTS if SCREENSHOTS else FONTS[:1]:
            page.evaluate(SET_FONT, font)
            faults = faults_of(page, seats, 24 if screen in TV else 12)
            found += [f"{name}, {screen}, {font}: {fault}" for fault in faults]
        shoot(page, f"{screen}-{name}")
    return found
