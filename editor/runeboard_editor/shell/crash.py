"""Survive an unexpected exception: keep the documents, and show a report."""

import sys
import traceback
from types import TracebackType

from PySide6.QtCore import QTimer

from runeboard_editor.help.about import versions
from runeboard_editor.shell.window import Window
from runeboard_editor.widgets import dialogs
from runeboard_engine.language import marked, tr

_MESSAGE = marked(
    "Something went wrong in Runeboard. Your board is still open, and a recovery copy of any unsaved work has "
    "been made. Please send the details to the project."
)


def install() -> None:
    reported: set[str] = set()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        # A fault in painting comes back with every frame.
        if details in reported:
            return
        reported.add(details)
        print(details, file=sys.stderr)
        for window in Window.opened:
            window.canvas.cancel_gesture()
            window.filing.recovery.save_now()
        QTimer.singleShot(
            0, lambda: dialogs.tell(None, tr("Unexpected error"), tr(_MESSAGE), f"{versions()}\n\n{details}")
        )

    sys.excepthook = report
