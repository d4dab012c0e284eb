import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from runeboard_exporters.web import to_html
from tests.exporters.web.visitor import SCREENS, Visitor

# The page's only randomness is its seed, so a fixed one makes each test the same game every time.
FIXED_SEED = "crypto.getRandomValues = (numbers) => numbers.fill(7);"


# Playwright keeps an event loop running in this thread, which other modules' tests must not inherit.
@pytest.fixture(scope="module")
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if path is None:
        reason = "The browser tests need Chromium, and there is no `chromium` on PATH."
        (pytest.fail if os.environ.get("RUNEBOARD_REQUIRE_BROWSER") else pytest.skip)(reason)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, tmp_path):
    """Open a board's page from a file. The test fails if the page has an error or makes a request."""
    contexts, faults = [], []

    def open_page(board, screen="desktop", script="", motion="reduce"):
        path = tmp_path / f"game{len(contexts)}.html"
        path.write_bytes(to_html(board))
        contexts.append(chromium.new_context(**SCREENS[screen], reduced_motion=motion))
        page = contexts[-1].new_page()
        page.add_init_script(FIXED_SEED + script)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))
        page.goto(path.as_uri())
        return Visitor(page, screen == "phone", faults)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
