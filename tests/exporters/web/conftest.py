import os
from contextlib import ExitStack
from functools import cache
from zlib import crc32

import pytest

from runeboard_engine.common.caching import by_identity
from runeboard_exporters.web import to_html
from tests.exporters.web.driving.browsers import BROWSERS, MissingProgramError
from tests.exporters.web.driving.tabs import Tabs
from tests.exporters.web.visitor import SCREENS, TEMPO, Visitor

# The page's only randomness is its seed, so a fixed one makes each test the same game every time.
FIXED_SEED = "crypto.getRandomValues = (numbers) => numbers.fill(7);"

_page_of = by_identity(32)(to_html)


@pytest.fixture(scope="session")
def running_browser(tmp_path_factory):
    """A browser by its name. It starts when a test first needs it, and serves the rest."""
    with ExitStack() as running:

        @cache
        def start(name):
            try:
                browser = BROWSERS[name](tmp_path_factory.mktemp(name))
            except MissingProgramError as error:
                stop = pytest.fail if os.environ.get("RUNEBOARD_REQUIRE_BROWSER") else pytest.skip
                stop(f"The tests in {name} cannot run: {error}.")
            running.callback(browser.quit)
            return browser

        yield start


def _is_spared(test):
    """To save time, most tests run in only one browser, which their name picks."""
    browser = getattr(test, "callspec", None) and test.callspec.params.get("browser_name")
    has_chosen = any(mark.args[0] == "browser_name" for mark in test.iter_markers("parametrize"))
    if not browser or has_chosen or test.get_closest_marker("in_every_browser"):
        return False
    return browser != list(BROWSERS)[crc32(test.name.replace(browser, "", 1).encode()) % len(BROWSERS)]


def pytest_collection_modifyitems(items):
    if not os.environ.get("RUNEBOARD_EVERY_BROWSER"):
        items[:] = [test for test in items if not _is_spared(test)]


@pytest.fixture(params=BROWSERS)
def browser_name(request):
    """A test for only some browsers parametrizes this itself."""
    return request.param


@pytest.fixture
def tabs(running_browser, browser_name, tmp_path_factory):
    """The test fails if a page in them has an error or makes a request."""
    tabs = Tabs(running_browser(browser_name), tmp_path_factory.mktemp("pages"))
    yield tabs
    assert tabs.close() == []


@pytest.fixture
def visit(tabs):
    """Open a board's page from a file."""

    def open_page(board, screen="desktop", script="", motion="reduce"):
        return Visitor(tabs.open(_page_of(board), SCREENS[screen], motion, FIXED_SEED + TEMPO + script), tabs)

    return open_page
