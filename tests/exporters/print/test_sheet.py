"""One sheet, as SVG, PDF and PNG."""

import io
import os
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QImage, QPainter

from runeboard_engine import Board, CancelledError, RuneboardError, Space, save
from runeboard_engine.common.lengths import parse_length
from runeboard_exporters import ExportError, ExportOptions, export, render
from runeboard_exporters.backends.painter import paint
from runeboard_exporters.backends.png import pixel_size
from runeboard_exporters.print.presets import BOARD_SIZES, PRESETS
from runeboard_exporters.scene import draw
from runeboard_samples import sample
from tests.exporters import print_tools as tools
from tests.exporters.print_tools import (
    MAGENTA,
    blobs,
    is_colored,
    is_inked,
    picture,
    pixels,
    share_different,
    small_board,
)

PICTURES = (".svg", ".pdf", ".png")


def as_the_canvas_paints(board, per_mm):
    image = QImage(round(board.width * per_mm), round(board.height * per_mm), QImage.Format.Format_RGBX8888)
    image.fill("white")
    drawing = draw(board, editing=True)
    with QPainter(image) as painter:
        painter.scale(per_mm, per_mm)
        paint(painter, drawing.items, drawing.box)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]


@pytest.mark.parametrize("name", ["little-loch", "valhalla-hex", "snakes-and-ladders"])
def test_svg_pdf_png_and_canvas_agree(name):
    board = sample(name)
    canvas = as_the_canvas_paints(board, 5)
    for suffix in PICTURES:
        assert tools.share_different(canvas, pixels(board, suffix, 5)) < 1e-6, suffix


def test_the_comparison_notices_one_missing_rune():
    plain = small_board(spaces=[Space(id="a", x=50, y=30)], links=[])
    marked = plain.replace(spaces=[plain.spaces[0].replace(rune="gebo")])
    assert tools.share_different(pixels(plain, ".pdf", 5), pixels(marked, ".pdf", 5)) > 1e-4


@pytest.mark.parametrize("suffix", PICTURES)
def test_pages_and_spots_measure_true(suffix):
    board = Board(width=60.4, height=40.2, theme="ink-saver", spaces=[Space(id="a", x=22, y=19, radius=8.3)])
    image = pixels(board, suffix, 20)
    assert np.array(image.shape[:2]) / 20 == pytest.approx((40.2, 60.4), abs=0.1)
    spot = min(blobs(image.min(axis=2) < 128, 20, least_mm=10), key=lambda box: box[2])
    assert spot == pytest.approx((22 - 8.3, 19 - 8.3, 16.6, 16.6), abs=0.1)


@pytest.mark.parametrize(("options", "bleed", "border"), [({}, 0, 0), ({"bleed": 3, "crop_marks": True}, 3, 10)])
def test_pdf_boxes(options, bleed, border):
    page = tools.pdf(small_board(), **options)[0]
    for box, reach in ((page.get_trimbox(), 0), (page.get_bleedbox(), bleed), (page.get_mediabox(), bleed + border)):
        expected = np.array([-reach, -reach, 100 + reach, 60 + reach]) + bleed + border
        assert np.array(box) * tools.POINT == pytest.approx(expected, abs=0.01)


def test_pdf_is_vector_and_lists_no_unembedded_font():
    data = render(sample("little-loch"), ".pdf")
    assert b"/Subtype /Image" not in data
    assert b"Helvetica" not in data


@pytest.mark.parametrize("suffix", PICTURES)
@pytest.mark.parametrize("theme", ["loch", "chart", "meadow"])
def test_bleed_is_artwork_to_its_edge_and_has_no_marks(suffix, theme):
    board = small_board(theme=theme)
    image = pixels(board, suffix, 5, bleed=4)
    assert image.shape[:2] == (68 * 5, 108 * 5)
    in_bleed = np.ones(image.shape[:2], dtype=bool)
    in_bleed[20:-20, 20:-20] = False
    assert is_inked(image)[in_bleed].all()
    assert is_colored(image, tuple(image[10, 100]))[in_bleed].all()
    assert tools.share_different(image[20:-20, 20:-20], pixels(board, suffix, 5)) == 0


@pytest.mark.parametrize("suffix", PICTURES)
def test_crop_marks_line_up_with_the_trim_and_nothing_leaks_past_the_bleed(suffix):
    image = pixels(small_board(pictures=[picture(width=400, height=400)]), suffix, 10, bleed=3, crop_marks=True)
    (artwork,) = blobs(is_colored(image, MAGENTA), 10, least_mm=30)
    assert artwork == pytest.approx((10, 10, 106, 66), abs=0.11)
    for border, axis, edges in ((image[:98], 0, [13, 113]), (image[:, :98], 1, [13, 73])):
        marks = blobs(is_inked(border), 10)
        assert sorted(box[axis] + box[axis + 2] / 2 for box in marks) == pytest.approx(edges, abs=0.1)


