"""Part of a picture as the face of a space, a token, a card or a piece."""

import math
from functools import partial

import numpy as np
from PIL import Image, ImageDraw

from runeboard_engine.appearance.faces import Shown
from runeboard_engine.board.assets import Shares
from runeboard_engine.board.geometry import OUTLINES, Floats
from runeboard_engine.board.parts import SpaceShape
from runeboard_engine.common.lengths import INCH
from runeboard_exporters.drawing.pictures.base import SHARPEST_DPI, Size, Source, bitmap_from, scaled
from runeboard_exporters.drawing.pictures.cleaning import encoded, without_the_unseen
from runeboard_exporters.drawing.shapes import Figure, Origin, Outline, Pixels, Raster, box_about

_FEWEST_PIXELS = 256
"""Along the longer side. A small face may be shown large, as a piece on the web page is."""
_GLANCE_PIXELS = 96
_CLEAR_SHARE = 0.1
"""With this much of its edge see-through, a picture has no ground."""
_MARGIN = 0.94
_SMOOTHING = 3
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], dtype=float)
_ROUND = np.column_stack([wave(np.linspace(0, 2 * np.pi, 180, endpoint=False)) for wave in (np.cos, np.sin)])


def edge_of(width: float, height: float, shape: SpaceShape | None) -> Floats:
    """The corners of a face. A shape's radius is half the shorter side."""
    if shape is None:
        return np.asarray(_CORNERS * (width / 2, height / 2))
    return np.asarray(_ROUND if shape == "circle" else OUTLINES[shape]) * (min(width, height) / 2)


def _ink(source: Source, crop: Shares) -> np.typing.NDArray[np.bool_]:
    size = scaled(source.cropped_size(crop), _GLANCE_PIXELS / max(source.cropped_size(crop)))
    return source.glances.get(crop, lambda: np.asarray(source.image(crop, size).convert("RGBA"))[..., 3] > 24)


def has_a_ground(source: Source, crop: Shares) -> bool:
    """Whether it is painted right up to its edges."""
    if source.is_photo:
        return True
    ink = _ink(source, crop)
    return bool(np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]]).mean() >= 1 - _CLEAR_SHARE)


def fits_inside(source: Source, crop: Shares) -> bool:
    """Whether all of it is shown, as suits a drawing. A photo covers its face instead."""
    return source.is_scalable or not has_a_ground(source, crop)


def _turned(points: Floats, angle: float, mirrored: bool = False) -> Floats:
    return Outline("", points).placed(angle=angle, mirrored=mirrored).points


def _reach(size: Size, source: Source, shown: Shown) -> Floats:
    """Points that hold the drawing between them, so that its empty corners may lie outside a round face."""
    if figure := source.figure(shown.crop, *size):
        points = np.vstack([np.empty((0, 2)), *(shape.outline.points for shape in figure.shapes)])
        points = np.clip(points, -np.array(size) / 2, np.array(size) / 2)
    else:
        ink = _ink(source, shown.crop)
        cells = np.argwhere(ink)[:, None, ::-1] + 0.5 + _CORNERS / 2
        points = (cells.reshape(-1, 2) / ink.shape[::-1] - 0.5) * size
    return _turned(points if len(points) else _CORNERS * size / 2, shown.angle, shown.mirrored)


def scale_of(source: Source, shown: Shown, edge: Floats) -> float:
    """The millimeters that a pixel of the picture takes."""
    size = source.cropped_size(shown.crop)
    if not fits_inside(source, shown.crop):
        return float((2 * abs(_turned(edge, -shown.angle)) / size).max())
    along = np.roll(edge, -1, axis=0) - edge
    normals = along[:, ::-1] * (1, -1)
    normals /= (normals * edge).sum(axis=1, keepdims=True)
    reach = _reach(size, source, shown)
    # A drawing with wide margins is enlarged, but only so far.
    return _MARGIN / max(*(float((reach @ each).max()) for each in normals), float((abs(normals) @ size).max()) / 6)


