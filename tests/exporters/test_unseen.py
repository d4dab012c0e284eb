"""What nobody can see is in no export. A secret is magenta, or has SECRET in it."""

import base64
import io
import json
import random
import re
import zlib
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageDraw

from runeboard_engine import Asset, Board, Cutout, GameRecord, Match, Picture, Space, Text, dumps, loads
from runeboard_exporters import ExportOptions, preflight, render
from runeboard_exporters.backends.page_painter import page_image
from runeboard_exporters.backends.pdf import to_pdf
from runeboard_exporters.backends.svg import to_svg
from runeboard_exporters.drawing.cutting import SLACK_MM
from runeboard_exporters.drawing.shapes import Drawing, Layer, Outline, Shape
from runeboard_exporters.drawing.trimming import trimmed
from runeboard_exporters.print.pages import Page, Window
from runeboard_exporters.report.maps import finished_map
from runeboard_exporters.scene import draw
from tests.builders import known
from tests.exporters.ghostscript import profile
from tests.exporters.picture_files import files_in
from tests.exporters.print_tools import MAGENTA, decoded, page_pixels, pixels, small_board

GREEN, BLUE = (20, 120, 40), (30, 60, 200)
WAYS_OUT = [(".svg", {}), (".svg", {"crop_marks": True}), (".pdf", {}), (".html", {}), (".json", {})]


def images_in(export):
    """Their colors, whether or not they are see-through."""
    if export.startswith(b"%PDF"):
        found = (each for page in pypdfium2.PdfDocument(export) for each in page.get_objects(max_depth=9))
        images = [each.get_bitmap().to_pil() for each in found if isinstance(each, pypdfium2.PdfImage)]
    else:
        images = [Image.open(io.BytesIO(file)) for file in files_in(export) if not file.startswith(b"<")]
    return [np.asarray(image.convert("RGBA"))[..., :3].astype(int) for image in images]


def count(color, export):
    return sum(int((abs(image - color).max(axis=2) < 70).sum()) for image in images_in(export))


def secrets_in(export):
    streams = []
    for start in re.finditer(rb">>\s*stream\r?\n", export):
        with suppress(zlib.error):
            streams.append(zlib.decompressobj().decompress(export[start.end() :]))
    # A PDF may hold text in UTF-16.
    whole = b" ".join([export, *streams, *files_in(export)]).replace(b"\0", b"").replace(b"\\000", b"")
    return {each.decode() for each in re.findall(rb"SECRET([a-z]*)", whole)}


def photo(is_secret, kind="JPEG", size=(240, 180), color=GREEN):
    """`is_secret` takes shares across and down."""
    across, down = np.meshgrid(*((np.arange(side) + 0.5) / side for side in size))
    colors = np.where(is_secret(across, down)[..., None], MAGENTA, color).astype(np.uint8)
    Image.fromarray(colors).save(file := io.BytesIO(), kind, quality=95, subsampling=0)
    return Asset(id=f"SECRETid{color}", name="SECRETname.jpg", data=base64.b64encode(file.getvalue()).decode())


def with_photo(asset, **place):
    picture = Picture(**{"id": "p", "width": 80, "height": 60, "name": asset.name, "asset": asset.id} | place)
    return small_board(pictures=[picture], assets=[asset])


def untrimmed(board):
    page = Page("", board.width, board.height, Window(draw(board), (0, 0, board.width, board.height)))
    return painted(page, 4)


def painted(page, per_mm):
    image = page_image(page, round(page.width * per_mm), round(page.height * per_mm))
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., 2::-1].astype(int)


@pytest.mark.parametrize(("suffix", "options"), [*WAYS_OUT, (".pdf", {"paper": "a4"}), (".pdf", {"cmyk": True})])
def test_the_half_of_a_photo_that_is_off_the_board_is_gone(suffix, options):
    options = {"cmyk": profile()} if "cmyk" in options else options
    (image, *_) = images = images_in(render(known("faults/half-off-the-board"), suffix, ExportOptions(**options)))
    assert image.shape == (600, 400, 3)
    assert all((each[..., 1] > each[..., 0]).all() for each in images)


