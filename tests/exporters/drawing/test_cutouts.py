"""Pictures of every format, cropped, turned, mirrored and as faces."""

import base64
import io
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from runeboard_engine import Board, BoardError, Space, loads
from runeboard_engine.appearance.faces import Shown
from runeboard_engine.board.assets import Asset, Cutout
from runeboard_exporters import ExportOptions, preflight, render
from runeboard_exporters.backends.svg import markup
from runeboard_exporters.drawing.pictures import as_asset, cut_out
from runeboard_exporters.drawing.shapes import Figure, Outline, Raster
from tests.exporters.picture_files import COLORS, WITH_ALPHA, exif, files_in, png, saved, showing, unpacked
from tests.exporters.print_tools import MAGENTA, is_colored, pdf, pixels

PRINTED = [".svg", ".pdf", ".png"]
PATCHES = png(COLORS, 8, 2)
HEIC = Path(__file__).with_name("on-its-side.heic").read_bytes()
SECRET = "12 Secret Lane"


def file_of(array, kind="PNG"):
    Image.fromarray(np.asarray(array, dtype=np.uint8)).save(file := io.BytesIO(), kind)
    return file.getvalue()


def image_in(data):
    return Image.open(io.BytesIO(base64.b64decode(data) if isinstance(data, str) else data))


def patches_of(board, suffix):
    return pixels(board, suffix, 2)[36:70:32, 36:70:32].astype(int)


def with_face(data, radius=20, **cutout):
    asset = as_asset(data, "face.png")
    space = Space(id="s", x=26, y=26, radius=radius, picture=Cutout(asset=asset.id, **cutout))
    return Board(width=52, height=52, theme="ink-saver", spaces=[space], assets=[asset])


@pytest.mark.parametrize(
    ("data", "stored", "expected"),
    [
        (saved("WEBP", quality=95, exif=exif({0x010E: SECRET})), "JPEG", COLORS),
        (saved("WEBP", lossless=True, exif=exif({0x010E: SECRET})), "PNG", COLORS),
        (HEIC, "JPEG", np.rot90(COLORS, -1)),
    ],
    ids=["WebP", "lossless WebP", "HEIC"],
)
def test_other_formats_arrive_upright_and_bare(data, stored, expected):
    board = showing(data)
    assert (image_in(board.assets[0].data).format, SECRET.encode() in data) == (stored, True)
    assert SECRET.encode() not in base64.b64decode(board.assets[0].data)
    assert abs(patches_of(board, ".png") - expected).max() < 8
    by_script = board.replace(assets=[board.assets[0].replace(data=base64.b64encode(data).decode())])
    assert abs(patches_of(by_script, ".svg") - expected).max() < 8
    assert SECRET.encode() not in unpacked(render(by_script, ".json"))


@pytest.mark.parametrize(
    "data", [b"words", HEIC[:-40], HEIC[:60], saved("WEBP")[:-30], saved("JPEG")[:-90], saved("GIF")]
)
def test_a_damaged_file_is_refused(data):
    with pytest.raises(BoardError, match="not a whole PNG, JPEG, WebP, HEIC or SVG"):
        as_asset(data, "x")


def test_a_photo_is_stored_with_five_million_pixels_at_most():
    assert image_in(as_asset(file_of(np.zeros((2000, 4000, 3)), "JPEG"), "x").data).size == (3163, 1582)


@pytest.mark.parametrize("suffix", PRINTED)
@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"angle": 90}, np.rot90(COLORS, -1)),
        ({"mirrored": True}, COLORS[:, ::-1]),
        ({"mirrored": True, "angle": -90}, np.rot90(COLORS[:, ::-1])),
        ({"crop": (0.5, 0, 1, 1), "angle": 180}, COLORS[::-1, [1, 1]]),
    ],
)
def test_a_picture_is_cropped_then_mirrored_then_turned(suffix, fields, expected):
    assert abs(patches_of(showing(PATCHES, **fields), suffix) - expected).max() < 4
    copied = showing(PATCHES, **fields)
    copied = copied.replace(pictures=[copied.pictures[0], copied.pictures[0].replace(id="2")])
    assert abs(patches_of(copied, suffix) - expected).max() < 4


