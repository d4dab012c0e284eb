"""The rules of this very board, on one page if they can be read at that size."""

from collections.abc import Sequence
from functools import partial

from runeboard_engine.appearance.runs import is_right_to_left
from runeboard_engine.appearance.typesetting import BOLD, LINE_HEIGHT, REGULAR
from runeboard_engine.board.board import Board
from runeboard_engine.board.wording import Names, Sheet
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.games.wording.sheet import RuleSheet, SheetLine
from runeboard_engine.language import tr
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import circle
from runeboard_exporters.drawing.shapes import Box, Figure, Raster, Shape, box_about
from runeboard_exporters.drawing.themes import DANGER, Theme, theme_of
from runeboard_exporters.print import stationery
from runeboard_exporters.print.kit.contents import Group, contents_in_words, has_spinner
from runeboard_exporters.print.kit.ornaments import frame, mascots, other_art
from runeboard_exporters.print.pages import Page, picture_area, size_of
from runeboard_exporters.print.presets import Paper
from runeboard_exporters.print.stationery import GRAY, accent, fitted, words
from runeboard_exporters.scene.decor import sized_art
from runeboard_exporters.scene.legend import short_legend

_WIDTH = 184.0
"""The sheet is laid out this wide, and then scaled to the paper."""
_INSET, _GUTTER = 10.0, 7.0
_TYPE_SIZES = [size / 10 for size in range(52, 19, -2)]
_LARGE_TYPE = 4.2
"""Larger type is only for short rules, which leave room for art."""
_SMALL_TYPE, _FLOWING_TYPE = 2.8, 3.3
_LETTERS_ON_A_PAGE, _MOST_LETTERS = 8_000, 100_000
_LEAST_ART_MM = 32
_LEAST_SHRINK = 0.75
Part = tuple[Figure, float]
"""Drawn from (0, 0) down, with its height."""


def rule_pages(board: Board, groups: Sequence[Group], paper: Paper) -> list[Page]:
    left, top, right, bottom = picture_area(paper)
    scale, rules = (right - left + 8) / _WIDTH, game_of(board).rule_sheet(graph_of(board), spinner=has_spinner(groups))
    height, pages = (bottom - top + 4) / scale, []
    (head, above), (foot, below) = _head(board, groups), _foot(board, rules)
    border, foot = frame((0, 0, _WIDTH, height), theme_of(board)), foot.placed(0, height - below)
    for number, body in enumerate(_bodies(board, rules, (_INSET, above, _WIDTH - _INSET, height - below)), start=1):
        sheet = Figure([*border, *head.shapes, *body, *foot.shapes]).placed(left - 4, top - 1, scale)
        title = words_of(board)("sheet.further-title" if number > 1 else "sheet.title", number=number)
        items = [*stationery.letterhead(board, paper, title), *sheet.shapes]
        pages.append(Page(title, paper.width, paper.height, items=items))
    return pages


def _centered(text: str, size: float, top: float, theme: Theme, ink: str, weight: int) -> tuple[Shape, float]:
    """Across the sheet, with where it ends below. It is set a little smaller rather than on two lines."""
    room = _WIDTH - 2 * _INSET
    shrink = min(1, room / (typeset(text, size, weight, font=theme.font).width + 0.01))
    block = typeset(text, size * max(shrink, _LEAST_SHRINK), weight, room, font=theme.font)
    height = max(block.height, size * LINE_HEIGHT)
    return block.shape(ink, _WIDTH / 2, top + height / 2), top + height


def _head(board: Board, groups: Sequence[Group]) -> Part:
    """The title, whom the game is for, and what is in its box."""
    theme, said, left, right = theme_of(board), words_of(board), _INSET, _WIDTH - _INSET
    shapes, y = stationery.banner(board, (left + 29, 10, right - 29, 31)), 39.5 - 1.8 * LINE_HEIGHT
    for name, x in zip(mascots(board), (left + 13, right - 13), strict=False):
        shapes += fitted(sized_art(name, 100, 0, False, theme), box_about(x, 22, 27, 27)).shapes
    if ages := " ".join(board.sheet.ages.split()):
        place = _WIDTH / 2, 34.6
        line = said("sheet.ages", ages=ages)
        shapes.append(words(line, 3.6, *place, "center", ink=accent(theme), room=right - left - 58, font=theme.font))
        y += 1
    contents, y = _centered(contents_in_words(board, groups), 3.6, y, theme, accent(theme), BOLD)
    return Figure([*shapes, contents]), y + 6.5 - 1.8 * LINE_HEIGHT


def _foot(board: Board, rules: RuleSheet) -> Part:
    """The designer's credits, and below them the small print."""
    theme, said, shapes, y = theme_of(board), words_of(board), [], 0.0
    if lines := [line.strip() for line in board.sheet.credits.splitlines() if line.strip()]:
        credits, y = _centered(" · ".join(lines), 3.4, 1.5, theme, accent(theme), BOLD)
        shapes.append(credits)
    small = partial(
        words, size=2.8, anchor="center", ink=GRAY, weight=REGULAR, room=_WIDTH - 3 * _INSET, font=theme.font
    )
    if any(rule.is_ruling for each in rules.values() for rule in each):
        note = small(said("sheet.ruling"), x=_WIDTH / 2 + 2, y=y + 4.5)
        shapes += [_bullet(True, note.box[0] - 2.5, y + 4.5, 3.2, theme), note]
    elif y:
        y -= 4.5
    return Figure([*shapes, small(game_of(board).credit(board), x=_WIDTH / 2, y=y + 9)]), y + 19


