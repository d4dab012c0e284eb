"""The exported file, read without a browser."""

import base64
import io
import json
import os
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from PIL import Image

from runeboard_engine import Picture, loads
from runeboard_engine.formats.board_file import playable_json
from runeboard_exporters.backends.svg import to_svg
from runeboard_exporters.scene import draw
from runeboard_exporters.web import to_html
from runeboard_exporters.web.linker import link
from runeboard_samples import sample
from tests.random_boards import random_board


class Parsed(HTMLParser):
    def __init__(self, page: bytes):
        super().__init__()
        self.elements, self.texts = [], {}
        self.feed(page.decode())

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        if self.elements:
            self.texts.setdefault(self.elements[-1][1].get("id"), data)

    def values(self, *names):
        return [attributes[name] for _, attributes in self.elements for name in names if name in attributes]


@pytest.mark.parametrize("game", ["nessie", "valhalla", "dice"])
def test_it_holds_the_drawing_and_the_playable_json_and_points_nowhere_else(game):
    board = random_board(game, 0)
    page = to_html(board)
    parsed = Parsed(page)
    assert json.loads(parsed.texts["playable"]) == json.loads(playable_json(board))
    assert to_svg(draw(board)).partition(b"?>\n")[2] in page
    assert all(address.startswith(("#", "data:")) for address in parsed.values("href", "xlink:href", "src"))
    assert len(set(parsed.values("id"))) == len(parsed.values("id"))
    assert any(content.startswith("default-src 'none';") for content in parsed.values("content"))


def test_a_background_is_shipped_once_and_a_sketch_never():
    def picture(role, ink):
        Image.new("RGB", (8, 8), ink).save(buffer := io.BytesIO(), "PNG")
        data = base64.b64encode(buffer.getvalue()).decode()
        return Picture(id=role, role=role, x=50, y=50, width=40, height=40, data=data)

    background, sketch = picture("background", "red"), picture("sketch", "blue")
    board = random_board("dice", 0)
    page = to_html(board.replace(pictures=(background, sketch)))
    assert (page.count(background.data.encode()), page.count(sketch.data.encode())) == (1, 0)
    assert loads(Parsed(page).texts["playable"]) == board


def test_another_process_writes_the_same_bytes(tmp_path):
    command = [sys.executable, "-m", "runeboard_editor", "export", "little-loch", "-o", tmp_path / "game.html"]
    subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": "1"})
    assert (tmp_path / "game.html").read_bytes() == to_html(sample("little-loch"))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('import { a } from "./main.js";', "imports itself"),
        ('import * as all from "./other.js";', "cannot be put"),
        ('import { a as b } from "./other.js";', "cannot be put"),
        ("export default 1;", "cannot be put"),
        ("export let changing = 1;", "cannot be put"),
        ('const end = "</SCRIPT>";', "cannot be put"),
    ],
)
def test_the_linker_refuses_what_it_would_get_wrong(tmp_path, source, message):
    (tmp_path / "main.js").write_text(source)
    (tmp_path / "other.js").write_text("export const a = 1;\n")
    with pytest.raises(ValueError, match=message):
        link(tmp_path, "main.js")
