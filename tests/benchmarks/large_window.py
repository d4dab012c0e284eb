"""The window in which gestures are timed."""

import os
import tempfile
from contextlib import contextmanager

from PySide6.QtWidgets import QApplication

from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_editor.shell.window import Window


@contextmanager
def large_window():
    collect_garbage_rarely()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RUNEBOARD_PROFILE"] = folder
        application = QApplication([])
        window = Window()
        window.showNormal()
        window.resize(1600, 1000)
        yield window
        window.close()
        application.quit()
