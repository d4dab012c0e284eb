"""The rules of this very board, on one page if they can be read at that size."""

from collections.abc import Sequence

import shapely

from runeboard_engine.appearance.typesetting import LINE_HEIGHT, REGULAR
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.game import words_of
from runeboard_engine.games.sheet import RuleSheet, SheetLine
from runeboard_engine.games.table import game_of, graph_of
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.drawing.outlines import circle, from_shapely, points_along, rectangle
from runeboard_exporters.drawing.shapes import Box, Figure, Shape, box_about, grown
from runeboard_exporters.drawing.themes import DANGER, Theme, mixed, theme_of
from runeboard_exporters.print import stationery
from runeboard_exporters.print.kit.contents import Group
from runeboard_exporters.print.pages import Page, picture_area, size_of
from runeboard_exporters.print.presets import Paper
from runeboard_exporters.print.stationery import GRAY, accent, fitted, words
from runeboard_exporters.scene.decor import sized_art
from runeboard_exporters.scene.legend import legend

_WIDTH = 184.0
"""The sheet is laid out this wide, and then scaled to the paper."""
_INSET, _GUTTER = 10.0, 7.0
_TYPE_SIZES = [size / 10 for size in range(52, 19, -2)]
_LARGE_TYPE = 4.2
"""Larger type is only for short rules, which leave room for art."""
_SMALL_TYPE, _FLOWING_TYPE = 2.8, 3.3
_LETTERS_ON_A_PAGE, _MOST_LETTERS = 8_000, 100_000
_LEAST_ART_MM = 32
Part = tuple[Figure, float]
"""Drawn from (0, 0) down, with its height."""


def rule_pages(board: Board, groups: Sequence[Group], paper: Paper) -> list[Page]:
    left, top, right, bottom = picture_area(paper)
    scale, rules = (right - left + 8) / _WIDTH, game_of(board).rule_sheet(graph_of(board))
    height, pages = (bottom - top + 4) / scale, []
    for number, body in enumerate(_bodies(board, rules, (_INSET, 46, _WIDTH - _INSET, height - 19)), start=1):
        sheet = Figure(_sheet(board, groups, rules, body, height)).placed(left - 4, top - 1, scale)
        title = words_of(board)("sheet.further-title" if number > 1 else "sheet.title", number=number)
        items = [*stationery.letterhead(board, paper, title), *sheet.shapes]
        pages.append(Page(title, paper.width, paper.height, items=items))
    return pages


def _sheet(board: Board, groups: Sequence[Group], rules: RuleSheet, body: list[Shape], height: float) -> list[Shape]:
    game, theme, said = game_of(board), theme_of(board), words_of(board)
    left, right, middle = _INSET, _WIDTH - _INSET, _WIDTH / 2
    shapes = [*_frame((0, 0, _WIDTH, height), theme), *stationery.banner(board, (left + 29, 10, right - 29, 31))]
    for name, x in zip(game.mascots, (left + 13, right - 13), strict=False):
        shapes += fitted(sized_art(name, 100, 0, False, theme), box_about(x, 22, 27, 27)).shapes
    cards = [said("kit.card", count=deck.total, deck=deck.title[:40]) for deck in inventory_of(board).decks_in_play]
    box = said("sheet.box", contents=said.listed([said("sheet.board"), *(group.title for group in groups), *cards]))
    shapes.append(words(box, 3.6, middle, 39.5, "center", ink=accent(theme), room=right - left))
    shapes += body
    footnote = height - 14.5
    if any(rule.is_ruling for each in rules.values() for rule in each):
        note = words(said("sheet.ruling"), 2.8, middle + 2, footnote, "center", ink=GRAY, weight=REGULAR)
        shapes += [_bullet(True, note.box[0] - 2.5, footnote, 3.2, theme), note]
    return [*shapes, words(game.credit(board), 2.8, middle, footnote + 4.5, "center", ink=GRAY, weight=REGULAR)]


