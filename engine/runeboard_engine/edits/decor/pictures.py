"""Put pictures on a board, and crop and resize them. None of these distorts a picture."""

import math
from collections.abc import Collection, Sequence

import numpy as np

from runeboard_engine.board.assets import Asset, Cutout
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Picture
from runeboard_engine.edits.assets import with_asset
from runeboard_engine.edits.basic import Ref, new_id, parts, put, ref, tidy
from runeboard_engine.edits.decor.scenery import cleared, free_room, without_scenery

Brought = tuple[Asset, tuple[float, float]]
"""A picture's file, with its width and height in any unit."""
_SHARE_OF_THE_BOARD = 0.3
_LEAST_SHARE = 0.08
_GAP = 1.06
_LEAST_MM = 0.001


def _sized(picture: Picture, width: float, height: float) -> Picture:
    return picture.replace(width=max(tidy(width), _LEAST_MM), height=max(tidy(height), _LEAST_MM))


def _added(board: Board, placed: Sequence[tuple[Brought, Point, float]], role: str) -> tuple[Board, list[Ref]]:
    """Each with its middle and its scale."""
    pictures = []
    for (asset, (across, down)), (x, y), scale in placed:
        board = with_asset(board, asset)
        picture = Picture(id=new_id(), x=tidy(x), y=tidy(y), width=1, height=1, name=asset.name, asset=asset.id)
        pictures.append(_sized(picture.replace(role=role), across * scale, down * scale))
    return put(board, *pictures), [ref(picture) for picture in pictures]


def add_backing(board: Board, brought: Brought, role: str) -> tuple[Board, list[Ref]]:
    """A sketch fits inside the board, and a background covers it, under the other pictures."""
    across, down = brought[1]
    scale = (min if role == "sketch" else max)(board.width / across, board.height / down)
    board, refs = _added(board, [(brought, (board.width / 2, board.height / 2), scale)], role)
    *others, new = board.pictures
    # It goes over any earlier background, or it would not show.
    at = max(
        (n for n, each in enumerate(others, 1) if each.width >= board.width and each.height >= board.height), default=0
    )
    return board.replace(pictures=[*others[:at], new, *others[at:]]), refs


def add_pictures(board: Board, brought: Sequence[Brought], point: Point) -> tuple[Board, list[Ref]]:
    """Side by side about a point, or as near to it as keeps them on the board."""
    columns = min(len(brought), math.ceil(math.sqrt(len(brought) * board.width / board.height)))
    rows = math.ceil(len(brought) / columns)
    step = min(
        _GAP * _SHARE_OF_THE_BOARD * math.sqrt(board.width * board.height), board.width / columns, board.height / rows
    )
    longest = math.floor(step / _GAP + 1e-6) or step / _GAP
    scales = [longest / max(size) for _, size in brought]
    middle = []
    for axis, (count, side) in enumerate(((columns, board.width), (rows, board.height))):
        reach = (
            (count - 1) * step + max(each[1][axis] * scale for each, scale in zip(brought, scales, strict=True))
        ) / 2
        middle.append(min(max(point[axis], reach), side - reach) - (count - 1) * step / 2)
    places = [(middle[0] + at % columns * step, middle[1] + at // columns * step) for at in range(len(brought))]
    board, refs = _added(board, list(zip(brought, places, scales, strict=True)), "background")
    return cleared(board), refs


def add_in_free_room(
    board: Board, brought: Sequence[Brought], view: tuple[Point, Point], sharp_up_to: Sequence[float]
) -> tuple[Board, list[Ref]]:
    """Each where most room is left between the corners of `view`, and as large as fits there.

    `sharp_up_to` is the greatest scale at which each prints well. Scattered scenery gives way.
    """
    side, refs = math.sqrt(board.width * board.height), list[Ref]()
    page = np.array([board.width, board.height])
    for each, sharp in zip(brought, sharp_up_to, strict=True):
        size = np.array(each[1])
        points, room = free_room(without_scenery(board))
        is_seen = ((points >= view[0]) & (points <= view[1])).all(axis=1)
        best = int(np.where(is_seen | ~is_seen.any(), room, -np.inf).argmax())
        least, most = (share * side / size.max() for share in (_LEAST_SHARE, _SHARE_OF_THE_BOARD))
        scale = min(max(min(2 * room[best] / np.hypot(*size), sharp), least), most, *page / size)
        x, y = np.clip(points[best].round(), size * scale / 2, page - size * scale / 2).tolist()
        board, new = _added(board, [(each, (x, y), float(scale))], "background")
        refs += new
    return cleared(board), refs


def set_side(board: Board, refs: Collection[Ref], name: str, length: float) -> Board:
    """Give pictures a "width" or a "height". The other side follows."""
    chosen = [(each, length / getattr(each, name)) for each in parts(board, refs) if isinstance(each, Picture)]
    return put(board, *(_sized(each, each.width * factor, each.height * factor) for each, factor in chosen))


def cropped(picture: Picture, cutout: Cutout) -> Picture:
    """What still shows keeps its size. It also keeps its place, unless the picture is turned or mirrored anew."""
    old, new = picture.crop, cutout.crop
    across, down = picture.width / (old[2] - old[0]), picture.height / (old[3] - old[1])
    dx = (new[0] + new[2] - old[0] - old[2]) / 2 * across * (-1 if picture.mirrored else 1)
    dy = (new[1] + new[3] - old[1] - old[3]) / 2 * down
    cos, sin = math.cos(math.radians(picture.angle)), math.sin(math.radians(picture.angle))
    if (cutout.angle, cutout.mirrored) == (picture.angle, picture.mirrored):
        picture = picture.replace(x=tidy(picture.x + dx * cos - dy * sin), y=tidy(picture.y + dx * sin + dy * cos))
    picture = picture.replace(crop=new, angle=cutout.angle, mirrored=cutout.mirrored)
    return _sized(picture, across * (new[2] - new[0]), down * (new[3] - new[1]))
