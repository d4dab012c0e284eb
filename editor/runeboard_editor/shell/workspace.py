"""The board, with the tools and the panels of the current step around it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QVBoxLayout, QWidget

from runeboard_editor.shell.panel_keys import PanelKeys
from runeboard_editor.steps.attention import StepName
from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.table import Steps
from runeboard_editor.widgets.pieces import bare
from runeboard_editor.widgets.profile import settings
from runeboard_editor.widgets.tab_order import stops_in, tab_after


def _holder() -> QWidget:
    holder = QWidget()
    bare(QVBoxLayout(holder))
    return holder


def _show_only(holder: QWidget, panel: QWidget | None) -> None:
    layout = holder.layout()
    assert layout
    if panel and layout.indexOf(panel) < 0:
        layout.addWidget(panel)
        tab_after(holder, stops_in(panel))
    for at in range(layout.count()):
        if (item := layout.itemAt(at)) and (widget := item.widget()):
            widget.setVisible(widget is panel)
    holder.setVisible(panel is not None)


class Workspace(QWidget):
    stepped = Signal(str)

    def __init__(self, desk: Desk, steps: Steps, below: list[QWidget]) -> None:
        super().__init__()
        self._desk, self._steps = desk, steps
        self.current: StepName | None = None
        self._left, self._right, middle = _holder(), _holder(), QWidget()
        PanelKeys(self._left, lambda: not self.step.has_tools)
        column = bare(QVBoxLayout(middle))
        column.addWidget(desk.toolbox.options)
        column.addWidget(desk.canvas, 1)
        for widget in below:
            column.addWidget(widget)
        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        for widget in (self._left, middle, self._right):
            self._splitter.addWidget(widget)
        self._splitter.setStretchFactor(1, 1)
        self._splitter.splitterMoved.connect(self._remember_widths)
        layout = bare(QHBoxLayout(self))
        layout.addWidget(desk.toolbox.bar)
        self._beside_the_tools = bare(QVBoxLayout())
        self._beside_the_tools.addWidget(self._splitter, 1)
        layout.addLayout(self._beside_the_tools, 1)
        parts = desk.toolbox.bar, self._left, desk.toolbox.options, desk.canvas, *below, self._right
        tab_after(self, stops_in(*parts))

    def put_under(self, strip: QWidget) -> None:
        """The tools keep the whole height, which they need on a small screen."""
        self._beside_the_tools.addWidget(strip)

    @property
    def step(self) -> Step:
        return self._steps[self.current or "board"]

    def go_to(self, name: StepName, page: str | None = None) -> None:
        if name != self.current:
            left, self.current = self.current, name
            # Or else Qt hands the keyboard to whatever follows the panel that is hidden.
            if any(holder.isAncestorOf(self.window().focusWidget() or self) for holder in (self._left, self._right)):
                self._desk.canvas.setFocus()
            if left:
                self._steps[left].leave()
            _show_only(self._left, self.step.panel)
            _show_only(self._right, self.step.side)
            self.show_tools()
            self._restore_widths()
        self.step.enter(page)
        self.stepped.emit(name)

    def show_tools(self) -> None:
        toolbox, is_playing = self._desk.toolbox, self._steps.test.playtest.is_running
        for bar in (toolbox.bar, toolbox.options):
            bar.setVisible(self.step.has_tools and not is_playing)
        if not self.step.has_tools and toolbox.current != "select":
            toolbox.choose("select")

    def _remember_widths(self) -> None:
        left, _, right = self._splitter.sizes()
        settings().setValue(f"{self.current}/left", left)
        settings().setValue(f"{self.current}/right", right)

    def _restore_widths(self) -> None:
        left, right = (
            int(str(settings().value(f"{self.current}/{name}", usual, int)))
            for name, usual in (("left", self.step.width), ("right", self.step.side_width))
        )
        # Only the middle stretches, so it takes whatever is left.
        self._splitter.setSizes([left, 1, right])
