"""Compile the games' own rule and bot functions into a loop over many games."""

import hashlib
import inspect
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.extending import register_jitable

from runeboard_engine.balance.simulation import tally as counting
from runeboard_engine.balance.simulation.compile_cache import cache_if_possible
from runeboard_engine.balance.simulation.reference import by_reference
from runeboard_engine.balance.simulation.tally import Tally
from runeboard_engine.board import geometry, graph, limits, model, polygons
from runeboard_engine.board.geometry import Ints
from runeboard_engine.games import flow, luck, steps
from runeboard_engine.games.flow import OVER, Now
from runeboard_engine.games.table import GAMES

Kernel = Callable[[tuple[Any, Any, Any, Tally], Ints, int, int, int], None]
"""It takes the course, the advice, the state and the tally; the bots, the seed, and which games to play."""
_lock = threading.Lock()

# Reference counting of array views costs twenty times what the rules do. `_nrt=False` turns it off,
# at the price that compiled code cannot allocate.
for _function in flow.TO_COMPILE:
    register_jitable(_nrt=False, forceinline=True)(_function)


def _source_digest() -> str:
    """A hash of every file that compiled code, or a constant in it, comes from."""
    files = set(Path(flow.__file__).parent.rglob("*.py"))
    files |= {Path(inspect.getfile(module)) for module in (counting, geometry, graph, limits, model, polygons)}
    files |= {Path(__file__), Path(__file__).with_name("reference.py")}
    # As text, so that a checkout with Windows line ends gives the same.
    texts = sorted(file.read_text("utf-8") for file in files)
    # Steps and events are numbered in the order of import, which other files could change.
    return hashlib.sha256("".join([*texts, repr((steps.STEPS, steps.EVENTS))]).encode()).hexdigest()


SOURCE_DIGEST = _source_digest()


def kernel(game: str) -> Kernel:
    """The compiled loop for a game. Its first call compiles it, or loads it from numba's cache."""
    with _lock:
        return _build(game)


@cache
def _build(game: str) -> Kernel:
    machine = GAMES[game].machine
    begin, advance, choose, remaining = machine.begin, machine.advance, machine.choose, machine.remaining
    digest = SOURCE_DIGEST

    def play_games(given: tuple[Any, Any, Any, Tally], bots: Ints, seed: int, first: int, count: int) -> None:
        # numba's cache watches only this file, but its key includes the closure.
        _ = digest
        course, advice = by_reference(given[0]), by_reference(given[1])
        state, tally = by_reference(given[2]), by_reference(given[3])
        now = state.flow.now
        for number in range(first, first + count):
            key = luck.game_key(seed, number)
            begin(course, state, len(bots))
            counting.open_game(tally)
            while True:
                if counting.read_events(tally, state.flow):
                    for seat in range(len(bots)):
                        tally.standings[seat] = remaining(course, advice, state, seat)
                    counting.note_leader(tally, len(bots))
                if now[Now.STEP] == OVER:
                    break
                index = 0
                if flow.is_chance(state.flow):
                    index = luck.draw(state.flow, key)
                elif now[Now.COUNT] > 1:
                    counting.note_real_choice(tally, state.flow)
                    index = choose(course, advice, state, bots[now[Now.SEAT]], key)
                advance(course, state, flow.take(state.flow, index))
            counting.close_game(tally, state.flow, number)

    # Each game gets cache files of its own, so processes that compile different games cannot mix them up.
    play_games.__qualname__ = f"play_{game}"
    compiled: Kernel = numba.njit(nogil=True, _nrt=False, error_model="numpy")(play_games)  # type: ignore[call-overload]
    cache_if_possible(compiled)
    return compiled
