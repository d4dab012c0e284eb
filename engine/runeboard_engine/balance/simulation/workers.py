"""Share a simulation's games out among threads."""

import math
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

from runeboard_engine.balance.simulation import compiling
from runeboard_engine.balance.simulation.runner import Runner
from runeboard_engine.balance.simulation.tally import Tally, add, new_tally
from runeboard_engine.board.board import Board
from runeboard_engine.common.progress import Progress

_POLL_SECONDS = 0.01
_BATCH_SECONDS = 0.02
"""Compiled code cannot be interrupted, so it runs in batches about this long."""
_FEWEST_BATCHES = 8


class _Dealer:
    """Hands out game numbers."""

    def __init__(self, games: int) -> None:
        self.games, self.dealt = games, 0
        self._lock = threading.Lock()

    def deal(self, most: int) -> tuple[int, int]:
        with self._lock:
            first = self.dealt
            self.dealt = min(self.games, first + most)
            return first, self.dealt - first


def _play_share(runner: Runner, dealer: _Dealer, most: int, seconds: float) -> Tally:
    state, tally, batch = runner.new_state(), new_tally(runner.board), 4 if compiling.HAS_COMPILER else 1
    # Its own time, so that a busy machine plays as many games as an idle one.
    deadline = time.thread_time() + seconds
    while (hand := dealer.deal(batch))[1]:
        began = time.perf_counter()
        runner.play(state, *hand, tally)
        if time.thread_time() > deadline:
            break
        if time.perf_counter() - began < min(_BATCH_SECONDS, seconds / _FEWEST_BATCHES):
            batch = min(2 * batch, most)
    return tally


@contextmanager
def _interrupt_kept() -> Iterator[None]:
    """A Ctrl-C that lands in one of LLVM's callbacks is swallowed there. Raise it again afterward."""
    usual, swallowed = sys.unraisablehook, []

    def keep(unraisable: "sys.UnraisableHookArgs") -> None:
        if isinstance(unraisable.exc_value, KeyboardInterrupt):
            swallowed.append(unraisable.exc_value)
        else:
            usual(unraisable)

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    sys.unraisablehook = keep
    try:
        yield
    finally:
        sys.unraisablehook = usual
    if swallowed:
        raise KeyboardInterrupt


def play_on_threads(
    board: Board, bots: tuple[int, ...], games: int, seed: int, jobs: int, progress: Progress, seconds: float = math.inf
) -> Tally:
    """Each thread stops once it has worked for `seconds`. The games that were played are still the first ones."""
    progress(0)
    # Interpreted games would only take turns at the interpreter's lock.
    jobs = jobs if compiling.HAS_COMPILER else 1
    with _interrupt_kept():
        runner, dealer = Runner(board, bots, seed), _Dealer(games)
        total = new_tally(runner.board)
        # Compile on the calling thread, where Ctrl-C can interrupt it.
        runner.play(runner.new_state(), 0, 0, total)
    with ThreadPoolExecutor(jobs) as pool:
        try:
            shares = [
                pool.submit(_play_share, runner, dealer, max(4, games // (8 * jobs)), seconds) for _ in range(jobs)
            ]
            while wait(shares, timeout=_POLL_SECONDS).not_done:
                progress(dealer.dealt / games)
        finally:
            dealer.deal(games)
    for share in shares:
        add(total, share.result())
    progress(1)
    return total
