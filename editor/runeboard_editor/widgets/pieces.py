"""Small pieces that several panels use."""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import GAP, MARGIN, Ink, Role
from runeboard_editor.widgets.dialogs import plain_label

_Widget = TypeVar("_Widget", bound=QWidget)
_Layout = TypeVar("_Layout", bound=QLayout)


def heading(text: str) -> QLabel:
    return label(text, "title")


def label(text: str, role: Role) -> QLabel:
    return styled(plain_label(text), role)


def styled(widget: _Widget, role: Role) -> _Widget:
    """The design's style sheet gives each role its look."""
    return configured(widget, role=role)


def bare(layout: _Layout) -> _Layout:
    """Without margins or gaps."""
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    return layout


def configured(widget: _Widget, **properties: object) -> _Widget:
    """Set inherited Qt properties, which the constructors take but their type stubs do not list."""
    for name, value in properties.items():
        widget.setProperty(name, value)
    return widget


def literal(text: str) -> str:
    """Text for a button or a menu, where "&" would otherwise mark a shortcut."""
    return text.replace("&", "&&")


def tip(text: str) -> str:
    """A tooltip that wraps, and shows markup as text."""
    return f"<p>{escape(text)}</p>"


def button(text: str, action: Callable[[], object], hint: str = "", role: Role | None = None) -> QPushButton:
    result = configured(QPushButton(literal(text)), role=role)
    result.setAutoDefault(False)
    result.setToolTip(tip(hint) if hint else "")
    result.clicked.connect(lambda: action())
    return result


def row(*widgets: QWidget, stretch: bool = False) -> QWidget:
    holder = QWidget()
    layout = QHBoxLayout(holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(4)
    for widget in widgets:
        layout.addWidget(widget)
    if stretch:
        layout.addStretch()
    return holder


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def thin_progress() -> QProgressBar:
    """Some styles would make it wider than a panel."""
    return configured(QProgressBar(textVisible=False), maximumHeight=5, minimumWidth=40)


class Column(QScrollArea):
    """Widgets from the top down, which scroll when there is no room."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        # A click in a panel leaves the keyboard with the canvas.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        content = QWidget()
        outer = QVBoxLayout(content)
        outer.setContentsMargins(MARGIN, GAP, MARGIN, GAP)
        self.column = QVBoxLayout()
        outer.addLayout(self.column)
        outer.addStretch()
        self.setWidget(content)


class Card(QFrame):
    """A message that can be clicked."""

    clicked = Signal()
    pointed_at = Signal()
    """By the mouse, or by the keyboard's focus."""
    is_clickable = True

    def __init__(self, text: str, icon: str, ink: Ink = "text") -> None:
        super().__init__()
        styled(self, "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(text)
        self.text = plain_label(text)
        self.text.setMinimumWidth(100)
        self.body = QVBoxLayout()
        self.body.addWidget(self.text)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(GAP, GAP, GAP, GAP)
        self.row.addWidget(icons.Sign(icon, ink), 0, Qt.AlignmentFlag.AlignTop)
        self.row.addLayout(self.body, 1)

    def enterEvent(self, _event: QEvent) -> None:
        self.pointed_at.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed_at.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(self.is_clickable)
        self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Space):
            self.clicked.emit()
        else:
            super().keyPressEvent(event)
