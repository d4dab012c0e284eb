"""Time the import of drawings of several sizes: `python -m tests.benchmarks.bench_import`."""

import subprocess
import sys
import tempfile
import tracemalloc
from functools import partial
from pathlib import Path

from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_engine import load
from runeboard_exporters import export, import_drawing
from tests.benchmarks.tools import report, seconds
from tests.drawings import imported, long_track, svg
from tests.drawn_mazes import boxes, lines, maze

COUNTS = (750, 3000, 12_000)
MANNERS = ("arrows", "one line", "cells")


def megabytes(data):
    """Of Python's and numpy's own memory."""
    tracemalloc.start()
    imported(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def main():
    collect_garbage_rarely()
    with tempfile.TemporaryDirectory() as folder:
        drawing, output = Path(folder, "track.svg"), Path(folder, "track.board.json")
        command = [sys.executable, "-m", "runeboard_editor", "import", drawing, "-o", output]
        for manner in MANNERS:
            for count in COUNTS:
                drawing.write_bytes(long_track(count, manner))
                inside = seconds(partial(import_drawing, drawing), 4)
                whole = seconds(partial(subprocess.run, command, check=True, capture_output=True), 4)
                board = load(output)
                assert len(board.spaces) == count <= len(board.links) + 1
                figures = f"{inside:.2f} s; the whole command {whole:.2f} s; {megabytes(drawing.read_bytes()):.0f} MB"
                report(f"{count:,} shapes, {manner}", figures)
        for side in (50, 100):
            walls = maze(size=(side, side)).walls
            for manner, drawn in (("lines", lines(walls)), ("rectangles", boxes(walls.min(1) - 1, walls.max(1) + 1))):
                drawing.write_bytes(svg(drawn, size='width="2400" height="2400"'))
                report(f"A maze of {side} × {side}, {manner}", f"{seconds(partial(import_drawing, drawing), 4):.2f} s")
            export(import_drawing(drawing), level := Path(folder, "maze.tmj"))
            report(f"A maze of {side} × {side}, our Tiled map", f"{seconds(partial(import_drawing, level), 4):.2f} s")


if __name__ == "__main__":
    main()
