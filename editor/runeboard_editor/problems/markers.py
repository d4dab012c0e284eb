"""Each issue's badge on the board, and the bubble beside it with its message and its fix."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QAbstractButton, QToolButton, QWidget

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Marks
from runeboard_editor.canvas.spotlight import Spotlight
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.checker import Checker, Finding
from runeboard_editor.document.document import Document
from runeboard_editor.problems.card import IssueCard
from runeboard_editor.problems.placing import anchor_of, place_beside
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.pieces import configured
from runeboard_engine import Space
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.language import tr
from runeboard_exporters.drawing.shapes import Item
from runeboard_exporters.drawing.themes import DARK

_MOST_BADGES = 20
_MOST_RINGS, _MANY, _FEW = 400, 12, 4
_BADGE_PX, _BUBBLE_PX = 24, 290
_INKS = {"error": "#d8281c", "warning": "#ffb300"}
"""They lie on the board, which is the same in light and dark."""


class Badge(QAbstractButton):
    def __init__(self, canvas: Canvas, finding: Finding, space: Space | None) -> None:
        super().__init__(canvas)
        self.finding, self.space = finding, space
        self.setFixedSize(_BADGE_PX, _BADGE_PX)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(finding.issue.message)

    def paintEvent(self, _event: QEvent) -> None:
        severity, font = self.finding.issue.severity, self.font()
        font.setBold(True)
        font.setPixelSize(_BADGE_PX * 2 // 3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colors().focus), 3) if self.hasFocus() else QPen(Qt.GlobalColor.white, 2))
            painter.setBrush(QColor(_INKS[severity]))
            # No space is this shape.
            painter.drawRoundedRect(self.rect().adjusted(2, 2, -2, -2), 6, 6)
            painter.setFont(font)
            painter.setPen(Qt.GlobalColor.white if severity == "error" else Qt.GlobalColor.black)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "!")


class Markers(QObject):
    """A new error opens its own bubble. A warning waits for its badge to be clicked.

    One can draw through a bubble: only its buttons take the mouse, and it goes when a gesture begins.
    """

    def __init__(self, document: Document, checker: Checker, canvas: Canvas, spotlight: Spotlight) -> None:
        super().__init__(canvas)
        self._document, self._checker, self._canvas, self._spotlight = document, checker, canvas, spotlight
        self.badges: list[Badge] = []
        self.bubble: IssueCard | None = None
        self._opened: Badge | None = None
        self._dismissed: set[str] = set()
        """The codes of errors whose bubble was closed, until they are gone."""
        self._is_on = True
        self._rings: tuple[float, list[Item]] | None = None
        checker.updated.connect(self._refresh)
        checker.completed.connect(self._refresh)
        canvas.view_changed.connect(self._place)
        canvas.dragged.connect(self._drawn_through)
        canvas.underlays.insert(0, self._marks)

    def set_on(self, is_on: bool) -> None:
        self._is_on = is_on
        self._refresh()

    def _refresh(self) -> None:
        findings = (self._checker.findings or [])[:_MOST_BADGES] if self._is_on else []
        # The later checks only add, so what is shown stays: a button in it may be half clicked.
        kept = len(self.badges) if [badge.finding for badge in self.badges] == findings[: len(self.badges)] else 0
        if kept == len(self.badges) == len(findings):
            self._forget_the_mended()
            return
        if not kept:
            self._close()
            for badge in self.badges:
                badge.hide()
                badge.deleteLater()
        self.badges = self.badges[:kept] + [self._badge(finding) for finding in findings[kept:]]
        self._rings = None
        self._forget_the_mended()
        self._place()
        errors = (badge for badge in self.badges if badge.finding.issue.severity == "error")
        if not kept and (
            first := next((each for each in errors if each.finding.issue.code not in self._dismissed), None)
        ):
            self._open(first)
        self._canvas.update()

    def _forget_the_mended(self) -> None:
        if self._checker.findings is not None:
            self._dismissed &= {issue.code for issue, _ in self._checker.findings}

    def _badge(self, finding: Finding) -> Badge:
        badge = Badge(self._canvas, finding, anchor_of(self._document.board, finding.issue))
        badge.clicked.connect(partial(self._toggle, badge))
        badge.show()
        return badge

    def _toggle(self, badge: Badge, _checked: bool = False) -> None:
        if badge is self._opened:
            self.dismiss()
        else:
            self._open(badge)

    def _open(self, badge: Badge) -> None:
        self._close()
        self._opened, self.bubble = badge, (bubble := IssueCard(self._document, badge.finding))
        bubble.setParent(self._canvas)
        bubble.setProperty("floats", True)
        bubble.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bubble.unsetCursor()
        bubble.is_clickable = False
        close = configured(QToolButton(autoRaise=True), accessibleName=tr("Close"), icon=icons.icon("close", "muted"))
        close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        close.clicked.connect(self.dismiss)
        bubble.row.addWidget(close, 0, Qt.AlignmentFlag.AlignTop)
        bubble.show()
        QWidget.setTabOrder(badge, bubble.fix or close)
        self._spotlight.point_out(badge.finding.issue, bubble.pins)
        self._place()

    def dismiss(self) -> None:
        self._dismissed |= {issue.code for issue in self._checker.errors or ()}
        self._make_way()

    def _drawn_through(self) -> None:
        """A maze that is carved by hand has no solution for many strokes, and need say so only once."""
        if self.bubble and walls_of(self._document.board):
            self.dismiss()
        self._make_way()

    def _make_way(self) -> None:
        if self.bubble:
            self._close()
            self._spotlight.clear()

    def _close(self) -> None:
        if self.bubble:
            if self.bubble.isAncestorOf(self._canvas.window().focusWidget() or self._canvas):
                self._canvas.setFocus()
            self.bubble.hide()
            self.bubble.deleteLater()
        self.bubble = self._opened = None

    def _place(self) -> None:
        taken: set[tuple[int, int]] = set()
        for badge in self.badges:
            x, y = (badge.space.x + badge.space.radius, badge.space.y + badge.space.radius) if badge.space else (0, 0)
            corner = self._canvas.viewport.to_widget(x, y).toPoint() - QPoint(4, 4)
            while corner.toTuple() in taken:
                corner += QPoint(_BADGE_PX, 0)
            taken.add((corner.x(), corner.y()))
            badge.move(corner)
        if self.bubble and self._opened:
            width = max(_BUBBLE_PX, self.bubble.minimumSizeHint().width())
            size = QSize(width, self.bubble.heightForWidth(width))
            to_see = {*self.bubble.pins, *self.bubble.issue.causes, *self.bubble.issue.spaces[:_FEW]}
            self.bubble.setGeometry(place_beside(self._canvas, self._opened.geometry(), size, to_see))
            self.bubble.raise_()

    def _marks(self, pixel: float) -> Marks:
        if self._rings is None or self._rings[0] != pixel:
            board, items = self._document.board, []
            for issue, _ in (badge.finding for badge in reversed(self.badges)):
                # One gap can cut off most of a board, and rings on all of that would hide the gap.
                ids = issue.causes if issue.causes and len(issue.spaces) > _MANY else issue.spaces[:_MOST_RINGS]
                items += marks.rings(map(board.space, ids), _INKS[issue.severity], pixel, 2)
            self._rings = pixel, items
        if not (self.bubble and self._opened):
            return self._rings[1]
        ends = (QPointF(each.geometry().center()) for each in (self._opened, self.bubble))
        return [*self._rings[1], *marks.line(list(map(self._canvas.viewport.to_board, ends)), pixel, DARK)]
