"""A level that is not a puzzle: its board, and under it its rules, on as many pages as they take."""

from collections.abc import Iterator
from functools import cache, partial

from runeboard_engine.board.board import Board
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.games.wording.sheet import SheetLine
from runeboard_engine.words.catalog import words_of
from runeboard_exporters.drawing.shapes import Box, Item
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.print.book import views
from runeboard_exporters.print.book.leaves import Leaves
from runeboard_exporters.print.book.puzzles import head, heading_of, to_be_found
from runeboard_exporters.print.kit.contents import all_but_the_board
from runeboard_exporters.print.kit.rule_sheet import Part, require_short, section
from runeboard_exporters.print.pages import Page, size_of
from runeboard_exporters.print.stationery import short_title

_HEAD_MM, _GUTTER_MM = 13.0, 7.0
_TYPE_SIZES = 3.8, 3.4, 3.1, 2.8
_BOARD_SHARES = 0.7, 0.6, 0.5
"""Of the page's height. Rather than be smaller, the board takes the whole page, and the rules the next."""


def _paragraphs(board: Board, size: float, width: float) -> list[Part]:
    """The first under each heading carries it."""
    said, theme, rules = words_of(board), theme_of(board), game_of(board).rule_sheet(graph_of(board))
    require_short(rules)
    lines = (
        [("", SheetLine(said("book.need", things=said.listed(things))))] if (things := all_but_the_board(board)) else []
    )
    lines += [
        ("" if at else title, line._replace(is_ruling=False))
        for title, each in rules.items()
        for at, line in enumerate(each)
    ]
    lines.append(("", SheetLine(game_of(board).credit(board), is_story=True)))
    parts = [section(title, [line], size, width, theme) for title, line in lines if line.text]
    return [(figure, height - size * 0.7) for figure, height in parts]


def _flowed(leaves: Leaves, parts: list[Part], number: int, top: float) -> list[list[Item]]:
    """Down two columns, from `top` on the first page, and from under the head on each further one."""
    pages: list[list[Item]] = [[]]
    column, y = 0, top
    for figure, height in parts:
        _, first, _, bottom = leaves.body(number)
        shrink = min(1, (bottom - first - _HEAD_MM - 3) / height)
        while y + height * shrink > bottom + 0.01:
            if column := 1 - column:
                y = top
            else:
                pages.append([])
                y = top = first + _HEAD_MM + 3
        left, _, right, _ = leaves.body(number + len(pages) - 1)
        pages[-1] += figure.placed((left + right + _GUTTER_MM) / 2 if column else left, y, shrink).shapes
        y += height * shrink
    return pages


def _areas(board: Board, body: Box) -> Iterator[Box]:
    """For the board, in the order of preference."""
    left, top, right, bottom = body
    top += _HEAD_MM + 2
    for share in _BOARD_SHARES:
        scale = views.scale_into((0, 0, board.width, board.height), (left, top, right, top + (bottom - top) * share))
        yield left, top, right, top + board.height * scale


def _set(leaves: Leaves, board: Board, number: int) -> tuple[Box, list[list[Item]]]:
    """The board's place, and the rules on each page."""
    left, top, right, bottom = body = leaves.body(number)
    parts = cache(partial(_paragraphs, board, width=(right - left - _GUTTER_MM) / 2))
    for area in dict.fromkeys(_areas(board, body)):
        for size in _TYPE_SIZES:
            if len(texts := _flowed(leaves, parts(size), number, area[3] + 4)) == 1:
                return area, texts
    tries = (_flowed(leaves, parts(size), number, bottom) for size in _TYPE_SIZES)
    return (left, top + _HEAD_MM + 2, right, bottom), min(tries, key=len)


def game_pages(leaves: Leaves, level: int, board: Board, number: int) -> list[Page]:
    (area, texts), width, said = _set(leaves, board, number), size_of(leaves.body(number))[0], leaves.said
    window = views.window_in(views.whole(board), area)
    pages = []
    for at, items in enumerate(texts):
        title = said("book.continued", number=level) if at else heading_of(board)
        top = head(leaves, level, title, leaves.body(number + at), _HEAD_MM, width - _HEAD_MM * 1.3)
        name = title if at else f"{level}. {short_title(board)}"
        pages.append(
            leaves.page(number + at, name, [] if at else [window], [*top, *([] if at else to_be_found(window)), *items])
        )
    return pages