def seen_in(source: Source, shown: Shown, width: float, height: float, shape: SpaceShape | None) -> Floats:
    """The corners of what such a face shows, in shares of the cropped picture."""
    if fits_inside(source, shown.crop):
        return np.asarray(_CORNERS / 2 + 0.5)
    edge = edge_of(width, height, shape)
    corners = _turned(edge, -shown.angle) * (-1 if shown.mirrored else 1, 1) / scale_of(source, shown, edge)
    return np.asarray(corners / source.cropped_size(shown.crop) + 0.5)


def _pixels(size: Size, most_share: float, most: int) -> Pixels:
    """For so many millimeters, with no more than `most_share` pixels to each."""
    longest = max(size) * min(SHARPEST_DPI / INCH, most_share)
    return scaled(size, min(max(longest, _FEWEST_PIXELS), most) / max(size))


def face(source: Source, shown: Shown, width: float, height: float, shape: SpaceShape | None, most: int) -> Figure:
    edge = edge_of(width, height, shape)
    scale, (across, down) = scale_of(source, shown, edge), source.cropped_size(shown.crop)
    size, most_share = (across * scale, down * scale), math.inf if source.is_scalable else 1 / scale
    if fits_inside(source, shown.crop):
        figure = source.figure(shown.crop, *size) or Figure(
            [Raster(source.bitmap(shown.crop, _pixels(size, most_share, most)), box_about(0, 0, *size))]
        )
        return figure.placed(angle=shown.angle, mirrored=shown.mirrored)
    width, height = np.ptp(edge, axis=0).tolist()
    pixels, is_masked = _pixels((width, height), most_share, most), shape not in (None, "square")
    draw = partial(_covering, source, shown, (width / scale, height / scale), edge / (width, height) * is_masked)
    bitmap = source.bitmaps.get(
        (shown.crop, shown.angle, shown.mirrored, shape, pixels),
        lambda: bitmap_from(
            pixels, draw, lambda: encoded(draw(pixels), source.is_photo), Origin(source, width / scale)
        ),
    )
    return Figure([Raster(bitmap, box_about(0, 0, width, height))])


def _covering(source: Source, shown: Shown, seen: Size, mask: Floats, size: Pixels) -> Image.Image:
    """The middle of the turned picture. `seen` is in its pixels, and the corners of `mask` are shares of that."""
    whole = np.array(source.cropped_size(shown.crop))
    needed = np.minimum(np.ptp(_turned(_CORNERS * seen / 2, -shown.angle), axis=0), whole)
    left, top = ((1 - needed / whole) / 2).tolist()
    share = max(size[0] / seen[0], size[1] / seen[1])
    image = source.image(shown.crop, scaled((needed[0], needed[1]), share), (left, top, 1 - left, 1 - top))
    image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if shown.mirrored else image
    if shown.angle % 90:
        # The face touches the picture's edge, and must not blend with the black beyond it.
        rows = np.asarray(image)
        image = Image.fromarray(np.pad(rows, [(3, 3), (3, 3), (0, 0)][: rows.ndim], mode="edge"))
    image = image.rotate(-shown.angle, Image.Resampling.BICUBIC, expand=True)
    x, y = (image.width - size[0]) // 2, (image.height - size[1]) // 2
    image = image.crop((x, y, x + size[0], y + size[1]))
    return _masked(image, mask) if mask.any() else image


def _masked(image: Image.Image, corners: Floats) -> Image.Image:
    """The drawing has no clips, and what lies outside must be gone in any case."""
    stencil = Image.new("L", scaled(image.size, _SMOOTHING))
    ImageDraw.Draw(stencil).polygon(((corners + 0.5) * stencil.size - 0.5).round().ravel().tolist(), 255)
    image = image.convert("RGBA")
    image.putalpha(Image.composite(image.getchannel("A"), Image.new("L", image.size), stencil.reduce(_SMOOTHING)))
    return without_the_unseen(image)