@pytest.mark.parametrize(
    ("place", "is_secret"),
    [
        ({"x": 50, "y": 30, "width": 100, "height": 150}, lambda _, y: abs(y - 0.5) > 0.21),
        ({"x": 0, "y": 30, "mirrored": True}, lambda x, _: x > 0.51),
        ({"x": 50, "y": 0, "angle": 90}, lambda x, _: x < 0.49),
        ({"x": 0, "y": 30, "angle": 45}, lambda x, y: (x - 0.5) * 80 - (y - 0.5) * 60 < -2),
        ({"x": 0, "y": 30, "angle": 45, "mirrored": True}, lambda x, y: (0.5 - x) * 80 - (y - 0.5) * 60 < -2),
        ({"x": 100, "y": 30, "crop": (0.2, 0, 0.6, 1)}, lambda x, _: abs(x - 0.3) > 0.11),
    ],
)
def test_a_photo_looks_the_same_without_what_is_off_the_board(place, is_secret):
    board = with_photo(photo(is_secret), **place)
    for suffix, options in WAYS_OUT:
        export = render(board, suffix, ExportOptions(**options))
        assert (count(MAGENTA, export), count(GREEN, export) > 5000, secrets_in(export)) == (0, True, set())
    board = with_photo(photo(lambda x, y: (x * 5 // 1 + y * 4 // 1) % 2 == 0), **place)
    before, again = untrimmed(board), loads(render(board, ".json"))
    for after in (pixels(board, ".svg", 4), pixels(board, ".pdf", 4), pixels(again, ".svg", 4)):
        assert abs(after - before).mean() < 3


def test_what_shows_in_the_bleed_stays():
    board = with_photo(photo(lambda x, _: x < 0.5), x=0, y=30, width=60, height=40)
    assert images_in(render(board, ".pdf", ExportOptions(bleed=3)))[0].shape[1] == 120 + 12
    assert np.allclose(pixels(board, ".pdf", 4, bleed=3)[130, 1], MAGENTA, atol=9)


@pytest.mark.parametrize(("suffix", "options"), WAYS_OUT)
def test_a_photo_beside_the_board_or_under_another_is_gone(suffix, options):
    secret, cover = photo(lambda x, _: x > 0), photo(lambda x, _: x < 0, "PNG", color=BLUE)
    face = photo(lambda x, y: np.hypot(x - 0.5, y - 0.5) < 0.1, color=(21, 120, 40))
    pictures = [
        Picture(id="parked", x=-50, y=30, width=80, height=60, asset=secret.id),
        Picture(id="under", x=50, y=30, width=10, height=10, asset=secret.id),
        Picture(id="face", x=50, y=30, width=60, height=45, asset=face.id),
        Picture(id="cover", x=50, y=30, width=20, height=20, asset=cover.id),
    ]
    export = render(small_board(pictures=pictures, assets=[secret, face, cover]), suffix, ExportOptions(**options))
    assert (len(images_in(export)), count(MAGENTA, export), count(GREEN, export)) == (2, 0, 240 * 180)


@pytest.mark.parametrize(("suffix", "options"), WAYS_OUT)
def test_what_a_sticker_covers_is_gone(suffix, options):
    sticker = Image.new("RGBA", (100, 100))
    ImageDraw.Draw(sticker).ellipse((0, 0, 99, 49), BLUE)
    sticker.save(file := io.BytesIO(), "PNG")
    over = Picture(id="s", x=40, y=30, width=40, height=40, angle=90, data=base64.b64encode(file.getvalue()).decode())
    board = with_photo(photo(lambda x, y: np.hypot(x - 0.5, y - 0.5) < 0.07), x=50, y=30)
    board = board.replace(pictures=[*board.pictures, over])
    assert count(MAGENTA, render(board, suffix, ExportOptions(**options))) == 0
    assert abs(pixels(board, ".svg", 4) - untrimmed(board)).mean() < 3


def test_a_photo_shows_through_one_that_is_see_through():
    Image.new("RGBA", (20, 20), (*BLUE, 200)).save(file := io.BytesIO(), "PNG")
    veil = Picture(id="veil", x=50, y=30, width=100, height=60, data=base64.b64encode(file.getvalue()).decode())
    board = with_photo(photo(lambda x, _: x > 0), x=50, y=30)
    assert count(MAGENTA, render(board.replace(pictures=[*board.pictures, veil]), ".svg")) == 240 * 180


@pytest.mark.parametrize("angle", [0, 30])
@pytest.mark.parametrize(("suffix", "options"), [*WAYS_OUT[2:], (".svg", {}), (".pdf", {"kit": True})])
def test_the_corners_around_a_round_face_are_gone(suffix, options, angle):
    asset = photo(lambda x, y: np.hypot((x - 0.5) * 240, (y - 0.5) * 180) > 95)
    face = Cutout(asset=asset.id, angle=angle, mirrored=True)
    board = small_board(pieces=[{"picture": face}], tokens=[{"id": "t", "start": 1, "picture": face}], assets=[asset])
    board = board.replace(spaces=[each.replace(picture=face) for each in board.spaces])
    export = render(board, suffix, ExportOptions(**options))
    assert (count(MAGENTA, export), count(GREEN, export) > 5000, secrets_in(export)) == (0, True, set())


def test_playable_json_keeps_what_any_face_of_a_picture_shows():
    asset = photo(lambda x, y: (x * 5 // 1 + y * 4 // 1) % 2 == 0, "PNG")
    face = Cutout(asset=asset.id, angle=20, mirrored=True)
    spaces = [
        Space(id=shape, x=17 + 33 * at, y=30, radius=14, shape=shape, picture=face.replace(angle=20 * at))
        for at, shape in enumerate(("circle", "hexagon", "square"))
    ]
    board = Board(width=100, height=60, spaces=spaces, assets=[asset])
    assert abs(untrimmed(loads(render(board, ".json"))) - untrimmed(board)).mean() < 1


def test_a_face_that_hangs_over_the_edge_is_cut_there():
    asset = photo(lambda x, _: x < 0.47)
    board = Board(spaces=[Space(id="s", x=0, y=30, radius=20, picture=asset.id)], assets=[asset])
    assert [count(MAGENTA, render(board, suffix)) for suffix in (".svg", ".pdf", ".html")] == [0, 0, 0]


def test_the_maps_of_a_report_are_trimmed_too():
    board = with_photo(photo(lambda x, _: x < 0.49), x=0, y=30, width=40, height=30)
    board = board.replace(spaces=[board.spaces[0].replace(x=12), board.spaces[1]])
    (svg,) = files_in(repr(finished_map(board, {"a": 1}, "", "")).encode())
    assert (count(MAGENTA, svg), count(GREEN, svg) > 5000) == (0, True)


@pytest.mark.parametrize(
    ("suffix", "options", "shown"),
    [
        (".svg", {}, {"hiddentext"}),
        (".json", {}, {"hiddentext", "piece", "answer"}),
        (".html", {}, {"hiddentext", "piece", "answer"}),
    ],
)
def test_parked_words_are_gone(suffix, options, shown):
    assert secrets_in(render(known("faults/parked-words"), suffix, ExportOptions(**options))) == shown


def test_parked_words_make_no_difference_to_the_kit():
    board = known("faults/parked-words")
    other = loads(re.sub(rb"SECRET(off|deck|type|unused|reworded|note|group|schema)", rb"other \1", dumps(board)))
    assert other != board
    assert render(board, ".pdf", ExportOptions(kit=True)) == render(other, ".pdf", ExportOptions(kit=True))


def test_a_record_has_no_parked_words_and_was_played_on_this_very_board():
    board = known("faults/parked-words")
    kept = GameRecord.of(Match(board))
    assert secrets_in(dumps(kept.board)) == {"hiddentext", "piece", "answer"}
    of_the_page, released = kept.replace(board=json.loads(render(board, ".json"))), kept.replace(board=board)
    assert all(record.was_played_on(board) for record in (kept, of_the_page, released))
    deck = board.decks[0].replace(cards=board.decks[0].cards[1:])
    assert not of_the_page.was_played_on(board.replace(decks=[deck, *board.decks[1:]]))


def test_no_letter_or_path_that_is_off_the_board_is_drawn():
    shapes = b'<path d="M0 0H10V3C5 9 5 1 0 4Z" fill="teal"/><circle cx="2" cy="8" r="1" fill="#f0f"/>'
    svg = b'<svg viewBox="0 0 10 10">%s</svg>' % shapes
    drawn = Picture(id="p", x=0, y=30, width=40, height=40, data=base64.b64encode(svg).decode())
    texts = [Text(id="a", x=100, y=50, text="Shown words and SECRET"), Text(id="b", x=-60, y=9, text="SECRET")]
    board = small_board(pictures=[drawn], texts=texts, theme="ink-saver")
    export = render(board, ".svg")
    assert (secrets_in(export), b"#ff00ff" in export, b"#008080" in export) == (set(), False, True)
    assert abs(pixels(board, ".svg", 4) - untrimmed(board)).mean() < 2
    # On a wider page, nothing more comes to light.
    wider = export.replace(b'viewBox="0 0 100 60"', b'viewBox="-100 -60 300 180"')
    image = decoded(
        bytes(resvg_py.svg_to_bytes(svg_string=wider.decode(), width=300, dpi=96, background="#ffffff"))
    ).copy()
    image[58:122, 98:202] = 255
    assert image.min() == 255
    assert render(board, ".pdf") == render(board.replace(texts=[texts[0], texts[1].replace(text="Other")]), ".pdf")


def test_cut_shapes_paint_the_same_within_the_page():
    luck, page = random.Random(1), (0, 0, 30, 20)
    for _ in range(60):
        verbs = "".join("M" + "".join(luck.choices("LC", k=3)) + luck.choice(["", "Z"]) for _ in range(2))
        points = [
            (luck.uniform(-30, 60), luck.uniform(-20, 40))
            for _ in range(len(verbs.replace("C", "CCC").replace("Z", "")))
        ]
        inks = luck.choice([{"fill": "#000000"}, {"stroke": "#000000", "width": 2}])
        shape = Shape(Outline(verbs, np.array(points)), is_even_odd=luck.random() < 0.5, **inks)
        drawing = Drawing("", page, [Layer("", [shape])])
        cut = trimmed(drawing)
        both = pypdfium2.PdfDocument(to_pdf([Page("page", 30, 20, Window(each, page)) for each in (drawing, cut)], ""))
        before, after = (page_pixels(each, 8).astype(int) for each in both)
        assert (abs(before - after) > 128).mean() < 0.001
        for each in cut.items:
            assert (abs(each.outline.points - (15, 10)) <= np.add((15, 10), SLACK_MM + shape.width / 2 + 1e-9)).all()
    assert b"<path" not in to_svg(replace(drawing, box=(500, 500, 530, 520)))


def test_preflight_names_what_is_hidden_but_prints():
    board = known("faults/parked-words")
    board = board.replace(layers={"hidden": ["texts/hid", "texts/todo", "art/owl-1", "spaces/s2"]})
    (issue,) = [each for each in preflight(board) if each.code == "hidden-layer"]
    assert issue.spaces == ("s2",)
    assert issue.message.startswith(
        "What is hidden in the editor is still printed and exported: "
        'the text "SECREThiddentext", the drawing "Owl" and 1 space.'
    )
    assert not [each for each in preflight(board.replace(layers={"hidden": ["texts/todo"]})) if "hidden" in each.code]


def test_preflight_says_what_a_drawing_has_and_no_export_shows():
    svg = b'<svg viewBox="0 0 9 9"><path d="M0 0H9V9Z"/><flowRoot><flowPara>Rules</flowPara></flowRoot></svg>'
    drawn = Picture(id="p", x=50, y=30, width=9, height=9, name="map.svg", data=base64.b64encode(svg).decode())
    (issue,) = [each for each in preflight(small_board(pictures=[drawn])) if each.code == "missing-picture"]
    assert issue.message.startswith('In the picture "map.svg": Flowed text is left out')
