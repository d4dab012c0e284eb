import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from runeboard_editor.shell.window import Window
from runeboard_editor.widgets import dialogs
from tests.editor.designer import Designer


class Prompts:
    """Stands in for the user at message boxes and file choosers. Anything not expected fails the test."""

    def __init__(self):
        self.answers, self.files, self.seen = [], [], []

    def ask(self, _parent, _title, text, answers, _details=""):
        self.seen.append(text)
        if list(answers) == ["OK"]:
            return "OK"
        assert self.answers, f"Unexpected question: {text}"
        assert self.answers[0] in answers
        return self.answers.pop(0)

    def choose(self, *_):
        return self.files.pop(0)


@pytest.fixture
def prompts(monkeypatch):
    stand_in = Prompts()
    monkeypatch.setattr(dialogs, "ask", stand_in.ask)
    monkeypatch.setattr(dialogs, "file_to_open", stand_in.choose)
    monkeypatch.setattr(dialogs, "files_to_open", lambda *_: [stand_in.choose() for _ in stand_in.files[:]])
    monkeypatch.setattr(dialogs, "file_to_save", stand_in.choose)
    return stand_in


@pytest.fixture
def new_designer(qtbot, prompts):
    """Opens windows, and checks that closing them leaves no thread or process behind."""
    threads = set(threading.enumerate())
    windows = []

    def make(board=None, path=None):
        windows.append(window := Window())
        window.showNormal()
        window.resize(1366, 740)
        if board is not None:
            window.filing.adopt(board, path)
        return Designer(qtbot, window)

    yield make
    for window in windows:
        prompts.answers = ["Discard"]
        assert window.close()
        assert window.background.process is None
        window.deleteLater()
    QApplication.clipboard().clear()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not Window.opened
    assert not [
        thread for thread in set(threading.enumerate()) - threads if thread.name.startswith(("check", "autosave"))
    ]
