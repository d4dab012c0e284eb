"""Find a title or a legend a place where it covers no space and no path, and keep it so as it grows."""

import math
from collections.abc import Iterator, Sequence
from typing import TypeGuard

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.footprints import footprint, footprints
from runeboard_engine.appearance.landmarks import landmarks, picture_rooms
from runeboard_engine.appearance.monsters import monsters, placed_monsters
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.appearance.room import Taken, taken_by_play, touches
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.layers import mention
from runeboard_engine.board.parts import Art, Text
from runeboard_engine.board.polygons import plain_outline
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import put
from runeboard_engine.edits.decor.scenery import cleared, trails, without_scenery
from runeboard_engine.language import tr

_MARGIN_MM, _APART_MM = 8, 2
_PLACES_TRIED = 61
_MOST_KEPT_CLEAR = 8
_SHARES = 1, 0.92, 0.84, 0.76, 0.68, 0.6
_LEAST_LEGEND_MM = 42
"""Its words are then just over six points."""
_SHRINKING_MM = 150
"""A part would rather move this far than lose its whole size."""


def _sizes(part: Text | Art) -> Iterator[tuple[float, Text | Art]]:
    for share in _SHARES:
        if isinstance(part, Text):
            yield share, part.replace(size=max(0.5, round(part.size * share, 1)))
        elif share == 1 or part.width * share >= _LEAST_LEGEND_MM:
            yield share, part.replace(width=round(part.width * share, 1))


def _barred(board: Board, part: Text | Art, within: BaseGeometry | None = None) -> list[Taken]:
    """What it must not cover: all that is played on or read, and a Kraken that cannot move aside."""
    words = [room for other, room in footprints(board) if mention(other) != mention(part)]
    return [*taken_by_play(board, within), Taken.of([*words, *map(room_of, placed_monsters(board))])]


def _pictures(board: Board) -> list[BaseGeometry]:
    """The room of all that is to be looked at. Scattered scenery gives way."""
    rooms = [room_of(art) for art in (*landmarks(board), *monsters(board))]
    rooms += [room_of(art).buffer(-art.width / 20) for art in without_scenery(board).art if art.name != "legend"]
    return [*rooms, *picture_rooms(board)]


def _avoided(board: Board, labels: Sequence[BaseGeometry]) -> list[Taken]:
    """What it had better not cover."""
    zones = [plain_outline(zone.polygon) for zone in board.zones]
    return [Taken.of([*_pictures(board), *zones, *trails(board), *labels])]


def _corners(board: Board, part: Text | Art) -> Floats:
    """The lowest and the highest x and y of its room, from its center."""
    return np.asarray(np.reshape(footprint(board, part).bounds, (2, 2)) - np.array([part.x, part.y]))


def in_a_free_place(board: Board, part: Text | Art, labels: Sequence[BaseGeometry] = ()) -> Text | Art | None:
    """Moved and shrunk as little as it takes, if there is room. `labels` is the room that the spaces' labels take."""
    barred, avoided, found = _barred(board, part), _avoided(board, labels), []
    for share, sized in _sizes(part):
        first, last = _corners(board, sized)
        low, high = _MARGIN_MM - first, np.array([board.width, board.height]) - _MARGIN_MM - last
        if (low > high).any():
            continue
        # Places all over the board, and more of them close by.
        close = np.clip(np.linspace(-12, 12, 13)[:, None] + (part.x, part.y), low, high)
        axes = np.vstack([np.linspace(low, high, _PLACES_TRIED), close]).round(1).T
        places = np.column_stack([axis.ravel() for axis in np.meshgrid(*axes)])
        boxes = np.asarray(shapely.box(*(places + first - _APART_MM).T, *(places + last + _APART_MM).T))
        if (is_free := touches(boxes, barred) == 0).any():
            places, covered = places[is_free], touches(boxes[is_free], avoided)
            costs = np.hypot(*(places - (part.x, part.y)).T) + _SHRINKING_MM * (1 - share)
            x, y = places[best := np.lexsort([costs, covered])[0]].tolist()
            found.append((covered[best], costs[best], sized.replace(x=x, y=y)))
    return min(found, key=lambda each: each[:2])[2] if found else None


def inserted(board: Board, part: Text | Art, labels: Sequence[BaseGeometry] = ()) -> Board:
    """A board that has no room for the part grows by a strip: at the right for a legend, and below for a text."""
    if placed := in_a_free_place(board, part, labels):
        return cleared(put(board, placed))
    across, down = np.ptp(_corners(board, part), axis=0) + 2 * _MARGIN_MM + 1
    for share in (0.5, 0.75, 1, 1.25):
        more = (across * share, 0) if isinstance(part, Art) else (0, down * share)
        width, height = (
            min(max(side + math.ceil(extra), math.ceil(least)), limits.SIDE_MM)
            for side, extra, least in zip((board.width, board.height), more, (across, down), strict=True)
        )
        if placed := in_a_free_place(larger := board.replace(width=width, height=height), part, labels):
            return cleared(put(larger, placed))
    raise BoardError(tr("There is no room for it beside the spaces. Move some, or make the board larger."))


def _has_grown_over_things(board: Board, part: Text | Art, old: BaseGeometry, new: BaseGeometry) -> bool:
    edge = shapely.box(0, 0, board.width, board.height).buffer(-_MARGIN_MM / 2).exterior
    things = [[*_barred(board, part, old | new), Taken.of([edge])]]
    # A title often stands among drawings, but a legend is a solid plate.
    things += [[Taken.of(_pictures(board))]] if isinstance(part, Art) else []
    return any(after > before for before, after in (touches(np.array([old, new]), each) for each in things))


def is_placed_for_the_designer(part: object) -> TypeGuard[Text | Art]:
    """Other things lie where they were put, for a reason that we do not know."""
    if isinstance(part, Text):
        return part.style == "title" or part.follows_the_puzzle
    return isinstance(part, Art) and part.name == "legend"


def _growing(board: Board) -> list[tuple[Text | Art, BaseGeometry]]:
    parts = list(filter(is_placed_for_the_designer, (*board.art, *board.texts)))
    return [(part, footprint(board, part)) for part in parts[:_MOST_KEPT_CLEAR]]


def _is_left_alone(old: Text | Art | None, new: Text | Art) -> bool:
    if isinstance(old, Text) and isinstance(new, Text) and new.size < old.size:
        # A longer title is first set smaller.
        return old.replace(size=new.size) == new
    return old == new


def _making_way(board: Board, part: Text | Art, old: BaseGeometry, new: BaseGeometry) -> Board:
    if _has_grown_over_things(board, part, old, new):
        return put(board, in_a_free_place(board, part) or part)
    return board


def kept_clear(before: Board, after: Board) -> Board:
    """A legend or a title that has grown by itself, with the rules, the theme or the words, makes way."""
    were = {mention(part): (part, room) for part, room in _growing(before)}
    for part, room in _growing(after):
        old, old_room = were.get(mention(part), (None, room))
        if _is_left_alone(old, part) and not old_room.covers(room) and mention(part) not in after.layers.locked:
            after = _making_way(after, part, old_room, room)
    return after
