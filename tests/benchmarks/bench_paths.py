"""Time the dragging of a live path: `python -m tests.benchmarks.bench_paths`. It needs no display."""

import math
import statistics
import time

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from runeboard_engine.edits.basic import blank_board, color_cycle
from runeboard_engine.edits.live_paths import making
from tests.benchmarks.bench_editor import mouse
from tests.benchmarks.large_window import large_window
from tests.benchmarks.tools import report, seconds

FRAMES = 100


def numbered_spiral(count):
    """With its numbers no two spots look alike, which is the hardest case."""
    board = blank_board("nessie").replace(width=594, height=420, numbered_from=1)
    drawn = making.ready_shape(board, "spiral", (15, 15, 579, 405), count, color_cycle(board))
    return making.with_start_and_end(drawn.onto(board), drawn.path)


def measure(window, count):
    canvas, board = window.canvas, numbered_spiral(count)
    window.filing.adopt(board)
    while not window.checker.is_done:
        QApplication.processEvents()
    spot = board.spaces[count // 3]

    def timed(kind, step):
        start = time.perf_counter()
        mouse(canvas, kind, spot.x + 20 * math.sin(step / 9), spot.y + step / 4)
        canvas.repaint()
        return time.perf_counter() - start

    whole = seconds(lambda: (canvas.show_board(board.replace()), canvas.repaint()), 3)
    timed(QEvent.Type.MouseButtonPress, 0)
    first, *frames = [timed(QEvent.Type.MouseMove, step) for step in range(5, FRAMES + 6)]
    last = timed(QEvent.Type.MouseButtonRelease, FRAMES + 5)
    assert sum(old != new for old, new in zip(board.spaces, window.document.board.spaces, strict=True)) > count * 0.9
    window.document.history.setClean()
    median, slow = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
    report(f"A frame of dragging {count} spots", f"{median * 1e3:.1f} ms, 95% within {slow * 1e3:.1f} ms")
    report("  times faster than drawing the board afresh", f"{whole / median:.0f}×")
    report("  picking it up, and letting go", f"{first * 1e3:.0f} ms, {last * 1e3:.0f} ms")


def main():
    with large_window() as window:
        for count in (63, 200, 800):
            measure(window, count)


if __name__ == "__main__":
    main()
