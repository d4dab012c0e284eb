"""The dialog that makes a book of mazes."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from runeboard_editor.background.client import Background
from runeboard_editor.background.mazes import make_a_book, preview_a_book
from runeboard_editor.starting.mazes.dialog import MakingDialog, Task
from runeboard_editor.starting.mazes.fields import Hardness, theme_choice
from runeboard_editor.starting.opening import game_language
from runeboard_editor.widgets.number_boxes import WholeBox
from runeboard_editor.widgets.pieces import row
from runeboard_engine.board import limits
from runeboard_engine.language import tr
from runeboard_engine.mazes.books import MOST_NEW_LEVELS, BookBrief


class NewBookDialog(MakingDialog):
    def __init__(self, background: Background, parent: QWidget) -> None:
        super().__init__(background, parent, tr("New Book of Mazes"), tr("Make the book"), tr("Other mazes"))
        usual = BookBrief()
        self.title = QLineEdit(maxLength=limits.LABEL_LENGTH, placeholderText=tr("For the cover"))
        self.levels = WholeBox(minimum=1, maximum=MOST_NEW_LEVELS, value=usual.levels)
        self.levels.setAccessibleName(tr("How many mazes"))
        self.first = Hardness(tr("The first maze"), round(usual.first), self.changed)
        self.last = Hardness(tr("The last maze"), round(usual.last), self.changed)
        self.theme = theme_choice(self.changed)
        self.variety = QCheckBox(tr("Vary them: shapes, grids, keys and bridges"))
        self.variety.setChecked(not usual.is_plain)
        self.levels.valueChanged.connect(self.changed)
        self.variety.toggled.connect(self.changed)
        self.add(tr("Title"), self.title)
        self.add(tr("How many mazes"), row(self.levels, stretch=True), self.variety)
        self.add(tr("The first maze"), self.first)
        self.add(tr("The last maze"), self.last)
        self.add(tr("Theme"), self.theme)
        self.variety.setAccessibleName("")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.title.setFocus()

    def _brief(self) -> BookBrief:
        return BookBrief().replace(
            levels=self.levels.value(),
            first=self.first.value,
            last=self.last.value,
            seed=self.seed,
            title=self.title.text().strip(),
            theme=self.theme.value,
            language=game_language(),
            is_plain=not self.variety.isChecked(),
        )

    def previewing(self) -> Task:
        return preview_a_book, self._brief()

    def finishing(self) -> Task:
        return make_a_book, self._brief()
