"""The room that texts, banners and legends take on a board. All three are painted over its spaces."""

from typing import NamedTuple

import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.fonts import font_of
from runeboard_engine.appearance.legend import WIDTH, legend_of
from runeboard_engine.appearance.typesetting import BOLD, HEAVY, LINE_HEIGHT, lines_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Art, Text

# A banner's measures, in sizes of its type.
BANNER_MARGINS = 1.3, 0.45
"""What it has more than its words, across and down."""
_TUCK, _REACH, _NOTCH, _DROP = 0.6, 1.15, 0.65, 0.32
_WIDEST_SHARE = 0.8


class Setting(NamedTuple):
    """How a text's words are set."""

    words: str
    weight: int
    wrap: float


def text_of(board: Board, text: Text) -> str:
    return text.text or (board.title if text.style == "title" else "")


def setting_of(board: Board, text: Text) -> Setting:
    return Setting(text_of(board, text), HEAVY if text.style == "title" else BOLD, board.width * _WIDEST_SHARE)


def banner_tail(x: float, y: float, size: float) -> list[tuple[float, float]]:
    """The corners of the right tail of a banner that reaches from its middle to (x, y)."""
    near, far, drop = x - size * _TUCK, x + size * _REACH, size * _DROP
    return [(near, drop - y), (far, drop - y), (x + size * _NOTCH, drop), (far, y + drop), (near, y + drop)]


def footprints(board: Board) -> list[tuple[Text | Art, BaseGeometry]]:
    shapes: list[tuple[Text | Art, BaseGeometry]] = [
        (text, _text(board, text)) for text in board.texts if text_of(board, text).strip()
    ]
    shapes += [(art, _legend(board, art)) for art in board.art if art.name == "legend"]
    return [
        (part, shapely.affinity.translate(shapely.affinity.rotate(shape, part.angle, (0, 0)), part.x, part.y))
        for part, shape in shapes
    ]


def _box(width: float, height: float, y: float = 0) -> BaseGeometry:
    return shapely.box(-width / 2, y - height / 2, width / 2, y + height / 2)


def _legend(board: Board, art: Art) -> BaseGeometry:
    return _box(art.width, art.width * legend_of(board).height / WIDTH)


def _text(board: Board, text: Text) -> BaseGeometry:
    (words, weight, wrap), size = setting_of(board, text), text.size
    widths = [width * size for _, width in lines_of(words, weight, wrap / size, font_of(board))]
    pitch = LINE_HEIGHT * size
    if text.style == "plain":
        first = -pitch * (len(widths) - 1) / 2
        return shapely.union_all([_box(width, size, first + at * pitch) for at, width in enumerate(widths) if width])
    width, height = max(widths) + size * BANNER_MARGINS[0], len(widths) * pitch + size * BANNER_MARGINS[1]
    tail = shapely.Polygon(banner_tail(width / 2, height / 2, size))
    return shapely.union_all([_box(width, height), tail, shapely.affinity.scale(tail, -1, origin=(0, 0))])
