"""The strip at the top of the window: the steps, and the few commands that are always wanted."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton

from runeboard_editor.steps.attention import Attention, Level, Need, StepName
from runeboard_editor.steps.base import GoTo
from runeboard_editor.steps.table import STEPS
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import GAP, MARGIN, Ink, Role
from runeboard_editor.widgets.keys import usable
from runeboard_editor.widgets.pieces import configured, styled, tip
from runeboard_engine.language import tr

_SIGNS: dict[Level, tuple[str, Ink]] = {
    "error": ("close-circle", "error"),
    "warning": ("alert", "warning"),
    "fine": ("check", "good"),
}
_SIGN_PX, _LEAST_PX = 16, 860
_LEFT, _RIGHT = ("Home", "Save", "Undo", "Redo"), ("Find a Command…", "Dark Colors", "Playtest")  # not a message
_ONLY_ICONS = "Undo", "Redo", "Dark Colors"  # not a message


def _button(role: Role, *, has_text: bool) -> QToolButton:
    button = styled(configured(QToolButton(), iconSize=QSize(20, 20), focusPolicy=Qt.FocusPolicy.TabFocus), role)
    if has_text:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


class StepButton(QToolButton):
    def __init__(self, name: StepName) -> None:
        super().__init__(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._row = row = STEPS[name]
        configured(self, objectName="step", checkable=True, iconSize=QSize(20, 20), focusPolicy=Qt.FocusPolicy.TabFocus)
        self.setText(tr(row.title))
        self.setIcon(icons.icon(row.icon, "accent"))
        self.show_need(None)

    def show_need(self, need: Need | None) -> None:
        self.need, self._sign = need, need and icons.icon(*_SIGNS[need.level])
        keys = usable(self._row.keys)[0].toString(QKeySequence.SequenceFormat.NativeText)
        said = need.text if need else ""
        self.setToolTip(tip(f"{tr(self._row.hint)} ({keys})") + (tip(said) if said else ""))
        self.setAccessibleDescription(said)
        self.update()

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(_SIGN_PX - 4, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._sign:
            place = QRect(self.width() - _SIGN_PX - 5, (self.height() - _SIGN_PX) // 2, _SIGN_PX, _SIGN_PX)
            with QPainter(self) as painter:
                self._sign.paint(painter, place)


class Header(QFrame):
    def __init__(self, actions: Mapping[str, QAction], attention: Attention, go_to: GoTo) -> None:
        super().__init__()
        self.setObjectName("header")
        self._attention = attention
        self.steps = {name: StepButton(name) for name in STEPS}
        self.buttons: dict[str, QToolButton] = {}
        layout = QHBoxLayout(self)
        layout.setContentsMargins(GAP, 2, GAP, 6)
        layout.setSpacing(2)
        self._add(actions, _LEFT)
        layout.addStretch()
        for name, button in self.steps.items():
            button.clicked.connect(lambda _checked=False, name=name: go_to(name))
            layout.addWidget(button)
            layout.addSpacing(MARGIN)
        layout.addStretch()
        self._add(actions, _RIGHT)
        attention.changed.connect(self._show_needs)
        # It drops its labels rather than make the window wide.
        self.setMinimumWidth(_LEAST_PX)

    def resizeEvent(self, _event: QEvent) -> None:
        shortened = [self.buttons[title] for title in (*_RIGHT[:1], *_LEFT) if title not in _ONLY_ICONS]
        for button in shortened:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for button in shortened:
            if self.sizeHint().width() > self.width():
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _add(self, actions: Mapping[str, QAction], titles: tuple[str, ...]) -> None:
        layout = self.layout()
        assert layout
        for title in titles:
            has_text = title not in _ONLY_ICONS
            button = self.buttons[title] = _button("primary" if title == _RIGHT[-1] else "quiet", has_text=has_text)
            button.setDefaultAction(actions[title])
            layout.addWidget(button)

    def show_step(self, current: StepName) -> None:
        for name, button in self.steps.items():
            button.setChecked(name == current)

    def _show_needs(self) -> None:
        for name, button in self.steps.items():
            button.show_need(self._attention.of(name))
