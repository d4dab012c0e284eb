"""A book in the window: its strip, its history, its file and its pages."""

import subprocess
import sys

import pypdfium2
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runeboard_editor.steps.look.style_page import StylePage
from runeboard_engine import Sheet, load, load_book, save, save_book
from runeboard_engine.board import limits
from runeboard_engine.formats.book_file import dumps_book
from runeboard_engine.games.table import solution_of
from tests.books import damaged_bytes, little_book
from tests.builders import known
from tests.editor.designer import LEFT
from tests.editor.document.test_keeping_work import copies
from tests.editor.steps.print.printing import Printing

BOOK = little_book()
FIRST, SECOND, THIRD = BOOK.levels


@pytest.fixture
def path(tmp_path):
    save_book(BOOK, path := tmp_path / "mia.book.json")
    return path


@pytest.fixture
def designer(new_designer, path):
    (designer := new_designer()).window.filing.open(path)
    return designer


def tile(designer, at):
    tiles = designer.window.strip.tiles
    QApplication.processEvents()
    return tiles.visualItemRect(tiles.item(at)).center()


def click_tile(designer, at):
    designer.window.strip.tiles.setFocus()
    QTest.mouseClick(designer.window.strip.tiles.viewport(), LEFT, pos=tile(designer, at))


def drop(widget, path, place):
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
    how = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(widget, QDragEnterEvent(QPointF(place), *how))
    QApplication.sendEvent(widget, QDropEvent(QPointF(place), *how))
    QApplication.processEvents()


def test_one_history_holds_the_edits_of_levels_and_of_the_book(designer, path):
    document, strip = designer.document, designer.window.strip
    designer.type_into("title", "One")
    designer.type_into("title", "Still typing", then="End")
    click_tile(designer, 2)
    assert (document.board, document.book.levels[0].title) == (THIRD, "Still typing")
    designer.keys("Ctrl+Left", "Ctrl+D", "Right", "Del")
    designer.command("Rename Book")
    QTest.keyClicks(strip.title, "Renamed")
    designer.command("Save")
    assert [level.title for level in load_book(path).levels] == ["Still typing", THIRD.title, THIRD.title]
    assert (load_book(path).title, designer.window.isWindowModified()) == ("Renamed", False)
    shown = []
    while document.history.canUndo():
        designer.command("Undo")
        shown.append((document.level, document.board.title))
    assert shown[1:] == [(3, SECOND.title), (1, THIRD.title), (2, THIRD.title), (0, "One"), (0, FIRST.title)]
    assert (document.book, strip.title.text(), designer.window.isWindowModified()) == (BOOK, BOOK.title, True)


def test_levels_are_dragged_dropped_and_sorted_and_the_curve_follows(designer, tmp_path, qtbot):
    document, strip = designer.document, designer.window.strip
    row, to = strip.tiles.viewport(), tile(designer, 2) + QPoint(30, 0)
    QTest.mousePress(row, LEFT, pos=tile(designer, 0))
    QTest.mouseMove(row, to)
    QTest.mouseRelease(row, LEFT, pos=to)
    assert (document.book.levels, document.level) == ((SECOND, THIRD, FIRST), 2)
    save(race := known("toll-road"), tmp_path / "race.json")
    drop(row, tmp_path / "race.json", tile(designer, 1) - QPoint(30, 0))
    designer.command("Sort by Difficulty")
    assert (document.book.levels, document.board) == ((FIRST, race, SECOND, THIRD), race)
    qtbot.waitUntil(lambda: strip.tiles.survey.is_done, timeout=20_000)
    assert strip.curve.rates == [
        solution and solution.difficulty for solution in map(solution_of, document.book.levels)
    ]
    assert all(strip.tiles.pictures)
    designer.command("Playtest")
    click_tile(designer, 3)
    assert (designer.window.playtest.is_running, document.board) == (False, THIRD)
    designer.command("Give All Levels This Look")
    designer.command("Give All Levels These Rules")
    assert document.book.levels[1].rules.game == "puzzle"


def test_a_board_becomes_a_book_that_never_replaces_the_boards_file(new_designer, prompts, tmp_path):
    save(FIRST, path := tmp_path / "one.board.json")
    window = (designer := new_designer(FIRST, path)).window
    assert "strip" not in vars(window)
    designer.command("A New Maze")
    designer.command("A Blank Board")
    assert (window.strip.isVisible(), designer.document.level, designer.board.spaces) == (True, 2, ())
    prompts.files = [tmp_path / "one.book.json"]
    designer.command("Save")
    assert (load(path), load_book(tmp_path / "one.book.json")) == (FIRST, designer.document.book)
    designer.command("Undo")
    designer.command("Undo")
    assert (window.strip.isVisible(), designer.document.work) == (False, FIRST)
    prompts.files = [None]
    designer.command("Save")
    assert len(load_book(tmp_path / "one.book.json").levels) == 3


