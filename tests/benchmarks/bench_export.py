"""Time exports, each in a fresh process: `python -m tests.benchmarks.bench_export`.

The ratio is to the same sample's SVG in the same run, so it holds on a slower or a busier machine.
"""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor

from runeboard_exporters import ExportOptions, render
from runeboard_samples import NAMES, sample
from tests.benchmarks.tools import peak_megabytes

REPEATS = 3
CASES = {
    "SVG": (".svg", ExportOptions()),
    "PDF": (".pdf", ExportOptions()),
    "PDF, A4 kit": (".pdf", ExportOptions(kit=True)),
    "PNG, 18 in, 300 dpi": (".png", ExportOptions(preset="tgc-18x18")),
}


def measure(name, case):
    """With cold caches, and counting the import of reportlab or Qt."""
    board = sample(name)
    start = time.perf_counter()
    data = render(board, *CASES[case])
    return time.perf_counter() - start, peak_megabytes(), len(data)


def main():
    print(f"{'sample':20}{'export':21}{'seconds':>8}{'× SVG':>8}{'peak MB':>9}{'file KB':>9}   (best of {REPEATS})")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        for name in NAMES:
            results = {case: min(pool.submit(measure, name, case).result() for _ in range(REPEATS)) for case in CASES}
            for case, (seconds, peak, size) in results.items():
                ratio = seconds / results["SVG"][0]
                print(f"{name:20}{case:21}{seconds:8.2f}{ratio:8.1f}{peak:9.0f}{size / 1024:9.0f}", flush=True)


if __name__ == "__main__":
    main()