def _frame(box: Box, theme: Theme) -> list[Shape]:
    if theme.saves_ink:
        return [Shape(rectangle(box, 5), None, theme.trim, 0.3)]
    inner, stud = grown(box, -3.6), symbols.star(4, 0.45)
    return [
        Shape(from_shapely(shapely.box(*grown(box, -4)).buffer(4)), theme.frame),
        Shape(rectangle(inner, 3), theme.blank, theme.trim, 0.7),
        *(
            Shape(stud.placed(x, y, 0.9), mixed(theme.frame, theme.trim, 0.7))
            for x, y in points_along(shapely.box(*grown(box, -4)).buffer(2.3).exterior, 7, 200).tolist()
        ),
    ]


def _bullet(is_ruling: bool, x: float, y: float, size: float, theme: Theme) -> Shape:
    if is_ruling:
        return Shape(symbols.star().placed(x, y, size * 0.42), DANGER)
    return Shape(circle(size * 0.16, x, y), accent(theme))


def _section(title: str, rules: Sequence[SheetLine], size: float, width: float, theme: Theme) -> Part:
    shapes = stationery.heading(title, size * 1.4, 0, size * 0.8, width, theme) if title else []
    y, indent = size * 2.1 if title else 0, size * 1.25
    for rule in rules:
        shapes.append(_bullet(rule.is_ruling, size * 0.42, y + size * LINE_HEIGHT / 2, size, theme))
        text, y = stationery.paragraph(rule.text, size, indent, y, width - indent)
        shapes.append(text)
        y += size * 0.45
    return Figure(shapes), y + size * 0.8


def _height(parts: Sequence[Part]) -> float:
    return sum(height for _, height in parts)


def _two_columns(board: Board, rules: RuleSheet, size: float, width: float, theme: Theme) -> list[list[Part]]:
    """The sections in order, split as evenly as can be, and the key to the board's signs under the shorter column."""
    parts = [_section(title, each, size, width, theme) for title, each in rules.items()]
    key = legend(board, theme, min(width - 1, size * 18), 0)
    has_entries = any(shape.text for shape in key.shapes)
    ways = [[parts[:at], parts[at:]] for at in range(1, len(parts) + 1)]
    for columns in ways if has_entries else ():
        min(columns, key=_height).append((key.placed(width / 2, -key.box[1]), size_of(key.box)[1]))
    return min(ways, key=lambda columns: max(map(_height, columns)))


def _bodies(board: Board, rules: RuleSheet, box: Box) -> list[list[Shape]]:
    """One for each page. Long rules flow from column to column, and go without the key."""
    left, top, right, bottom = box
    width, theme = (right - left - _GUTTER) / 2, theme_of(board)
    letters = sum(len(line.text) for lines in rules.values() for line in lines)
    if letters > _MOST_LETTERS:
        raise ExportError(f"The rule sheet has more than the limit of {_MOST_LETTERS:,} characters. Shorten the rules.")
    if not board.has_own_rules or (
        letters < _LETTERS_ON_A_PAGE
        and max(map(_height, _two_columns(board, rules, _SMALL_TYPE, width, theme))) <= bottom - top
    ):
        return [_body(board, rules, box, theme)]
    columns: list[list[Shape]] = [[]]
    y = top
    for title, lines in rules.items():
        for index, line in enumerate(lines):
            figure, height = _section("" if index else title, [line], _FLOWING_TYPE, width, theme)
            shrink = min(1, (bottom - top) / height)
            if y > top and y + height * shrink > bottom:
                columns, y = [*columns, []], top
            columns[-1] += figure.placed(left if len(columns) % 2 else right - width, y, shrink).shapes
            y += height * shrink - _FLOWING_TYPE * (0.8 if index < len(lines) - 1 else 0)
    return [[shape for column in columns[at : at + 2] for shape in column] for at in range(0, len(columns), 2)]


def _body(board: Board, rules: RuleSheet, box: Box, theme: Theme) -> list[Shape]:
    """In the largest type that fits. Some of the board's own art fills what short rules leave."""
    left, top, right, bottom = box
    width = (right - left - _GUTTER) / 2
    for size in _TYPE_SIZES:
        columns = _two_columns(board, rules, size, width, theme)
        if max(map(_height, columns)) <= (bottom - top) * (0.75 if size > _LARGE_TYPE else 1):
            break
    unused = [
        name for name in dict.fromkeys(art.name for art in board.art) if name not in ("legend", *game_of(board).mascots)
    ]
    shapes: list[Shape] = []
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
