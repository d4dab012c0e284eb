"""What makes a carved maze a page: its title, its instruction, its pictures and a little scenery."""

import random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.footprints import footprint, instruction_in_lines, text_of
from runeboard_engine.appearance.legend import WIDTH, legend_of
from runeboard_engine.appearance.proportions import HEIGHTS
from runeboard_engine.appearance.settings import drawing_for, setting_of, theme_name
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import INSTRUCTION, Art, Space, Text, Zone
from runeboard_engine.edits.decor.quests import quest_for, with_quest
from runeboard_engine.edits.decor.scattered import SCATTERED
from runeboard_engine.games.table import game_of, instruction_of
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.courses import course_of
from runeboard_engine.mazes.free_room import Room
from runeboard_engine.mazes.openings import heading
from runeboard_engine.mazes.sheet import arrow_room
from runeboard_engine.mazes.spots import Features, usual_features, with_spots
from runeboard_engine.words.catalog import words_of

_TITLE_MM, _INSTRUCTION_MM = 11.5, 4.6
_SHARES = tuple(0.93**step for step in range(20))
"""Of its full size, at which a thing is tried."""
_SCENERY_MM = 8.5, 14
"""The least and the most radius of a drawing's room."""
_MOST_SCENERY = 5
_SAMPLES = 48
_TEXT_GAP = np.array([2, 1])


def dress(board: Board, brief: MazeBrief, features: Features | None = None) -> Board:
    """Nothing comes to lie over the maze or before its openings. What finds no room is left out.

    A game with pawns also gets its spots, with these `features` or else those that suit it.
    """
    words, room, luck = words_of(board), Room(board), random.Random(brief.seed)
    ends = [each for each in board.spaces if each.kind in ("start", "end") and each.opening is not None]
    room.taken += map(_arrow, ends)
    if game_of(board).has_walls:
        quest = quest_for(theme_name(board), brief.seed)
        board = with_quest(board, quest)
        title, instruction = words(quest.key), instruction_of(board)
    else:
        title, instruction = words("quest.title.race"), ""
    pictures = (_picture(room, space, name) for space in ends if (name := drawing_for(board, space.kind)))
    art = list(filter(None, pictures))
    # Measuring a text needs none of the cells.
    page = board.model_copy(update={"title": brief.title or title, "spaces": (), "links": ()})
    wanted = (
        Text(id="title", x=0, y=0, style="title", size=_TITLE_MM * room.sheet.scale),
        Text(id=INSTRUCTION, x=0, y=0, text=instruction, size=_INSTRUCTION_MM * room.sheet.scale),
    )
    texts = [found for text in wanted if text_of(page, text) and (found := _lettered(room, page, text))]
    if not game_of(board).has_walls and board.links:
        usual = usual_features(board)
        usual = usual if brief.passages is None else usual._replace(passages=brief.passages)
        board = _raced_in(room, board, features or usual, luck)
        art += [*board.art, *_legend(room, board)]
    present = {each.name for each in art}
    # An order of colors is shown in whatever room is left.
    names = [name for name in setting_of(board).scenery if name not in present and not brief.order]
    art += _scenery(room, ends, names, luck)
    return board.replace(title=page.title, texts=texts, art=art)


def _raced_in(room: Room, board: Board, features: Features, luck: random.Random) -> Board:
    """With its Krakens and its spots."""
    course, centers = course_of(board), geometry.centers(board.spaces)
    ends = np.minimum(course.steps_from(course.start), course.steps_from(course.goal))
    lairs = (_lair(room, board, centers[ends < 5], number) for number in range(features.krakens))
    found = list(filter(None, lairs))
    board = board.replace(zones=[zone for zone, _ in found], art=[art for _, art in found if art])
    return with_spots(board, features, luck, np.flatnonzero(geometry.space_hazards(board)).tolist())


def _lair(room: Room, board: Board, spared: Floats, number: int) -> tuple[Zone, Art | None] | None:
    """In a pond, or else beside the maze. Its waters take in the nearest cells, and endanger the next."""
    centers, radius = geometry.centers(board.spaces), board.spaces[0].radius
    points = _samples(room.sheet.inside[0], room.sheet.inside[1], 2 * _SAMPLES)
    points = np.vstack([np.mean([centers.min(axis=0), centers.max(axis=0)], axis=0), points])
    free = room.around(points) + 3
    is_roomy = (free > radius * 1.1) & (free < radius * 2.6) & (points[:, 0] < centers[:, 0].max())
    is_roomy &= np.linalg.norm(points[:, None] - spared, axis=2).min(axis=1) > free + radius * 3.2
    if not is_roomy.any():
        return None
    points, free = points[is_roomy], np.minimum(free[is_roomy], radius * 2)
    apart = room.to_cells(points)
    off_center = np.hypot(*(points - centers.mean(axis=0)).T)
    best = int((free - 2 * np.maximum(apart - free - 2, 0) - off_center / 20).argmax())
    # A little off center, so that a pond's banks are not all alike.
    (x, y), middle = points[best].round(1).tolist(), points[best] + radius * 0.4
    nearest = np.hypot(*(centers - middle).T).min()
    turns = np.arange(24) * np.pi / 12
    corners = np.column_stack([np.cos(turns), np.sin(turns)]) * (nearest + radius * 0.25) + middle
    zone = Zone(
        id=f"kraken-{number + 1}", polygon=np.clip(corners, *room.sheet.inside).round(1).tolist(), danger=radius * 0.7
    )
    room.taken.append(shapely.Polygon(zone.polygon).buffer(zone.danger))
    name, width = setting_of(board).monster, round(float(free[best]) * 2, 1)
    return zone, Art(id=zone.id, name=name, x=x, y=y, width=width * min(1, 90 / HEIGHTS[name])) if name else None


