import gc
from itertools import groupby

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtWidgets import QAbstractButton, QApplication

from runeboard_editor.steps.table import STEPS
from runeboard_editor.widgets import languages
from runeboard_editor.widgets.design import scheme
from runeboard_editor.widgets.design.tokens import DARK, LIGHT
from runeboard_samples import sample
from tests.editor.designer import shown


@pytest.fixture
def designer(new_designer):
    return new_designer(sample("little-loch"))


def test_the_steps_are_in_the_order_of_the_work_and_the_board_stays_in_view(designer):
    window = designer.window
    assert [button.text() for button in window.header.steps.values()] == ["Board", "Rules", "Look", "Test", "Print"]
    for name, button in window.header.steps.items():
        designer.push(button)
        designer.qtbot.wait(1)
        assert [each for each in STEPS if window.header.steps[each].isChecked()] == [name]
        assert window.steps[name].panel.isVisible()
        assert designer.canvas.isVisible()
        assert designer.canvas.width() >= 400, name


@pytest.mark.parametrize(("keys", "step"), [("F4", "rules"), ("F3", "look"), ("F6", "test"), ("Ctrl+E", "print")])
def test_the_released_shortcuts_lead_to_their_steps(designer, keys, step):
    designer.keys(keys)
    assert designer.window.workspace.current == step


def test_a_tool_brings_back_the_board_step(designer):
    designer.keys("F3")
    designer.canvas.setFocus()
    designer.keys("B")
    assert (designer.window.workspace.current, designer.window.toolbox.current) == ("board", "brush")
    designer.keys("F3")
    assert designer.window.toolbox.current == "select"


def test_a_playtest_returns_to_where_it_began_unless_another_step_is_chosen(designer):
    window = designer.window
    designer.keys("F3", "F5")
    assert (window.workspace.current, window.playtest.is_running) == ("test", True)
    designer.keys("Esc")
    assert (window.workspace.current, window.playtest.is_running) == ("look", False)
    designer.keys("F5")
    designer.push(window.header.steps["rules"])
    assert (window.workspace.current, window.playtest.is_running) == ("rules", False)
    designer.keys("F5")
    designer.push(window.header.steps["test"])
    assert window.playtest.is_running


def test_home_keeps_the_open_board(designer):
    board = designer.board
    designer.command("Home")
    assert (designer.window.welcome.isVisible(), designer.canvas.isVisible()) == (True, False)
    designer.keys("Esc")
    assert designer.canvas.isVisible()
    assert designer.board is board


def test_the_switch_darkens_the_whole_window_and_is_remembered(designer, new_designer):
    def desk():
        designer.qtbot.wait(250)
        return designer.canvas.grab().toImage().pixelColor(designer.canvas.width() - 8, 40).name()

    assert desk() == LIGHT.desk
    designer.push(designer.window.header.buttons["Dark Colors"])
    assert (desk(), designer.window.palette().window().color().name()) == (DARK.desk, DARK.window)
    new_designer()
    assert scheme.is_dark()


@pytest.mark.parametrize(
    ("wanted", "code"), [(["fr-CA", "en"], "fr"), (["ja-JP", "de-AT"], "de"), (["en-GB", "es"], "en"), (["C"], "en")]
)
def test_the_language_is_the_first_of_the_systems_that_we_have(monkeypatch, wanted, code):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: wanted)
    assert languages.system_language() == code


@pytest.mark.parametrize("name", list(STEPS))
def test_tab_goes_from_the_header_through_the_panel_to_the_board(designer, name):
    window = designer.window
    for each in (*STEPS, name):
        window.go_to(each)
    designer.qtbot.wait(1)
    parts, visited = {"header": window.header, "panel": window.steps[name].panel, "board": window.canvas}, []
    window.header.buttons["Home"].setFocus()
    for _ in range(300):
        focused = window.focusWidget()
        visited += [key for key, part in parts.items() if part is focused or part.isAncestorOf(focused)]
        if focused is window.canvas:
            break
        window.focusNextChild()
    assert [key for key, _ in groupby(visited)] == list(parts)


def test_keys_in_a_panel_without_tools_never_edit_the_board(designer):
    window, board = designer.window, designer.board
    designer.command("Select All")
    designer.keys("Ctrl+C", "F3")
    shown(window.steps.look.panel, QAbstractButton)[0].setFocus()
    designer.keys("Backspace", "Del", "1", "M", "D", "Ctrl+V", "Ctrl+X")
    assert (designer.board, window.workspace.current) == (board, "look")
    designer.keys("F4")
    assert window.workspace.current == "rules"


def test_what_a_step_throws_away_takes_no_command_with_it(designer):
    window = designer.window
    for name in (*STEPS, *STEPS):
        designer.command("Playtest")
        window.go_to(name)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        assert all(map(shiboken6.isValid, [*window.toolbox.actions.values(), *window.menus.actions.values()]))
