"""Only a picture's pixels leave the board, and they look the same everywhere."""

import base64
import io
import re

import numpy as np
import pytest
from PIL import Image

from runeboard_engine import loads
from runeboard_engine.board import limits
from runeboard_exporters import render
from runeboard_exporters.drawing.pictures import as_asset, bitmap_of
from runeboard_exporters.drawing.pictures.cleaning import cleaned
from tests.builders import known
from tests.exporters.picture_files import COLORS, FILES, SRGB, WITH_ALPHA, board_with, exif, png, saved, unpacked
from tests.exporters.print_tools import MAGENTA, is_colored, picture, pixels, small_board

SECRET = b"12 Secret Lane"
PRINTED = [".svg", ".pdf", ".png"]
TELLTALES = {
    "EXIF": saved("JPEG", exif=exif({0x010E: SECRET.decode()})),
    "EXIF, on its side": saved("JPEG", exif=exif({0x010E: SECRET.decode(), 0x0112: 6})),
    "comment and XMP": saved("JPEG", comment=SECRET, xmp=SECRET),
    "comment, to be recoded": saved("JPEG", "CMYK", comment=SECRET, xmp=SECRET),
    "profile": saved("JPEG", icc_profile=SRGB + SECRET),
    "appended video": saved("JPEG", progressive=True) + SECRET + saved("JPEG"),
    "PNG chunks": png(COLORS, 8, 2, tEXt=b"Place\0" + SECRET, prVt=SECRET) + SECRET,
    "PNG with alpha": png(WITH_ALPHA, 8, 6, eXIf=exif({0x010E: SECRET.decode()})[6:]),
    "damaged": saved("JPEG", comment=SECRET)[:300],
}


@pytest.mark.parametrize("suffix", [*PRINTED, ".html", ".json"])
@pytest.mark.parametrize("name", TELLTALES)
def test_no_export_holds_hidden_data(name, suffix):
    assert SECRET in TELLTALES[name]
    assert SECRET not in unpacked(render(board_with(TELLTALES[name]), suffix))


@pytest.mark.parametrize("suffix", [".svg", ".pdf", ".html", ".json"])
def test_the_photo_with_a_position_loses_it(suffix):
    assert b"Exif" in base64.b64decode(known("faults/gps").assets[0].data)
    export = unpacked(render(known("faults/gps"), suffix))
    assert (b"Exif" in export, b"JFIF" in export) == (False, True)


def test_what_was_erased_is_gone():
    image = np.asarray(Image.open(io.BytesIO(cleaned(png(WITH_ALPHA, 8, 6)).data)))
    assert (image[24, 8].tolist(), image[8, 8].tolist()) == ([0, 0, 0, 0], [*COLORS[0, 0], 255])


def test_a_photo_that_needs_no_change_is_not_compressed_again():
    assert cleaned(saved("JPEG", icc_profile=SRGB, comment=SECRET)).data == saved("JPEG")


@pytest.mark.parametrize("name", FILES)
def test_cleaning_twice_changes_nothing(name):
    once = render(board_with(FILES[name]), ".json")
    assert render(loads(once), ".json") == once


@pytest.mark.parametrize("suffix", PRINTED)
def test_the_known_pictures_have_their_right_colors(suffix):
    def middle(name):
        board = known(f"faults/{name}")
        return pixels(board, suffix, 2)[round(2 * board.pictures[0].y), round(2 * board.pictures[0].x)].tolist()

    assert middle("gray-16-bit") == pytest.approx([64, 64, 64], abs=1)
    assert middle("color-profile") == pytest.approx([30, 220, 30], abs=3)
    assert not is_colored(pixels(known("faults/color-key"), suffix, 2), MAGENTA).any()


def test_fine_stripes_blend_when_they_are_shown_small():
    Image.fromarray(np.tile([[0, 0, 255]], (900, 300)).astype(np.uint8)).save(file := io.BytesIO(), "PNG")
    assert abs(pixels(board_with(file.getvalue()), ".png", 3)[40:110, 40:110].astype(int) - 85).max() < 25


@pytest.mark.parametrize("suffix", [".svg", ".pdf"])
def test_a_picture_that_is_shown_twice_is_stored_once(suffix):
    board = small_board(
        theme="ink-saver", pictures=[picture(x=20, y=48, height=8), picture(x=70, y=48).replace(id="2")]
    )
    assert len(re.findall(rb"<image|/Subtype /Image", render(board, suffix))) == 1
    assert is_colored(pixels(board, suffix, 2), MAGENTA).sum() == pytest.approx(4 * (160 + 400), rel=0.1)


def test_the_sharpest_pictures_give_way_first(monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 2500)
    board = small_board(pictures=[picture(width=5, height=5), picture(color=(1, 2, 3)).replace(id="large")])
    assert [bitmap_of(board, each).pixels for each in board.pictures] == [(20, 20), (40, 40)]


def test_insertion_keeps_what_print_needs():
    def stored(data, millimeters):
        text = as_asset(data, "noise.png", (millimeters, millimeters)).data
        return Image.open(io.BytesIO(base64.b64decode(text)))

    noise = np.random.default_rng(0).integers(0, 256, (1800, 1800, 3), dtype=np.uint8)
    Image.fromarray(noise).save(file := io.BytesIO(), "PNG", compress_level=0)
    small, whole = stored(file.getvalue(), 50.8), stored(file.getvalue(), 300)
    assert (small.format, small.size, whole.format, whole.size) == ("PNG", (600, 600), "JPEG", (1800, 1800))
