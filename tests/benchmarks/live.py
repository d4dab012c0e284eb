"""Times the Balance panel of a real window."""

import itertools
import os
import statistics
import time

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from runeboard_editor.shell.window import Window


def seconds_to_figures(board, edits):
    """The median of nine, from one of the edits, which take turns, to fresh figures."""
    application, window, times = QApplication.instance() or QApplication([]), Window(), []

    def wait(is_done):
        while not is_done():
            application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    window.show()
    window.filing.adopt(board)
    window.show_panel("Balance")
    for edit in itertools.islice(itertools.cycle(edits), 9):
        wait(lambda: window.balance.balance and not window.lab.is_busy and window.checker.is_done)
        start = time.perf_counter()
        window.document.edit("Edit", edit)
        wait(lambda: window.balance.balance)
        times.append(time.perf_counter() - start)
    window.document.history.setClean()
    window.close()
    return statistics.median(times)
