import base64
import io
import itertools
import re
from dataclasses import replace
from typing import get_args
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
import shapely
from hypothesis import given, settings
from PIL import Image

from runeboard_engine import Art, Board, Picture, Space, Text, Zone
from runeboard_engine.balance.assessment import assess
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.geometry import outlines
from runeboard_engine.board.model import COLORS
from runeboard_engine.edits.basic import put, set_note, space_refs, update
from runeboard_exporters import render
from runeboard_exporters.backends.svg import to_svg
from runeboard_exporters.drawing.themes import THEMES
from runeboard_exporters.report.page import report_html
from runeboard_exporters.scene import draw
from runeboard_samples import NAMES, sample
from tests.builders import boards, grid, line

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = '</text><script>alert(1)</script> & "q" ]]> \x00\x1b\ufffe'


def rendered(svg, pixels_a_mm):
    # At 96 dpi resvg rounds the page to whole pixels before it scales, which stretches A3 by a row.
    width = float(ElementTree.fromstring(svg).get("width").removesuffix("mm"))
    png = resvg_py.svg_to_bytes(
        svg_string=svg.decode(), dpi=254, width=round(width * pixels_a_mm), skip_system_fonts=True
    )
    return np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB")).astype(int)


def picture_of(board, pixels_a_mm=4):
    return rendered(to_svg(draw(board)), pixels_a_mm)


def differing(one, other):
    return int((abs(one - other).max(axis=2) > 60).sum())


def measure_spot(svg, x, y, reach):
    """The center and the size, in millimeters, of what the Spaces layer draws near a point."""
    root = ElementTree.fromstring(svg)
    for layer in root.findall(f"{SVG}g"):
        if layer.get("id") != "spaces":
            root.remove(layer)
    png = resvg_py.svg_to_bytes(svg_string=ElementTree.tostring(root, "unicode"), dpi=254)
    ink = np.asarray(Image.open(io.BytesIO(bytes(png))))[..., 3] / 255
    left, top = round((x - reach) * 10), round((y - reach) * 10)
    ink = ink[top : top + round(reach * 20), left : left + round(reach * 20)]
    rows, columns = np.indices(ink.shape) + 0.5
    middle = [(offset + (axis * ink).sum() / ink.sum()) / 10 for offset, axis in ((left, columns), (top, rows))]
    return (*middle, ink.sum(axis=1).max() / 10, ink.sum(axis=0).max() / 10)


@pytest.mark.parametrize(("shape", "height"), [("circle", 14), ("square", 14), ("hexagon", 16.17)])
def test_a_space_measures_true(shape, height):
    board = Board(width=60, height=40, spaces=[Space(id="a", x=21.3, y=18.4, radius=7, color="red", shape=shape)])
    assert measure_spot(render(board, ".svg"), 21.3, 18.4, 10) == pytest.approx((21.3, 18.4, 14, height), abs=0.1)


@pytest.mark.parametrize("name", NAMES)
def test_the_svg_is_in_millimeters_with_named_layers_and_no_font(name):
    board = sample(name)
    root = ElementTree.fromstring(svg := render(board, ".svg"))
    assert (root.get("width"), root.get("viewBox")) == (f"{board.width:g}mm", f"0 0 {board.width:g} {board.height:g}")
    labels = {layer.get("{http://www.inkscape.org/namespaces/inkscape}label") for layer in root.findall(f"{SVG}g")}
    assert {"Background", "Spaces", "Labels", "Text"} <= labels
    assert not re.search(rb"<text|font-family|clipPath|<symbol|nan", re.sub(rb"<metadata>.*</metadata>", b"", svg))
    assert svg == render(sample(name), ".svg")


def test_users_text_stays_text():
    board = put(
        line("start red:end").replace(title=HOSTILE, width=400, height=200),
        Text(id="t", x=200, y=50, text=HOSTILE),
        Text(id="u", x=200, y=60, style="title"),
    )
    root = ElementTree.fromstring(render(update(board, space_refs(["s1"]), label=HOSTILE), ".svg"))
    tags = {element.tag.removeprefix(SVG) for element in root.iter()}
    assert tags <= {"svg", "title", "defs", "g", "path", "use", "metadata", "{urn:runeboard}board"}
    assert sum(title.text.startswith("</text><script>") for title in root.iter(f"{SVG}title")) == 4


def test_notes_and_sketches_are_not_printed_but_backgrounds_are():
    Image.new("RGB", (4, 4), "#ff00ff").save(file := io.BytesIO(), "PNG")
    board = line("start red:end")
    picture = Picture(
        id="p", x=36, y=55, width=20, height=10, role="sketch", data=base64.b64encode(file.getvalue()).decode()
    )
    for suffix in (".svg", ".json"):
        assert render(set_note(put(board, picture), "s1", "Secret"), suffix) == render(board, suffix)
    assert picture_of(put(board, picture.replace(role="background")))[55 * 4, 36 * 4].tolist() == [255, 0, 255]


@pytest.mark.parametrize("data", ["", "not base64!", "AAAA"])
def test_a_missing_picture_blocks_nothing(data):
    board = put(line("start red:end"), Picture(id="p", x=36, y=55, width=20, height=10, data=data))
    assert render(board, ".svg") == render(line("start red:end"), ".svg")
    assert any("Missing picture" in getattr(item, "text", "") for item in draw(board, editing=True).items)


