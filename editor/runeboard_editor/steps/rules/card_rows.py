"""A deck's cards as a table. Its last row is empty, and typing there adds a card."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QComboBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from runeboard_editor.document.cell_drafts import Index
from runeboard_engine import Board, Card, Deck
from runeboard_engine.board.model import COLORS
from runeboard_engine.common.typed_text import as_typed, read_text
from runeboard_engine.games.wording.phrases import designers_phrases
from runeboard_engine.language import marked, tr
from runeboard_engine.words.catalog import color_name

COLUMNS = {
    "text": marked("Text or question"),
    "answer": marked("Answer"),
    "count": marked("Copies"),
    "color": marked("Color"),
    "effects": marked("What it does"),
}
_NAMES = list(COLUMNS)
_ROOT = QModelIndex()
CardsChange = Callable[[Sequence[Card]], Sequence[Card]]


def with_cell(index: Index, typed: str, cards: Sequence[Card]) -> Sequence[Card]:
    at, name = index.row(), _NAMES[index.column()]
    if at >= len(cards) and not typed:
        return cards
    card = cards[at] if at < len(cards) else Card()
    return [*cards[:at], card.replace(**{name: read_text(typed)}), *cards[at + 1 :]]


class CardRows(QAbstractTableModel):
    def __init__(self, board: Board, deck: Deck, edit: Callable[[str, CardsChange], bool]) -> None:
        super().__init__()
        self._board, self._cards, self._edit = board, deck.cards, edit

    def follow(self, board: Board, deck: Deck) -> None:
        """Rows come and go at the end, so that the view keeps its place and its open editor."""
        old, new = len(self._cards), len(deck.cards)
        if new != old:
            (self.beginInsertRows if new > old else self.beginRemoveRows)(_ROOT, min(old, new) + 1, max(old, new))
        self._board, self._cards = board, deck.cards
        if new != old:
            (self.endInsertRows if new > old else self.endRemoveRows)()
        self.dataChanged.emit(self.index(0, 0), self.index(new, len(COLUMNS) - 1))
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, new)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._cards) + 1

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return tr(COLUMNS[_NAMES[section]])
        return str(section + 1) if section < len(self._cards) else "+"

    def flags(self, index: Index) -> Qt.ItemFlag:
        usual = super().flags(index)
        return usual if _NAMES[index.column()] == "effects" else usual | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole) or index.row() >= len(self._cards):
            return None
        value = getattr(self._cards[index.row()], _NAMES[index.column()])
        if _NAMES[index.column()] == "effects":
            return tr("as all cards") if value is None else designers_phrases(self._board).clause(value)
        if _NAMES[index.column()] == "color" and value and role == Qt.ItemDataRole.DisplayRole:
            return color_name(value)
        return "" if value is None else as_typed(str(value))

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        return self._edit(tr("Change card"), partial(with_cell, index, value))


class ColorCell(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, _option: QStyleOptionViewItem, _index: Index) -> QWidget:
        box = QComboBox(parent)
        box.setAccessibleName(tr("Color"))
        box.addItems([tr("No color"), *map(color_name, COLORS)])
        box.activated.connect(lambda: self.commitData.emit(box))
        return box

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        editor.setProperty("currentIndex", ("", *COLORS).index(index.data(Qt.ItemDataRole.EditRole) or ""))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        model.setData(index, ("", *COLORS)[editor.property("currentIndex")])


class CardTable(QTableView):
    """Enter goes on to the next row, as in a spreadsheet, and in the empty row to its first cell."""

    paste_wanted = Signal()
    removal_wanted = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste_wanted.emit()
        elif event.matches(QKeySequence.StandardKey.Delete):
            self.removal_wanted.emit()
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        model, below = self.model(), self.currentIndex().row() + 1
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and below < model.rowCount():
            self.setCurrentIndex(
                model.index(below, self.currentIndex().column() if below + 1 < model.rowCount() else 0)
            )