@pytest.mark.parametrize("suffix", PICTURES)
@pytest.mark.parametrize(
    ("kind", "color", "expected"), [("JPEG", MAGENTA, MAGENTA), ("PNG", (255, 0, 255, 128), (255, 127, 255))]
)
def test_pictures_keep_their_place_and_transparency(suffix, kind, color, expected):
    board = Board(width=100, height=60, theme="ink-saver", pictures=[picture(color=color, kind=kind, x=30, y=20)])
    (found,) = blobs(is_colored(pixels(board, suffix, 5), expected), 5)
    assert found == pytest.approx((20, 10, 20, 20), abs=0.21)


def test_png_has_exact_pixels_and_records_its_dpi():
    image = Image.open(io.BytesIO(render(small_board(), ".png", ExportOptions(bleed=3))))
    assert image.size == (round(106 / 25.4 * 300), round(66 / 25.4 * 300))
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.02)


def test_png_bands_leave_no_seam(monkeypatch):
    whole = pixels(sample("little-loch"), ".png", 2)
    monkeypatch.setattr("runeboard_exporters.backends.png._PIXELS_A_BAND", 50_000)
    assert (abs(pixels(sample("little-loch"), ".png", 2).astype(int) - whole) > 40).mean() < 1e-4


@pytest.mark.parametrize(
    ("width", "height"), [(8, 8), (10, 10), (8, 16), (16, 16), (9, 18), (18, 18), (20, 20), (27, 18)]
)
def test_game_crafter_pixels(width, height):
    name, expected = f"tgc-{width}x{height}", (width * 300 + 75, height * 300 + 75)
    assert pixel_size(small_board(), ExportOptions(preset=name)) == expected
    assert pixel_size(Board(width=60, height=100), ExportOptions(preset=name)) == expected
    assert BOARD_SIZES[PRESETS[name].title] == pytest.approx((max(width, height) * 25.4, min(width, height) * 25.4))


@pytest.mark.parametrize("suffix", PICTURES)
def test_a_preset_of_other_proportions_is_filled_without_distortion(suffix):
    image = pixels(small_board(pictures=[picture(y=15, height=10, width=10)]), suffix, 5, preset="tgc-8x8")
    assert np.array(image.shape[:2]) / 5 == pytest.approx((209.55, 209.55), abs=0.2)
    assert is_inked(image)[[1, -2]][:, 1:-1].all()
    assert blobs(is_colored(image, MAGENTA), 5)[0][2:] == pytest.approx((20.32, 20.32), abs=0.5)


def test_markup_in_a_title_stays_text():
    title = "<b>&amp; (a) \\ Tj"
    board = small_board(title=title)
    root = ElementTree.fromstring(render(board, ".svg", ExportOptions(crop_marks=True)))
    assert root.findtext("{http://www.w3.org/2000/svg}title") == title
    document = tools.pdf(board, paper="a4")
    assert document.get_metadata_value("Title") == title
    assert title in tools.text_of(document[0])


def test_bytes_repeat_in_another_process_without_a_display_or_needless_imports(tmp_path):
    script = """if True:
        import sys
        from runeboard_exporters import ExportOptions, export
        from runeboard_samples import sample
        board = sample("little-loch")
        export(board, "a.svg")
        export(board, "a.json")
        assert "reportlab" not in sys.modules
        export(board, "a.pdf", ExportOptions(kit=True))
        assert not {"PySide6", "numba"} & set(sys.modules)
        export(board, "a.png", ExportOptions(dpi=50))
    """
    environment = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "QT_QPA_PLATFORM")}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
    for suffix, options in {".svg": {}, ".json": {}, ".pdf": {"kit": True}, ".png": {"dpi": 50}}.items():
        assert (tmp_path / f"a{suffix}").read_bytes() == render(sample("little-loch"), suffix, ExportOptions(**options))


