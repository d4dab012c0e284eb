"""The shape that a picture shows against its ground."""

from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image, ImageFilter
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board.assets import WHOLE
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.sides import Flags
from runeboard_engine.common.errors import BoardError
from runeboard_engine.formats.disk import StrPath, read_file
from runeboard_engine.language import marked, tr, trn
from runeboard_engine.mazes.silhouette import pieces_of
from runeboard_exporters.drawing.pictures.base import Source, scaled
from runeboard_exporters.drawing.pictures.sources import opened
from runeboard_exporters.importing.silhouettes.joining import joined_up, without_holes

_PIXELS = 480
_FAINT = 24
"""A smaller difference of a color's channel is taken for the grain of the paper."""
_MOST_RUNS, _MOST_PIECES = 12_000, 24
_SPECK, _MOST_DROPPED, _PINHOLE = 0.005, 0.15, 0.002
"""Shares of the shape's area."""
_NEAR, _LINE, _SLIP = 0.05, 0.045, 0.02
"""Shares of its longer side: a gap that is bridged, the widest drawn line, and half the gap that a pen may leave."""
_HAIR = 0.015
"""The same share, for a shape that is too thin to hold corridors on any usual page."""
_CROPPED = 0.08
"""The share of a picture's edges that a shape must touch to be mistaken for the ground."""
_DUST = 0.015
"""The share of a picture's longer side that a shape must span."""
_EMPTY = marked("The picture is empty, or all of one color. Use a dark shape on a light ground.")
_SCATTERED = marked("The picture is scattered into separate pieces, and a maze must be one. Use one solid shape.")


class Traced(NamedTuple):
    outline: BaseGeometry
    remarks: tuple[str, ...] = ()
    """What was done to make it one shape."""


def of_picture_file(path: StrPath) -> Traced:
    """Raises `BoardError` with a message that starts with the file's name."""
    return read_file(path, of_picture)


def of_picture(data: bytes) -> Traced:
    """The ground is what is see-through, or else the color along the edges."""
    source = opened(data)
    source.verify()
    ink = _ink(pixels := _pixels(source))
    # A shape that fills its picture can have most of the edges. Either part may then be meant, likelier the darker.
    if is_cropped := _edges(ink).mean() >= _CROPPED:
        is_opaque = pixels[..., 3].min() > _FAINT
        if is_opaque and not ink.all() and pixels[ink, :3].mean() > pixels[~ink, :3].mean():
            ink = ~ink
    try:
        traced = _as_one(ink)
    except BoardError:
        if not is_cropped:
            raise
        traced = _as_one(~ink)
    return traced._replace(remarks=(*source.left_out, *traced.remarks))


def _pixels(source: Source) -> Floats:
    share = _PIXELS / max(source.size)
    image = source.image(WHOLE, scaled(source.size, share if source.is_scalable else min(share, 1))).convert("RGBA")
    if source.is_photo and min(image.size) > 100:
        image = image.filter(ImageFilter.GaussianBlur(0.7))
    return np.asarray(image, dtype=float)


def _edges(pixels: np.ndarray) -> np.ndarray:
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


def _ink(pixels: Floats) -> Flags:
    alpha = pixels[..., 3]
    if (solid := alpha > max(alpha.max() / 2, _FAINT)).mean() < 0.99:
        if not solid.any():
            raise BoardError(tr(_EMPTY))
        rows, columns = (np.flatnonzero(solid.any(axis=axis)) for axis in (1, 0))
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        # Unless it is a sheet with something on it.
        if solid[box].mean() < 0.99 or np.ptp(pixels[box][solid[box]][:, :3], axis=0).max() < 4 * _FAINT:
            return solid
        pixels = pixels[box]
    contrast = abs(pixels[..., :3] - _ground(pixels[..., :3])).max(axis=2)
    if contrast.max() < _FAINT:
        raise BoardError(tr(_EMPTY))
    # Below the usual threshold, or a pale part beside a black one would be lost.
    grain = float(np.percentile(_edges(contrast), 45))
    return np.asarray(contrast > min(contrast.max() / 2, max(2 * _FAINT, 8 * grain)))


