"""The window's end of the lab."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QProcess

from runeboard_editor.lab.wire import COMMAND, HEADER


@dataclass(frozen=True)
class Listener:
    result: Callable[[Any], None]
    progress: Callable[[float], None]
    done: Callable[[str], None]
    """With what went wrong, or with nothing."""
    note: Callable[[str], None]
    """With why the job takes long, or with nothing once it does not."""


class Lab(QObject):
    """Runs one job at a time. Nothing more is heard of a job once another is started."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process = QProcess(self)
        self.process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.errorOccurred.connect(self._stopped)
        self.process.finished.connect(self._stopped)
        self._number = 0
        self._listener: Listener | None = None
        self._received = bytearray()

    @property
    def is_busy(self) -> bool:
        return self._listener is not None

    def run(self, listener: Listener, job: Callable[..., None], *arguments: object) -> None:
        """Call `job(reporter, *arguments)` in the lab. Its module must not import Qt."""
        self._listener = listener
        self._send(job, arguments)

    def run_if_idle(self, job: Callable[..., None], *arguments: object) -> None:
        """Nobody waits for such a job, or hears of it."""
        if not self.is_busy:
            self._send(job, arguments)

    def cancel(self) -> None:
        if self._listener:
            self._listener = None
            self._send(None, ())

    def close(self) -> None:
        self._listener = None
        self.process.kill()
        self.process.waitForFinished()

    def _send(self, job: Callable[..., None] | None, arguments: tuple[object, ...]) -> None:
        if self.process.state() == QProcess.ProcessState.NotRunning:
            self._received.clear()
            self.process.start(COMMAND[0], COMMAND[1:])
            self.process.waitForStarted()
        self._number += 1
        self.process.write(pickle.dumps((self._number, job, arguments)))
        if self.process.state() == QProcess.ProcessState.Running:
            # Qt would write only when the window is idle again, after it has been built or has painted the edit.
            self.process.waitForBytesWritten(0)

    def _read(self) -> None:
        self._received += self.process.readAllStandardOutput().data()
        while len(self._received) >= HEADER.size:
            end = HEADER.size + HEADER.unpack_from(self._received)[0]
            if len(self._received) < end:
                return
            number, kind, value = pickle.loads(self._received[HEADER.size : end])
            del self._received[:end]
            if number == self._number and (listener := self._listener):
                self._listener = None if kind == "done" else listener
                getattr(listener, kind)(value)

    def _stopped(self, *_why: object) -> None:
        if listener := self._listener:
            self._listener = None
            listener.done("The simulator stopped unexpectedly. It starts again with the next edit.")
