"""Drawings in the manner of each program, our own among them, and files that are no use."""

import base64
import io
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from svgwrite.extensions.inkscape import INKSCAPE_NAMESPACE

from runeboard_engine import BoardError, Picture, dumps, loads
from runeboard_engine.edits.basic import put, set_note
from runeboard_exporters import ExportOptions, import_drawing, render
from runeboard_exporters.drawing.record import OWN_NAMESPACE
from runeboard_samples import NAMES, TEMPLATES, sample
from tests.drawings import ARROW, cell, counts, imported, kinds, row, spot, stroke, svg, text, ways
from tests.exporters.scene.test_drawing import HOSTILE, picture_of

INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="297mm" height="210mm" viewBox="0 0 297 210" xmlns="http://www.w3.org/2000/svg"
  xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
 <title>Fox Run</title>
 <defs>
  <marker id="Back" orient="auto"><path transform="scale(0.4)" d="M 0,0 5,-5 -12,0 5,5 Z"/></marker>
  <marker id="Either" orient="auto-start-reverse"><path style="fill:context-stroke" d="M 6,0 -3,5 V -5 Z"/></marker>
  <marker id="Dot" orient="auto"><circle r="3"/></marker>
  <linearGradient id="stops"><stop style="stop-color:#00c000"/><stop offset="1" style="stop-color:#006000"/>
  </linearGradient><radialGradient id="glow" xlink:href="#stops"/>
 </defs>
 <g inkscape:groupmode="layer" inkscape:label="Old" style="display:none"><circle cx="20" cy="20" r="10"/></g>
 <g inkscape:groupmode="layer" inkscape:label="Board" transform="translate(0,-87)">
  <g style="fill:none;stroke:#000000;stroke-width:0.5">
   <path d="m 53,187 h 24" style="marker-start:url(#Dot);marker-end:url(#Either)"/>
   <path d="m 103,187 h 24" style="marker-start:url(#Back)"/>
   <path d="m 153,187 h 24" style="marker-start:url(#Either);marker-end:url(#Either)"/>
   <path d="m 203,187 h 24" style="marker-start:url(#Either)"/>
  </g>
  <g style="fill:#ff0000"><circle id="first" cx="40" cy="187" r="10"/></g>
  <use id="second" xlink:href="#first" transform="translate(50)" style="fill:url(#glow)"/>
  <use xlink:href="#second" x="50"/>
  <use xlink:href="#first" transform="rotate(180,115,187)" style="fill:#0000ff"/>
  <path d="m 250,187 a 10,10 0 0 1 -10,10 10,10 0 0 1 -10,-10 10,10 0 0 1 10,-10 10,10 0 0 1 10,10 z" fill="#ccc"/>
  <g style="font-size:4px;text-anchor:middle">
   <text xml:space="preserve" x="0" y="0"><tspan x="40" y="186">Fox</tspan><tspan x="40" y="191">Den</tspan></text>
   <text><tspan x="90" y="188">b</tspan></text><text x="140" y="188">c</text><text x="190" y="188">d</text>
   <text transform="rotate(-90)" x="-187" y="241">e</text>
  </g>
 </g>
