"""Starts a background process and talks to it, without Qt or the engine, so that it can start before they load."""

import pickle
import struct
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from queue import SimpleQueue
from typing import IO

# -P keeps the current folder, which may hold anybody's files, off the import path.
COMMAND = sys.executable, "-P", "-m", "runeboard_editor.background"
HEADER = struct.Struct("!Q")
"""The length of the pickled (job number, kind, value) that follows."""
Job = Callable[..., None]


def replies(pipe: IO[bytes]) -> Iterator[bytes]:
    """Still pickled: unpickling may import, which two threads must not do at once."""
    while len(header := pipe.read(HEADER.size)) == HEADER.size:
        (length,) = HEADER.unpack(header)
        if len(reply := pipe.read(length)) == length:
            yield reply


def _creation_flags() -> int:
    """Windows would open a console for the background process if this process has none to share."""
    if sys.platform == "win32":
        import ctypes

        return 0 if ctypes.windll.kernel32.GetConsoleWindow() else subprocess.CREATE_NO_WINDOW
    return 0


class LabProcess:
    """Its pipes are written and read on threads, so nobody waits for it. It ends when this process does."""

    def __init__(self, *, is_silent: bool = False) -> None:
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._is_stopped = False
        self._process = subprocess.Popen(
            COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if is_silent or sys.stderr is None else None,
            creationflags=_creation_flags(),
        )
        threading.Thread(target=self._write, args=(self._process.stdin,), name="background", daemon=True).start()

    def send(self, number: int, job: Job | None, arguments: tuple[object, ...]) -> None:
        self._requests.put(pickle.dumps((number, job, arguments)))

    def listen(self, hear: Callable[[bytes], None]) -> None:
        """Until `stop`, a thread calls `hear` with each reply, and with nothing if the background process ends."""
        threading.Thread(target=self._read, args=(self._process.stdout, hear), name="background", daemon=True).start()

    def stop(self) -> None:
        self._is_stopped = True
        self._process.kill()
        self._process.wait()
        self._requests.put(b"")

    def _write(self, pipe: IO[bytes]) -> None:
        # If the background process has ended, the reader says so.
        with suppress(OSError), pipe:
            while request := self._requests.get():
                pipe.write(request)
                pipe.flush()

    def _read(self, pipe: IO[bytes], hear: Callable[[bytes], None]) -> None:
        with pipe:
            for reply in chain(replies(pipe), [b""]):
                if not self._is_stopped:
                    hear(reply)


_ahead: list[LabProcess] = []


@contextmanager
def one_started_ahead() -> Iterator[None]:
    """A background process needs about as long to get ready as the window does, so another core does that meanwhile."""
    # Whoever asks for a background process meets this error again, and can tell of it.
    with suppress(OSError):
        _ahead.append(LabProcess())
    try:
        yield
    finally:
        while _ahead:
            _ahead.pop().stop()


def obtain() -> LabProcess:
    return _ahead.pop() if _ahead else LabProcess()
