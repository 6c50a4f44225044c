from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.person import FLAGS, PHONE, Person

expect.set_options(timeout=30_000)

# axe yields between its rules, and misjudges what a move takes off the page in the meantime.
RUN_AXE = """async () => {
  const veil = window.unpainted ?? {};
  veil.disabled = true; // axe passes over what is clear.
  for (;;) {
    const { violations } = await axe.run({ elementRef: true, resultTypes: ["violations"] });
    const nodes = violations.flatMap((fault) => fault.nodes);
    if (nodes.some(({ element }) => !element.isConnected)) continue;
    veil.disabled = false;
    return violations.map(({ id, impact, nodes }) => ({
      id,
      impact,
      nodes: nodes.map(({ html }) => ({ html })),
    }));
  }
}"""


_open, _launched = ExitStack(), []


@pytest.fixture(scope="module")
def browser(need):
    if not _launched:
        shell = need("chromium-headless-shell")  # It builds no window for each visitor.
        chromium = _open.enter_context(sync_playwright()).chromium
        _launched.append(chromium.launch(executable_path=shell, args=FLAGS))
    return _launched[0]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Modules in a row share a browser. No event loop can start while Playwright is open."""
    try:
        return (yield)
    finally:
        if not nextitem or nextitem.path != item.path:
            wanted = "browser" in getattr(nextitem, "fixturenames", ())
            if not (wanted and _launched and _launched[0].is_connected()):
                close_the_browser()


def pytest_sessionfinish():
    close_the_browser()


def close_the_browser():
    _launched.clear()
    _open.close()


@pytest.fixture
def whole_browser(browser, need):
    """For what the headless shell lacks, such as notifications."""
    with browser.browser_type.launch(executable_path=need("chromium"), args=FLAGS) as whole:
        yield whole


@pytest.fixture
def visitor(browser):
    """Makes people, each with a browser of their own. None may meet a script error."""
    people = []

    def arrive(name="Ann", size=PHONE, browser=browser, **how):
        people.append(Person(browser, name, size, **how))
        return people[-1]

    yield arrive
    for person in people:
        person.context.close()
    assert [error for person in people for error in person.errors] == []


@pytest.fixture(scope="session")
def axe():
    source = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
    if not source.exists():
        pytest.skip("axe-core is not installed: it needs Node and npm")
    script = source.read_text()

    def serious_faults(page):
        page.evaluate(script)
        found = page.evaluate(RUN_AXE)
        return [
            (fault["id"], [node["html"][:160] for node in fault["nodes"][:3]])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]

    return serious_faults
