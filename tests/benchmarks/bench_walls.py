"""Time the drawing of walls: `python -m tests.benchmarks.bench_walls`. It needs no display."""

import math
import statistics
import sys
import time

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from runeboard_engine.board.geometry import centers
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.making import make_maze
from tests.benchmarks.bench_editor import mouse
from tests.benchmarks.large_window import large_window
from tests.benchmarks.tools import report

FRAMES = 100
CASES = {"square": (60, 80), "hex": (60, 80), "triangle": (60, 80), "circle": (70, 70), "large": (200, 200)}
_Type = QEvent.Type


def settled(window):
    """The seconds until the checks and the solution are on the screen."""
    start = time.perf_counter()
    while not window.checker.is_done:
        QApplication.processEvents()
        time.sleep(0.002)
    window.canvas.repaint()
    return time.perf_counter() - start


def stroke(window, first, reach):
    """The times of each frame, and of letting go. They are the window's own, whatever else the machine does."""
    canvas, before = window.canvas, window.document.board

    def timed(kind, step):
        start, share = time.thread_time(), step / FRAMES
        mouse(canvas, kind, first[0] + reach * share, first[1] + reach * 0.4 * math.sin(share * 9))
        canvas.repaint()
        return time.thread_time() - start

    hovering = [timed(_Type.MouseMove, step) for step in range(20, -1, -1)]
    timed(_Type.MouseButtonPress, 0)
    frames = [timed(_Type.MouseMove, step) for step in range(1, FRAMES + 1)]
    last = timed(_Type.MouseButtonRelease, FRAMES)
    assert abs(len(window.document.board.links) - len(before.links)) > 10
    return hovering, frames, last


def measure(window, name):
    size = CASES[name]
    board = make_maze(MazeBrief(seed=1, grid="square" if name == "large" else name, cells=size, theme="meadow"))
    window.filing.adopt(board)
    window.toolbox.choose("wall")
    middles = centers(board.spaces)
    reach = min(middles.max(axis=0) - middles.min(axis=0)) * 0.7
    cell = board.spaces[abs(middles - middles.mean(axis=0) + (reach / 2, 0)).sum(axis=1).argmin()]
    corners = window.canvas.handler.plan.corners
    report(f"{size[0]} × {size[1]}, {board.spaces[-1].shape}s", f"{len(board.spaces):,} cells")
    for deed, first in (("carving", (cell.x, cell.y)), ("building", corners.place(corners.nearest((cell.x, cell.y))))):
        settled(window)
        hovering, frames, last = stroke(window, first, reach)
        median, slow = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
        report(f"  a frame of {deed}", f"{median * 1e3:.1f} ms, 95% within {slow * 1e3:.1f} ms")
        report("    of pointing", f"{statistics.median(hovering) * 1e3:.1f} ms")
        report("    letting go, and then checking and solving", f"{last * 1e3:.0f} ms, {settled(window) * 1e3:.0f} ms")
        window.document.history.undo()
    window.document.history.setClean()


def main():
    with large_window() as window:
        for name in sys.argv[1:] or CASES:
            measure(window, name)


if __name__ == "__main__":
    main()
