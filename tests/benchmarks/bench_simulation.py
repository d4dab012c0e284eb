"""Time checks, analysis and simulation: `python -m tests.benchmarks.bench_simulation [PART...]`.

Needs the `benchmark` extra.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from unittest import mock

import pyspiel

from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_engine import analyze, check, replay, simulate
from runeboard_engine.balance.simulation.estimates import share
from runeboard_samples import sample
from tests.benchmarks.tools import growth, report, seconds
from tests.builders import known

EXPERTS = ["expert"] * 4


def open_spiel_steps_a_second(name="pig", games=8000, clock=time.perf_counter):
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    states = [game.new_initial_state() for _ in range(games)]
    start = clock()
    for seed, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed)
    elapsed = clock() - start
    return sum(state.move_number() for state in states) / elapsed


def ludo():
    board, bots, games = known("families/cross-and-circle"), ["random"] * 4, 5000
    throws = simulate(board, bots, games).mean_turns * games

    def rate():
        start = time.process_time()
        simulate(board, bots, games, jobs=1)
        return throws / (time.process_time() - start)

    # There a throw is two steps: the die, and then a move or a pass.
    rounds = [(rate(), open_spiel_steps_a_second("maedn(players=4)", 1000, time.process_time) / 2) for _ in range(15)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(one / other for one, other in rounds)
    report("cross-and-circle, four random bots, one core", f"{ours / 1e6:.1f} M throws/s")
    report("OpenSpiel's maedn", f"{theirs / 1e6:.1f} M throws/s; ours is {ratio:.2f}×")


def speeds():
    maze, games = sample("nessies-maze"), 200_000
    turns = simulate(maze, EXPERTS, games).mean_turns * games

    def rate(jobs):
        start = time.perf_counter()
        simulate(maze, EXPERTS, games, jobs=jobs)
        return turns / (time.perf_counter() - start)

    # Taking turns lets all three see about as much of a busy machine.
    rounds = [(rate(1), rate(2), open_spiel_steps_a_second()) for _ in range(9)]
    one, two, yardstick = map(statistics.median, zip(*rounds, strict=True))
    interpreted = sum(replay(maze, EXPERTS, 0, number).turns for number in range(30))
    interpreted /= seconds(lambda: [replay(maze, EXPERTS, 0, number).log for number in range(30)], 3)
    report("Nessie's Maze, four experts, one core", f"{one / 1e6:.1f} M turns/s")
    report("OpenSpiel's pig", f"{yardstick / 1e6:.1f} M steps/s; ours is {one / yardstick:.2f}×")
    report("Interpreted by Match", f"{interpreted:,.0f} turns/s; compiled is {one / interpreted:,.0f}×")
    report("Two threads", f"{two / one:.2f}× one")
    with mock.patch("runeboard_engine.balance.simulation.compiling.HAS_COMPILER", False):
        slow = 100 * turns / games / seconds(lambda: simulate(maze, EXPERTS, 100), 2)
    report("Without numba", f"{slow:,.0f} turns/s; compiled is {one / slow:,.0f}×")
    for name in ("valhalla-quest", "valhalla-hex"):
        sea = sample(name)
        report(
            f"{name}, two experts, one core",
            f"{10_000 / seconds(lambda sea=sea: simulate(sea, jobs=1), 3):,.0f} games/s",
        )


def compiling():
    script = "import sys, time; from runeboard_engine import simulate; from runeboard_samples import sample\n"
    script += "start = time.perf_counter(); simulate(sample(sys.argv[1]), games=1); print(time.perf_counter() - start)"
    for name in ("nessies-maze", "valhalla-quest", "snakes-and-ladders"):
        with tempfile.TemporaryDirectory() as cache:
            command, environment = [sys.executable, "-c", script, name], {**os.environ, "NUMBA_CACHE_DIR": cache}
            cold, warm = (float(subprocess.check_output(command, env=environment)) for _ in range(2))
        report(f"First game of {name}: compiling, and from the cache", f"{cold:.1f} s, {warm:.1f} s")


def scaling():
    for title, options in {
        "maze": {},
        "maze with a rare color": {"rare_color": True},
        "dice race": {"game": "dice"},
    }.items():
        for work in (check, analyze):
            report(
                f"{work.__name__}, {title}, 3,000 and 30,000 spaces",
                "{:.3f} s, {:.2f} s ({:.1f}×)".format(*growth(work, **options)),
            )


def skill():
    for name in ("nessies-maze", "valhalla-quest"):
        for better, worse in (("expert", "casual"), ("casual", "random")):
            first = simulate(sample(name), [better, worse], 5000).wins_by_seat
            second = simulate(sample(name), [worse, better], 5000, seed=1).wins_by_seat
            wins = share(first[0] + second[1], sum(first + second))
            report(f"{name}: {better} beats {worse}", f"{wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RUNEBOARD_PROFILE"] = folder
        collect_garbage_rarely()
        for part in (speeds, ludo, compiling, scaling, skill):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part()
