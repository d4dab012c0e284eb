"""Reads testers' games in a lab of its own, and keeps them sorted for the open board."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from runeboard_editor.document.document import Document
from runeboard_editor.lab import jobs
from runeboard_editor.lab.client import Lab, Listener
from runeboard_engine import Playtests
from runeboard_engine.formats.record import essence
from runeboard_engine.playtests.bots import Bots, player_counts
from runeboard_engine.playtests.reading import Returns
from runeboard_engine.playtests.sorting import sort_out


class Inbox(QObject):
    read = Signal()
    """New files have come in."""
    progressed = Signal(float)
    state_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        # Sharing the Balance panel's would have each of the two cancel the other's work.
        self._lab = Lab(self)
        self.paths: tuple[Path, ...] = ()
        self.returns = Returns()
        self.is_reading = False
        self.failure = ""
        self._sorted: tuple[object, Returns, Playtests] | None = None
        self._bots: tuple[object, Bots] | None = None
        self._asked: object = None

    @property
    def is_busy(self) -> bool:
        return self._lab.is_busy

    @property
    def playtests(self) -> Playtests:
        board = self._document.board
        if self._sorted is None or self._sorted[0] is not board or self._sorted[1] is not self.returns:
            self._sorted = board, self.returns, sort_out(board, self.returns)
        return self._sorted[2]

    @property
    def _question(self) -> object:
        board = self._document.board
        return essence(board), board.rules, player_counts(self.playtests.current)

    @property
    def bots(self) -> Bots:
        """Empty until they have played the board as it is now."""
        return self._bots[1] if self._bots and self._bots[0] == self._question else {}

    def add(self, paths: Sequence[Path]) -> None:
        """Those that were added before are read again, as their folders may have grown."""
        wanted = tuple(dict.fromkeys([*(path for path in self.paths if path.exists()), *paths]))

        def receive(returns: Returns) -> None:
            self.paths, self.returns = wanted, returns
            self.read.emit()

        self.is_reading, self.failure, self._asked = True, "", None
        self._lab.run(Listener(receive, self.progressed.emit, self._done), jobs.read_games, wanted)
        self.state_changed.emit()

    def let_bots_play(self) -> None:
        question, counts = self._question, player_counts(self.playtests.current)
        if self.is_reading or not counts or question == self._asked:
            return

        def receive(bots: Bots) -> None:
            self._bots = question, bots

        self._asked = question
        self._lab.run(Listener(receive, self.progressed.emit, self._done), jobs.play_bots, self._document.board, counts)
        self.state_changed.emit()

    def _done(self, failure: str) -> None:
        self.is_reading, self.failure = False, failure or self.failure
        self.state_changed.emit()

    def stop(self) -> None:
        self._lab.cancel()
        self._done("")

    def forget(self) -> None:
        self.paths, self.returns, self.failure, self._asked = (), Returns(), "", None
        self.stop()

    def close(self) -> None:
        self._lab.close()
