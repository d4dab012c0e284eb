"""Time the solver: `python -m tests.benchmarks.bench_solve [WORD...]` runs the cases whose names have such a word.

Each runs in a process of its own, for the peak of its memory. Seconds are processor time, once the solver is loaded.
"""

import subprocess
import sys
import time

from runeboard_engine import UnsolvableError, solve
from runeboard_engine.balance.simulation import compiling
from runeboard_engine.balance.solving import load_solver
from runeboard_samples import sample
from tests.benchmarks.tools import peak_megabytes, report
from tests.builders import known


def ur(pawns):
    board = known("families/ur")
    return board.replace(rules=board.rules.replace(pawns=pawns)), 2


CASES = {
    "Ur, two pawns": lambda: ur(2),
    "Ur, three pawns": lambda: ur(3),
    "Ur, four pawns": lambda: ur(4),
    "Ur, five pawns": lambda: ur(5),
    "Ur, seven pawns": lambda: ur(7),
    "harvest for 2": lambda: (known("families/harvest"), 2),
    "game-of-the-goose for 3": lambda: (sample("game-of-the-goose"), 3),
    "snakes-and-ladders for 3": lambda: (sample("snakes-and-ladders"), 3),
    "cross-and-circle for 2": lambda: (known("families/cross-and-circle"), 2),
    "market for 2": lambda: (known("families/market"), 2),
    "little-loch for 2": lambda: (sample("little-loch"), 2),
    "nessies-maze for 2": lambda: (sample("nessies-maze"), 2),
    "harvest for 2, interpreted": lambda: (known("families/harvest"), 2),
    "cross-and-circle for 2, interpreted": lambda: (known("families/cross-and-circle"), 2),
}


def run(name):
    board, players = CASES[name]()
    compiling.HAS_COMPILER &= "interpreted" not in name
    load_solver()
    start = time.process_time()
    try:
        found = solve(board, players)
        result = f"{found.positions:,} positions, {found.win_chances[0]:.6f}"
    except UnsolvableError:
        result = "refused"
    report(name, f"{time.process_time() - start:.1f} s, {peak_megabytes():.0f} MB; {result}")


def load():
    start = time.process_time()
    load_solver()
    report("Loading the solver, or else compiling it", f"{time.process_time() - start:.1f} s")


if __name__ == "__main__":
    words = sys.argv[1:]
    if words[:1] == ["--only"]:
        run(words[1]) if words[1] else load()
    else:
        for case in ("", *(name for name in CASES if any(word in name for word in words or [""]))):
            subprocess.run([sys.executable, "-m", __spec__.name, "--only", case], check=True)
