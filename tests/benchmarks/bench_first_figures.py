"""Time the way from launch to the first balance figures: `python -m tests.benchmarks.bench_first_figures`.

`--python PATH` measures the Runeboard of another interpreter, such as an installed application's.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

from tests.benchmarks.tools import LAUNCH, report

# It runs in the other interpreter, which has neither these tests nor pytest.
DESIGNER = """
import json, os, sys, time

pause, seen, frames = float(sys.argv.pop()), {}, []

def note(what):
    seen.setdefault(what, time.time())

def frame(window):
    start = time.perf_counter()
    window.canvas.change_scene()
    window.canvas.repaint()
    frames.append(time.perf_counter() - start)

def watched(start):
    application = start()
    from PySide6.QtCore import QTimer

    def opened():
        note("window")
        QTimer.singleShot(round(1000 * pause), ask)

    def ask():
        from runeboard_editor.shell.window import Window

        window = Window.opened[0]
        measurer, painter = window.steps.test.balance.measurer, QTimer(window, interval=100)
        painter.timeout.connect(lambda: frame(window))
        measurer.worked_out.connect(lambda: note("exact"))
        measurer.noted.connect(lambda text: painter.start() if text else painter.stop())
        measurer.glimpsed.connect(lambda: (note("figures"), painter.stop()))
        measurer.measured.connect(lambda: finish(window))
        measurer.changed.connect(lambda: measurer.hindrance and (print(measurer.hindrance), os._exit(1)))
        note("asked")
        window.go_to("test", "balance")

    def finish(window):
        note("verdict")
        window.background.close()
        compiling = frames.copy()
        for _ in range(40 * bool(compiling)):
            time.sleep(0.1)
            frame(window)
        print(json.dumps([seen, compiling, frames[len(compiling):]]), flush=True)
        os._exit(0)

    def wait_for_paint():
        from runeboard_editor.shell.window import Window

        application.processEvents()
        Window.opened[0].repaint()
        opened()

    QTimer.singleShot(0, wait_for_paint)
    return application
"""
FILL = """
from runeboard_engine import simulate
from runeboard_samples import sample
for name in ("nessies-maze", "snakes-and-ladders", "valhalla-quest"):
    simulate(sample(name), games=1)
"""
STAGES = {"exact": "exact length", "figures": "first figures", "verdict": "all games"}


def launched(run, board, pause):
    """Seconds to the window, and from asking to each stage; then the frames while compiling, and those after."""
    start = time.time()
    seen, *frames = json.loads(run(DESIGNER + LAUNCH, board, str(pause)))
    return {"window": seen["window"] - start} | {at: seen[at] - seen["asked"] for at in STAGES if at in seen}, *frames


def tell(title, runs):
    times = {at: statistics.median(each[at] for each in runs) for at in runs[0] if all(at in each for each in runs)}
    report(f"{title}: launch to window", f"{times['window']:.2f} s")
    for at in (at for at in STAGES if at in times):
        report(f"  from asking to {STAGES[at]}", f"{times[at]:.2f} s, {times[at] / times['window']:.2f}× that")
    return times["figures"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", metavar="PATH", default=sys.executable)
    parser.add_argument("--board", default="nessies-maze")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
        environment |= {"RUNEBOARD_PROFILE": f"{folder}/profile", "NUMBA_CACHE_DIR": f"{folder}/cache"}
        if options.python != sys.executable:
            environment.pop("PYTHONPATH", None)

        def run(script, *words):
            return subprocess.check_output([options.python, "-P", "-c", script, *words], env=environment)

        times, compiling, idle = launched(run, options.board, 0)
        empty = tell("Empty cache, asked at once", [times])
        if compiling:
            for title, of in (("Median", statistics.median), ("95th percentile", _high)):
                busy, calm = of(compiling), of(idle)
                report(f"  {title} repaint while compiling", f"{1000 * busy:.0f} ms, {busy / calm:.2f}× that after")
        run(FILL)
        for title, pause in (("Full cache, asked at once", 0), ("Full cache, asked after 4 s", 4)):
            full = tell(title, [launched(run, options.board, pause)[0] for _ in range(3)])
            report("  first figures, against the empty cache", f"{empty / full:.1f}× sooner")


def _high(times):
    return sorted(times)[round(0.95 * (len(times) - 1))]


if __name__ == "__main__":
    main()
