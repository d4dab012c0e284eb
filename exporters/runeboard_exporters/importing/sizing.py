"""From a drawing's pixels to a board's millimeters: spaces that hold a pawn, and do not overlap."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import DEFAULT_RADIUS, SpaceShape
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.lengths import INCH
from runeboard_engine.language import tr
from runeboard_exporters.drawing.shapes import Box
from runeboard_exporters.importing import near
from runeboard_exporters.importing.flattening import ROUND_INSET
from runeboard_exporters.importing.marks import Marks
from runeboard_exporters.importing.plan import Plan

TRUE_SCALE = INCH / 96
_LEAST_RADIUS, _LEAST_MEASURED_RADIUS, _LARGEST_RADIUS = 7, 5, 20
_SHARE_OF_ITS_ROOM = 0.75
"""That a dot grows to fill, which leaves its links in sight."""
_MARGIN_MM = 12


class Frame(NamedTuple):
    """The part of the drawing that the board covers, and the millimeters to a pixel."""

    box: Box
    scale: float

    @property
    def size(self) -> tuple[float, float]:
        width, height = self.placed(np.array(self.box[2:])).tolist()
        return width, height

    def placed(self, points: Floats) -> Floats:
        return np.asarray(((points - self.box[:2]) * self.scale).round(3) + 0.0)


def frame_around(marks: Marks, middles: Floats, reaches: Floats, scale: float) -> Frame:
    """The page, and more of it where a space would be cut off. `reaches` are in millimeters."""
    low, high = (middles - reaches[:, None] / scale).min(axis=0), (middles + reaches[:, None] / scale).max(axis=0)
    page, slack, margin = marks.page, 0.005 / scale, _MARGIN_MM / scale
    # A drawing that was trimmed to its ink gets room for the board's frame, unless its size is meant.
    wanted = -slack if scale == TRUE_SCALE and all(each.node is None for each in marks.all) else margin
    left, top = np.where(low - wanted < page[:2], low - margin, page[:2]).tolist()
    right, bottom = np.where(high + wanted > page[2:], high + margin, page[2:]).tolist()
    if max(right - left, bottom - top) * scale > limits.SIDE_MM:
        (left, top), (right, bottom) = (low - margin).tolist(), (high + margin).tolist()
    if max(right - left, bottom - top) * scale > limits.SIDE_MM:
        raise BoardError(
            tr(
                "With spaces that hold a pawn, the board would pass the limit of {most:,} mm a side. "
                "Draw the spaces larger, or closer together.",
                most=limits.SIDE_MM,
            )
        )
    return Frame((left, top, right, bottom), scale)


def shapes_of(plan: Plan) -> tuple[list[SpaceShape], Floats]:
    """With the radii that fit inside what was drawn. A board's squares are upright, so others become round."""
    bounds = shapely.bounds(plan.faces)
    width, height = (bounds[:, 2:] - bounds[:, :2]).T
    forms = np.array([plan.shapes.forms[at] for at in plan.chosen])
    is_square = np.isin(forms, ("square", "rectangle")) & (shapely.area(plan.faces) > 0.84 * width * height)
    shapes: list[SpaceShape] = [
        "square" if square else "hexagon" if form == "hexagon" else "circle"
        for square, form in zip(is_square, forms, strict=True)
    ]
    # A board's hexagon has a corner at the top, so it is smaller in the place of one that lies flat.
    # A circle was measured across the sides of the polygon that stands in for it.
    radii = plan.radii / np.where(forms == "circle", ROUND_INSET, 1)
    return shapes, radii * np.where((forms == "hexagon") & (width > height), math.sqrt(3) / 2, 1)


def _apart(middles: Floats, radii: Floats, shapes: list[SpaceShape]) -> Floats:
    """The radii, less where two spaces would overlap."""
    points, is_square = near.as_points(middles), np.array(shapes) == "square"
    one, other = near.pairs(points, points, radii * 2 * math.sqrt(2))
    one, other = one[one != other], other[one != other]
    steps, shares = abs(middles[one] - middles[other]), np.ones(len(radii))
    apart = np.where(is_square[one] | is_square[other], steps.max(axis=1), np.hypot(*steps.T))
    for each in (one, other):
        np.minimum.at(shares, each, apart / (radii[one] + radii[other]))
    return np.asarray(radii * shares)


def sized(plan: Plan, marks: Marks) -> tuple[Frame, list[SpaceShape], Floats]:
    """With the shapes of the spaces, and their radii in millimeters."""
    shapes, drawn = shapes_of(plan)
    rooms = near.gaps(plan.middles) / 2
    usual = float(np.median(drawn))
    # Small dots may grow into the room between them, which keeps the board small.
    grown = max(usual, float(np.quantile(rooms, 0.25)) * _SHARE_OF_ITS_ROOM)
    least = _LEAST_MEASURED_RADIUS if marks.is_measured else _LEAST_RADIUS
    is_too_large = usual * TRUE_SCALE > (limits.RADIUS_MM / 10 if marks.is_measured else _LARGEST_RADIUS)
    scale = DEFAULT_RADIUS / grown if grown * TRUE_SCALE < least or is_too_large else TRUE_SCALE
    radii = drawn * scale
    if usual * scale < least:
        radii = np.maximum(radii, min(DEFAULT_RADIUS, grown * scale))
    radii = _apart(plan.middles * scale, radii, shapes).clip(1, limits.RADIUS_MM).round(3)
    reaches = radii * np.where(np.array(shapes) == "hexagon", 2 / math.sqrt(3), 1)
    return frame_around(marks, plan.middles, reaches, scale), shapes, radii
