"""What the editor draws over a board: rings, handles, the grid and the rulers. Sizes in pixels stay so at any zoom."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPalette, QPen

from runeboard_editor.canvas.picking import box_of
from runeboard_editor.canvas.viewport import Viewport
from runeboard_engine import Board
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.geometry import Hazard
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Link, Note, Part, Passage, Picture, Space, SpaceShape, Zone
from runeboard_engine.board.polygons import plain_outline, valid_polygon
from runeboard_engine.board.sides import OUTSIDE, sides
from runeboard_engine.edits.basic import Ref, ref
from runeboard_engine.edits.layering import hidden_in
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.outlines import circle, from_shapely, from_svg, polygon, polyline, rectangle
from runeboard_exporters.drawing.shapes import Box, Figure, Item, Lines, Outline, Shape, Stamps
from runeboard_exporters.drawing.themes import DANGER, DARK, KRAKEN, WHITE, Theme
from runeboard_exporters.scene.pictures import picture_frame

ACCENT = "#ff2d87"
GLOW = "#fff04a"
LOCK = "#2563d9"
RULER_PX = 18
HANDLE_PX = 4.5
_LEAST_GRID_PX = 9
_MOST_SECTORS = 40
_NOTE = Figure(
    [
        Shape(from_svg("M0 0V-7H7V-2L5 0Z"), "#ffe96b", DARK, 0.4),
        Shape(from_svg("M1.5-5.2H5.5M1.5-3.6H5.5M1.5-2H4"), None, DARK, 0.35),
    ]
)


def outlined(outline: Outline, ink: str, pixel: float, width: float = 2) -> list[Shape]:
    """A line with a white edge, which shows on any ground."""
    return [Shape(outline, None, WHITE, (width + 2) * pixel, 0.85), Shape(outline, None, ink, width * pixel)]


class _Form(NamedTuple):
    shape: SpaceShape
    radius: float
    ring: int
    angle: float

    def edge(self, inset: float) -> Outline:
        """Inside a cell's outline, or for a negative `inset` outside."""
        if self.shape == "circle":
            return circle(self.radius - inset)
        unit = Space(id="-", x=0, y=0, **self._asdict())
        return from_shapely(geometry.outlines([unit], -min(inset, self.radius / 2))[0])


def _by_form(spaces: Iterable[Space]) -> dict[_Form, list[Point]]:
    alike: dict[tuple[SpaceShape, float, int, float], list[Point]] = defaultdict(list)
    for space in spaces:
        alike[space.shape, space.radius, space.ring, space.angle].append((space.x, space.y))
    return {_Form(*form): points for form, points in alike.items()}


@lru_cache(256)
def _ring(form: _Form, ink: str, pixel: float, width: float) -> Figure:
    edge = form.edge(width * pixel / (-2 if form.shape == "circle" else 2))
    return Figure([Shape(edge, ink, opacity=0.14), *outlined(edge, ink, pixel, width)], ink)


def rings(spaces: Iterable[Space], ink: str, pixel: float, width: float = 2.5) -> list[Item]:
    spaces = list(spaces)
    # No two cells of a ring are turned alike.
    if len(sectors := [space for space in spaces if space.shape == "sector"]) > _MOST_SECTORS:
        return [*region(sectors, ink, pixel), *rings((each for each in spaces if each.shape != "sector"), ink, pixel)]
    return [Stamps(_ring(form, ink, pixel, width), np.array(points)) for form, points in _by_form(spaces).items()]


def tint(cells: Sequence[Space], ink: str, opacity: float) -> list[Item]:
    """With no lines between the cells."""
    if not cells:
        return []
    corners, owners = shapely.get_coordinates(geometry.outlines(cells), return_index=True)
    verbs = "".join("M" + "L" * (count - 1) + "Z" for count in np.bincount(owners).tolist())
    return [Shape(Outline(verbs, corners), ink, opacity=opacity)]


