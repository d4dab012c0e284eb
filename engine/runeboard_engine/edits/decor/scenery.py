"""Scatter a theme's scenery over the room that a board has left."""

import random
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.landmarks import (
    decor_rooms,
    drawings_of,
    landmarks,
)
from runeboard_engine.appearance.monsters import monsters
from runeboard_engine.appearance.proportions import HEIGHTS, room_of
from runeboard_engine.appearance.room import EDGE_MM, usual_radius
from runeboard_engine.appearance.settings import SETTINGS, drawing_for, setting_of, theme_name, unchanged_style
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import Art, Text
from runeboard_engine.board.rule_options import order_of
from runeboard_engine.board.style import ThemeName
from runeboard_engine.edits.basic import put
from runeboard_engine.edits.decor.belonging import rethemed
from runeboard_engine.edits.decor.scattered import SCATTERED
from runeboard_engine.edits.decor.scattered import cleared as cleared
from runeboard_engine.edits.decor.scattered import without_scenery as without_scenery
from runeboard_engine.edits.wording import relabeled

_OF_NO_THEME = ("legend", "snake", "ladder", "target", "apple-tree", "pear-tree", "plum-tree", "orange-tree")
"""They are part of play. The trees have places for tokens."""
_SAMPLES = 100
_LEAST, _MOST = 1.25, 3.4
"""The radius of a drawing's room, in radii of a usual spot."""
_RADII_A_REPEAT, _MOST_REPEATS = 1100, 5
"""The small sorts come once more for each such area, in square radii of a usual spot."""
_VERGE = 0.5
_BESIDE_A_MAZE_MM, _FROM_AN_OPENING_MM = 5, 22
_TITLE_SHARES = 0.92, 0.84, 0.76, 0.68, 0.6


def trails(board: Board) -> list[BaseGeometry]:
    """The room of the gotos' trails, snakes and ladders, which sway about their straight lines."""
    jumps = [(space, board.space(space.target)) for space in board.spaces if space.target]
    lines = [shapely.LineString([(a.x, a.y), (b.x, b.y)]) for a, b in jumps]
    return [line.buffer(line.length / 8, quad_segs=1) for line in lines if line.length]


def _paths(board: Board, radius: float) -> list[BaseGeometry]:
    return [
        *geometry.outlines(board.spaces, radius * _VERGE),
        *shapely.buffer(geometry.link_lines(board), radius * (0.8 + _VERGE), quad_segs=1),
        *trails(board),
    ]


def _room(board: Board, taken: Sequence[BaseGeometry]) -> tuple[Floats, Floats]:
    page = np.array([board.width, board.height])
    points = np.column_stack([axis.ravel() for axis in np.meshgrid(*np.linspace(0, page, _SAMPLES).T)])
    room = np.minimum(points, page - points).min(axis=1) - EDGE_MM
    if taken:
        _, apart = shapely.STRtree(taken).query_nearest(shapely.points(points), return_distance=True, all_matches=False)
        room = np.minimum(room, apart)
    return points, room


def free_room(board: Board, labels: Sequence[BaseGeometry] = ()) -> tuple[Floats, Floats]:
    """Points all over the board, and the radius of the empty circle about each."""
    drawings = map(room_of, (*landmarks(board), *monsters(board)))
    taken = [*_paths(board, usual_radius(board)), *decor_rooms(board), *drawings, *labels]
    if is_maze(board):
        from runeboard_engine.appearance.openings import openings

        # Scenery must not be taken for the picture at an opening.
        taken += [shapely.Point(each.middle).buffer(each.arrow_room + _FROM_AN_OPENING_MM) for each in openings(board)]
    if order_of(board.rules):
        from runeboard_engine.appearance.order_strip import order_strip

        taken += [strip.room.buffer(2)] if (strip := order_strip(board)) else []
    return _room(board, [each for each in taken if not each.is_empty])


