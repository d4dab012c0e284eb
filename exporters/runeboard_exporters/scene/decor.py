"""What the designer places for looks: art and text."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.appearance.footprints import longest_line, text_of
from runeboard_engine.appearance.legend import TEXT_SIZE
from runeboard_engine.appearance.typesetting import BOLD
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Art, Picture, Text
from runeboard_engine.board.stacking import Decor
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.art import WIDTH, art, line_art
from runeboard_exporters.drawing.art.climbers import ladder, snake
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.shapes import Box, Caption, Figure, Item, Shape, box_about
from runeboard_exporters.drawing.themes import DANGER, DARK, GOLD, WHITE, Theme, lightness, theme_of
from runeboard_exporters.scene import legend
from runeboard_exporters.scene.pictures import picture_items, pictures
from runeboard_exporters.scene.titles import title_figure

_DARK_GROUND = 0.6


def _moved(box: Box, x: float, y: float) -> Box:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


@lru_cache(256)
def sized_art(name: str, width: float, angle: float, mirrored: bool, theme: Theme) -> Figure:
    if name in ("snake", "ladder"):
        figure = (snake(90, 4, 0) if name == "snake" else ladder(90, 7)).placed(-45)
    elif name == "target":
        figure = Figure(
            [replace(ring, stroke=DARK, width=1) for ring in symbols.target(WIDTH / 2, DANGER, WHITE, GOLD)]
        )
    else:
        figure = art(name)
    figure = line_art(figure) if theme.saves_ink else figure
    return figure.placed(0, 0, width / WIDTH, angle, mirrored)


def art_figure(board: Board, placed: Art) -> Figure:
    theme = theme_of(board)
    if placed.name == "legend":
        return legend.legend(board, theme, placed.width, placed.angle)
    return sized_art(placed.name, placed.width, placed.angle, placed.mirrored, theme)


def art_box(board: Board, placed: Art) -> Box:
    return _moved(art_figure(board, placed).box, placed.x, placed.y)


def text_figure(board: Board, text: Text) -> Figure:
    if text.style == "plain" and is_maze(board) and lightness(theme_of(board).ground) < _DARK_GROUND:
        return _on_a_plate(text_of(board, text), longest_line(board), text.size, text.angle, theme_of(board))
    return _lettered(text_of(board, text), longest_line(board), text.style, text.size, text.angle, theme_of(board))


def text_box(board: Board, text: Text) -> Box:
    figure = text_figure(board, text)
    return (
        _moved(figure.box, text.x, text.y)
        if text_of(board, text).strip()
        else box_about(text.x, text.y, text.size, text.size)
    )


@lru_cache(512)
def _lettered(words: str, wrap: float, style: str, size: float, angle: float, theme: Theme) -> Figure:
    if style == "title":
        return title_figure(words, size, wrap, theme).placed(angle=angle)
    block = typeset(words, size, BOLD, wrap, font=theme.font)
    return Figure([Shape(block.outline, None, theme.blank, size * 0.24), block.shape(DARK)]).placed(angle=angle)


@lru_cache(64)
def _on_a_plate(words: str, wrap: float, size: float, angle: float, theme: Theme) -> Figure:
    """A maze's instruction is small, and a pale edge is not enough for it on a dark ground."""
    block = typeset(words, size, BOLD, wrap, font=theme.font)
    plate = rectangle(box_about(0, 0, block.width + size * 1.1, block.height + size * 0.35), size * 0.7)
    return Figure([Shape(plate, theme.blank), block.shape(DARK)]).placed(angle=angle)


def painted(board: Board, parts: Iterable[Decor], page: Box, editing: bool) -> list[Item]:
    items: list[Item] = []
    for part in parts:
        if isinstance(part, Picture):
            items += pictures(board, page, editing, [part])
        elif isinstance(part, Art) or text_of(board, part).strip():
            items += decoration(board, part)
    return items


def captions(board: Board) -> list[Caption]:
    """Of the legends and the texts."""
    legends = [art for art in board.art if art.name == "legend"]
    worded = [(words, text) for text in board.texts if (words := text_of(board, text)).strip()]
    return [
        *(Caption("Legend", art_box(board, art), TEXT_SIZE * art.width / WIDTH) for art in legends),
        *(Caption(words, text_box(board, text), text.size) for words, text in worded),
    ]


def decoration(board: Board, part: Art | Text | Picture) -> list[Item]:
    """One part by itself, as the editor shows it."""
    if isinstance(part, Picture):
        return picture_items(board, part)
    return [(art_figure(board, part) if isinstance(part, Art) else text_figure(board, part)).at(part.x, part.y)]
