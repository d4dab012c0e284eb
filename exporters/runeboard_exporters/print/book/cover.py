"""A book's cover, in the look of its levels: the title, one of its boards, and the cast of all of them."""

import math
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

import shapely

from runeboard_engine.appearance.settings import setting_of, theme_name, walls_of
from runeboard_engine.appearance.typesetting import BOLD, HEAVY
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_exporters.drawing.emblems import MADE_TO_MEASURE
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.portraits import edged
from runeboard_exporters.drawing.shapes import Box, Drawing, Figure, Item, Shape, box_about
from runeboard_exporters.drawing.themes import DARK, Theme
from runeboard_exporters.print.book import views
from runeboard_exporters.print.book.leaves import Leaves
from runeboard_exporters.print.pages import Page, Window, middle_of, size_of
from runeboard_exporters.print.stationery import fitted, marks, words
from runeboard_exporters.scene.decor import sized_art
from runeboard_exporters.scene.titles import title_figure

_CELLS_ON_A_COVER = 170


class _Arrangement(NamedTuple):
    """In shares of the cover. Nobody stands on the board."""

    board: tuple[float, float, float, float]
    """Its middle, its width and its height."""
    cast: tuple[Point, ...]


_AROUND_A_DISC = _Arrangement((0.5, 0.595, 0.72, 0.5), ((0.16, 0.37), (0.84, 0.37), (0.84, 0.81), (0.16, 0.81)))
_IN_A_ROW = _Arrangement((0.5, 0.525, 0.84, 0.4), ((0.185, 0.8), (0.395, 0.8), (0.605, 0.8), (0.815, 0.8)))
_ON_ITS_SIDE = _Arrangement((0.5, 0.595, 0.5, 0.53), ((0.15, 0.45), (0.85, 0.45), (0.85, 0.76), (0.15, 0.76)))


def _blank_like(model: Board, width: float, height: float) -> Board:
    return Board(width=width, height=height, theme=theme_name(model), style=model.style.replace(walls=None))


def _is_round(board: Board) -> bool:
    return any(each.shape == "sector" for each in board.spaces[:1])


def _hero(boards: Sequence[Board]) -> Board:
    """A maze that is neither bare nor crowded, and best a round one. It should need no explaining."""

    def fault(board: Board) -> float:
        has_more = bool(board.types or board.passages)
        return abs(math.log(len(board.spaces) / _CELLS_ON_A_COVER)) + 1.2 * (not _is_round(board)) + 0.6 * has_more

    return min((each for each in boards if each.spaces and walls_of(each)), key=fault, default=boards[0])


def _shown(board: Board) -> Drawing:
    if not (board.spaces and walls_of(board)):
        return views.whole(board)
    hull = shapely.MultiPoint(geometry.centers(board.spaces)).convex_hull
    inside = tuple(each for each in board.art if each.space and shapely.contains_xy(hull, each.x, each.y))
    return views.cut_out(views.without_decor(board).model_copy(update={"art": inside}))


def _cast(boards: Sequence[Board]) -> list[str]:
    """Those who set out in the mazes come first."""
    seekers = [board.style.start for board in boards if board.style.start and board.style.start != "none"]
    others = [art.name for board in boards for art in board.art]
    names = dict.fromkeys([*seekers, *others, *setting_of(boards[0]).scenery])
    return [name for name in names if name not in MADE_TO_MEASURE]


def _title(text: str, box: Box, theme: Theme) -> Figure:
    """On the number of lines that makes it largest."""
    widths = {max(math.ceil(len(text) / lines) + extra, 1) for lines in (1, 2, 3) for extra in (0, 3)}
    texts = sorted({textwrap.fill(text, width, break_long_words=False) for width in widths})
    figures = [title_figure(each, 10, 900, theme) for each in texts]

    def scale(figure: Figure) -> float:
        return min(room / (size or 1) for room, size in zip(size_of(box), size_of(figure.box), strict=True))

    return fitted(max(figures, key=scale), box, 3)


def _plate(text: str, size: float, box: Box, theme: Theme) -> list[Shape]:
    (x, y), room = middle_of(box), size_of(box)[0] - 2 * size
    lettering = words(text, size, x, y, "center", ink=theme.strong, weight=HEAVY, room=room, font=theme.font)
    plate = box_about(x, y, size_of(lettering.box)[0] + 2 * size, size * 1.9)
    return [Shape(rectangle(plate, size * 0.95), theme.blank, theme.strong, 0.6), lettering]


def _name_plate(text: str, box: Box, theme: Theme) -> list[Shape]:
    (left, _, right, bottom), (_, y), height = box, middle_of(box), size_of(box)[1]
    room = (right - left) * 0.42
    lettering = words(text, height * 0.27, left + 5, y + height * 0.1, weight=BOLD, room=room, font=theme.font)
    line = (lettering.box[2] + 3, bottom - height * 0.27), (right - 5, bottom - height * 0.27)
    return [Shape(rectangle(box, 3), theme.blank, theme.strong, 0.6), lettering, marks([line], DARK, 0.3)]


def cover(leaves: Leaves, boards: Sequence[Board], subtitle: str) -> Page:
    theme, area = leaves.theme, leaves.printable(1)
    (left, top, _, _), (width, height) = area, size_of(area)
    is_upright = height > width

    def place(x: float, y: float, across: float, down: float) -> Box:
        return box_about(left + x * width, top + y * height, across * width, down * height)

    ground = views.whole(_blank_like(boards[0], width, height))
    hero = _hero(boards)
    arranged = _ON_ITS_SIDE if not is_upright else _AROUND_A_DISC if _is_round(hero) else _IN_A_ROW
    shown = views.window_in(_shown(hero), place(*arranged.board))
    items: list[Item] = []
    side = min(width, height) * (0.185 if is_upright else 0.24)
    # The first of the cast stands where the way in is.
    starts = [shown.on_page((each.x, each.y) * 2)[:2] for each in hero.spaces if each.kind == "start"]
    places = [(left + x * width, top + y * height) for x, y in arranged.cast]
    places.sort(key=lambda place: min((math.dist(place, start) for start in starts), default=0))
    for name, (x, y) in zip(_cast([hero, *boards]), places, strict=False):
        art = sized_art(name, 100, 0, False, theme)
        figure = fitted(art, box_about(x, y, side, side))
        items += (figure if theme.saves_ink else edged(figure, 0.9)).shapes
    items += _title(leaves.title, place(0.5, 0.155, 0.84, 0.2), theme).shapes
    items += _plate(subtitle, height * 0.02 if is_upright else 5, place(0.5, 0.29, 0.8, 0.05), theme)
    items += _name_plate(leaves.said("book.owner"), place(0.5, 0.91, 0.74 if is_upright else 0.5, 0.06), theme)
    paper = leaves.paper
    return Page(
        leaves.said("book.cover"),
        paper.width,
        paper.height,
        Window(ground, ground.box, left, top),
        items,
        insets=[shown],
    )