def _ground(colors: Floats) -> Floats:
    """Its color at each pixel. In a photo of paper, that changes smoothly with the light."""
    y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in colors.shape[:2]), indexing="ij")
    terms, edges = np.stack([x, y, x * x, y * y, x * y, x * 0 + 1], axis=2), _edges(colors)
    usual = edges[edges.sum(axis=1).argsort(kind="stable")[len(edges) * 11 // 20]]
    is_ground = abs(edges - usual).max(axis=1) < 2.5 * _FAINT
    known = _edges(terms)[is_ground]
    weights = np.linalg.solve(known.T @ known + np.eye(6), known.T @ (edges[is_ground] - usual))
    return np.asarray(usual + terms @ weights)


def _traced(ink: Flags) -> BaseGeometry:
    steps = np.diff(np.pad(ink, ((0, 0), (1, 1))).astype(np.int8), axis=1)
    (rows, firsts), (_, lasts) = np.nonzero(steps > 0), np.nonzero(steps < 0)
    if len(rows) > _MOST_RUNS:
        raise BoardError(tr(_SCATTERED))
    shape = shapely.union_all(shapely.box(firsts, rows, lasts, rows + 1))
    return shape.simplify(0.9 if max(ink.shape) > 100 else 0)


def _inside(ink: Flags) -> BaseGeometry | None:
    """Of a line drawing, if that is one."""
    rows, columns = (np.flatnonzero(ink.any(axis=axis)) for axis in (1, 0))
    side = max(np.ptp(rows), np.ptp(columns)) + 1
    padded = np.pad(ink, slip := max(round(side * _SLIP), 1))
    rim = sum(np.count_nonzero(np.diff(padded, axis=axis)) for axis in (0, 1))
    if 2 * ink.sum() / (rim * 0.8) > _LINE * side or ink.mean() > 0.3:
        return None
    grown = Image.fromarray(padded.astype(np.uint8) * 255).filter(ImageFilter.BoxBlur(slip))
    inside = without_holes(_traced(np.asarray(grown) > 0)).buffer(-slip, join_style="mitre")
    # Dots close together also grow into one area, but enclose none.
    enclosed = inside.difference(_traced(np.asarray(grown) > 0)).area
    return inside if enclosed > max(ink.sum() * 0.6, inside.area * 0.25) else None


def _as_one(ink: Flags) -> Traced:
    if max(ink.any(axis=axis).sum() for axis in (0, 1)) <= _DUST * max(ink.shape):
        raise BoardError(tr(_EMPTY))
    inside = _inside(ink)
    shape = _traced(ink) if inside is None else inside
    remarks = [] if inside is None else [tr("The picture is a line drawing, so the maze fills its inside.")]
    pieces = pieces_of(shape)
    large = [each for each in pieces if each.area >= _SPECK * shape.area]
    if not 0 < len(large) <= _MOST_PIECES:
        raise BoardError(tr(_SCATTERED))
    side = np.ptp(shapely.total_bounds(large).reshape(2, 2), axis=0).max()
    whole, left = joined_up(large, side / 200, side * _NEAR)
    if whole.area < (1 - _MOST_DROPPED) * shape.area:
        raise BoardError(tr(_SCATTERED))
    if 2 * whole.area / whole.length < _HAIR * side:
        raise BoardError(
            tr("The picture has only thin lines, which enclose nothing. Close them, or use a solid shape.")
        )
    if (count := len(large) - left) > 1:
        remarks.append(tr("{count} pieces of the picture lay close together, and were joined.", count=count))
    if dropped := len(pieces) - count:
        remarks.append(
            trn(
                "{count} speck lay apart from the shape, and was left out.",
                "{count} specks lay apart from the shape, and were left out.",
                dropped,
            )
        )
    return Traced(without_holes(whole, _PINHOLE * whole.area), tuple(remarks))
