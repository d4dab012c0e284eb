"""Move, turn, scale, mirror and line up parts."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import Literal

import numpy as np

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.layers import Placed
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Art, Part, Picture, Space, Text, Zone
from runeboard_engine.edits.basic import Ref, parts, put, ref, space_refs, tidy
from runeboard_engine.edits.lattice import seams
from runeboard_engine.edits.twins import turned_by

Axis = Literal[0, 1]
_FIT_MARGIN = 0.035


def placed(board: Board, refs: Collection[Ref]) -> list[Placed]:
    return [part for part in parts(board, refs) if isinstance(part, Placed)]


def middle_of(part: Placed) -> Point:
    if isinstance(part, Zone):
        x, y = (np.min(part.polygon, axis=0) + np.max(part.polygon, axis=0)) / 2
        return float(x), float(y)
    return part.x, part.y


def pivot(chosen: Sequence[Placed]) -> Point:
    middles = np.array([middle_of(part) for part in chosen] or [(0, 0)])
    x, y = (middles.min(axis=0) + middles.max(axis=0)) / 2
    return float(x), float(y)


def _mapped(part: Placed, to: Callable[[float, float], Point]) -> Placed:
    if isinstance(part, Zone):
        return part.replace(polygon=[tuple(map(tidy, to(x, y))) for x, y in part.polygon])
    x, y = to(part.x, part.y)
    return part.replace(x=tidy(x), y=tidy(y))


def transformed(part: Placed, to: Callable[[float, float], Point]) -> Placed:
    """A cell turns along, and a label that was placed by hand goes with its space."""
    if isinstance(part, Space) and (part.shape != "circle" or part.opening is not None):
        part = turned_by(part, np.subtract([to(1, 0), to(0, 1)], to(0, 0)))
    if isinstance(part, Space) and part.label_at:
        (x, y), (far_x, far_y) = to(part.x, part.y), to(part.x + part.label_at[0], part.y + part.label_at[1])
        part = part.replace(label_at=(tidy(far_x - x), tidy(far_y - y)))
    return _mapped(part, to)


def shifted(part: Placed, dx: float, dy: float) -> Placed:
    return _mapped(part, lambda x, y: (x + dx, y + dy))


def move(board: Board, refs: Collection[Ref], dx: float, dy: float) -> Board:
    return put(board, *(shifted(part, dx, dy) for part in placed(board, refs)))


def rotate(board: Board, refs: Collection[Ref], degrees: float) -> Board:
    """Turn clockwise about the middle of the parts."""
    chosen = placed(board, refs)
    cx, cy = pivot(chosen)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    turned = [
        transformed(part, lambda x, y: (cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos))
        for part in chosen
    ]
    return put(
        board,
        *(
            p.replace(angle=tidy(math.remainder(p.angle + degrees, 360))) if isinstance(p, Text | Art | Picture) else p
            for p in turned
        ),
    )


_SIZES = ("radius", "size", "width", "height", "danger")


def resized(part: Placed, factor: float) -> Placed:
    return part.replace(**{name: tidy(getattr(part, name) * factor) for name in _SIZES if hasattr(part, name)})


def scale(board: Board, refs: Collection[Ref], factor: float) -> Board:
    """Scale positions and sizes about the middle of the parts."""
    chosen = placed(board, refs)
    cx, cy = pivot(chosen)
    spread = [transformed(part, lambda x, y: (cx + (x - cx) * factor, cy + (y - cy) * factor)) for part in chosen]
    return put(board, *(resized(part, factor) for part in spread))


def mirror(board: Board, refs: Collection[Ref], axis: Axis) -> Board:
    """Reflect parts about their middle. Cells stay on their grid, and change places with those that they land on."""
    chosen = placed(board, refs)
    cells, line = seams.cells_among(chosen), pivot(chosen)[axis]
    others = seams.cells_among(space for space in board.spaces if ref(space) not in refs)
    if not cells or not others:
        return reflected(board, refs, axis, line)
    line = seams.lattice_line(cells, axis, line)
    trial = reflected(board, refs, axis, line)
    swapped = {cell.id for cell in seams.landed_on([trial.space(cell.id) for cell in cells], others).values()}
    after = reflected(board, {*refs, *space_refs(swapped)}, axis, line)
    moved = [after.space(id) for id in (*(cell.id for cell in cells), *sorted(swapped))]
    return seams.stitched(board, after, moved, [cell for cell in others if cell.id not in swapped])


def reflected(board: Board, refs: Collection[Ref], axis: Axis, line: float) -> Board:
    """Reflect x (axis 0) or y (axis 1) in a line. Text stays readable."""
    chosen, twice = placed(board, refs), 2 * line
    changed: list[Part] = []
    for part in chosen:
        part = transformed(part, lambda x, y: (x, twice - y) if axis else (twice - x, y))
        if isinstance(part, Text | Art):
            part = part.replace(angle=tidy(-part.angle))
        if isinstance(part, Picture):
            part = part.replace(angle=tidy(math.remainder(180 * axis - part.angle, 360)))
        if isinstance(part, Picture) or (isinstance(part, Art) and not axis):
            part = part.replace(mirrored=not part.mirrored)
        changed.append(part)
    ids = {part.id for part in chosen if isinstance(part, Space)}
    bent = [link for link in board.links if link.bend and link.source in ids and link.target in ids]
    return put(board, *changed, *(link.replace(bend=-link.bend) for link in bent))


def _set_along(board: Board, chosen: Sequence[Placed], axis: Axis, positions: Sequence[float]) -> Board:
    offsets = [position - middle_of(part)[axis] for part, position in zip(chosen, positions, strict=True)]
    return put(
        board,
        *(shifted(part, *((0, by) if axis else (by, 0))) for part, by in zip(chosen, offsets, strict=True)),
    )


def align(board: Board, refs: Collection[Ref], axis: Axis, share: float) -> Board:
    """Line centers up: at the lowest of them for a share of 0, in the middle for 0.5, at the highest for 1."""
    chosen = placed(board, refs)
    along = [middle_of(part)[axis] for part in chosen] or [0]
    return _set_along(board, chosen, axis, [min(along) + (max(along) - min(along)) * share] * len(chosen))


def distribute(board: Board, refs: Collection[Ref], axis: Axis) -> Board:
    chosen = sorted(placed(board, refs), key=lambda part: middle_of(part)[axis])
    along = [middle_of(part)[axis] for part in chosen] or [0]
    return _set_along(board, chosen, axis, np.linspace(along[0], along[-1], len(chosen)).tolist())


def snap(board: Board, refs: Collection[Ref], step: float) -> Board:
    """The cells of a maze move as one, or they would come apart."""
    chosen = placed(board, refs)
    cells = seams.cells_among(chosen) if walls_of(board) else []
    by = np.subtract(snapped(middle_of(cells[0]), step), middle_of(cells[0])).tolist() if cells else ()
    others = (part for part in chosen if not (cells and seams.cells_among([part])))
    return put(
        board,
        *(shifted(cell, *by) for cell in cells),
        *(_mapped(part, lambda x, y: snapped((x, y), step)) for part in others),
    )


def snapped(point: Point, step: float) -> Point:
    return tidy(round(point[0] / step) * step), tidy(round(point[1] / step) * step)


def bring_inside(board: Board) -> Board:
    """Move whatever is off the board just far enough to be on it."""
    reaches = dict(zip(board.spaces, geometry.half_sizes(board.spaces), strict=True))
    size = np.array([board.width, board.height])
    if cells := seams.cells_among(board.spaces) if walls_of(board) else []:
        # A maze moves as one.
        middles, halves = geometry.centers(cells), geometry.half_sizes(cells)
        low, high = (middles - halves).min(axis=0), (middles + halves).max(axis=0)
        if (high - low > size).any():
            return scale_to_fit(board)
    moved = []
    everything: list[Placed] = [*board.spaces, *board.zones, *board.texts, *board.art, *board.pictures]
    for part in everything:
        reach = reaches[part] if isinstance(part, Space) else np.zeros(2)
        if isinstance(part, Zone):
            reach = np.ptp(part.polygon, axis=0) / 2
        middle = np.array(middle_of(part))
        if cells and seams.cells_among([part]):
            middle, reach = (low + high) / 2, (high - low) / 2
        if (by := np.clip(middle, reach, size - reach) - middle).any():
            moved.append(shifted(part, *by))
    return put(board, *moved)


def scale_to_fit(board: Board) -> Board:
    """Scale and center everything, as one, so that it fills the board inside a margin."""
    everything: list[Placed] = [*board.spaces, *board.zones, *board.texts, *board.art, *board.pictures]
    middles, reaches = geometry.centers(board.spaces), geometry.half_sizes(board.spaces)
    corners = [
        *(middles - reaches),
        *(middles + reaches),
        *(corner for zone in board.zones for corner in zone.polygon),
        *((art.x + side * art.width / 2, art.y + side * art.width / 2) for art in board.art for side in (-1, 1)),
        *((text.x + side * text.size, text.y + side * text.size) for text in board.texts for side in (-1, 1)),
    ]
    if not corners:
        return board
    low, high, size = np.min(corners, axis=0), np.max(corners, axis=0), np.array([board.width, board.height])
    factor = float(((size - 2 * _FIT_MARGIN * size.min()) / np.maximum(high - low, 1)).min())
    dx, dy = size / 2 - (low + high) / 2 * factor
    return put(
        board,
        *(resized(transformed(part, lambda x, y: (x * factor + dx, y * factor + dy)), factor) for part in everything),
    )
