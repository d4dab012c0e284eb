"""What makes a carved maze a page: its title, its instruction, its pictures and a little scenery."""

import random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.footprints import footprint
from runeboard_engine.appearance.proportions import HEIGHTS, room_of
from runeboard_engine.appearance.settings import setting_of, theme_name
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.geometry import Floats, Geometries
from runeboard_engine.board.parts import Art, Space, Text
from runeboard_engine.edits.decor.scattered import SCATTERED
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.openings import heading
from runeboard_engine.mazes.quests import quest_for
from runeboard_engine.mazes.sheet import Sheet, arrow_room
from runeboard_engine.words.catalog import words_of

_TITLE_MM, _INSTRUCTION_MM = 11.5, 4.6
_SHARES = tuple(0.93**step for step in range(20))
"""Of its full size, at which a thing is tried."""
_SCENERY_MM = 9, 17
"""The least and the most radius of a drawing's room."""
_MOST_SCENERY = 5
_SAMPLES = 48


class _Room:
    """What is still free on the page."""

    def __init__(self, board: Board) -> None:
        self.sheet = Sheet(board.width, board.height)
        self._cells = shapely.STRtree(geometry.outlines(board.spaces))
        self._wall = min(board.spaces[0].radius * 0.5, 3) + 1
        self.taken: list[BaseGeometry] = []

    def are_free(self, shapes: Geometries) -> np.typing.NDArray[np.bool]:
        bounds, (low, high) = shapely.bounds(shapes), self.sheet.inside
        is_free = ((bounds[:, :2] > low - 0.1) & (bounds[:, 2:] < high + 0.1)).all(axis=1)
        for other in self.taken:
            is_free &= ~shapely.dwithin(shapes, other, 0.3)
        left = np.flatnonzero(is_free)
        is_free[left[self._cells.query_nearest(shapes[left], self._wall, all_matches=False)[0]]] = False
        return np.asarray(is_free)

    def around(self, points: Floats) -> Floats:
        """The radius of the free circle about each."""
        places, (low, high) = shapely.points(points), self.sheet.inside
        apart = self._cells.query_nearest(places, return_distance=True, all_matches=False)[1] - self._wall
        others = [shapely.distance(places, each) for each in self.taken]
        return np.asarray(np.min([apart - 2, *(points - low).T, *(high - points).T, *others], axis=0))


def dress(board: Board, brief: MazeBrief) -> Board:
    """Nothing comes to lie over the maze or before its openings. What finds no room is left out."""
    quest, words, room = quest_for(theme_name(board), brief.seed), words_of(board), _Room(board)
    ends = [each for each in board.spaces if each.kind in ("start", "end") and each.opening is not None]
    room.taken += map(_arrow, ends)
    art = []
    for space in ends:
        if found := _picture(room, space, quest.seeker if space.kind == "start" else quest.goal):
            art.append(found)
            room.taken.append(room_of(found))
    title = brief.title or words(quest.key)
    style = board.style.replace(start=quest.seeker, end=quest.goal)
    # Measuring a text needs none of the cells.
    page = board.model_copy(update={"title": title, "style": style, "spaces": (), "links": ()})
    wanted = (
        Text(id="title", x=0, y=0, style="title", size=_TITLE_MM * room.sheet.scale),
        Text(id="instruction", x=0, y=0, text=words("quest.instruction"), size=_INSTRUCTION_MM * room.sheet.scale),
    )
    texts = [found for text in wanted if (found := _lettered(room, page, text))]
    names = [name for name in setting_of(board).scenery if name not in quest]
    art += _scenery(room, names, random.Random(brief.seed))
    return board.replace(title=title, style=style, texts=texts, art=art)


def _tip(space: Space) -> Floats:
    """Where the room of an opening's arrow ends."""
    return np.asarray((space.x, space.y) + heading(space.opening or 0) * (space.radius + arrow_room(space.radius)))


def _arrow(space: Space) -> BaseGeometry:
    line = shapely.LineString([(space.x, space.y), _tip(space)])
    return line.buffer(max(space.radius, arrow_room(space.radius) * 0.4), cap_style="flat")


def _picture(room: _Room, space: Space, name: ArtName) -> Art | None:
    """As large as fits before the arrow, or else beside it."""
    unit, way = np.array([1, HEIGHTS[name] / 100]), heading(space.opening or 0)
    across = np.array([way[1], -way[0]])
    slides = np.array([0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8])[:, None]
    for share in _SHARES:
        width = round(float((room.sheet.picture / unit).min()) * share, 1)
        half = unit * width / 2
        before = _tip(space) + way * (half @ abs(way) + 0.5)
        middles = (before + across * slides * half).round(1)
        if (is_free := room.are_free(shapely.box(*(middles - half).T, *(middles + half).T))).any():
            x, y = middles[is_free.argmax()].tolist()
            return Art(id=f"{space.kind}-picture", name=name, x=x, y=y, width=width, space=space.id)
    return None


def _lettered(room: _Room, page: Board, text: Text) -> Text | None:
    """The title stands above the maze, and any other text below: in the middle, unless it would be much smaller."""
    sheet, is_title = room.sheet, text.style == "title"
    edge = sheet.field[0, 1] if is_title else sheet.field[1, 1]
    wanted = (edge + sheet.inside[int(not is_title), 1]) / 2
    shifts = np.array([(x, y) for x in (0, 3, -3, 6, -6, 10, -10, 15, -15) for y in (0, 1, -1, 2, -2)]) / 100
    for share in _SHARES:
        sized = text.replace(size=max(round(text.size * share, 1), 0.5))
        low, high = np.reshape(footprint(page, sized).bounds, (2, 2))
        places = ((sheet.width / 2, wanted) + shifts[: 5 if share > 0.75 else None] * (sheet.width, 200)).round(1)
        boxes = shapely.box(*(places + low - (2, 0)).T, *(places + high + (2, 0)).T)
        if (is_free := room.are_free(boxes)).any():
            room.taken.append(boxes[is_free.argmax()].buffer(1, quad_segs=1))
            x, y = places[is_free.argmax()].tolist()
            return sized.replace(x=x, y=y)
    return None


def _scenery(room: _Room, names: list[ArtName], luck: random.Random) -> list[Art]:
    """It keeps away from the pictures at the openings, which it must not be taken for."""
    least, most = np.array(_SCENERY_MM) * room.sheet.scale
    axes = np.linspace(room.sheet.inside[0] + least, room.sheet.inside[1] - least, _SAMPLES).T
    points = np.column_stack([axis.ravel() for axis in np.meshgrid(*axes)])
    room.taken = [each.buffer(least * 0.5, quad_segs=2) for each in room.taken]
    free, placed = room.around(points), list[Art]()
    for name in luck.sample(names, min(len(names), _MOST_SCENERY)):
        if free[best := int(free.argmax())] < least:
            break
        size = min(float(free[best]), most * 0.92 ** len(placed))
        x, y = points[best].round(1).tolist()
        width = round(size * 2 / np.hypot(1, HEIGHTS[name] / 100), 1)
        placed.append(Art(id=f"{SCATTERED}{len(placed)}", name=name, x=x, y=y, width=width))
        free = np.minimum(free, np.hypot(*(points - points[best]).T) - size * 2)
    return placed