def test_a_damaged_level_is_named_and_saved_as_it_was_until_it_is_removed(new_designer, path):
    path.write_bytes(data := damaged_bytes(BOOK))
    window = (designer := new_designer()).window
    drop(window.welcome, path, QPoint(9, 9))
    assert "Level 2 is damaged" in window.notice.text
    designer.command("Next Level")
    designer.type_into("title", "Edited")
    designer.command("Save")
    assert path.read_bytes() == data.replace(THIRD.title.encode(), b"Edited")
    click_tile(designer, 1)
    designer.push_titled(window.notice, "Remove the level")
    assert (designer.document.level, [level.title for level in designer.document.book.boards]) == (
        1,
        [FIRST.title, "Edited"],
    )


def test_a_change_on_disk_is_reloaded_as_one_step(designer, path, qtbot):
    designer.command("Next Level")
    with qtbot.waitSignal(designer.window.filing.changed_on_disk, timeout=20_000):
        save_book(other := BOOK.replace(levels=[THIRD]), path)
    designer.push_titled(designer.window.notice, "Reload")
    assert (designer.document.book, designer.board, designer.document.is_modified) == (other, THIRD, False)
    designer.command("Undo")
    assert (designer.document.book, designer.board) == (BOOK, SECOND)


def test_no_edit_makes_a_book_that_cannot_be_saved(designer, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", len(dumps_book(BOOK)) + 20)
    designer.command("Duplicate Level")
    assert "could not be saved" in designer.window.notice.text
    designer.document.edit("Long", lambda board: board.replace(sheet=Sheet(story="x" * 99)))
    assert (designer.document.book, designer.document.is_modified) == (BOOK, False)


EDITING = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from runeboard_editor.document import recovery
from runeboard_editor.named_board import open_editor
from runeboard_editor.shell.window import Window

def edit(window):
    window.levels.move(0, 2)
    window.document.edit("Widen", lambda board: board.replace(width=444))
    window.rename_book()
    QTest.keyClicks(window.strip.title, "Last words")
    QTimer.singleShot(200, lambda: (window.filing.recovery.wait(), print(flush=True)))

recovery.AUTOSAVE_MS = 10
Window.warm_up = lambda window: QTimer.singleShot(0, lambda: edit(window))
sys.modules["runeboard_editor.background.client"].Background.run_if_idle = lambda *_: None
open_editor(sys.argv[1])
"""


def test_a_book_outlives_a_kill(new_designer, prompts, path):
    with subprocess.Popen([sys.executable, "-c", EDITING, path], stdout=subprocess.PIPE) as editor:
        editor.stdout.readline()
        editor.kill()
    prompts.answers = ["Recover"]
    (designer := new_designer()).window.filing.offer_recovery()
    designer.command("Save")
    designer.window.filing.recovery.wait()
    assert load_book(path) == BOOK.replace(title="Last words", levels=[SECOND, THIRD, FIRST.replace(width=444)])
    assert not copies()


def test_the_print_step_shows_and_saves_the_books_pages_or_one_level(designer, prompts, tmp_path):
    designer.keys("Ctrl+5")
    printing = Printing(designer)
    assert (printing.summary.startswith("5 pages of"), printing.findings) == (True, "")
    click_tile(designer, 2)
    assert printing.preview.strip.currentRow() == 3
    printing.form.per_page.choose(4)
    for is_one, pages in ((False, 3), (True, 1)):
        printing.form.one_level.setChecked(is_one)
        printing.settle()
        prompts.files = [target := tmp_path / f"{pages}.pdf"]
        printing.save()
        assert len(pypdfium2.PdfDocument(target)) == len(printing.preview.pages) == pages
    printing.form.one_level.setChecked(False)
    designer.document.edit("Wall up", lambda board: board.replace(links=()))
    assert printing.findings == "Level 3: The game cannot be played yet."
    designer.command("Share as Web Page…")
    assert "the book's 3 levels" in printing.summary


def test_a_ready_made_game_becomes_the_next_level(designer):
    (menu := designer.window.menus.menu("A Ready-Made Game")).aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == "Candy Trail").trigger()
    assert (designer.document.level, designer.board.title, len(designer.document.book.levels)) == (1, "Candy Trail", 4)


def test_the_look_step_gives_its_look_to_all_levels_of_a_book(designer):
    designer.window.go_to("look", "theme")
    style = designer.window.findChild(StylePage)
    style.themes.tiles["candy"].click()
    assert style.buttons["share"].isVisible()
    style.buttons["share"].click()
    assert {level.theme for level in designer.document.book.levels} == {"candy"}
