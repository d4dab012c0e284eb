"""The background process. It reads jobs from standard input, and a new job cancels the one before."""

import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, BinaryIO, TypeVar

from runeboard_editor.background.process import HEADER, Job
from runeboard_engine.common.errors import CancelledError, RuneboardError
from runeboard_engine.language import speak, spoken, tr

POLL_SECONDS = 0.01
_GIL_TURN_SECONDS = 0.001
"""A job must get the interpreter's lock back quickly from a thread that loads rules."""
_Result = TypeVar("_Result")


class Reporter:
    """A job's `Progress`, through which it can also send results as they come."""

    def __init__(self, send: Callable[[str, object], None], is_superseded: Callable[[], bool]) -> None:
        self._send, self._is_superseded = send, is_superseded
        self._share = -1.0

    def __call__(self, share: float) -> None:
        self.stop_if_superseded()
        if abs(share - self._share) >= 0.01:
            self._share = share
            self._send("progress", share)

    def stop_if_superseded(self) -> None:
        if self._is_superseded():
            raise CancelledError

    def result(self, value: object) -> None:
        self._send("result", value)

    def note(self, text: str) -> None:
        """Say why the job takes long, or with nothing, that it no longer does."""
        self._send("note", text)

    def wait_for(self, work: Future[_Result], meanwhile: Callable[[], None]) -> _Result:
        """Work that cannot be interrupted is done on a thread, where the next job need not wait for it."""
        try:
            while wait([work], POLL_SECONDS).not_done:
                self.stop_if_superseded()
                meanwhile()
        finally:
            work.cancel()
        return work.result()


def in_language(report: Reporter, language: str, job: Job, *arguments: object) -> None:
    """Findings, notes and errors are worded here, for a window that speaks this language."""
    if language != spoken():
        speak(language)
    job(report, *arguments)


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
            send("done", tr("Something went wrong: {error}", error=repr(error)))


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


def serve() -> None:
    sys.setswitchinterval(_GIL_TURN_SECONDS)
    _serve(*_take_pipes())
