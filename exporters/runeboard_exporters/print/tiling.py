"""A board over the sheets of a home printer, and the map for putting them together."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from runeboard_engine.appearance.fonts import font_of
from runeboard_engine.appearance.typesetting import HEAVY, REGULAR
from runeboard_engine.board.board import Board
from runeboard_engine.common.lengths import INCH
from runeboard_engine.games.table import game_of
from runeboard_engine.words.catalog import words_of
from runeboard_exporters.drawing.outlines import circle, polygon, rectangle
from runeboard_exporters.drawing.shapes import Box, Drawing, Shape, box_about, grown
from runeboard_exporters.drawing.themes import DARK, WHITE, theme_of
from runeboard_exporters.print import stationery
from runeboard_exporters.print.pages import OVERLAP_MM, Page, Window, centered, middle_of, picture_area, size_of
from runeboard_exporters.print.placement import Placement
from runeboard_exporters.print.presets import Paper
from runeboard_exporters.print.stationery import BLACK, GRAY, MARK_MM, RULER_MM, SMALL_PRINT, TICK_MM, marks, words

_MARK_GAP_MM, _MARK_LENGTH_MM = 0.6, 2.6
_POINTER = polygon([(0, 0), (-1.1, -2.4), (1.1, -2.4)])
"""Points down at (0, 0)."""


@dataclass(frozen=True)
class Tiling:
    """Equal tiles, so that none is a sliver. Rows have numbers and columns have letters."""

    paper: Paper
    placement: Placement
    columns: int
    rows: int

    @property
    def count(self) -> int:
        return self.columns * self.rows

    @property
    def cells(self) -> list[tuple[int, int]]:
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    def view(self, column: int, row: int) -> Box:
        """The part of the board on one sheet."""
        left, top, right, bottom = self.placement.bleed
        overlap = OVERLAP_MM / self.placement.scale
        across, down = (right - left - overlap) / self.columns, (bottom - top - overlap) / self.rows
        x, y = left + column * across, top + row * down
        return x, y, x + across + overlap, y + down + overlap


def tile(placement: Placement, paper: Paper) -> Tiling:
    """With the paper turned whichever way takes the fewest sheets."""

    def over(sheet: Paper) -> Tiling:
        columns, rows = (
            max(1, math.ceil((length * placement.scale - OVERLAP_MM) / (room - OVERLAP_MM) - 1e-9))
            for length, room in zip(size_of(placement.bleed), size_of(picture_area(sheet, placement.band)), strict=True)
        )
        return Tiling(sheet, placement, columns, rows)

    return min(over(paper), over(paper.turned()), key=lambda tiling: tiling.count)


def tile_name(column: int, row: int) -> str:
    """The number comes first, because a sheet called A4 would be taken for the paper's size."""
    return str(row + 1) + chr(ord("A") + column % 26) * (column // 26 + 1)


def _scale_in_words(board: Board, scale: float) -> str:
    return words_of(board)("assembly.true-size" if scale == 1 else "assembly.scaled", percent=round(scale * 100.0, 1))


def tile_page(board: Board, drawing: Drawing, tiling: Tiling, column: int, row: int) -> Page:
    paper, scale, said = tiling.paper, tiling.placement.scale, words_of(board)
    window = centered(drawing, tiling.view(column, row), picture_area(paper, tiling.placement.band), scale)
    name = said("assembly.sheet", name=tile_name(column, row)) if tiling.count > 1 else _scale_in_words(board, scale)
    if tiling.count == 1 and game_of(board).is_puzzle:
        # Nobody cuts it out, and no piece has to fit.
        return Page(name, paper.width, paper.height, window)
    # A cut runs along the picture's edge where a neighbor joins, and along the trim on the outside of the board.
    shown, trim = window.box, window.on_page(tiling.placement.trim)
    cuts = max(shown[0], trim[0]), max(shown[1], trim[1]), min(shown[2], trim[2]), min(shown[3], trim[3])
    items = [
        *stationery.letterhead(board, paper, name),
        *stationery.rulers(board, paper),
        stationery.corner_marks(cuts, shown, _MARK_GAP_MM, _MARK_LENGTH_MM),
        *_trim_ticks(tiling, trim, column, row),
        *_alignment_marks(shown, column + 1 < tiling.columns, row + 1 < tiling.rows),
        *_neighbors(board, tiling, shown, column, row),
    ]
    return Page(name, paper.width, paper.height, window, items)


def _trim_ticks(tiling: Tiling, trim: Box, column: int, row: int) -> list[Shape]:
    """In the board's own corners, since the first cut around it takes the marks of the next two with it."""
    trim = grown(trim, -MARK_MM / 2)
    across = [(trim[0], TICK_MM)] * (column == 0) + [(trim[2], -TICK_MM)] * (column == tiling.columns - 1)
    down = [(trim[1], TICK_MM)] * (row == 0) + [(trim[3], -TICK_MM)] * (row == tiling.rows - 1)
    lines = [((x, y), end) for x, dx in across for y, dy in down for end in ((x + dx, y), (x, y + dy))]
    if not lines:
        return []
    return [marks(lines)] if tiling.placement.bleed == tiling.placement.trim else stationery.cased(marks(lines))


def _alignment_marks(shown: Box, on_the_right: bool, below: bool) -> list[Shape]:
    """Triangles that point along the line where a neighbor's cut edge comes to lie."""
    left, top, right, bottom = shown
    x, y, gap = right - OVERLAP_MM, bottom - OVERLAP_MM, _MARK_GAP_MM
    places = [(x, top - gap, 0), (x, bottom + gap, 180)] if on_the_right else []
    places += [(left - gap, y, -90), (right + gap, y, 90)] if below else []
    return [Shape(_POINTER.placed(x, y, angle=angle), BLACK) for x, y, angle in places]


def _neighbors(board: Board, tiling: Tiling, shown: Box, column: int, row: int) -> list[Shape]:
    (x, y), gap = middle_of(shown), 2.2
    # Above the label of the ruler on that side.
    left_y = min(y, max(RULER_MM, shown[1] + 20))
    sides = (
        (0, -1, x, shown[1] - gap, 0, "assembly.cut"),
        (-1, 0, shown[0] - gap, left_y, -90, "assembly.cut"),
        (1, 0, shown[2] + gap, y, 90, "assembly.overlap"),
        (0, 1, x, shown[3] + gap, 0, "assembly.overlap"),
    )
    shapes = []
    for across, down, at_x, at_y, angle, note in sides:
        if 0 <= column + across < tiling.columns and 0 <= row + down < tiling.rows:
            text = words_of(board)(note, name=tile_name(column + across, row + down))
            lettering = words(text, SMALL_PRINT, 0, 0, "center", weight=REGULAR, font=font_of(board))
            shapes.append(Shape(lettering.outline.placed(at_x, at_y, angle=angle), DARK, text=text))
    return shapes


def assembly_map(board: Board, drawing: Drawing, tiling: Tiling, paper: Paper, backs: Sequence[int]) -> Page:
    """`backs` are the numbers of the pages that hold the backs of cards."""
    theme, said, font = theme_of(board), words_of(board), font_of(board)
    left, top, right, bottom = picture_area(paper)
    unit = min(1, (right - left) / 176, (bottom - top) / 240)
    steps = _steps(board, tiling, backs)
    steps_top = bottom - (16 + 10 * max(len(steps), 5)) * unit
    area = left, top + 42 * unit, right, steps_top - 8 * unit
    scale = min(room / length for room, length in zip(size_of(area), size_of(drawing.box), strict=True))
    window = centered(drawing, drawing.box, area, scale)
    width, height = (length * tiling.placement.scale for length in size_of(tiling.placement.trim))
    inches = said("assembly.inches", width=f"{width / INCH:.1f}", height=f"{height / INCH:.1f}")
    size = {"width": round(width), "height": round(height), "inches": inches}
    facts = said("assembly.facts", count=tiling.count, paper=paper.title, **size)
    if tiling.placement.scale != 1:
        facts += f" · {_scale_in_words(board, tiling.placement.scale)}"
    items = [
        *stationery.letterhead(board, paper, said("assembly.title")),
        *stationery.banner(board, (left, top + 2 * unit, right, top + 28 * unit)),
        words(facts, 4 * unit, paper.width / 2, top + 35 * unit, "center", ink=GRAY, room=right - left, font=font),
        *_grid(tiling, window),
        *stationery.heading(said("assembly.heading"), 5.5 * unit, left, steps_top + 3 * unit, right, theme),
    ]
    for number, step in enumerate(steps, start=1):
        x, y = left + 3.5 * unit, steps_top + (4 + 10 * number) * unit
        items += [
            Shape(circle(3.4 * unit, x, y), WHITE if theme.saves_ink else theme.strong, stationery.accent(theme), 0.3),
            words(str(number), 4 * unit, x, y, "center", ink=DARK if theme.saves_ink else WHITE, weight=HEAVY),
            words(step, 3.5 * unit, x + 6 * unit, y, weight=REGULAR, room=right - x - 6 * unit, font=font),
        ]
    return Page(said("assembly.title"), paper.width, paper.height, window, items)


def _steps(board: Board, tiling: Tiling, backs: Sequence[int]) -> list[str]:
    said = words_of(board)
    sides = said("assembly.both-sides", first=backs[0] - 1, last=backs[-1]) if backs else said("assembly.one-side")
    joins = ["cut-left", "glue"] * (tiling.columns > 1) + ["cut-top"] * (tiling.rows > 1)
    return [said("assembly.print"), sides, *(said(f"assembly.{step}") for step in (*joins, "trim"))]


def _grid(tiling: Tiling, window: Window) -> list[Shape]:
    left, top, right, bottom = window.box
    corners = [window.on_page(tiling.view(column, row))[:2] for column, row in tiling.cells]
    seams = [((x, top), (x, bottom)) for x, _ in corners[1 : tiling.columns]]
    seams += [((left, y), (right, y)) for _, y in corners[tiling.columns :: tiling.columns]]
    shapes = [marks(seams, WHITE, 1.1), marks(seams, DARK, 0.4), Shape(rectangle(window.box), None, DARK, 0.4)]
    for cell in tiling.cells:
        box = window.on_page(tiling.view(*cell))
        (x, y), size = middle_of(box), min(6, max(size_of(box)) / 4, max(size_of(box)[0] / 3, 2))
        shapes += [
            Shape(rectangle(box_about(x, y, size * 2.2, size * 1.5), size * 0.4), WHITE, DARK, size / 15),
            words(tile_name(*cell), size, x, y, "center", weight=HEAVY, room=size * 1.9),
        ]
    return shapes
