"""The room that texts, titles and legends take on a board."""

from functools import lru_cache

import numpy as np
import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.fonts import font_of, title_font_of
from runeboard_engine.appearance.legend import WIDTH, legend_of
from runeboard_engine.appearance.settings import setting_of
from runeboard_engine.appearance.typesetting import BOLD, HEAVY, LINE_HEIGHT, lines_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Art, Text
from runeboard_engine.board.style import TitleStyle
from runeboard_engine.games.table import instruction_of

TITLE_MARGINS: dict[TitleStyle, tuple[float, float]] = {
    "banner": (1.3, 0.45),
    "sign": (2.0, 0.75),
    "bubble": (1.5, 0.6),
    "arch": (2.8, 0.7),
    "neon": (2.0, 1.0),
    "chalkboard": (2.6, 1.15),
}
"""What a title has more than its words, across and down, in sizes of its type."""
_TUCK, _REACH, _NOTCH, _DROP = 0.6, 1.15, 0.65, 0.32
_WIDEST_SHARE = 0.8
_INSTRUCTION_SHARE = 0.56
"""Of the page. The goal's picture stands beside it."""


def instruction_in_lines(board: Board, words: str, size: float) -> str:
    return "\n".join(line for line, _ in lines_of(words, BOLD, board.width * _INSTRUCTION_SHARE / size, font_of(board)))


def text_of(board: Board, text: Text) -> str:
    if text.follows_the_puzzle:
        return instruction_in_lines(board, instruction_of(board), text.size)
    return text.text or (board.title if text.style == "title" else "")


def longest_line(board: Board) -> float:
    return board.width * _WIDEST_SHARE


def arch_rise(x: float, size: float) -> float:
    """How far the middle of an arch stands above its ends, which are `x` to each side."""
    return min(x * 0.16, size * 1.1)


def banner_tail(x: float, y: float, size: float) -> list[tuple[float, float]]:
    """The corners of the right tail of a banner that reaches from its middle to (x, y)."""
    near, far, drop = x - size * _TUCK, x + size * _REACH, size * _DROP
    return [(near, drop - y), (far, drop - y), (x + size * _NOTCH, drop), (far, y + drop), (near, y + drop)]


def footprints(board: Board) -> list[tuple[Text | Art, BaseGeometry]]:
    parts: list[Text | Art] = [text for text in board.texts if text_of(board, text).strip()]
    parts += [art for art in board.art if art.name == "legend"]
    return [(part, footprint(board, part)) for part in parts]


def footprint(board: Board, part: Text | Art) -> BaseGeometry:
    """Of a text, or of a legend."""
    shape = _text(board, part) if isinstance(part, Text) else _legend(board, part)
    return shapely.affinity.translate(shapely.affinity.rotate(shape, part.angle, (0, 0)), part.x, part.y)


def _box(width: float, height: float, y: float = 0) -> BaseGeometry:
    return shapely.box(-width / 2, y - height / 2, width / 2, y + height / 2)


def _legend(board: Board, art: Art) -> BaseGeometry:
    return _box(art.width, art.width * legend_of(board).height / WIDTH)


def _text(board: Board, text: Text) -> BaseGeometry:
    size, pitch = text.size, LINE_HEIGHT * text.size
    weight, font = (BOLD, font_of(board)) if text.style == "plain" else (HEAVY, title_font_of(board))
    widths = [width * size for _, width in lines_of(text_of(board, text), weight, longest_line(board) / size, font)]
    if text.style == "plain":
        first = -pitch * (len(widths) - 1) / 2
        return shapely.union_all([_box(width, size, first + at * pitch) for at, width in enumerate(widths) if width])
    style = setting_of(board).titles
    across, down = TITLE_MARGINS[style]
    return _title(style, max(widths) + size * across, len(widths) * pitch + size * down, size)


@lru_cache(16)
def _title(style: TitleStyle, width: float, height: float, size: float) -> BaseGeometry:
    if style == "arch":
        along, rise = np.linspace(-1, 1, 13), arch_rise(width / 2, size)
        middle = shapely.LineString(np.column_stack([along * width / 2, (along**2 - 0.5) * rise]))
        return middle.buffer(height / 2, cap_style="flat")
    if style == "banner":
        tail = shapely.Polygon(banner_tail(width / 2, height / 2, size))
        return shapely.union_all([_box(width, height), tail, shapely.affinity.scale(tail, -1, origin=(0, 0))])
    return _box(width, height)
