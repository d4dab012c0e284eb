"""Which things lie near which, in time that grows about linearly."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import ArrayLike

from runeboard_engine.board.geometry import Floats, Geometries, Ints
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import tr

MOST_PAIRS, PAIRS_A_THING = 500_000, 20
_CHUNK = 64


def _built(make: str, runs: Sequence[Floats]) -> Geometries:
    if not runs:
        return np.empty(0, dtype=object)
    owners = np.repeat(np.arange(len(runs)), [len(run) for run in runs])
    return np.asarray(getattr(shapely, make)(np.concatenate(runs), indices=owners))


def as_lines(runs: Sequence[Floats]) -> Geometries:
    return _built("linestrings", runs)


def as_areas(runs: Sequence[Floats]) -> Geometries:
    """An outline that crosses itself gives its hull."""
    areas = np.asarray(shapely.polygons(_built("linearrings", runs))) if runs else np.empty(0, dtype=object)
    tangled = ~shapely.is_valid(areas)
    areas[tangled] = shapely.convex_hull(areas[tangled])
    return areas


def as_points(places: ArrayLike) -> Geometries:
    return np.asarray(shapely.points(np.reshape(places, (-1, 2))))


def segments(runs: Sequence[Floats]) -> tuple[Floats, Ints]:
    """In the shape (segment, end, xy), with the run that each belongs to."""
    points = np.concatenate([np.empty((0, 2)), *runs])
    owners = np.repeat(np.arange(len(runs)), [len(run) for run in runs])
    is_one = owners[:-1] == owners[1:]
    return np.stack([points[:-1], points[1:]], axis=1)[is_one], owners[:-1][is_one]


def boxes_met(ones: Geometries, others: Geometries, reach: ArrayLike = 0) -> tuple[Ints, Ints]:
    """The places of those whose boxes are within `reach` of each other, which may differ for each of `ones`.

    Raises `BoardError` for a heap, in which everything is near everything.
    """
    reaches = np.broadcast_to(np.asarray(reach, dtype=float), len(ones))
    bounds = shapely.bounds(ones).reshape(-1, 4) + reaches[:, None] * (-1, -1, 1, 1)
    boxes, tree = np.asarray(shapely.box(*bounds.T)), shapely.STRtree(others)
    allowance, found = MOST_PAIRS + PAIRS_A_THING * (len(ones) + len(others)), [np.empty((2, 0), dtype=np.int64)]
    for first in range(0, len(ones), _CHUNK):
        found.append(tree.query(boxes[first : first + _CHUNK]) + np.array([[first], [0]]))
        if (allowance := allowance - found[-1].shape[1]) < 0:
            raise BoardError(
                tr(
                    "The drawing has more than the limit of about {most:,} pairs of things that lie over each other. "
                    "Hide the layers that hold only art, and save it again.",
                    most=MOST_PAIRS,
                )
            )
    one, other = np.hstack(found)
    return one, other


def pairs(ones: Geometries, others: Geometries, reach: ArrayLike = 0) -> tuple[Ints, Ints]:
    """Of `boxes_met`, those that are themselves within reach."""
    one, other = boxes_met(ones, others, reach)
    reaches = np.broadcast_to(np.asarray(reach, dtype=float), len(ones))
    is_near = shapely.dwithin(ones[one], others[other], reaches[one])  # type: ignore[call-overload]
    return one[is_near], other[is_near]


def inside(areas: Geometries, points: Floats) -> tuple[Ints, Ints]:
    """The places of areas, and of the points in each. An area may touch itself, and have any number of corners."""
    area, point = boxes_met(areas, as_points(points))
    shapely.prepare(areas)
    is_in = shapely.intersects_xy(areas[area], points[point])
    return area[is_in], point[is_in]


def pieces(count: int, pairs: Ints) -> Ints:
    """For each of so many things, the number of the piece that it is in, if these pairs are joined."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    graph = coo_array((np.ones(len(pairs)), (pairs[:, 0], pairs[:, 1])), shape=(count, count))
    return np.asarray(connected_components(graph, directed=False)[1], dtype=np.int64)


def least(owners: Ints, things: Ints, costs: Floats) -> dict[int, int]:
    """For each owner, its thing that costs least."""
    order = np.argsort(costs, kind="stable")[::-1]
    return dict(zip(owners[order].tolist(), things[order].tolist(), strict=True))


def gaps(middles: Floats) -> Floats:
    """From each point to the nearest that is somewhere else, or 0 if there is none."""
    points, found = as_points(middles), np.zeros(len(middles))
    (one, _), apart = shapely.STRtree(points).query_nearest(
        points, return_distance=True, exclusive=True, all_matches=False
    )
    found[one] = apart
    return found


def around(middles: Floats, reach: ArrayLike) -> list[list[tuple[float, int]]]:
    """For each point, the others within reach, the nearest first, each with its distance."""
    points = as_points(middles)
    one, other = pairs(points, points, reach)
    found: list[list[tuple[float, int]]] = [[] for _ in middles]
    for apart, at, beside in sorted(
        zip(np.hypot(*(middles[one] - middles[other]).T).tolist(), one.tolist(), other.tolist(), strict=True)
    ):
        if at != beside:
            found[at].append((apart, beside))
    return found
