"""How the open board plays, measured again after each edit. Three sentences come first, and the rest is folded."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QSizePolicy

from runeboard_editor.background.measuring import Glimpse
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.test.balance.averages import given_up, heat_maps
from runeboard_editor.steps.test.balance.chances import ExactChances
from runeboard_editor.steps.test.balance.charts import Charts
from runeboard_editor.steps.test.balance.measurer import Measurer
from runeboard_editor.steps.test.balance.part import Part
from runeboard_editor.steps.test.balance.remarks import Remark
from runeboard_editor.steps.test.balance.right_of_way import RightOfWay
from runeboard_editor.steps.test.balance.uses import UsesList
from runeboard_editor.steps.test.balance.verdict import Verdict
from runeboard_editor.steps.test.balance.watch import mark
from runeboard_editor.steps.test.heat import HeatChooser
from runeboard_editor.steps.test.pieces import BOTS, chooser, folded, save_report, say, stacked
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.number_boxes import WholeBox
from runeboard_editor.widgets.pieces import Column, button, heading, label, literal, row, thin_progress
from runeboard_engine import GameRecord, Simulation, replay
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import Balance
from runeboard_engine.balance.opening import length_sentence, odds_sentence
from runeboard_engine.formats.record import Seat
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked, tr

_KEEP, _FORGET = marked("Keep these figures, to compare"), marked("Stop comparing")
_TUNE, _TUNE_A_TEAM = marked("Make it shorter, longer or fairer…"), marked("Make it easier or harder…")


class BalancePanel(Column):
    game_chosen = Signal(GameRecord)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._document = desk, desk.document
        self.measurer = Measurer(desk.document, desk.checker, desk.canvas, desk.background)
        self.right_of_way = RightOfWay(self, desk.canvas)
        self._game = "", 0
        self.players, self.bot = WholeBox(minimum=1), chooser(tr("Who plays"), BOTS)
        self.players.setAccessibleName(tr("Players"))
        self.state, self.exact, self.note = plain_label(), plain_label(), label("", "muted")
        self.headline, self.length, self.verdict = heading(""), Remark(desk, "clock-outline"), Verdict(desk)
        self.odds = Remark(desk, "account-group-outline")
        self.luck, self.details, self.given_up = plain_label(), plain_label(), label("", "strong")
        self.progress, self.charts, self.uses = thin_progress(), Charts(), UsesList()
        self.chances = ExactChances(desk, self.measurer)
        self.heat = HeatChooser(desk.canvas, "heat")
        self.buttons = {
            "measure": button(tr("Measure"), self.measurer.measure, role="primary"),
            "tune": button(tr(_TUNE), self._tune),
            "pin": button(tr(_KEEP), self._pin, tr("After each edit, you then see what it has changed.")),
            "shortest": button(tr("Look at the shortest game"), lambda: self._open_game("shortest_game")),
            "longest": button(tr("Look at the longest game"), lambda: self._open_game("longest_game")),
            "report": button(tr("Save a report…"), self._save_report, tr("One web page with all of this.")),
        }
        self._lay_out()
        self.measurer.worked_out.connect(self._show_exact)
        self.measurer.glimpsed.connect(self._show_figures)
        self.measurer.measured.connect(self._show_verdict)
        self.measurer.progressed.connect(self._show_progress)
        self.measurer.noted.connect(partial(say, self.note))
        self.measurer.changed.connect(self._show_state)
        desk.checker.updated.connect(self.refresh)
        desk.document.changed.connect(self._let_figures_go_first)
        desk.filing.shown.connect(self._forget)
        self.players.valueChanged.connect(lambda: self.refresh())
        self.bot.activated.connect(lambda: self.refresh())

    def _lay_out(self) -> None:
        measure, tune, *more = self.buttons.values()
        bot = row(plain_label(self.bot.accessibleName(), wrap=False), self.bot)
        # A `Part` shows its widgets, so none of them may be the very body of a closed fold.
        self.folds = {
            "heat": folded(tr("See it on the board"), stacked(self.heat)),
            "figures": folded(tr("All the figures"), stacked(self.luck, self.details, self.given_up, self.uses)),
            "more": folded(tr("More"), stacked(bot, *more)),
        }
        opening = stacked(self.odds, self.length)
        self._figures = stacked(
            self.headline, opening, self.verdict, self.charts, tune, self.chances, *self.folds.values()
        )
        self._numbers = Part(self, self.headline, opening, self.luck, self.details)
        self._verdict = Part(self, self.verdict, self.charts, tune, self.heat, self.uses, *more)
        self._parts = self._numbers, self._verdict
        self._verdict.grew_late.connect(self._show_state)
        about = label(tr("Bots play your game again and again."), "muted")
        top = row(about, plain_label(tr("Players"), wrap=False), self.players)
        about.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        for part in (top, self.progress):
            self.column.addWidget(part)
        for part in (self.state, self.exact, self.note, measure, self._figures):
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
        self.measurer.seats = (self.bot.currentData(),) * self.players.value()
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
        self.buttons["pin"].setText(literal(tr(_KEEP)))
        self.refresh()

    def _show_state(self) -> None:
        measurer, has_figures = self.measurer, self._numbers.games is not None
        for part in self._parts:
            part.follow(self._numbers.games if measurer.has_fresh_figures else None, may_come=not measurer.hindrance)
        self._figures.setVisible(has_figures)
        self.buttons["measure"].setVisible(measurer.waits_to_be_asked)
        if not measurer.is_working or self.balance:
            self._clear_progress()
        elif self._verdict.is_late and self.progress.value() < 0:
            self.progress.setRange(0, 0)
        if measurer.hindrance or has_figures:
            self.exact.hide()
        is_blank = measurer.is_working and not has_figures and self.exact.isHidden()
        say(self.state, measurer.hindrance or (tr("Getting ready…") if is_blank else ""))
        if measurer.has_fresh_figures or not measurer.is_working:
            self.right_of_way.release_canvas()
        if measurer.is_wanted:
            mark(self._desk, self.balance)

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
        say(self.exact, text)
        self._show_state()

    def _let_figures_go_first(self) -> None:
        if self.measurer.is_working and self._numbers.games is not None:
            self.right_of_way.hold_canvas()

    def _show_figures(self, glimpse: Glimpse) -> None:
        games = self._numbers.games = glimpse.played.simulation
        self.headline.setText(summary.headline(games))
        self.odds.say(odds_sentence(odds) if (odds := glimpse.played.odds) else "")
        self.odds.setVisible(odds is not None)
        self.buttons["tune"].setText(literal(tr(_TUNE_A_TEAM if odds else _TUNE)))
        self.length.say(length_sentence(games))
        self.luck.setText(summary.luck_told(glimpse.played.luck, odds))
        self.details.setText("\n".join(tr("{name}: {value}", name=name, value=value) for name, value in glimpse.rows))
        say(self.given_up, given_up(games))
        self._show_state()

    def _show_verdict(self, balance: Balance) -> None:
        board = self._document.board
        self.verdict.show_balance(board, balance, self.baseline)
        self.charts.show_games(balance.simulation, self.baseline)
        self.uses.show_uses(list(summary.uses(board, balance)), given_up(balance.simulation))
        self._show_heat()
        self._verdict.games = balance.simulation
        self._show_figures(Glimpse.of(board, balance))

    def _show_heat(self) -> None:
        balance = self.balance if self.measurer.is_wanted else None
        self.heat.offer(heat_maps(self._document.board, balance) if balance else {})

    def _pin(self) -> None:
        if self.balance:
            self.measurer.baseline = None if self.baseline else self.balance.simulation
            self.buttons["pin"].setText(literal(tr(_FORGET if self.baseline else _KEEP)))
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
        from runeboard_exporters.report.page import report_html

        if balance := self.balance:
            page = partial(report_html, self._document.board, balance, self.baseline)
            save_report(self, self._desk.filing.suggestion("-balance.html"), page)

    def _tune(self) -> None:
        from runeboard_editor.steps.test.balance.tuning import TuneDialog

        if self.balance:
            dialog = TuneDialog(self._desk.background, self._document.board, self.balance.simulation, self)
            dialog.spaces_chosen.connect(lambda spaces, pins: self._desk.spotlight.show(spaces, pins=pins))
            if dialog.exec() and (tuned := dialog.board):
                self._document.edit(tr("Balance the board"), lambda _: tuned)
            dialog.deleteLater()
            self._desk.spotlight.clear()
            self.refresh()
