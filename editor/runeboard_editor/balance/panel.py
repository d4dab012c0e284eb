"""How the open board plays, measured again after each edit."""

from typing import Any, get_args

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QProgressBar, QSizePolicy, QVBoxLayout, QWidget

from runeboard_editor.balance.uses import UsesTable
from runeboard_editor.canvas.heat_overlay import HeatOverlay
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.checker import Checker
from runeboard_editor.document.document import Document
from runeboard_editor.document.filing import Filing
from runeboard_editor.lab import jobs
from runeboard_editor.lab.client import Lab, Listener
from runeboard_editor.widgets import dialogs, icons
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.number_boxes import WholeBox
from runeboard_editor.widgets.pieces import Card, Column, button, clear, configured, heading, row
from runeboard_engine import Board, GameRecord, SaveError, Simulation, compare, replay
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import Balance, heat_units
from runeboard_engine.balance.opening import Opening, opening
from runeboard_engine.formats.disk import write_atomically
from runeboard_engine.formats.record import Seat
from runeboard_engine.games.table import game_of
from runeboard_engine.play.choice import BotName

_NO_MAP = "No heat map"
_MOST_SPACES_UNASKED = 5_000
_CHART_WIDTH = 278


class BalancePanel(Column):
    spaces_chosen = Signal(tuple)
    game_chosen = Signal(GameRecord)
    measured = Signal()

    def __init__(self, document: Document, checker: Checker, canvas: Canvas, lab: Lab, filing: Filing) -> None:
        super().__init__()
        self._document, self._checker, self._lab, self._filing = document, checker, lab, filing
        self._result: tuple[object, Balance] | None = None
        self._asked: object = None
        self._game = "", 0
        self._is_in_view = False
        self.baseline: Simulation | None = None
        self.players, self.bot, self.heat = WholeBox(minimum=1), QComboBox(), QComboBox()
        self.players.setSuffix(" players")
        self.bot.addItems(get_args(BotName)[::-1])
        self.state, self.headline, self.luck, self.details = (
            plain_label(),
            heading("", 1.5),
            plain_label(),
            plain_label(),
        )
        self.sentences = [plain_label() for _ in Opening._fields]
        self.overlay = HeatOverlay(canvas, "heat")
        self.progress, self.charts = configured(QProgressBar(textVisible=False), maximumHeight=5), QLabel()
        self.uses = UsesTable()
        self.buttons = {
            "pin": button("Pin as baseline", self._pin, "Later results are compared with this one."),
            "tune": button("Tune…", self._tune, "Find the fewest changes that reach a length."),
            "shortest": button("Shortest game", lambda: self._open_game("shortest_game"), "Open it in the playtester."),
            "longest": button("Longest game", lambda: self._open_game("longest_game"), "Open it in the playtester."),
            "report": button("Save report…", self._save_report, "One web page with the charts and the heat maps."),
        }
        self._measure_button = button("Measure", self._measure)
        self._lay_out()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._follow_board)
        checker.updated.connect(self.refresh)
        filing.opened.connect(self._forget)
        self.players.valueChanged.connect(lambda: self.refresh())
        self.bot.activated.connect(lambda: self.refresh())
        self.heat.activated.connect(lambda: self._show_heat())

    def _lay_out(self) -> None:
        self._figures = QWidget()
        self._cards, self._unit = QVBoxLayout(), plain_label()
        self.charts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        figures = QVBoxLayout(self._figures)
        figures.setContentsMargins(0, 0, 0, 0)
        for widget in (self.headline, *self.sentences, self.charts):
            figures.addWidget(widget)
        each = self.buttons
        for holder in (
            row(self.heat, each["report"]),
            self._unit,
            row(each["pin"], each["tune"]),
            row(each["shortest"], each["longest"]),
            self.uses,
            self.luck,
            self.details,
        ):
            figures.addWidget(holder)
        figures.insertLayout(figures.indexOf(self.uses), self._cards)
        for part in (row(self.players, self.bot), self.progress, self.state, self._measure_button, self._figures):
            self.column.addWidget(part)
        self._figures.hide()

    @property
    def _question(self) -> tuple[Board, tuple[Any, ...]]:
        return self._document.board, (self.bot.currentText(),) * self.players.value()

    @property
    def balance(self) -> Balance | None:
        """None unless it is of the open board, with the chosen players."""
        return self._result[1] if self._result and self._result[0] == self._question else None

    def refresh(self) -> None:
        """Gray out what is stale at once, and measure again soon."""
        self._figures.setEnabled(self.balance is not None)
        self._show_heat()
        self._timer.start()

    def set_in_view(self, is_in_view: bool) -> None:
        """Nothing is measured while the panel is closed or behind another."""
        self._is_in_view = is_in_view
        self.refresh()

    def _forget(self) -> None:
        self._result = self.baseline = None
        self._figures.hide()
        self.buttons["pin"].setText("Pin as baseline")

    def _follow_board(self) -> None:
        board, game = self._document.board, game_of(self._document.board)
        if (game.name, game.seats(board)) != self._game:
            self._game = game.name, game.seats(board)
            self.players.setMaximum(game.most_players)
            self.players.setValue(game.seats(board))
        is_large = len(board.spaces) > _MOST_SPACES_UNASKED
        errors = self._checker.errors
        self._measure_button.setVisible(is_large and errors == [] and self.balance is None)
        if errors:
            self._say("The board has errors. Mend them to see how it plays.")
        elif errors is not None and self.balance is None and self._is_in_view:
            if is_large:
                self._say("A board of this size is measured only when you ask.")
            elif not (self._lab.is_busy and self._asked == self._question) and not QApplication.activeModalWidget():
                self._measure()
        elif self.balance:
            self._say("")

    def _say(self, text: str) -> None:
        self.state.setText(text)
        self.state.setVisible(bool(text))

    def _measure(self) -> None:
        question = self._asked = self._question
        games = game_of(question[0]).measures.games_at_a_glance
        self._say("" if self._result else "Playing games. The first time, the rules are compiled, which takes a while.")
        self.progress.setRange(0, 0)

        def receive(value: Balance | bytes) -> None:
            if isinstance(value, Balance):
                self._result = question, value
                self._show(question[0], value)
            else:
                picture = QPixmap()
                picture.loadFromData(value)
                picture.setDevicePixelRatio(style.ratio)
                self.charts.setPixmap(picture)
                self.charts.setEnabled(True)

        style = jobs.ChartStyle(self.palette().windowText().color().name(), _CHART_WIDTH, self.devicePixelRatio())
        self._lab.run(
            Listener(receive, self._show_progress, self._done), jobs.measure, *question, games, self.baseline, style
        )

    def _show_progress(self, share: float) -> None:
        if share:
            self.progress.setRange(0, 100)
            self.progress.setValue(round(share * 100))

    def _done(self, failure: str) -> None:
        self.progress.setRange(0, 100)
        self.progress.reset()
        self._say(failure)
        if not failure:
            self.refresh()

    def _show(self, board: Board, balance: Balance) -> None:
        simulation = balance.simulation
        self._say("")
        self.headline.setText(summary.headline(simulation))
        for label, sentence in zip(self.sentences, opening(board, balance), strict=True):
            label.setText(sentence)
        self.luck.setText(summary.luck_told(balance.luck))
        self.details.setText("\n".join(f"{name}: {value}" for name, value in summary.game_figures(board, balance)))
        self.uses.show_uses(list(summary.uses(board, balance)))
        self.charts.setEnabled(False)
        clear(self._cards)
        if self.baseline and len(self.baseline.seats) == len(simulation.seats):
            changes = [summary.change(each) for each in compare(self.baseline, simulation) if each.is_clear]
            self._cards.addWidget(
                Card("\n".join(["Since the baseline:", *(changes or ["no clear change."])]), "pin", icons.GOOD)
            )
        for finding in balance.findings:
            card = Card(finding.text, "lightbulb-on-outline", icons.WARNING)
            card.clicked.connect(lambda spaces=finding.spaces: self.spaces_chosen.emit(spaces))
            self._cards.addWidget(card)
        chosen = self.heat.currentText()
        self.heat.clear()
        self.heat.addItems([_NO_MAP, *balance.heat_maps])
        self.heat.setCurrentText(chosen)
        self._figures.show()
        self._figures.setEnabled(self.balance is not None)
        self._show_heat()
        self.measured.emit()

    def _show_heat(self) -> None:
        values = self.balance.heat_maps.get(self.heat.currentText()) if self.balance and self._is_in_view else None
        self._unit.setText(heat_units(self._document.board).get(self.heat.currentText(), ""))
        self._unit.setVisible(bool(values))
        self.overlay.show_values(self.heat.currentText(), (lambda _board: values) if values else None)

    def _pin(self) -> None:
        if self.balance:
            self.baseline = None if self.baseline else self.balance.simulation
            self.buttons["pin"].setText("Unpin baseline" if self.baseline else "Pin as baseline")
            self._measure()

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
        from runeboard_editor.balance.tuning import TuneDialog

        if self.balance:
            dialog = TuneDialog(self._lab, self._document.board, self.balance.simulation, self)
            dialog.spaces_chosen.connect(self.spaces_chosen)
            if dialog.exec() and (tuned := dialog.board):
                self._document.edit("Tune", lambda _: tuned)
            dialog.deleteLater()
            self.refresh()
