"""The balance report in a browser that is 360 px wide."""

import pytest

from runeboard_engine.balance.assessment import assess
from runeboard_exporters.report.page import report_html
from runeboard_samples import sample
from tests.exporters.web.visitor import SCREENS

PHONE = SCREENS["small phone"]._replace(height=740)
MAPS = """[...document.querySelectorAll(".map")].map((map) => {
  const width = () => map.querySelector("img").getBoundingClientRect().width;
  const [ticks, pins, ranked] = [".scale span", ".pin", ".ranked li"].map((each) => map.querySelectorAll(each).length);
  const fitted = width();
  map.querySelector("summary").click();
  return { ticks, pins, ranked, fitted, enlarged: width() };
})"""


@pytest.mark.parametrize("name", ["nessies-maze", "snakes-and-ladders"])
@pytest.mark.in_every_browser
def test_it_fits_and_its_maps_enlarge_with_no_script_or_request(name, tabs):
    board = sample(name)
    page = tabs.open(html := report_html(board, assess(board, ["expert"] * 3, 4000)), PHONE)
    assert b"<script" not in html
    assert (page.count(".opening p"), page.box(".opening p:last-child")["bottom"] < PHONE.height) == (3, True)
    maps = page.evaluate(MAPS)
    assert maps
    for each in maps:
        assert each["ticks"] >= 3
        assert each["pins"] == each["ranked"] > 0
        assert each["fitted"] < PHONE.width < each["enlarged"] / 1.3
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE.width
