import os
import subprocess
import sys

FIRST_WINDOW = """
import builtins, os, sys
from runeboard_editor import __main__
from runeboard_editor.background import process

def tell(application):
    application.processEvents()
    print(builtins.__import__.__name__, *sys.modules, flush=True)
    os._exit(0)

class Idle:
    send = listen = stop = lambda *_: None

process.LabProcess = Idle
from PySide6.QtWidgets import QApplication
QApplication.exec = tell
__main__.start()
"""


def test_the_first_window_waits_for_nothing_that_it_does_not_show():
    command, env = [sys.executable, "-c", FIRST_WINDOW, "nessies-maze"], os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    importer, *loaded = subprocess.check_output(command, text=True, env=env).split()
    assert importer != "__feature_import__"
    assert "runeboard_editor.steps.board.step" in loaded
    late = ("scipy", "numba", "PIL", "typer", "runeboard_engine.mazes", "runeboard_engine.balance.simulation")
    late += ("runeboard_exporters.importing", "runeboard_exporters.web", "runeboard_engine.games.race.analysis")
    assert not [name for name in loaded if name.startswith(late)]
