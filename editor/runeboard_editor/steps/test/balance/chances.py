"""The exact chances. A small game's come by themselves, once the bots are done, and a larger one's when asked for."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from runeboard_editor.background.client import Listener
from runeboard_editor.background.parcel import packed
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.test.balance.measurer import Measurer
from runeboard_editor.widgets.pieces import Card, button, label, row, thin_progress
from runeboard_engine import Board
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked, tr

_STILL_MS = 300
_WORKING = marked("Going through every way that the game can go…")
_Question = tuple[Board, int]


class ExactChances(QWidget):
    def __init__(self, desk: Desk, measurer: Measurer) -> None:
        super().__init__()
        self._document, self._background, self._measurer = desk.document, desk.background, measurer
        self._listener = Listener(self._receive, self._show_progress, self._done, self._show_note)
        self._begun: _Question | None = None
        self._answered: _Question | None = None
        self._is_asked, self._found, self._told = False, "", ""
        self._timer = QTimer(self, singleShot=True, interval=_STILL_MS)
        self._timer.timeout.connect(self._try_unasked)
        hint = tr("Not from games that bots have played, but from every way that the game can go.")
        self.ask_button = button(tr("Work out the exact chances"), lambda: self._begin(is_asked=True), hint, "link")
        self.cancel_button = button(tr("Cancel"), self._cancel)
        self.progress = thin_progress()
        self.progress.setAccessibleName(tr("Progress"))
        self.card = Card("", "calculator-variant-outline", "accent")
        self._lay_out()
        measurer.changed.connect(self._follow)
        desk.filing.shown.connect(self._forget)
        desk.canvas.dragged.connect(self._give_way)

    def _lay_out(self) -> None:
        self.card.is_clickable = False
        self.card.unsetCursor()
        self.card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._ask_row, self._working_row = row(self.ask_button, stretch=True), row(self.progress, self.cancel_button)
        self.card.body.setSpacing(2)
        self.card.body.insertWidget(0, label(tr("The exact chances"), "strong"))
        self.card.body.addWidget(self._working_row)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.card, self._ask_row):
            column.addWidget(widget)
            widget.hide()

    @property
    def _question(self) -> _Question:
        return self._document.board, len(self._measurer.seats)

    @property
    def is_working(self) -> bool:
        return self._background.runs_for(self._listener)

    @property
    def _can_be_solved(self) -> bool:
        return game_of(self._document.board).machine.notation is not None

    def _follow(self) -> None:
        is_wanted = self._measurer.is_wanted
        if self.is_working and not (self._begun == self._question and (is_wanted or self._is_asked)):
            self._background.cancel()
        if is_wanted:
            self._timer.start()
        self._show()

    def _give_way(self) -> None:
        """The figures of a drag wait until the background process is free."""
        if self.is_working:
            self._background.cancel()
            self._follow()
        elif self._timer.isActive():
            self._timer.start()

    def _forget(self) -> None:
        self._answered, self._told = None, ""
        self._follow()

    def _try_unasked(self) -> None:
        is_due = self._measurer.is_wanted and self._measurer.balance and self._answered != self._question
        if not (is_due and self._can_be_solved) or self.is_working:
            return
        if self._background.is_busy or QApplication.activeModalWidget():
            self._timer.start()
        else:
            self._begin(is_asked=False)

    def _begin(self, *, is_asked: bool) -> None:
        from runeboard_editor.background.solving import work_out

        board, players = self._begun = self._question
        self._is_asked, self._found = is_asked, ""
        self._background.run(self._listener, work_out, packed(board), players, is_asked)
        self._show_note("")
        self._show_progress(0)
        self._show()

    def _cancel(self) -> None:
        if self.is_working:
            self._background.cancel()
        self._done("")

    def _receive(self, chances: str) -> None:
        self._found = chances

    def _done(self, failure: str) -> None:
        self._answered, self._told = self._begun, self._found or (failure if self._is_asked else "")
        self._show()

    def _show_progress(self, share: float) -> None:
        self.progress.setRange(0, 100 if share else 0)
        self.progress.setValue(round(share * 100))

    def _show_note(self, note: str) -> None:
        if self._is_asked:
            self._say(note or tr(_WORKING))

    def _say(self, text: str) -> None:
        self.card.text.setText(text)
        self.card.setAccessibleName(text)

    def _show(self) -> None:
        """Chances that are out of date stay, grayed out, so that the panel does not jump at each edit."""
        is_awaited = self.is_working and self._is_asked
        has_card = self._can_be_solved and (is_awaited or bool(self._told))
        if not is_awaited:
            self._say(self._told)
        # The focus must not be left on a button that goes.
        had_focus = self.ask_button.hasFocus() or self.cancel_button.hasFocus()
        self.card.setEnabled(is_awaited or self._answered == self._question)
        self.card.setVisible(has_card)
        self._working_row.setVisible(is_awaited)
        self._ask_row.setVisible(self._can_be_solved and not has_card)
        self.ask_button.setEnabled(self._measurer.balance is not None)
        if had_focus and (is_awaited or not has_card):
            (self.cancel_button if is_awaited else self.ask_button).setFocus()
