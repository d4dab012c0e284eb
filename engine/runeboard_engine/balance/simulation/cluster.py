"""Share a simulation's games out among the workers of a Dask cluster."""

import hashlib
import time
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from runeboard_engine.balance.simulation.runner import Runner
from runeboard_engine.balance.simulation.tally import Tally, add, new_tally
from runeboard_engine.board.board import Board
from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.common.progress import Progress
from runeboard_engine.games.core import steps

PATIENCE_SECONDS = 10.0
"""How long to wait for a scheduler, or for it to have a worker."""
_GAMES_A_TASK = 20_000
_TASKS_IN_FLIGHT = 512
_POLL_SECONDS = 0.05
_SAME_CODE = "Install the same Runeboard on the scheduler and every worker, and restart them."


@cache
def _rules_digest() -> str:
    """Of every file that has a say in how a board is prepared, played or counted."""
    engine = Path(__file__).parents[2]
    files = (file for folder in ("board", "games", "balance/simulation") for file in (engine / folder).rglob("*.py"))
    # As text, so that a checkout with Windows line ends gives the same.
    texts = sorted(file.read_text("utf-8") for file in files)
    # Steps and events are numbered in the order of import, which other files could change.
    return hashlib.sha256("".join([*texts, repr((steps.STEPS, steps.EVENTS))]).encode()).hexdigest()


def _play_task(digest: str, board: Board, bots: tuple[int, ...], seed: int, first: int, count: int) -> Tally:
    if digest != _rules_digest():
        raise RuneboardError(f"A Dask worker has other rule code, and would play other games. {_SAME_CODE}")
    return Runner(board, bots, seed).play_afresh(first, count)[0]


def play_on_cluster(
    board: Board, bots: tuple[int, ...], games: int, seed: int, address: str, progress: Progress
) -> Tally:
    board, digest = board.replace(pictures=(), notes=()), _rules_digest()
    tasks = (
        (digest, board, bots, seed, first, min(_GAMES_A_TASK, games - first))
        for first in range(0, games, _GAMES_A_TASK)
    )
    total, done = new_tally(board), 0
    with closing(_results(address, tasks)) as batches:
        for tallies in batches:
            for tally in tallies:
                add(total, tally)
            done += _GAMES_A_TASK * len(tallies)
            progress(min(1, done / games))
    return total


def _results(address: str, tasks: Iterator[tuple[object, ...]]) -> Generator[list[Tally]]:
    """What has come in, every moment and even if it is nothing, so that the caller can give up."""
    try:
        from distributed import Client
    except ImportError:
        raise RuneboardError('A cluster needs Dask. In the project\'s folder, run: pip install ".[cluster]"') from None
    try:
        client = Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise RuneboardError(f"No Dask scheduler answers at {address}: {error}") from None
    try:
        yield from _gather(client, tasks)
    except RuneboardError:
        raise
    except Exception as error:
        # Dask passes on whatever a worker raises, and has many errors of its own for a connection that broke.
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        if client.status != "running" or isinstance(error, OSError):
            raise RuneboardError(f"The connection to the Dask scheduler at {address} was lost: {reason}") from None
        raise RuneboardError(f"The Dask cluster at {address} could not play: {reason}\n{_SAME_CODE}") from None
    finally:
        client.close()


def _gather(client: Any, tasks: Iterator[tuple[object, ...]]) -> Iterator[list[Tally]]:
    running: list[Any] = []
    last_sign = time.monotonic()
    # Tasks go first, since a cluster that grows with its load has no workers before it has work.
    while running := running + [
        client.submit(_play_task, *task, pure=False) for task in islice(tasks, _TASKS_IN_FLIGHT - len(running))
    ]:
        done = {task for task in running if task.done()}
        running = [task for task in running if task not in done]
        yield [task.result() for task in done]
        if done or client.nthreads():
            last_sign = time.monotonic()
        elif time.monotonic() - last_sign > PATIENCE_SECONDS:
            raise RuneboardError(
                f"The Dask scheduler has had no workers for {PATIENCE_SECONDS:g} seconds. "
                f"Start one with: dask worker {client.scheduler.address}"
            )
        time.sleep(0 if done else _POLL_SECONDS)
