"""Bare cells on a page, with a start and a goal, and with room for the title and the pictures."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, cells_in_ring
from runeboard_engine.board.lattice import Cell, Lattice
from runeboard_engine.board.parts import SpaceShape
from runeboard_engine.board.style import Style
from runeboard_engine.common.errors import BoardError
from runeboard_engine.games.table import GAMES
from runeboard_engine.language import tr
from runeboard_engine.mazes.brief import GridName, MazeBrief, Size
from runeboard_engine.mazes.openings import Opening, heading, opening_near
from runeboard_engine.mazes.sheet import A4, Sheet, arrow_room, usual_pages
from runeboard_engine.mazes.silhouette import cells_filling, scaled, silhouette_of


class _Grid(NamedTuple):
    """Lengths are radii of a cell."""

    shape: SpaceShape
    area: float
    grain: float
    """How wide a stroke must be for each cell that is to lie across it."""
    reach: tuple[float, float]
    """Of a cell from its center, across and down."""
    pencil: float
    """The least radius in millimeters at which a pencil gets through."""


_GRIDS: dict[GridName, _Grid] = {
    "square": _Grid("square", 4, 2, (1, 1), 1.5),
    "hex": _Grid("hexagon", 3.46, 2, (1, 1.16), 1.5),
    "triangle": _Grid("triangle", 5.2, 2.9, (1.74, 1.5), 1.15),
    "circle": _Grid("sector", 4.7, 2.5, (1, 1), 1.4),
}
PAWN_RADIUS = 9.5
_LARGEST_RADIUS, _SMALLEST_RADIUS = 14.0, 0.3
_USUAL_CELLS, _USUAL_SPOTS = 350, 96
_BAREST_ACROSS, _LEAST_ACROSS, _USUAL_ACROSS = 1.3, 2.7, 3.1
"""Cells across an outline's strokes, on average."""
_UPRIGHT, _ACROSS = 0.9, 1.7
"""The width of a plain maze, in heights, on an A page that stands, and on one that lies."""
_LINES_OF_AN_ORDER = 4
_LEAST_RINGS = 6
"""A smaller circle has no clearing in its middle."""


class _Plan(NamedTuple):
    """A maze whose cells have radius 1."""

    lattice: Lattice
    cells: list[Cell]
    centers: Floats
    bounds: Floats
    start: Opening
    goal: Opening


def _has_pawns(brief: MazeBrief) -> bool:
    return not GAMES[brief.game].has_walls


def _unit(brief: MazeBrief) -> Lattice:
    return Lattice(_GRIDS[brief.grid].shape, 1, (0, 0))


def _steps(brief: MazeBrief) -> Floats:
    return np.array([_unit(brief).column_width, _unit(brief).row_height])


def _size_at(brief: MazeBrief, extent: Floats) -> Size:
    columns, rows = np.maximum(np.ceil(extent / _steps(brief) - 1e-6), 2).astype(int).tolist()
    return columns, rows


def size_for(brief: MazeBrief, count: float) -> Size:
    """The columns and rows that give about so many cells, in the proportions of the shape or the page."""
    area = count * _GRIDS[brief.grid].area
    if brief.outline is not None:
        silhouette = silhouette_of(brief.outline)
        return _size_at(brief, silhouette.extent * math.sqrt(area / silhouette.shape.area))
    if brief.grid == "circle":
        across = 2 * max(round(math.sqrt(area / math.pi) / 1.9), 2)
        return across, across
    wide = _ACROSS if _has_pawns(brief) else _UPRIGHT
    if brief.page:
        shorter = min(A4) / max(A4)
        wide = (
            brief.page[0] / brief.page[1] * (_UPRIGHT / shorter if brief.page[0] < brief.page[1] else _ACROSS * shorter)
        )
    columns = max(round(math.sqrt(area * wide) / _steps(brief)[0]), 2)
    # An odd row of triangles ends as it begins.
    columns += brief.grid == "triangle" and columns % 2 == 0
    return columns, max(round(count / columns), 2)


def _size_with(brief: MazeBrief, across: float) -> Size:
    if brief.outline is None:
        return 2, 2
    silhouette = silhouette_of(brief.outline)
    return _size_at(brief, silhouette.extent * across * _GRIDS[brief.grid].grain / silhouette.thickness)


def _fine_size(brief: MazeBrief, across: float) -> Size:
    """With so many cells across an outline's strokes, as far as the page or A4 holds them for a pencil."""
    barest = _size_with(brief, _BAREST_ACROSS)
    if brief.outline is None or _has_pawns(brief):
        return barest
    extent, page = silhouette_of(brief.outline).extent, brief.page or A4
    fields = (np.ptp(_sheet(brief, *each).field, axis=0) for each in (page, brief.page or page[::-1]))
    # The pictures need more than the title and the instruction leave them.
    most = max(((field - (0, 36)) / extent).min() for field in fields) * 0.96 / _GRIDS[brief.grid].pencil
    detailed = _size_at(brief, extent * silhouette_of(brief.outline).least_side * _GRIDS[brief.grid].grain)
    return max(barest, min(max(_size_with(brief, across), detailed), _size_at(brief, extent * most)))


