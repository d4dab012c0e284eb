"""The lab's process. It reads jobs from standard input, and a new job cancels the one before."""

import os
import pickle
import queue
import struct
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO

from runeboard_engine.errors import CancelledError, RuneboardError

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


def _listen(jobs: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        # The window has gone. Compiling cannot be interrupted in any gentler way.
        os._exit(0)


def _serve(replies: BinaryIO) -> None:
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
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


if __name__ == "__main__":
    # Whatever a library prints must not get in among the replies.
    pipe = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    if hasattr(os, "nice"):
        os.nice(5)
    _serve(pipe)
