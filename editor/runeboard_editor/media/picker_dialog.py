"""The dialog in which a face is chosen: from the icons, the drawings, the board's pictures, or a file."""

from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QSize, QStringListModel, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QListView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.canvas import pixmaps
from runeboard_editor.media import picker_shelves as shelves
from runeboard_editor.media.picker_drops import Inlet
from runeboard_editor.media.picker_shelves import Offer
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.design import scheme
from runeboard_editor.widgets.design.tokens import GAP, SMALL_PX, TEXT_PX
from runeboard_editor.widgets.pieces import button, configured, row, styled
from runeboard_engine import Board
from runeboard_engine.appearance.faces import Shown
from runeboard_engine.appearance.settings import setting_of
from runeboard_engine.language import marked, numeral, tr
from runeboard_exporters.drawing.emblems import emblem
from runeboard_exporters.drawing.themes import THEMES

_TABS = {marked("Icons"): 36, marked("Drawings"): 60, marked("This board's pictures"): 84}
"""With the pixels that each one's offers take."""
_LEAST_CELL_PX = 96
_HINT = marked("You can also drop a picture here, or paste one.")


def offer_icon(offer: Offer, ink: str, size: int) -> QIcon:
    if part := offer.picture:
        face = Shown(offer.asset.data if offer.asset else "", part.art, part.crop, part.angle, part.mirrored)
        return pixmaps.figure_icon(emblem(face, ink, 10, THEMES["loch"], "square"), size)
    return pixmaps.figure_icon(emblem(offer.icon, ink, 10, THEMES["loch"]), size) if offer.icon else QIcon()