@pytest.mark.parametrize("theme", THEMES)
def test_each_color_has_a_cue_that_survives_gray(theme):
    """Even with one ink for them all."""
    inks = dict.fromkeys(COLORS, "#777777")
    spots = [
        picture_of(
            Board(width=40, height=40, theme=theme, inks=inks, spaces=[Space(id="a", x=20, y=20, color=color)]), 8
        )
        for color in COLORS
    ]
    assert min(differing(one, other) for one, other in itertools.combinations(spots, 2)) > 100


def test_every_kind_and_hazard_looks_different():
    variants = [line(f"red:{kind} .") for kind in ("plain", "start", "end", "coin", "goto", "rest", "lair")]
    variants += [
        line("red .", kraken=[0]),
        line("red .", danger=[0]),
        line("red .", passages=[[0, 1]]),
        line("red .", passages=[[], [0, 1]]),
    ]
    pictures = [picture_of(board, 6)[: 34 * 6, : 34 * 6] for board in variants]
    assert min(differing(one, other) for one, other in itertools.combinations(pictures, 2)) > 100


def test_a_wall_parts_cells_that_touch_without_a_link():
    cells = update(
        grid("S. .E").replace(width=72, height=72), space_refs(["a0", "b0", "a1", "b1"]), shape="square", radius=12
    )
    walled = cells.replace(links=cells.links[1:])
    changed = np.argwhere(abs(picture_of(cells) - picture_of(walled)).max(axis=2) > 40) / 4
    assert (changed.min(axis=0), changed.max(axis=0)) == (
        pytest.approx([12, 36], abs=1.5),
        pytest.approx([36, 36], abs=1.5),
    )


def test_a_goto_shows_where_it_leads():
    for game in ("nessie", "dice"):
        near, far = (picture_of(line(f"start . . . . >{target} end", game)) for target in (3, 1))
        assert differing(near[:, 55 * 4 : 85 * 4], far[:, 55 * 4 : 85 * 4]) > 30


@pytest.mark.parametrize("name", get_args(ArtName))
def test_all_art_can_be_placed_and_scaled(name):
    blank = line("start red:end").replace(width=200, height=200, theme="ink-saver")
    small, large = (
        differing(picture_of(blank, 3), picture_of(put(blank, Art(id="a", name=name, x=110, y=120, width=width)), 3))
        for width in (60, 120)
    )
    assert 0 < small < large / 2


def test_the_ink_saver_saves_ink():
    usual, saving = (
        255 - picture_of(sample("little-loch").replace(theme=theme), 1).mean() for theme in ("loch", "ink-saver")
    )
    assert saving < usual / 5


@pytest.mark.parametrize("name", NAMES)
def test_labels_avoid_spaces_each_other_and_the_edge(name):
    board = sample(name)
    labels = [each for each in draw(board).captions if len(each.text) > 3]
    boxes = [shapely.box(*each.box) for each in labels]
    assert not any(one.intersects(other) for one, other in itertools.combinations(boxes, 2))
    assert not any(shapely.intersects(box, outlines(board.spaces)).any() for box in boxes)
    assert all(shapely.box(0, 0, board.width, board.height).contains(box) for box in boxes)
    assert min(each.size for each in labels) >= 3


def test_a_long_label_wraps():
    board = Board(
        spaces=[
            Space(id="a", x=150, y=100, label="Rest a while by the water " * 6),
            Space(id="b", x=50, y=50, label="x" * 300),
        ]
    )
    for caption in draw(board).captions:
        left, top, right, bottom = caption.box
        assert 1 < (right - left) / (bottom - top) < 8


ODD = [
    Board(),
    Board(width=0.5, height=0.5, spaces=[Space(id="a", x=0, y=0, label="Far too big")]),
    Board(width=10_000, height=10_000, spaces=[Space(id="a", x=-9e4, y=9e4, radius=1000, kind="goto", target="a")]),
    Board(zones=[Zone(id="z", polygon=[(5, 5)] * 3, danger=3), Zone(id="y", polygon=[(0, 0), (9, 9), (18, 18)])]),
    Board(texts=[Text(id="t", x=9, y=9, text=" \n")], art=[Art(id="a", name="legend", x=9, y=9)]),
    update(line("start >0 red:end", "dice"), space_refs(["s0", "s1", "s2"]), x=30),
]


@pytest.mark.parametrize("board", ODD, ids=range(len(ODD)))
@pytest.mark.parametrize("theme", THEMES)
def test_odd_boards_can_be_drawn(board, theme):
    svg = render(board.replace(theme=theme), ".svg")
    assert ElementTree.fromstring(svg).tag == f"{SVG}svg"
    assert not re.search(rb"nan|inf", svg)


def test_a_theme_needs_no_shores(monkeypatch):
    board = line("start red end")
    with_shores = len(draw(board).layers[0].items)
    monkeypatch.setitem(THEMES, "loch", replace(THEMES["loch"], shores=()))
    assert 0 < len(draw(line("start red end")).layers[0].items) < with_shores


@given(boards())
@settings(max_examples=40)
def test_any_board_can_be_drawn(board):
    assert sum(
        len(item.points) for layer in draw(board).layers if layer.name == "Spaces" for item in layer.items
    ) == len(board.spaces)


def test_the_report_is_self_contained_and_its_text_stays_text():
    board = sample("little-loch").replace(title=HOSTILE)
    balance = assess(board, ["expert"] * 2, 300)
    page = report_html(board, balance, balance.simulation).decode()
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    assert f"{balance.simulation.mean_turns:.1f}" in page
    pictures = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert len(pictures) == 2 + len(balance.heat_maps) == 5
    assert all(
        ElementTree.fromstring(base64.b64decode(each.removeprefix("data:image/svg+xml;base64,"))).tag == f"{SVG}svg"
        for each in pictures
    )
