"""Hold this checkout to an earlier commit, side by side: `python -m tests.benchmarks.bench_release COMMIT [PART...]`.

The samples' exports must keep their bytes, and playable JSON its keys. Each tree runs in processes of its own.
`--rounds N` takes at most so many rounds of each measurement.
"""

import argparse
import io
import itertools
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
most_rounds = ROUNDS
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
EXPORTS = (("svg",), ("pdf",), ("pdf", "--kit"), ("png", "--dpi", "100"), ("json",))
GAMES = {
    "nessies-maze": (4, 12_000),
    "little-loch": (3, 40_000),
    "snakes-and-ladders": (4, 15_000),
    "game-of-the-goose": (3, 20_000),
    "quiz-race": (3, 20_000),
    "sweet-lane": (3, 20_000),
    "nessies-key": (3, 20_000),
    "valhalla-quest": (2, 1_000),
    "valhalla-hex": (2, 1_000),
}
HARD_BOARDS = {
    "a track with a goto at every tenth": "with_gotos(one_track(10_000, {game!r}))",
    "a track with a gap": "with_a_gap(one_track(10_000, {game!r}))",
    "a track with a trap": "with_a_trap(one_track(10_000, {game!r}))",
    "a track with a rest at every third": "with_rests(one_track(10_000, {game!r}))",
    "a track within a Kraken zone": "flooded(one_track(10_000, {game!r}))",
    "a track without colors": "without_colors(one_track(10_000, {game!r}))",
    "a maze with 500 passages": "with_passages(big_maze(10_000, {game!r}), 500, 2)",
    "a grid": "grid(100, {game!r})",
    "a one-way grid": "grid(100, {game!r}, one_way=True)",
    "1,000 passages of 50 mouths": "with_passages(grid(26, {game!r}), 1_000, 50)",
}
PLAYER = """
import sys, time
from runeboard_engine import simulate
from runeboard_samples import sample
for line in sys.stdin:
    name, bot, seats, games = line.split()
    board, start = sample(name), time.process_time()
    played = simulate(board, [bot] * int(seats), int(games), jobs=1)
    print(time.process_time() - start, played.mean_turns, flush=True)
"""
CHECKER = """
import gc, sys, time
from runeboard_engine import analyze
from runeboard_engine.checks import check_first
from runeboard_samples import sample
from tests.benchmarks.large_boards import *
from tests.benchmarks.tools import big_maze, two_tokens
# As in the editor, which looks for garbage only rarely.
gc.disable()
work, made = globals()[sys.argv[1]], {}
for line in sys.stdin:
    made = {line: made.get(line) or list(eval(line))}
    boards = [board.replace() for board in made[line]]
    gc.collect()
    start = time.process_time()
    for board in boards:
        work(board)
    print(time.process_time() - start, flush=True)
"""
PAINTER = """
import sys, time
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor
from runeboard_editor.canvas.backdrop import Backdrop
from runeboard_editor.canvas.viewport import Viewport
from runeboard_exporters import ExportOptions, render
from runeboard_samples import sample
boards, size = [sample(name) for name in sys.argv[1:]], QSize(1100, 800)
backdrops = [Backdrop() for _ in boards]

def paint(backdrop, board, number):
    if board is not backdrop.scene.board:
        backdrop.scene.board = board
        backdrop.invalidate()
    backdrop.render(Viewport(scale=1.8 + number / 1000), size, 1, QColor("gray"))

for number, line in enumerate(sys.stdin):
    work, *flags = line.split()
    fresh = boards if work == "repaint" else [board.replace() for board in boards]
    start = time.process_time()
    for backdrop, board in zip(backdrops, fresh):
        if work.startswith("."):
            render(board, work, ExportOptions(**({"kit": True} if flags else {"dpi": 60} if work == ".png" else {})))
        else:
            paint(backdrop, board, number)
    print(time.process_time() - start, flush=True)
"""
WINDOW = """
import sys, time
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
application = QApplication([])
from runeboard_editor.shell.window import Window
from runeboard_samples import sample
window = Window()
window.showNormal()
window.resize(1366, 740)
window.filing.adopt(sample("nessies-maze"))
QTest.qWait(3000)
canvas = window.canvas
for line in sys.stdin:
    start = time.thread_time()
    for factor in (1.001, 1 / 1.001) * 5:
        if "zoom" in line:
            canvas.zoom(factor, glide=False)
            canvas._render()
        (window if "window" in line else canvas).repaint()
    print((time.thread_time() - start) / 10, flush=True)
window.close()
"""
PAINTINGS = {
    "Repainting the samples at a new zoom": "repaint",
    "Drawing and repainting them after an edit": "edit",
    "Exporting them as SVG": ".svg",
    "  as PDF": ".pdf",
    "  as PDF with the kit": ".pdf kit",
    "  as PNG": ".png",
    "  as web pages": ".html",
}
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


