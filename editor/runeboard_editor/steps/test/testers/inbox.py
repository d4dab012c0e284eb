"""Reads testers' games in a background process of its own, and keeps them sorted for the open board."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from runeboard_editor.background import jobs
from runeboard_editor.background.client import Background, Listener
from runeboard_editor.document.document import Document
from runeboard_engine import Playtests
from runeboard_engine.formats.record import essence
from runeboard_engine.playtests.bots import Bots, Trial, trials
from runeboard_engine.playtests.reading import Returns
from runeboard_engine.playtests.sorting import sort_out


def _question(trial: Trial) -> object:
    """All that the bots' figures depend on."""
    return essence(trial.board), trial.board.rules, trial.player_counts


class Inbox(QObject):
    read = Signal()
    """New files have come in."""
    progressed = Signal(float)
    state_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        # Sharing the Balance panel's would have each of the two cancel the other's work.
        self._background = Background(self)
        self.paths: tuple[Path, ...] = ()
        self.returns = Returns()
        self.is_reading = False
        self.failure = self.note = ""
        self._sorted: tuple[object, Returns, Playtests] | None = None
        self._answers: list[tuple[object, Bots]] = []
        self._asked: object = None

    @property
    def is_busy(self) -> bool:
        return self._background.is_busy

    @property
    def playtests(self) -> Playtests:
        board = self._document.board
        if self._sorted is None or self._sorted[0] is not board or self._sorted[1] is not self.returns:
            self._sorted = board, self.returns, sort_out(board, self.returns)
        return self._sorted[2]

    def _answer(self, trial: Trial) -> Bots | None:
        if not trial.player_counts:
            return {}
        question = _question(trial)
        return next((bots for answered, bots in self._answers if answered == question), None)

    @property
    def bots(self) -> list[Bots]:
        """Of each revision, with this board first. Each is empty until they have played it."""
        return [self._answer(trial) or {} for trial in trials(self.playtests)]

    def add(self, paths: Sequence[Path]) -> None:
        """Those that were added before are read again, as their folders may have grown."""
        wanted = tuple(dict.fromkeys([*(path for path in self.paths if path.exists()), *paths]))

        def receive(returns: Returns) -> None:
            self.paths, self.returns = wanted, returns
            self.read.emit()

        self.is_reading, self.failure, self._asked = True, "", None
        self._background.run(self._listener(receive), jobs.read_games, wanted)
        self.state_changed.emit()

    def let_bots_play(self) -> None:
        wanted = [trial for trial in trials(self.playtests) if trial.player_counts]
        missing = [trial for trial in wanted if self._answer(trial) is None]
        questions = [_question(trial) for trial in missing]
        if self.is_reading or not missing or questions == self._asked:
            return

        def receive(bots: list[Bots]) -> None:
            needed = [_question(trial) for trial in wanted]
            self._answers = [*(each for each in self._answers if each[0] in needed), *zip(questions, bots, strict=True)]
            self._asked = None

        self._asked = questions
        self._background.run(self._listener(receive), jobs.play_bots, missing)
        self.state_changed.emit()

    def _listener(self, receive: Callable[[Any], None]) -> Listener:
        return Listener(receive, self.progressed.emit, self._done, self._noted)

    def _noted(self, note: str) -> None:
        self.note = note
        self.state_changed.emit()

    def _done(self, failure: str) -> None:
        self.note = ""
        self.is_reading, self.failure = False, failure or self.failure
        self.state_changed.emit()

    def stop(self) -> None:
        self._background.cancel()
        self._done("")

    def forget(self) -> None:
        self.paths, self.returns, self.failure, self._asked = (), Returns(), "", None
        self.stop()

    def close(self) -> None:
        self._background.close()
