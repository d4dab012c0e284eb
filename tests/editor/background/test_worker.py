"""The background process, which behaves differently on Windows."""

import os
import pickle
import subprocess
import sys

import pytest

from runeboard_editor.background import measuring, process
from runeboard_editor.background.parcel import packed
from runeboard_engine import simulate
from tests.builders import known

WORKER = "import runpy; runpy.run_module('runeboard_editor.background', run_name='__main__')"
# Windows leaves the descriptor open, with nothing behind it.
AS_FROM_THE_START_MENU = "import os, sys; os.name == 'nt' or os.close(2); sys.stderr = None; "


@pytest.mark.parametrize("before", ["", AS_FROM_THE_START_MENU], ids=["console", "no standard error"])
def test_the_worker_measures_while_it_waits_for_the_next_job(before):
    board, results, pipe = known("ladders"), [], subprocess.PIPE
    arguments = packed(board), ["expert"] * 2
    with subprocess.Popen([sys.executable, "-c", before + WORKER], stdin=pipe, stdout=pipe) as worker:
        worker.stdin.write(pickle.dumps((1, measuring.measure, arguments)))
        worker.stdin.flush()
        for reply in map(pickle.loads, process.replies(worker.stdout)):
            results.append(reply)
            if reply[1] == "done":
                break
        assert os.name == "nt" or os.getpriority(os.PRIO_PROCESS, worker.pid) >= 5
    exact, glimpse, balance = (value for _, kind, value in results if kind == "result")
    assert (results[-1], worker.returncode) == ((1, "done", ""), 0)
    assert exact.startswith("Alone and playing best")
    assert (glimpse.played.simulation, balance.simulation) == (simulate(board, games=1000), simulate(board))


def test_the_window_gets_figures_from_it(new_designer, qtbot):
    designer = new_designer(known("ladders"))
    designer.keys("F6")
    qtbot.waitUntil(lambda: designer.window.steps.test.balance.balance is not None, timeout=300_000)
    assert designer.window.steps.test.balance.balance.simulation.unfinished == 0


LOWERED = """
import ctypes, os
from runeboard_editor.background import priority
for each in (priority.BEHIND_THE_WINDOW, priority.BEHIND_THE_BACKGROUND):
    priority.lower_to(each)
    if os.name == "nt":
        assert ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1)) == each.windows_class
    else:
        assert os.nice(0) >= each.niceness
"""


def test_a_process_can_give_way_twice():
    assert subprocess.run([sys.executable, "-c", LOWERED]).returncode == 0
