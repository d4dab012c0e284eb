"""The Test step. It is made for the first window, so each of its pages is imported and built when first wanted."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabBar, QTabWidget, QVBoxLayout, QWidget

from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.test.balance.watch import BalanceWatch
from runeboard_editor.steps.test.needs import warning_of
from runeboard_editor.steps.test.play.controller import Playtest
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import MARGIN
from runeboard_editor.widgets.pieces import bare, row, tip
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked, tr
from runeboard_engine.play.choice import BotName

if TYPE_CHECKING:
    from runeboard_editor.steps.test.balance.panel import BalancePanel
    from runeboard_editor.steps.test.puzzle.figures import FiguresPanel
    from runeboard_editor.steps.test.testers.panel import TestersPanel

_PAGES = {
    "play": marked("Play it"),
    "balance": marked("Balance"),
    "testers": marked("Testers"),
    "figures": marked("Figures"),
}
_OF_A_GAME, _OF_A_PUZZLE = ("play", "balance", "testers"), ("play", "figures")


def _warning_sign() -> QWidget:
    """With room after it, or it would seem to belong to the next tab."""
    sign = row(icons.Sign("alert", "warning", 16))
    sign.setContentsMargins(0, 0, MARGIN, 0)
    return sign


class TestStep(Step):
    """Its pages are "play", "balance" and "testers". A puzzle has "figures" in place of the last two."""

    width, has_tools = 360, True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.page = "play"
        self.playtest = Playtest(desk, lambda panel: self._mount("play", panel))
        self._watch = BalanceWatch(desk, self._bots)
        self._offered: tuple[str, ...] = ()
        """Empty while it is out of view."""
        desk.document.changed.connect(self._board_changed)

    @cached_property
    def panel(self) -> QTabWidget:  # type: ignore[override]
        tabs = QTabWidget(self.desk.canvas.window())
        tabs.hide()
        tabs.tabBar().setAccessibleName(tr("Ways to test"))
        for title in _PAGES.values():
            tabs.addTab(holder := QWidget(), tr(title))
            bare(QVBoxLayout(holder))
        tabs.currentChanged.connect(self._tab_chosen)
        self.desk.attention.changed.connect(self._mark_tabs)
        return tabs

    def _mark_tabs(self) -> None:
        bar, side = self.panel.tabBar(), QTabBar.ButtonPosition.RightSide
        for at, page in enumerate(_PAGES):
            need = warning_of(self.desk.attention, page)
            if bool(need) != bool(sign := bar.tabButton(at, side)):
                bar.setTabButton(at, side, _warning_sign() if need else None)
                if sign:
                    sign.deleteLater()
            self.panel.setTabToolTip(at, tip(need.text) if need else "")

    @cached_property
    def balance(self) -> "BalancePanel":
        from runeboard_editor.steps.test.balance.panel import BalancePanel

        self._mount("balance", balance := BalancePanel(self.desk))
        balance.game_chosen.connect(self.playtest.start)
        return balance

    @cached_property
    def testers(self) -> "TestersPanel":
        from runeboard_editor.steps.test.testers.panel import TestersPanel

        self._mount("testers", testers := TestersPanel(self.desk))
        testers.moment_chosen.connect(self.playtest.replay)
        return testers

    @cached_property
    def figures(self) -> "FiguresPanel":
        from runeboard_editor.steps.test.puzzle.figures import FiguresPanel

        self._mount("figures", figures := FiguresPanel(self.desk))
        return figures

    @property
    def _pages(self) -> tuple[str, ...]:
        if not game_of(self.desk.document.board).is_puzzle:
            return _OF_A_GAME
        # A puzzle's page sends no games back, but records may have been dropped on the window.
        has_records = "testers" in vars(self) and (self.testers.inbox.paths or self.testers.inbox.is_reading)
        return (*_OF_A_PUZZLE, "testers") if has_records else _OF_A_PUZZLE

    def _board_changed(self) -> None:
        if self._offered and self._offered != self._pages:
            self.enter(None)

    def _bots(self) -> tuple[BotName, ...]:
        """Those that Balance would show."""
        if "balance" in vars(self):
            return self.balance.measurer.seats
        board = self.desk.document.board
        expert: BotName = "expert"
        return (expert,) * game_of(board).seats(board)

    def _mount(self, page: str, panel: QWidget) -> None:
        holder = self.panel.widget(list(_PAGES).index(page))
        layout = holder and holder.layout()
        assert layout
        layout.addWidget(panel)
        panel.show()

    def _tab_chosen(self, at: int) -> None:
        if (page := list(_PAGES)[at]) != self.page:
            # By way of the window, which would otherwise return to where a playtest was started.
            self.desk.go_to("test", page)

    def _show(self, page: str | None) -> None:
        if page != "play":
            self.playtest.stop()
        self.playtest.set_in_view(page == "play")
        self._watch.set_on(page != "balance")
        for name in ("balance", "testers", "figures"):
            if name == page or name in vars(self):
                getattr(self, name).set_in_view(name == page)

    def enter(self, page: str | None) -> None:
        self._offered, page = self._pages, page or self.page
        self.page = page if page in self._offered else self._offered[1]
        with QSignalBlocker(self.panel):
            for at, name in enumerate(_PAGES):
                self.panel.setTabVisible(at, name in self._offered)
            self.panel.setCurrentIndex(list(_PAGES).index(self.page))
        self._mark_tabs()
        self._show(self.page)

    def leave(self) -> None:
        self._offered = ()
        self._show(None)

    def close(self) -> None:
        self._show(None)
        self._watch.set_on(False)
        if "testers" in vars(self):
            self.testers.inbox.close()