def test_a_raster_is_placed_as_its_corners_are():
    (raster,) = cut_out(Shown(as_asset(PATCHES, "x").data), 30, 10).shapes
    figure, corners = Figure([raster]), Outline("MLLLZ", raster.outline.points)
    for step in [(3, 4, 2, 30, True), (-5, 1, 0.5, 100, False), (0, 7, 3, -45, True)]:
        figure, corners = figure.placed(*step), corners.placed(*step)
        assert figure.shapes[0].outline.points == pytest.approx(corners.points)
    assert markup(figure).startswith("<image")


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("make", [showing, with_face])
def test_what_is_cropped_away_is_in_no_export(make, kind):
    photo = np.full((128, 256, 3), 128)
    photo[:, 144:] = MAGENTA
    board = make(file_of(photo, kind), crop=(0, 0, 0.5, 1))
    images = [image_in(each) for suffix in (".svg", ".html", ".json") for each in files_in(render(board, suffix))]
    document = pdf(board)
    images += [each.get_bitmap().to_pil() for each in document[0].get_objects(max_depth=9) if each.type == 3]
    assert len(images) >= 4
    assert not any(is_colored(np.asarray(image.convert("RGB")), MAGENTA).any() for image in images)


def test_a_photo_covers_its_face_without_distortion_and_the_rest_is_erased():
    photo = np.full((300, 900, 3), MAGENTA)
    photo[:, 300:600], photo[100:200, 400:500] = 200, 0
    photo[:20, 300:320] = MAGENTA
    (raster,) = cut_out(Shown(as_asset(file_of(photo), "x").data), 30, 30, "circle").shapes
    image = np.asarray(image_in(raster.bitmap.file.data))
    assert raster.box == pytest.approx((-15, -15, 15, 15))
    assert (image[..., 3] / 255).mean() == pytest.approx(np.pi / 4, abs=0.01)
    dark = (image[..., 0] < 100) & (image[..., 3] > 0)
    assert (dark.any(axis=0).mean(), dark.any(axis=1).mean()) == pytest.approx((1 / 3, 1 / 3), abs=0.01)
    assert not is_colored(image[:, 6:-6, :3], MAGENTA).any()


@pytest.mark.parametrize(("angle", "shape"), [(0, None), (90, None), (33, None), (33, "hexagon"), (-120, "circle")])
def test_a_turned_face_is_covered_to_its_edge(angle, shape):
    data = as_asset(file_of(np.full((200, 300, 3), 220), "JPEG"), "x").data
    (raster,) = cut_out(Shown(data, angle=angle), 40, 24, shape).shapes
    image = np.asarray(image_in(raster.bitmap.file.data).convert("RGBA"))
    assert image[image[..., 3] > 0][:, :3].min() > 200


def test_a_face_is_mirrored_then_turned():
    (raster,) = cut_out(Shown(as_asset(PATCHES, "x").data, angle=90, mirrored=True), 9, 9).shapes
    assert (
        np.asarray(image_in(raster.bitmap.file.data))[64::128, 64::128].tolist()
        == np.rot90(COLORS[:, ::-1], -1).tolist()
    )


def test_art_with_no_ground_fits_inside_its_face():
    (raster,) = cut_out(Shown(as_asset(png(WITH_ALPHA, 8, 6), "x").data), 20, 20, "circle").shapes
    assert isinstance(raster, Raster)
    assert np.hypot(*raster.outline.points.T) == pytest.approx(9.4, abs=0.05)
    assert cut_out(Shown("AAAA"), 20, 20) is None


def test_playable_json_holds_each_shown_part_once_and_comes_back_the_same():
    board, sketch = with_face(PATCHES, crop=(0, 0, 0.5, 0.5)), showing(saved("JPEG"), id="s", role="sketch")
    whole = showing(PATCHES).pictures[0]
    board = board.replace(
        pictures=[whole, whole.replace(id="again"), *sketch.pictures],
        assets=[*board.assets, *sketch.assets, Asset(id="font", data="AAAA"), Asset(id="unused", data="BBBB")],
        title_font="font",
    )
    once = render(board, ".json")
    assert [image_in(each["data"]).size for each in json.loads(once)["assets"]] == [(32, 32), (16, 16)]
    assert (json.loads(once)["version"], b'"font"' in once, b"title_font" in once) == (1, False, False)
    assert render(loads(once), ".json") == once


def test_preflight_covers_faces_and_crops():
    def codes(board, **options):
        found = preflight(board, ExportOptions(**options))
        return [each.message for each in found if each.code in ("low-resolution", "missing-picture")]

    photo = file_of(np.zeros((300, 300, 3)))
    assert codes(with_face(photo)) == codes(showing(photo)) == []
    assert "where it is largest" in codes(with_face(photo, crop=(0, 0, 0.5, 0.5)))[0]
    assert "119 dpi" in codes(showing(photo, crop=(0, 0, 0.5, 0.5)))[0]
    asset = as_asset(PATCHES, "ann.png")
    pieces = Board(pieces=[{"name": "Ann", "picture": asset.id}], assets=[asset])
    assert (len(codes(pieces)), len(codes(pieces, kit=True))) == (0, 1)
    assert codes(pieces.replace(assets=[asset.replace(data="AAAA")])) == [
        'The picture "ann.png" is damaged or missing. Add it again.'
    ]
