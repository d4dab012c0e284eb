"""A deck's cards as they will be printed. Only those in view are drawn."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListView

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.cell_drafts import Index
from runeboard_engine import Board, Deck
from runeboard_engine.board.inventory import PlacedCard
from runeboard_engine.language import tr
from runeboard_exporters.scene.components import card_front

_HEIGHT_PX, _WIDTH_PX, _GAP_PX = 156, 112, 6
_ROOT = QModelIndex()


class _Fronts(QAbstractListModel):
    def __init__(self, board: Board, deck: Deck) -> None:
        super().__init__()
        self._board, self._deck = board, deck
        self._drawn: dict[int, QIcon] = {}

    def follow(self, board: Board, deck: Deck) -> None:
        """Rows come and go at the end, so that the view keeps its place."""
        old, new = len(self._deck.cards), len(deck.cards)
        if board is self._board:
            return
        if new != old:
            (self.beginInsertRows if new > old else self.beginRemoveRows)(_ROOT, min(old, new), max(old, new) - 1)
        self._board, self._deck, self._drawn = board, deck, {}
        if new != old:
            (self.endInsertRows if new > old else self.endRemoveRows)()
        if new:
            self.dataChanged.emit(self.index(0), self.index(new - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._deck.cards)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        at = index.row()
        if role == Qt.ItemDataRole.SizeHintRole:
            return QSize(_WIDTH_PX + _GAP_PX, _HEIGHT_PX + _GAP_PX)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{self._deck.cards[at].text} {self._deck.cards[at].answer}"
        if role == Qt.ItemDataRole.DecorationRole and at not in self._drawn:
            self._drawn[at] = self._front(at)
        return self._drawn[at] if role == Qt.ItemDataRole.DecorationRole else None

    def _front(self, at: int) -> QIcon:
        figure = card_front(self._board, PlacedCard(self._deck, at + 1, self._deck.cards[at]))
        square: QPixmap = pixmaps.figure_pixmap(figure, _HEIGHT_PX)
        width = round(_WIDTH_PX * square.devicePixelRatio())
        icon = QIcon(front := square.copy((square.width() - width) // 2, 0, width, square.height()))
        # Qt would tint the chosen one.
        icon.addPixmap(front, QIcon.Mode.Selected)
        return icon


class Gallery(QListView):
    def __init__(self, board: Board, deck: Deck) -> None:
        super().__init__()
        self.fronts = _Fronts(board, deck)
        self.setModel(self.fronts)
        self.setAccessibleName(tr("The cards as they are printed"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setIconSize(QSize(_WIDTH_PX, _HEIGHT_PX))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(_HEIGHT_PX + _GAP_PX + 5)

    def show_card(self, at: int) -> None:
        self.setCurrentIndex(self.fronts.index(at))
