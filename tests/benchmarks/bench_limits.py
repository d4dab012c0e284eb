"""Time small files that ask for a great deal, each in a fresh process: `python -m tests.benchmarks.bench_limits`.

The ratio is to the same work on `nessies-maze` in the same run.
"""

import base64
import io
import multiprocessing
import random
import time
from concurrent.futures import ProcessPoolExecutor

from PIL import Image

from runeboard_engine import Picture, RuneboardError, Zone, check, dumps, loads
from runeboard_exporters import render
from runeboard_samples import sample
from tests.benchmarks.tools import big_maze, peak_megabytes
from tests.exporters.scene.test_limits import crowd, flat_pictures, riddled


def see_through_pictures():
    pictures = []
    for red in range(2):
        Image.new("RGBA", (7600, 7600), (red, 50, 90, 128)).save(file := io.BytesIO(), "PNG")
        data = base64.b64encode(file.getvalue()).decode()
        pictures.append(Picture(id=str(red), x=150, y=100, width=200, height=200, data=data))
    return sample("little-loch").replace(pictures=pictures)


def scribbled(count, corners):
    luck, board = random.Random(1), big_maze(2000)
    scribbles = [[(luck.randrange(1300), luck.randrange(900)) for _ in range(corners)] for _ in range(count)]
    return board.replace(zones=[Zone(id=str(at), polygon=each, danger=30) for at, each in enumerate(scribbles)])


CASES = {
    "20 flat PNGs of 58 megapixels": (flat_pictures, ".pdf"),
    "2 such, see-through": (see_through_pictures, ".pdf"),
    "500 labels of 500 characters": (lambda: crowd(500, label="Long " * 100), ".svg"),
    "1,000 passages of 50 mouths on 700 spaces": (lambda: riddled(700), ".html"),
    "200 scribbled zones over 2,000 spaces": (lambda: scribbled(200, 50), "check"),
    "20 scribbles of 500 corners": (lambda: scribbled(20, 500), "check"),
}


def file_of(case):
    return dumps(CASES[case][0]())


def measure(data, work):
    start = time.perf_counter()
    try:
        board = loads(data)
        result = f"{len(check(board))} issues" if work == "check" else f"{len(render(board, work)) / 2**20:.1f} MB"
    except RuneboardError:
        result = "refused"
    return time.perf_counter() - start, peak_megabytes(), result


def main():
    print(f"{'board':54}{'work':7}{'seconds':>8}{'× maze':>8}{'peak MB':>9}  result")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        for case, (_, work) in CASES.items():
            usual = pool.submit(measure, dumps(sample("nessies-maze")), work).result()[0]
            seconds, peak, result = pool.submit(measure, pool.submit(file_of, case).result(), work).result()
            print(f"{case:54}{work:7}{seconds:8.2f}{seconds / usual:8.1f}{peak:9.0f}  {result}", flush=True)


if __name__ == "__main__":
    main()
