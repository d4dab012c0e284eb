import threading

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QLabel, QSpinBox, QTreeWidget

from runeboard_editor.canvas.viewport import Viewport
from runeboard_editor.document import checker
from runeboard_editor.widgets import icons
from runeboard_engine import check, load
from runeboard_engine.edits.basic import blank_board, space_refs, update
from runeboard_engine.games.table import GAMES
from runeboard_exporters import render
from runeboard_samples import NAMES, sample
from tests.builders import known, line
from tests.exporters.scene.test_drawing import rendered

BOARD = line("start red blue red:end", bag={"red": 1, "blue": 1}).replace(width=200, height=120)


def pixels(widget):
    image = widget.grab().toImage()
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., 2::-1].astype(int)


def test_the_inspector_edits_many_spaces_in_one_step(new_designer):
    designer = new_designer(BOARD)
    designer.drag((35, 5), (85, 45))
    inspector = designer.window.steps.board.inspector
    assert (
        inspector.widget_for("color").currentIndex(),
        inspector.widget_for("x").text(),
        inspector.widget_for("y").text(),
    ) == (-1, "", "24")
    designer.type_into("radius", "7,5")
    designer.pick(inspector.widget_for("kind"), "coin")
    assert [(space.radius, space.kind) for space in designer.board.spaces[1:]] == [
        (7.5, "coin"),
        (7.5, "coin"),
        (9, "end"),
    ]
    assert designer.document.history.count() == 2


@pytest.mark.parametrize("text", ["wide", "-3", "nan", "1e9"])
def test_a_bad_value_is_explained_and_changes_nothing(new_designer, text):
    designer = new_designer(BOARD)
    designer.click("s1")
    designer.type_into("radius", text)
    assert (designer.board, designer.window.steps.board.inspector.widget_for("radius").text()) == (BOARD, "9")
    assert designer.window.notice.text.startswith("radius: ")


def test_saving_takes_what_is_still_being_typed(new_designer, prompts, tmp_path):
    designer = new_designer(BOARD)
    prompts.files.append(path := tmp_path / "a.json")
    designer.type_into("width", "18 in", then="Ctrl+S")
    assert load(path).width == 457.2


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_option_can_be_changed(new_designer, game):
    designer = new_designer(blank_board("dice" if game == "nessie" else "nessie"))
    designer.pick(designer.window.steps.board.inspector.widget_for("game"), GAMES[game].title)
    for name, old in list(GAMES[game].rules())[1:]:
        if name in ("deck", "throws"):
            continue  # They need the rules editor, and are among its tests.
        widget = designer.window.steps.board.inspector.widget_for(name)
        if isinstance(old, str):
            designer.pick(widget, widget.itemText(1))
        elif name == "players":
            designer.type_into(name, "2 to 3")
        elif name == "follows":
            widget.findChild(QCheckBox).click()
        elif isinstance(old, dict):
            widget.findChild(QSpinBox).stepUp()
        else:
            designer.type_into(name, "7")
        assert getattr(designer.board.rules, name) != old


def test_a_goto_is_aimed_from_the_inspector(new_designer):
    designer = new_designer(BOARD)
    designer.click("s2")
    designer.pick(designer.window.steps.board.inspector.widget_for("kind"), "goto")
    QApplication.processEvents()
    designer.push_titled(designer.window.steps.board.inspector, "Pick on the board")
    designer.click("s0")
    assert designer.board.space("s2").target == "s0"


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
    assert not designer.window.issues.isEnabled()
    gate.set()
    assert designer.verdict() == "1 error"
    assert verdicts == ["Checking…", "Checking…", "1 error"]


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
    designer = new_designer(BOARD)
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


def test_the_welcome_page_shows_samples_and_opens_one(new_designer, qtbot):
    designer = new_designer()
    cards = designer.window.welcome.samples
    qtbot.waitUntil(lambda: not any(card.icon().isNull() for card in cards.values()), timeout=30_000)
    designer.push(cards["valhalla-hex"])
    assert designer.board == sample("valhalla-hex")
    assert designer.window.docks["Issues"].isVisible()


def test_the_layout_is_remembered_and_fits_a_small_screen(new_designer):
    first = new_designer(BOARD)
    assert first.window.minimumSizeHint().width() < 1000
    assert first.window.minimumSizeHint().height() < 700
    first.window.docks["Palette"].close()
    first.command("Snap to Grid")
    first.keys("F5")
    assert first.window.close()
    second = new_designer(BOARD)
    hidden = [title for title, dock in second.window.docks.items() if dock.isHidden()]
    assert hidden == ["Palette", "Testers", "Playtest"]
    assert second.canvas.snap is None


def test_icons_follow_a_dark_desktop(new_designer):
    designer, light = new_designer(BOARD), QApplication.palette()

    def brightness():
        image = designer.window.toolbox.actions["spot"].icon().pixmap(22).toImage()
        return image.pixelColor(11, 11).lightness()

    assert brightness() < 80
    try:
        QApplication.setPalette(QPalette(QColor("#303030")))
        QApplication.processEvents()
        assert brightness() > 180
    finally:
        QApplication.setPalette(light)


def test_an_icon_that_qt_has_copied_still_draws(qapp):
    original = icons.icon("circle", "#ff0000")
    copy = QIcon(original)
    copy.setIsMask(True)  # A change makes Qt clone the engine.
    assert copy.pixmap(22).toImage().pixelColor(11, 11).name() == "#ff0000"


def test_the_shortcut_sheet_lists_tools_and_commands(new_designer):
    designer = new_designer(BOARD)
    designer.keys("F1")
    sheet = designer.window.findChild(QDialog).findChild(QTreeWidget)
    rows = {
        item.text(0): item.text(1)
        for item in sheet.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
    }
    assert (rows["Path brush"], rows["Playtest"]) == ("B", "F5")


def test_a_retitled_template_offers_to_drop_its_story(new_designer):
    designer = new_designer(sample("class-quiz"))
    designer.type_into("title", "Ocean")
    assert "The bell is about to ring" in designer.window.notice.text
    designer.push_titled(designer.window.notice, "Remove the story")
    assert (designer.board.title, designer.board.sheet.story) == ("Ocean", "")
