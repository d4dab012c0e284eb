"""The Test step."""

from PySide6.QtWidgets import QTabWidget

from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.test.balance.panel import BalancePanel
from runeboard_editor.steps.test.play.controller import Playtest
from runeboard_editor.steps.test.testers.panel import TestersPanel

_PAGES = "play", "balance", "testers"


class TestStep(Step):
    """Its pages are "play", "balance" and "testers"."""

    width, has_tools = 350, True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.playtest = Playtest(desk.document, desk.checker, desk.canvas, desk.filing)
        self.balance = BalancePanel(desk.document, desk.checker, desk.canvas, desk.background, desk.filing)
        self.testers = TestersPanel(desk.document, desk.canvas, desk.filing)
        self.panel = self._tabs = QTabWidget()
        self._tabs.addTab(self.playtest.panel, "Play")
        self._tabs.addTab(self.balance, "Balance")
        self._tabs.addTab(self.testers, "Testers")
        self._tabs.currentChanged.connect(lambda at: self._show(_PAGES[at]))
        self.balance.spaces_chosen.connect(desk.spotlight.show)
        self.balance.game_chosen.connect(self.playtest.start)
        self.testers.wanted.connect(lambda: desk.go_to("test", "testers"))
        self.testers.spaces_chosen.connect(desk.spotlight.show)
        self.testers.moment_chosen.connect(self.playtest.replay)
        self.playtest.said.connect(desk.hint)
        self.playtest.warned.connect(desk.notice.tell)

    @property
    def page(self) -> str:
        return _PAGES[self._tabs.currentIndex()]

    def _show(self, page: str | None) -> None:
        if page != "play":
            self.playtest.stop()
        self.balance.set_in_view(page == "balance")
        self.testers.set_in_view(page == "testers")

    def enter(self, page: str | None) -> None:
        if page:
            self._tabs.setCurrentIndex(_PAGES.index(page))
        self._show(self.page)

    def leave(self) -> None:
        self._show(None)

    def close(self) -> None:
        self.playtest.stop()
        self.testers.inbox.close()
