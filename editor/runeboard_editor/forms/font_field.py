"""A chooser of fonts, which shows each in its own face."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize
from PySide6.QtGui import QPainter, QPalette
from PySide6.QtWidgets import QComboBox, QInputDialog, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.widgets import dialogs
from runeboard_engine import Board, BoardError
from runeboard_engine.appearance import fonts
from runeboard_engine.appearance.fonts import PLAIN_FONT, Font
from runeboard_engine.appearance.settings import setting_of
from runeboard_engine.appearance.typefaces import fault_of
from runeboard_engine.appearance.typesetting import BOLD, HEAVY, REGULAR
from runeboard_engine.formats.font_files import FONT_FIELDS, NotEmbeddableError, font_asset, fonts_in, with_font
from runeboard_engine.language import marked, tr
from runeboard_exporters.backends.painter import paint_shape
from runeboard_exporters.drawing.lettering import Block, typeset

_TITLE = marked("Choose a font")
_FROM_ITS_FILE = marked("It is used from its file, which any other computer that opens the board will need too.")
_NAMES = {"font": marked("Font"), "title_font": marked("Title font")}
_WEIGHTS = {"font": BOLD, "title_font": HEAVY}
_MARGIN, _LONGEST_NAME = 8, 40
_Index = QModelIndex | QPersistentModelIndex


class _Entry(NamedTuple):
    title: str
    choose: Callable[[], None]
    font: Font | None = None
    """None for an entry that is a command."""


class _Specimens(QStyledItemDelegate):
    """Draws the outlines that a board would get. Qt would choose other weights, and cannot see a stored font."""

    def __init__(self, box: QComboBox, entries: list[_Entry], weight: int) -> None:
        super().__init__(box)
        self._entries, self._weight = entries, weight

    def _block(self, option: QStyleOptionViewItem, index: _Index) -> Block:
        title, _, font = self._entries[index.row()]
        size = option.fontMetrics.height()
        if font is None:
            return typeset(title, size * 0.85, REGULAR, font=PLAIN_FONT)
        return typeset(title, size * 1.05, self._weight, font=font)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(round(self._block(option, index).width) + 2 * _MARGIN, option.fontMetrics.height() * 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        is_chosen, role = bool(option.state & QStyle.StateFlag.State_Selected), QPalette.ColorRole
        ink = option.palette.color(role.HighlightedText if is_chosen else role.Text).name()
        painter.save()
        painter.fillRect(option.rect, option.palette.color(role.Highlight if is_chosen else role.Base))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        x, y = option.rect.left() + _MARGIN, option.rect.top() + option.rect.height() / 2
        paint_shape(painter, self._block(option, index).shape(ink, x, y, "left"))
        painter.restore()


def _which(parent: QWidget, path: Path) -> int | None:
    """Of the fonts in a file. None if the designer cancels."""
    if len(names := fonts_in(path)) == 1:
        return 0
    question = tr("This file has several fonts:")
    name, is_chosen = QInputDialog.getItem(parent, tr(_TITLE), question, names, editable=False)
    return names.index(name) if is_chosen else None


class _FontBox(QComboBox):
    def __init__(self, form: Form, name: str) -> None:
        super().__init__(maxVisibleItems=16)
        self._form, self._name = form, name
        self._commit = form.committer(tr(_NAMES[name]), lambda board, font: with_font(board, name, font))
        self._entries: list[_Entry] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setItemDelegate(_Specimens(self, self._entries, _WEIGHTS[name]))
        self.activated.connect(lambda index: self._entries[index].choose())

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + _MARGIN)
        super().showPopup()

    def _default(self, board: Board) -> _Entry:
        setting, is_title = setting_of(board), self._name == "title_font"
        name = (board.font or setting.title_font or setting.font) if is_title else setting.font
        title = tr("Same as the text") if is_title and board.font else tr("The theme's")
        return _Entry(title, partial(self._commit, ""), fonts.font_named(board, name))

    def show_board(self, board: Board) -> None:
        own = getattr(board, self._name)
        names = (*fonts.BUNDLED, *filter(None, (getattr(board, field) for field in FONT_FIELDS)))
        offered = {fonts.font_named(board, name): name for name in names}
        entries = [self._default(board)]
        for font, name in offered.items():
            is_missing = font not in (PLAIN_FONT, *fonts.BUNDLED) and bool(fault_of(font))
            title = fonts.name_of(font)[:_LONGEST_NAME]
            title = tr("{font} (missing)", font=title) if is_missing else title
            entries.append(_Entry(title, partial(self._commit, name), font))
        if fonts.is_path(font := fonts.font_named(board, own)) and not fault_of(font):
            entries.append(_Entry(tr("Keep this font in the board"), partial(self._store, Path(own), lambda _: 0)))
        entries.append(_Entry(tr("From a file…"), self._browse))
        is_changed = [each.title for each in entries] != [each.title for each in self._entries]
        self._entries[:] = entries
        if is_changed:
            self.clear()
            self.addItems([each.title for each in entries])
        self.setCurrentIndex(1 + list(offered).index(font) if own else 0)

    def _browse(self) -> None:
        self.show_board(self._form.document.board)
        if path := dialogs.file_to_open(self, tr(_TITLE), tr("Fonts (*.ttf *.otf *.ttc *.otc)")):
            self._store(path, partial(_which, self))

    def _store(self, path: Path, which: Callable[[Path], int | None]) -> None:
        index = None
        try:
            if (index := which(path)) is not None:
                self._commit(font_asset(path, index))
        except NotEmbeddableError as error:
            # A path can only name the first font of a collection.
            if index == 0:
                self._commit(str(path.absolute()))
            dialogs.tell(self, tr(_TITLE), f"{error} {tr(_FROM_ITS_FILE) if index == 0 else tr('Choose another.')}")
        except BoardError as error:
            dialogs.tell(self, tr(_TITLE), str(error))
        self.show_board(self._form.document.board)


def font_field(form: Form, name: str) -> fields.Field:
    """Edits `font` or `title_font`. It is shown with the board as its value."""
    box = _FontBox(form, name)
    return fields.Field(box, box.show_board)
