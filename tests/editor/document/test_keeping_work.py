import errno
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog

from runeboard_editor.document.filing import recent_files
from runeboard_editor.shell import crash
from runeboard_editor.shell.window import Window
from runeboard_editor.widgets.profile import profile_folder
from runeboard_engine import dumps, load, save
from runeboard_engine.edits.basic import space_refs
from runeboard_exporters import export
from tests.builders import known

BOARD = known("toll-road")


@pytest.fixture
def path(tmp_path):
    save(BOARD, tmp_path / "toll.board.json")
    return tmp_path / "toll.board.json"


@pytest.fixture
def edited(new_designer, path):
    designer = new_designer(BOARD, path)
    designer.type_into("title", "Edited")
    return designer


def copies():
    return list((profile_folder() / "recovery").glob("*.board.json"))


@pytest.mark.parametrize("command", ["Dice race", "Little Loch", "Open…", "Close Window"])
def test_unsaved_work_is_asked_about(edited, prompts, path, command):
    prompts.answers, prompts.files = ["Cancel", "Save"], [path, path]
    edited.command(command)
    assert (edited.board.title, edited.window.isWindowModified(), load(path)) == ("Edited", True, BOARD)
    edited.command(command)
    assert load(path).title == "Edited"
    assert not edited.document.is_modified


def test_cancelling_save_as_keeps_the_window_open(new_designer, prompts):
    designer = new_designer(BOARD)
    designer.type_into("title", "Edited")
    prompts.answers, prompts.files = ["Save"], [None]
    assert not designer.window.close()


def test_a_bad_file_leaves_the_open_board_alone(edited, prompts, tmp_path):
    (bad := tmp_path / "bad.json").write_text('{"format": "runeboard", "colour": 1}')
    edited.window.filing.open(bad)
    assert 'Unknown key "colour"' in prompts.seen[-1]
    assert (edited.board.title, edited.document.history.count()) == ("Edited", 1)


