"""The window's end of the lab."""

import pickle
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QProcess

from runeboard_editor.lab.worker import HEADER


@dataclass(frozen=True)
class Listener:
    result: Callable[[Any], None]
    progress: Callable[[float], None]
    done: Callable[[str], None]
    """With what went wrong, or with nothing."""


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
        if self.process.state() == QProcess.ProcessState.NotRunning:
            self._received.clear()
            # -P keeps the current folder, which may hold anybody's files, off the import path.
            self.process.start(sys.executable, ["-P", "-m", "runeboard_editor.lab.worker"])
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
        self._number += 1
        self.process.write(pickle.dumps((self._number, job, arguments)))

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
