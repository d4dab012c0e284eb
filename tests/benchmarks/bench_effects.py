"""Time boards with rules of their own: `python -m tests.benchmarks.bench_effects [PART...]`.

Needs the `benchmark` extra.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_engine import simulate
from runeboard_engine.balance.simulation.kernel import kernel
from runeboard_engine.checks import check_first
from runeboard_samples import sample
from tests.benchmarks.bench_simulation import open_spiel_steps_a_second
from tests.benchmarks.tools import report, two_tokens

ROUNDS = 9
FIVE_TOKENS = """
import time
from runeboard_engine import load, simulate
from tests.benchmarks.tools import peak_megabytes
start, busy = time.perf_counter(), time.process_time()
simulate(load("tests/boards/faults/five-tokens.board.json"), ["expert"] * 6, 10_000)
seconds, busy = time.perf_counter() - start, time.process_time() - busy
print(f"{seconds:.1f} s ({busy:.1f} s of processor time), {peak_megabytes():.0f} MB")
"""


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def goose():
    board, seats, games = sample("game-of-the-goose"), ["expert"] * 4, 200_000
    turns = simulate(board, seats, games).mean_turns * games
    rounds = [
        (turns / timed(lambda: simulate(board, seats, games, jobs=1)), open_spiel_steps_a_second())
        for _ in range(ROUNDS)
    ]
    ours, yardstick = map(statistics.median, zip(*rounds, strict=True))
    report("The Goose, four experts, one core", f"{ours / 1e6:.1f} M turns/s")
    report("OpenSpiel's pig", f"{yardstick / 1e6:.1f} M steps/s; ours is {ours / yardstick:.2f}×")
    for name in ("quiz-race", "sweet-lane", "snakes-and-ladders"):
        simulate(sample(name), games=1)
    report("Versions of the dice race's rules that four samples compiled", str(len(kernel("dice").signatures)))


def five_tokens():
    """In a process of its own, for the peak. The first run may have to compile."""
    results = [subprocess.check_output([sys.executable, "-c", FIVE_TOKENS], text=True) for _ in range(2)]
    report("10,000 games of five-tokens, six experts", results[-1].strip())


def checks():
    for game in ("dice", "nessie"):
        own = two_tokens(game)
        plain = own.replace(spaces=[space.replace(type=None) for space in own.spaces])
        rounds = [
            [timed(lambda each=each: check_first(each.replace())) for each in (own, plain)] for _ in range(ROUNDS)
        ]
        ours, usual = map(statistics.median, zip(*rounds, strict=True))
        report(
            f"Checks of 150 spaces with two tokens, {game}",
            f"{ours:.2f} s; {ours / usual:.0f}× those without its types",
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RUNEBOARD_PROFILE"] = folder
        collect_garbage_rarely()
        for part in (goose, five_tokens, checks):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part()
