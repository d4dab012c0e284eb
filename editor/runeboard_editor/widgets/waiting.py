"""Work that the designer waits for. It runs on a thread, and shows its progress once it has taken a moment."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from runeboard_engine.common.errors import CancelledError
from runeboard_engine.common.progress import Progress
from runeboard_engine.language import tr

_Result = TypeVar("_Result")
_PATIENCE_SECONDS, _FRAME_SECONDS = 0.4, 0.03


def waited(work: Callable[[Progress], _Result], parent: QWidget, doing: str) -> _Result | None:
    """None if the designer cancels. What the work raises is raised here."""
    done, cancelled = [0.0], threading.Event()

    def report(share: float) -> None:
        done[0] = share
        if cancelled.is_set():
            raise CancelledError

    pool = ThreadPoolExecutor(1, "waited")
    job = pool.submit(work, report)
    pool.shutdown(wait=False)
    if not wait([job], _PATIENCE_SECONDS).not_done:
        return job.result()
    bar = QProgressDialog(doing, tr("Cancel"), 0, 100, parent, minimumDuration=0)
    bar.setWindowTitle("Runeboard")  # not a message
    bar.setWindowModality(Qt.WindowModality.ApplicationModal)
    bar.show()
    try:
        while wait([job], _FRAME_SECONDS).not_done:
            bar.setValue(int(done[0] * 99))
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
            if bar.wasCanceled():
                return None
        return job.result()
    finally:
        cancelled.set()
        bar.reset()
        bar.deleteLater()
