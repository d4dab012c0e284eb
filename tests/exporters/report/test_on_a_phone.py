"""The report in a browser that is 360 px wide."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from runeboard_engine.balance.assessment import assess
from runeboard_exporters.report.page import report_html
from runeboard_samples import sample

WIDTH, HEIGHT = 360, 740


@pytest.fixture
def phone():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        (pytest.fail if os.environ.get("RUNEBOARD_REQUIRE_BROWSER") else pytest.skip)("There is no Chromium on PATH.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as browser:
        yield browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, java_script_enabled=False)


@pytest.mark.parametrize("name", ["nessies-maze", "snakes-and-ladders"])
def test_it_fits_and_its_maps_enlarge_with_no_script_or_request(name, phone, tmp_path):
    board, path, requests = sample(name), tmp_path / "report.html", []
    path.write_bytes(report_html(board, assess(board, ["expert"] * 3, 4000)))
    phone.on("request", lambda request: requests.append(request.url))
    phone.goto(path.as_uri())
    sentences = phone.locator(".opening p")
    last = sentences.last.bounding_box()
    assert (sentences.count(), last["y"] + last["height"] < HEIGHT) == (3, True)
    for section in phone.locator(".map").all():
        assert section.locator(".scale span").count() >= 3
        assert section.locator(".pin").count() == section.locator(".ranked li").count() > 0
        assert section.locator("img").bounding_box()["width"] < WIDTH
        section.locator("summary").click()
        assert section.locator("img").bounding_box()["width"] > 1.3 * WIDTH
    assert phone.evaluate("document.documentElement.scrollWidth") == WIDTH
    assert [url for url in requests if not url.startswith("data:")] == [path.as_uri()]