def samples_of(tree):
    listing = [sys.executable, "-c", "from runeboard_samples import NAMES; print(*NAMES)"]
    return subprocess.check_output(listing, env=tree, text=True).split()


def exports(trees):
    scratch = Path(trees[0]["RUNEBOARD_PROFILE"])

    def exported(tree, name, suffix, *flags):
        path = scratch / f"export.{suffix}"
        command = [sys.executable, "-m", "runeboard_editor", "export", name, "-o", path, *flags]
        subprocess.run(command, env=tree, check=True, capture_output=True)
        return path.read_bytes()

    names = samples_of(trees[0])
    for how in EXPORTS:
        pairs = {name: [exported(tree, name, *how) for tree in trees] for name in names}
        is_kept = (lambda *both: only_gained(*map(json.loads, both))) if how == ("json",) else bytes.__eq__
        changed = [name for name, pair in pairs.items() if not is_kept(*pair)]
        report(f"Samples as {' '.join(how)}", f"CHANGED: {', '.join(changed)}" if changed else "kept")


def by_turns(title, seconds, trees, count=ROUNDS):
    """The two go first by turns, so that both see about as much of a busy machine."""
    for tree in trees:
        seconds(tree)
    orders = [(1, -1)[number % 2] for number in range(min(count, most_rounds))]
    return report_ratio(title, [[seconds(tree) for tree in trees[::order]][::order] for order in orders])


def on_one_core(command, trees):
    """Cores differ in what their neighbors are doing, by more than two versions do."""
    processes = [subprocess.Popen([sys.executable, "-c", *command], env=tree, cwd=ROOT, **PIPES) for tree in trees]
    for process in processes if hasattr(os, "sched_setaffinity") else ():
        os.sched_setaffinity(process.pid, {max(os.sched_getaffinity(0))})
    return processes


def ask(process, job):
    print(job, file=process.stdin, flush=True)
    return process.stdout.readline().split()


def report_ratio(title, rounds):
    old, new = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(after / before for before, after in rounds)
    report(title, f"{old:.4f} s then, {new:.4f} s now: {ratio:.3f}× the time")
    return old, new


def painting(trees):
    command = [sys.executable, "-c", PAINTER, *samples_of(trees[0])]
    painters = [subprocess.Popen(command, env=tree, **PIPES) for tree in trees]
    for title, work in PAINTINGS.items():
        by_turns(title, lambda painter, work=work: float(*ask(painter, work)), painters, 11)
    for painter in painters:
        painter.communicate()

    def fresh_export(tree):
        path, start = Path(tree["RUNEBOARD_PROFILE"], "fresh.svg"), time.perf_counter()
        command = [sys.executable, "-m", "runeboard_editor", "export", "nessies-maze", "-o", path]
        subprocess.run(command, env=tree, check=True, capture_output=True)
        return time.perf_counter() - start

    by_turns("`runeboard export nessies-maze` to SVG, from starting Python", fresh_export, trees, 21)


def simulation(trees):
    players = on_one_core([PLAYER], trees)
    for (name, (seats, games)), bot in itertools.product(GAMES.items(), ("expert", "random")):
        # Random bots take many more turns.
        means, count = {}, games if bot == "expert" else games // 4

        def seconds(player, job=f"{name} {bot} {seats} {count}", means=means):
            elapsed, means[player] = map(float, ask(player, job))
            return elapsed

        by_turns(f"{count:,} games of {name}, {seats} {bot} bots", seconds, players)
        then, now = map(means.get, players)
        report("  Their mean length", "the same" if then == now else f"CHANGED: {then:.2f} then, {now:.2f} now")
    for player in players:
        player.communicate()