@pytest.mark.parametrize(
    ("call", "code"),
    [("os.fsync", errno.ENOSPC), ("pathlib.Path.replace", errno.EROFS)],
    ids=["full-disk", "read-only"],
)
def test_a_failed_save_says_so_and_keeps_everything(edited, prompts, path, monkeypatch, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(call, fail)
        prompts.answers = ["Save"]
        assert not edited.window.close()
    assert os.strerror(code) in prompts.seen[-1]
    assert (edited.document.is_modified, load(path)) == (True, BOARD)


@pytest.mark.skipif(os.name == "nt", reason="needs modes")
def test_a_folder_that_is_really_read_only(tmp_path, path):
    script = (
        "import os, sys; from runeboard_engine import Board, SaveError, save; os.chdir(sys.argv[1])\n"
        "board = Board(); os.geteuid() or (os.chroot('.'), os.seteuid(65534))\n"
        "try: save(board, 'toll.board.json')\n"
        "except SaveError as error: print(error)"
    )
    path.chmod(0o666)
    tmp_path.chmod(0o555)
    said = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    tmp_path.chmod(0o755)
    assert "Permission denied. The old file is unchanged" in said
    assert load(path) == BOARD


def test_playable_json_is_never_saved_over(new_designer, prompts, tmp_path):
    export(BOARD, game := tmp_path / "toll.game.json")
    designer, before = new_designer(), game.read_bytes()
    designer.window.filing.open(game)
    prompts.files = [tmp_path / "new.board.json"]
    designer.keys("Ctrl+S")
    assert (game.read_bytes(), load(tmp_path / "new.board.json")) == (before, BOARD)
    assert recent_files() == [tmp_path / "new.board.json", game]


def test_a_change_on_disk_is_noticed_and_reloading_can_be_undone(edited, path, qtbot):
    for title in ("Theirs", "Theirs again"):
        save(BOARD.replace(title=title), path)
        qtbot.waitUntil(edited.window.notice.isVisible)
        edited.push_titled(edited.window.notice, "Reload")
        assert (edited.board.title, edited.document.is_modified) == (title, False)
    edited.keys("Ctrl+Z", "Ctrl+Z")
    assert (edited.board.title, edited.document.is_modified) == ("Edited", True)


def test_saving_over_a_change_on_disk_is_asked_about(edited, prompts, path):
    save(BOARD.replace(title="Theirs"), path)
    prompts.answers = ["Cancel", "Replace"]
    edited.keys("Ctrl+S")
    assert load(path).title == "Theirs"
    edited.keys("Ctrl+S")
    assert load(path).title == "Edited"


KILLED = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from runeboard_editor.widgets.profile import profile_folder
from runeboard_editor.shell.window import Window

application = QApplication([])
window = Window()
window.filing.open(Path(sys.argv[1]))
window.document.edit("Retitle", lambda board: board.replace(title="Lost?"))
timer = QTimer(interval=50)
timer.timeout.connect(lambda: any(profile_folder().glob("recovery/*.json")) and os.kill(os.getpid(), 9))
timer.start()
application.exec()
"""


def test_work_is_recovered_after_a_kill(new_designer, prompts, path):
    assert subprocess.run([sys.executable, "-c", KILLED, path], timeout=120, check=False).returncode
    designer = new_designer()
    prompts.answers = ["Later", "Recover"]
    designer.window.filing.offer_recovery()
    assert (designer.window.has_board, len(copies())) == (False, 1)
    designer.window.filing.offer_recovery()
    assert (designer.board.title, designer.document.is_modified, path.read_bytes()) == ("Lost?", True, dumps(BOARD))
    assert len(copies()) == 1
    designer.keys("Ctrl+S")
    designer.window.filing.recovery.wait()
    assert (load(path).title, copies()) == ("Lost?", [])


def test_recovered_work_does_not_overwrite_a_change_made_before_the_crash(edited, new_designer, prompts, path):
    save(BOARD.replace(title="Theirs"), path)
    recovery = edited.window.filing.recovery
    recovery.save_now()
    recovery.wait()
    recovery._copy.lock.unlock()
    designer = new_designer()
    prompts.answers = ["Recover", "Cancel"]
    designer.window.filing.offer_recovery()
    designer.keys("Ctrl+S")
    assert (designer.board.title, load(path).title) == ("Edited", "Theirs")


def test_the_work_of_an_open_window_is_not_offered(edited, new_designer, prompts):
    edited.window.filing.recovery.save_now()
    edited.window.filing.recovery.wait()
    new_designer().window.filing.offer_recovery()
    assert (len(copies()), prompts.seen) == (1, [])


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_shows_a_report_and_keeps_the_document(edited, prompts, qtbot, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crash.install()
    QTimer.singleShot(0, lambda: 1 / 0)
    qtbot.waitUntil(lambda: bool(prompts.seen))
    edited.window.filing.recovery.wait()
    assert "Your board is still open" in prompts.seen[0]
    assert (edited.window in Window.opened, load(copies()[0]).title) == (True, "Edited")


def test_cancel_in_every_dialog_changes_nothing(new_designer, prompts, monkeypatch, tmp_path):
    monkeypatch.undo()
    monkeypatch.setenv("RUNEBOARD_PROFILE", str(tmp_path / "profile"))
    designer, cancelled = new_designer(BOARD), []

    def cancel():
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            cancelled.append(dialog.windowTitle())
            dialog.reject()

    timer = QTimer(interval=20)
    timer.timeout.connect(cancel)
    timer.start()
    designer.window.go_to("look", "theme")
    fields = {name: field.widget for name, field in designer.window.steps.look.style.fields.items()}
    font = fields["font"] if isinstance(fields["font"], QComboBox) else fields["font"].findChild(QComboBox)
    font.activated.emit(font.count() - 1)
    fields["inks"].findChild(QAbstractButton).click()
    assert len(cancelled) == 2
    designer.document.select(space_refs(["s1"]))
    playtest = designer.window.playtest
    others = [
        lambda: playtest.pin_note("s1"),
        lambda: (playtest.start_or_stop(), playtest.save_record(), playtest.stop()),
    ]
    titles = [title for title in designer.window.menus.actions if title.endswith("…")]
    # Some only lead to a step. Cropping takes a picture, and has a test of its own.
    titles = [
        title
        for title in titles
        if title not in ("Export…", "Share as Web Page…", "Print…", "Find a Command…", "Crop…")
    ]
    openers = [designer.window.menus.actions[each].trigger for each in titles]
    for open_dialog in [*openers, *others]:
        count = len(cancelled)
        open_dialog()
        assert len(cancelled) == count + 1, cancelled
    timer.stop()
    assert len(cancelled) >= 10
    assert (designer.board, designer.document.history.count(), designer.window.playtest.is_running) == (BOARD, 0, False)
