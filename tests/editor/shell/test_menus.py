import re

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from runeboard_editor.shell.commands import COMMANDS, MENUS
from runeboard_editor.widgets.design.scheme import choose_dark, is_dark
from runeboard_editor.widgets.languages import chosen_language
from runeboard_engine.language import LANGUAGES, speak, spoken
from runeboard_samples import sample


@pytest.fixture(params=LANGUAGES)
def in_each_language(request):
    speak(request.param)
    yield
    speak("en")


@pytest.mark.usefixtures("in_each_language")
def test_mnemonics_and_roles_hold_in_every_language(new_designer):
    window = new_designer().window
    letters = [re.search("&([A-Za-z])", action.text())[1].lower() for action in window.menuBar().actions()]
    assert len(set(letters)) == len(MENUS)
    for menu in (each for each in window.findChildren(QMenu) if each.title() and each is not window.menus.recent):
        texts = [action.text() for action in menu.actions() if not action.isSeparator()]
        assert len(set(texts)) == len(texts), texts
    roles = {title: action.menuRole() for title, action in window.menus.actions.items()}
    assert {title: role for title, role in roles.items() if role != QAction.MenuRole.NoRole} == {
        "Quit": QAction.MenuRole.QuitRole,
        "About Runeboard": QAction.MenuRole.AboutRole,
    }


def test_nothing_edits_a_board_that_is_behind_the_welcome_page(new_designer):
    designer = new_designer(sample("little-loch"))
    designer.command("Select All")
    designer.command("Duplicate")
    designer.command("Home")
    actions = designer.window.menus.actions
    editing = [command for menu in MENUS[1:6] for _, command in menu.commands()]
    assert [command.title for command in editing if actions[command.title].isEnabled()] == []
    assert not any(action.isEnabled() for action in designer.window.toolbox.actions.values())
    assert (actions["Save"].isEnabled(), len(actions)) == (True, len(COMMANDS))


def test_a_language_is_chosen_for_the_next_start_and_says_so_in_it(new_designer, prompts):
    designer = new_designer()
    designer.command("Français")
    checked = [each.text() for each in designer.window.menus.menu("Language").actions() if each.isChecked()]
    assert (chosen_language(), spoken(), checked) == ("fr", "en", ["Français"])
    assert "prochain démarrage" in prompts.seen[0]
    designer.command("System Language")
    assert chosen_language() is None


def test_dark_colors_shows_its_state_in_every_window(new_designer):
    first, second = new_designer(), new_designer()
    try:
        second.command("Dark Colors")
        first.activate()
        assert is_dark()
        assert all(each.window.menus.actions["Dark Colors"].isChecked() for each in (first, second))
    finally:
        choose_dark(False)
