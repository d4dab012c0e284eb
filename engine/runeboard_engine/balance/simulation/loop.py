"""The loop over many games. It is plain Python, which `kernel` compiles where there is numba."""

from collections.abc import Callable
from functools import cache
from typing import Any

from runeboard_engine.balance.simulation import tally as counting
from runeboard_engine.balance.simulation.tally import Tally, Watched
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core import flow, luck
from runeboard_engine.games.core.flow import OVER, Ending, Now, as_usual, compiled, is_usual
from runeboard_engine.games.table import SIMULATED

Loop = Callable[[tuple[Any, Any, Any, Tally], Ints, int, int, int], None]
"""It takes the course, the advice, the state and the tally; the bots, the seed, and which games to play."""


def by_reference(record: Any) -> Any:
    """Python does so anyway. For compiled code, see `codegen.reference`."""
    return record


def loop_of(game: str) -> Loop:
    """Games that have the same rule and bot functions share one."""
    return _loop(tuple(other for other in SIMULATED if _functions(other) == _functions(game)))


def _functions(game: str) -> tuple[Any, ...]:
    machine = SIMULATED[game].machine
    readings = machine.readings
    return machine.begin, machine.advance, machine.choose, machine.remaining, readings.tokens, readings.rival


@cache
def _loop(games: tuple[str, ...]) -> Loop:
    begin, advance, choose, remaining, tokens, rival_at = _functions(games[0])

    @compiled
    def play(course: Any, advice: Any, state: Any, tally: Tally, bots: Ints, seed: int, first: int, count: int) -> None:
        now = state.flow.now
        for number in range(first, first + count):
            key = luck.game_key(seed, number)
            begin(course, state, len(bots))
            counting.open_game(tally)
            # Mixed one draw ahead, which the processor does while it waits for other things.
            bits = luck.chance_bits(key, 0)
            while True:
                if counting.read_events(tally, state.flow):
                    for seat in range(len(bots)):
                        tally.standings[seat] = remaining(course, advice, state, seat)
                    counting.note_leader(tally, len(bots))
                if now[Now.STEP] == OVER:
                    break
                index = 0
                if flow.is_chance(state.flow):
                    index, bits = luck.draw_with(state.flow, bits), luck.chance_bits(key, now[Now.DRAWS] + 1)
                elif now[Now.COUNT] > 1:
                    counting.note_real_choice(tally, state.flow)
                    index = choose(course, advice, state, bots[now[Now.SEAT]], key)
                advance(course, state, flow.take(state.flow, index))
            counting.close_game(tally, state.flow, number)
            if now[Now.ENDING] != Ending.UNFINISHED:
                for rival in range(tally.watched[Watched.RIVALS]):
                    tally.rivals_at[rival_at(course, state, rival, 0)] += 1
                if tally.watched[Watched.SCORE] != NONE:
                    for seat in range(len(bots)):
                        tally.scores[seat] = tokens(course, state, seat, tally.watched[Watched.SCORE])
                    counting.note_scores(tally, len(bots))

    def play_games(given: tuple[Any, Any, Any, Tally], bots: Ints, seed: int, first: int, count: int) -> None:
        course, advice = by_reference(given[0]), by_reference(given[1])
        state, tally = by_reference(given[2]), by_reference(given[3])
        if is_usual(course):
            play(as_usual(course), advice, state, tally, bots, seed, first, count)
        else:
            play(course, advice, state, tally, bots, seed, first, count)

    # Each loop gets cache files of its own, so processes that compile different ones cannot mix them up.
    play_games.__qualname__ = "_".join(("play", *games))
    return play_games
