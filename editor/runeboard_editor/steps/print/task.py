"""Work off the GUI thread, of which only the latest counts."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, QTimer, Signal

from runeboard_engine.common.errors import CancelledError, RuneboardError
from runeboard_engine.common.progress import Progress
from runeboard_engine.language import tr

_POLL_MS = 25


class _Watch:
    """The `Progress` of one piece of work."""

    def __init__(self) -> None:
        self.share = 0.0
        self.cancelled = threading.Event()

    def __call__(self, share: float) -> None:
        if self.cancelled.is_set():
            raise CancelledError
        self.share = share


class Task(QObject):
    """The GUI thread polls, so the worker never touches a widget that may be gone."""

    progressed = Signal(float)
    finished = Signal(object)
    refused = Signal(str)
    """With the message of a `RuneboardError`. Any other error is raised on the GUI thread."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor: ThreadPoolExecutor | None = None
        self._watch = _Watch()
        self._future: Future[object] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def is_running(self) -> bool:
        return self._future is not None

    def start(self, work: Callable[[Progress], object]) -> None:
        self.cancel()
        self._watch = _Watch()
        self._executor = self._executor or ThreadPoolExecutor(1, "export")
        self._future = self._executor.submit(work, self._watch)
        self._timer.start()

    def cancel(self) -> None:
        """Returns at once. The work stops at its next report, and nothing more is heard of it."""
        self._watch.cancelled.set()
        self._timer.stop()
        if self._future:
            self._future.cancel()
        self._future = None

    def close(self) -> None:
        """Cancel, and let the thread end."""
        self.cancel()
        if self._executor:
            self._executor.shutdown(wait=False)
        self._executor = None

    def _poll(self) -> None:
        future = self._future
        if future is None or not future.done():
            self.progressed.emit(self._watch.share)
            return
        self.cancel()
        try:
            result = future.result()
        except RuneboardError as error:
            self.refused.emit(str(error))
        except Exception as error:
            self.refused.emit(tr("Something went wrong: {error}", error=error))
            raise
        else:
            self.finished.emit(result)
