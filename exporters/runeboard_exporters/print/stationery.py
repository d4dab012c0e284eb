"""What printed sheets share: the title and revision stamp, rulers, marks, banners and headings."""

import hashlib
import math
import textwrap
from collections.abc import Iterable
from typing import Any

from runeboard_engine.appearance.fonts import PLAIN_FONT, Font, font_of
from runeboard_engine.appearance.runs import is_right_to_left
from runeboard_engine.appearance.typesetting import BOLD, HEAVY, REGULAR, printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.common.caching import by_identity
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.words.catalog import words_of
from runeboard_exporters.drawing.lettering import Align, typeset
from runeboard_exporters.drawing.outlines import joined, polyline
from runeboard_exporters.drawing.shapes import Box, Figure, Raster, Shape
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, mixed, theme_of
from runeboard_exporters.print.pages import middle_of, picture_area, size_of
from runeboard_exporters.print.presets import Paper
from runeboard_exporters.scene.titles import title_figure

BLACK = "#000000"
GRAY = "#5f5e6e"
MARK_MM = 0.25
TICK_MM = 3.0
"""How far a cut's mark reaches into what is kept. A cut that strays by a millimeter leaves enough to aim at."""
RULER_MM = 100
SMALL_PRINT = 2.6
ROW_MM = 2.0
"""From the margin to the middle of the small print."""
_MOST_TITLE_CHARACTERS = 70


@by_identity(2)
def revision(board: Board) -> str:
    """A few characters that change with what shows or plays."""
    unprinted: Any = {"spaces": {"__all__": {"locked"}}}
    content = for_players(board).model_dump_json(exclude=unprinted, exclude_defaults=True)
    return hashlib.sha256(f"{board.rules.game} {content}".encode()).hexdigest()[:6].upper()


def short_title(board: Board) -> str:
    title = " ".join(printable(board.title).split()) or words_of(board)("assembly.untitled")
    return title if len(title) <= _MOST_TITLE_CHARACTERS else title[: _MOST_TITLE_CHARACTERS - 3] + "..."


def words(
    text: str, size: float, x: float, y: float, anchor: Align = "left", *,
    ink: str = DARK, weight: int = BOLD, room: float = math.inf, font: Font = PLAIN_FONT,
) -> Shape:  # fmt: skip
    """One line, set smaller if it would be wider than `room`."""
    width = typeset(text, size, weight, font=font).width
    return typeset(text, size * min(1, room / (width or 1)), weight, font=font).shape(ink, x, y, anchor)


def paragraph(text: str, size: float, x: float, top: float, width: float, font: Font) -> tuple[Shape, float]:
    """The lettering, and where it ends below. Right-to-left text keeps to the right."""
    block = typeset(text, size, REGULAR, width, "left", font)
    x += width - block.width if is_right_to_left(text) else 0
    return block.shape(DARK, x, top + block.height / 2, "left"), top + block.height


def marks(lines: Iterable[tuple[Point, Point]], ink: str = BLACK, width: float = MARK_MM) -> Shape:
    return Shape(joined(polyline(line) for line in lines), None, ink, width)


def cased(line: Shape) -> list[Shape]:
    """A line with white on both sides, which shows it on any artwork."""
    return [Shape(line.outline, None, WHITE, line.width + 2 * MARK_MM), line]


def corner_marks(box: Box, around: Box, gap: float, length: float) -> Shape:
    """Marks in line with the edges of `box`, which keep clear of `around`."""
    lines: list[tuple[Point, Point]] = []
    for side, (x, y) in ((-1, around[:2]), (1, around[2:])):
        near, far = side * gap, side * (gap + length)
        lines += [((edge, y + near), (edge, y + far)) for edge in box[::2]]
        lines += [((x + near, edge), (x + far, edge)) for edge in box[1::2]]
    return marks(lines)


def stamp(board: Board, x: float, y: float, room: float) -> list[Shape]:
    """The title and the revision, so that test copies are not mixed up."""
    title = words(short_title(board), SMALL_PRINT, x, y, room=max(room - 19, room / 2), font=font_of(board))
    left = max(x, title.box[2]) + min(2, room / 20)
    code = words_of(board)("assembly.revision", code=revision(board))
    return [title, words(code, SMALL_PRINT, left, y, ink=GRAY, weight=REGULAR, room=x + room - left)]


def letterhead(board: Board, paper: Paper, name: str) -> list[Shape]:
    left, _, right, _ = picture_area(paper)
    y = paper.margin + ROW_MM
    title = words(name, SMALL_PRINT, right, y, "right", weight=HEAVY, room=(right - left) * 0.4, font=font_of(board))
    return [*stamp(board, left, y, min((right - left) * 0.7, title.box[0] - left - 2)), title]


def rulers(board: Board, paper: Paper) -> list[Shape | Raster]:
    """One along the bottom and one up the left side, because printers scale the two ways differently."""
    left, top, right, bottom = picture_area(paper)
    length = min(RULER_MM, int(min(right - left, bottom - top) - 40) // 10 * 10)
    ticks = [((at, 1), (at, -1.3 if at % 50 == 0 else -0.3)) for at in range(0, length + 1, 10)]
    name = words_of(board)("assembly.full-ruler" if length == RULER_MM else "assembly.ruler", length=length)
    ruler = Figure([marks([((0, 1), (length, 1)), *ticks]), words(name, SMALL_PRINT, length + 2, 0, weight=REGULAR)])
    edge = paper.margin + ROW_MM
    return [*ruler.placed(left, paper.height - edge).shapes, *ruler.placed(edge, top, angle=90).shapes]


def fitted(figure: Figure, box: Box, most: float = math.inf) -> Figure:
    """Centered in a box and as large as fits, but enlarged at most `most` times."""
    scale = min(most, *(room / (size or 1) for room, size in zip(size_of(box), size_of(figure.box), strict=True)))
    (x, y), (own_x, own_y) = middle_of(box), middle_of(figure.box)
    return figure.placed(x - own_x * scale, y - own_y * scale, scale)


def banner(board: Board, box: Box) -> list[Shape | Raster]:
    """The title, set as on the board."""
    return list(fitted(title_figure(textwrap.fill(short_title(board), 38), 10, 900, theme_of(board)), box).shapes)


def accent(theme: Theme) -> str:
    return theme.strong


def heading(text: str, size: float, left: float, y: float, right: float, theme: Theme) -> list[Shape]:
    """Heavy words, and a rule from there to `right`."""
    lettering = words(text, size, left, y, ink=accent(theme), weight=HEAVY, room=right - left, font=theme.font)
    start, ink = min(lettering.box[2] + 2.5, right), mixed(theme.trim, theme.frame, 0.15)
    return [lettering, marks([((start, y), (right, y))], ink, 0.3 if theme.saves_ink else 0.8)]