def region(cells: Sequence[Space], ink: str, pixel: float) -> list[Item]:
    """Cells as one area with one edge, so that a maze's walls can still be seen."""
    if not cells:
        return []
    every = sides(cells)
    rim = every.only(every.cells[:, 1] == OUTSIDE)
    lines = rim.along(np.linspace(0, 1, 7)) if rim.turns.any() else rim.ends
    area = shapely.build_area(shapely.MultiLineString(lines.round(1).tolist()))
    # Corners that are rounded apart leave an edge open.
    is_whole = abs(area.area / shapely.area(geometry.outlines(cells)).sum() - 1) < 0.02
    inside = [Shape(from_shapely(area), ink, opacity=0.18)] if is_whole else tint(cells, ink, 0.18)
    return [*inside, Lines(lines, WHITE, 4.5 * pixel), Lines(lines, ink, 2.5 * pixel)]


@lru_cache(64)
def _halo(form: _Form, pixel: float) -> Figure:
    if form.shape != "circle":
        glowing = Shape(form.edge(form.radius * 0.08), GLOW, opacity=0.5)
        return Figure([glowing, *_ring(form, ACCENT, pixel, 2).shapes[1:]], GLOW)
    rays = [Shape(circle(form.radius + width * pixel / 2), None, GLOW, width * pixel, 0.4) for width in (14, 10, 6)]
    return Figure([*rays, Shape(circle(form.radius + pixel), None, ACCENT, 3 * pixel)], GLOW)


def glow(spaces: Iterable[Space], pixel: float) -> list[Item]:
    return [_halo(form, pixel).at(*point) for form, points in _by_form(spaces).items() for point in points]


def locks(board: Board) -> list[Item]:
    """On the cells of a maze whose walls regrowing leaves."""
    cells = [space for space in board.spaces if space.locked and space.shape != "circle"] if walls_of(board) else []
    if not cells:
        return []
    radius = min(cell.radius for cell in cells)
    padlock = Figure([glyph("lock", LOCK, radius * 0.26, -0.38 * radius, -0.36 * radius)])
    return [*tint(cells, LOCK, 0.22), Stamps(padlock, np.array([(cell.x, cell.y) for cell in cells]))]


def line(points: ArrayLike, pixel: float, ink: str = ACCENT, width: float = 2) -> list[Shape]:
    return outlined(polyline(points), ink, pixel, width)


def way(board: Board, ids: Sequence[str]) -> geometry.Floats:
    """Points along the links, or the jumps, from each of some spaces to the next."""
    named = set(ids)
    bends = {(link.source, link.target): link.bend for link in board.links if link.bend and link.source in named}
    bends |= {(target, source): -bend for (source, target), bend in bends.items()}
    middles = np.array([(board.space(id).x, board.space(id).y) for id in ids])
    steps = np.array([bends.get(pair, 0) for pair in zip(ids, ids[1:], strict=False)], dtype=float)  # noqa: RUF007
    return np.vstack([middles[:1], geometry.curves(middles[:-1], middles[1:], steps)[:, 1:].reshape(-1, 2)])


def handle(point: Point, pixel: float, *, is_minor: bool = False) -> Shape:
    if is_minor:
        return Shape(circle(HANDLE_PX * 0.7 * pixel, *point), ACCENT, WHITE, pixel)
    return Shape(circle(HANDLE_PX * 1.15 * pixel, *point), WHITE, ACCENT, 2 * pixel)


@lru_cache(8)
def _handle(pixel: float) -> Figure:
    return Figure([handle((0, 0), pixel)], ACCENT)


def handles(points: geometry.Floats, pixel: float) -> list[Item]:
    return [Stamps(_handle(pixel), points)] if len(points) else []


def pins(spaces: Sequence[Space], pixel: float) -> list[Item]:
    pin = Figure([*outlined(polyline([(0, 0), (4, -9)]), DARK, 1, 1.5), Shape(circle(4.5, 5, -11), ACCENT, WHITE, 1.2)])
    points = [(space.x + space.radius * 0.5, space.y - space.radius * 0.5) for space in spaces]
    return [Stamps(pin.placed(scale=pixel), np.array(points))] if points else []


def draft_links(curves: geometry.Floats, theme: Theme, width: float) -> list[Lines]:
    """Links that are being dragged, without the theme's ornaments."""
    return [Lines(curves, theme.border, width * 1.1), Lines(curves, theme.path, width * 0.92)]


