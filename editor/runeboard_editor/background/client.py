"""The window's end of the background process."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from runeboard_editor.background import process
from runeboard_editor.background.process import Job, LabProcess
from runeboard_editor.background.worker import in_language
from runeboard_engine.language import spoken, tr


@dataclass(frozen=True)
class Listener:
    result: Callable[[Any], None]
    progress: Callable[[float], None]
    done: Callable[[str], None]
    """With what went wrong, or with nothing."""
    note: Callable[[str], None]
    """With why the job takes long, or with nothing once it does not."""


class Background(QObject):
    """Runs one job at a time. Nothing more is heard of a job once another is started."""

    _heard = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process: LabProcess | None = None
        self._number = 0
        self._listener: Listener | None = None
        self._heard.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._listener is not None

    def runs_for(self, listener: Listener | None) -> bool:
        return self.is_busy and self._listener is listener

    def run(self, listener: Listener, job: Job, *arguments: object) -> None:
        """Call `job(reporter, *arguments)` in the background process. Its module must not import Qt."""
        self._listener = listener
        self._send(job, arguments)

    def run_if_idle(self, job: Job, *arguments: object) -> None:
        """Nobody waits for such a job, or hears of it."""
        if not self.is_busy:
            self._send(job, arguments)

    def cancel(self) -> None:
        if self._listener:
            self._listener = None
            self._send(None, ())

    def close(self) -> None:
        self._listener = None
        if self.process:
            self.process.stop()
            self.process = None

    def _send(self, job: Job | None, arguments: tuple[object, ...]) -> None:
        self._number += 1
        if self.process is None:
            try:
                self.process = process.obtain()
            except OSError:
                self._stopped()
                return
            self.process.listen(partial(self._heard.emit, self.process))
        self.process.send(self._number, job and in_language, (spoken(), job, *arguments))

    def _receive(self, sender: LabProcess, reply: bytes) -> None:
        if sender is not self.process:
            return
        if not reply:
            self._stopped()
            return
        number, kind, value = pickle.loads(reply)
        if number == self._number and (listener := self._listener):
            self._listener = None if kind == "done" else listener
            getattr(listener, kind)(value)

    def _stopped(self) -> None:
        listener = self._listener
        self.close()
        if listener:
            listener.done(tr("The bots stopped unexpectedly. They start again with the next edit."))