def scatter(board: Board, seed: int = 0, labels: Sequence[BaseGeometry] = ()) -> Board:
    """In place of what was scattered before. `labels` is the room that the spaces' labels take."""
    board, luck = without_scenery(board), random.Random(seed)
    # A maze's cells may be made for a pencil, and are no measure of its pictures.
    radius, (points, room) = max(usual_radius(board), _BESIDE_A_MAZE_MM * is_maze(board)), free_room(board, labels)
    present, names = {art.name for art in drawings_of(board)}, setting_of(board).scenery
    fresh = sorted(
        (name for name in names if name not in present), key=lambda name: names.index(name) + luck.random() * 4
    )
    repeats = min(round(board.width * board.height / radius**2 / _RADII_A_REPEAT), _MOST_REPEATS)
    placed, most = list[Art](), radius * _MOST
    for number, name in enumerate([*fresh, *names[-2:] * repeats]):
        # Twins keep well apart.
        own = room.copy()
        for twin in (art for art in placed if art.name == name):
            own[np.hypot(*(points - (twin.x, twin.y)).T) < max(board.width, board.height) / 3] = 0
        if own[best := int(own.argmax())] < radius * _LEAST:
            continue
        size = min(float(room[best]), max(most * 0.93**number, radius * _LEAST))
        placed.append(_art(name, points[best], size, f"{seed:x}-{number}", luck.random() < 0.5))
        room = np.minimum(room, np.hypot(*(points - points[best]).T) - size * 1.25)
    return board.replace(art=[*board.art, *placed])


def _art(name: ArtName, middle: Floats, room: float, id: str, mirrored: bool) -> Art:
    """A drawing's corners are mostly empty, so they may reach a little out of its circle."""
    width = room * 2.25 / np.hypot(1, HEIGHTS[name] / 100)
    x, y = middle.round(1).tolist()
    return Art(id=SCATTERED + id, name=name, x=x, y=y, width=round(width, 1), mirrored=mirrored and name != "compass")


def _without_strangers(board: Board) -> Board:
    setting = setting_of(board)
    own = {*_OF_NO_THEME, *setting.scenery, *setting.pieces}
    spaces = spaces_by_id(board.spaces)

    def is_at_home(art: Art) -> bool:
        space = spaces.get(art.space or "")
        return art.name in own or (space is not None and art.name == drawing_for(board, space.kind))

    return board.replace(art=list(filter(is_at_home, board.art)))


def with_theme(board: Board, name: ThemeName, *, swaps_scenery: bool) -> Board:
    """The designer's changes to the old theme go with it. Ink saver has no scenery of its own to swap in."""
    style = unchanged_style(board).replace(saves_ink=board.style.saves_ink)
    themed = relabeled(board, board.replace(theme=name, style=style))
    if is_maze(board):
        from runeboard_engine.edits.decor.quests import with_next_quest

        themed, title = with_next_quest(board, themed)
        themed = themed if title == board.title else retitled(themed, title)
    themed = rethemed(board, themed)
    if not swaps_scenery or name in (theme_name(board), "ink-saver"):
        return themed
    return scatter(_without_strangers(themed)) if board.spaces else _without_strangers(themed)


def retitled(board: Board, title: str) -> Board:
    """A longer title is set smaller rather than over what it left clear, as far as it stays a title."""
    things = [*geometry.outlines(board.spaces), *(room_of(art) for art in drawings_of(board) if art.name != "legend")]
    things.append(shapely.box(EDGE_MM, EDGE_MM, board.width - EDGE_MM, board.height - EDGE_MM).exterior)

    def touched(text: Text, board: Board) -> set[int]:
        rooms = [room for _, room in footprints(board.model_copy(update={"texts": (text,), "art": ()}))]
        return {at for room in rooms for at in np.flatnonzero(shapely.intersects(room, things)).tolist()}

    def fitted(text: Text) -> Text:
        before = touched(text, board)
        smaller = [text.replace(size=max(0.5, round(text.size * share, 1))) for share in _TITLE_SHARES]
        return next((each for each in (text, *smaller) if touched(each, renamed) <= before), smaller[-1])

    renamed = board.replace(title=title)
    return cleared(put(renamed, *(fitted(text) for text in board.texts if text.style == "title" and not text.text)))


def themed(board: Board) -> Board:
    """A generated board, whose art is its game's, with the scenery of a theme that brings its own landmarks."""
    return scatter(_without_strangers(board)) if SETTINGS[theme_name(board)].end else board
