import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from runeboard_editor.help.manual import Manual
from runeboard_editor.help.places import PLACES
from runeboard_editor.help.search import Search, found
from runeboard_editor.shell.commands import COMMANDS
from runeboard_editor.shell.findable import entries
from runeboard_engine.edits.basic import ref
from runeboard_engine.language import speak
from runeboard_samples import sample


@pytest.fixture
def in_french():
    speak("fr")
    yield
    speak("en")


def findable(window):
    return list(entries(window, window.menus.actions, window.menus.menu))


def search(designer, text, *keys):
    """Returns the remark that was shown last, and whether the search stayed open."""
    designer.keys("Ctrl+F")
    field = designer.window.focusWidget()
    box = next(each for each in designer.window.findChildren(Search) if each.field is field)
    QTest.keyClicks(field, text)
    for key in keys:
        QTest.keyClick(field, key)
    seen = box.remark.text(), box.isVisible()
    if box.isVisible():
        designer.keys("Esc")
    return seen


@pytest.mark.usefixtures("in_french")
def test_everything_is_found_by_its_name_in_both_languages(new_designer):
    window = new_designer(sample("little-loch")).window
    everything = findable(window)
    assert {command.title for command in COMMANDS} - {each.english for each in everything} == {"Find a Command…"}
    assert window.toolbox.actions["brush"].text() in [each.title for each in everything]
    for entry in everything:
        for name in filter(None, (entry.title, entry.english)):
            assert entry in found(everything, name.upper())[:3], name
    for typed, english in (
        ("REGLES", "Rules"),
        ("theme", "Theme"),
        ("papier", "Paper and number of sheets"),
        ("questions", "Questions and cards"),
        ("langue jeu", "Language of the game"),
        ("pdf", "Export…"),
        ("scenry", "Scatter Scenery"),
    ):
        assert found(everything, typed)[0].english == english
    assert (found(everything, "undo")[0].keys, found(everything, "xyzzy")) == ("Ctrl+Z", [])


def test_the_keyboard_runs_a_command_or_is_told_why_not(new_designer):
    designer = new_designer(sample("little-loch"))
    enter, down = Qt.Key.Key_Return, Qt.Key.Key_Down
    assert search(designer, "duplicate", enter) == (
        "This cannot be used now. Select something on the board first.",
        True,
    )
    assert (designer.canvas.hasFocus(), designer.window.toolbox.current) == (True, "select")
    search(designer, "select all", enter)
    assert len(designer.document.selection) >= len(designer.board.spaces)
    search(designer, "dark colors", down, enter)
    assert designer.window.findChild(Manual).field.text() == "dark colors"


@pytest.mark.parametrize("name", ["class-quiz", "valhalla-quest"])
def test_every_setting_leads_to_its_step(new_designer, name):
    window = new_designer(sample(name)).window
    by_title = {each.english: each for each in reversed(findable(window))}
    for place in PLACES:
        window.document.select([ref(window.document.board.spaces[0])])
        by_title[place.title].run()
        assert window.workspace.current == place.step
    assert window.document.board == sample(name)
