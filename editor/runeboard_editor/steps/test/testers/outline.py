"""The list of testers' moments."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from runeboard_editor.steps.test.testers.pins import SIGNS
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.pieces import configured
from runeboard_engine.language import tr
from runeboard_engine.playtests.moments import IN_THEIR_OWN_WORDS, Line

_LINE = Qt.ItemDataRole.UserRole
_INDENT_PX = 12
_OPEN_UP_TO = 12


class _Wrapping(QStyledItemDelegate):
    """A tree wraps its text, but measures its rows as if it did not."""

    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        depth, above = 1, index.parent()
        while above.isValid():
            depth, above = depth + 1, above.parent()
        option.rect.setSize(QSize(self._tree.viewport().width() - depth * _INDENT_PX, 10_000))
        return QSize(0, super().sizeHint(option, index).height() + 4)


class Outline(QTreeWidget):
    moment_chosen = Signal(object)
    """With its `Line`."""
    place_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        configured(self, indentation=_INDENT_PX, wordWrap=True, headerHidden=True)
        self.setItemDelegate(_Wrapping(self))
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setExpandsOnDoubleClick(False)
        self.setAccessibleName(tr("Testers' moments"))
        self._lines: Sequence[Line] = ()
        self.itemClicked.connect(self._choose)
        self.itemExpanded.connect(self._fill)

    def show_lines(self, lines: Sequence[Line]) -> None:
        if lines == self._lines:
            return
        self._lines = lines
        self.clear()
        self.addTopLevelItems([self._item(line, is_heading=True) for line in lines])
        for at, line in enumerate(lines):
            if at == 0 or line.topic in IN_THEIR_OWN_WORDS:
                self._open_if_short(self.topLevelItem(at))

    def _open_if_short(self, item: QTreeWidgetItem | None) -> None:
        if item and 0 < len(item.data(0, _LINE).below) <= _OPEN_UP_TO:
            item.setExpanded(True)
            for at in range(item.childCount()):
                self._open_if_short(item.child(at))

    def _item(self, line: Line, *, is_heading: bool = False) -> QTreeWidgetItem:
        item = QTreeWidgetItem([line.text])
        item.setData(0, _LINE, line)
        if line.topic and is_heading:
            item.setIcon(0, icons.icon(SIGNS[line.topic][0], "accent"))
        elif line.game:
            item.setIcon(0, icons.icon("play-circle-outline"))
        if line.below:
            item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        if is_heading:
            font = self.font()
            font.setBold(True)
            item.setFont(0, font)
        return item

    def _fill(self, item: QTreeWidgetItem) -> None:
        """Hundreds of games have thousands of moments, so rows are made when they are first shown."""
        if not item.childCount():
            item.addChildren([self._item(line) for line in item.data(0, _LINE).below])

    def _choose(self, item: QTreeWidgetItem) -> None:
        line: Line = item.data(0, _LINE)
        if line.game:
            self.moment_chosen.emit(line)
        else:
            item.setExpanded(not item.isExpanded())
            if line.space:
                self.place_chosen.emit(line.space)

    def reveal(self, place: Line) -> None:
        for at, heading in enumerate(self._lines):
            if place in heading.below and (top := self.topLevelItem(at)):
                top.setExpanded(True)
                item = top.child(heading.below.index(place))
                assert item
                item.setExpanded(True)
                self.setCurrentItem(item)
                self.scrollToItem(item, QTreeWidget.ScrollHint.PositionAtTop)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (item := self.currentItem()):
            self._choose(item)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()
