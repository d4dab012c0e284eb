"""An SVG looks as Chromium shows it, says what it leaves out, and is stored without what it does not show."""

import base64

import numpy as np
import pytest
from scipy import ndimage

from runeboard_engine import Board, BoardError, dumps
from runeboard_exporters.drawing.pictures import as_asset, with_clean_files
from runeboard_exporters.drawing.pictures.storing import taken_in
from runeboard_exporters.drawing.pictures.svg import omissions
from runeboard_exporters.importing.choices import Choices
from runeboard_exporters.importing.importer import Importer
from tests import drawings
from tests.exporters.drawing.in_chromium import DRAWINGS, FOLDER, SIDE, box, picture_of, svg
from tests.exporters.picture_files import SWAPPING, board_with, exif, png, saved, showing, unpacked
from tests.exporters.print_tools import pixels

FILES = [file.stem for file in sorted(FOLDER.glob("*.svg"))]
PHOTO = base64.b64encode(saved("JPEG")).decode()


def assert_as_in_chromium(board, name, suffix=".png"):
    """But for the edges of shapes, which each renderer smooths in its own way."""
    board = board.replace(
        width=64, height=64, pictures=[board.pictures[0].replace(x=32, y=32, width=30.48, height=30.48)]
    )
    whole = pixels(board, suffix, SIDE / 30.48)
    shown, expected = whole[66 : 66 + SIDE, 66 : 66 + SIDE].astype(int), picture_of(name).astype(int)
    assert not ndimage.binary_erosion(abs(shown - expected).max(axis=2) > 8, np.ones((3, 3))).any(), suffix
    near = (3, 3, 1)
    is_unlike = (shown < ndimage.minimum_filter(expected, near) - 90) | (
        shown > ndimage.maximum_filter(expected, near) + 90
    )
    assert is_unlike.any(axis=2).mean() < 0.002, suffix


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_picture_looks_as_in_chromium(name):
    board = showing(DRAWINGS[name])
    for suffix in (".png", ".svg", ".pdf") if name in FILES else (".png",):
        assert_as_in_chromium(board, name, suffix)
    assert with_clean_files(board) == board


@pytest.mark.parametrize("name", sorted(set(FILES) - {"flowed-text"}))
def test_the_rest_of_an_import_looks_as_in_chromium(name):
    spots = "".join(f'<circle cx="{x}" cy="116" r="3" fill="gold"/>' for x in range(20, 101, 20))
    data = DRAWINGS[name].replace(b"</svg>", f'<g id="spaces">{spots}</g></svg>'.encode())
    board = drawings.imported(data)
    assert len(board.spaces) == 5
    assert_as_in_chromium(Board(theme="ink-saver", pictures=board.pictures, assets=board.assets), name)


@pytest.mark.parametrize(
    "style",
    [
        "fill: light-dark(rgb(102, 170, 221), rgb(20, 30, 40))",
        "fill: light-dark(#66aadd, var(--ge-dark-color, #121212))",
        "fill:#66aadd;fill:color(display-p3 0.46 0.66 0.85);fill-opacity:1",
        "fill:oklch(70% 0.1 240)",
        "fill:#66aadd;fill:future(1 2 3)",
    ],
)
def test_imported_spaces_keep_their_color(style):
    row = drawings.row().replace('fill="white"', f'style="{style}"')
    board = drawings.imported(drawings.svg(drawings.stroke("M100 300H550"), row))
    assert [space.color for space in board.spaces] == ["blue"] * 4


def test_the_pale_swatches_of_draw_io_are_colors():
    inks = "#dae8fc", "#d5e8d4", "#ffe6cc", "#fff2cc", "#f8cecc", "#e1d5e7", "#f5f5f5"
    spots = (drawings.spot(80 + 100 * at, 300, fill=f"light-dark({ink}, black)") for at, ink in enumerate(inks))
    board = drawings.imported(drawings.svg(*spots))
    assert [space.color for space in board.spaces] == ["blue", "green", "orange", "yellow", "red", "purple", None]


def label_of_draw_io(x, words, stand_in):
    return (
        '<switch><foreignObject width="100%" height="100%" '
        'requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"><div xmlns="http://www.w3.org/1999/xhtml" '
        f'style="display: flex; align-items: unsafe center; width: 58px;"><div>{words}</div></div></foreignObject>'
        f"{stand_in.format(x=x, left=x - 29)}</switch>"
    )


@pytest.mark.parametrize(
    "stand_in",
    [
        '<text x="{x}" y="304" font-size="12px" text-anchor="middle">Dark fo...</text>',
        f'<image x="{{left}}" y="286" width="58" height="30" href="data:image/jpeg;base64,{PHOTO}"/>',
    ],
    ids=["text", "picture"],
)
def test_the_labels_of_draw_io_are_read_whole(stand_in):
    words = "Start", "Dark <b>forest</b>", "Old<br/>mill", "Finish"
    labels = [label_of_draw_io(100 + 150 * at, each, stand_in) for at, each in enumerate(words)]
    data = drawings.svg(drawings.stroke("M100 300H550"), drawings.row([""] * 4), *labels)
    imported = Importer(data, "x").imported(Choices())
    assert [" ".join(space.label.split()) for space in imported.board.spaces][1:3] == ["Dark forest", "Old mill"]
    assert (imported.board.spaces[0].kind, imported.board.pictures, imported.warnings) == ("start", (), [])


