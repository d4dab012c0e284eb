"""A parent makes a maze, and a book of them, from the welcome page."""

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runeboard_engine import check
from runeboard_engine.games.table import solution_of
from tests.editor.designer import unfold
from tests.editor.steps.print.printing import PATIENCE_MS, Printing


def type_on(designer, text):
    designer.gestures += 1
    QTest.keyClicks(QApplication.activeModalWidget().focusWidget(), text)


def make(designer, kind, choose):
    designer.in_dialog(lambda: designer.push(designer.window.welcome.pencil_cards[kind].make), choose)


def save_the_pdf(designer, prompts, path):
    prompts.files = [path]
    (printing := Printing(designer)).settle()
    printing.save(printing.panel.save_pdf)
    # Enter in the file chooser.
    designer.gestures += 1
    assert path.read_bytes().startswith(b"%PDF")


def settle(designer, dialog):
    designer.qtbot.waitUntil(lambda: not dialog.is_making, timeout=PATIENCE_MS)
    return dialog.message.text()


def test_a_themed_maze_of_a_name_takes_at_most_6_gestures_to_its_pdf(new_designer, prompts, tmp_path):
    designer = new_designer()

    def choose(dialog):
        type_on(designer, "Mia")
        designer.push(dialog.theme.chips["space"])
        # Sooner than the preview can be there.
        designer.push(dialog.print)

    make(designer, "A maze", choose)
    save_the_pdf(designer, prompts, tmp_path / "mia.pdf")
    board = designer.board
    assert (designer.gestures <= 6, board.title, board.theme, check(board)) == (True, "A maze for Mia", "space", [])
    assert (board.width, board.height, designer.document.is_modified) == (297, 210, True)


def test_a_book_of_20_takes_at_most_8_gestures_to_its_pdf(new_designer, prompts, tmp_path):
    designer = new_designer()

    def choose(dialog):
        type_on(designer, "Summer")
        designer.push(dialog.theme.chips["ink-saver"])
        designer.gestures += 2
        dialog.last.slider.setValue(2)
        dialog.variety.click()
        designer.push(dialog.use)
        assert (dialog.stop.isVisible(), dialog.choices.isEnabled()) == (True, False)
        dialog.stop.click()
        assert (dialog.isVisible(), dialog.work, dialog.choices.isEnabled()) == (True, None, True)
        dialog.print.click()

    make(designer, "A book of mazes", choose)
    save_the_pdf(designer, prompts, tmp_path / "summer.pdf")
    book = designer.document.book
    assert (designer.gestures <= 8, book.title, len(book.levels), designer.board.theme) == (
        True,
        "Summer",
        20,
        "ink-saver",
    )


def test_the_preview_is_the_maze_that_opens_and_bad_input_is_said(new_designer, prompts, tmp_path):
    designer, seen = new_designer(), []
    Image.new("L", (20, 20)).save(empty := tmp_path / "empty.png")

    def choose(dialog):
        prompts.files = [empty]
        designer.push(dialog.shape.chips["picture"])
        designer.push(dialog.use)
        assert ("all of one color" in settle(designer, dialog), dialog.isVisible(), dialog.work) == (True, True, None)
        designer.push(dialog.shape.chips["name"])
        assert "Type a name" in settle(designer, dialog)
        dialog.hardness.slider.setValue(1)
        type_on(designer, "I")
        unfold(dialog)
        dialog.details.counts["keys"].setValue(3)
        assert "cannot be easier" in settle(designer, dialog)
        seen.append(dialog.work)
        designer.push(dialog.another)
        told = settle(designer, dialog)
        seen.append(dialog.work)
        assert f"{solution_of(dialog.work).fewest_steps} steps" in told
        QTest.keyClick(dialog.name, Qt.Key.Key_Return)

    designer.in_dialog(lambda: designer.command("New Maze…"), choose)
    assert (designer.board == seen[1], seen[0].links != seen[1].links, len(designer.board.tokens)) == (True, True, 3)


def test_a_blank_maze_opens_with_the_wall_tool_and_a_lesson_in_carving(new_designer):
    designer = new_designer()
    designer.push(designer.window.welcome.pencil_cards["A maze"].blank)
    assert (list(designer.issues()), designer.window.toolbox.current) == (["unsolvable"], "wall")
    assert "carve corridors" in designer.window.guide.text.text()
    designer.push(designer.window.guide.go)
    assert designer.window.toolbox.current == "way"
