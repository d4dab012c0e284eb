"""What a blank board offers, on the board itself."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from runeboard_editor.starting.ready_layouts import Layout, layouts_for
from runeboard_editor.steps.base import Desk
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.design.tokens import GAP, MARGIN
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import button, clear, configured, styled
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked, tr

_INVITATIONS = {
    "brush": (marked("Drag anywhere to draw your path"), marked("Draw a path")),
    "grid": (marked("Drag a box to fill it with spaces"), marked("Draw a grid")),
}
"""With the game's first tool in hand, and without."""
_SKETCH_PX, _DOTS = (220, 64), 9


class _Sketch(QWidget):
    """A drag, and what it leaves."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(*_SKETCH_PX)
        self.tool = "brush"

    def paintEvent(self, _event: QPaintEvent) -> None:
        width, height = _SKETCH_PX
        if self.tool == "brush":
            curve = QPainterPath(QPointF(12, height - 16))
            curve.cubicTo(width * 0.35, -height * 0.6, width * 0.55, height * 1.4, width - 28, 16)
            shares = (curve.percentAtLength(curve.length() * at / (_DOTS - 1)) for at in range(_DOTS))
            dots = [curve.pointAtPercent(share) for share in shares]
        else:
            dots = [QPointF(50 + 22 * column, 12 + 22 * row) for row in range(2) for column in range(6)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colors().accent), 2))
            painter.setBrush(QColor(colors().tint))
            for dot in dots:
                painter.drawEllipse(dot, 9, 9)
            icons.icon("cursor-default").paint(painter, round(dots[-1].x()) - 6, round(dots[-1].y()) - 4, 28, 28)


class BlankOffer(QObject):
    """Only its buttons take the mouse, so a stroke may begin on its words. It makes way while the stroke lasts."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.canvas)
        self._desk = desk
        self._is_stroking = False
        self._made_for: tuple[str, tuple[Layout, ...], bool] | None = None
        self.card = styled(QFrame(desk.canvas), "card")
        self.card.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._sketch, self.invitation = _Sketch(), styled(plain_label(wrap=False), "title")
        self._room = QWidget()
        column = QVBoxLayout(self.card)
        column.setContentsMargins(2 * MARGIN, MARGIN, 2 * MARGIN, MARGIN)
        self._otherwise = styled(plain_label(tr("or take a ready one:"), wrap=False), "muted")
        for widget in (self._sketch, self.invitation, self._otherwise, self._room):
            column.addWidget(widget, 0, Qt.AlignmentFlag.AlignHCenter)
        # A child of the card would let the mouse through too.
        self.buttons = QWidget(desk.canvas)
        self.buttons.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.buttons.setCursor(Qt.CursorShape.ArrowCursor)
        self._row = QHBoxLayout(self.buttons)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(GAP)
        self._show(False)
        desk.document.changed.connect(self._follow)
        desk.toolbox.chosen.connect(self._follow)
        desk.canvas.dragged.connect(self._dragged)

    def _show(self, is_shown: bool) -> None:
        self.card.setVisible(is_shown)
        self.buttons.setVisible(is_shown)

    def _dragged(self) -> None:
        """A stroke may be made with the keys too."""
        if not self._desk.document.board.spaces and self._is_stroking != self._desk.canvas.is_dragging:
            self._is_stroking = not self._is_stroking
            self._follow()

    def _follow(self, _tool: str = "") -> None:
        board, canvas, current = self._desk.document.board, self._desk.canvas, self._desk.toolbox.current
        tool = game_of(board).habits.first_tool
        # Whoever has another tool, or a picture to trace, has a plan already.
        is_wanted = not (board.spaces or board.pictures) and current in (tool, "select")
        if is_wanted:
            canvas.installEventFilter(self)
            self._fill(tool, layouts_for(board), is_in_hand=current == tool)
            self._place()
        else:
            canvas.removeEventFilter(self)
            self._is_stroking = False
        self._show(is_wanted and not self._is_stroking)

    def _fill(self, tool: str, layouts: tuple[Layout, ...], *, is_in_hand: bool) -> None:
        if self._made_for == (tool, layouts, is_in_hand):
            return
        self._made_for, self._sketch.tool = (tool, layouts, is_in_hand), tool
        invitation, taking = _INVITATIONS[tool]
        self.invitation.setText(tr(invitation) if is_in_hand else tr("Your board is empty"))
        clear(self._row)
        choices = [
            configured(button(tr(each.title), partial(self._take, each)), icon=icons.icon(each.icon, "accent"))
            for each in layouts
        ]
        if not is_in_hand:
            choices.insert(0, button(tr(taking), partial(self._desk.toolbox.choose, tool), role="primary"))
        self._otherwise.setVisible(is_in_hand)
        for choice in choices:
            self._row.addWidget(choice)
            choice.show()
        self.buttons.adjustSize()
        self._room.setFixedSize(self.buttons.size())
        self.card.adjustSize()

    def _place(self) -> None:
        card = self.card
        card.move(self._desk.canvas.rect().center() - card.rect().center())
        left = card.x() + (card.width() - self.buttons.width()) // 2
        self.buttons.move(left, card.geometry().bottom() - MARGIN - self.buttons.height())

    def _take(self, layout: Layout) -> None:
        self._desk.canvas.setFocus()
        self._desk.document.edit(tr(layout.title), layout.make)
        self._desk.toolbox.follow_board()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        elif event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
            is_left = isinstance(event, QMouseEvent) and event.button() == Qt.MouseButton.LeftButton
            self._is_stroking = is_left and event.type() == QEvent.Type.MouseButtonPress
            self._follow()
        return False
