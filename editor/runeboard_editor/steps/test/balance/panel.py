"""How the open board plays, measured again after each edit."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QLabel, QVBoxLayout, QWidget

from runeboard_editor.background.client import Background
from runeboard_editor.background.measuring import Glimpse
from runeboard_editor.canvas.heat_overlay import HeatOverlay
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.checker import Checker
from runeboard_editor.document.document import Document
from runeboard_editor.document.filing import Filing
from runeboard_editor.steps.test.balance.charts import Charts
from runeboard_editor.steps.test.balance.measurer import Measurer
from runeboard_editor.steps.test.balance.part import Part
from runeboard_editor.steps.test.balance.uses import UsesList
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.number_boxes import WholeBox
from runeboard_editor.widgets.pieces import Card, Column, button, clear, heading, row, thin_progress
from runeboard_engine import GameRecord, SaveError, Simulation, compare, replay
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import Balance, heat_units
from runeboard_engine.balance.opening import Opening, length_sentence, opening
from runeboard_engine.formats.disk import write_atomically
from runeboard_engine.formats.record import Seat
from runeboard_engine.games.table import game_of
from runeboard_engine.play.choice import BotName

_NO_MAP = "No heat map"


def _say(label: QLabel, text: str) -> None:
    label.setText(text)
    label.setVisible(bool(text))


class BalancePanel(Column):
    spaces_chosen = Signal(tuple)
    game_chosen = Signal(GameRecord)

    def __init__(
        self, document: Document, checker: Checker, canvas: Canvas, background: Background, filing: Filing
    ) -> None:
        super().__init__()
        self._document, self._background, self._filing = document, background, filing
        self.measurer = Measurer(document, checker, canvas, background)
        self._game = "", 0
        self._cards_shown: object = None
        self.exact, self.note = plain_label(), plain_label()
        self.players, self.bot, self.heat = WholeBox(minimum=1), QComboBox(), QComboBox()
        self.players.setSuffix(" players")
        self.bot.addItems(get_args(BotName)[::-1])
        self.state, self.headline, self.luck, self.details = (
            plain_label(),
            heading(""),
            plain_label(),
            plain_label(),
        )
        self.sentences = [plain_label() for _ in Opening._fields]
        self.overlay = HeatOverlay(canvas, "heat")
        self.progress, self.charts = thin_progress(), Charts()
        self.uses = UsesList()
        self.buttons = {
            "pin": button("Pin as baseline", self._pin, "Later results are compared with this one."),
            "tune": button("Tune…", self._tune, "Find the fewest changes that reach a length."),
            "shortest": button("Shortest game", lambda: self._open_game("shortest_game"), "Open it in the playtester."),
            "longest": button("Longest game", lambda: self._open_game("longest_game"), "Open it in the playtester."),
            "report": button("Save report…", self._save_report, "One web page with the charts and the heat maps."),
        }
        self._measure_button = button("Measure", self.measurer.measure)
        self._lay_out()
        self.measurer.worked_out.connect(self._show_exact)
        self.measurer.glimpsed.connect(self._show_figures)
        self.measurer.measured.connect(self._show_verdict)
        self.measurer.progressed.connect(self._show_progress)
        self.measurer.noted.connect(partial(_say, self.note))
        self.measurer.changed.connect(self._show_state)
        checker.updated.connect(self.refresh)
        filing.opened.connect(self._forget)
        self.players.valueChanged.connect(lambda: self.refresh())
        self.bot.activated.connect(lambda: self.refresh())
        self.heat.activated.connect(lambda: self._show_heat())

    def _lay_out(self) -> None:
        self._figures, self._tools = QWidget(), QWidget()
        self._cards, self._unit = QVBoxLayout(), plain_label()
        figures, tools, each = QVBoxLayout(self._figures), QVBoxLayout(self._tools), self.buttons
        figures.setContentsMargins(0, 0, 0, 0)
        tools.setContentsMargins(0, 0, 0, 0)
        for widget in (self.headline, *self.sentences, self.charts, self._tools, self.luck, self.details):
            figures.addWidget(widget)
        for holder in (
            row(self.heat, each["report"]),
            self._unit,
            row(each["pin"], each["tune"]),
            row(each["shortest"], each["longest"]),
            self.uses,
        ):
            tools.addWidget(holder)
        tools.insertLayout(tools.indexOf(self.uses), self._cards)
        self._numbers = Part(self, self.headline, self.sentences[0], self.luck, self.details)
        self._verdict = Part(self, *self.sentences[1:], self.charts, self._tools)
        self._parts = self._numbers, self._verdict
        self._verdict.grew_late.connect(self._show_state)
        for part in (row(self.players, self.bot), self.progress):
            self.column.addWidget(part)
        for part in (self.state, self.exact, self.note, self._measure_button, self._figures):
            self.column.addWidget(part)
            part.hide()

    @property
    def balance(self) -> Balance | None:
        return self.measurer.balance

    @property
    def baseline(self) -> Simulation | None:
        return self.measurer.baseline

    def refresh(self) -> None:
        board, game = self._document.board, game_of(self._document.board)
        if (game.name, game.seats(board)) != self._game:
            self._game = game.name, game.seats(board)
            with QSignalBlocker(self.players):
                self.players.setMaximum(game.most_players)
                self.players.setValue(game.seats(board))
        self.measurer.seats = (self.bot.currentText(),) * self.players.value()
        self.measurer.follow_board()
        self._show_heat()

    def set_in_view(self, is_in_view: bool) -> None:
        """Nothing is measured while the panel is closed or behind another."""
        self.measurer.is_wanted = is_in_view
        self.refresh()

    def _forget(self) -> None:
        self.measurer.forget()
        for part in self._parts:
            part.games = None
        self.exact.hide()
        self.buttons["pin"].setText("Pin as baseline")
        self.refresh()

    def _show_state(self) -> None:
        measurer, has_figures = self.measurer, self._numbers.games is not None
        for part in self._parts:
            part.follow(self._numbers.games if measurer.has_fresh_figures else None, may_come=not measurer.hindrance)
        self._figures.setVisible(has_figures)
        self._measure_button.setVisible(measurer.waits_to_be_asked)
        if not measurer.is_working or self.balance:
            self._clear_progress()
        elif self._verdict.is_late and self.progress.value() < 0:
            self.progress.setRange(0, 0)
        if measurer.hindrance or has_figures:
            self.exact.hide()
        is_blank = measurer.is_working and not has_figures and self.exact.isHidden()
        _say(self.state, measurer.hindrance or ("Getting ready…" if is_blank else ""))

    def _clear_progress(self) -> None:
        # A reset paints the window there and then, in the midst of an edit, even if the bar is empty already.
        if (self.progress.maximum(), self.progress.value()) != (100, -1):
            self.progress.setRange(0, 100)
            self.progress.reset()

    def _show_progress(self, share: float) -> None:
        if self._verdict.is_late and self.balance is None:
            self.progress.setRange(0, 100)
            self.progress.setValue(round(share * 100))

    def _show_exact(self, text: str) -> None:
        _say(self.exact, text)
        self._show_state()

    def _show_figures(self, glimpse: Glimpse) -> None:
        games = self._numbers.games = glimpse.played.simulation
        self.headline.setText(summary.headline(games))
        self.sentences[0].setText(length_sentence(games))
        self.luck.setText(summary.luck_told(glimpse.played.luck))
        self.details.setText("\n".join(f"{name}: {value}" for name, value in glimpse.rows))
        self._show_state()

    def _show_verdict(self, balance: Balance) -> None:
        board = self._document.board
        for label, sentence in zip(self.sentences, opening(board, balance), strict=True):
            label.setText(sentence)
        self.charts.show_games(balance.simulation, self.baseline)
        self.uses.show_uses(list(summary.uses(board, balance)))
        self._show_cards(balance)
        if (titles := [_NO_MAP, *balance.heat_maps]) != [self.heat.itemText(at) for at in range(self.heat.count())]:
            chosen = self.heat.currentText()
            self.heat.clear()
            self.heat.addItems(titles)
            self.heat.setCurrentText(chosen)
        self._show_heat()
        self._verdict.games = balance.simulation
        self._show_figures(Glimpse.of(board, balance))

    def _show_cards(self, balance: Balance) -> None:
        simulation, since = balance.simulation, ""
        if self.baseline and len(self.baseline.seats) == len(simulation.seats):
            changes = [summary.change(each) for each in compare(self.baseline, simulation) if each.is_clear]
            since = "\n".join(["Since the baseline:", *(changes or ["no clear change."])])
        if (since, balance.findings) == self._cards_shown:
            return
        self._cards_shown = since, balance.findings
        clear(self._cards)
        if since:
            self._cards.addWidget(Card(since, "pin", "good"))
        for finding in balance.findings:
            card = Card(finding.text, "lightbulb-on-outline", "warning")
            card.clicked.connect(lambda spaces=finding.spaces: self.spaces_chosen.emit(spaces))
            self._cards.addWidget(card)

    def _show_heat(self) -> None:
        balance = self.balance if self.measurer.is_wanted else None
        values = balance.heat_maps.get(self.heat.currentText()) if balance else None
        self._unit.setText(heat_units(self._document.board).get(self.heat.currentText(), ""))
        self._unit.setVisible(bool(values))
        self.overlay.show_values(self.heat.currentText(), (lambda _board: values) if values else None)

    def _pin(self) -> None:
        if self.balance:
            self.measurer.baseline = None if self.baseline else self.balance.simulation
            self.buttons["pin"].setText("Unpin baseline" if self.baseline else "Pin as baseline")
            self.measurer.measure()

    def _open_game(self, which: str) -> None:
        if self.balance:
            simulation = self.balance.simulation
            match = replay(self._document.board, simulation.seats, simulation.seed, getattr(simulation, which))
            seats = tuple(
                Seat(name=name, controller=bot) for name, bot in zip(match.names, simulation.seats, strict=True)
            )
            self.game_chosen.emit(GameRecord.of(match, seats))

    def _save_report(self) -> None:
        balance, suggestion = self.balance, self._filing.suggestion("-balance.html")
        if balance and (
            path := dialogs.file_to_save(self, "Save the report", "Web pages (*.html)", suggestion, ".html")
        ):
            from runeboard_exporters.report.page import report_html

            try:
                write_atomically(path, report_html(self._document.board, balance, self.baseline))
            except SaveError as error:
                dialogs.tell(self, "Cannot save the report", str(error))

    def _tune(self) -> None:
        from runeboard_editor.steps.test.balance.tuning import TuneDialog

        if self.balance:
            dialog = TuneDialog(self._background, self._document.board, self.balance.simulation, self)
            dialog.spaces_chosen.connect(self.spaces_chosen)
            if dialog.exec() and (tuned := dialog.board):
                self._document.edit("Tune", lambda _: tuned)
            dialog.deleteLater()
            self.refresh()
