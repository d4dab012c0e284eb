"""The Testers panel: the games that came back, beside the bots'."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QFileDialog, QTabWidget, QVBoxLayout, QWidget

from runeboard_editor.canvas.heat_overlay import HeatOverlay
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.document import Document
from runeboard_editor.document.filing import Filing
from runeboard_editor.steps.test.testers.figures import FiguresTable
from runeboard_editor.steps.test.testers.inbox import Inbox
from runeboard_editor.steps.test.testers.outline import Outline
from runeboard_editor.steps.test.testers.pins import Pins
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import Card, Column, button, row, thin_progress, tip
from runeboard_engine import GameRecord, SaveError
from runeboard_engine.formats.disk import write_atomically
from runeboard_engine.playtests import summary
from runeboard_engine.playtests.bots import LANDING_UNIT, landing_maps, measured_options, with_measured_options
from runeboard_engine.playtests.figures import Games
from runeboard_engine.playtests.moments import Line, outline, pinned, skipped_outline
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.english import counted

_INVITATION = (
    "Choose File → Share as Web Page, and give it to testers. When they press Send, you get a game record. "
    "Drop those files, or their folder, on this window."
)
_NO_MAP = "No heat map"
_SETTLE_MS = 150


class TestersPanel(QWidget):
    moment_chosen = Signal(GameRecord, int, str, str)
    """A game, how many of its actions had been taken, what happened then, and on which space."""
    spaces_chosen = Signal(tuple)
    wanted = Signal()
    """It has something to show."""

    def __init__(self, document: Document, canvas: Canvas, filing: Filing) -> None:
        super().__init__()
        self._document, self._filing, self._overlay = document, filing, HeatOverlay(canvas, "testers")
        self.inbox, self.pins = Inbox(document), Pins(canvas)
        self._is_in_view = self._is_adopting = False
        self._revisions: list[Games] = []
        self._maps: dict[str, dict[str, float]] = {}
        self._chosen_file: Path | None = None
        """A game of the revision that the designer asked for. Edits renumber the revisions."""
        self.state, self.opening, self.unit = plain_label(), plain_label(), plain_label()
        self.doubt, self.more_doubts = Card("", "alert-outline", "warning"), plain_label()
        self.progress = thin_progress()
        self.revision, self.heat, self.tabs = QComboBox(), QComboBox(), QTabWidget(documentMode=True)
        self.figures, self.outline = FiguresTable(), Outline()
        self.buttons = {
            "add": button("Add folder…", self.choose_folder, "Read every game record in a folder."),
            "report": button("Save report…", self._save_report, "One web page with all of this."),
            "clear": button("Clear", self.inbox.forget, "Put these games away. Their files stay."),
            "stop": button("Stop", self.inbox.stop),
            "use": button("", self._use_measures),
        }
        self._lay_out()
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self.refresh)
        self._connect()
        self.refresh()

    def _lay_out(self) -> None:
        each, figures = self.buttons, Column()
        self.doubt.unsetCursor()
        for widget in (self.opening, self.doubt, each["use"], self.heat, self.unit, self.figures, self.more_doubts):
            figures.column.addWidget(widget)
        self.tabs.addTab(figures, "Figures")
        self.tabs.addTab(self.outline, "Moments")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 6, 4, 4)
        layout.addWidget(row(each["add"], each["report"], each["clear"], each["stop"]))
        layout.addWidget(self.revision)
        layout.addWidget(self.tabs, 1_000)
        # Below the rest, which then keeps still when they come and go.
        layout.addWidget(self.state)
        layout.addWidget(self.progress)
        layout.addStretch(1)

    def _connect(self) -> None:
        self._document.changed.connect(self._timer.start)
        self._filing.opened.connect(self._board_opened)
        self.inbox.read.connect(self._games_read)
        self.inbox.state_changed.connect(self.refresh)
        self.inbox.progressed.connect(self._show_progress)
        self.revision.activated.connect(self._choose_revision)
        self.heat.activated.connect(lambda: self._show_heat())
        self.outline.moment_chosen.connect(self._replay)
        self.outline.place_chosen.connect(lambda space: self.spaces_chosen.emit((space,)))
        self.pins.chosen.connect(self._pin_chosen)

    @property
    def games(self) -> Games:
        """Those of the revision in view."""
        return self._revisions[self.revision.currentIndex()]

    def add(self, paths: Sequence[Path]) -> None:
        self.inbox.add(paths)
        self.wanted.emit()

    def choose_folder(self) -> None:
        start = self.inbox.paths[-1] if self.inbox.paths else self._filing.suggestion("").parent
        if folder := QFileDialog.getExistingDirectory(self, "Choose the folder of game records", str(start)):
            self.add([Path(folder)])

    def set_in_view(self, is_in_view: bool) -> None:
        """Out of view it shows no pins, and does no work after an edit."""
        self._is_in_view = is_in_view
        self.refresh()

    def _board_opened(self) -> None:
        if not self._is_adopting:
            self.inbox.forget()

    def _games_read(self) -> None:
        self._chosen_file = None
        games = self.inbox.returns.games
        if games and not self._document.board.spaces and not self._document.is_modified:
            most_played = Counter(id(game.record.board) for game in games).most_common(1)[0][0]
            self._is_adopting = True
            self._filing.adopt(next(game.record.board for game in games if id(game.record.board) == most_played))
            self._is_adopting = False
        self.wanted.emit()
        playtests = self.inbox.playtests
        has_games = any(each.played for each in (playtests.current, *playtests.earlier))
        self.tabs.setCurrentIndex(int(bool(playtests.skipped) and not has_games))

    def _choose_revision(self) -> None:
        self._chosen_file = self.games.played[0].file if self.games.played else Path()
        self.refresh()

    def refresh(self) -> None:
        self._timer.stop()
        is_shown = self._is_in_view and bool(self.inbox.paths)
        if is_shown:
            self._show_games()
        else:
            self.pins.show({})
            self._overlay.show_values("", None)
        self._show_state()
        if is_shown:
            self.inbox.let_bots_play()

    def _show_state(self) -> None:
        inbox, has_games = self.inbox, bool(self.inbox.paths)
        if inbox.is_busy and not inbox.failure:
            playing = f"Bots are playing, to compare… {inbox.note}".strip()
            self.state.setText("Reading the games…" if inbox.is_reading else playing)
        else:
            self.state.setText(inbox.failure or ("" if has_games else _INVITATION))
        self.state.setVisible(bool(self.state.text()))
        self.progress.setRange(0, 0 if inbox.is_busy else 100)
        self.progress.setVisible(inbox.is_busy)
        self.buttons["stop"].setVisible(inbox.is_reading)
        for name in ("report", "clear"):
            self.buttons[name].setVisible(has_games and not inbox.is_reading)
        self.buttons["report"].setEnabled(not inbox.is_busy)
        self.tabs.setVisible(has_games)
        self.revision.setVisible(has_games and len(self._revisions) > 1)

    def _show_progress(self, share: float) -> None:
        if share:
            self.progress.setRange(0, 100)
            self.progress.setValue(round(share * 100))

    def _list_revisions(self) -> None:
        revisions = summary.revisions(self.inbox.playtests)
        self._revisions = list(revisions.values())
        self.revision.clear()
        self.revision.addItems(list(revisions))
        fitting = (
            at
            for at, games in enumerate(self._revisions)
            if any(self._chosen_file in (None, game.file) for game in games.played)
        )
        self.revision.setCurrentIndex(next(fitting, 0))

    def _show_games(self) -> None:
        self._list_revisions()
        games, skipped = self.games, self.inbox.playtests.skipped
        is_current = self.revision.currentIndex() == 0
        bots = self.inbox.bots[self.revision.currentIndex()]
        notes = [f"Under Moments, see why {counted(len(skipped), 'file')} did not count."] if skipped else []
        earlier = [] if is_current else ["The board has changed since these games."]
        self.opening.setText(" ".join([*earlier, *summary.opening(games), *notes]))
        first, *more = summary.doubts(games, bots) or [""]
        self.doubt.text.setText(first)
        self.doubt.setVisible(bool(first))
        self.more_doubts.setText("\n\n".join(more))
        self.figures.show_blocks(summary.blocks(games, bots))
        lines = outline(games)
        self.outline.show_lines([*lines, *skipped_outline(skipped)])
        self.pins.show(pinned(lines))
        self._offer_measures()
        self._maps, chosen = landing_maps(games, bots), self.heat.currentText()
        self.heat.clear()
        self.heat.addItems([_NO_MAP, *self._maps])
        self.heat.setCurrentText(chosen)
        self.heat.setVisible(bool(self._maps))
        self._show_heat()

    def _offer_measures(self) -> None:
        board, use = self._document.board, self.buttons["use"]
        options = measured_options(board, self.games)
        is_new = any(getattr(board.rules, name) != value for name, value in options.items())
        use.setText(f"{'Use' if is_new else 'The board has'} {summary.measured(options)}".replace(" and ", "\nand "))
        use.setToolTip(tip("The board's minutes, and its bots' answers, then follow these games."))
        use.setEnabled(is_new)
        use.setVisible(bool(options))

    def _show_heat(self) -> None:
        values = self._maps.get(self.heat.currentText())
        self.unit.setText(in_their_words(self._document.board, LANDING_UNIT))
        self.unit.setVisible(bool(values))
        self._overlay.show_values(self.heat.currentText(), (lambda _: values) if values else None)

    def _use_measures(self) -> None:
        games = self.games
        self._document.edit("Use testers' pace", lambda board: with_measured_options(board, games))
        self.refresh()

    def _pin_chosen(self, place: Line) -> None:
        self.tabs.setCurrentWidget(self.outline)
        self.outline.reveal(place)
        if line := place.first_moment:
            self._replay(line)

    def _replay(self, line: Line) -> None:
        if line.game:
            self.moment_chosen.emit(line.game.record, line.action, line.text, line.space or "")

    def _save_report(self) -> None:
        suggestion = self._filing.suggestion("-testers.html")
        if path := dialogs.file_to_save(self, "Save the report", "Web pages (*.html)", suggestion, ".html"):
            from runeboard_exporters.report.playtests import playtests_html

            try:
                write_atomically(path, playtests_html(self.inbox.playtests, self.inbox.bots))
            except SaveError as error:
                dialogs.tell(self, "Cannot save the report", str(error))
