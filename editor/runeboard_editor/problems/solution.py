"""A puzzle's solution and dead ends on the board, and what they come to in words."""

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout

from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.checker import Checker
from runeboard_editor.widgets.design.tokens import GAP
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import styled, tip
from runeboard_engine import Board
from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.board.rule_options import order_of
from runeboard_engine.games.core.analyses import Solution
from runeboard_engine.language import tr, trn
from runeboard_exporters.drawing.outlines import from_svg
from runeboard_exporters.drawing.shapes import Figure, Item, Shape, Stamps
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import jumps, spots
from runeboard_exporters.scene.maze.way_line import way_line, way_width

_DEAD_END, _CROSS = "#e08a1e", from_svg("M-1-1L1 1M1-1L-1 1")
_OVERLAY = "solution"


def in_words(solution: Solution) -> str:
    facts = [
        trn("{count} step", "{count} steps", solution.fewest_steps),
        trn("{count} dead end", "{count} dead ends", len(solution.dead_ends)),
        tr("Difficulty {difficulty:.1f} of 10", difficulty=solution.difficulty),
    ]
    if solution.is_only:
        facts.append(tr("The only solution"))
    elif solution.is_only_shortest:
        facts.append(
            tr("The only shortest solution") if solution.is_only is None else tr("There are longer solutions too")
        )
    else:
        facts.append(tr("Other solutions are as short"))
    return " · ".join(facts)


def marks_of(board: Board, solution: Solution) -> list[Item]:
    """A blind alley that the solution has to enter is no false way."""
    width, taken = way_width(board), set(solution.spaces)
    ends = [(space.x, space.y) for space in map(board.space, solution.dead_ends) if space.id not in taken]
    cross = Figure([Shape(_CROSS.placed(scale=width * 0.62), None, _DEAD_END, width * 0.42)], _DEAD_END)
    line = way_line(board, solution.spaces, jumps=solution.jumps)
    return [*([Stamps(cross, np.array(ends))] if ends else []), *line, *_kept_in_view(board)]


def _kept_in_view(board: Board) -> list[Item]:
    """Keys and doors lie over the line, as on paper. Spots in every cell would hide it."""
    if not (board.types and is_maze(board)) or order_of(board.rules):
        return []
    return spots.spaces(board, theme_of(board), jumps.trailed(board), False, board)


class Readout(QFrame):
    """It floats at the foot of the canvas, and shows only what was worked out from the very board that is open."""

    def __init__(self, checker: Checker, canvas: Canvas, action: QAction) -> None:
        super().__init__(canvas)
        styled(self, "card")
        self._checker, self._canvas, self._action = checker, canvas, action
        self._drawn: Solution | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.switch, self.words = QCheckBox(tr("Show the solution")), plain_label(wrap=False)
        self.switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.switch.setToolTip(tip(tr("The line is the solution, and the crosses are dead ends. Neither is printed.")))
        self.switch.clicked.connect(lambda: action.setChecked(self.switch.isChecked()))
        row = QHBoxLayout(self)
        row.setContentsMargins(GAP, 2, GAP, 2)
        row.setSpacing(2 * GAP)
        row.addWidget(self.switch)
        row.addWidget(self.words)
        canvas.installEventFilter(self)

    def follow(self, *, is_on: bool) -> None:
        solution = self._checker.solution if is_on else None
        self.switch.setChecked(self._action.isChecked())
        if solution:
            self.words.setText(in_words(solution))
        else:
            self.words.setText(tr("Solving…") if self._checker.findings is None else tr("No solution found"))
        self.setVisible(is_on)
        self._place()
        self._canvas.keep_foot_free(self.height() if is_on else 0)
        if (drawn := solution if self._action.isChecked() else None) is not self._drawn:
            self._drawn = drawn
            self._canvas.set_overlay(_OVERLAY, self._items if drawn else None)

    def _items(self, board: Board) -> list[Item]:
        return marks_of(board, self._drawn) if self._drawn and self._drawn is self._checker.solution else []

    def _place(self) -> None:
        size = self.sizeHint()
        width = min(size.width(), self._canvas.width() - 2 * GAP)
        self.setGeometry(GAP, self._canvas.height() - size.height() - 4, width, size.height())

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False
