"""A puzzle in its place on a page, and its solution at the back."""

import re
from typing import NamedTuple

import shapely

from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.appearance.typesetting import BOLD, HEAVY, REGULAR, printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import INSTRUCTION
from runeboard_engine.games.core.analyses import Solution
from runeboard_engine.games.table import instruction_of
from runeboard_engine.words.text import on_one_line
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.lettering import fitted_text
from runeboard_exporters.drawing.outlines import from_shapely, rectangle
from runeboard_exporters.drawing.shapes import Box, Item, Shape
from runeboard_exporters.drawing.themes import DARK, GOLD, theme_of
from runeboard_exporters.print.book import views
from runeboard_exporters.print.book.leaves import Leaves
from runeboard_exporters.print.pages import Window, size_of
from runeboard_exporters.print.stationery import GRAY, short_title, words

_STARS = 5
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_LONGEST_INSTRUCTION = 2_000


class Placed(NamedTuple):
    window: Window
    items: list[Item]


def _instruction(board: Board, *, is_on_the_board: bool) -> str:
    """The designer's own, and whatever that leaves unsaid of the rules as they are now."""
    own = on_one_line(" ".join(text_of(board, each) for each in board.texts if each.id == INSTRUCTION))
    unsaid = [each for each in _SENTENCE_END.split(on_one_line(instruction_of(board))) if each not in own]
    return printable(" ".join(unsaid if is_on_the_board else [own, *unsaid])).strip()[:_LONGEST_INSTRUCTION]


def to_be_found(window: Window) -> list[Item]:
    """The words in a window, with no ink, so that a PDF's reader can search them."""
    return [
        Shape(rectangle(window.on_page(each.box)), text=each.text) for each in window.drawing.captions if not each.space
    ]


def _stars(difficulty: float, right: float, y: float, size: float, leaves: Leaves) -> list[Shape]:
    """Each stands for two points, and is filled as far as the difficulty goes."""
    shapes = []
    for at in range(_STARS):
        x, share = right - (_STARS - at - 0.5) * size * 1.08, min(max(difficulty / 2 - at, 0), 1)
        star = symbols.star(5, 0.5).placed(x, y, size / 2)
        if share:
            part = shapely.clip_by_rect(
                shapely.Polygon(star.points), x - size, y - size, x + size * (share - 0.5), y + size
            )
            shapes.append(Shape(from_shapely(part), DARK if leaves.theme.saves_ink else GOLD))
        shapes.append(Shape(star, None, leaves.theme.strong, size * 0.055))
    return shapes


def head(leaves: Leaves, level: int, title: str, box: Box, size: float, room: float) -> list[Item]:
    """The level's number, and beside it a title no wider than `room`."""
    x, y, theme = box[0] + size * 1.25, box[1] + size / 2, leaves.theme
    lettering = words(title, size * 0.5, x, y, ink=theme.strong, weight=HEAVY, room=room, font=theme.font)
    return [*leaves.badge(level, box[0] + size / 2, y, size), *([lettering] if title else [])]


def heading_of(board: Board) -> str:
    """A title that the board shows itself is not said twice."""
    return "" if views.shows_its_title(board) else short_title(board)


def puzzle(
    leaves: Leaves, level: int, board: Board, answer: Solution | None, answer_page: int, box: Box, *, is_alone: bool
) -> Placed:
    """Alone on its page it is shown as it was designed."""
    (left, top, right, bottom), (width, height), said = box, size_of(box), leaves.said
    size, font = min(max(width / 14, 8.5), 13), leaves.theme.font
    title = heading_of(board) if is_alone else short_title(board)
    items = head(leaves, level, title, box, size, width - size * 4.3)
    if answer:
        rating = said("book.difficulty", difficulty=float(answer.difficulty))
        where, small = said("book.solution-on", page=answer_page), max(size * 0.23, 2.3)
        items += _stars(answer.difficulty, right, top + size * 0.3, size * 0.48, leaves)
        items.append(words(rating, small, right, top + size * 0.82, "right", ink=GRAY, room=size * 2.9, font=font))
        items.append(words(where, small, right, bottom - small / 2, "right", ink=GRAY, weight=REGULAR, font=font))
        bottom -= small * 1.6
    top += size * 1.12
    if text := _instruction(board, is_on_the_board=is_alone):
        block = fitted_text(text, max(size * 0.32, 2.9), width, height * 0.2, REGULAR, theme_of(board).font)
        items.append(block.shape(DARK, (left + right) / 2, top + block.height / 2))
        top += block.height + size * 0.15
    drawing = views.whole(board) if is_alone else views.cut_out(views.essential(board))
    window = views.window_in(drawing, (left, top, right, bottom))
    return Placed(window, [*items, *to_be_found(window)])


def solution(leaves: Leaves, level: int, board: Board, answer: Solution, puzzle_page: int, box: Box) -> Placed:
    (left, top, right, bottom), size, said = box, 7.0, leaves.said
    where = f"{said('book.page', page=puzzle_page)} · {said('book.steps', count=answer.fewest_steps)}"
    note = words(where, 2.7, right, top + size / 2, "right", ink=GRAY, weight=BOLD, font=leaves.theme.font)
    items = head(leaves, level, short_title(board), box, size, max(note.box[0] - left - size * 1.6, 1))
    window = views.window_in(views.solved(board, answer), (left, top + size + 0.5, right, bottom))
    return Placed(window, [*items, note])
