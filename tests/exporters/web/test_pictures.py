"""Chromium is the judge of how a picture's file should look."""

import base64

import numpy as np
import pytest

from tests.exporters.picture_files import FILES, board_with
from tests.exporters.print_tools import pixels
from tests.exporters.web.driving.page import Screen


@pytest.mark.parametrize("browser_name", ["chromium"])
@pytest.mark.parametrize("name", FILES)
def test_every_export_shows_a_picture_as_the_browser_does(name, tabs):
    data = base64.b64encode(FILES[name]).decode()
    html = f'<meta charset="utf-8"><body style="margin: 0"><img src="data:image/png;base64,{data}">'
    page = tabs.open(html.encode(), Screen(32, 32))
    assert page.evaluate("document.images[0].naturalWidth") == 32
    expected = np.asarray(page.screenshot(), dtype=int)[8::16, 8::16]
    for suffix in (".svg", ".pdf", ".png"):
        shown = pixels(board_with(FILES[name]), suffix, 2)[36:70:32, 36:70:32]
        assert shown.ravel().tolist() == pytest.approx(expected.ravel().tolist(), abs=4), suffix