@pytest.mark.parametrize("suffix", PICTURES)
@pytest.mark.parametrize("stop_at", [0.4, 0.7, 1])
def test_progress_rises_and_cancelling_keeps_the_old_file(tmp_path, suffix, stop_at):
    (path := tmp_path / f"old{suffix}").write_bytes(b"old")
    shares = []

    def watch(share):
        shares.append(share)
        if share >= stop_at:
            raise CancelledError

    with pytest.raises(CancelledError):
        export(small_board(), path, progress=watch)
    assert shares == sorted(shares)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("side", "suffix", "options", "message"),
    [
        (100, ".png", {"dpi": 100_000}, "from 10 to 2,400 dpi"),
        (100, ".png", {"dpi": 0}, "from 10 to 2,400 dpi"),
        (100, ".svg", {"bleed": -1}, "bleed must be"),
        (100, ".svg", {"bleed": float("nan")}, "bleed must be"),
        (100, ".svg", {"bleed": "3"}, "bleed must be"),
        (100, ".svg", {"panels": (0, 2)}, "panels"),
        (100, ".svg", {"panels": "2x2"}, "two whole numbers"),
        (100, ".pdf", {"paper": "leter"}, 'Did you mean "letter"'),
        (100, ".pdf", {"paper": "a4", "crop_marks": True}, "cut marks of their own"),
        (100, ".pdf", {"kit": True, "preset": "a3"}, "preset"),
        (100, ".pdf", {"dpi": 300}, "dpi option is only for .png"),
        (100, ".png", {"kit": True}, "kit option is only for .pdf"),
        (100, ".json", {"bleed": 3}, "not for .json"),
        (100, ".bmp", {}, "must end in"),
        (10_000, ".png", {}, "118,110 × 118,110 pixels"),
        (10_000, ".pdf", {}, "limit of a PDF page"),
        (10_000, ".pdf", {"paper": "a4"}, "the limit is 200"),
    ],
)
def test_refusals_come_before_any_drawing(monkeypatch, side, suffix, options, message):
    monkeypatch.setattr("runeboard_exporters.print.placement.draw", lambda *_: pytest.fail("It drew the board."))
    with pytest.raises(ExportError, match=message):
        render(Board(width=side, height=side), suffix, ExportOptions(**options))


@pytest.mark.parametrize("options", [{}, {"crop_marks": True}, {"kit": True, "fit": True}, {"preset": "a4"}])
@pytest.mark.parametrize("size", [(1, 1), (3000, 2)])
def test_odd_and_empty_boards_export(size, options):
    document = tools.pdf(Board(title="", width=size[0], height=size[1]), **options)
    assert is_inked(tools.page_pixels(tools.last(document), 1)).any()


@pytest.mark.parametrize(
    ("text", "mm"),
    [("210", 210), (" 210 MM ", 210), ("21cm", 210), ("8.5in", 215.9), ('8.5"', 215.9), ("8,5 in", 215.9),
     ("8 1/2 inches", 215.9), ("1/8in", 3.175), (".5", 0.5), ("72pt", 25.4)],
)  # fmt: skip
def test_lengths(text, mm):
    assert parse_length(text) == pytest.approx(mm)


@pytest.mark.parametrize("text", ["", "mm", "-3", "nan", "1e9", "1/0", "3 feet", "1,000", "9" * 400])
def test_not_lengths(text):
    with pytest.raises(RuneboardError, match=r"is not a length|could mean"):
        parse_length(text)


def test_command_line_warns_on_standard_error_and_still_writes(run, tmp_path):
    output = tmp_path / "out.PNG"
    status, said, warned = run(
        "export", "little-loch", "-o", output, "--dpi", 20, "--bleed", "1/2in", "--safe-margin", 40
    )
    assert (status, said) == (0, f"Wrote {output}.\n")
    assert warned.startswith("warning [outside-safe-area]")
    assert Image.open(output).width == round(sample("little-loch").width / 25.4 * 20 + 20)


def test_command_line_tells_the_scale(run, tmp_path):
    status, said, _ = run("export", "little-loch", "-o", tmp_path / "a.pdf", "--paper", "Letter", "--fit")
    assert status == 0
    assert "% of true size" in said


@pytest.mark.parametrize("flags", [("--dpi", 300), ("--kit",), ("--bleed", "wide"), ("--panels", "four")])
def test_command_line_refusals(run, tmp_path, flags):
    status, said, complaint = run("export", "little-loch", "-o", tmp_path / "a.svg", *flags)
    assert (status, said, list(tmp_path.iterdir())) == (2, "", [])
    assert complaint.startswith("runeboard: ")


def test_command_line_needs_force_for_errors_and_spares_the_board(run, tmp_path):
    save(Board(), source := tmp_path / "empty.json")
    before = source.read_bytes()
    assert run("export", source, "-o", tmp_path / "a.pdf")[0] == 1
    assert run("export", source, "-o", tmp_path / "a.pdf", "--force")[0] == 0
    assert run("export", source, "-o", source, "--force")[0] == 2
    assert source.read_bytes() == before


def test_help_names_every_preset(run):
    words = run("export", "--help")[1].replace("\n", "").replace(" ", "")
    assert [name for name in PRESETS if name not in words] == []


def test_files_declare_what_they_use():
    assert render(small_board(), ".pdf").startswith(b"%PDF-1.4")
    assert Image.open(io.BytesIO(render(small_board(), ".png", ExportOptions(dpi=30)))).info["srgb"] == 0


def test_a_png_is_turned_the_way_that_its_vendor_wants():
    board = small_board(pictures=[picture(x=15, y=15, width=10, height=10)])
    lying, upright = (pixels(board, suffix, 40 / 25.4, preset="tgc-8x16") for suffix in (".pdf", ".png"))
    assert share_different(np.rot90(lying, -1), upright) < 0.001
