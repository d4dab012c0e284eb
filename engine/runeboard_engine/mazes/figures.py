"""Bold outlines that anybody knows at a glance. Each is about two units high, y downward."""

import math
from collections.abc import Callable

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry


def _disc(x: float, y: float, radius: float, tall: float = 1, angle: float = 0) -> BaseGeometry:
    return affinity.rotate(affinity.scale(shapely.Point(x, y).buffer(radius), 1, tall), angle)


def _around(radii: list[float]) -> list[tuple[float, float]]:
    """Clockwise from the top."""
    step = math.tau / len(radii)
    return [(radius * math.sin(at * step), -radius * math.cos(at * step)) for at, radius in enumerate(radii)]


def _mirrored(*halves: BaseGeometry) -> BaseGeometry:
    half = shapely.union_all(halves)
    return half.union(affinity.scale(half, -1, 1, origin=(0, 0)))


FIGURES: dict[str, Callable[[], BaseGeometry]] = {
    "heart": lambda: _mirrored(_disc(0.47, -0.45, 0.53), shapely.Polygon([(0, -0.4), (0.89, -0.12), (0, 1)])),
    "house": lambda: _mirrored(shapely.Polygon([(0, -1.1), (1, -0.1), (0.75, -0.1), (0.75, 1), (0, 1)])),
    "hexagon": lambda: shapely.Polygon(_around([1.0] * 6)),
    "diamond": lambda: shapely.Polygon(_around([1.0, 0.85] * 2)),
    "flower": lambda: shapely.union_all([_disc(0, 0, 0.6), *(_disc(x, y, 0.36) for x, y in _around([0.68] * 5))]),
    "star": lambda: shapely.Polygon(_around([1.0, 0.53] * 5)).buffer(0.04),
    "butterfly": lambda: _mirrored(
        _disc(0.52, -0.42, 0.44, 1.3, 28), _disc(0.42, 0.48, 0.35, 1.3, -28), _disc(0, 0, 0.3, 1.6)
    ),
    "fir": lambda: _mirrored(
        shapely.Polygon(
            [(0, -1.1), (0.55, -0.45), (0.35, -0.45), (0.78, 0.15), (0.55, 0.15), (1, 0.8), (0.25, 0.8), (0.25, 1.1),
             (0, 1.1)]
        )
    ),
    "cat": lambda: _mirrored(_disc(0, 0.15, 1, 0.85), shapely.Polygon([(0.15, -0.6), (0.85, -1.15), (0.95, -0.05)])),
    "ring": lambda: _disc(0, 0, 1).difference(_disc(0, 0, 0.3)),
}  # fmt: skip
