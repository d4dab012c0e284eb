"""The strip under a book's board: its title, its levels, and their difficulty."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QMenu, QPushButton, QVBoxLayout

from runeboard_editor.shell.levels.arranging import Arranger
from runeboard_editor.shell.levels.curve import Curve
from runeboard_editor.shell.levels.tiles import Tiles
from runeboard_editor.steps.base import Desk
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import GAP, MARGIN
from runeboard_editor.widgets.pieces import bare, button, configured, label, row, styled
from runeboard_engine.board import limits
from runeboard_engine.language import tr

_SIDE_PX = 230


class Strip(QFrame):
    def __init__(self, desk: Desk, arranger: Arranger, menu: QMenu, adding: QMenu) -> None:
        """With the Book menu, and the one in it that adds a level."""
        super().__init__()
        configured(styled(self, "panel"), objectName="details")
        self._document, self._arranger, self._menu = desk.document, arranger, menu
        self._title = ""
        self.title = configured(QLineEdit(maxLength=limits.LABEL_LENGTH), accessibleName=tr("The book's title"))
        self.title.setToolTip(tr("The book's title"))
        self.count, self.tiles, self.curve = label("", "small"), Tiles(desk.document, arranger), Curve()
        self.add = QPushButton(icons.icon("plus", "accent"), adding.title())
        self.add.setMenu(adding)
        self.more = button("", lambda: self._menu.popup(self.more.mapToGlobal(QPoint())), tr("More"))
        configured(self.more, accessibleName=tr("More"), icon=icons.icon("dots-horizontal"), maximumWidth=40)
        self.sort = button(tr("Sort by difficulty"), arranger.sort, role="link")
        self._lay_out()
        self.tiles.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.tiles.customContextMenuRequested.connect(self._show_menu)
        self.tiles.rated.connect(self._show_curve)
        self.curve.picked.connect(arranger.turn_to)
        self.title.textEdited.connect(lambda text: desk.document.set_draft_title(text, self._rename))
        self.title.editingFinished.connect(self._rename)

    def _lay_out(self) -> None:
        layout, left, right = QHBoxLayout(self), QVBoxLayout(), bare(QVBoxLayout())
        layout.setContentsMargins(MARGIN, GAP // 2, MARGIN, GAP // 2)
        left.setSpacing(4)
        for widget in (self.count, self.title, row(self.add, self.more)):
            widget.setFixedWidth(_SIDE_PX)
            left.addWidget(widget)
        right.addWidget(self.curve, 1)
        right.addWidget(self.sort, 0, Qt.AlignmentFlag.AlignHCenter)
        layout.addLayout(left)
        layout.addWidget(self.tiles, 1)
        layout.addLayout(right)

    def follow(self) -> None:
        self.setVisible(self._document.book is not None)
        self.tiles.follow()
        if book := self._document.book:
            at, count = self._document.level + 1, len(book.levels)
            self.count.setText(tr("Level {number} of {count} in this book", number=at, count=count))
            if self.title.text() != book.title and (book.title != self._title or not self.title.isModified()):
                self.title.setText(book.title)
                self.title.setCursorPosition(0)
            self._title = book.title

    def _rename(self) -> None:
        if self.title.isModified():
            self.title.setModified(False)
            self._arranger.rename(self.title.text())

    def _show_curve(self) -> None:
        self.curve.show_rates(rates := [each and each.difficulty for each in self.tiles.ratings], self._document.level)
        for widget in (self.curve, self.sort):
            widget.setVisible(any(rates))

    def _show_menu(self, place: QPoint) -> None:
        # The menu is about the level that is shown, which a damaged one never is.
        if self.tiles.currentRow() == self._document.level:
            self._menu.popup(self.tiles.mapToGlobal(place))
