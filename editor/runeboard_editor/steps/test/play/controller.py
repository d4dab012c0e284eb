"""Start and stop playtests, and save and load their records."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from runeboard_editor.canvas import picking
from runeboard_editor.canvas.input import Pointer
from runeboard_editor.problems.card import spaces_of
from runeboard_editor.problems.pointing import pointed
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.test.play.setup import new_seed, seated, usual_players, with_pieces
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.dialogs import CANCEL
from runeboard_editor.widgets.pieces import literal
from runeboard_engine import Board, GameRecord, RuneboardError, load_record, save_record
from runeboard_engine.board.board import spaces_by_id
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.checks import check_play, errors_in
from runeboard_engine.edits.basic import set_note
from runeboard_engine.edits.layering import all_shown
from runeboard_engine.formats.record import Seat, essence
from runeboard_engine.games.table import game_of
from runeboard_engine.games.wording.phrases import designers_phrases
from runeboard_engine.language import marked, tr
from runeboard_engine.words.text import briefly

if TYPE_CHECKING:
    from runeboard_editor.steps.test.play.panel import PlayPanel
    from runeboard_editor.steps.test.play.session import Session
    from runeboard_editor.steps.test.puzzle.panel import TracePanel
    from runeboard_editor.steps.test.puzzle.tracer import Tracer

_RECORDS = marked("Saved games (*.json *.txt)")
_MOST_QUOTED = 600
_HINT = marked("Space draws or rolls. Right-click a space to put a pawn there or pin a note. Esc returns to editing.")
_CHOOSING_HINT = marked("Click a space with a ring, or choose one with the arrow keys and Enter.")
_PICKING_HINT = marked("Click a pawn with a ring, and then where it goes. Or use the arrow keys and Enter.")
_PICKED_HINT = marked("Click where the pawn goes, or another pawn. Esc puts it down again.")
_CARD_HINT = marked("Click a card to play it, or press 1 for the first, 2 for the second, and so on.")
_TRACING_HINT = marked("Drag the pawn, or use the arrow keys. H gives a hint, and U undoes. Esc returns to editing.")
_REPLAY_HINT = marked("Space takes the tester's next step. Esc returns to editing.")


def _hint_for(session: "Session") -> str:
    if session.outcome:
        return tr("The game is over. Esc returns to editing.")
    selection = session.selection
    hints = {
        _REPLAY_HINT: session.recorded_next,
        _PICKING_HINT: selection.is_picking,
        _PICKED_HINT: selection.movable and selection.may_put_down,
        _CHOOSING_HINT: selection.legal_spaces,
        _CARD_HINT: selection.offered and session.match.step == "play",
    }
    return tr(next((hint for hint, applies in hints.items() if applies), _HINT))


def _obstacle(board: Board) -> str:
    from runeboard_engine.play.match import require_playable

    try:
        require_playable(board, 1, 0)
    except RuneboardError as error:
        return str(error)
    return ""


def _offer_to_put(menu: QMenu, session: "Session", space: str) -> None:
    """Of several pawns, the tester picks one by where it stands."""
    board = session.match.board
    family, phrases = inventory_of(board).family, designers_phrases(board)
    for seat, player in enumerate(session.match.position.players[: 1 if family.shared_pawns else None], start=1):
        name = session.seats[seat - 1].name
        if family.shared_pawns:
            title, seat = tr("Put a pawn here"), session.match.seat
        else:
            title = (
                tr("Put {name} here", name=name) if family.pawns == 1 else tr("Put a pawn of {name} here", name=name)
            )
        if len(player.pawns) == 1:
            menu.addAction(literal(title), partial(session.put, seat, space))
        elif player.pawns:
            origins = menu.addMenu(literal(title))
            for origin in dict.fromkeys(player.pawns):
                source = tr("From {place}", place=phrases.place(board.space(origin)))
                origins.addAction(literal(source), partial(session.put, seat, space, origin))


class Playtest(QObject):
    toggled = Signal()

    def __init__(self, desk: Desk, mount: Callable[[QWidget], None]) -> None:
        """`mount` gives the panel its place, once there is one."""
        super().__init__(desk.document)
        self._desk, self._mount = desk, mount
        self._document, self._canvas, self._filing = desk.document, desk.canvas, desk.filing
        self.session: Session | None = None
        self.tracer: Tracer | None = None
        """It takes the place of a session in a puzzle."""
        self.last_session: Session | Tracer | None = None
        self._own_trace: tuple[Board, Tracer] | None = None
        """The last puzzle, with the open board as it was then."""
        self._own_game: Session | None = None
        """The last game, if it was played on the open board."""
        self._is_in_view = False
        desk.document.changed.connect(self._invite)
        desk.filing.shown.connect(self._forget)

    @cached_property
    def panel(self) -> "PlayPanel":
        from runeboard_editor.steps.test.play.panel import PlayPanel

        commands = {
            "again": self._play_again,
            "players": self.set_up,
            "save": self.save_record,
            "open": self.open_record,
            "resume": self.resume,
            "stop": self.stop,
        }
        self._mount(panel := PlayPanel(commands, self._desk))
        panel.lobby.started.connect(self._begin)
        return panel

    @cached_property
    def trace_panel(self) -> "TracePanel":
        from runeboard_editor.steps.test.puzzle.panel import TracePanel

        self._mount(panel := TracePanel(self._trace, self.stop, self._canvas))
        return panel

    def _show_only(self, panel: QWidget) -> None:
        for each in filter(None, map(vars(self).get, ("panel", "trace_panel"))):
            each.setVisible(each is panel)

    @property
    def is_running(self) -> bool:
        return self.session is not None or self.tracer is not None

    @property
    def _has_puzzle(self) -> bool:
        return game_of(self._document.board).is_puzzle

    def set_in_view(self, is_in_view: bool) -> None:
        has_come, self._is_in_view = is_in_view and not self._is_in_view, is_in_view
        if has_come:
            self.begin_if_puzzle()
        self._invite()

    def begin_if_puzzle(self) -> None:
        """It has nobody to seat, so it begins as soon as it comes into view on the Play page."""
        if self._is_in_view and self._has_puzzle and not self.is_running and not _obstacle(self._document.board):
            self._trace()

    def _trace(self) -> None:
        """The open puzzle, from where it was left unless it has been edited since."""
        board = self._document.board
        if self._own_trace and self._own_trace[0] is board and not self._own_trace[1].trace.now.is_won:
            self._take_up(self._own_trace[1])
        else:
            self._run(GameRecord(seats=(Seat(name=""),), actions=(), board=board), board)

    def _take_up(self, tracer: "Tracer") -> None:
        self._end_session()
        self.tracer = self.last_session = tracer
        self.toggled.emit()
        self._canvas.show_board(tracer.trace.board)
        self._show_only(self.trace_panel)
        self.trace_panel.attach(tracer)
        self._desk.hint(tr(_TRACING_HINT))

    def _invite(self) -> None:
        if not self._is_in_view or self.is_running:
            return
        self._show_only(self.trace_panel if self._has_puzzle else self.panel)
        if self._has_puzzle:
            self.trace_panel.invite(_obstacle(self._document.board))
        else:
            self.panel.lobby.show_board(self._document.board)
            self.panel.lobby.show_unfinished(self._unfinished, can_go_on=self._can_go_on)

    @property
    def _unfinished(self) -> "Session | None":
        game = self._own_game
        return game if game and game.match.actions and game.match.outcome is None else None

    @property
    def _can_go_on(self) -> bool:
        return (game := self._unfinished) is not None and essence(game.match.board) == essence(self._document.board)

    def _forget(self) -> None:
        self._own_game = self._own_trace = None
        self._invite()

    def resume(self) -> None:
        if self._unfinished and self._can_go_on and not self.is_running:
            self._seat(self._unfinished.resumed(all_shown(self._document.board)), is_own=True)

    def start_or_stop(self) -> None:
        if self.is_running:
            self.stop()
        elif self._has_puzzle:
            self._trace()
        else:
            self._begin(usual_players(self._document.board), new_seed())

    def set_up(self) -> None:
        """Show who plays, in place of any game that is on."""
        self._desk.go_to("test", "play")
        if not self._has_puzzle:
            self.stop()
            self.panel.lobby.rows[0].name.setFocus()

    def _play_again(self) -> None:
        if self.session:
            self.start(*seated(self.session.match.board, self.session.seats, new_seed()))

    def _begin(self, players: Sequence[Seat], seed: int) -> None:
        self.start_after_warning(*seated(self._document.board, players, seed))

    def start_after_warning(self, record: GameRecord, story: str = "") -> None:
        errors = self._desk.checker.errors
        errors = errors_in(check_play(self._document.board)) if errors is None else errors
        if errors and not self.is_running and errors[0].code != "no-start":
            cause, pins = pointed(self._document.board, errors[0].message, spaces_of(errors[0]))
            self._desk.spotlight.point_out(errors[0], pins)
            question = tr("This board has problems, so a game on it may never end.") + f"\n\n{cause}"
            if dialogs.ask(self._canvas, tr("Playtest"), question, [marked("Play anyway"), CANCEL]) == CANCEL:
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
            self._desk.notice.tell(briefly(caption, _MOST_QUOTED))

    def _run(self, record: GameRecord, board: Board, story: str = "", at: int | None = None) -> None:
        is_own = board is self._document.board
        record = record.replace(seats=with_pieces(board, record.seats))
        try:
            if game_of(board).is_puzzle:
                self._run_puzzle(record.replace(actions=record.actions[:at]), board)
                return
            match = record.replace(actions=record.actions[:at]).replay(board := all_shown(board))
        except RuneboardError as error:
            dialogs.tell(self._canvas, tr("Cannot play"), str(error))
            return
        from runeboard_editor.steps.test.play.session import Session

        session = Session(record, match, is_borrowed=at is not None)
        session.is_paused = bool(record.actions) and match.outcome is None
        self._seat(session, story, is_own=is_own)

    def _run_puzzle(self, record: GameRecord, board: Board) -> None:
        from runeboard_editor.steps.test.puzzle.tracer import Tracer

        tracer = Tracer(record, all_shown(board))
        self._own_trace = (board, tracer) if board is self._document.board else None
        self._take_up(tracer)

    def _seat(self, session: "Session", story: str = "", *, is_own: bool) -> None:
        self._end_session()
        self.session = self.last_session = session
        self._own_game = session if is_own else None
        session.changed.connect(lambda: self._desk.hint(_hint_for(session)))
        session.refused.connect(self._desk.hint)
        self.toggled.emit()
        self._canvas.show_board(session.match.board)
        self._show_only(self.panel)
        self.panel.attach(session, story, self._desk.hint)

    def _end_session(self) -> None:
        if self.session:
            self.session.halt()
            self.session.blockSignals(True)
            self.panel.detach()
        if self.tracer and "trace_panel" in vars(self):
            self.trace_panel.detach()
        self.session = self.tracer = None

    def stop(self) -> None:
        if self.is_running:
            self._end_session()
            self.toggled.emit()
            self._invite()

    def save_record(self) -> None:
        suffix = ".record.json"
        if (game := self.session or self.tracer) and (
            path := dialogs.file_to_save(
                self._canvas, tr("Save the game"), tr(_RECORDS), self._filing.suggestion(suffix), suffix
            )
        ):
            try:
                if self._filing.source and path.resolve() == self._filing.source.resolve():
                    raise RuneboardError(tr("That is the board's own file. Choose another name."))
                save_record(game.record(), path)
            except RuneboardError as error:
                dialogs.tell(self._canvas, tr("Cannot save the game"), str(error))

    def open_record(self) -> None:
        folder = self._filing.suggestion("").parent
        path = dialogs.file_to_open(self._canvas, tr("Open a saved game"), tr(_RECORDS), folder)
        try:
            record = load_record(path) if path else None
        except RuneboardError as error:
            dialogs.tell(self._canvas, tr("Cannot open the game"), str(error))
            return
        if record is None:
            return
        if not self._document.board.spaces and not self._document.is_modified:
            self._filing.adopt(record.board)
        answers = [marked("Replay on the recorded board"), marked("Try on this board"), CANCEL]
        question = tr("This game was played on another board: {title}.", title=record.board.title)
        if spaces_by_id(record.board.spaces).keys() & spaces_by_id(self._document.board.spaces).keys():
            question = tr("The board has changed since this game was played.")
        answer = (
            answers[1]
            if record.was_played_on(self._document.board)
            else dialogs.ask(self._canvas, tr("Open a saved game"), question, answers)
        )
        if answer != CANCEL:
            self._run(record, record.board if answer == answers[0] else self._document.board)
            remarks = briefly(" · ".join(remark.text for remark in record.remarks), _MOST_QUOTED)
            if any(said := (record.comment, record.feedback.confusing, remarks)) and self.session:
                self._desk.notice.tell(tr("The tester wrote: {words}", words=" · ".join(filter(None, said))))

    def show_context_menu(self, pointer: Pointer, where: QPoint) -> None:
        session = self.session
        if session is None or (space := picking.space_at(session.match.board, pointer.point, pointer.slack)) is None:
            return
        menu = QMenu(self._canvas)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        _offer_to_put(menu, session, space.id)
        menu.addSeparator()
        note = menu.addAction(tr("Pin a note…"), partial(self.pin_note, space.id))
        note.setEnabled(space.id in spaces_by_id(self._document.board.spaces))
        menu.popup(where)

    def pin_note(self, space: str) -> None:
        old = "\n".join(note.text for note in self._document.board.notes if note.space == space)
        dialog = QInputDialog(self._canvas)
        dialog.setOption(QInputDialog.InputDialogOption.UsePlainTextEditForTextInput)
        dialog.setWindowTitle(tr("Note"))
        dialog.setLabelText(tr("A note on this space. It is never printed."))
        dialog.setTextValue(old)
        dialog.textValueChanged.connect(
            lambda text: self._document.set_draft(partial(set_note, space=space, text=text))
        )
        accepted, text = dialog.exec(), dialog.textValue()
        dialog.deleteLater()
        self._document.set_draft(None)
        is_shown = self._canvas.board == all_shown(self._document.board)
        if accepted and self._document.edit(tr("Pin note"), lambda board: set_note(board, space, text)) and is_shown:
            self._canvas.show_board(all_shown(self._document.board))
