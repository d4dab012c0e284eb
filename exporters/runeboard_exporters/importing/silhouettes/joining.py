"""Areas from what is drawn, and one piece from several."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.mazes.silhouette import pieces_of
from runeboard_exporters.drawing.shapes import Outline
from runeboard_exporters.importing.flattening import subpaths


def area_of(outline: Outline) -> BaseGeometry:
    """What it fills by the nonzero rule. Fonts draw a letter as parts that overlap, or that cross themselves."""
    rings = [np.vstack([points, points[:1]]) for points, _ in subpaths(outline) if len(points) > 2]
    if not rings:
        return shapely.Polygon()
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([shapely.LineString(each) for each in rings])]))
    inner = shapely.get_coordinates(shapely.point_on_surface(faces))[:, None]
    (x, y), (next_x, next_y) = (
        np.moveaxis(np.vstack([ring[part] for ring in rings]) - inner, 2, 0) for part in (np.s_[:-1], np.s_[1:])
    )
    turns = np.arctan2(x * next_y - y * next_x, x * next_x + y * next_y).sum(axis=1)
    return shapely.union_all(faces[abs(turns) > np.pi])


def without_holes(shape: BaseGeometry, below: float = np.inf) -> BaseGeometry:
    """Those with less area than `below` are filled."""
    return shapely.union_all(
        [
            shapely.Polygon(each.exterior, [hole for hole in each.interiors if shapely.Polygon(hole).area >= below])
            for each in pieces_of(shape)
        ]
    )


def joined_up(pieces: Sequence[BaseGeometry], width: float, reach: float = np.inf) -> tuple[BaseGeometry, int]:
    """The first, with the others that bars of up to `reach` can join to it, and how many are left out."""
    whole, left = pieces[0], list(pieces[1:])
    while left and (gaps := shapely.distance(left, whole)).min() <= reach:
        piece = left.pop(int(gaps.argmin()))
        whole = shapely.union_all([whole, piece, _bar(whole, piece, float(gaps.min()), width)])
    return whole, len(left)


def _bar(one: BaseGeometry, other: BaseGeometry, gap: float, width: float) -> BaseGeometry:
    """From the middle of the stretch along which the two are close, so that a dot stands straight above its letter."""
    close = shapely.intersection(other, one.buffer(gap + width))
    middle = pieces_of(close)[0].centroid if close.area else other
    return shapely.union(shapely.shortest_line(middle, one), shapely.shortest_line(middle, other)).buffer(width / 2)
