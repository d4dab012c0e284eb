"""Words and fields in a line that wraps, like a sentence."""

import re
import textwrap
from collections.abc import Mapping

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QComboBox, QLabel, QLayout, QLayoutItem, QWidget

from runeboard_editor.widgets.dialogs import plain_label

_GAP_PX, _LETTERS_TOGETHER = 4, 16
_WIDEST_CHOICE_PX, _AROUND_A_CHOICE_PX = 340, 38


class _Flow(QLayout):
    def __init__(self, holder: QWidget) -> None:
        super().__init__(holder)
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return QSize(100, max((item.sizeHint().height() for item in self._items), default=0))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places, x, y, height = [], 0, 0, self.minimumSize().height()
        for item in self._items:
            across = min(item.sizeHint().width(), width)
            if x and x + across > width:
                x, y = 0, y + height + _GAP_PX
            places.append((item, QRect(x, y, across, height)))
            x += across + _GAP_PX
        return places


class Sentence(QWidget):
    """Each of `fields` stands where the wording has its name in braces, or else at the end."""

    def __init__(self, fields: Mapping[str, QWidget], wording: str = "") -> None:
        super().__init__()
        self._fields, self._flow = fields, _Flow(self)
        self._words: list[QLabel] = []
        self.wording: str | None = None
        self.say(wording)

    def say(self, wording: str) -> None:
        """The fields stay, and keep the keyboard."""
        if wording == self.wording:
            return
        self.wording = wording
        for widget in (*self._words, *self._fields.values()):
            self._flow.removeWidget(widget)
        for words in self._words:
            words.hide()
            words.deleteLater()
        self._words = []
        pieces = re.split(f"[{{]({'|'.join(self._fields)})[}}]", wording)
        for index, piece in enumerate(pieces):
            if index % 2:
                self._flow.addWidget(self._fields[piece])
                continue
            for some in textwrap.wrap(piece.strip(), _LETTERS_TOGETHER, break_long_words=False, break_on_hyphens=False):
                self._words.append(words := plain_label(some, wrap=False))
                self._flow.addWidget(words)
        for name, field in self._fields.items():
            if name not in pieces[1::2]:
                self._flow.addWidget(field)


def fit_to_its_text(box: QComboBox) -> None:
    """So that the sentence reads on. Its list is as wide as ever."""
    width = box.fontMetrics().horizontalAdvance
    widest = max((width(box.itemText(at)) for at in range(box.count())), default=0)
    box.view().setMinimumWidth(min(widest + _AROUND_A_CHOICE_PX, 2 * _WIDEST_CHOICE_PX))
    box.setFixedWidth(min(width(box.currentText()) + _AROUND_A_CHOICE_PX, _WIDEST_CHOICE_PX))
