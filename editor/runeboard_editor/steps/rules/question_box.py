"""One box in which all of a deck's questions are typed or pasted. The cards follow it as one types."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import reduce

from PySide6.QtCore import QEvent, QMimeData, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from runeboard_editor.document.document import Document
from runeboard_editor.steps.rules.examples import own_cards
from runeboard_editor.steps.rules.pages import Page
from runeboard_engine import Board, Card, RuneboardError
from runeboard_engine.board.assets import Asset
from runeboard_engine.edits.assets import with_asset
from runeboard_engine.edits.questions import Retyped, retyped
from runeboard_engine.formats.card_table import table_of_text
from runeboard_engine.formats.question_list import Question, list_questions, read_questions
from runeboard_engine.language import tr

_PAUSE_MS = 250


def _pairs(cards: Sequence[Card]) -> list[tuple[str, str]]:
    return [(card.text, card.answer) for card in cards]


def _is_a_table(text: str) -> bool:
    """Rows of a spreadsheet that hold more than a question and its answer, or a cell of several lines."""
    with suppress(RuneboardError):
        table = table_of_text(text)
        has_tall_cells = any("\n" in cell for row in table.rows for cell in row.cells)
        return "\t" in text and (len(table.filled) > 2 or has_tall_cells or table.columns.get("text", 0) != 0)
    return False


class QuestionBox(QPlainTextEdit):
    """Over a deck of nothing but examples it is empty, and they give way to the first question that is typed."""

    written = Signal()
    moved = Signal(int)
    """The cursor has, to this card."""

    def __init__(self, page: Page, take_table: Callable[[str], None]) -> None:
        super().__init__()
        self._page, self._take_table = page, take_table
        self._document: Document = page.document
        self.examples: Sequence[Card] = ()
        """Those that it does not list. The deck has them while the box is empty."""
        self.lost: Sequence[Card] = ()
        self.refusal: str | None = None
        self._listed: Sequence[Card] = ()
        """What it listed before the typing. A line that is cut and pasted finds its card there."""
        self._files: Sequence[Asset] = ()
        """The board's at that time, since it gives up a picture with the last card that shows it."""
        self._made: Sequence[Card] | None = None
        self._questions: list[Question] = []
        self._run, self._is_typed, self._is_writing = object(), False, False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.commit)
        self.textChanged.connect(self._typed)
        self.cursorPositionChanged.connect(self._tell_place)
        self.setAccessibleName(tr("Your questions"))
        self.setPlaceholderText(tr("How many legs has a spider? Eight\nWhat is the capital of Italy? Rome\n7 × 8 = 56"))

    @property
    def has_questions(self) -> bool:
        return bool(self._questions)

    def follow(self) -> None:
        """What is typed stays as it is, until something else changes the cards."""
        deck = self._page.record()
        if self._is_writing or deck.cards == self._made:
            return
        has_own = bool(own_cards(self._document.board, deck))
        self._list(deck.cards if has_own else (), () if has_own else deck.cards)

    def _list(self, cards: Sequence[Card], examples: Sequence[Card]) -> None:
        self._listed, self.examples, self._made = cards, examples, self._page.record().cards
        self._files, self._document.stranded = self._document.board.assets, None
        self._run, self.lost, self.refusal, self._is_typed = object(), (), None, False
        with QSignalBlocker(self):
            self.setPlainText(list_questions(_pairs(cards)) + "\n" * bool(cards))
            self.moveCursor(QTextCursor.MoveOperation.End)
        self._questions = [Question(*pair, line) for line, pair in enumerate(_pairs(cards))]

    def keep_examples(self) -> None:
        """They join the list, where they can be changed."""
        self.commit()
        if self.refusal is None:
            cards = [*(self._page.record().cards if self.has_questions else ()), *self.examples]
            if self._document.edit(tr("Change questions"), lambda board: self._page.write("cards", board, cards)):
                self._list(cards, ())
        self.written.emit()

    def _read(self) -> tuple[list[Question], Retyped]:
        # Unlike `toPlainText`, this keeps the no-break spaces.
        text = self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")
        questions = read_questions(text, _pairs(self._listed))
        return questions, retyped(self._listed, [(each.text, each.answer) for each in questions])

    def _with_typing(self, board: Board) -> Board:
        self._questions, (cards, self.lost) = self._read()
        return self._with_cards(board, cards)

    def _with_cards(self, board: Board, cards: Sequence[Card]) -> Board:
        missing = {card.picture.asset for card in cards if card.picture} - {each.id for each in board.assets}
        board = reduce(with_asset, (each for each in self._files if each.id in missing), board)
        return self._page.write("cards", board, cards or self.examples)

    def _typed(self) -> None:
        self._is_typed, self._document.stranded = True, None
        self._document.set_draft(self._as_draft, self.commit)
        self._pause.start()

    def _as_draft(self, board: Board) -> Board:
        return self._with_cards(board, self._read()[1].cards)

    def commit(self) -> None:
        """Text that is refused stays in the box, and still counts as being typed."""
        if not self._is_typed:
            return
        self._pause.stop()
        self._is_typed, self._is_writing = False, True
        is_made = self._document.edit(tr("Change questions"), self._with_typing, self._run)
        self._is_writing, self._made = False, self._page.record().cards
        if not is_made:
            self._document.set_draft(self._as_draft)
        self.refusal = self._document.stranded = None if is_made else self._document.draft_refusal()
        self.written.emit()
        self._tell_place()

    def drop_typing(self) -> None:
        """Its deck may be gone."""
        self._is_typed, self._document.stranded = False, None

    def go_to(self, number: int) -> None:
        if 0 <= number < len(self._questions):
            cursor = QTextCursor(self.document().findBlockByNumber(self._questions[number].line))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            self.setTextCursor(cursor)

    def _tell_place(self) -> None:
        line = self.textCursor().blockNumber()
        if self._questions:
            self.moved.emit(max(0, sum(each.line <= line for each in self._questions) - 1))

    def insertFromMimeData(self, source: QMimeData) -> None:
        if _is_a_table(source.text()):
            self._take_table(source.text())
        else:
            super().insertFromMimeData(source)
            self.commit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.commit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # With nothing of its own to undo, it leaves the key to the board.
            for key, is_possible in (
                (QKeySequence.StandardKey.Undo, self.document().isUndoAvailable()),
                (QKeySequence.StandardKey.Redo, self.document().isRedoAvailable()),
            ):
                if event.matches(key) and not is_possible:
                    return False
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self.setTabChangesFocus(event.key() != Qt.Key.Key_Tab or not self._awaits_an_answer())
        return super().event(event)

    def _awaits_an_answer(self) -> bool:
        """Tab then leads to the answer, as in a table. Anywhere else it leaves the box."""
        line = self.textCursor().block().text()
        unanswered = [each for each in read_questions(line) if not each.answer]
        return self.textCursor().atBlockEnd() and bool(unanswered) and "\t" not in line
