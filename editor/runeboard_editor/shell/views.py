"""The View menu's settings: the grid, the overlays and the color-blindness preview."""

from collections.abc import Mapping

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.heat_overlay import HeatOverlay
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.tools.toolbox import length_box
from runeboard_editor.widgets.profile import settings
from runeboard_engine import Board
from runeboard_engine.games.table import graph_of
from runeboard_exporters.drawing.shapes import Item
from runeboard_exporters.drawing.vision import VISIONS


def _distances(board: Board) -> Mapping[str, float]:
    return graph_of(board).steps_to_end()


def _guides(board: Board) -> list[Item]:
    from runeboard_editor.steps.print.guide_lines import guides

    return guides(board)


class Views:
    def __init__(self, canvas: Canvas, actions: Mapping[str, QAction], menu: QMenu) -> None:
        self._canvas, self._actions = canvas, actions
        self._is_editing = True
        self.distances = HeatOverlay(canvas, "distances")
        self.grid = length_box("Grid", float(str(settings().value("view/grid step", 5.0, float))), 0.5, 100)
        self.grid.valueChanged.connect(self._step_changed)
        self.visions = QActionGroup(menu)
        for vision in (None, *VISIONS):
            action = self.visions.addAction(vision or "Off")
            action.setCheckable(True)
            action.setChecked(vision is None)
            action.triggered.connect(lambda _=False, vision=vision: canvas.change_scene(vision=vision))
        menu.addActions(self.visions.actions())
        self.apply()

    def set_editing(self, is_editing: bool) -> None:
        self._is_editing = is_editing
        self.apply()

    def apply(self) -> None:
        step, canvas = self.grid.value(), self._canvas
        canvas.snap = step if self._actions["Snap to Grid"].isChecked() else None
        canvas.change_scene(grid=step if self._actions["Grid"].isChecked() and self._is_editing else None)
        shows_distances = self._actions["Distance to the End"].isChecked()
        self.distances.show_values("Steps to the end", _distances if shows_distances else None)
        canvas.set_overlay(
            "guides", _guides if self._actions["Print Guides"].isChecked() and self._is_editing else None
        )
        canvas.set_overlay("notes", marks.notes)

    def _step_changed(self, step: float) -> None:
        settings().setValue("view/grid step", step)
        self.apply()
