"""Play many games with compiled rules, or without numba with the same rules interpreted.

numba is imported only when the first game is played.
"""

import math
import os
from collections.abc import Sequence

from runeboard_engine.balance.simulation.cluster import play_on_cluster
from runeboard_engine.balance.simulation.results import Simulation, summarize
from runeboard_engine.balance.simulation.workers import play_on_threads
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.language import tr
from runeboard_engine.play.choice import BotName
from runeboard_engine.play.match import Match, bot_number, play_out, require_playable, require_simulated


def simulate(
    board: Board,
    seats: Sequence[BotName] = ("expert", "expert"),
    games: int = 10_000,
    seed: int = 0,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = ignore,
    seconds: float = math.inf,
) -> Simulation:
    """Play games between bots, on `jobs` threads (all cores by default) or on a Dask scheduler's workers.

    The result depends on the seed alone. `progress` is called with the share done, and may raise to stop.
    Threads that have worked for `seconds` play no further games, and the result says how many there were.
    """
    require_simulated(board)
    require_playable(board, len(seats), seed)
    if not 1 <= games <= limits.GAMES:
        raise RuneboardError(tr("The number of games must be from 1 to {most:,}.", most=limits.GAMES))
    if jobs is not None and not 1 <= jobs <= limits.JOBS:
        raise RuneboardError(f"The number of jobs must be from 1 to {limits.JOBS}.")  # not a message
    bots = tuple(map(bot_number, seats))
    if scheduler:
        tally = play_on_cluster(board, bots, games, seed, scheduler, progress)
    else:
        tally = play_on_threads(board, bots, games, seed, jobs or _cores(), progress, seconds)
    return summarize(board, tuple(seats), seed, tally)


def replay(board: Board, seats: Sequence[BotName], seed: int, game_number: int) -> Match:
    """Play one game of a simulation again, with its log. Games are numbered from 0."""
    match = Match(board, len(seats), seed, game_number=game_number)
    play_out(match, seats)
    return match


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
