"""Which tool has the canvas, with the rail and the option bar that show it."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QComboBox, QWidget

from runeboard_editor.canvas.input import Marks
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.tools.base import Tool, Workbench
from runeboard_editor.tools.guides import TITLES, symmetry_guides
from runeboard_editor.tools.joins import GotoTool
from runeboard_editor.tools.next_steps import offer_to_repeat
from runeboard_editor.tools.option_bar import OptionBar
from runeboard_editor.tools.owner_box import OwnerBox
from runeboard_editor.tools.passage import PassageTool
from runeboard_editor.tools.rail import Rail
from runeboard_editor.tools.table import TOOLS, grouped_with, rail_of
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.keys import spelled
from runeboard_editor.widgets.number_boxes import LengthBox, WholeBox
from runeboard_editor.widgets.pieces import literal, tip
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import limits
from runeboard_engine.board.parts import ReadyShape
from runeboard_engine.edits.basic import spaces_in
from runeboard_engine.language import marked, tr, tr_as
from runeboard_engine.words.catalog import designers_words, in_their_words

_CELLS = {
    "square": marked("Squares"),
    "hexagon": marked("Hexagons"),
    "triangle": marked("Triangles"),
    "sector": marked("Rings"),
}
_FILLINGS = {None: marked("No walls"), "walls": marked("All walls"), "maze": marked("A maze")}
_SAMPLE, _ROUNDING_MM = 200, 0.06
READY_SHAPES: dict[ReadyShape, str] = {
    "spiral": marked("Spiral"),
    "serpentine": marked("Zigzag"),
    "loop": marked("Loop"),
    "frame": marked("Around the edge"),
}


def length_box(prefix: str, value: float, least: float, most: float, hint: str) -> LengthBox:
    box = LengthBox(prefix=f"{prefix} ", minimum=least, maximum=most, value=value, accessibleName=prefix)
    box.setToolTip(tip(hint) + tip(box.toolTip()))
    return box


class Toolbox(QObject):
    chosen = Signal(str)

    def __init__(self, bench: Workbench, canvas: Canvas) -> None:
        super().__init__(bench)
        self._bench, self._canvas = bench, canvas
        self._named_for: object = None
        self.current = "select"
        self.group = QActionGroup(self)
        self.actions: dict[str, QAction] = {}
        for name, row in TOOLS.items():
            action = self.actions[name] = self.group.addAction(icons.icon(row.icon), "")
            action.setCheckable(True)
            action.setShortcut(row.key)
            action.triggered.connect(lambda _=False, name=name: self.choose(name))
        self.bar = Rail(self.choose)
        self.widgets = self._option_widgets()
        self.options = OptionBar(self.actions, self.widgets)
        self._add_settings()
        canvas.underlays.append(self._guides)
        bench.tool_wanted.connect(self.choose)
        self._board_has_the_size = False
        bench.document.changed.connect(self._follow_resizing)
        self._size.valueChanged.connect(self._note_the_size)
        bench.document.changed.connect(self._follow_names)
        self._follow_names()

    def _option_widgets(self) -> dict[str, QWidget]:
        choices = self._bench.choices
        self._cells = self._chooser("cell_shape", tr("Shape of the spaces"), _CELLS)
        self._filling = self._chooser("filling", tr("Walls between the spaces"), _FILLINGS)
        ready = self._chooser("shape", tr("Shape of the path"), READY_SHAPES)
        count = WholeBox(minimum=2, maximum=limits.SPOTS_ON_A_PATH - 1, value=choices.count)
        count.setSuffix(" " + tr_as("after a number above one", "spaces"))
        count.setAccessibleName(tr("Number of spaces"))
        count.valueChanged.connect(lambda value: setattr(choices, "count", value))
        self._size = length_box(tr("Size"), 2 * choices.radius, 2, 200, tr("How wide each new space is."))
        self._size.valueChanged.connect(lambda across: setattr(choices, "radius", across / 2))
        self.owner = OwnerBox(self._bench)
        self.owner.activated.connect(lambda: self._canvas.setFocus())
        self.symmetry = self._chooser("symmetry", tr("Symmetry"), TITLES)
        self.symmetry.setToolTip(tip(tr("Whatever you draw, bend or erase is repeated about the middle of the board.")))
        self.symmetry.currentIndexChanged.connect(self._symmetry_changed)
        self.symmetry.activated.connect(lambda: offer_to_repeat(self._bench.document, choices.symmetry))
        options = {"cell_shape": self._cells, "filling": self._filling, "shape": ready, "count": count}
        return {**options, "radius": self._size, "owner": self.owner, "symmetry": self.symmetry}

    def _add_settings(self) -> None:
        choices = self._bench.choices
        self.gap = length_box(tr("Gap"), choices.gap, 1.5, 100, tr("Between the spaces of a path that you draw."))
        self.gap.valueChanged.connect(lambda value: setattr(choices, "gap", value))
        self.options.addWidget(self.symmetry)
        self.options.addWidget(self.gap)

    def _chooser(self, name: str, title: str, titles: Mapping[Any, str]) -> QComboBox:
        box, values = QComboBox(), list(titles)
        box.setAccessibleName(title)
        box.addItems([tr(each) for each in titles.values()])
        box.currentIndexChanged.connect(lambda index: setattr(self._bench.choices, name, values[index]))
        box.activated.connect(lambda: self._canvas.setFocus())
        return box

    def _symmetry_changed(self) -> None:
        self.options.show_symmetry(is_on=self._bench.choices.symmetry is not None)
        self._canvas.update()

    def _guides(self, pixel: float) -> Marks:
        symmetry = self._bench.choices.symmetry
        is_editing = isinstance(self._canvas.handler, Tool)
        return symmetry_guides(self._bench.document.board, symmetry, pixel) if symmetry and is_editing else ()

    def _follow_names(self) -> None:
        board = self._bench.document.board
        if (key := (board.rules.game, designers_words(board), rail_of(board))) != self._named_for:
            self._named_for = key
            for name, row in TOOLS.items():
                title = in_their_words(board, row.title)
                self.actions[name].setText(literal(title))
                self.actions[name].setToolTip(tip(f"{title} ({row.key})") + tip(spelled(tr(row.hint))))
            self.bar.follow(board)
            self._show_current()

    def follow_board(self) -> None:
        self.symmetry.setCurrentIndex(0)
        self._filling.setCurrentIndex(list(_FILLINGS).index("maze" if walls_of(self._bench.document.board) else None))
        self._match_spaces()

    def _note_the_size(self) -> None:
        spaces, radius = self._bench.document.board.spaces[:_SAMPLE], self._bench.choices.radius
        self._board_has_the_size = any(abs(space.radius - radius) < _ROUNDING_MM for space in spaces)

    def _follow_resizing(self) -> None:
        """New spaces keep matching the old when an edit resizes those, as a path's new count does."""
        had_it, history = self._board_has_the_size, self._bench.document.history
        self._note_the_size()
        if had_it and not self._board_has_the_size and not history.canRedo():
            self._match_spaces()

    def _match_spaces(self) -> None:
        """Make new spaces like those that the board has."""
        if spaces := self._bench.document.board.spaces:
            usual = sorted(spaces[:_SAMPLE], key=lambda space: space.radius)[min(len(spaces), _SAMPLE) // 2]
            self._size.setValue(2 * usual.radius)
            self._cells.setCurrentIndex(list(_CELLS).index(usual.shape) if usual.shape in _CELLS else 0)

    def choose(self, name: str) -> None:
        if self.current == "shape":
            # A ready shape chooses the size of its own spots.
            self._match_spaces()
        self.current = name
        self._canvas.set_handler(TOOLS[name].make(self._bench))
        self._canvas.setFocus()
        self._show_current()
        self.chosen.emit(name)

    def _show_current(self) -> None:
        self.actions[self.current].setChecked(True)
        self.owner.follow()
        self.bar.show_chosen(self.current)
        board, tool = self._bench.document.board, self.current
        self.options.show_tool(tool, in_their_words(board, TOOLS[tool].title), grouped_with(tool, board))

    def choose_symmetry(self) -> None:
        """Give its drop-down the keyboard."""
        self.options.more.setChecked(True)
        self.symmetry.setFocus()

    def begin_passage(self) -> None:
        """Let the next click choose where the selected space's passage comes out."""
        self.choose("passage")
        if isinstance(tool := self._canvas.handler, PassageTool) and (space := self._bench.document.selected_space):
            tool.begin_at(space)

    def aim_goto(self) -> None:
        """Let the next click choose the target of the selected spaces."""
        self.choose("goto")
        document, tool = self._bench.document, self._canvas.handler
        if isinstance(tool, GotoTool):
            tool.aim([space.id for space in spaces_in(document.board, document.selection)])
