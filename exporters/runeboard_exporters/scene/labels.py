"""Labels beside their spaces, each where the designer put it, or else where it covers the least."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
import shapely

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.appearance.courses import needs_path
from runeboard_engine.appearance.fonts import Font
from runeboard_engine.appearance.landmarks import landmarks
from runeboard_engine.appearance.monsters import monsters
from runeboard_engine.appearance.typesetting import BOLD
from runeboard_engine.appearance.yards import yards_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Space, is_bare
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.game import words_of
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import polygon, rectangle
from runeboard_exporters.drawing.shapes import Box, Caption, Figure, Item, Shape, Stamps, box_about
from runeboard_exporters.drawing.themes import DARK, Theme, theme_of
from runeboard_exporters.scene import inscriptions, mouths, spots
from runeboard_exporters.scene.decor import art_box, captions
from runeboard_exporters.scene.effort import abridged
from runeboard_exporters.scene.trails import trails
from runeboard_exporters.scene.ways import PATH_SHARE

MARGIN_MM = 6.0
# The cost of each millimeter by which a label cuts into something.
_SPACE, _LABEL, _EDGE, _PATH, _LANDMARK, _ART = 60.0, 60.0, 80.0, 1.5, 2.0, 0.12
_TURNS = np.arange(24) * np.pi / 12
_HEADINGS = np.tile(np.column_stack([np.sin(_TURNS), np.cos(_TURNS)]), (5, 1))
_GAPS = np.repeat([0.36, 0.7, 1.3, 2.2, 3.4], len(_TURNS))
"""Between a space and its label, as shares of the space's radius."""
_LONG_LINK = 4
"""In radii. The spots of a shorter one keep labels off all but its middle."""
_MOST_NEARBY = 400
_MOST_DOTS = 3000


