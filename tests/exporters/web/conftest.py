import os
from contextlib import ExitStack
from functools import cache

import pytest

from runeboard_exporters.web import to_html
from tests.exporters.web.driving.browsers import BROWSERS, MissingProgramError
from tests.exporters.web.driving.tabs import Tabs
from tests.exporters.web.visitor import SCREENS, Visitor

# The page's only randomness is its seed, so a fixed one makes each test the same game every time.
FIXED_SEED = "crypto.getRandomValues = (numbers) => numbers.fill(7);"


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
        return Visitor(tabs.open(to_html(board), SCREENS[screen], motion, FIXED_SEED + script), tabs)

    return open_page
