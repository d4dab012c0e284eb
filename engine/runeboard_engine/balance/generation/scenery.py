"""A title, and art in the room that a generated board has left."""

import math
import random
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.balance.generation.growth import Banner
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Art, Text, Zone

_WIDTH_SHARES: dict[ArtName, float] = {
    "nessie": 1.9,
    "mountains": 1.9,
    "stones": 1.8,
    "valhalla": 1.9,
    "whale": 1.8,
    "reeds": 1.1,
    "fish": 1.3,
    "flowers": 1.25,
    "compass": 1.9,
    "kraken": 1.7,
}
"""How wide a drawing can be in a circle of radius 1, where that is not about 1.6."""
_MARGIN_MM = 7
_SAMPLES = 70


def title_text(banner: Banner) -> Text:
    left, _, right, bottom = banner.box
    return Text(
        id="title",
        x=round((left + right) / 2, 1),
        y=round(bottom - banner.size * 1.2, 1),
        style="title",
        size=banner.size,
    )


def art_in(name: ArtName, middle: Point, room: float, number: int, mirrored: bool = False) -> Art:
    width = round(room * _WIDTH_SHARES.get(name, 1.6), 1)
    return Art(
        id=f"{name}-{number}", name=name, x=round(middle[0], 1), y=round(middle[1], 1), width=width, mirrored=mirrored
    )


def oval_zone(number: int, middle: Point, reach: Point, danger: float, page: Point) -> Zone:
    angles = np.arange(20) * math.tau / 20
    corners = np.clip(
        np.column_stack([np.cos(angles), np.sin(angles)]) * reach + middle, _MARGIN_MM, np.subtract(page, _MARGIN_MM)
    )
    return Zone(id=f"kraken-{number}", polygon=corners.round(1).tolist(), danger=round(danger, 1))


def _room(page: Point, taken: Sequence[BaseGeometry]) -> tuple[Floats, Floats]:
    axes = (np.linspace(_MARGIN_MM, side - _MARGIN_MM, _SAMPLES) for side in page)
    points = np.column_stack([axis.ravel() for axis in np.meshgrid(*axes)])
    room = np.minimum(points, page - points).min(axis=1) - _MARGIN_MM
    nearest = shapely.STRtree(taken).query_nearest(shapely.points(points), return_distance=True, all_matches=False)[1]
    return points, np.minimum(room, nearest)


def fill_gaps(
    page: Point,
    taken: Sequence[BaseGeometry],
    names: Sequence[ArtName],
    rooms: tuple[float, float],
    luck: random.Random,
) -> list[Art]:
    """Put drawings, in order, into the largest empty circles whose radius is within `rooms`."""
    points, room = _room(page, taken)
    placed: list[Art] = []
    for name in names:
        best = int(room.argmax())
        if room[best] < rooms[0]:
            break
        size = min(float(room[best]), rooms[1])
        placed.append(art_in(name, tuple(points[best]), size, 100 + len(placed), luck.random() < 0.5))
        room = np.minimum(room, np.linalg.norm(points - points[best], axis=1) - size * 1.3)
    return placed
