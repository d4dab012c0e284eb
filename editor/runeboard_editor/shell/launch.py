"""Start Qt, or say why it cannot start."""

import builtins
import ctypes
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from runeboard_editor.garbage import resume_collection
from runeboard_engine import Board, GameRecord, RuneboardError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from runeboard_editor.background.client import Background
    from runeboard_engine.formats.works import Work

_PACKAGES = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0"
)
_INSTALL = (
    f"On Debian or Ubuntu, install what Qt needs with:\n  sudo apt-get install {_PACKAGES}"
    if sys.platform == "linux"
    else "Installing Runeboard again may mend this."
)
_WITHOUT = "Checking, exporting and simulating need no display: see runeboard --help."
_GIL_TURN_SECONDS = 0.0005
"""Painting gives up the interpreter lock at every call, and must get it back quickly from a running check."""


def _drop_import_hook() -> None:
    """PySide reads the source of each module that is imported after it, for its `__feature__`s. We use none."""
    vars(builtins)["__import__"] = vars(builtins).get("__orig_import__", builtins.__import__)


def _application() -> "QApplication":
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise RuneboardError(
            "Cannot open a window: there is no display (DISPLAY and WAYLAND_DISPLAY are not set). "
            f"Run this on a desktop, or install xvfb and use xvfb-run.\n{_WITHOUT}"
        )
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise RuneboardError(f"Cannot open a window: Qt did not load ({error}).\n{_INSTALL}\n{_WITHOUT}") from None
    _drop_import_hook()
    said: list[str] = []

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        said.append(message.strip().partition("\n")[0])
        if kind == QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns, so no exception could be caught.
            reasons = "\n  ".join(said)
            print(
                f"runeboard: Cannot open a window. Qt says:\n  {reasons}\n{_INSTALL}\n{_WITHOUT}",
                file=sys.stderr,
                flush=True,
            )
            os._exit(2)

    if sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version"):
        # Wine 8 crashes when Qt asks it for the desktop's colors.
        QApplication.setDesktopSettingsAware(False)
    qInstallMessageHandler(listen)
    application = QApplication(["runeboard"])
    qInstallMessageHandler(None)
    application.setApplicationName("Runeboard")
    return application


def _warming_background(application: "QApplication", board: Board) -> "Background":
    """It loads the rules while the window is built."""
    from runeboard_editor.background import warming
    from runeboard_editor.background.client import Background

    background = Background(application)
    background.run_if_idle(warming.warm_up, board.rules.game)
    return background


def open_window(work: "Work | None", path: Path | None, game: GameRecord | None = None) -> GameRecord | None:
    """Run the editor until its windows are closed. With a game, start by playing it, and return it as it was left."""
    application = _application()
    from runeboard_editor.widgets.languages import speak_to_the_user

    speak_to_the_user(application)
    background = _warming_background(application, work if isinstance(work, Board) else Board())
    from PySide6.QtCore import QTimer

    from runeboard_editor.shell import crash, shutdown
    from runeboard_editor.shell.window import Window

    sys.setswitchinterval(_GIL_TURN_SECONDS)
    with shutdown.keeping_work(application):
        window = Window(background)
        crash.install()
        if work is not None:
            window.filing.adopt(work, path)
        window.show()
        window.warm_up()
        QTimer.singleShot(0, resume_collection)
        if game:
            QTimer.singleShot(0, lambda: window.playtest.start_after_warning(game))
        else:
            QTimer.singleShot(0, window.filing.offer_recovery)
        application.exec()
    return session.record() if (session := window.playtest.last_session) else None
