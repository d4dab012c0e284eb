"""Work outlives a crash, a signal and a logout, in every window, and even while it is being typed."""

import os
import signal
import subprocess
import sys

import pytest
from PIL import Image
from PySide6.QtTest import QTest

from runeboard_editor.shell.window import Window
from runeboard_engine import dumps, load
from runeboard_engine.board import limits
from runeboard_engine.formats.board_file import fits_in_a_file
from tests.builders import known
from tests.editor.document.test_keeping_work import BOARD, copies


def autosaved(designer):
    designer.window.filing.recovery.save_now()
    designer.window.filing.recovery.wait()
    return [load(copy) for copy in copies()]


def test_every_window_that_crashed_is_recovered(new_designer, prompts):
    for title in "ABC":
        designer = new_designer(BOARD)
        designer.type_into("title", title)
        autosaved(designer)
    for window in Window.opened:
        window.filing.recovery._copy.lock.unlock()
    prompts.answers = ["Recover"] * 3
    new_designer().window.filing.offer_recovery()
    assert sorted(window.document.board.title for window in Window.opened[3:]) == list("ABC")
    assert len(copies()) == 3
    for window in Window.opened[4:]:
        prompts.answers = ["Discard"]
        window.close()


def test_what_is_being_typed_is_autosaved_but_is_no_edit_yet(new_designer, qtbot):
    designer = new_designer(BOARD)
    designer.type_into("title", "Half a thou", then="End")
    qtbot.waitUntil(lambda: bool(copies()), timeout=20_000)
    assert ([board.title for board in autosaved(designer)], designer.board) == (["Half a thou"], BOARD)
    designer.type_into("title", BOARD.title)
    assert autosaved(designer) == []
    designer.type_into("width", "777", then="End")
    assert autosaved(designer)[0].width == 777
    QTest.keyClicks(designer.window.steps.board.inspector.widget_for("width"), "x")
    assert autosaved(designer) == []


def test_a_note_that_is_being_typed_is_autosaved(new_designer):
    designer = new_designer(BOARD)

    def operate(dialog):
        dialog.setTextValue("Too ea")
        assert autosaved(designer)[0].notes[0].text == "Too ea"
        dialog.reject()

    designer.in_dialog(lambda: designer.window.playtest.pin_note("s1"), operate)
    assert autosaved(designer) == []


EDITING = """
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from runeboard_editor.document import recovery
from runeboard_editor.widgets import dialogs
from runeboard_editor.cli import main
from runeboard_editor.shell.window import Window

def edit(window):
    window.document.edit("Widen", lambda board: board.replace(width=444))
    (field := window.steps.board.inspector.widget_for("title")).selectAll()
    QTest.keyClicks(field, "Last words")
    print(flush=True)
    dialogs.tell(window, "A dialog", "is open")

recovery.AUTOSAVE_MS = 10**6
Window.showEvent = lambda window, _: QTimer.singleShot(100, lambda: edit(window))
main(["little-loch"])
"""


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_ends_the_editor_quietly_and_keeps_the_last_edits(name):
    pipe, number = subprocess.PIPE, signal.Signals[name]
    with subprocess.Popen([sys.executable, "-c", EDITING], stdout=pipe, stderr=pipe, text=True) as editor:
        editor.stdout.readline()
        editor.send_signal(number)
        assert (editor.wait(60), "Traceback" in editor.stderr.read()) == (128 + number, False)
    assert [(board.title, board.width) for board in map(load, copies())] == [("Last words", 444)]


def test_no_edit_makes_a_board_that_cannot_be_saved(new_designer, prompts, tmp_path, monkeypatch):
    for number in range(3):
        Image.effect_noise((300, 300), 99).save(source := tmp_path / f"noise{number}.png")
        prompts.files.append(source)
    designer = new_designer(BOARD)
    monkeypatch.setattr(limits, "FILE_BYTES", 3 * source.stat().st_size)
    for _ in range(3):
        designer.command("Background Picture…")
    assert "could not be saved" in designer.window.notice.text
    designer.command("Duplicate")
    assert (len(designer.board.pictures), len(designer.board.assets)) == (3, 2)
    assert len(dumps(designer.board)) <= limits.FILE_BYTES


def test_whether_a_board_fits_is_exact(monkeypatch):
    board = known("sea")
    board = board.replace(spaces=[space.replace(label="\x01" * 500, x=1 / 3) for space in board.spaces])
    size = len(dumps(board))
    for limit in (size, size - 1):
        monkeypatch.setattr(limits, "FILE_BYTES", limit)
        assert fits_in_a_file(board) == (limit == size)
