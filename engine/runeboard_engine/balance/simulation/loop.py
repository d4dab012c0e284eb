"""The loop over many games. It is plain Python, which `kernel` compiles where there is numba."""

import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

from runeboard_engine.balance.simulation import tally as counting
from runeboard_engine.balance.simulation.tally import Tally
from runeboard_engine.board import geometry, graph, limits, model, polygons
from runeboard_engine.board.geometry import Ints
from runeboard_engine.games.core import flow, luck, steps
from runeboard_engine.games.core.flow import OVER, Now
from runeboard_engine.games.table import GAMES

Loop = Callable[[tuple[Any, Any, Any, Tally], Ints, int, int, int], None]
"""It takes the course, the advice, the state and the tally; the bots, the seed, and which games to play."""


def _source_digest() -> str:
    """A hash of every file that compiled code, or a constant in it, comes from."""
    files = set(Path(flow.__file__).parent.rglob("*.py"))
    files |= {Path(inspect.getfile(module)) for module in (counting, geometry, graph, limits, model, polygons)}
    files |= {Path(__file__), *map(Path(__file__).with_name, ("kernel.py", "reference.py"))}
    # As text, so that a checkout with Windows line ends gives the same.
    texts = sorted(file.read_text("utf-8") for file in files)
    # Steps and events are numbered in the order of import, which other files could change.
    return hashlib.sha256("".join([*texts, repr((steps.STEPS, steps.EVENTS))]).encode()).hexdigest()


SOURCE_DIGEST = _source_digest()


def by_reference(record: Any) -> Any:
    """Python does so anyway. For compiled code, see `reference`."""
    return record


def loop_of(game: str) -> Loop:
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
    return play_games
