"""The window in which a game gets its own look, words, pieces and rule sheet. Every change is an edit of the board."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from runeboard_editor.document.document import Document
from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.look.look_page import LookPage
from runeboard_editor.steps.look.pieces_page import PiecesPage
from runeboard_editor.steps.look.sheet_page import SheetPage
from runeboard_editor.steps.look.words_page import WordsPage
from runeboard_editor.tools.base import Workbench
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import Column, button

Page = LookPage | WordsPage | PiecesPage | SheetPage
_PAGES: dict[str, Callable[[Document], Page]] = {
    "Look": LookPage,
    "Words": WordsPage,
    "Pieces": PiecesPage,
    "Rule sheet": SheetPage,
}


class LookEditor(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.setWindowTitle("Look and Words")
        self.pages = {title: page(bench.document) for title, page in _PAGES.items()}
        self.tabs, self.message = QTabWidget(), plain_label()
        for title, page in self.pages.items():
            holder = Column()
            holder.column.addWidget(page)
            self.tabs.addTab(holder, title)
        footer = QHBoxLayout()
        footer.addWidget(self.message, 1)
        footer.addWidget(button("Close", self.hide))
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs)
        layout.addLayout(footer)
        self.resize(QSize(1000, 680).boundedTo(self.screen().availableSize() * 0.9))
        self.tabs.currentChanged.connect(self._follow_board)
        bench.document.changed.connect(self._follow_board)
        bench.document.refused.connect(self.message.setText)

    def open_on(self, title: str) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        self.tabs.setCurrentIndex(list(self.pages).index(title))
        self._follow_board()

    def _follow_board(self) -> None:
        if self.isVisible():
            self.message.clear()
            list(self.pages.values())[self.tabs.currentIndex()].refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.tabs.setFocus()
        super().hideEvent(event)


class LookStep(Step):
    """Its pages are "look", "words", "pieces" and "sheet"."""

    width = 500

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.panel = self.editor = LookEditor(desk.bench)

    def enter(self, page: str | None) -> None:
        self.editor.open_on("Look")
