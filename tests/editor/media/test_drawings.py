"""Importing a drawing in the window: choosing it, dropping it, and correcting the guess."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runeboard_editor.media import drawings
from runeboard_editor.media.drawing_dialog import DrawingDialog
from runeboard_editor.media.dropping import PictureDrops
from runeboard_editor.media.map_dialog import MapDialog
from runeboard_exporters import render
from runeboard_exporters.importing.plan import Linking
from runeboard_samples import sample
from tests.drawings import cell, counts, row, spot, stroke, svg, text
from tests.drawn_mazes import CORRIDOR_MAP, lines, maze
from tests.drawn_mazes import page as maze_page
from tests.editor.designer import LEFT, PLAIN
from tests.editor.media.test_inserting import BOARD, drop, files


@pytest.fixture
def drawing(tmp_path):
    (path := tmp_path / "race.svg").write_bytes(
        svg(stroke("M100 300H550"), row(), cell(90, 60), cell(150, 60), cell(210, 60))
    )
    return path


@pytest.fixture
def visits(monkeypatch):
    """What the designer does each time that the dialog is shown."""
    planned = []

    def visit(dialog):
        dialog.show()
        QApplication.processEvents()
        planned.pop(0)(dialog)
        return dialog.result()

    monkeypatch.setattr(DrawingDialog, "exec", visit)
    monkeypatch.setattr(MapDialog, "exec", visit)
    yield planned
    assert not planned


def make(dialog):
    QTest.keyClick(dialog, Qt.Key.Key_Return)


def click(dialog, x, y, modifier=PLAIN):
    QTest.mouseClick(dialog.preview, LEFT, modifier, dialog.preview.to_widget.map(QPoint(x, y)))
    return dialog.guess and counts(dialog.guess.board)


def import_drawing(designer, path=None):
    drawings.import_drawing(designer.window.filing, designer.window, path)


def test_the_guess_is_previewed_and_can_be_corrected(new_designer, prompts, drawing, visits):
    def correct(dialog):
        assert dialog.account.text() == "4 spaces, from 4 circles. 3 links, from lines."
        shown = dialog.preview.grab().toImage()
        assert shown.pixelColor(dialog.preview.to_widget.map(QPoint(175, 300))).hue() == pytest.approx(324, abs=8)
        assert click(dialog, 150, 60) == (7, 5)
        assert click(dialog, 90, 60, Qt.KeyboardModifier.ShiftModifier) == (6, 4)
        assert dialog.sorts.item(1).checkState() == Qt.CheckState.PartiallyChecked
        dialog.linkings[Linking.LINES].click()
        assert counts(dialog.guess.board) == (6, 1)
        dialog.sorts.item(0).setCheckState(Qt.CheckState.Unchecked)
        assert click(dialog, 150, 60, Qt.KeyboardModifier.ShiftModifier) is None
        assert (dialog.accept_button.isEnabled(), "at least two" in dialog.account.text()) == (False, True)
        assert click(dialog, 150, 60) == (3, 2)
        QTest.keyClick(dialog.game, Qt.Key.Key_Home)
        dialog.background.click()
        make(dialog)

    designer, prompts.files = new_designer(), [drawing]
    visits.append(correct)
    import_drawing(designer)
    assert (counts(designer.board), designer.board.rules.game, designer.board.pictures) == ((3, 2), "nessie", ())
    assert (designer.window.document.is_modified, designer.window.filing.path) == (True, None)


def test_unsaved_work_is_asked_about_and_the_choices_are_kept(new_designer, prompts, drawing, visits):
    designer = new_designer()
    designer.window.filing.adopt(BOARD, is_unsaved=True)
    prompts.answers, visits[:] = ["Cancel"], [make, DrawingDialog.reject]
    import_drawing(designer, drawing)
    assert designer.board == BOARD
    prompts.answers, visits[:] = ["Cancel", "Discard"], [lambda each: (click(each, 90, 60), make(each)), make]
    import_drawing(designer, drawing)
    assert counts(designer.board) == (7, 5)


def test_our_own_drawing_needs_no_choices(new_designer, drawing, visits):
    drawing.write_bytes(render(board := sample("little-loch"), ".svg"))
    visits.append(lambda dialog: dialog.sorts.isVisible() or make(dialog))
    import_drawing(designer := new_designer(), drawing)
    assert designer.board.spaces == board.spaces


def test_a_maze_is_offered_first_and_a_map_has_a_choice_of_floors(new_designer, prompts, drawing, visits):
    def try_the_curve(dialog):
        assert "A maze of 7 × 6 squares" in dialog.account.text()
        dialog.sorts.item(1).setCheckState(Qt.CheckState.Checked)
        assert (len(dialog.guess.board.paths), dialog.sorts.item(0).checkState()) == (1, Qt.CheckState.Unchecked)
        dialog.sorts.item(0).setCheckState(Qt.CheckState.Checked)
        make(dialog)

    def take_the_tiles(dialog):
        assert dialog.account.text().startswith('The floor is the empty places of the layer "<b>Walls"')
        dialog.floors.setCurrentRow(1)
        make(dialog)

    drawing.write_bytes(maze_page(lines(maze().walls), stroke("M100 600C300 400 500 800 800 600")))
    visits[:] = [try_the_curve, take_the_tiles]
    import_drawing(designer := new_designer(), drawing)
    assert (counts(designer.board), designer.board.rules.game) == ((42, 41), "puzzle")
    (level := drawing.with_name("level.tmj")).write_text(CORRIDOR_MAP)
    PictureDrops(designer.window.document, designer.canvas, lambda: True, designer.window.filing)
    prompts.answers = ["Discard"]
    drop(designer, files(level), (designer.board.spaces[0].x, designer.board.spaces[0].y))
    assert (counts(designer.board), "Runeboard chose" in prompts.seen[-1]) == ((8, 6), True)


def test_a_useless_file_gets_a_message(new_designer, prompts, drawing):
    drawing.write_bytes(svg(text(9, 9, "Hello")))
    import_drawing(designer := new_designer(BOARD), drawing)
    assert ("Nothing in the drawing" in prompts.seen[-1], designer.board) == (True, BOARD)


def test_a_dropped_drawing_may_be_a_face_a_picture_or_the_board(new_designer, prompts, drawing, visits):
    designer = new_designer(BOARD)
    PictureDrops(designer.window.document, designer.canvas, lambda: True, designer.window.filing)
    (clip_art := drawing.with_name("eyes.svg")).write_bytes(svg(spot(100, 100), spot(200, 100)))
    drop(designer, files(clip_art), (200, 100))
    drop(designer, files(drawing), (30, 30))
    visits.append(lambda dialog: dialog.picture_button.click())
    drop(designer, files(drawing), (300, 100))
    assert [each.name for each in designer.board.pictures] == ["eyes.svg", "race.svg"]
    assert designer.board.space("a").picture
    prompts.answers, visits[:] = ["Discard"], [make]
    drop(designer, files(drawing), (100, 200))
    assert counts(designer.board) == (4, 3)


def test_a_drawing_dropped_on_the_welcome_page_becomes_the_board(new_designer, drawing, visits):
    designer, mime = new_designer(), files(drawing)
    drawings.DrawingDrops(page := designer.window.welcome, designer.window.filing)
    visits.append(make)
    QApplication.sendEvent(page, QDragEnterEvent(QPointF(9, 9), Qt.DropAction.CopyAction, mime, LEFT, PLAIN))
    QApplication.sendEvent(page, QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, mime, LEFT, PLAIN))
    QApplication.processEvents()
    assert counts(designer.board) == (4, 3)
