"""The tabs of one test, and the faults that they leave."""

from pathlib import Path

from tests.exporters.web.driving.browsers import Browser
from tests.exporters.web.driving.page import Page, Screen
from tests.exporters.web.driving.preamble import with_preamble


class Tabs:
    def __init__(self, browser: Browser, folder: Path):
        self.browser, self._folder, self._pages = browser, folder, []

    def open(self, html: bytes, screen: Screen, motion: str = "reduce", script: str = "") -> Page:
        """Open a page from a file, with `script` run before the page's own on every load."""
        path = self._folder / f"page{len(self._pages)}.html"
        path.write_bytes(with_preamble(html, self.browser, screen.is_phone, motion, script))
        return self._show(path, screen, motion)

    def duplicate(self, page: Page) -> Page:
        return self._show(page.path, page.screen, page.motion)

    def _show(self, path: Path, screen: Screen, motion: str) -> Page:
        tab = self.browser.new_tab() if self._pages else self.browser.first_tab
        self._pages.append(Page(self.browser, tab, path, screen, motion))
        return self._pages[-1]

    def close(self) -> list[str]:
        """Returns the faults that the test has not taken."""
        try:
            return [fault for page in self._pages for fault in page.take_faults()]
        finally:
            self.browser.reset()
