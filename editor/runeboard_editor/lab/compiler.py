"""Compiles rules into the cache, in a further process: it can be ended at once, and holds none of the lab's locks."""

import pickle
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import IO

from runeboard_editor.lab import priority, wire
from runeboard_editor.lab.worker import Reporter
from runeboard_engine.balance.simulation import compiling
from runeboard_engine.balance.simulation.runner import load_rules


class Compiler:
    """One process compiles all the games, since they share most of their parts. It ends when the lab does."""

    def __init__(self, wanted: Sequence[str], spare: Sequence[str]) -> None:
        self.at: tuple[str | None, float] = [*wanted, *spare][0], 0
        """The game that it is compiling, and the share done. The games before that one are in the cache."""
        pipe, flags = subprocess.PIPE, getattr(subprocess, "CREATE_NO_WINDOW", 0)
        # What goes wrong there happens again, and is told, when the lab compiles for itself.
        self._process = subprocess.Popen(
            wire.COMMAND, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, creationflags=flags
        )
        request = pickle.dumps((1, _compile, (wanted, spare)))
        pipes = self._process.stdin, self._process.stdout
        threading.Thread(target=self._follow, args=(request, *pipes), daemon=True).start()

    def _follow(self, request: bytes, requests: IO[bytes], replies: IO[bytes]) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError), self._process:
            requests.write(request)
            requests.flush()
            for _, kind, value in wire.replies(replies):
                if kind != "result":
                    break
                self.at = value
        self.at = None, 0

    def stop(self) -> None:
        self._process.kill()


def _compile(report: Reporter, wanted: Sequence[str], spare: Sequence[str]) -> None:
    for game in (*wanted, *spare):
        if game in spare:
            priority.lower_to(priority.BEHIND_THE_LAB)

        def tell(share: float, game: str = game) -> None:
            report.result((game, share))

        tell(0)
        with compiling.watched(tell):
            load_rules(game)
