"""The board's types, decks, tokens, throws or rivals in a row, with the buttons that add, copy and delete them."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QListView, QListWidget, QListWidgetItem, QMenu, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.document import Document
from runeboard_editor.steps.rules.deletion import deletion_in_words
from runeboard_editor.steps.rules.effect_fields import tool_button
from runeboard_editor.steps.rules.sections import SECTIONS, entries, ids_in, is_used, new_throw, with_throws
from runeboard_editor.steps.rules.shelf import blank
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.pieces import button, configured, literal
from runeboard_engine import Board, Throw
from runeboard_engine.board.components import Component, Rival
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.edits.basic import new_id
from runeboard_engine.edits.components import Key, delete_component, find, key_of, put_component, with_free_name
from runeboard_engine.edits.ready_made import equipped, own_specials
from runeboard_engine.edits.rival_rules import with_pace_of
from runeboard_engine.edits.rivals import without_rival
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import in_the_box
from runeboard_engine.language import tr
from runeboard_engine.words.text import briefly, quoted

_ROW_PX, _MOST_ROWS = 28, 3


class Chooser(QWidget):
    chosen = Signal(object)
    """With a `Key`."""
    added = Signal(object, bool)
    """With a `Key`, and whether it still needs a name."""
    deleted = Signal(str)
    """With what that did."""
    rival_wanted = Signal()
    """A rival needs a place on the board."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._field = document, "types"
        self._ids: list[str] = []
        self.list = configured(QListWidget(), iconSize=QSize(22, 22), isWrapping=True, role="quiet")
        self.list.setFlow(QListView.Flow.LeftToRight)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(lambda at: self.chosen.emit((self._field, self._ids[at])))
        self.new, self.menu = button("", self._new), QMenu(self)
        self.new.setIcon(icons.icon("plus", "accent"))
        self.menu.aboutToShow.connect(self._fill_menu)
        self.duplicate = tool_button("content-copy", tr("Make a copy"), self._duplicate)
        self.delete = tool_button("delete-outline", tr("Delete it, also from the board and the rules"), self._delete)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.list, 1)
        for each in (self.duplicate, self.delete, self.new):
            layout.addWidget(each, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)

    @property
    def _key(self) -> Key:
        return self._field, self._ids[self.list.currentRow()]

    def show_section(self, field: str, id: str | None) -> None:
        board = self._document.board
        self._field, self._ids = field, ids_in(board, field)
        self.list.blockSignals(True)
        self.list.clear()
        for title, figure in entries(board, field):
            item = QListWidgetItem(pixmaps.figure_icon(figure), text := briefly(title, 34), self.list)
            item.setSizeHint(QSize(self.fontMetrics().horizontalAdvance(text) + 42, _ROW_PX))
        self.list.setCurrentRow(-1 if id is None else self._ids.index(id))
        self.list.blockSignals(False)
        self.list.setAccessibleName(tr(SECTIONS[field].title))
        self.new.setText(tr(SECTIONS[field].adding))
        self.new.setEnabled(bool(in_the_box(board).falls) if field == "throws" else is_used(board, field))
        for widget in (self.list, self.duplicate, self.delete):
            widget.setVisible(bool(self._ids))
        self._fit()

    def _fit(self) -> None:
        rows, x, room = 1, 0, self.list.width() - 20
        for width in (self.list.item(at).sizeHint().width() for at in range(self.list.count())):
            rows, x = (rows + 1, width) if x and x + width > room else (rows, x + width)
        self.list.setFixedHeight(min(rows, _MOST_ROWS) * _ROW_PX + 5)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def _new(self) -> None:
        # On a Mac, a button does not take the keyboard from a field.
        self._document.commit_draft()
        if self._field == "throws":
            self._add_throw(new_throw(self._document.board))
        elif self._field == "tokens":
            self._add_blank()
        elif self._field == "rivals":
            self.rival_wanted.emit()
        else:
            self.menu.popup(self.new.mapToGlobal(self.new.rect().bottomLeft()))

    def _fill_menu(self) -> None:
        self.menu.clear()
        self.menu.addAction(tr("An empty one"), self._add_blank)
        self.menu.addSeparator()
        for special in own_specials(self._document.board, offers_all=True):
            if self._field in (key_of(each)[0] for each in special.brings):
                self.menu.addAction(literal(special.name), partial(self.add_ready, special, self._field))

    def _add_blank(self) -> None:
        self._add(blank(self._document.board, self._field))

    def _add(self, new: Component, original: str = "") -> None:
        def added(board: Board) -> Board:
            more = put_component(board, new)
            return with_pace_of(more, new.id, board, original) if isinstance(new, Rival) else more

        if self._document.edit(tr("Add {name}", name=quoted(briefly(new.title))), added):
            self.added.emit(key_of(new), True)

    def add_ready(self, special: SpecialSpace, field: str) -> None:
        """It brings all that it needs, of which the one in this field is shown."""
        if self._document.edit(tr("Add {name}", name=quoted(special.name)), lambda board: equipped(board, special)):
            self.added.emit(next(key for key in map(key_of, special.brings) if key[0] == field), False)

    def _add_throw(self, throw: Throw) -> None:
        throws = throws_of(self._document.board.rules)
        if self._document.edit(tr("Add a throw"), lambda board: with_throws(board, [*throws, throw])):
            self.added.emit(("throws", str(len(throws))), False)

    def _duplicate(self) -> None:
        self._document.commit_draft()
        board = self._document.board
        if self._field == "throws":
            self._add_throw(throws_of(board.rules)[int(self._key[1])])
        else:
            self._add(with_free_name(board, find(board, self._key), new_id()), self._key[1])

    def _delete(self) -> None:
        self._document.commit_draft()
        key, before = self._key, self._document.board
        if self._field == "throws":
            kept_throws = [each for at, each in enumerate(throws_of(before.rules)) if at != int(key[1])]
            if self._document.edit(tr("Delete a throw"), lambda board: with_throws(board, kept_throws)):
                self.deleted.emit(tr("Deleted the special throw."))
            return
        gone = find(before, key)
        delete = partial(without_rival, id=gone.id) if isinstance(gone, Rival) else partial(delete_component, key=key)
        if self._document.edit(tr("Delete {name}", name=quoted(briefly(gone.title))), delete):
            self.deleted.emit(deletion_in_words(before, self._document.board, key))
