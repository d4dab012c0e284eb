"""Makes the legal spaces stand out on any ground: all else is dimmed, and each wears a ring of two tones.

Whatever lies behind a ring, one of its tones has a contrast of over 3 to 1 with it.
"""

from collections.abc import Sequence
from functools import lru_cache

import shapely

from runeboard_engine import Space
from runeboard_engine.board import geometry
from runeboard_exporters.drawing.outlines import circle, from_shapely, polygon
from runeboard_exporters.drawing.shapes import Figure, Item, Shape

_NIGHT, _BRIGHT, _CHOSEN = "#101020", "#fff35c", "#ff9be8"
_DIMMING = 0.34
_BRIGHT_PX, _EDGE_PX = 4, 2.5


@lru_cache(2)
def veil(legal: tuple[Space, ...], width: float, height: float) -> Sequence[Item]:
    if not legal:
        return ()
    rest = shapely.box(0, 0, width, height).difference(shapely.union_all(geometry.outlines(legal)))
    return (Shape(from_shapely(rest), _NIGHT, opacity=_DIMMING),)


@lru_cache(256)
def _ring(space: Space, pixel: float, is_chosen: bool) -> Figure:
    bright = _BRIGHT_PX * (1.5 if is_chosen else 1)
    # Cells touch their neighbors, so their rings lie on their own edges.
    around = circle(space.radius + (bright / 2 + _EDGE_PX) * pixel)
    outline = around if space.shape == "circle" else polygon(geometry.corners(space))
    ink = _CHOSEN if is_chosen else _BRIGHT
    tones = (_NIGHT, bright + 2 * _EDGE_PX), (ink, bright)
    return Figure([Shape(outline, None, tone, width * pixel) for tone, width in tones], ink)


def rings(spaces: Sequence[Space], pixel: float, *, is_chosen: bool = False) -> list[Item]:
    return [_ring(space, pixel, is_chosen).at(space.x, space.y) for space in spaces]
