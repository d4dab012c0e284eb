"""Drag a thing from the palette onto the board."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLabel

from runeboard_editor.canvas.input import Marks, Pointer
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.tools.base import Workbench
from runeboard_editor.tools.placing import place, preview
from runeboard_editor.widgets.chips import Chip
from runeboard_engine.edits.dropping import Drawing, Thing

_GHOST_PX = 34
_BESIDE = QPoint(10, 8)
"""From the pointer, so that the space under it can be seen."""
_Type = QEvent.Type


class Carrier(QObject):
    """It follows the mouse itself. The system's dragging would stop the window's own loop, and meet the file drops."""

    dropped = Signal(object)
    """With the `Thing`, once it is on the board."""

    def __init__(self, bench: Workbench, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._bench, self._canvas = bench, canvas
        self._pressed_at: QPointF | None = None
        self._chip: Chip | None = None
        self._pointer: Pointer | None = None
        self.ghost: QLabel | None = None
        self._things: dict[QObject, Thing] = {}
        canvas.underlays.append(self.marks)

    def chip(self, chip: Chip, thing: Thing, choose: Callable[[], object]) -> Chip:
        """Let a chip be dragged, as well as clicked."""
        self._things[chip] = thing
        chip.destroyed.connect(lambda: self._things.pop(chip))
        chip.setCursor(Qt.CursorShape.OpenHandCursor)
        chip.clicked.connect(lambda: choose())
        chip.installEventFilter(self)
        return chip

    def marks(self, pixel: float) -> Marks:
        if self._chip is None or self._pointer is None:
            return ()
        return preview(self._bench, self._things[self._chip], self._pointer, pixel)

    def eventFilter(self, chip: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and isinstance(chip, Chip):
            return self._follow(chip, event)
        if chip is self._chip and isinstance(event, QKeyEvent):
            # No shortcut may change the board under the drag.
            event.accept()
            if event.type() == _Type.KeyPress and event.key() == Qt.Key.Key_Escape:
                self._let_go()
            return True
        if chip is self._chip and event.type() in (_Type.Hide, _Type.WindowDeactivate):
            self._let_go()
        return False

    def _follow(self, chip: Chip, event: QMouseEvent) -> bool:
        is_left = event.button() == Qt.MouseButton.LeftButton
        if event.type() in (_Type.MouseButtonPress, _Type.MouseButtonDblClick):
            self._let_go()
            self._pressed_at = event.position() if is_left else None
        elif event.type() == _Type.MouseButtonRelease and is_left:
            pointer = self._chip and self._over_the_board(event)
            self._let_go()
            if pointer and place(self._bench, thing := self._things[chip], pointer):
                self.dropped.emit(thing)
        elif event.type() == _Type.MouseMove:
            if self._pressed_at is not None and not self._chip and self._has_left(chip, event.position()):
                self._pick_up(chip)
            if self._chip:
                self._carry(chip, event)
            # Or else the chip would go down again as the pointer came back, and be clicked.
            return self._chip is not None or self._pressed_at is None
        return False

    def _has_left(self, chip: Chip, position: QPointF) -> bool:
        """A click with an unsteady hand is still a click."""
        is_far = (position - (self._pressed_at or QPointF())).manhattanLength() >= QApplication.startDragDistance()
        return is_far and not chip.rect().contains(position.toPoint())

    def _pick_up(self, chip: Chip) -> None:
        self._chip = chip
        self.ghost = QLabel(chip.window())
        self.ghost.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.ghost.setPixmap(chip.picture().pixmap(_GHOST_PX))
        self.ghost.adjustSize()
        chip.setDown(False)
        chip.setCursor(Qt.CursorShape.ClosedHandCursor)
        chip.grabKeyboard()

    def _over_the_board(self, event: QMouseEvent) -> Pointer | None:
        position, board = self._canvas.mapFromGlobal(event.globalPosition()), self._bench.document.board
        pointer = self._canvas.pointer_at(position, event.modifiers())
        is_on_the_page = 0 <= pointer.point[0] <= board.width and 0 <= pointer.point[1] <= board.height
        return pointer if is_on_the_page and self._canvas.rect().contains(position.toPoint()) else None

    def _carry(self, chip: Chip, event: QMouseEvent) -> None:
        assert self.ghost
        self._pointer = self._over_the_board(event)
        self.ghost.move(chip.window().mapFromGlobal(event.globalPosition().toPoint()) + _BESIDE)
        # Over the board, a drawing is shown at its real size.
        self.ghost.setVisible(self._pointer is None or not isinstance(self._things[chip], Drawing))
        self._canvas.update()

    def _let_go(self) -> None:
        if self._chip and self.ghost:
            self._chip.releaseKeyboard()
            self._chip.setCursor(Qt.CursorShape.OpenHandCursor)
            self.ghost.hide()
            self.ghost.deleteLater()
            self._canvas.update()
        self._chip = self._pointer = self._pressed_at = self.ghost = None