def _bullet(is_ruling: bool, x: float, y: float, size: float, theme: Theme) -> Shape:
    if is_ruling:
        return Shape(symbols.star().placed(x, y, size * 0.42), DANGER)
    return Shape(circle(size * 0.16, x, y), accent(theme))


def section(title: str, rules: Sequence[SheetLine], size: float, width: float, theme: Theme) -> Part:
    shapes = stationery.heading(title, size * 1.4, 0, size * 0.8, width, theme) if title else []
    y = size * 2.1 if title else 0
    for rule in rules:
        indent, is_mirrored = 0 if rule.is_story else size * 1.25, is_right_to_left(rule.text)
        if indent:
            x = width - size * 0.42 if is_mirrored else size * 0.42
            shapes.append(_bullet(rule.is_ruling, x, y + size * LINE_HEIGHT / 2, size, theme))
        text, y = stationery.paragraph(rule.text, size, 0 if is_mirrored else indent, y, width - indent, theme.font)
        shapes.append(text)
        y += size * 0.45
    return Figure(shapes), y + size * 0.8


def _height(parts: Sequence[Part]) -> float:
    return sum(height for _, height in parts)


def _two_columns(board: Board, rules: RuleSheet, size: float, width: float, theme: Theme) -> list[list[Part]]:
    """The sections in order, split as evenly as can be, and the key to the board's signs under the shorter column."""
    parts = [section(title, each, size, width, theme) for title, each in rules.items()]
    key = short_legend(board, theme, min(width - 1, size * 18))
    has_entries = any(shape.text for shape in key.shapes)
    ways = [[parts[:at], parts[at:]] for at in range(1, len(parts) + 1)]
    for columns in ways if has_entries else ():
        min(columns, key=_height).append((key.placed(width / 2, -key.box[1]), size_of(key.box)[1]))
    return min(ways, key=lambda columns: max(map(_height, columns)))


def require_short(rules: RuleSheet) -> int:
    """Returns how many letters they have."""
    if (letters := sum(len(line.text) for lines in rules.values() for line in lines)) > _MOST_LETTERS:
        raise ExportError(
            tr("The rule sheet has more than the limit of {most:,} characters. Shorten the rules.", most=_MOST_LETTERS)
        )
    return letters


def _bodies(board: Board, rules: RuleSheet, box: Box) -> list[list[Shape | Raster]]:
    """One for each page. Long rules flow from column to column, and go without the key."""
    left, top, right, bottom = box
    width, theme = (right - left - _GUTTER) / 2, theme_of(board)
    letters = require_short(rules)
    may_be_long = board.has_own_rules or (board.sheet, board.names) != (Sheet(), Names())
    if not may_be_long or (
        letters < _LETTERS_ON_A_PAGE
        and max(map(_height, _two_columns(board, rules, _SMALL_TYPE, width, theme))) <= bottom - top
    ):
        return [_body(board, rules, box, theme)]
    columns: list[list[Shape | Raster]] = [[]]
    y = top
    for title, lines in rules.items():
        for index, line in enumerate(lines):
            figure, height = section("" if index else title, [line], _FLOWING_TYPE, width, theme)
            shrink = min(1, (bottom - top) / height)
            if y > top and y + height * shrink > bottom:
                columns, y = [*columns, []], top
            columns[-1] += figure.placed(left if len(columns) % 2 else right - width, y, shrink).shapes
            y += height * shrink - _FLOWING_TYPE * (0.8 if index < len(lines) - 1 else 0)
    return [[shape for column in columns[at : at + 2] for shape in column] for at in range(0, len(columns), 2)]


def _body(board: Board, rules: RuleSheet, box: Box, theme: Theme) -> list[Shape | Raster]:
    """In the largest type that fits. Some of the board's own art fills what short rules leave."""
    left, top, right, bottom = box
    width = (right - left - _GUTTER) / 2
    for size in _TYPE_SIZES:
        columns = _two_columns(board, rules, size, width, theme)
        if max(map(_height, columns)) <= (bottom - top) * (0.75 if size > _LARGE_TYPE else 1):
            break
    unused = other_art(board)
    shapes: list[Shape | Raster] = []
    for x, column in zip((left, right - width), columns, strict=True):
        y = top
        for figure, height in column:
            shapes += figure.placed(x, y).shapes
            y += height
        if unused and bottom - y >= _LEAST_ART_MM:
            height = min(bottom - y - 8, 52)
            place = box_about(x + width / 2, max((y + bottom) / 2, bottom - 10 - height / 2), width - 16, height)
            shapes += fitted(sized_art(unused.pop(0), 100, 0, False, theme), place).shapes
    return list(fitted(Figure(shapes), box).shapes) if max(map(_height, columns)) > bottom - top else shapes
