"""What must hold of every page of the window, whatever is added to it."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QTabBar,
    QTextEdit,
    QWidget,
)

from runeboard_editor.starting.brief import BriefDialog
from runeboard_editor.starting.mazes.new_book import NewBookDialog
from runeboard_editor.starting.mazes.new_maze import NewMazeDialog
from runeboard_editor.steps.table import STEPS
from runeboard_editor.steps.test.balance.tuning import TuneDialog
from runeboard_engine import simulate
from runeboard_engine.edits.basic import blank_board, ref
from runeboard_engine.language import speak
from runeboard_engine.words.catalog import words_of
from runeboard_samples import sample
from tests import messages
from tests.editor.designer import shown, unfold

CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QTabBar,
)
BOARDS = "nessies-maze", "quiz-race", "valhalla-quest"


def pages(designer, name):
    """Brings each page into view in turn, and yields what to call it."""
    window = designer.window
    yield "welcome"
    window.filing.adopt(blank_board(sample(name).rules.game))
    yield "blank"
    window.filing.adopt(board := sample(name))
    for part in (board.spaces[3], *board.links[:1], *board.zones[:1], *board.texts[:1], *board.art[:1]):
        designer.document.select([ref(part)])
        unfold(window)
        yield type(part).__name__
    designer.document.select(())
    for step in STEPS:
        window.go_to(step)
        unfold(window)
        yield step
        for bar in shown(window, QTabBar):
            for at in reversed(range(bar.count())):
                bar.setCurrentIndex(at)
                unfold(window)
                yield f"{step}, {bar.tabText(at)}"
    designer.command("Playtest")
    unfold(window)
    yield "playtest"


def controls(window):
    """Not the parts of a control, such as a drop-down's list."""
    return [
        each
        for each in shown(window, QWidget)
        if isinstance(each, CONTROLS)
        and each.window() is window
        and not isinstance(each, QHeaderView)
        and not isinstance(each.parent(), QAbstractSpinBox | QComboBox | QAbstractItemView | QTabBar | QLineEdit)
    ]


def described(widget):
    holders = [type(widget).__name__]
    while widget := widget.parentWidget():
        holders += [type(widget).__name__] if type(widget).__module__.startswith("runeboard") else []
    return " in ".join(holders[:3])


def name_of(control):
    """On Linux, Qt names a drop-down by its value."""
    if isinstance(control, QComboBox):
        return control.accessibleName() or any(each.buddy() is control for each in shown(control.window(), QLabel))
    return QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)


def shows_focus(control):
    control.clearFocus()
    before = control.grab().toImage()
    control.setFocus(Qt.FocusReason.TabFocusReason)
    return control.hasFocus() and control.grab().toImage() != before


@pytest.mark.parametrize("name", BOARDS)
def test_every_control_has_a_name_and_shows_its_focus(new_designer, name):
    designer, faults, tried = new_designer(), set(), set()
    for _ in pages(designer, name):
        for control in controls(designer.window):
            if not name_of(control):
                faults.add(f"no name: {described(control)}")
            look = described(control), control.property("role"), control.objectName(), control.property("checked")
            if control.isEnabled() and look not in tried:
                tried.add(look)
                if control.focusPolicy() == Qt.FocusPolicy.NoFocus or not shows_focus(control):
                    faults.add(f"no focus: {described(control)} {name_of(control)}")
    assert len(tried) > 30
    assert sorted(faults) == []


def texts_of(window):
    for widget in shown(window, QWidget):
        yield from (widget.toolTip(), widget.accessibleName(), widget.property("placeholderText") or "")
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QTabBar):
            yield from map(widget.tabText, range(widget.count()))
    yield from (action.text() for action in window.menus.actions.values())


@pytest.fixture
def spoken(request):
    speak(request.param)
    yield request.param
    speak("en")


@pytest.mark.parametrize(("spoken", "name"), list(zip(("de", "fr", "es"), BOARDS, strict=True)), indirect=["spoken"])
def test_every_page_is_translated_and_fits_a_small_screen(new_designer, spoken, name):
    entries = messages.entries(messages.read(messages.CATALOGS[spoken], spoken))
    english = {one for (_, one, many), text in entries.items() if not many} - set(entries.values())
    # What players read stays in the board's language: its own texts, and in two places the game's sentences too.
    its_own = sample(name).model_dump_json()
    for_players = {text.lower() for text in words_of(sample(name)).sentences.values()}
    designer, faults = new_designer(), set()
    window = designer.window
    for page in pages(designer, name):
        QApplication.processEvents()
        for text in (re.sub(r"</?p>|&", "", each) for each in texts_of(window)):
            is_for_players = text in its_own or (page.startswith(("look", "playtest")) and text.lower() in for_players)
            if (text in english and not is_for_players) or re.search(r"\{\w+[.?}]", text):
                faults.add(f"English: {page}: {text}")
        if window.width() > 1366 or window.minimumSizeHint().height() > 700:
            faults.add(f"too large: {page}")
        for area in shown(window, QScrollArea):
            if area.widget().width() > area.viewport().width():
                faults.add(f"scrolls sideways: {page}")
    assert sorted(faults) == []


def test_so_do_the_controls_of_what_opens_over_the_window(new_designer, qtbot):
    designer, faults = new_designer(board := sample("little-loch")), set()
    window = designer.window
    designer.command("Manual")
    designer.command("Shortcuts")
    BriefDialog(window.background, lambda: board, window)
    NewMazeDialog(window.background, window)
    NewBookDialog(window.background, window)
    TuneDialog(window.background, board, simulate(board, games=1), window)
    dialogs = window.findChildren(QDialog)
    for dialog in dialogs:
        dialog.show()
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        unfold(dialog)
        faults |= {
            described(each)
            for each in controls(dialog)
            if not name_of(each) or (each.isEnabled() and not shows_focus(each))
        }
        dialog.reject()
    designer.activate()
    designer.command("Find a Command…")
    faults |= {described(each) for each in controls(window) if not name_of(each)}
    assert (len(dialogs), sorted(faults)) == (6, [])
