"""Time the drawing and the exports of large mazes: `python -m tests.benchmarks.bench_maze_drawing`.

Times are of the CPU. The ratio is to drawing the same cells as a plain grid in the same run.
"""

import time
from typing import get_args

from runeboard_engine.board.style import WallStyle
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.making import make_maze
from runeboard_exporters import ExportOptions, render
from runeboard_exporters.scene import draw

SIZES = (60, 80), (200, 200)
EXPORTS = {".svg": ExportOptions(), ".pdf": ExportOptions(), ".png": ExportOptions(dpi=150)}


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def after_an_edit(board):
    draw(board)
    return min(timed(draw, board.model_copy(update={"links": board.links[cut:]}))[0] for cut in (1, 2, 3))


def main():
    print(
        f"{'cells':10}{'walls':7}{'draw s':>8}{'× grid':>8}" + "".join(f"{each + ' s':>8}{'KB':>7}" for each in EXPORTS)
    )
    for columns, rows in SIZES:
        maze = make_maze(MazeBrief(seed=1, cells=(columns, rows)))
        as_a_grid = after_an_edit(maze.replace(style=maze.style.replace(walls="none")))
        for walls in get_args(WallStyle):
            seconds = after_an_edit(board := maze.replace(style=maze.style.replace(walls=walls)))
            exports = [timed(render, board, *each) for each in EXPORTS.items()]
            figures = "".join(f"{took:8.2f}{len(data) / 1024:7.0f}" for took, data in exports)
            print(f"{f'{columns} × {rows}':10}{walls:7}{seconds:8.3f}{seconds / as_a_grid:8.2f}{figures}", flush=True)


if __name__ == "__main__":
    main()
