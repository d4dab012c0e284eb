"""The layer list: select, hide, lock and reorder what is on the board."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QDropEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeWidget, QTreeWidgetItem

from runeboard_editor.document.cell_drafts import DraftedCell, Index
from runeboard_editor.document.document import Document
from runeboard_editor.steps.board.layer_rows import Row, rows_of
from runeboard_editor.widgets import icons
from runeboard_engine import Board
from runeboard_engine.edits import layering
from runeboard_engine.edits.layering import Flag
from runeboard_engine.language import marked, tr

_COLUMNS: dict[int, Flag] = {1: "hidden", 2: "locked"}
_SIGNS: dict[Flag, tuple[tuple[str, str], ...]] = {
    "hidden": (("eye-outline", marked("Hide")), ("eye-off-outline", marked("Show"))),
    "locked": (("lock-open-variant-outline", marked("Lock")), ("lock", marked("Unlock"))),
}
"""The icon and what a click does, when the flag is off and when it is on."""
_COLUMN_PX = 26
_KEY = Qt.ItemDataRole.UserRole


class LayerList(QTreeWidget):
    def __init__(self, document: Document) -> None:
        super().__init__(columnCount=3)
        self._document, self._rows = document, dict[str, Row]()
        self._shown: object = None
        self.setAccessibleName(tr("Layers"))
        self.setHeaderHidden(True)
        self.setIndentation(14)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(_COLUMN_PX)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column in _COLUMNS:
            self.setColumnWidth(column, _COLUMN_PX)
        self.setItemDelegate(DraftedCell(document, self._renamed, self))
        self.itemSelectionChanged.connect(self._select)
        self.itemChanged.connect(self._rename)
        # Later, since the change may come from one of the very items that it replaces.
        self._refreshing = QTimer(self, singleShot=True, interval=0)
        self._refreshing.timeout.connect(self._refresh)
        document.selection_changed.connect(self._refreshing.start)

    def items_shown(self) -> Iterator[QTreeWidgetItem]:
        waiting = [self.invisibleRootItem()]
        for item in waiting:
            waiting += (children := [each for at in range(item.childCount()) if (each := item.child(at))])
            yield from children

    def _row(self, item: QTreeWidgetItem) -> Row:
        return self._rows[item.data(0, _KEY)]

    def _is_set(self, row: Row, flag: Flag) -> bool:
        layers = self._document.board.layers
        return row.refs <= (layering.hidden_in(layers) if flag == "hidden" else layering.locked_in(layers))

    def _fill(self, parent: QTreeWidgetItem, rows: Iterable[Row], closed: set[str]) -> None:
        for row in rows:
            self._rows[row.key], item = row, QTreeWidgetItem(parent, [row.title])
            item.setData(0, _KEY, row.key)
            item.setIcon(0, icons.icon(row.icon))
            flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
            flags |= Qt.ItemFlag.ItemIsDragEnabled if row.is_level else flags
            item.setFlags(flags | Qt.ItemFlag.ItemIsEditable if row.group else flags)
            for column, flag in _COLUMNS.items():
                icon, verb = _SIGNS[flag][is_set := self._is_set(row, flag)]
                item.setIcon(column, icons.icon(icon, "warning" if is_set else "muted"))
                item.setToolTip(column, tr(verb))
                item.setData(column, Qt.ItemDataRole.AccessibleTextRole, tr(verb))
            self._fill(item, row.children, closed)
            item.setExpanded(row.key not in closed)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        board, selection = self._document.board, self._document.selection
        with QSignalBlocker(self):
            if (shown := (rows_of(board), board.layers)) != self._shown:
                closed = {item.data(0, _KEY) for item in self.items_shown() if not item.isExpanded()}
                closed -= {key for key, row in self._rows.items() if not row.children}
                self._shown, self._rows, scrolled = shown, {}, self.verticalScrollBar().value()
                self.clear()
                self._fill(self.invisibleRootItem(), shown[0], closed)
                self.verticalScrollBar().setValue(scrolled)
            for item in self.items_shown():
                item.setSelected(self._row(item).refs <= selection)

    def showEvent(self, event: QEvent) -> None:
        self._refresh()

    def _select(self) -> None:
        self._document.select(each for item in self.selectedItems() for each in self._row(item).refs)

    def _renamed(self, index: Index, name: str, board: Board) -> Board:
        return layering.renamed(board, self._rows[index.sibling(index.row(), 0).data(_KEY)].group or "", name.strip())

    def _rename(self, item: QTreeWidgetItem) -> None:
        self._shown = None
        self._document.edit(tr("Rename group"), partial(self._renamed, self.indexFromItem(item), item.text(0)))
        self._refreshing.start()

    def _toggled_at(self, event: QMouseEvent) -> bool:
        place = event.position().toPoint()
        item, flag = self.itemAt(place), _COLUMNS.get(self.columnAt(place.x()))
        if item and flag and event.button() == Qt.MouseButton.LeftButton:
            row = self._row(item)
            is_set = self._is_set(row, flag)
            self._document.edit(
                tr(_SIGNS[flag][is_set][1]), lambda board: layering.flagged(board, row.refs, flag, not is_set)
            )
        return bool(item and flag)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._toggled_at(event):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._toggled_at(event):
            super().mouseDoubleClickEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        """The board decides the order, so the items are not moved here."""
        place, item = event.position().toPoint(), self.itemAt(event.position().toPoint())
        is_above = item is not None and not item.parent() and place.y() < self.visualItemRect(item).center().y()
        at = self.indexOfTopLevelItem(item.parent() or item) + (not is_above) if item else self.topLevelItemCount()
        below = (self._row(each) for index in range(at, self.topLevelItemCount()) if (each := self.topLevelItem(index)))
        moving = [row.key for row in map(self._row, self.selectedItems()) if row.is_level]
        under = next((row.key for row in below if row.is_level and row.key not in moving), None)
        event.setDropAction(Qt.DropAction.IgnoreAction)
        self._document.edit(tr("Reorder"), lambda board: layering.placed_over(board, moving, under))
        self.setState(QAbstractItemView.State.NoState)
