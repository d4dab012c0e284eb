"""The lab's process, which behaves differently on Windows."""

import pickle
import subprocess
import sys

import pytest

from runeboard_editor.lab import jobs
from runeboard_editor.lab.worker import HEADER
from runeboard_engine import simulate
from tests.builders import known

WORKER = "import runpy; runpy.run_module('runeboard_editor.lab.worker', run_name='__main__')"
# Windows leaves the descriptor open, with nothing behind it.
AS_FROM_THE_START_MENU = "import os, sys; os.name == 'nt' or os.close(2); sys.stderr = None; "


@pytest.mark.parametrize("before", ["", AS_FROM_THE_START_MENU], ids=["console", "no standard error"])
def test_the_worker_measures_while_it_waits_for_the_next_job(before):
    board, results, pipe = known("ladders"), [], subprocess.PIPE
    arguments = board, ["expert"] * 2, 200, None, jobs.ChartStyle("#000000", 300, 1)
    with subprocess.Popen([sys.executable, "-c", before + WORKER], stdin=pipe, stdout=pipe) as worker:
        worker.stdin.write(pickle.dumps((1, jobs.measure, arguments)))
        worker.stdin.flush()
        while not results or results[-1][1] != "done":
            results.append(pickle.loads(worker.stdout.read(*HEADER.unpack(worker.stdout.read(HEADER.size)))))
    balance, charts = (value for _, kind, value in results if kind == "result")
    assert (results[-1], worker.returncode, charts[1:4]) == ((1, "done", ""), 0, b"PNG")
    assert balance.simulation == simulate(board, games=200)


def test_the_window_gets_figures_from_it(new_designer, qtbot):
    designer = new_designer(known("ladders"))
    designer.keys("F6")
    qtbot.waitUntil(lambda: designer.window.balance.balance is not None, timeout=300_000)
    assert designer.window.balance.balance.simulation.unfinished == 0
