"""Share a simulation's games out among threads, or among the workers of a cluster."""

import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice

import numpy as np

from runeboard_engine.board import Board
from runeboard_engine.errors import RuneboardError
from runeboard_engine.games.table import game_of
from runeboard_engine.graph import graph_of
from runeboard_engine.progress import Progress
from runeboard_engine.simulation.tally import Tally, add, new_tally

_BATCH_SECONDS = 0.02
"""Compiled code cannot be interrupted, so it runs in batches about this long."""
_GAMES_A_TASK = 20_000
_TASKS_IN_FLIGHT = 512


class _Table:
    """A board made ready for the compiled loop. Threads share it, each with a state of its own."""

    def __init__(self, board: Board, bots: tuple[int, ...], seed: int) -> None:
        from runeboard_engine.simulation.kernel import kernel

        graph, game = graph_of(board), game_of(board)
        self.size, self.machine = graph.size, game.machine
        self.course, self.advice = game.machine.prepare(graph), game.machine.advise(graph, game)
        self.bots, self.seed, self.kernel = np.array(bots, dtype=np.int64), seed, kernel(game.name)

    def new_state(self) -> object:
        return self.machine.new_state(self.course)

    def play(self, state: object, first: int, count: int, tally: Tally) -> None:
        self.kernel(self.course, self.advice, state, self.bots, self.seed, first, count, tally)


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


def _play_share(table: _Table, dealer: _Dealer, most: int) -> Tally:
    state, tally, batch = table.new_state(), new_tally(table.size), 4
    while (hand := dealer.deal(batch))[1]:
        began = time.perf_counter()
        table.play(state, *hand, tally)
        if time.perf_counter() - began < _BATCH_SECONDS:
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


def play_on_threads(board: Board, bots: tuple[int, ...], games: int, seed: int, jobs: int, progress: Progress) -> Tally:
    progress(0)
    with _interrupt_kept():
        table, dealer = _Table(board, bots, seed), _Dealer(games)
        total = new_tally(table.size)
        # Compile on the calling thread, where Ctrl-C can interrupt it.
        table.play(table.new_state(), 0, 0, total)
    with ThreadPoolExecutor(jobs) as pool:
        try:
            shares = [pool.submit(_play_share, table, dealer, max(4, games // (8 * jobs))) for _ in range(jobs)]
            while wait(shares, timeout=0.05).not_done:
                progress(dealer.dealt / games)
        finally:
            dealer.deal(games)
    for share in shares:
        add(total, share.result())
    progress(1)
    return total


def _play_task(board: Board, bots: tuple[int, ...], seed: int, first: int, count: int) -> Tally:
    table = _Table(board, bots, seed)
    tally = new_tally(table.size)
    table.play(table.new_state(), first, count, tally)
    return tally


def play_on_cluster(
    board: Board, bots: tuple[int, ...], games: int, seed: int, address: str, progress: Progress
) -> Tally:
    try:
        from distributed import Client, as_completed
    except ImportError:
        raise RuneboardError('A cluster needs Dask. In the project\'s folder, run: pip install ".[cluster]"') from None
    try:
        client = Client(address, timeout="10s", set_as_default=False)
    except (OSError, ValueError) as error:
        raise RuneboardError(f"No Dask scheduler answers at {address}: {error}") from None
    total, done = new_tally(len(board.spaces)), 0
    with client:
        tasks = (
            client.submit(_play_task, board, bots, seed, first, min(_GAMES_A_TASK, games - first), pure=False)
            for first in range(0, games, _GAMES_A_TASK)
        )
        running = as_completed(list(islice(tasks, _TASKS_IN_FLIGHT)), loop=client.loop)
        for task in running:
            add(total, task.result())
            running.update(list(islice(tasks, 1)))
            done += _GAMES_A_TASK
            progress(min(1, done / games))
    return total
