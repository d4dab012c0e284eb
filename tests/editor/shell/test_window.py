"""The window around the board: its checks, its picture of the board, and its settings."""

import threading

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QLabel, QTreeWidget

from runeboard_editor.canvas.viewport import Viewport
from runeboard_editor.document import checker
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.scheme import colors
from runeboard_engine import check, load
from runeboard_engine.edits.basic import space_refs, update
from runeboard_exporters import render
from runeboard_samples import NAMES, sample
from tests.builders import known, line
from tests.exporters.scene.test_drawing import rendered

BOARD = line("start red blue red:end", bag={"red": 1, "blue": 1}).replace(width=200, height=120)


def pixels(widget):
    image = widget.grab().toImage()
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., 2::-1].astype(int)


def test_checks_run_off_the_gui_thread_and_a_stale_result_is_never_shown(new_designer, monkeypatch, qtbot):
    designer = new_designer(BOARD)
    assert designer.verdict() == "All paths lead to the Grotto for 2 to 4 players"
    entered, gate, verdicts = threading.Event(), threading.Event(), []

    def slow_check(board):
        entered.set()
        assert threading.current_thread() is not threading.main_thread()
        assert gate.wait(20)
        return check(board)

    monkeypatch.setattr(checker, "check_first", slow_check)
    designer.window.checker.updated.connect(lambda: verdicts.append(designer.window.status.verdict.text()))
    designer.type_into("title", "Still fine")
    qtbot.waitUntil(entered.is_set)
    designer.click("s3")
    designer.keys("Del")
    assert not designer.window.checking.issues._list.isEnabled()
    gate.set()
    assert designer.verdict() == "1 problem"
    assert verdicts == ["Checking…", "Checking…", "1 problem"]


def test_the_later_pass_delays_nothing_and_an_edit_stops_it(new_designer, monkeypatch, qtbot):
    searching = threading.Event()

    def endless(_board, progress):
        searching.set()
        while not threading.Event().wait(0.01):
            progress(0)

    with monkeypatch.context() as patch:
        patch.setattr(checker, "check_later", endless)
        designer = new_designer(BOARD)
        qtbot.waitUntil(searching.is_set)
        assert designer.window.status.verdict.text() == "All paths lead to the Grotto for a lone pawn"
    designer.document.edit("Jam", lambda _: known("faults/jam"))
    assert list(designer.issues()) == ["deadlock"]
    assert designer.verdict().startswith("A game of 2 to 4 players can be left with no winner")


def test_users_text_is_never_markup(new_designer):
    markup = "<b>&Bold</b>"
    designer = new_designer(update(known("goto-wall").replace(title=markup + "[*]"), space_refs(["s3"]), label=markup))
    designer.issues()
    labels = [label for label in designer.window.findChildren(QLabel) if markup in label.text()]
    assert labels
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    assert designer.window.windowHandle().title().startswith(markup + "[*]")


@pytest.mark.parametrize("name", NAMES)
def test_the_canvas_shows_what_the_svg_does(new_designer, name):
    designer = new_designer(board := sample(name))
    designer.command("Grid")
    designer.canvas.set_viewport(Viewport(2, 0, 0))
    designer.canvas.change_scene()
    shown, exported = pixels(designer.canvas), rendered(render(board, ".svg"), 2)
    part = np.s_[20 : min(len(shown), len(exported)), 20 : min(shown.shape[1], exported.shape[1])]
    assert (abs(shown[part] - exported[part]).max(axis=2) > 100).mean() < 0.001


def test_overlays_and_the_color_blindness_preview(new_designer):
    designer = new_designer(BOARD.replace(title="Loch"))
    plain = pixels(designer.canvas)
    for title in ("Distance to the End", "Print Guides"):
        designer.command(title)
        assert (pixels(designer.canvas) != plain).any()
        designer.command(title)
        assert (pixels(designer.canvas) == plain).all()
    designer.window.views.visions.actions()[-1].trigger()
    assert np.ptp(pixels(designer.canvas)[30:, 30:], axis=2).max() <= 1


def test_a_picture_is_kept_in_the_board(new_designer, prompts, tmp_path):
    Image.new("RGB", (40, 40), "#ff00ff").save(source := tmp_path / "art.png")
    (broken := tmp_path / "broken.png").write_bytes(source.read_bytes()[:50])
    designer = new_designer(BOARD)
    prompts.files += [broken, source, saved := tmp_path / "a.json"]
    designer.command("Background Picture…")
    assert "not a whole PNG, JPEG, WebP, HEIC or SVG" in designer.window.notice.text
    designer.command("Background Picture…")
    designer.keys("Esc")
    designer.click((150, 90))
    designer.drag((150, 90), (60, 5))
    assert designer.document.selection == space_refs(["s2", "s3"])
    designer.command("Save As…")
    source.unlink()
    assert rendered(render(load(saved), ".svg"), 1)[100, 100].tolist() == [255, 0, 255]


def test_settings_are_remembered_and_the_window_fits_a_small_screen(new_designer):
    first = new_designer(BOARD)
    assert first.window.minimumSizeHint().width() < 1000
    assert first.window.minimumSizeHint().height() < 700
    first.command("Snap to Grid")
    first.keys("F5")
    assert first.window.close()
    second = new_designer(BOARD)
    assert second.window.workspace.current == "board"
    assert second.canvas.snap is None


def test_an_icon_that_qt_has_copied_still_draws(qapp):
    original = icons.icon("circle", "error")
    copy = QIcon(original)
    copy.setIsMask(True)  # A change makes Qt clone the engine.
    assert copy.pixmap(22).toImage().pixelColor(11, 11).name() == colors().error


def test_the_shortcut_sheet_lists_tools_and_commands(new_designer):
    designer = new_designer(BOARD)
    designer.keys("F1")
    sheet = designer.window.findChild(QDialog).findChild(QTreeWidget)
    rows = {
        item.text(0): item.text(1)
        for item in sheet.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
    }
    assert (rows["Draw a path"], rows["Playtest"]) == ("B", "F5")