def compiling(trees):
    """The two run at once, since a busy machine changes too much within one long round."""
    for name in ("nessies-maze", "snakes-and-ladders", "valhalla-quest"):

        def seconds(tree, job=f"{name} expert 2 1"):
            with tempfile.TemporaryDirectory() as cache:
                command, cold = [sys.executable, "-c", PLAYER], tree | {"NUMBA_CACHE_DIR": cache}
                return float(subprocess.check_output(command, input=job, env=cold, text=True).split()[0])

        with ThreadPoolExecutor() as pool:
            rounds = [list(pool.map(seconds, trees)) for _ in range(min(5, most_rounds))]
        report_ratio(f"Compiling the rules of {name}", rounds)


def checks(trees):
    checkers = on_one_core([CHECKER, "check_first"], trees)

    def compare(title, boards, count):
        return by_turns(title, lambda checker: float(*ask(checker, boards)), checkers, count)

    compare("The first checks of all samples", f"map(sample, {samples_of(trees[0])})", 11)
    for name in samples_of(trees[0]):
        compare(f"  of {name}", f"[sample({name!r})]", 41)
    for game, count in itertools.product(("nessie", "dice"), (30, 150)):
        compare(f"  of {count} spaces with gotos, {game}", f"[with_gotos(one_track({count}, {game!r}), 5)]", 41)
    for game, (title, board) in itertools.product(("nessie", "dice"), HARD_BOARDS.items()):
        compare(f"  of {title}, {game}", f"[{board.format(game=game)}]", 7)
    for game in ("nessie", "dice"):
        compare(f"  of the board with two tokens, {game}", f"[two_tokens({game!r})]", 11)
    for game, one_type in itertools.product(("nessie", "dice"), (False, True)):
        small, large = (
            compare(
                f"  of {count:,} spaces{' with one type' * one_type}, {game}",
                f"[big_maze({count}, {game!r}, one_type={one_type})]",
                5,
            )
            for count in (3000, 30_000)
        )
        report("    Ten times the spaces take", f"{large[0] / small[0]:.1f}× then, {large[1] / small[1]:.1f}× now")
    for checker in checkers:
        checker.communicate()


def analysis(trees):
    solvers = on_one_core([CHECKER, "analyze"], trees)
    boards = {"all samples": f"map(sample, {samples_of(trees[0])})"}
    for game in ("nessie", "dice"):
        boards[f"a track, {game}"] = f"[one_track(10_000, {game!r})]"
        boards[f"a maze, {game}"] = f"[big_maze(10_000, {game!r})]"
        boards[f"a grid, {game}"] = f"[grid(100, {game!r})]"
    for title, some in boards.items():
        by_turns(f"Analyzing {title}", lambda solver, some=some: float(*ask(solver, some)), solvers, 5)
    for solver in solvers:
        solver.communicate()


def repainting(trees):
    windows = on_one_core([WINDOW], trees)
    for what in ("the board", "the board at a new zoom", "the whole window"):
        by_turns(f"Repainting {what}", lambda window, what=what: float(*ask(window, what)), windows)
    for window in windows:
        window.communicate()


def first_window(trees):
    for words in ([], ["nessies-maze"]):

        def seconds(tree, words=words):
            start = time.perf_counter()
            subprocess.run([sys.executable, "-c", FIRST_FRAME, *words], env=tree, check=True, capture_output=True)
            return time.perf_counter() - start

        by_turns(f"The first window, with {words[0] if words else 'the welcome page'}", seconds, trees)


if __name__ == "__main__":
    every = exports, painting, simulation, compiling, checks, analysis, repainting, first_window
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    options = parser.parse_intermixed_args()
    if not set(options.parts) <= set(parts) or options.rounds < 1:
        parser.error(f"Ask for at least one round, of any of {', '.join(parts)}.")
    most_rounds = options.rounds
    # The last window's background process may still be writing there.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        archive = subprocess.check_output(["git", "archive", options.commit], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(Path(folder, "then"))
        both = [environment(tree, Path(folder)) for tree in (Path(folder, "then"), ROOT)]
        for name in options.parts or parts:
            parts[name](both)