OMITTED = {
    omissions.FLOWED: "<flowRoot><flowPara>Rules</flowPara></flowRoot>",
    omissions.HTML: '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Rules</p></foreignObject>',
    omissions.LINKED: '<image href="cat.png" width="9" height="9"/>',
    omissions.PAINT: '<meshgradient id="m"/>' + box('fill="url(#m)"'),
    omissions.unread("fill", "color-mix(in srgb, red, blue)"): box('style="fill:color-mix(in srgb, red, blue)"'),
}


@pytest.mark.parametrize("sentence", OMITTED)
def test_what_is_left_out_is_told_unless_it_was_hidden(sentence):
    assert taken_in(svg(box() + OMITTED[sentence]), "a.svg").remarks == (f"a.svg: {sentence}",)
    assert taken_in(svg(f'{box()}<g style="display:none">{OMITTED[sentence]}</g>'), "a.svg").remarks == ()


def test_styles_that_would_take_for_ever_are_left_out_or_refused():
    slow = f"<style>{'g ' * 30}rect{{fill:red}}</style>{'<g>' * 60}{box()}{'</g>' * 60}"
    assert taken_in(svg(slow), "a").remarks == (f"a: {omissions.RULES}",)
    doubling = "".join(f"--v{at + 1}:var(--v{at}) var(--v{at});" for at in range(60))
    assert as_asset(svg(box(f'style="--v0:red;{doubling}fill:var(--v60)"')), "a").data == as_asset(svg(box()), "a").data
    with pytest.raises(BoardError, match="styles are too long"):
        as_asset(svg(f"<style>{'.a{fill:red}' * 100_000}</style>"), "a")


UNSEEN = {
    "a hidden layer": '<g style="display:none"><text y="50">Secret</text></g>',
    "a hidden class": '<style>/* Secret */ .Secret{display:none}</style><text class="Secret" y="50">Secret</text>',
    "hidden words": '<text y="50" visibility="hidden">Secret<tspan visibility="visible">a</tspan>Secret</text>',
    "a hidden span": '<text y="50">a<tspan display="none">Secret</tspan>b</text>',
    "a clear layer": '<g opacity="0"><text y="50">Secret</text></g>',
    "no ink": '<text y="50" fill="none"><tspan>Secret</tspan></text>',
    "spare parts": '<defs><text id="a">Secret</text></defs><symbol><text>Secret</text></symbol>',
    "beside the page": '<text x="130" y="50">Secret</text><path d="M-90 0h77v77z" stroke-miterlimit="1234"/>',
    "a parked photo": f'<image x="-99" width="90" height="90" href="data:image/jpeg;base64,{PHOTO}"/>',
    "another language": '<switch><text systemLanguage="tlh" y="50">Secret</text><g/></switch>',
    "names": '<clipPath id="Secret"><circle r="9"/></clipPath><g id="Secret2">'
    + box('clip-path="url(#Secret)"')
    + "</g>",
}


@pytest.mark.parametrize("name", UNSEEN)
def test_what_does_not_show_is_not_stored_or_saved(name):
    data = svg(box() + UNSEEN[name])
    old = base64.b64encode(data).decode()
    inserted = showing(data)
    for board in (
        inserted,
        with_clean_files(board_with(data)),
        with_clean_files(inserted.replace(assets=[inserted.assets[0].replace(data=old)])),
    ):
        kept = base64.b64decode(board.assets[0].data)
        assert [each for each in (b"Secret", b"1234", b"<image") if each in kept] == []
        assert b"<rect" in kept


def test_hidden_words_keep_their_room():
    kept = base64.b64decode(
        as_asset(svg('<text y="50">2 + <tspan visibility="hidden">35</tspan> = 37</text>'), "a").data
    )
    assert b'2 + <tspan visibility="hidden">00</tspan> = 37' in kept


def test_words_that_show_are_kept():
    body = '<g visibility="hidden"><text id="a" y="20"><tspan>one</tspan></text></g><use href="#a"/>'
    body += '<text x="-60" y="50">two and more</text><text x="130" y="90" text-anchor="end">three</text>'
    body += '<text y="70">fo<tspan display="none">x</tspan>ur</text>'
    kept = base64.b64decode(as_asset(svg(body), "a").data).decode()
    assert [word for word in ("one", "two", "three", "four") if word not in kept] == []


@pytest.mark.parametrize(
    "photo",
    [
        saved("JPEG", exif=exif({0x010E: "Secret"}), comment="Secret") + b"Secret",
        saved("JPEG", exif=exif({0x010E: "Secret", 0x0112: 6}), icc_profile=SWAPPING),
        saved("WEBP", exif=exif({0x010E: "Secret"})),
        png([[0, 1], [2, 3]], 2, 0, tEXt=b"Author\0Secret"),
    ],
    ids=["JPEG", "turned JPEG", "WebP", "PNG"],
)
def test_saving_cleans_an_old_photo_which_looks_the_same(photo):
    old = board_with(photo)
    clean = with_clean_files(old)
    assert (b"Secret" in unpacked(dumps(old)), b"Secret" in unpacked(dumps(clean))) == (True, False)
    assert abs(pixels(clean, ".png", 2).astype(int) - pixels(old, ".png", 2)).mean() < 0.5
    assert with_clean_files(clean) == clean


def test_saving_keeps_a_file_that_is_no_picture():
    board = board_with(b"neither a PNG nor a JPEG")
    assert with_clean_files(board) == board