def selection(board: Board, parts: Sequence[Part], pixel: float, ink: str = ACCENT) -> list[Item]:
    parts = [part for part in parts if ref(part) not in hidden] if (hidden := hidden_in(board.layers)) else parts
    spaces = [part for part in parts if isinstance(part, Space)]
    cells = [space for space in spaces if space.shape != "circle"] if walls_of(board) else []
    items = region(cells, ink, pixel) + rings(
        (each for each in spaces if not cells or each.shape == "circle"), ink, pixel
    )
    if curves := [geometry.link_curve(board, part) for part in parts if isinstance(part, Link)]:
        items += [Lines(np.array(curves), WHITE, 6 * pixel), Lines(np.array(curves), ink, 3.5 * pixel)]
    for part in parts:
        if isinstance(part, Zone):
            items += outlined(polygon(part.polygon), ink, pixel)
        elif isinstance(part, Picture):
            items += outlined(picture_frame(part), ink, pixel, 1.5)
        elif not isinstance(part, Space | Link | Passage | Note):
            items += outlined(rectangle(box_of(board, part)), ink, pixel, 1.5)
    return items


def live_zones(board: Board, zones: Sequence[Zone], pixel: float) -> list[Item]:
    """Zones that are being drawn or moved, with the spaces that they would affect."""
    items: list[Item] = []
    for zone in zones:
        area = valid_polygon(zone.polygon)
        items.append(Shape(from_shapely(plain_outline(zone.polygon).buffer(zone.danger)), DANGER, DANGER, pixel, 0.2))
        items += [Shape(from_shapely(area), KRAKEN, opacity=0.45), *outlined(polygon(zone.polygon), KRAKEN, pixel)]
    hazards = geometry.hazards(geometry.centers(board.spaces), zones)
    for hazard, ink in ((Hazard.NEAR, DANGER), (Hazard.INSIDE, KRAKEN)):
        items += rings((board.spaces[index] for index in np.flatnonzero(hazards == hazard)), ink, pixel, 4)
    return items


def notes(board: Board) -> list[Item]:
    spaces = [
        board.space(note.space) for note in board.notes if Ref("spaces", note.space) not in hidden_in(board.layers)
    ]
    return [Stamps(_NOTE, np.array([(s.x + s.radius * 0.45, s.y + s.radius * 1.15) for s in spaces]))] if spaces else []


def _ticks(low: float, high: float, step: float) -> list[float]:
    return [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def paint_grid(painter: QPainter, board: Board, view: Box, step: float, scale: float) -> None:
    while step * scale < _LEAST_GRID_PX:
        step *= 2
    left, top, right, bottom = max(view[0], 0), max(view[1], 0), min(view[2], board.width), min(view[3], board.height)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for every, alpha in ((step, 16), (step * 10, 30)):
        painter.setPen(QPen(QColor(0, 20, 40, alpha), 0))
        across = [QLineF(left, y, right, y) for y in _ticks(top, bottom, every)]
        painter.drawLines(across + [QLineF(x, top, x, bottom) for x in _ticks(left, right, every)])
    painter.restore()


def paint_rulers(painter: QPainter, viewport: Viewport, size: QSize, palette: QPalette) -> None:
    step = next(each * 10**power for power in range(6) for each in (1, 2, 5) if each * 10**power * viewport.scale >= 50)
    left, top, right, bottom = viewport.box(size)
    painter.save()
    font = painter.font()
    font.setPixelSize(9)
    painter.setFont(font)
    painter.setPen(palette.windowText().color())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(0, 0, size.width(), RULER_PX, palette.window())
    painter.fillRect(0, 0, RULER_PX, size.height(), palette.window())
    for low, high, is_side in ((left, right, False), (top, bottom, True)):
        painter.save()
        painter.rotate(-90 * is_side)
        for value in _ticks(low, high, step / 5):
            at = (value - low) * viewport.scale * (-1 if is_side else 1)
            is_major = round(value / step * 5) % 5 == 0
            painter.drawLine(QLineF(at, RULER_PX - (9 if is_major else 4), at, RULER_PX - 1))
            if is_major:
                painter.drawText(QPointF(at + 3, 10), f"{value:.0f}")
        painter.restore()
    painter.fillRect(0, 0, RULER_PX + 2, RULER_PX, palette.window())
    painter.drawText(QRectF(0, 0, RULER_PX + 2, RULER_PX), Qt.AlignmentFlag.AlignCenter, "mm")
    painter.restore()
