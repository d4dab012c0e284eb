"""Keeps the step's mark up to date while the Balance panel is out of view.

It is made with the first window, which must not wait for the simulator to be imported.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from runeboard_editor.background.client import Listener
from runeboard_editor.background.parcel import packed
from runeboard_editor.steps.attention import Need
from runeboard_editor.steps.base import Desk
from runeboard_engine.games.table import game_of
from runeboard_engine.language import trn
from runeboard_engine.play.choice import BotName

if TYPE_CHECKING:
    from runeboard_engine.balance.assessment import Balance

_STILL_MS = 1500
_MOST_SPACES = 1000


def _need_of(balance: "Balance") -> Need | None:
    """Games that are too few to judge by earn no tick."""
    from runeboard_engine.balance.fairness import fairness_of

    played = balance.simulation
    if count := sum(bool(finding.advice) for finding in balance.findings):
        return Need("warning", trn("Balance suggests {count} change.", "Balance suggests {count} changes.", count))
    if fairness_of(played).verdict not in ("fair", "borderline", "one-player", "team"):
        return None
    return Need(
        "fine",
        trn(
            "With {count} player, Balance found nothing to change.",
            "With {count} players, Balance found nothing to change.",
            len(played.seats),
        ),
    )


def mark(desk: Desk, balance: "Balance | None") -> None:
    desk.attention.tell("test", "balance", _need_of(balance) if balance else None)


class BalanceWatch(QObject):
    """It measures once the board is still and checked. It starts no process, and gives way to any other job."""

    def __init__(self, desk: Desk, seats: Callable[[], Sequence[BotName]]) -> None:
        super().__init__(desk.document)
        self._desk, self._seats, self._is_on = desk, seats, True
        self._listener = Listener(self._receive, lambda _: None, self._done, lambda _: None)
        self._timer = QTimer(self, interval=_STILL_MS)
        self._timer.timeout.connect(self._measure)
        desk.document.changed.connect(self._board_changed)

    def set_on(self, is_on: bool) -> None:
        if is_on != self._is_on:
            self._is_on = is_on
            self._start_over()

    def _board_changed(self) -> None:
        if self._is_on:
            mark(self._desk, None)
            self._start_over()

    def _start_over(self) -> None:
        if self._desk.background.runs_for(self._listener):
            self._desk.background.cancel()
        if self._is_on:
            self._timer.start()
        else:
            self._timer.stop()

    def _measure(self) -> None:
        """The timer goes on until a job has ended, since another may take its place."""
        from runeboard_editor.background import measuring
        from runeboard_engine.balance.simulation import compiling

        desk, board = self._desk, self._desk.document.board
        is_cheap = compiling.HAS_COMPILER and 0 < len(board.spaces) <= _MOST_SPACES
        if not (is_cheap and desk.background.process) or desk.checker.errors or game_of(board).is_puzzle:
            self._timer.stop()
        elif desk.checker.is_done and not (desk.background.is_busy or QApplication.activeModalWidget()):
            desk.background.run(self._listener, measuring.judge, packed(board), self._seats())

    def _receive(self, balance: "Balance") -> None:
        mark(self._desk, balance)

    def _done(self, _failure: str) -> None:
        self._timer.stop()
