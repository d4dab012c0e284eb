"""The dialog that makes a maze."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from runeboard_editor.background.client import Background
from runeboard_editor.background.mazes import MazeWish, make_a_maze
from runeboard_editor.canvas import pixmaps
from runeboard_editor.forms.fold import Fold
from runeboard_editor.media.importing import choose_file
from runeboard_editor.starting.mazes.dialog import MakingDialog, Task
from runeboard_editor.starting.mazes.fields import Hardness, OneOf, theme_choice
from runeboard_editor.starting.opening import game_language
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.number_boxes import WholeBox
from runeboard_engine.board import limits
from runeboard_engine.games.table import GAMES
from runeboard_engine.language import marked, tr
from runeboard_engine.mazes.brief import MOST_KEYS, MOST_PASSAGES, MazeBrief
from runeboard_engine.words.catalog import catalog
from runeboard_exporters.drawing.outlines import from_shapely
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.importing.silhouettes import ready
from runeboard_exporters.importing.silhouettes.words import MOST_CHARACTERS

_OWN_SHAPES = {
    "page": (marked("Page"), "crop-portrait"),
    "circle": (marked("Circle"), "circle-double"),
    "name": (marked("A name"), "format-text"),
    "picture": (marked("A picture…"), "image-outline"),
}
_READY_SHAPES = {
    "heart": marked("Heart"), "star": marked("Star"), "flower": marked("Flower"), "house": marked("House"),
    "fir": marked("Tree"), "whale": marked("Whale"), "butterfly": marked("Butterfly"), "cat": marked("Cat"),
}  # fmt: skip
_GRIDS = {
    None: marked("To suit the shape"), "square": marked("Squares"), "hex": marked("Hexagons"),
    "triangle": marked("Triangles"), "circle": marked("Rings"),
}  # fmt: skip
_WALLS = {None: marked("The theme's"), "ink": marked("Ink"), "hedge": marked("Hedge"), "stone": marked("Stone")}
_COUNTS = {
    "keys": (marked("Keys and doors"), MOST_KEYS),
    "bridges": (marked("Bridges"), 99),
    "passages": (marked("Secret passages"), MOST_PASSAGES),
    "arrows": (marked("One-way arrows"), 30),
    "loops": (marked("Loops"), 99),
}
_ORDERS = {0: marked("No order"), 2: marked("Two colors in turn"), 3: marked("Three colors in turn")}
_ORDER = "red", "blue", "yellow"
_SHAPE_PX = 34


def _silhouette_icon(name: str) -> QIcon:
    return pixmaps.figure_icon(Figure([Shape(from_shapely(ready.of_name(name)), colors().accent)]), _SHAPE_PX)


def _box(titles: dict[Any, str]) -> QComboBox:
    box = QComboBox()
    for value, title in titles.items():
        box.addItem(tr(title), value)
    return box


class _Details(QWidget):
    """What a first maze does without."""

    def __init__(self, dialog: MakingDialog) -> None:
        super().__init__(dialog)
        self.title = QLineEdit(maxLength=limits.LABEL_LENGTH, placeholderText=tr("To suit the pictures"))
        self.game = _box({name: GAMES[name].title for name in ("puzzle", "nessie", "dice")})
        self.grid, self.walls, self.order = _box(_GRIDS), _box(_WALLS), _box(_ORDERS)
        self.counts = {name: WholeBox(maximum=most) for name, (_, most) in _COUNTS.items()}
        self.unique = QCheckBox(tr("Only one shortest solution"))
        self.uncarved = QCheckBox(tr("Leave the carving to me"))
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        rows = {tr("Title"): self.title, tr("Game"): self.game, tr("Grid"): self.grid, tr("Walls"): self.walls}
        rows |= {tr(_COUNTS[name][0]): box for name, box in self.counts.items()}
        for title, field in (*rows.items(), (tr("Order of colors"), self.order)):
            self._form.addRow(title, field)
        boxes = self.game, self.grid, self.walls, self.order
        for check in (self.unique, self.uncarved):
            self._form.addRow(check)
        for signal in (
            self.title.textChanged, self.unique.toggled, self.uncarved.toggled,
            *(box.currentIndexChanged for box in boxes), *(box.valueChanged for box in self.counts.values()),
        ):  # fmt: skip
            signal.connect(self._follow)
            signal.connect(dialog.changed)
        self.hide()

    @property
    def is_solved(self) -> bool:
        """Whether it will be a puzzle with a solution, which has a difficulty."""
        return GAMES[self.game.currentData()].is_puzzle and not self.uncarved.isChecked()

    def _follow(self) -> None:
        """What cannot go with the rest is disabled, and then counts as none."""
        is_carved, is_ordered = not self.uncarved.isChecked(), self.is_solved and bool(self.order.currentData())
        for box in self.counts.values():
            box.setEnabled(is_carved)
        self.counts["keys"].setEnabled(self.is_solved)
        self.counts["arrows"].setEnabled(self.is_solved and not is_ordered)
        self.counts["bridges"].setEnabled(self.is_solved and self.grid.currentData() != "triangle")
        for name in ("passages", "loops"):
            self.counts[name].setSpecialValueText("" if GAMES[self.game.currentData()].is_puzzle else tr("As suits"))
        for part in (self.order, self.unique):
            part.setEnabled(self.is_solved)

    def fields(self) -> dict[str, object]:
        """Of a brief."""
        counts = {name: box.value() for name, box in self.counts.items() if box.isEnabledTo(self) and box.value()}
        return {
            "game": self.game.currentData(),
            "walls": self.walls.currentData(),
            "order": _ORDER[: self.order.currentData() * self.is_solved],
            "is_unique": self.unique.isChecked() and self.is_solved,
            **counts,
        }


class NewMazeDialog(MakingDialog):
    def __init__(self, background: Background, parent: QWidget) -> None:
        super().__init__(background, parent, tr("New Maze"), tr("Use this maze"), tr("Another one"))
        self._picture: Path | None = None
        own = {name: (tr(title), partial(icons.icon, icon, "accent")) for name, (title, icon) in _OWN_SHAPES.items()}
        shapes = {name: (tr(title), partial(_silhouette_icon, name)) for name, title in _READY_SHAPES.items()}
        self.shape = OneOf(own | shapes, 6, _SHAPE_PX, self._choose_shape)
        self.name = QLineEdit(maxLength=MOST_CHARACTERS, placeholderText=tr("Type a name, and it becomes the maze"))
        self.name.setAccessibleName(tr("A name"))
        self.name.textChanged.connect(self._typed)
        self.hardness, self.theme = Hardness(tr("How hard"), 5, self.changed), theme_choice(self.changed)
        self.add(tr("Shape"), self.shape, self.name)
        self.add(tr("How hard"), self.hardness)
        self.add(tr("Theme"), self.theme)
        self.details = _Details(self)
        self.choices.column.addWidget(Fold(lambda: self.details))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.name.setFocus()
        self.name.selectAll()

    def _typed(self, text: str) -> None:
        if text.strip() or self.shape.value == "name":
            self.shape.mark("name" if text.strip() else "page")
            self.changed()

    def _choose_shape(self, name: str) -> None:
        if name == "picture":
            if not (chosen := choose_file(self)):
                return
            self._picture = chosen[0]
        elif name == "name":
            self.name.setFocus()
        self.shape.mark(name)
        self.changed()

    def previewing(self) -> Task:
        details, shape, language = self.details, self.shape.value, game_language()
        self.hardness.setEnabled(details.is_solved)
        text = " ".join(self.name.text().split()) if shape == "name" else None
        grid = details.grid.currentData() or ("circle" if shape == "circle" else "square")
        brief = MazeBrief().replace(
            seed=self.seed,
            grid=grid,
            difficulty=self.hardness.value if details.is_solved else None,
            theme=self.theme.value,
            title=details.title.text().strip() or (catalog(language, "puzzle")("quest.for", name=text) if text else ""),
            language=language,
            **details.fields(),
        )
        outline = shape if shape in _READY_SHAPES else "disc" if shape == "circle" and grid != "circle" else None
        picture = self._picture if shape == "picture" else None
        return make_a_maze, MazeWish(brief, text, outline, picture, details.uncarved.isChecked())
