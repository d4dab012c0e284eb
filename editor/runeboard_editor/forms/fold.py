"""What is seldom needed, behind one line that opens it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QToolButton, QVBoxLayout, QWidget

from runeboard_editor.widgets import icons
from runeboard_editor.widgets.pieces import bare, configured, literal
from runeboard_editor.widgets.tab_order import stops_in, tab_after
from runeboard_engine.language import tr


class Fold(QWidget):
    """`make_body` is called when it is first opened."""

    toggled = Signal(bool)

    def __init__(self, make_body: Callable[[], QWidget], title: str = "") -> None:
        super().__init__()
        self._make_body = make_body
        self.body: QWidget | None = None
        self.button = configured(QToolButton(), role="link", checkable=True, folds=True)
        self.button.setText(literal(title or tr("More")))
        self.button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button.clicked.connect(self.set_open)
        self._column = bare(QVBoxLayout(self))
        self._column.setSpacing(4)
        self._column.addWidget(self.button)
        self.set_open(False)

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        self.button.setChecked(is_open)
        self.button.setIcon(icons.icon("chevron-down" if is_open else "chevron-right", "accent"))
        if is_open and self.body is None:
            self.body = self._make_body()
            self._column.addWidget(self.body)
            follow_in_tab_order(self.button, self.body)
        if self.body:
            self.body.setVisible(is_open)
        self.toggled.emit(is_open)


def follow_in_tab_order(before: QWidget, holder: QWidget) -> None:
    tab_after(before, stops_in(holder))
