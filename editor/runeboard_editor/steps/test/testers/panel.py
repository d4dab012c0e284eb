"""The Testers panel: the games that came back, beside the bots'."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QTabWidget, QVBoxLayout, QWidget

from runeboard_editor.steps.attention import Need
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.test.heat import HeatChooser, HeatMap
from runeboard_editor.steps.test.pieces import chooser, folded, save_report, say, stacked
from runeboard_editor.steps.test.testers.figures import FiguresTable
from runeboard_editor.steps.test.testers.inbox import Inbox
from runeboard_editor.steps.test.testers.invitation import Invitation
from runeboard_editor.steps.test.testers.outline import Outline
from runeboard_editor.steps.test.testers.pins import Pins
from runeboard_editor.widgets.design.tokens import GAP, MARGIN
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import Card, Column, bare, button, label, row, thin_progress
from runeboard_engine import GameRecord
from runeboard_engine.language import tr, trn
from runeboard_engine.playtests import summary
from runeboard_engine.playtests.bots import LANDING_UNIT, landing_maps, measured_options, with_measured_options
from runeboard_engine.playtests.figures import Games
from runeboard_engine.playtests.moments import Line, outline, pinned, skipped_outline
from runeboard_engine.words.catalog import in_their_words

_SETTLE_MS = 150


def _need_of(games: Games) -> Need | None:
    """Of the games that were played on the board as it is now."""
    if remarks := sum(len(game.remarks) for game in games.played):
        return Need("warning", trn("Testers left {count} remark.", "Testers left {count} remarks.", remarks))
    if left := len(games.stops):
        return Need("warning", trn("Testers gave up {count} game.", "Testers gave up {count} games.", left))
    if ended := len(games.ended):
        return Need("fine", trn("{count} game was played to its end.", "{count} games were played to the end.", ended))
    return None


class TestersPanel(QWidget):
    moment_chosen = Signal(GameRecord, int, str, str)
    """A game, how many of its actions had been taken, what happened then, and on which space."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._document, self._filing = desk, desk.document, desk.filing
        self.inbox, self.pins = Inbox(desk.document), Pins(desk.canvas)
        self._is_in_view = self._is_adopting = False
        self._revisions: list[Games] = []
        self._chosen_file: Path | None = None
        """A game of the revision that the designer asked for. Edits renumber the revisions."""
        self.invitation, self.state, self.opening = Invitation(desk, self.choose_folder), plain_label(), plain_label()
        self.doubt, self.more_doubts = Card("", "alert-outline", "warning"), plain_label()
        self.progress, self.measured = thin_progress(), label("", "muted")
        self.revision, self.tabs = chooser(tr("Which version of the board")), QTabWidget(documentMode=True)
        self.heat, self.figures, self.outline = HeatChooser(desk.canvas, "testers"), FiguresTable(), Outline()
        self.buttons = {
            "add": button(tr("Add more…"), self.choose_folder, tr("Read every saved game in a folder.")),
            "report": button(tr("Report…"), self._save_report, tr("One web page with all of this.")),
            "clear": button(tr("Put away"), self.inbox.forget, tr("Put these games away. Their files stay.")),
            "stop": button(tr("Stop"), self.inbox.stop),
            "use": button(tr("Use this for the board's minutes"), self._use_measures),
        }
        self._lay_out()
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self.refresh)
        self._connect()
        self.refresh()

    def _lay_out(self) -> None:
        each, figures = self.buttons, Column()
        self.doubt.unsetCursor()
        self.doubt.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.folds = {
            "heat": folded(tr("See it on the board"), self.heat),
            "figures": folded(tr("All the figures"), stacked(self.figures, self.more_doubts)),
        }
        for widget in (self.opening, self.doubt, self.measured, each["use"], *self.folds.values()):
            figures.column.addWidget(widget)
        self.tabs.addTab(figures, tr("In short"))
        self.tabs.addTab(self.outline, tr("Moments"))
        self.tabs.tabBar().setAccessibleName(tr("Testers"))
        # Below the rest, which then keeps still when they come and go.
        buttons = row(each["add"], each["report"], each["clear"], each["stop"])
        foot = stacked(self.state, self.progress, self.revision, buttons)
        foot.setContentsMargins(MARGIN, GAP, MARGIN, GAP)
        layout = bare(QVBoxLayout(self))
        layout.addWidget(self.invitation, 1)
        layout.addWidget(self.tabs, 1)
        layout.addWidget(foot)

    def _connect(self) -> None:
        self._document.changed.connect(self._board_changed)
        self._filing.opened.connect(self._board_opened)
        self.inbox.read.connect(self._games_read)
        self.inbox.state_changed.connect(self.refresh)
        self.inbox.progressed.connect(self._show_progress)
        self.revision.activated.connect(self._choose_revision)
        self.outline.moment_chosen.connect(self._replay)
        self.outline.place_chosen.connect(lambda space: self._desk.spotlight.show((space,)))
        self.pins.chosen.connect(self._pin_chosen)

    @property
    def games(self) -> Games:
        """Those of the revision in view."""
        return self._revisions[self.revision.currentIndex()]

    def add(self, paths: Sequence[Path]) -> None:
        self.inbox.add(paths)
        self._desk.go_to("test", "testers")

    def choose_folder(self) -> None:
        start = self.inbox.paths[-1] if self.inbox.paths else self._filing.suggestion("").parent
        if folder := QFileDialog.getExistingDirectory(
            self.window(), tr("Choose the folder with the games"), str(start)
        ):
            self.add([Path(folder)])

    def set_in_view(self, is_in_view: bool) -> None:
        """Out of view it shows no pins, and does no work after an edit."""
        self._is_in_view = is_in_view
        self.refresh()

    def _board_changed(self) -> None:
        """Whether the games still count for this board is worked out only in view."""
        self._desk.attention.tell("test", "testers", None)
        if self._is_in_view:
            self._timer.start()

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
        self._desk.go_to("test", "testers")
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
            self.heat.offer({})
        if not self.inbox.paths:
            self._desk.attention.tell("test", "testers", None)
        self._show_state()
        if is_shown:
            self.inbox.let_bots_play()

    def _show_state(self) -> None:
        inbox, has_games = self.inbox, bool(self.inbox.paths)
        if inbox.is_busy and not inbox.failure:
            playing = " ".join([tr("Bots are playing, to compare…"), inbox.note]).strip()
            say(self.state, tr("Reading the games…") if inbox.is_reading else playing)
        else:
            say(self.state, inbox.failure)
        self.invitation.setVisible(not has_games)
        self.progress.setRange(0, 0 if inbox.is_busy else 100)
        self.progress.setVisible(inbox.is_busy)
        self.buttons["stop"].setVisible(inbox.is_reading)
        for name in ("add", "report", "clear"):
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
        why = trn(
            "Under Moments, see why {count} file did not count.",
            "Under Moments, see why {count} files did not count.",
            len(skipped),
        )
        notes = [why] if skipped else []
        earlier = [] if is_current else [tr("The board has changed since these games.")]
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
        unit, maps = in_their_words(self._document.board, LANDING_UNIT), landing_maps(games, bots)
        self.heat.offer({key: HeatMap(tr(key), unit, values) for key, values in maps.items()})
        self.folds["heat"].setVisible(bool(maps))
        self._desk.attention.tell("test", "testers", _need_of(self.inbox.playtests.current))

    def _offer_measures(self) -> None:
        board, use = self._document.board, self.buttons["use"]
        options = measured_options(board, self.games)
        say(self.measured, tr("Measured with your testers: {pace}.", pace=summary.measured(options)) if options else "")
        use.setEnabled(any(getattr(board.rules, name) != value for name, value in options.items()))
        use.setVisible(bool(options))

    def _use_measures(self) -> None:
        games = self.games
        self._document.edit(tr("Use testers' pace"), lambda board: with_measured_options(board, games))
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
        from runeboard_exporters.report.playtests import playtests_html

        page = partial(playtests_html, self.inbox.playtests, self.inbox.bots)
        save_report(self, self._filing.suggestion("-testers.html"), page)