def least_size(brief: MazeBrief) -> Size:
    """At which the outline is still easy to make out."""
    return _fine_size(brief, _LEAST_ACROSS)


def usual_size(brief: MazeBrief) -> Size:
    """For a brief that asks for neither a size nor a difficulty."""
    return max(size_for(brief, _USUAL_SPOTS if _has_pawns(brief) else _USUAL_CELLS), _fine_size(brief, _USUAL_ACROSS))


def _sheet(brief: MazeBrief, width: float, height: float) -> Sheet:
    """Each thing that needs explaining gets a line of the instruction, and an order of colors also its strip."""
    lines = sum(map(bool, (brief.keys, brief.arrows, brief.passages))) + _LINES_OF_AN_ORDER * bool(brief.order)
    return Sheet(width, height, has_legend=True) if _has_pawns(brief) else Sheet(width, height, more_lines=lines)


def is_printable(brief: MazeBrief, size: Size) -> bool:
    """Whether a pencil gets through on the page that was asked for. Without one, the page grows to suit."""
    if brief.page is None:
        return True
    radius, _ = _fitted(_planned(brief, size), _sheet(brief, *brief.page), _LARGEST_RADIUS)
    return radius >= _GRIDS[brief.grid].pencil


def lay(brief: MazeBrief, size: Size) -> Board:
    """One piece of cells with no links, whose start and goal each have an opening."""
    plan = _planned(brief, size)
    sheet, radius, origin = _on_a_page(brief, plan)
    lattice = Lattice(plan.lattice.shape, radius, (origin[0], origin[1]))
    spaces = list(lattice.spaces(plan.cells, (f"{column},{row}" for column, row in plan.cells)))
    for kind, opening in (("start", plan.start), ("end", plan.goal)):
        spaces[opening.at] = spaces[opening.at].replace(kind=kind, opening=opening.degrees)
    return Board(
        width=sheet.width,
        height=sheet.height,
        rules=GAMES[brief.game].rules(),
        theme=brief.theme,
        style=Style(walls=brief.walls or ("theme" if _has_pawns(brief) else None)),
        language=brief.language,
        spaces=tuple(spaces),
    )


def _require_few(count: float) -> None:
    if count > limits.SPACES:
        raise BoardError(
            tr("That many cells would pass the limit of {limit:,} spaces. Ask for fewer.", limit=limits.SPACES)
        )


