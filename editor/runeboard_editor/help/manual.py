"""The manual's window: a list of its pages, a search, and the page."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from runeboard_editor.help import pages
from runeboard_editor.help.reader import Reader
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import MARGIN
from runeboard_editor.widgets.pieces import button, configured, label
from runeboard_engine.language import spoken, tr
from runeboard_engine.language.speech import ENGLISH

_PLACE = Qt.ItemDataRole.UserRole
_LIST_PX, _MOST_RESULTS = 260, 60


class Manual(QDialog):
    """It stays open beside the editor."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Runeboard Manual"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.field = QLineEdit(placeholderText=tr("Search the manual"))
        self.field.setAccessibleName(tr("Search the manual"))
        self.contents = configured(QListWidget(), accessibleName=tr("Pages of the manual"), wordWrap=True, spacing=1)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.reader = Reader()
        self.back = button(tr("Previous page"), self.reader.go_back)
        self.back.setIcon(icons.icon("arrow-left"))
        self._lay_out()
        self.field.textChanged.connect(self._list)
        self.field.returnPressed.connect(self._open_first)
        self.contents.currentItemChanged.connect(lambda item, _before: self._open(item))
        self.reader.turned.connect(self._follow_reader)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.field.setFocus)
        QShortcut(QKeySequence.StandardKey.Back, self).activated.connect(self.reader.go_back)
        self._list("")

    def _lay_out(self) -> None:
        side = configured(QWidget(), minimumWidth=_LIST_PX, maximumWidth=_LIST_PX)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.field)
        column.addWidget(self.contents, 1)
        if spoken() != ENGLISH:
            column.addWidget(label(tr("The manual is in English."), "small"))
        column.addWidget(self.back)
        layout = QHBoxLayout(self)
        layout.setSpacing(MARGIN)
        layout.addWidget(side)
        layout.addWidget(self.reader, 1)
        self.resize(QSize(1100, 780).boundedTo(self.screen().availableSize() * 0.9))

    def look_up(self, words: str) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        if words:
            self.field.setText(words)
            self._open_first()
        if not self.reader.name:
            self.reader.turn_to(pages.names()[0])

    def _add(self, text: str, place: tuple[str, str] | None = None) -> None:
        item = QListWidgetItem(text, self.contents)
        if place:
            item.setData(_PLACE, place)
        else:
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            item.setForeground(self.palette().link())
            font = self.font()
            font.setBold(True)
            item.setFont(font)

    def _list(self, text: str) -> None:
        self.contents.blockSignals(True)
        self.contents.clear()
        self.contents.blockSignals(False)
        if not text.strip():
            for chapter, names in pages.CHAPTERS.items():
                self._add(tr(chapter))
                for name in names:
                    self._add(f"   {pages.page(name).title}", (name, ""))
            self._follow_reader()
        elif sections := pages.sections_about(text)[:_MOST_RESULTS]:
            for each in sections:
                titles = dict.fromkeys([pages.page(each.page).title, each.heading])
                self._add(" › ".join(titles), (each.page, each.anchor))
        else:
            self._add(tr("No page has all of these words."))

    def _open_first(self) -> None:
        if self.field.text().strip():
            self.contents.setCurrentRow(0)

    def _open(self, item: QListWidgetItem | None) -> None:
        if place := item and item.data(_PLACE):
            name, anchor = place
            self.reader.turn_to(name, anchor, self.field.text())

    def _follow_reader(self) -> None:
        self.back.setEnabled(bool(self.reader.trail))
        for item in map(self.contents.item, range(self.contents.count())):
            if tuple(item.data(_PLACE) or ()) == (self.reader.name, ""):
                self.contents.blockSignals(True)
                self.contents.setCurrentItem(item)
                self.contents.blockSignals(False)


def show_manual(window: QWidget, words: str = "") -> Manual:
    manual = window.findChild(Manual) or Manual(window)
    manual.look_up(words)
    return manual
