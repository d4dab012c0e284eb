"""Keep unsaved work when the program is told to end: by Ctrl-C, by `kill`, or by logging out."""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtGui import QGuiApplication

from runeboard_editor.shell.window import Window

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


def _autosave() -> None:
    for window in Window.opened:
        window.filing.recovery.save_now()
        window.filing.recovery.wait()


def _leave(number: int) -> None:
    """No question can be asked, and any dialog may be open. So it ends at once, and leaves the recovery copies."""
    _autosave()
    for window in Window.opened:
        window.background.close()
    if any(window.filing.recovery.has_copy for window in Window.opened):
        # After a hang-up there is no terminal to write to.
        with suppress(OSError):
            print("runeboard: Your unsaved work is kept, and will be offered next time.", file=sys.stderr, flush=True)
    os._exit(128 + number)


def _on_signal(number: int, _frame: object) -> None:
    # Not here, in the middle of anything. If the window is stuck, a second signal ends it.
    signal.signal(number, signal.SIG_DFL)
    QTimer.singleShot(0, lambda: _leave(number))


@contextmanager
def keeping_work(application: QGuiApplication) -> Iterator[None]:
    application.commitDataRequest.connect(lambda: _autosave())
    # Python runs a handler only when it next runs anything, so a signal has to wake Qt's loop.
    heard, told = socket.socketpair()
    told.setblocking(False)
    waker = QSocketNotifier(heard.fileno(), QSocketNotifier.Type.Read)
    waker.activated.connect(lambda: heard.recv(64))
    usual_waker = signal.set_wakeup_fd(told.fileno())
    # `nohup` asks for a hang-up to be ignored.
    wanted = [each for each in _SIGNALS if each.name != "SIGHUP" or signal.getsignal(each) != signal.SIG_IGN]
    usual = {each: signal.signal(each, _on_signal) for each in wanted}
    with heard, told:
        try:
            yield
        finally:
            for each, handler in usual.items():
                signal.signal(each, handler)
            signal.set_wakeup_fd(usual_waker)
            waker.setEnabled(False)
