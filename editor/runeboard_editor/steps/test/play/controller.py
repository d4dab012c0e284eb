"""Start and stop playtests, and save and load their records."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QInputDialog, QMenu

from runeboard_editor.canvas import picking
from runeboard_editor.canvas.input import Pointer
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.checker import Checker
from runeboard_editor.document.document import Document
from runeboard_editor.document.filing import Filing
from runeboard_editor.steps.test.play.panel import PlayPanel
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.steps.test.play.setup import SetupDialog, new_seed, seated, usual_players, with_pieces
from runeboard_editor.steps.test.play.tabletop import Tabletop
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.dialogs import CANCEL
from runeboard_editor.widgets.pieces import literal
from runeboard_engine import Board, GameRecord, RuneboardError, load_record, save_record
from runeboard_engine.board.board import spaces_by_id
from runeboard_engine.checks import check_play, errors_in
from runeboard_engine.edits.basic import set_note
from runeboard_engine.edits.layering import all_shown
from runeboard_engine.formats.record import Seat
from runeboard_engine.words.english import briefly

_RECORDS = "Game records (*.json *.txt)"
_MOST_QUOTED = 600
_HINT = "Space draws or rolls. Right-click a space to put a pawn there or pin a note. Esc returns to editing."
_REPLAY_HINT = "Space takes the tester's next step, and releasing Pause plays on. Esc returns to editing."


class Playtest(QObject):
    toggled = Signal()
    said = Signal(str)
    warned = Signal(str)

    def __init__(self, document: Document, checker: Checker, canvas: Canvas, filing: Filing) -> None:
        super().__init__(document)
        self._document, self._checker, self._canvas, self._filing = document, checker, canvas, filing
        self.session: Session | None = None
        self.last_session: Session | None = None
        self.panel = PlayPanel(
            {
                "New game": self._play_again,
                "Players…": self.set_up,
                "Save game…": self.save_record,
                "Load game…": self.open_record,
                "Stop": self.stop,
            }
        )

    @property
    def is_running(self) -> bool:
        return self.session is not None

    def start_or_stop(self) -> None:
        if self.is_running:
            self.stop()
        else:
            self._begin(usual_players(self._document.board), new_seed())

    def set_up(self) -> None:
        dialog = SetupDialog(self._document.board, self._canvas)
        if dialog.exec():
            self._begin(dialog.players(), dialog.seed.value())
        dialog.deleteLater()

    def _play_again(self) -> None:
        if self.session:
            self.start(*seated(self.session.match.board, self.session.seats, new_seed()))

    def _begin(self, players: Sequence[Seat], seed: int) -> None:
        self.start_after_warning(*seated(self._document.board, players, seed))

    def start_after_warning(self, record: GameRecord, story: str = "") -> None:
        errors = self._checker.errors
        errors = errors_in(check_play(self._document.board)) if errors is None else errors
        if errors and not self.is_running and errors[0].code != "no-start":
            question = f"This board has errors, so a game on it may never end.\n\n{errors[0].message}"
            if dialogs.ask(self._canvas, "Playtest", question, ["Play anyway", CANCEL]) == CANCEL:
                return
        self.start(record, story)

    def start(self, record: GameRecord, story: str = "", *, at: int | None = None) -> None:
        """Play on the open board if it plays like the record's, and otherwise on the record's own.

        With `at`, go back to when so many actions had been taken, and replay the rest.
        """
        is_same = record.board is self._document.board or record.was_played_on(self._document.board)
        self._run(record, self._document.board if is_same else record.board, story, at)

    def replay(self, record: GameRecord, at: int, caption: str, space: str) -> None:
        """Show a tester's moment, with a pin on the space that it is about."""
        self.start(record, at=at)
        if self.session:
            self.session.pinned = spaces_by_id(self.session.match.board.spaces).get(space)
            self.warned.emit(briefly(caption, _MOST_QUOTED))

    def _run(self, record: GameRecord, board: Board, story: str = "", at: int | None = None) -> None:
        try:
            match = record.replace(actions=record.actions[:at]).replay(board := all_shown(board))
        except RuneboardError as error:
            dialogs.tell(self._canvas, "Cannot play", str(error))
            return
        self._end_session()
        session = Session(record.replace(seats=with_pieces(board, record.seats)), match, is_borrowed=at is not None)
        self.session = self.last_session = session
        session.is_paused = bool(record.actions) and match.outcome is None
        session.changed.connect(self._canvas.update)
        session.travelled.connect(self._canvas.update)
        session.changed.connect(lambda: self.said.emit(_REPLAY_HINT if session.recorded_next else _HINT))
        session.refused.connect(self.said)
        self.toggled.emit()
        self._canvas.show_board(board)
        self._canvas.set_handler(Tabletop(session, self.said.emit))
        self._canvas.setFocus()
        self.panel.attach(session, story)

    def _end_session(self) -> None:
        if self.session:
            self.session.halt()
            self.session.blockSignals(True)
        self.session = self.panel.session = None

    def stop(self) -> None:
        if self.session:
            self._end_session()
            self.toggled.emit()

    def save_record(self) -> None:
        suffix = ".record.json"
        if self.session and (
            path := dialogs.file_to_save(
                self._canvas, "Save the game", _RECORDS, self._filing.suggestion(suffix), suffix
            )
        ):
            try:
                if self._filing.source and path.resolve() == self._filing.source.resolve():
                    raise RuneboardError("That is the board's own file. Choose another name.")
                save_record(self.session.record(), path)
            except RuneboardError as error:
                dialogs.tell(self._canvas, "Cannot save the game", str(error))

    def open_record(self) -> None:
        path = dialogs.file_to_open(self._canvas, "Open a game record", _RECORDS, self._filing.suggestion("").parent)
        try:
            record = load_record(path) if path else None
        except RuneboardError as error:
            dialogs.tell(self._canvas, "Cannot open the game", str(error))
            return
        if record is None:
            return
        if not self._document.board.spaces and not self._document.is_modified:
            self._filing.adopt(record.board)
        answers = ["Replay on the recorded board", "Try on this board", CANCEL]
        question = f"This game was played on another board: {record.board.title}."
        if spaces_by_id(record.board.spaces).keys() & spaces_by_id(self._document.board.spaces).keys():
            question = "The board has changed since this game was played."
        answer = (
            answers[1]
            if record.was_played_on(self._document.board)
            else dialogs.ask(self._canvas, "Game record", question, answers)
        )
        if answer != CANCEL:
            self._run(record, record.board if answer == answers[0] else self._document.board)
            remarks = briefly(" · ".join(remark.text for remark in record.remarks), _MOST_QUOTED)
            if any(said := (record.comment, record.feedback.confusing, remarks)) and self.session:
                self.warned.emit(f"The tester wrote: {' · '.join(filter(None, said))}")

    def show_context_menu(self, pointer: Pointer, where: QPoint) -> None:
        session = self.session
        if session is None or (space := picking.space_at(session.match.board, pointer.point, pointer.slack)) is None:
            return
        menu = QMenu(self._canvas)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for seat, player in enumerate(session.match.position.players, start=1):
            if player.space:
                menu.addAction(
                    literal(f"Put {session.seats[seat - 1].name} here"), partial(session.put, seat, space.id)
                )
        menu.addSeparator()
        note = menu.addAction("Pin a note…", partial(self.pin_note, space.id))
        note.setEnabled(space.id in spaces_by_id(self._document.board.spaces))
        menu.popup(where)

    def pin_note(self, space: str) -> None:
        old = "\n".join(note.text for note in self._document.board.notes if note.space == space)
        dialog = QInputDialog(self._canvas)
        dialog.setOption(QInputDialog.InputDialogOption.UsePlainTextEditForTextInput)
        dialog.setWindowTitle("Note")
        dialog.setLabelText("A note on this space. It is never printed.")
        dialog.setTextValue(old)
        dialog.textValueChanged.connect(
            lambda text: self._document.set_draft(partial(set_note, space=space, text=text))
        )
        accepted, text = dialog.exec(), dialog.textValue()
        dialog.deleteLater()
        self._document.set_draft(None)
        is_shown = self._canvas.board == all_shown(self._document.board)
        if accepted and self._document.edit("Pin note", lambda board: set_note(board, space, text)) and is_shown:
            self._canvas.show_board(all_shown(self._document.board))