def _planned(brief: MazeBrief, size: Size) -> _Plan:
    lattice, luck, ends = _unit(brief), random.Random(brief.seed), None
    if brief.outline is not None:
        cells, ends = _of_outline(brief, size)
    elif brief.grid == "circle":
        return _of_rings(lattice, max(min(size) // 2, 1), luck)
    else:
        _require_few(size[0] * size[1])
        cells = [(column, row) for row in range(size[1]) for column in range(size[0])]
        cells = _around_a_pond(cells, size) if _has_a_pond(brief, size) else cells
    centers, reach = lattice.centers(cells), _GRIDS[brief.grid].reach
    lift = (0, 0.5 * (brief.grid == "triangle"))
    bounds = np.array([centers.min(axis=0) - reach, centers.max(axis=0) + reach]) + np.array([[-1], [1]]) * lift
    if ends is None:
        # The pictures stand in two corners, and leave the middle to the title and the instruction.
        ends = bounds + np.array([[1], [-1]]) * (max(np.ptp(bounds[:, 0]) * 0.07, 3.2 * _has_pawns(brief)), 0)
        if luck.random() < 0.4 and not _has_pawns(brief):
            ends[:, 0] = ends[::-1, 0].copy()
    room = np.ptp(bounds, axis=0).max() / 7
    start = opening_near(lattice, cells, centers, ends[0], 0, room)
    return _Plan(
        lattice, cells, centers, bounds, start, opening_near(lattice, cells, centers, ends[1], 180, room, start.at)
    )


def _has_a_pond(brief: MazeBrief, size: Size) -> bool:
    """For the Kraken. A size that was asked for is kept whole, and it then lurks beside the maze."""
    page = Board(rules=GAMES[brief.game].rules())
    return _has_pawns(brief) and not brief.cells and min(size) >= 6 and GAMES[brief.game].colors_count(page)


def _around_a_pond(cells: list[Cell], size: Size) -> list[Cell]:
    across = 2 + size[0] % 2 + 2 * (size[0] > 2 * size[1])
    left, top = (size[0] - across) // 2, (size[1] - 2) // 2
    return [(column, row) for column, row in cells if not (left <= column < left + across and top <= row < top + 2)]


def _of_outline(brief: MazeBrief, size: Size) -> tuple[list[Cell], Floats | None]:
    assert brief.outline is not None
    silhouette, least = silhouette_of(brief.outline), _size_with(brief, _BAREST_ACROSS)
    scale = (size * _steps(brief) / silhouette.extent).min()
    if size[0] < least[0] or size[1] < least[1]:
        needed = (least * _steps(brief) / silhouette.extent).min()
        if needed**2 * silhouette.shape.area / _GRIDS[brief.grid].area > limits.SPACES or max(least) > 1_000:
            raise BoardError(tr("The outline is too thin for a maze of any size. Use a bolder shape."))
        raise BoardError(
            tr(
                "The outline is too thin for {columns}×{rows} cells. Ask for at least {across}×{down}, "
                "or use a bolder shape or a shorter word.",
                columns=size[0],
                rows=size[1],
                across=least[0],
                down=least[1],
            )
        )
    _require_few(silhouette.shape.area * scale**2 / _GRIDS[brief.grid].area)
    # An even number of squares has a wall in its middle.
    counts = np.round(silhouette.extent * scale / _steps(brief))
    shift = (counts + 1) % 2 * _steps(brief) / 2 * (brief.grid == "square")
    shifted = Lattice(_GRIDS[brief.grid].shape, 1, (shift[0], shift[1]))
    cells = cells_filling(shifted, scaled(silhouette.shape, scale))
    _require_few(len(cells))
    if len(cells) < 2:
        raise BoardError(tr("The outline holds too few cells for a maze. Ask for more cells."))
    return cells, None if silhouette.ends is None else silhouette.ends * scale - shift


def _of_rings(lattice: Lattice, rings: int, luck: random.Random) -> _Plan:
    """From the rim to a clearing in the middle, or to the far rim of a small circle."""
    _require_few(rings * rings * 2)
    first = round(min(rings * 0.2 + 1.6, rings * 0.1 + 4)) if rings >= _LEAST_RINGS else 0
    cells = [(place, ring) for ring in range(first, rings + 1) for place in range(cells_in_ring(ring))]
    _require_few(len(cells))

    def opening(ring: int, degrees: float, turn: float = 0) -> Opening:
        count = cells_in_ring(ring)
        place = int(degrees / 360 * count) % count
        return Opening(cells.index((place, ring)), round((place + 0.5) * 360 / count + turn, 4) % 360)

    toward = luck.choice((318, 42))
    goal = opening(first, toward + 180, 180) if first else opening(rings, toward + 180)
    bounds = np.array([[-1.0, -1], [1, 1]]) * (2 * rings + 1)
    return _Plan(lattice, cells, lattice.centers(cells), bounds, opening(rings, toward), goal)


def _fitted(plan: _Plan, sheet: Sheet, largest: float) -> tuple[float, Floats]:
    """The largest radius at which the maze and its two pictures have room, and where cell (0, 0) then lies."""

    def play(radius: float) -> Floats:
        """The lowest and the highest place of that cell."""
        low, high = sheet.field - plan.bounds * radius
        for opening in (plan.start, plan.goal):
            way = heading(opening.degrees)
            tip = plan.centers[opening.at] * radius + way * (radius + arrow_room(radius))
            # A picture slides along the wall to stay on the page, and shrinks a little.
            far = tip + way * sheet.picture * 0.9
            low, high = np.maximum(low, sheet.inside[0] - far), np.minimum(high, sheet.inside[1] - far)
        return np.array([low, high])

    fits, too_large = 0.0, largest + 0.01
    for _ in range(16):
        radius = (fits + too_large) / 2
        fits, too_large = (radius, too_large) if (np.diff(play(radius), axis=0) >= 0).all() else (fits, radius)
    radius = math.floor(fits * 100) / 100
    middle = (sheet.field - plan.bounds * radius).mean(axis=0)
    return radius, np.clip(middle, *play(radius)).round(2)


def _on_a_page(brief: MazeBrief, plan: _Plan) -> tuple[Sheet, float, Sequence[float]]:
    least = PAWN_RADIUS if _has_pawns(brief) else _GRIDS[brief.grid].pencil

    def on(width: float, height: float) -> tuple[Sheet, float, Sequence[float]]:
        radius, origin = _fitted(plan, sheet := _sheet(brief, width, height), _LARGEST_RADIUS)
        return sheet, radius, origin.tolist()

    if brief.page:
        if (found := on(*brief.page))[1] < _SMALLEST_RADIUS:
            raise BoardError(tr("That many cells do not fit on this page. Ask for fewer, or for a larger page."))
        return found
    for width, height in usual_pages():
        # A page is turned only for a real gain.
        upright, sideways = on(width, height), on(height, width)
        if (found := sideways if sideways[1] > upright[1] * 1.08 else upright)[1] >= least:
            return found
    width, height = np.minimum(np.ceil(np.ptp(plan.bounds, axis=0) * least * 1.25 + 250), limits.SIDE_MM).tolist()
    return on(width, height)
