"""The language that players read, and after a change of it, the words that the designer must translate."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QPushButton, QVBoxLayout, QWidget

from runeboard_editor.document.document import Document
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import GAP
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import bare, button, configured, label, row, styled, tip
from runeboard_engine import Board
from runeboard_engine.board.wording import Language
from runeboard_engine.edits.phrases import Phrase, Place
from runeboard_engine.edits.translation import BOARD_LANGUAGES
from runeboard_engine.language import LANGUAGES, marked, tr, trn
from runeboard_engine.words.text import briefly
from runeboard_samples.translation import translated, typed_by_the_designer

_MOST_ROWS = 5
_WHERE = {
    "title": marked("Title: {text}"),
    "story": marked("Story: {text}"),
    "sheet": marked("Rule sheet: {text}"),
    "names": marked("Name: {text}"),
    "pieces": marked("Piece: {text}"),
    "texts": marked("Text on the board: {text}"),
    "spaces": marked("Label: {text}"),
    "types": marked("Special space: {text}"),
    "tokens": marked("Token: {text}"),
    "rivals": marked("Rival: {text}"),
    "decks": marked("Deck: {text}"),
    "cards": marked("Card: {text}"),
    "option": marked("Choice: {text}"),
}
"""By a place's key, or else by its field."""


def _line(place: Place, phrase: Phrase) -> str:
    text = " ".join(" · ".join(filter(None, phrase)).split())
    return tr(_WHERE.get(place.key) or _WHERE[place.field], text=briefly(text, 120))


class OwnWords(QFrame):
    def __init__(self, visit: Callable[[Place], None]) -> None:
        super().__init__()
        styled(self, "note")
        self._listed: list[tuple[Place, Phrase]] = []
        self.summary = plain_label()
        self.list = configured(QListWidget(), accessibleName=tr("Your own words"), uniformItemSizes=True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        for signal in (self.list.clicked, self.list.activated):
            signal.connect(lambda index: visit(self._listed[index.row()][0]))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(GAP, GAP, GAP, GAP)
        layout.addWidget(self.summary)
        layout.addWidget(self.list)

    def show_phrases(self, listed: list[tuple[Place, Phrase]]) -> None:
        summary = trn(
            "{count} text is your own, so it was not translated. Click it to change it.",
            "{count} texts are your own, so they were not translated. Click one to change it.",
            len(listed),
        )
        self.summary.setText(summary)
        if listed == self._listed:
            return
        self._listed, at, pencil = listed, self.list.currentRow(), icons.icon("pencil-outline", "accent")
        self.list.clear()
        for place, phrase in listed:
            self.list.addItem(item := QListWidgetItem(pencil, _line(place, phrase)))
            item.setToolTip(tip(item.text()))
        self.list.setCurrentRow(min(at, len(listed) - 1))
        # Half a row more shows that the list goes on.
        self.list.setFixedHeight(round(min(len(listed), _MOST_ROWS + 0.5) * max(self.list.sizeHintForRow(0), 1)) + 6)


class LanguageChoice(QWidget):
    def __init__(self, document: Document, visit: Callable[[Place], None]) -> None:
        super().__init__()
        self._document = document
        self.buttons = {
            language: self._button(language) for language in sorted(BOARD_LANGUAGES, key=list(LANGUAGES).index)
        }
        self.note = label("", "small")
        self.leftovers = button(
            tr("Translate the template’s English too"), lambda: self._choose(document.board.language)
        )
        self.own_words = OwnWords(visit)
        layout = bare(QVBoxLayout(self))
        layout.setSpacing(4)
        for widget in (row(*self.buttons.values()), self.note, self.leftovers, self.own_words):
            layout.addWidget(widget)

    def _button(self, language: Language) -> QPushButton:
        return configured(button(LANGUAGES[language], partial(self._choose, language)), checkable=True)

    def _choose(self, language: Language) -> None:
        self._document.commit_draft()
        self._document.edit(_undo_label(), lambda board: translated(board, language))
        self.show_board(self._document.board)

    def _was_changed(self) -> bool:
        wanted = _undo_label()
        return any(done == wanted for done, _, _ in self._document.past())

    def show_board(self, board: Board) -> None:
        for language, each in self.buttons.items():
            each.setChecked(language == board.language)
        was_changed = self._was_changed()
        listed = typed_by_the_designer(board) if was_changed else []
        self.own_words.show_phrases(listed)
        self.own_words.setVisible(bool(listed))
        self.note.setText(
            tr("Everything that players read is now in this language.")
            if was_changed
            else tr("For the board, the cards and the rules. A template’s own words are translated too.")
        )
        self.note.setVisible(not listed)
        self.leftovers.setVisible(board.language != "en" and translated(board, board.language) != board)


def _undo_label() -> str:
    return tr("Change the game’s language")
