"""What differs on Windows, on a Mac, and with other keyboards."""

import sys
from importlib.metadata import version

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox, QTreeWidget

from runeboard_editor.widgets.dialogs import file_stem
from runeboard_samples import sample
from tests.editor.designer import CONTROL, NONE, PLAIN, SHIFT

BOARD = sample("little-loch")


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("CON", "con-board"),
        ("Aux!", "aux-board"),
        ("com1", "com1-board"),
        ("Conquest", "conquest"),
        ("साँप सीढ़ी", "साँप-सीढ़ी"),
    ],
)
def test_suggested_names_are_whole_and_allowed(title, stem):
    assert file_stem(title, None) == stem


@pytest.mark.parametrize(
    ("turns", "modifiers", "pans"),
    [
        ([(0, 120)], PLAIN, False),
        ([(0, -14), (0, -120)], PLAIN, True),
        ([(120, 0)], PLAIN, True),
        ([(0, 14)], CONTROL, False),
    ],
)
def test_two_fingers_pan_though_windows_calls_them_a_wheel(new_designer, qtbot, turns, modifiers, pans):
    canvas = new_designer(BOARD).canvas
    before, middle = canvas.viewport, QPointF(200, 200)
    for turn in turns:
        event = QWheelEvent(
            middle, middle, QPoint(), QPoint(*turn), NONE, modifiers, Qt.ScrollPhase.NoScrollPhase, False
        )
        QApplication.sendEvent(canvas, event)
    qtbot.wait(300)
    assert (canvas.viewport != before, canvas.viewport.scale == before.scale) == (True, pans)


def test_on_a_mac_keys_have_their_own_names(new_designer, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    window = new_designer(BOARD).window
    assert [each.toString() for each in window.menus.actions["Mirrored Copy Across the Board"].shortcuts()] == [
        "Ctrl+Shift+M"
    ]
    window.toolbox.choose("select")
    window.menus.show_shortcuts()
    rows = window.findChild(QTreeWidget).findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
    texts = [row.text(1) for row in rows] + [label.text() for label in window.findChildren(QLabel)]
    texts += [action.toolTip() for action in (*window.menus.actions.values(), *window.toolbox.actions.values())]
    assert ("⌘arrows" in window.status.hint.text(), [text for text in texts if "Ctrl" in text]) == (True, [])


def press(widget, letter, scan_code=0, modifiers=PLAIN):
    code = scan_code and scan_code + (0 if sys.platform == "win32" else 8)
    QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, code, 0, 0, letter))


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac numbers its keys in another way")
def test_single_keys_work_under_other_layouts(new_designer):
    designer = new_designer(BOARD)
    for letter, scan_code, tool in (("и", 48, "brush"), ("ы", 0, "spot"), ("ω", 47, "select")):
        press(designer.canvas, letter, scan_code)
        assert designer.window.toolbox.current == tool
    press(designer.window.steps.board.inspector.widget_for("title"), "и", 48)
    assert designer.window.toolbox.current == "select"
    designer.command("Select All")
    press(designer.canvas, "Ь", 50, SHIFT)
    assert designer.document.history.undoText() == "Mirror Top to Bottom"


def test_it_says_which_version_it_is(new_designer, monkeypatch):
    shown = []
    monkeypatch.setattr(QMessageBox, "about", lambda *words: shown.append(words[-1]))
    new_designer().command("About Runeboard")
    assert shown[0].startswith(f"Runeboard {version('runeboard')}, Python 3.")
