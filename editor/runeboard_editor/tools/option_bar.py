"""Above the board: the tools that go with the one in hand, its options, and what to do with it."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QColor, QPainter
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QToolButton, QWidget

from runeboard_editor.tools.table import TOOLS
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.design.tokens import GAP
from runeboard_editor.widgets.pieces import label, styled, tip
from runeboard_editor.widgets.tab_order import tab_after
from runeboard_engine.language import tr

_Style = Qt.ToolButtonStyle
_ICON = QSize(18, 18)
_PAD_PX = 11


class _Advice(QWidget):
    """It takes the room that is left. Half a sentence would only puzzle, so it shows whole or not at all."""

    text = ""

    def paintEvent(self, _event: QEvent) -> None:
        room = self.rect().adjusted(GAP, 0, 0, 0)
        if self.fontMetrics().horizontalAdvance(self.text) <= room.width():
            with QPainter(self) as painter:
                painter.setPen(QColor(colors().muted))
                painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, self.text)


def _tool_button() -> QToolButton:
    button = QToolButton(autoRaise=True, toolButtonStyle=_Style.ToolButtonTextBesideIcon)
    button.setIconSize(_ICON)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


class OptionBar(QFrame):
    """The settings that hold for every tool take its place while "More" is down."""

    def __init__(self, actions: Mapping[str, QAction], options: Mapping[str, QWidget]) -> None:
        super().__init__()
        styled(self, "panel")
        self.setAccessibleName(tr("Tool options"))
        self._actions, self._options, self._tool = actions, options, "select"
        self._group: tuple[str, ...] = ()
        self._settings: list[QWidget] = []
        self.title, self.advice, self.more = label("", "strong"), _Advice(), _tool_button()
        self.title.setWordWrap(False)
        self.variants: dict[str, QToolButton] = {}
        """Those that have been shown so far."""
        self.more.setCheckable(True)
        self.more.setToolTip(tip(tr("Symmetry, the gap between spaces, and the grid.")))
        self.more.toggled.connect(self._arrange)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(GAP, 0, GAP, 0)
        self._row.setSpacing(4)
        for widget in (self.title, *options.values()):
            self._row.addWidget(widget)
        self._row.addWidget(self.advice, 1)
        self._row.addWidget(self.more)
        # The board must not move when the tool changes.
        self.setFixedHeight(self.fontMetrics().height() + 2 * _PAD_PX)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_symmetry(is_on=False)

    def addWidget(self, setting: QWidget) -> None:
        """It goes behind "More". One that is an option too shows with its tools as well."""
        self._row.removeWidget(setting)
        self._row.insertWidget(self._row.indexOf(self.more), setting)
        QWidget.setTabOrder(self._settings[-1] if self._settings else self.more, setting)
        self._settings.append(setting)
        setting.setVisible(self.more.isChecked())

    def show_symmetry(self, *, is_on: bool) -> None:
        """Nobody should wonder why all that they draw comes twice."""
        self.more.setText(tr("Symmetry is on") if is_on else tr("More"))
        self.more.setIcon(icons.icon("flip-horizontal", "warning") if is_on else icons.icon("tune-variant"))
        self._fit()

    def show_tool(self, tool: str, title: str, group: tuple[str, ...]) -> None:
        """The `group` is the tools that share its entry of the rail."""
        self._tool, self._group = tool, group
        if len(group) > 1:
            for at, name in enumerate(group):
                if name not in self.variants:
                    self.variants[name] = _tool_button()
                    self.variants[name].setDefaultAction(self._actions[name])
                self._row.removeWidget(self.variants[name])
                self._row.insertWidget(at + 1, self.variants[name])
            tab_after(self.title, [self.variants[name] for name in group])
        self.title.setText(title)
        self.more.setChecked(False)
        self._arrange()

    def _arrange(self) -> None:
        row, group, is_more = TOOLS[self._tool], self._group, self.more.isChecked()
        wanted: list[QWidget] = [self.variants[name] for name in group] if len(group) > 1 else [self.title]
        wanted = self._settings if is_more else [*wanted, *(self._options[name] for name in row.options)]
        for widget in (self.title, *self.variants.values(), *self._options.values(), *self._settings):
            widget.setVisible(widget in wanted)
        self.advice.text = "" if is_more else tr(row.advice)
        self.advice.update()
        self._fit()

    def _fit(self) -> None:
        """In a narrow window, only the tool in hand keeps its name."""
        for style in (_Style.ToolButtonTextBesideIcon, _Style.ToolButtonIconOnly):
            for name, button in self.variants.items():
                button.setToolButtonStyle(_Style.ToolButtonTextBesideIcon if name == self._tool else style)
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                break

    def resizeEvent(self, _event: QEvent) -> None:
        self._fit()
