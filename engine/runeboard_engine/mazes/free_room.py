"""What is still free on a maze's page."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Geometries
from runeboard_engine.board.model import Point
from runeboard_engine.mazes.sheet import Sheet


class Room:
    def __init__(self, board: Board) -> None:
        self.sheet = Sheet(board.width, board.height)
        self._cells = shapely.STRtree(geometry.outlines(board.spaces))
        self._wall = min(board.spaces[0].radius * 0.5, 3) + 1
        self.taken: list[BaseGeometry] = []

    def first_free(self, places: Floats, low: Floats, high: Floats) -> Point | None:
        """The first place about which a box from `low` to `high` is free. That is then taken."""
        boxes = np.asarray(shapely.box(*(places + low).T, *(places + high).T))
        if not (is_free := self._are_free(boxes)).any():
            return None
        self.taken.append(boxes[is_free.argmax()])
        x, y = places[is_free.argmax()].tolist()
        return x, y

    def _are_free(self, shapes: Geometries) -> np.typing.NDArray[np.bool]:
        bounds, (low, high) = shapely.bounds(shapes), self.sheet.inside
        is_free = ((bounds[:, :2] > low - 0.1) & (bounds[:, 2:] < high + 0.1)).all(axis=1)
        for other in self.taken:
            is_free &= ~shapely.dwithin(shapes, other, 0.3)
        left = np.flatnonzero(is_free)
        is_free[left[self._cells.query_nearest(shapes[left], self._wall, all_matches=False)[0]]] = False
        return np.asarray(is_free)

    def to_cells(self, points: Floats) -> Floats:
        return np.asarray(self._cells.query_nearest(shapely.points(points), return_distance=True, all_matches=False)[1])

    def around(self, points: Floats) -> Floats:
        """The radius of the free circle about each."""
        places, (low, high) = shapely.points(points), self.sheet.inside
        apart = self.to_cells(points) - self._wall
        others = [shapely.distance(places, each) for each in self.taken]
        return np.asarray(np.min([apart - 2, *(points - low).T, *(high - points).T, *others], axis=0))
