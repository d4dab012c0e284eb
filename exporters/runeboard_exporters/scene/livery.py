"""What makes cards, tokens and standees look as if they came in the same box as their board."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import get_args

import numpy as np

from runeboard_engine.appearance.settings import theme_name
from runeboard_engine.board.board import Board
from runeboard_engine.board.style import FirstTheme
from runeboard_exporters.drawing.outlines import joined, rectangle
from runeboard_exporters.drawing.shapes import Box, Figure, Lines, Shape, Stamps
from runeboard_exporters.drawing.themes import SET_INKS, Theme, channels, theme_of
from runeboard_exporters.scene.patterns import PATTERNS, Field

_TOO_ALIKE = 0.25


def wears_livery(board: Board) -> bool:
    """The first themes share one design, until the designer gives one a ground or a frame of their own."""
    style = board.style
    is_restyled = bool(style.pattern or style.ground_ink or style.frame_ink)
    return not theme_of(board).saves_ink and (is_restyled or theme_name(board) not in get_args(FirstTheme))


def set_inks(board: Board) -> tuple[str, ...]:
    """Dark inks that tell decks, or tokens, apart."""
    if not wears_livery(board):
        return SET_INKS
    own = theme_of(board).strong
    return own, *(ink for ink in SET_INKS if np.linalg.norm(channels(ink) - channels(own)) > _TOO_ALIKE)


@lru_cache(16)
def swatch(theme: Theme, box: Box, scale: float) -> Figure:
    """A cutting of the board's ground, with its pattern made smaller."""
    left, top, right, bottom = box
    whole = 0, 0, (right - left) / scale, (bottom - top) / scale
    shapes = [Shape(rectangle(whole), theme.ground)]
    for item in PATTERNS[theme.setting.pattern](Field(theme, whole, whole, None)):
        if isinstance(item, Stamps):
            shapes += _stamped(item, whole)
        elif isinstance(item, Lines | Shape):
            shapes.append(item.shape if isinstance(item, Lines) else item)
    return Figure([shape for shape in shapes if shape.outline.verbs]).placed(left, top, scale)


def _stamped(stamps: Stamps, box: Box) -> Iterator[Shape]:
    """Without those that would reach over the edge."""
    own, points = stamps.figure.box, stamps.points
    points = points[((points + own[:2] >= box[:2]) & (points + own[2:] <= box[2:])).all(axis=1)]
    for shape in stamps.figure.shapes:
        if isinstance(shape, Shape):
            yield replace(shape, outline=joined(shape.outline.placed(x, y) for x, y in points))