</svg>"""
ILLUSTRATOR = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
 <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"> <!ENTITY ns_svg "http://www.w3.org/2000/svg">
]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 600 200"
 style="enable-background:new 0 0 600 200;">
<style type="text/css">
 .st0{fill:#ED1C24;} .st1{fill:#2E3192;stroke:#000;} .st2{fill:none;stroke:#231F20;stroke-width:2;}
 .st3{font-size:14px;} .st4{display:none;} .st0:hover{fill:#00FF00;}
</style>
<switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"/><g i:extraneous="self">
 <g><line class="st2" x1="130" y1="100" x2="258" y2="100"/><g><polygon points="256,106 267,100 256,94"/></g></g>
 <g><path class="st2" d="M342,100h128"/><g><path d="M332,100c5,2,11,5,15,8l-3-8l3-8C343,95,337,98,332,100z"/></g></g>
 <path class="st0" d="M130,100c0,16.6-13.4,30-30,30s-30-13.4-30-30s13.4-30,30-30S130,83.4,130,100z"/>
 <path class="st1" d="M330,100c0,16.6-13.4,30-30,30s-30-13.4-30-30s13.4-30,30-30S330,83.4,330,100z
  M530,100c0,16.6-13.4,30-30,30s-30-13.4-30-30s13.4-30,30-30S530,83.4,530,100z"/>
 <circle class="st4" cx="200" cy="40" r="30"/>
 <text transform="matrix(1 0 0 1 82 105)"><tspan x="0" y="0" class="st3">T</tspan><tspan x="7.1" y="0"
  class="st3">own</tspan></text>
 <text transform="matrix(1 0 0 1 296 105)" class="st3">b</text><text transform="translate(496 105)">c</text>
</g></switch></svg>"""
GRAPHVIZ = """<svg width="300pt" height="200pt" viewBox="0 0 300 200" xmlns="http://www.w3.org/2000/svg">
<g class="graph" transform="scale(1 1) rotate(0) translate(4 196)" text-anchor="middle" font-size="14">
<polygon fill="white" stroke="transparent" points="-4,4 -4,-196 296,-196 296,4 -4,4"/>
<g class="cluster"><polygon fill="none" stroke="black" points="0,-120 0,-190 200,-190 200,-120 0,-120"/></g>
<g class="node"><polygon fill="gold" stroke="black" points="64,-178 10,-178 10,-142 64,-142 64,-178"/>
 <text x="37" y="-156">a</text></g>
<g class="node"><ellipse fill="none" stroke="black" cx="160" cy="-160" rx="18" ry="18"/>
 <ellipse fill="none" stroke="black" cx="160" cy="-160" rx="22" ry="22"/><text x="160" y="-156">b</text></g>
<g class="node"><ellipse fill="none" stroke="black" cx="160" cy="-40" rx="70" ry="18"/>
 <text x="160" y="-36">c</text></g>
<g class="node"><text x="37" y="-36">d</text></g>
<g class="edge"><path fill="none" stroke="black" d="M64,-160C84,-160 108,-160 128,-160"/>
 <polygon stroke="black" points="128,-163.5 138,-160 128,-156.5 128,-163.5"/><text x="100" y="-164">go</text></g>
<g class="edge"><path fill="none" stroke="black" d="M160,-128C160,-110 160,-88 160,-68"/>
 <polygon stroke="black" points="156.5,-128 160,-138 163.5,-128"/>
 <polygon stroke="black" points="156.5,-68 160,-58 163.5,-68"/></g>
<g class="edge"><path fill="none" stroke="black" d="M37,-142C37,-120 37,-80 37,-58"/></g>
<g class="edge"><path fill="none" stroke="black" d="M181,-168C210,-175 210,-145 190,-150"/>
 <polygon stroke="black" points="191,-153.5 181,-152 190,-146.5"/></g>
</g></svg>"""


def test_inkscape():
    board = imported(INKSCAPE.encode())
    assert ways(board) == "Fox Den>b c-d c>b e>d"
    assert (board.title, board.width, board.height, board.pictures) == ("Fox Run", 297, 210, ())
    assert [space.color for space in board.spaces] == ["red", "green", "green", "blue", None]
    places = [(space.x, space.y, space.radius) for space in board.spaces]
    assert np.allclose(places, [(40 + 50 * at, 100, 10) for at in range(5)], atol=0.01)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "iso-8859-1"])
def test_illustrator(encoding):
    board = imported(ILLUSTRATOR.replace("utf-8", encoding.removesuffix("-sig")).replace(">b<", ">é<").encode(encoding))
    assert (ways(board), [space.color for space in board.spaces]) == ("Town>é c>é", ["red", "blue", "blue"])


