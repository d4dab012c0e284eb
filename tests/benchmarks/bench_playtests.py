"""Time the reading of testers' games: `python -m tests.benchmarks.bench_playtests`."""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_editor.shell.window import Window
from runeboard_engine import load_record, read_playtests
from runeboard_samples import sample
from tests.benchmarks.tools import report, seconds
from tests.testers import a_class

RECORDS = 200
PLAYERS = {"nessies-maze": 4, "valhalla-quest": 2, "snakes-and-ladders": 4, "quiz-race": 4}


def one_by_one(folder):
    for file in folder.iterdir():
        load_record(file).replay()


def in_the_window(board, folder):
    """Seconds until the figures show, the longest that the window did not answer meanwhile, and those of a refresh."""
    window = Window()
    window.filing.adopt(board)
    window.show()
    QApplication.processEvents()
    start, longest = time.perf_counter(), 0
    window.steps.test.testers.add([folder])
    while window.steps.test.testers.inbox.is_reading:
        time.sleep(0.01)
        before = time.perf_counter()
        QApplication.processEvents()
        longest = max(longest, time.perf_counter() - before)
    shown = time.perf_counter() - start
    assert window.steps.test.testers.games.games == RECORDS
    window.steps.test.testers.inbox.close()
    refresh = seconds(window.steps.test.testers.refresh, 3)
    window.close()
    return shown, longest, refresh


def main():
    collect_garbage_rarely()
    _application = QApplication([])
    for name, players in PLAYERS.items():
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["RUNEBOARD_PROFILE"] = scratch
            folder = a_class(Path(scratch, "sent"), board := sample(name), RECORDS, players)
            inside = seconds(partial(read_playtests, board, [folder]), 1)
            plainly = seconds(partial(one_by_one, folder), 1)
            command = [sys.executable, "-m", "runeboard_editor", "playtests", name, folder, "--json"]
            whole = seconds(partial(subprocess.run, command, check=True, capture_output=True), 1)
            shown, longest, refresh = in_the_window(board, folder)
            report(
                f"{RECORDS} games of {name}",
                f"{inside:.1f} s, {inside / plainly:.2f}× loading and replaying each; the command {whole:.1f} s; "
                f"the window {shown:.1f} s, held up for {longest * 1000:.0f} ms; a refresh {refresh * 1000:.0f} ms",
            )


if __name__ == "__main__":
    main()
