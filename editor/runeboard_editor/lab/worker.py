"""The lab's process. It reads jobs from standard input, and a new job cancels the one before."""

import os
import pickle
import queue
import signal
import struct
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO

from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_engine.common.errors import CancelledError, RuneboardError

HEADER = struct.Struct("!Q")
"""The length of the pickled (job number, kind, value) that follows."""


class Reporter:
    """A job's `Progress`, through which it can also send results as they come."""

    def __init__(self, send: Callable[[str, object], None], is_superseded: Callable[[], bool]) -> None:
        self._send, self._is_superseded = send, is_superseded
        self._share = -1.0

    def __call__(self, share: float) -> None:
        if self._is_superseded():
            raise CancelledError
        if abs(share - self._share) >= 0.01:
            self._share = share
            self._send("progress", share)

    def result(self, value: object) -> None:
        self._send("result", value)


def _listen(requests: BinaryIO, jobs: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            jobs.put(pickle.load(requests))
    finally:
        # The window has gone. Compiling cannot be interrupted in any gentler way.
        os._exit(0)


def _serve(requests: BinaryIO, replies: BinaryIO) -> None:
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    while True:
        number, job, arguments = jobs.get()

        def send(kind: str, value: object, number: int = number) -> None:
            message = pickle.dumps((number, kind, value))
            replies.write(HEADER.pack(len(message)) + message)
            replies.flush()

        try:
            if job and jobs.empty():
                job(Reporter(send, lambda: not jobs.empty()), *arguments)
                send("done", "")
        except CancelledError:
            continue
        except RuneboardError as error:
            send("done", str(error))
        except Exception as error:
            traceback.print_exc()
            send("done", f"Something went wrong: {error!r}")


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Keep the window's pipes from the libraries.

    What one prints must not get in among the replies. And on Windows a library that is being loaded asks about
    standard input, which waits for ever while another thread is reading it.
    """
    # First, so that it fills the place of a missing standard error, which a copy of a pipe would otherwise take.
    nowhere = os.open(os.devnull, os.O_RDWR)
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    sys.stderr = sys.stderr or os.fdopen(nowhere, "w", encoding="utf-8")
    os.dup2(nowhere, 0)
    os.dup2(sys.stderr.fileno(), 1)
    return pipes


if __name__ == "__main__":
    # Ctrl-C in a terminal reaches this process too. The window decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    collect_garbage_rarely()
    _serve(*_take_pipes())