def test_graphviz_titles_say_which_nodes_an_edge_joins():
    nodes = [
        f'<g class="node"><title>{name}</title>{spot(x, 100, name)}</g>'
        for x, name in ((50, "a"), (200, "b"), (215, "c--d"))
    ]
    edge = f'<g class="edge"><title>a:e&#45;&#45;c--d</title>{stroke("M80 100H180")}</g>'
    assert ways(imported(svg(*nodes, edge))) == "a-c--d"


@pytest.mark.parametrize("name", ['id="Spaces"', f'xmlns:i="{INKSCAPE_NAMESPACE}" i:label="spaces"'])
def test_a_layer_named_spaces_settles_the_matter(name):
    board = imported(svg(stroke("M100 300H550"), row(), f"<g {name}>{cell(90, 60, 'x')}{cell(150, 60, 'y')}</g>"))
    assert ways(board) == "x-y"


def test_graphviz():
    board = imported(GRAPHVIZ.encode())
    assert (ways(board), board.spaces[0].color, board.spaces[0].shape) == ("a-d a>b b-c", "yellow", "square")


@pytest.mark.parametrize("size", ['width="800" height="600"', 'viewBox="-40 90 700 400" width="3cm"', ""])
def test_the_background_lines_up_and_has_lost_what_the_board_draws(size):
    pond = '<path d="M235 380h30v70l-15 9l-15 -9z" fill="#ff00ff"/>'
    board = imported(svg(pond, stroke("M100 300H550"), row(), text(400, 160, "Pond"), size=size))
    rest = base64.b64decode(board.assets[0].data)
    assert (rest.count(b"<path"), rest.count(b"<text"), rest.count(b"<circle")) == (1, 1, 0)
    a, b = board.spaces[:2]
    pixel = (b.x - a.x) / 150
    rows, columns = np.nonzero((picture_of(board)[..., :3] == (255, 0, 255)).all(axis=2))
    assert (columns.mean() / 4, rows.min() / 4) == pytest.approx((b.x, b.y + 80 * pixel), abs=0.6)
    assert imported(svg(pond, row(), size=size), keeps_background=False).pictures == ()


def test_a_clone_is_taken_out_without_its_original():
    symbol = '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol>'
    clones = [f'<use href="#s" x="{70 + 150 * at}" y="270" width="60" height="60"/>' for at in range(4)]
    board = imported(svg(symbol, stroke("M100 300H550"), *clones, '<use href="#s" x="700" width="9" height="9"/>'))
    assert counts(board) == (4, 3)
    assert base64.b64decode(board.assets[0].data).count(b"<circle") == 1


def test_nothing_outside_the_file_is_read(tmp_path):
    (other := tmp_path / "other.svg").write_bytes(svg(f'<g id="g">{row("wxyz", y=100)}</g>'))
    entity = f'<!DOCTYPE svg [<!ENTITY more SYSTEM "{other.as_uri()}">]>'.encode()
    links = f'<use href="{other.as_uri()}#g"/><image href="{other}" width="800" height="600"/>&more;'
    (drawing := tmp_path / "drawing.svg").write_bytes(entity + svg(links, row(), text(9, 9, "Title")))
    board = import_drawing(drawing, "nessie")
    assert (board.rules.game, [space.label for space in board.spaces]) == ("nessie", list("abcd"))
    assert b"other" not in base64.b64decode(board.assets[0].data)


@pytest.mark.parametrize("name", NAMES + TEMPLATES)
def test_our_own_svg_comes_back(name):
    board = sample(name)
    back = imported(render(board, ".svg", ExportOptions(bleed=3, crop_marks=True)))
    assert (back.spaces, back.links, back.passages, back.zones) == (
        board.spaces,
        board.links,
        board.passages,
        board.zones,
    )
    assert (back.rules, back.width, back.height, back.title) == (board.rules, board.width, board.height, board.title)


