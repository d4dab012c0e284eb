"""Where on the canvas an issue's badge and its bubble go."""

from collections.abc import Set

import numpy as np
from PySide6.QtCore import QPoint, QRect, QSize

from runeboard_editor.canvas.view import Canvas
from runeboard_engine import Board, Issue, Space
from runeboard_engine.board import geometry

_GAPS_PX = 8, 50, 110
_WEIGHT_TO_SEE = 50
_PIXELS_A_SPACE = 40
"""It goes this much further from its badge, rather than hide a space."""


def anchor_of(board: Board, issue: Issue) -> Space | None:
    """The space to blame. An issue of the whole board has none, and is marked at its corner."""
    ids = issue.causes or issue.spaces
    return board.space(ids[0]) if ids else None


def place_beside(canvas: Canvas, badge: QRect, size: QSize, to_see: Set[str]) -> QRect:
    """Near the badge, in view, and over as few spaces as may be, least of all those that it is about."""
    board, viewport = canvas.board, canvas.viewport
    origin = viewport.to_widget(0, 0)
    points = geometry.centers(board.spaces) * viewport.scale + (origin.x(), origin.y())
    weights = np.array([_WEIGHT_TO_SEE if space.id in to_see else 1 for space in board.spaces])
    width, height, middle = size.width(), size.height(), badge.center()

    def in_view(left: int, top: int) -> QRect:
        return QRect(
            QPoint(max(0, min(left, canvas.width() - width)), max(0, min(top, canvas.height() - height))), size
        )

    def cost(gap: int, place: QRect) -> float:
        reach = place.adjusted(-12, -12, 12, 12)
        is_hidden = ((points > (reach.left(), reach.top())) & (points < (reach.right(), reach.bottom()))).all(axis=1)
        return float(weights[is_hidden].sum() + _WEIGHT_TO_SEE * place.intersects(badge) + gap / _PIXELS_A_SPACE)

    places = [
        (gap, in_view(left, top))
        for gap in _GAPS_PX
        for left in (badge.right() + gap, middle.x() - width // 2, badge.left() - gap - width)
        for top in (badge.top() - gap - height, middle.y() - height // 2, badge.bottom() + gap)
    ]
    return min(places, key=lambda each: cost(*each))[1]