class _Obstacles:
    """Boxes with rounded corners, sorted into buckets. A row is x, y, half width, half height, rounding, cost."""

    def __init__(self, rows: Floats, bucket: float) -> None:
        self._bucket = bucket
        is_large = rows[:, 2:4].max(axis=1, initial=0) + rows[:, 4] > bucket / 2
        self._large = rows[is_large][:_MOST_NEARBY]
        self._small: dict[tuple[int, int], list[list[float]]] = defaultdict(list)
        for row in rows[~is_large].tolist():
            self.add(row)

    def add(self, row: list[float]) -> None:
        self._small[int(row[0] // self._bucket), int(row[1] // self._bucket)].append(row)

    def costs(self, space: Space, middles: Floats, half: Floats) -> Floats:
        column, line = int(space.x // self._bucket), int(space.y // self._bucket)
        near = [
            row
            for x in (-1, 0, 1)
            for y in (-1, 0, 1)
            for row in self._small.get((column + x, line + y), ())[-_MOST_NEARBY:]
        ]
        rows = np.vstack([self._large, np.array(near).reshape(-1, 6)])
        reach = abs(middles - (space.x, space.y)).max(axis=0) + half
        rows = rows[(abs(rows[:, :2] - (space.x, space.y)) < reach + rows[:, 2:4] + rows[:, 4:5]).all(axis=1)]
        across = abs(middles[:, :1] - rows[:, 0]) - (half[0] + rows[:, 2])
        down = abs(middles[:, 1:] - rows[:, 1]) - (half[1] + rows[:, 3])
        distance = np.hypot(np.maximum(across, 0), np.maximum(down, 0)) + np.minimum(np.maximum(across, down), 0)
        return np.asarray(np.maximum(rows[:, 4] - distance, 0) @ rows[:, 5])


def _row(box: Box, cost: float) -> list[float]:
    left, top, right, bottom = box
    return [(left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2, 0.6, cost]


def _obstacles(board: Board, taken: Sequence[Caption], bucket: float) -> _Obstacles:
    radii = geometry.radii(board.spaces)
    is_square = np.array([space.shape == "square" for space in board.spaces], dtype=bool)
    half, rounding = np.where(is_square, radii, 0), np.where(is_square, 0.3, radii * 1.15)
    spaces = np.column_stack([geometry.centers(board.spaces), half, half, rounding, np.full(len(radii), _SPACE)])
    curves = geometry.link_curves(board)[needs_path(board)]
    is_long = np.hypot(*(curves[:, -1] - curves[:, 0]).T) > _LONG_LINK * geometry.median(radii)
    on_links = np.vstack([curves[~is_long, geometry.CURVE_POINTS // 2], curves[is_long, 1:-1].reshape(-1, 2)])
    links = np.hstack([on_links, np.tile([0, 0, geometry.median(radii) * PATH_SHARE, _PATH], (len(on_links), 1))])
    boxes = [_row(caption.box, _LABEL) for caption in taken] + [_row(art_box(board, art), _ART) for art in board.art]
    boxes += [_row(art_box(board, art), _LANDMARK) for art in (*landmarks(board), *monsters(board))]
    boxes += [_row(yard.box, _LABEL) for yard in yards_of(board).values() if yard.box]
    dots = np.vstack([np.empty((0, 2)), *(each.points for each in trails(board))])[:_MOST_DOTS]
    dotted = np.hstack([dots, np.tile([0, 0, 2, _PATH], (len(dots), 1))])
    return _Obstacles(np.vstack([spaces, links, dotted, np.array(boxes).reshape(-1, 6)]), bucket)


def size_for(space: Space) -> float:
    return round(min(max(space.radius * 0.42, 3.0), 4.6 + space.radius / 30), 1)


def labels(board: Board, theme: Theme, taken: Sequence[Caption], whole: Board) -> tuple[list[Item], list[Caption]]:
    numbered = [([item], caption) for item, caption in inscriptions.inscriptions(board, theme, whole)]
    placed = [*numbered, *_beside(board, theme, taken)]
    return [item for items, _ in placed for item in items], [caption for _, caption in placed]


def _beside(board: Board, theme: Theme, taken: Sequence[Caption]) -> Iterator[tuple[list[Stamps], Caption]]:
    named = sorted((space for space in board.spaces if space.label and not is_bare(space)), key=lambda space: space.id)
    if not named:
        return
    # The designer's own placings come first, so that the others keep clear of them.
    named.sort(key=lambda space: space.label_at is None)
    obstacles = _obstacles(board, taken, 45 + 4 * geometry.median([space.radius for space in named]))
    far = np.array([board.width, board.height]) - MARGIN_MM
    for space in (as_printed(board, each) for each in named):
        half = _half(space, theme)
        # Slide out along each heading until the label's edge, not its middle, clears the space.
        offsets = _HEADINGS * (space.radius * (1 + _GAPS))[:, None] + np.clip(_HEADINGS * 1.8, -1, 1) * half
        middles = offsets + (space.x, space.y)  # noqa: RUF005
        outside = np.maximum(MARGIN_MM + half - middles, 0) + np.maximum(middles + half - far, 0)
        costs = (
            obstacles.costs(space, middles, half)
            + _EDGE * outside.sum(axis=1)
            + 4 * _GAPS
            + 0.4 * abs(_HEADINGS).sum(axis=1)
        )
        dx, dy = space.label_at or offsets[costs.argmin()].round(2).tolist()
        box = box_about(space.x + dx, space.y + dy, *(2 * half))
        obstacles.add(_row(box, _LABEL))
        yield label_items(space, (dx, dy), theme), Caption(space.label, box, size_for(space), space.id)


@by_identity(2)
def label_boxes(board: Board) -> dict[str, Box]:
    """Of the labels that stand beside their spaces, by the space's id."""
    board = abridged(board)
    return {str(each.space): each.box for _, each in _beside(board, theme_of(board), captions(board))}


def whole_spaces(board: Board, spaces: Sequence[Space]) -> list[Figure]:
    """Each with its number, badges and label, as one figure that a drag can carry about."""
    theme, ids = theme_of(board), {space.id for space in spaces}
    passages = [each.model_copy(update={"spaces": ids.intersection(each.spaces)}) for each in board.passages]
    piece = board.model_copy(update={"spaces": tuple(spaces), "links": (), "passages": passages})
    items = [*(spots.floors(piece, theme) if is_maze(piece) else []), *spots.spaces(piece, theme, (), False, board)]
    items += mouths.badges(piece)
    items += [item for item, _ in inscriptions.inscriptions(piece, theme, board)]
    tree, boxes = shapely.STRtree(np.asarray(shapely.points(geometry.centers(spaces)))), label_boxes(board)
    worn: list[list[tuple[Figure, Floats]]] = [[] for _ in spaces]
    for item in items:
        assert isinstance(item, Stamps)
        for at, point in zip(np.asarray(tree.nearest(shapely.points(item.points))), item.points, strict=True):
            worn[at].append((item.figure, point))
    for own, space in zip(worn, spaces, strict=True):
        if box := boxes.get(space.id):
            offset = (box[0] + box[2]) / 2 - space.x, (box[1] + box[3]) / 2 - space.y
            own += [(each.figure, each.points[0]) for each in label_items(as_printed(board, space), offset, theme)]
    return [
        _as_one(tuple((figure, round(x - space.x, 2), round(y - space.y, 2)) for figure, (x, y) in own))
        for own, space in zip(worn, spaces, strict=True)
    ]


@lru_cache(2048)
def _as_one(figures: tuple[tuple[Figure, float, float], ...]) -> Figure:
    return Figure([shape for each, x, y in figures for shape in (each.placed(x, y) if x or y else each).shapes])


def as_printed(board: Board, space: Space) -> Space:
    """Runeboard's own labels follow the board's names and language."""
    label = words_of(board).label(space.label)
    return space if label == space.label else space.model_copy(update={"label": label})


def _wrap(space: Space) -> float:
    return float(size_for(space) * max(6.8, (len(space.label) * 1.6) ** 0.5))


def _half(space: Space, theme: Theme) -> Floats:
    """Of a label's card, across and down."""
    size = size_for(space)
    block = typeset(space.label.strip(), size, BOLD, _wrap(space), font=theme.font)
    return np.array([(block.width + size) / 2, (block.height + size * 0.45) / 2])


def label_items(space: Space, offset: Point, theme: Theme) -> list[Stamps]:
    (dx, dy), (across, down), size = offset, (2 * _half(space, theme)).tolist(), size_for(space)
    return [
        _card(box_about(dx, dy, across, down), size, space.radius, theme).at(space.x, space.y),
        _words(space.label.strip(), size, _wrap(space), theme.font).at(space.x + dx, space.y + dy),
    ]


@lru_cache(1024)
def _words(text: str, size: float, wrap: float, font: Font) -> Figure:
    return Figure([typeset(text, size, BOLD, wrap, font=font).shape(DARK)])


@lru_cache(1024)
def _card(box: Box, size: float, radius: float, theme: Theme) -> Figure:
    """What a label's words lie on, with a tail that points at its space at (0, 0)."""
    root = np.clip([0, 0], np.add(box[:2], size * 0.7), np.subtract(box[2:], size * 0.7))
    heading = root / (np.hypot(*root) or 1)
    side = heading[::-1] * (-0.55, 0.55) * size
    card, tail = rectangle(box, size * 0.5), polygon([heading * radius * 0.92, root + side, root - side])
    edging = [Shape(outline, None, DARK, 0.6) for outline in (card, tail)]
    return Figure([*edging, Shape(card, theme.blank), Shape(tail, theme.blank)])