def _legend(room: Room, board: Board) -> list[Art]:
    """In the strip that `laying` has left at the right."""
    sheet = room.sheet._replace(has_legend=True)
    unit = np.array([1, legend_of(board).height / WIDTH])
    heights = sheet.height * (0.5 + np.array([0, -1, 1, -2, 2, -3, 3, -4, 4]) / 14)
    for share in _SHARES:
        half = unit * (width := round(sheet.legend_width * share, 1)) / 2
        middles = np.column_stack([0 * heights + sheet.width - sheet.margin - sheet.legend_width / 2, heights]).round(1)
        if at := room.first_free(middles, -half, half):
            return [Art(id="legend", name="legend", x=at[0], y=at[1], width=width)]
    return []


def _tip(space: Space) -> Floats:
    """Where the room of an opening's arrow ends."""
    return np.asarray((space.x, space.y) + heading(space.opening or 0) * (space.radius + arrow_room(space.radius)))


def _arrow(space: Space) -> BaseGeometry:
    line = shapely.LineString(np.array([(space.x, space.y), _tip(space)]))
    return line.buffer(max(space.radius, arrow_room(space.radius) * 0.4), cap_style="flat")


def _picture(room: Room, space: Space, name: ArtName) -> Art | None:
    """As large as fits before the arrow, or else beside it."""
    unit, way = np.array([1, HEIGHTS[name] / 100]), heading(space.opening or 0)
    across = np.array([way[1], -way[0]])
    slides = np.array([0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8])[:, None]
    for share in _SHARES:
        width = round(float((room.sheet.picture / unit).min()) * share, 1)
        half = unit * width / 2
        before = _tip(space) + way * (half @ abs(way) + 0.5)
        middles = (before + across * slides * half).round(1)
        if at := room.first_free(middles, -half, half):
            return Art(id=f"{space.kind}-picture", name=name, x=at[0], y=at[1], width=width, space=space.id)
    return None


def _lettered(room: Room, page: Board, text: Text) -> Text | None:
    """The title stands above the maze, and any other text below: in the middle, unless it would be much smaller."""
    sheet, is_title = room.sheet, text.style == "title"
    edge = sheet.field[0, 1] if is_title else sheet.field[1, 1]
    wanted = (edge + sheet.inside[int(not is_title), 1]) / 2
    shifts = np.array([(x, y) for x in (0, 3, -3, 6, -6, 10, -10, 15, -15) for y in (0, 1, -1, 2, -2)]) / 100
    for share in _SHARES:
        sized = text.replace(size=max(round(text.size * share, 1), 0.5))
        sized = sized if is_title else sized.replace(text=instruction_in_lines(page, text.text, sized.size))
        low, high = np.reshape(footprint(page, sized).bounds, (2, 2))
        y = min(max(wanted, sheet.inside[0, 1] - low[1] + 1.5), sheet.inside[1, 1] - high[1] - 1.5)
        places = ((sheet.width / 2, y) + shifts[: 5 if is_title and share > 0.75 else None] * (sheet.width, 200)).round(
            1
        )
        if at := room.first_free(places, low - _TEXT_GAP, high + _TEXT_GAP):
            return sized.replace(x=at[0], y=at[1], text="")
    return None


def _samples(low: Floats, high: Floats, count: int) -> Floats:
    return np.column_stack([axis.ravel() for axis in np.meshgrid(*np.linspace(low, high, count).T)])


def _scenery(room: Room, ends: list[Space], names: list[ArtName], luck: random.Random) -> list[Art]:
    """It keeps away from the pictures at the openings, which it must not be taken for."""
    least, most = np.array(_SCENERY_MM) * room.sheet.scale
    points = _samples(room.sheet.inside[0] + least, room.sheet.inside[1] - least, _SAMPLES)
    room.taken = [each.buffer(2, quad_segs=1) for each in room.taken]
    room.taken += [shapely.Point(_tip(space)).buffer(room.sheet.picture[0] * 1.25, quad_segs=4) for space in ends]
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
