"""Times the Balance panel of a real window: `python -m tests.benchmarks.bench_live`. Needs the `benchmark` extra.

Given another checkout, it times moves in `nessies-maze` there and here, by turns. 7302530 needs matplotlib.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_editor.shell import launch
from runeboard_editor.shell.window import Window
from runeboard_engine.balance.comparison import with_option
from runeboard_engine.edits import arrange
from runeboard_engine.edits.basic import put, ref
from runeboard_samples import TEMPLATES, sample
from tests.benchmarks.bench_release import PIPES, ROOT, ask, environment
from tests.benchmarks.mover import MOVES, on_drawn
from tests.benchmarks.tools import report, two_tokens

ROUNDS = 9


def wait(is_done):
    while not is_done():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def settle(window):
    wait(lambda: window.steps.test.balance.balance and not window.background.is_busy and window.checker.is_done)


@contextmanager
def opened(board):
    window = Window()
    window.show()
    window.filing.adopt(board)
    window.go_to("test", "balance")
    settle(window)
    yield window
    window.document.history.setClean()
    window.close()


def time_edits(title, board, edit):
    """`edit` is given the number of the round, since the background process remembers boards that it has played."""
    rounds, seen = [], {}
    with opened(board) as window:
        measurer = window.steps.test.balance.measurer
        measurer.glimpsed.connect(lambda: seen.setdefault("figures", time.perf_counter()))
        measurer.measured.connect(lambda: seen.setdefault("verdict", time.perf_counter()))
        on_drawn(window, lambda: seen.setdefault("drawn", time.perf_counter()))
        for number in range(ROUNDS):
            seen.clear()
            start = time.perf_counter()
            window.document.edit("Edit", partial(edit, number=number))
            settle(window)
            wait(lambda: "drawn" in seen)
            rounds.append((seen["drawn"] - start, seen["figures"] - start, seen["verdict"] - start))
    painted, first, whole = map(statistics.median, zip(*rounds, strict=True))
    report(title, f"painted {painted:.2f} s, first figures {first:.2f} s ({first / painted:.2f}×), all {whole:.2f} s")


def plain_spot(board, number):
    return [space for space in board.spaces if space.kind == "plain"][9 + number]


def nudge(board, number):
    return arrange.move(board, [ref(plain_spot(board, number))], 0.01, 0)


def delay(board, number):
    return put(board, plain_spot(board, number).replace(kind="rest"))


def edits():
    for name in ("nessies-maze", "valhalla-quest"):
        time_edits(f"{name}, an edit that changes play", sample(name), delay)
        time_edits(f"{name}, one that does not", sample(name), nudge)
    for title, board, option, sign in (
        ("game-of-the-goose", sample("game-of-the-goose"), "types.inn.turns", 1),
        ("quiz-race", sample("quiz-race"), "types.puddle.by", -1),
        ("sweet-lane", sample("sweet-lane"), "decks.sweets.cards.1.count", 1),
        ("nessies-key", sample("nessies-key"), "types.gate.by", -1),
        ("150 spaces with two tokens", two_tokens("dice"), "types.toll.turns", 1),
    ):

        def change(old, number, option=option, sign=sign):
            return with_option(old, option, sign * (1 + number)).replace(title=str(number))

        time_edits(f"{title}, an edit of a rule", board, change)


def templates():
    def change(board, number):
        """Any rule does, since all that is known of the board is worked out afresh."""
        return with_option(board, "kraken_escape", (5 + number) % 13)

    for name in TEMPLATES:
        time_edits(f"{name}, an edit of a rule", sample(name), change)


def dragged(window, spot, frames=150):
    """The seconds that each frame took, at 60 a second, of dragging a spot 75 mm."""
    canvas, left, times = window.canvas, Qt.MouseButton.LeftButton, []

    def send(kind, at):
        point = canvas.viewport.to_widget(spot.x + at / 2, spot.y + at / 4)
        QApplication.sendEvent(canvas, QMouseEvent(kind, point, point, left, left, Qt.KeyboardModifier.NoModifier))

    send(QEvent.Type.MouseButtonPress, 0)
    for at in range(frames):
        start = time.perf_counter()
        send(QEvent.Type.MouseMove, at)
        QApplication.processEvents()
        times.append(time.perf_counter() - start)
        time.sleep(max(0, 1 / 60 - times[-1]))
    canvas.cancel_gesture()
    return times[10:]


def drag():
    board, fresh, frames = sample("nessies-maze"), [], {"play": [], "balance": []}
    with opened(board) as window:
        ticker = QTimer(window, interval=20)
        ticker.start()
        window.steps.test.balance.measurer.glimpsed.connect(
            lambda glimpse: fresh.append(glimpse.played.simulation.mean_turns)
        )
        for panel in (*frames,) * 3:
            window.go_to("test", panel)
            window.document.select([ref(spot := plain_spot(board, 0)), *map(ref, board.zones)])
            settle(window)
            frames[panel] += dragged(window, spot)
    report("Dragging the zones of nessies-maze", f"{len(fresh) / 7.5:.1f} figures a second, {len(set(fresh))} distinct")
    for title, of in (("Median", statistics.median), ("Mean", statistics.mean)):
        alone, beside = map(of, frames.values())
        report(f"  {title} frame", f"{1000 * beside:.1f} ms, {beside / alone:.2f}× that with the panel hidden")


def beside(checkout, scratch, rounds):
    """Both windows stay open, and only one works at a time."""
    command = [sys.executable, "-P", ROOT / "tests/benchmarks/mover.py"]
    trees = [environment(tree, scratch) for tree in (checkout, ROOT)]
    for tree in trees:
        tree["PYTHONPATH"] = os.pathsep.join(filter(None, (tree["PYTHONPATH"], os.environ.get("PYTHONPATH"))))
        # Nothing is timed until all is imported.
        del tree["PYTHONPYCACHEPREFIX"]
    movers = [subprocess.Popen(command, env=tree, **PIPES) for tree in trees]
    for mover in movers:
        assert mover.stdout.readline().strip() == "ready"
    for move, title in MOVES.items():
        orders = [(1, -1)[number % 2] for number in range(rounds + 1)]
        _, *times = [[list(map(float, ask(each, move))) for each in movers[::order]][::order] for order in orders]
        assert all(then[3] == now[3] for then, now in times), "The figures differ."
        for at, what in enumerate((f"{title}: fresh figures on screen", "  the board drawn", "  the verdict")):
            then, now = (statistics.median(pair[side][at] for pair in times) for side in (0, 1))
            ratio = statistics.median(after[at] / before[at] for before, after in times)
            report(what, f"{then:.3f} s then, {now:.3f} s now: {ratio:.2f}× the time")
    for mover in movers:
        mover.communicate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", nargs="?", type=Path)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.checkout:
            beside(options.checkout.resolve(), Path(folder), options.rounds)
            sys.exit()
        os.environ["RUNEBOARD_PROFILE"] = folder
        collect_garbage_rarely()
        sys.setswitchinterval(launch._GIL_TURN_SECONDS)
        application = QApplication([])
        edits()
        templates()
        drag()
