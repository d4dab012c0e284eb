"""Find a command, a tool or a setting by typing a few letters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget
from shiboken6 import isValid

from runeboard_editor.help.matching import has_all, words_in
from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.design.tokens import MARGIN
from runeboard_editor.widgets.pieces import configured, label, styled
from runeboard_engine.language import tr

_SIZE, _TOP_PX, _ROW_PX = QSize(760, 440), 90, 28
_VEIL_ALPHA = 170
_LIKENESS = 0.75
_FOR_THE_LIST = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


@dataclass(frozen=True)
class Entry:
    title: str
    where: str
    run: Callable[[], object]
    english: str = ""
    """Its title."""
    words: str = ""
    """Any others that lead to it, in both languages."""
    keys: str = ""
    obstacle: str = ""
    """Why it cannot be used now."""

    @cached_property
    def titles(self) -> list[list[str]]:
        return [words_in(self.title), words_in(self.english)]

    @cached_property
    def all_words(self) -> list[str]:
        return words_in(f"{self.title} {self.english} {self.where} {self.words}")


def _rank(entry: Entry, wanted: list[str]) -> tuple[bool, ...]:
    own, english = entry.titles
    merits = (
        wanted in entry.titles,
        has_all(own, wanted),
        has_all(english, wanted),
        not entry.obstacle,
        has_all(own[:1], wanted[:1]),
    )
    return tuple(not merit for merit in merits)


def found(entries: Sequence[Entry], text: str) -> list[Entry]:
    """The best first. A word that nothing has is taken for a slip of the finger."""
    if not (typed := words_in(text)):
        return sorted(entries, key=lambda entry: bool(entry.obstacle))
    known = sorted({word for entry in entries for word in entry.all_words})
    wanted = [
        word if has_all(known, [word]) else next(iter(get_close_matches(word, known, 1, _LIKENESS)), word)
        for word in typed
    ]
    return sorted((entry for entry in entries if has_all(entry.all_words, wanted)), key=partial(_rank, wanted=wanted))


class Search(QWidget):
    """It lies over the window. A dialog would get the keyboard late, and the first letters would choose tools."""

    def __init__(self, window: QWidget, entries: Sequence[Entry], ask_manual: Callable[[str], object]) -> None:
        super().__init__(window)
        self._window, self._entries, self._ask_manual = window, entries, ask_manual
        self.shown: list[Entry] = []
        self._had_focus = window.focusWidget()
        self._box = configured(styled(QFrame(self), "card"), accessibleName=tr("Find a Command"))
        self._box.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.field = QLineEdit(placeholderText=tr("What do you want to do?"))
        self.field.setAccessibleName(tr("Find a Command"))
        self.results = configured(
            QTreeWidget(columnCount=3), accessibleName=tr("Results"), headerHidden=True, rootIsDecorated=False
        )
        self.results.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        header = self.results.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(2, QHeaderView.ResizeMode.ResizeToContents)
        self.remark = label("", "muted")
        layout = QVBoxLayout(self._box)
        for widget in (self.field, self.results, self.remark):
            layout.addWidget(widget)
        self.field.textChanged.connect(self._list)
        self.results.currentItemChanged.connect(lambda: self._explain())
        self.results.itemClicked.connect(lambda: self._choose())
        self._list("")
        self._cover_window()
        window.installEventFilter(self)
        self.show()
        self.field.setFocus()
        self.field.installEventFilter(self)

    def _cover_window(self) -> None:
        self.setGeometry(self._window.rect())
        size = _SIZE.boundedTo(self.size() - QSize(2 * MARGIN, _TOP_PX + MARGIN))
        self._box.setGeometry((self.width() - size.width()) // 2, _TOP_PX, size.width(), size.height())

    @property
    def current(self) -> Entry | None:
        return self.shown[at] if 0 <= (at := self.results.currentIndex().row()) < len(self.shown) else None

    def _list(self, text: str) -> None:
        self.results.clear()
        self.shown = found(self._entries, text)
        if text := text.strip():
            title = tr("Look for “{words}” in the manual", words=text)
            self.shown.append(Entry(title, "", partial(self._ask_manual, text)))
        for entry in self.shown:
            item = QTreeWidgetItem(self.results, [entry.title, entry.obstacle or entry.where, entry.keys])
            item.setSizeHint(0, QSize(0, _ROW_PX))
            item.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for column in range(0 if entry.obstacle else 1, 3):
                item.setForeground(column, QColor(colors().muted))
        self.results.setCurrentIndex(self.results.model().index(0, 0))

    def _explain(self) -> None:
        entry = self.current
        if entry and entry.obstacle:
            self.remark.setText(tr("This cannot be used now. {reason}", reason=entry.obstacle))
        else:
            self.remark.setText(tr("↑ and ↓ choose, Enter does it, and Esc closes."))
        # A screen reader follows the keyboard, which never leaves the field.
        self.field.setAccessibleDescription(f"{entry.title} {entry.obstacle or entry.keys}" if entry else "")

    def _choose(self) -> None:
        if (entry := self.current) and not entry.obstacle:
            self.put_away()
            entry.run()

    def put_away(self) -> None:
        self.field.removeEventFilter(self)
        if self.field.hasFocus() and self._had_focus and isValid(self._had_focus):
            self._had_focus.setFocus()
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._window and event.type() == QEvent.Type.Resize:
            self._cover_window()
        elif isinstance(event, QFocusEvent) and event.lostFocus() and self._window.focusWidget() is not self.field:
            self.put_away()
        return False

    def paintEvent(self, _event: QEvent) -> None:
        veil = QColor(colors().desk)
        veil.setAlpha(_VEIL_ALPHA)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), veil)

    def mousePressEvent(self, _event: QEvent) -> None:
        self.put_away()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        elif event.key() in _FOR_THE_LIST:
            self.results.keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self.put_away()