@pytest.mark.parametrize("paths", ["paved", "stones", "ribbon", "road"])
def test_our_own_svg_follows_a_space_that_was_moved(paths):
    board = sample("little-loch")
    board = board.replace(style=board.style.replace(paths=paths))
    root = ElementTree.fromstring(render(board, ".svg"))
    start = next(space for space in board.spaces if space.kind == "start")
    for layer in root.findall("{*}g"):
        layer.set("transform", "translate(30,-12) scale(0.5)")
    for element in root.iterfind(f".//*[@{{{OWN_NAMESPACE}}}space='{board.spaces.index(start)}']"):
        element.set("transform", "translate(4,5) " + element.get("transform", ""))
    back = imported(ElementTree.tostring(root))
    assert (back.spaces, back.links) == (put(board, start.replace(x=start.x + 4, y=start.y + 5)).spaces, board.links)


def test_our_own_svg_keeps_text_and_pictures_but_no_secrets():
    Image.new("RGB", (4, 4), "#ff00ff").save(file := io.BytesIO(), "PNG")
    board = sample("quiz-race")
    board = put(
        set_note(board, board.spaces[0].id, "A secret"),
        board.spaces[1].replace(label=HOSTILE + "\x01"),
        Picture(id="p", x=20, y=20, width=20, height=10, data=base64.b64encode(file.getvalue()).decode()),
    )
    back = imported(data := render(board, ".svg", ExportOptions(bleed=5)))
    assert back.spaces == board.spaces
    assert b"A secret" not in data
    assert [deck.cards for deck in back.decks] == [()] * len(board.decks)
    assert picture_of(back)[80, 80].tolist() == picture_of(board)[80, 80].tolist() == [255, 0, 255]
    assert imported(data, game="nessie").rules.game == "nessie"


def test_with_a_damaged_record_it_is_a_drawing_like_any_other():
    record = f'<metadata><board xmlns="{OWN_NAMESPACE}">{{"spaces": 3</board></metadata>'
    assert kinds(imported(svg(record, stroke("M100 300H550"), row()))) == {"a": "start", "d": "end"}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"%PDF-1.7", "not an SVG"),
        (b"<html/>", "not an SVG"),
        (svg(row())[:-9], "damaged"),
        (svg('<g id="a"><use href="#a"/></g>'), "contains itself"),
        (svg("<g/>" * 50_001), "limit of 50,000 elements, counting copies. Simplify it.$"),
        (svg(stroke("M1 1h1" * 50_001)), "limit of 50,000 shapes"),
        (svg(spot(90, 90) * 1000), "pairs of things that lie over each other"),
        (svg(row(), spot(900_000, 300), size='viewBox="0 0 1000000 600"'), "limit of 10,000 mm"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_is_no_use_gets_its_reason(data, message):
    with pytest.raises(BoardError, match=message):
        imported(data)


_SOUND = svg(ARROW, stroke("M100 300Q175 200 250 300H550", 'marker-end="url(#tip)"'), row("1234"), cell(100, 240))
_NUMBERS = list(re.finditer(rb"(?<![#\d])\d+", _SOUND))[2:]


@settings(max_examples=150)
@given(
    st.dictionaries(
        st.sampled_from(range(len(_NUMBERS))),
        st.sampled_from(["0", "-5", "1e9", "1e-9", "1e999", "nan", "100", "300", "x"]),
    )
)
def test_odd_numbers_give_a_board_or_a_message(changes):
    data = _SOUND
    for at in sorted(changes, reverse=True):
        data = data[: _NUMBERS[at].start()] + changes[at].encode() + data[_NUMBERS[at].end() :]
    try:
        board = imported(data, keeps_background=False)
    except BoardError as error:
        assert re.search("Nothing in|limit", str(error))  # noqa: PT017 (a board is as good an answer)
    else:
        assert loads(dumps(board)) == board