class _Cells(QStyledItemDelegate):
    """Only the offers that come into view are ever drawn."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self.offers: list[Offer] = []
        self._view = view
        self._drawn: dict[Offer, QIcon] = {}

    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> None:
        super().initStyleOption(option, index)
        offer, size = self.offers[index.row()], self._view.iconSize()
        if offer not in self._drawn:
            self._drawn[offer] = icon = offer_icon(offer, scheme.colors().text, size.width())
            # Qt would veil the chosen one.
            icon.addPixmap(icon.pixmap(size), QIcon.Mode.Selected)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.icon, option.decorationSize = self._drawn[offer], size + QSize(0, GAP)
        option.displayAlignment = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        option.showDecorationSelected = True

    def sizeHint(self, _option: QStyleOptionViewItem, _index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._view.gridSize() - QSize(4, 4)


class Picker(QDialog):
    """Once accepted, `chosen` has the answer. An offer of nothing takes the face away."""

    def __init__(self, board: Board, current: Offer, nothing: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Choose a Picture"))
        self._inlet = Inlet(self, lambda assets: self._choose(shelves.asset_offer(assets[0])))
        self.chosen = current
        setting = setting_of(board)
        own_drawings = shelves.drawings([*setting.pieces, *setting.scenery])
        self._shelves = self._found = [shelves.icons(), own_drawings, shelves.pictures(board)]
        self.search = QLineEdit(placeholderText=tr("Search, such as: cat, rocket, birthday"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search for a picture"))
        self.search.setMaxLength(60)
        self.tabs = configured(
            QTabBar(), expanding=False, focusPolicy=Qt.FocusPolicy.TabFocus, accessibleName=tr("Sorts of picture")
        )
        for title in _TABS:
            self.tabs.addTab(tr(title))
        self._titles = QStringListModel(self)
        self.view = self._new_view()
        self.view.setItemDelegate(cells := _Cells(self.view))
        self._cells, self.status = cells, styled(dialogs.plain_label(wrap=False), "muted")
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.from_file = button(tr("From a file…"), self._inlet.browse, tr(_HINT))
        self.clear = button(nothing, partial(self._choose, Offer("")))
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        self._lay_out()
        self._connect()
        self._begin_at(current)

    def _new_view(self) -> QListView:
        view = QListView(viewMode=QListView.ViewMode.IconMode, uniformItemSizes=True, wordWrap=True)
        view.setMovement(QListView.Movement.Static)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        view.setAccessibleName(tr("Pictures to choose from"))
        font = view.font()
        font.setPointSizeF(font.pointSizeF() * SMALL_PX / TEXT_PX)
        view.setFont(font)
        view.setModel(self._titles)
        return view

    def _lay_out(self) -> None:
        shelf, layout = QVBoxLayout(), QVBoxLayout(self)
        shelf.setSpacing(0)
        shelf.addWidget(self.tabs)
        shelf.addWidget(self.view)
        layout.addWidget(self.search)
        layout.addLayout(shelf)
        layout.addWidget(self.status)
        layout.addWidget(row(self.from_file, self.clear, self._buttons))
        self.resize(QSize(720, 560).boundedTo(self.screen().availableSize() * 0.9))

    def _connect(self) -> None:
        self.search.textChanged.connect(self._search)
        self.tabs.currentChanged.connect(self._show_shelf)
        self.view.selectionModel().currentChanged.connect(self._show_status)
        self.view.activated.connect(self._choose_current)
        self._buttons.accepted.connect(self._choose_current)
        self._buttons.rejected.connect(self.reject)
        for widget in (self.search, self.view, self.tabs):
            widget.installEventFilter(self)
        self.search.setAcceptDrops(False)
        for keys, step in ((QKeySequence.StandardKey.NextChild, 1), (QKeySequence.StandardKey.PreviousChild, -1)):
            QShortcut(keys, self, partial(self._turn, step))

    def _turn(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % len(_TABS))

    def _begin_at(self, current: Offer) -> None:
        self.tabs.setCurrentIndex(2 if current.asset else 1 if current.picture else 0)
        self._search()
        if current in self._cells.offers:
            self.view.setCurrentIndex(self._titles.index(self._cells.offers.index(current)))
        self.search.setFocus()

    def _search(self) -> None:
        typed = self.search.text()
        self._found = [shelves.matching(offers, typed) for offers in self._shelves]
        if not any(self._found):
            typed = shelves.respelled(self._shelves, typed)
            self._found = [shelves.matching(offers, typed) for offers in self._shelves]
        for at, (title, found) in enumerate(zip(_TABS, self._found, strict=True)):
            self.tabs.setTabText(at, f"{tr(title)} ({numeral(len(found))})")
        if any(self._found) and not self._found[self.tabs.currentIndex()]:
            self.tabs.setCurrentIndex(next(at for at, found in enumerate(self._found) if found))
        self._show_shelf()

    def _show_shelf(self) -> None:
        at = self.tabs.currentIndex()
        size, self._cells.offers = list(_TABS.values())[at], self._found[at]
        self._titles.setStringList([offer.title for offer in self._cells.offers])
        self.view.setIconSize(QSize(size, size))
        self.view.setGridSize(
            QSize(max(size + 26, _LEAST_CELL_PX), size + 2 * self.view.fontMetrics().height() + 2 * GAP)
        )
        self.view.setCurrentIndex(self._titles.index(0))
        self._show_status()

    def _current(self) -> Offer | None:
        index = self.view.currentIndex()
        return self._cells.offers[index.row()] if index.isValid() else None

    def _show_status(self) -> None:
        offer = self._current()
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(offer is not None)
        missing = tr("Nothing has that name.") if self.search.text().strip() else tr("The board has no pictures yet.")
        self.status.setText(offer.title if offer else f"{missing} {tr(_HINT)}")

    def _choose_current(self) -> None:
        if offer := self._current():
            self._choose(offer)

    def _choose(self, offer: Offer) -> None:
        self.chosen = offer
        self.accept()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Wherever the focus is, letters search and a picture can be pasted."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.matches(QKeySequence.StandardKey.Paste):
            return self._inlet.paste(QApplication.clipboard().mimeData())
        if watched is self.search:
            if is_down := event.key() in (Qt.Key.Key_Down, Qt.Key.Key_PageDown):
                self.view.setFocus()
            return is_down
        if is_typing := (event.text().isprintable() and event.text() != "") or event.key() == Qt.Key.Key_Backspace:
            self.search.setFocus()
            self.search.keyPressEvent(event)
        return is_typing
