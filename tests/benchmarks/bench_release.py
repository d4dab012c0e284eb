"""Hold this checkout to an earlier commit, side by side: `python -m tests.benchmarks.bench_release COMMIT`.

The samples' exports must keep their bytes, and playable JSON its keys. Each tree runs in processes of its own.
"""

import io
import json
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.benchmarks.tools import report

ROOT = Path(__file__).parents[2]
ROUNDS = 41
EXPORTS = (("svg",), ("pdf",), ("pdf", "--kit"), ("png", "--dpi", "100"), ("json",))
GAMES = {
    "nessies-maze": (4, 12_000),
    "little-loch": (3, 40_000),
    "snakes-and-ladders": (4, 15_000),
    "valhalla-quest": (2, 1_000),
}
PLAYER = """
import sys, time
from runeboard_engine import simulate
from runeboard_samples import sample
for line in sys.stdin:
    name, seats, games = line.split()
    board, start = sample(name), time.process_time()
    played = simulate(board, ["expert"] * int(seats), int(games), jobs=1)
    print(time.process_time() - start, played.mean_turns, flush=True)
"""
# The window is shown before the event loop begins, and painted in its first round.
FIRST_FRAME = """
import os
from runeboard_editor import __main__
__main__.collect_garbage_rarely()
from PySide6.QtWidgets import QApplication
QApplication.exec = lambda self: (self.processEvents(), os._exit(0))
__main__.start()
"""


def environment(tree, scratch):
    paths = os.pathsep.join(str(tree / folder) for folder in ("engine", "exporters", "editor", "samples"))
    # Both keep their bytecode, as an installed program does.
    return os.environ | {
        "PYTHONPATH": paths,
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        "QT_QPA_PLATFORM": "offscreen",
        "RUNEBOARD_PROFILE": str(scratch),
    }


def only_gained(old, new):
    if isinstance(old, dict):
        return all(key in new and only_gained(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(only_gained, old, new))
    return old == new


def exports(trees, scratch):
    def exported(tree, name, suffix, *flags):
        path = scratch / f"export.{suffix}"
        command = [sys.executable, "-m", "runeboard_editor", "export", name, "-o", path, *flags]
        subprocess.run(command, env=tree, check=True, capture_output=True)
        return path.read_bytes()

    listing = [sys.executable, "-c", "from runeboard_samples import NAMES; print(*NAMES)"]
    names = subprocess.check_output(listing, env=trees[0], text=True).split()
    for how in EXPORTS:
        pairs = {name: [exported(tree, name, *how) for tree in trees] for name in names}
        is_kept = (lambda *both: only_gained(*map(json.loads, both))) if how == ("json",) else bytes.__eq__
        changed = [name for name, pair in pairs.items() if not is_kept(*pair)]
        report(f"Samples as {' '.join(how)}", f"CHANGED: {', '.join(changed)}" if changed else "kept")


def by_turns(title, seconds, trees):
    """The two go first by turns, so that both see about as much of a busy machine."""
    for tree in trees:
        seconds(tree)
    rounds = [[seconds(tree) for tree in trees[::order]][::order] for order in (1, -1) * (ROUNDS // 2) + (1,)]
    report_ratio(title, rounds)


def report_ratio(title, rounds):
    old, new = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(after / before for before, after in rounds)
    report(title, f"{old:.3f} s then, {new:.3f} s now: {ratio:.3f}× the time")


def simulation(trees):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    players = [subprocess.Popen([sys.executable, "-c", PLAYER], env=tree, **pipes) for tree in trees]
    for name, (seats, games) in GAMES.items():
        means = set()

        def seconds(player, job=f"{name} {seats} {games}", means=means):
            print(job, file=player.stdin, flush=True)
            elapsed, mean = player.stdout.readline().split()
            means.add(mean)
            return float(elapsed)

        by_turns(f"{games:,} games of {name}, {seats} experts", seconds, players)
        report("  Their mean length", "the same" if len(means) == 1 else f"CHANGED: {means}")
    for player in players:
        player.communicate()


def compiling(trees):
    """The two run at once, since a busy machine changes too much within one long round."""
    for name in ("nessies-maze", "snakes-and-ladders", "valhalla-quest"):

        def seconds(tree, name=name):
            with tempfile.TemporaryDirectory() as cache:
                command, cold = [sys.executable, "-c", PLAYER], tree | {"NUMBA_CACHE_DIR": cache}
                return float(subprocess.check_output(command, input=f"{name} 2 1", env=cold, text=True).split()[0])

        with ThreadPoolExecutor() as pool:
            report_ratio(f"Compiling the rules of {name}", [list(pool.map(seconds, trees)) for _ in range(5)])


def first_window(trees):
    for words in ([], ["nessies-maze"]):

        def seconds(tree, words=words):
            start = time.perf_counter()
            subprocess.run([sys.executable, "-c", FIRST_FRAME, *words], env=tree, check=True, capture_output=True)
            return time.perf_counter() - start

        by_turns(f"The first window, with {words[0] if words else 'the welcome page'}", seconds, trees)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", sys.argv[1]], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(Path(folder, "then"))
        both = [environment(tree, Path(folder)) for tree in (Path(folder, "then"), ROOT)]
        exports(both, Path(folder))
        simulation(both)
        compiling(both)
        first_window(both)
