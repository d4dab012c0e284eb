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
from runeboard_engine.language import marked, tr
from runeboard_exporters.drawing.shapes import Item
from runeboard_exporters.drawing.vision import VISIONS

_COMMANDS = "Snap to Grid", "Grid", "Distance to the End", "Print Guides", "Rulers"  # not a message
_GRID_STEP = "view/grid step"  # not a message
_VISIONS = {  # not a message
    None: marked("Full color"),
    "Protanopia": marked("Red-blind (protanopia)"),
    "Deuteranopia": marked("Green-blind (deuteranopia)"),
    "Tritanopia": marked("Blue-blind (tritanopia)"),
    "Grayscale": marked("Black and white"),
}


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
        step = float(str(settings().value(_GRID_STEP, 5.0, float)))
        self.grid = length_box(tr("Grid"), step, 0.5, 100, tr("What you place or move snaps to a grid of this size."))
        self.grid.valueChanged.connect(self._step_changed)
        self.visions = QActionGroup(menu)
        for vision in (None, *VISIONS):
            action = self.visions.addAction(tr(_VISIONS[vision]))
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
        snaps, shows_grid, shows_distances, shows_guides, shows_rulers = (
            self._actions[name].isChecked() for name in _COMMANDS
        )
        canvas.shows_rulers = shows_rulers
        canvas.snap = step if snaps else None
        canvas.change_scene(grid=step if shows_grid and self._is_editing else None)
        self.distances.show_values(tr("Steps to the end"), _distances if shows_distances else None)
        canvas.set_overlay("guides", _guides if shows_guides and self._is_editing else None)
        canvas.set_overlay("locks", marks.locks if self._is_editing else None)
        canvas.set_overlay("notes", marks.notes)

    def _step_changed(self, step: float) -> None:
        settings().setValue(_GRID_STEP, step)
        self.apply()
