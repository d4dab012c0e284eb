"""The tool bar, the option bar, and which tool has the canvas."""

from collections.abc import Mapping
from typing import Any, get_args

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QComboBox, QToolBar, QWidget

from runeboard_editor.canvas.input import Marks
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.tools.base import Tool, Workbench
from runeboard_editor.tools.guides import TITLES, symmetry_guides
from runeboard_editor.tools.joins import GotoTool
from runeboard_editor.tools.table import TOOLS
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.keys import spelled
from runeboard_editor.widgets.number_boxes import LengthBox, WholeBox
from runeboard_engine.board import limits
from runeboard_engine.board.parts import ReadyShape

_CELLS = {"square": "Squares", "hexagon": "Hexagons"}


def length_box(prefix: str, value: float, least: float, most: float) -> LengthBox:
    return LengthBox(prefix=f"{prefix} ", minimum=least, maximum=most, value=value, accessibleName=prefix)


class Toolbox(QObject):
    chosen = Signal(str)

    def __init__(self, bench: Workbench, canvas: Canvas) -> None:
        super().__init__(bench)
        self._bench, self._canvas = bench, canvas
        self.current = "select"
        self.bar = QToolBar("Tools", movable=False, iconSize=QSize(22, 22))
        self.bar.setObjectName("tools")
        self.bar.setOrientation(Qt.Orientation.Vertical)
        self.options = options = QToolBar()
        self.group = QActionGroup(self)
        self.actions: dict[str, QAction] = {}
        for name, row in TOOLS.items():
            action = self.actions[name] = self.group.addAction(icons.icon(row.icon), row.title)
            action.setCheckable(True)
            action.setShortcut(row.key)
            action.setToolTip(f"<b>{row.title}</b> ({row.key})<br>{spelled(row.hint)}")
            action.triggered.connect(lambda _=False, name=name: self.choose(name))
        self.bar.addActions(self.group.actions())
        self.widgets = self._option_widgets()
        self.symmetry = self._chooser("symmetry", "Symmetry", TITLES)
        self.symmetry.setToolTip("Whatever you draw, bend or erase is repeated about the middle of the board.")
        self.symmetry.currentIndexChanged.connect(lambda: canvas.update())
        options.addWidget(self.symmetry)
        self._options = {name: options.addWidget(widget) for name, widget in self.widgets.items()}
        canvas.underlays.append(self._guides)

    def _option_widgets(self) -> dict[str, QWidget]:
        choices = self._bench.choices
        radius, gap = length_box("Radius", choices.radius, 1, 100), length_box("Gap", choices.gap, 1.5, 100)
        shape = self._chooser("cell_shape", "Cells", _CELLS)
        radius.valueChanged.connect(lambda value: setattr(choices, "radius", value))
        gap.valueChanged.connect(lambda value: setattr(choices, "gap", value))
        self._radius, self._shape = radius, shape
        count = WholeBox(minimum=2, maximum=limits.SPOTS_ON_A_PATH - 1, value=choices.count, suffix=" spots")
        count.setAccessibleName("Number of spots")
        count.valueChanged.connect(lambda value: setattr(choices, "count", value))
        ready = self._chooser("shape", "Shape", {name: name.title() for name in get_args(ReadyShape)})
        return {"radius": radius, "gap": gap, "cell_shape": shape, "shape": ready, "count": count}

    def _chooser(self, name: str, title: str, titles: Mapping[Any, str]) -> QComboBox:
        box, values = QComboBox(), list(titles)
        box.setAccessibleName(title)
        box.addItems(list(titles.values()))
        box.currentIndexChanged.connect(lambda index: setattr(self._bench.choices, name, values[index]))
        box.activated.connect(lambda: self._canvas.setFocus())
        return box

    def _guides(self, pixel: float) -> Marks:
        symmetry = self._bench.choices.symmetry
        is_editing = isinstance(self._canvas.handler, Tool)
        return symmetry_guides(self._bench.document.board, symmetry, pixel) if symmetry and is_editing else ()

    def follow_board(self) -> None:
        self.symmetry.setCurrentIndex(0)
        self._match_spaces()

    def _match_spaces(self) -> None:
        """Make new spaces like those that the board has."""
        if spaces := self._bench.document.board.spaces:
            usual = sorted(spaces[:200], key=lambda space: space.radius)[min(len(spaces), 200) // 2]
            self._radius.setValue(usual.radius)
            self._shape.setCurrentText(_CELLS.get(usual.shape, _CELLS["square"]))

    def choose(self, name: str) -> None:
        if self.current == "shape":
            # A ready shape chooses the size of its own spots.
            self._match_spaces()
        self.current = name
        self.actions[name].setChecked(True)
        self._canvas.set_handler(TOOLS[name].make(self._bench))
        self._canvas.setFocus()
        for option, action in self._options.items():
            action.setVisible(option in TOOLS[name].options)
        self.chosen.emit(name)

    def aim_goto(self) -> None:
        """Let the next click choose the target of the selected space."""
        self.choose("goto")
        space, tool = self._bench.document.selected_space, self._canvas.handler
        if space and isinstance(tool, GotoTool):
            tool.first_id = space.id
