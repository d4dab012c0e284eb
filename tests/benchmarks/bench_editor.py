"""Time the editor: `python -m tests.benchmarks.bench_editor`. It needs Linux, but no display."""

import itertools
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_editor.shell.window import Window
from runeboard_engine import save
from runeboard_engine.edits.basic import delete, space_refs
from runeboard_exporters.drawing.themes import theme_of
from tests.benchmarks.tools import LAUNCH, big_maze, report, seconds

FIRST_FRAME = """
import os, re

def watched(start):
    application = start()
    from PySide6.QtCore import QTimer
    def stop():
        application.processEvents()
        print(int(re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1]) // 1024, flush=True)
        os._exit(0)
    QTimer.singleShot(0, stop)
    return application
"""


def first_frame(*words):
    """Seconds from starting Python to the first painted window, and the peak megabytes by then."""
    runs = []
    for _ in range(7):
        start = time.perf_counter()
        peak = subprocess.check_output([sys.executable, "-c", FIRST_FRAME + LAUNCH, *words], stderr=subprocess.DEVNULL)
        runs.append((time.perf_counter() - start, int(peak)))
    return min(runs)


def stock_view(board, size):
    """One QGraphicsItem for each spot and link, with the same inks and widths."""
    scene, theme = QGraphicsScene(), theme_of(board)
    for link in board.links:
        one, other = board.space(link.source), board.space(link.target)
        scene.addLine(one.x, one.y, other.x, other.y, QPen(QColor(theme.path), 10))
    for space in board.spaces:
        scene.addEllipse(space.x - 9, space.y - 9, 18, 18, QPen(QColor("#2b2a3d"), 0.6), QColor(theme.ink(space.color)))
    view = QGraphicsView(scene)
    scene.setParent(view)
    view.setRenderHint(QPainter.RenderHint.Antialiasing)
    view.resize(size)
    view.show()
    view.fitInView(0, 0, board.width, board.height, Qt.AspectRatioMode.KeepAspectRatio)
    QApplication.processEvents()
    return view


def mouse(canvas, kind, x, y):
    left, point = Qt.MouseButton.LeftButton, canvas.viewport.to_widget(x, y)
    QApplication.sendEvent(canvas, QMouseEvent(kind, point, QPointF(), left, left, Qt.KeyboardModifier.NoModifier))


def measure(window, count):
    board, canvas, document = big_maze(count), window.canvas, window.document
    window.filing.adopt(board)
    while window.checker.findings is None:
        QApplication.processEvents()
    factors = itertools.cycle([1.001, 1 / 1.001])

    def repaint_at_a_new_zoom():
        # A new scale throws away the backdrop and every cached spot.
        canvas.zoom(next(factors), glide=False)
        canvas._render()
        canvas.repaint()

    stock = stock_view(board, canvas.size())
    # Taking turns lets both see about as much of a busy machine.
    rounds = [(seconds(repaint_at_a_new_zoom, 1), seconds(stock.viewport().repaint, 1)) for _ in range(15)]
    times = dict(zip(("repaint", "stock repaint"), map(min, zip(*rounds, strict=True)), strict=True))
    stock.close()
    spot, offsets = board.spaces[count // 2], itertools.count(200, 5)
    mouse(canvas, QEvent.Type.MouseButtonPress, spot.x, spot.y)
    times["drag frame"] = seconds(
        lambda: (mouse(canvas, QEvent.Type.MouseMove, spot.x + next(offsets), spot.y), canvas.repaint()), 20
    )
    assert canvas.cancel_gesture()
    doomed = space_refs(space.id for space in board.spaces[: count * 2 // 3])

    def remove():
        document.edit("Delete", lambda old: delete(old, doomed))
        canvas.repaint()

    def undo():
        document.history.undo()
        canvas.repaint()

    times["delete two thirds"] = seconds(remove, 3, lambda: (undo(), document.select(doomed)))
    times["undo that"] = seconds(undo, 3, lambda: (undo(), document.select(doomed), remove()))
    return times


def main():
    collect_garbage_rarely()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RUNEBOARD_PROFILE"] = folder
        # An installed program starts from cached bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for count in (3000, 30_000):
            save(big_maze(count), Path(folder, f"{count}.json"))
        for name, words in {
            "welcome page": [],
            "nessies-maze": ["nessies-maze"],
            "3,000 spots": [f"{folder}/3000.json"],
            "30,000 spots": [f"{folder}/30000.json"],
        }.items():
            report(f"First window, {name}", "{:.2f} s, {} MB".format(*first_frame(*words)))
        application = QApplication([])
        window = Window()
        window.showNormal()
        window.resize(1600, 1000)
        small, large = measure(window, 3000), measure(window, 30_000)
        for name in small:
            report(
                f"{name} at 3,000 and 30,000 spots",
                f"{small[name] * 1e3:.1f} ms, {large[name] * 1e3:.1f} ms ({large[name] / small[name]:.1f}×)",
            )
        report(
            "Repaint, times faster than stock items",
            ", ".join(f"{each['stock repaint'] / each['repaint']:.1f}×" for each in (small, large)),
        )
        window.close()
        application.quit()


if __name__ == "__main__":
    main()
