"""Carving against mazelib, and the `maze` command: `python -m tests.benchmarks.bench_mazes`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.generate.Wilsons import Wilsons

from runeboard_engine.games.table import solution_of
from runeboard_engine.mazes.algorithms import ALGORITHMS, neighbors
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.laying import lay
from runeboard_engine.mazes.making import make_maze
from runeboard_engine.mazes.trees import Ground
from tests.benchmarks.tools import report

SIDE = 200
ROUNDS = 5


def cpu_seconds(action, *arguments):
    start = time.process_time()
    action(*arguments)
    return time.process_time() - start


def carving():
    """Ours includes listing each cell's neighbors. Wilson's time varies with the seed, so each round has another."""
    ground = Ground.of(lay(MazeBrief(), (SIDE, SIDE)))

    def ours(name, seed):
        ALGORITHMS[name](neighbors(ground.count, ground.sides), ground.start, Random(seed).random)

    for name, theirs in (("backtracker", BacktrackingGenerator), ("wilson", Wilsons)):
        rounds = [(cpu_seconds(ours, name, seed), cpu_seconds(theirs(SIDE, SIDE).generate)) for seed in range(ROUNDS)]
        mine, other = map(statistics.median, zip(*rounds, strict=True))
        report(f"{name}, {SIDE} x {SIDE}", f"{mine:.3f} s; mazelib {other:.2f} s; {other / mine:.1f} times as fast")


def command(side, flags, folder):
    """Seconds on the clock, and of the processor. Windows does not tell the second."""
    words = ["maze", "--cells", f"{side}x{side}", *flags.split(), "-o", Path(folder) / "maze.board.json"]
    before, start = os.times(), time.perf_counter()
    subprocess.run([sys.executable, "-m", "runeboard_editor", *words], check=True, capture_output=True)
    return time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])


def commands():
    with tempfile.TemporaryDirectory() as folder:
        start_up = min(command(2, "", folder)[1] for _ in range(3))
        report("maze, 2 x 2", f"{start_up:.2f} s of CPU")
        for flags in ("", "--algorithm wilson", "--keys 3 --loops 200", "--difficulty 10", "--difficulty 8"):
            (_, small), (clock, large) = (command(side, flags, folder) for side in (SIDE // 2, SIDE))
            growth = (large - start_up) / max(small - start_up, 0.01)
            figures = f"{clock:.2f} s, {large:.2f} s of CPU; {growth:.1f} times a quarter of the cells"
            report(f"maze, {SIDE} x {SIDE} {flags}", figures)


def difficulties():
    misses, start = [], time.process_time()
    for difficulty in range(1, 11):
        for grid in ("square", "hex", "triangle", "circle"):
            board = make_maze(MazeBrief(grid=grid, difficulty=difficulty, seed=difficulty))
            misses.append(abs(solution_of(board).difficulty - difficulty))
    each = (time.process_time() - start) / len(misses)
    report("difficulties 1 to 10 on each grid", f"{each:.2f} s each; off by at most {max(misses):.1f}")


if __name__ == "__main__":
    carving()
    commands()
    difficulties()
