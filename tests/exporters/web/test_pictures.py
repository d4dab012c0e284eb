"""Chromium is the judge of how a picture's file should look."""

import base64
import io

import numpy as np
import pytest
from PIL import Image

from tests.exporters.picture_files import FILES, board_with
from tests.exporters.print_tools import pixels


@pytest.mark.parametrize("name", FILES)
def test_every_export_shows_a_picture_as_the_browser_does(name, chromium):
    page = chromium.new_page(viewport={"width": 32, "height": 32})
    data = base64.b64encode(FILES[name]).decode()
    page.set_content(f'<body style="margin: 0"><img src="data:image/png;base64,{data}">')
    assert page.evaluate("document.images[0].naturalWidth") == 32
    expected = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), dtype=int)[8::16, 8::16]
    page.close()
    for suffix in (".svg", ".pdf", ".png"):
        shown = pixels(board_with(FILES[name]), suffix, 2)[36:70:32, 36:70:32]
        assert shown.ravel().tolist() == pytest.approx(expected.ravel().tolist(), abs=4), suffix
