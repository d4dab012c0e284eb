"""Takes the manual's pictures of the window: `pytest tests/editor/manual_pictures.py`. The suite leaves it out."""

import math

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from runeboard_editor.media.opened import Opened
from runeboard_editor.starting.brief import BriefDialog
from runeboard_editor.widgets.profile import settings
from runeboard_engine import BookBrief, make_book
from runeboard_engine.edits.basic import blank_board, space_refs
from runeboard_samples import sample
from tests.builders import TESTS
from tests.drawings import polygon, spot, stroke, svg, text
from tests.editor.designer import SHIFT, shown
from tests.editor.steps.print.printing import Printing
from tests.editor.tools.test_family_guide import make_ludo
from tests.editor.tools.test_gestures import draw_a_maze
from tests.testers import a_class

PATIENCE_MS = 180_000
QUESTIONS = """What is the largest animal? The blue whale
How many arms has an octopus? Eight
Which ocean is the deepest? The Pacific
What does a pearl grow in? An oyster"""


@pytest.fixture
def opened(new_designer):
    def open_(name=None, *, is_guided=False):
        if not is_guided:
            settings().setValue("starting/guide", "over")
        designer = new_designer(name and sample(name))
        designer.window.warm_up()
        return designer

    return open_


def take(designer, name, widget=None):
    window = designer.window
    designer.qtbot.waitUntil(
        lambda: (window.checker.is_done or not window.has_board) and not window.background.is_busy, timeout=PATIENCE_MS
    )
    # For the marks of Test and Print, and the welcome page's thumbnails.
    designer.qtbot.wait(7_000)
    assert (widget or window).grab().save(str(TESTS.parent / f"docs/images/{name}.png"))


def press(designer, name):
    designer.push(
        next(each for each in shown(designer.window, QAbstractButton) if name in (each.text(), each.accessibleName()))
    )


def test_welcome_and_the_steps(opened):
    take(opened(), "welcome")
    designer = opened("nessies-maze")
    take(designer, "editor")
    designer.window.go_to("test", "balance")
    balance = designer.window.steps.test.balance
    designer.qtbot.waitUntil(lambda: balance.balance is not None, timeout=PATIENCE_MS)
    balance.folds["heat"].set_open(True)
    designer.pick(balance.heat.box, balance.heat.box.itemText(1))
    take(designer, "balance")
    designer.window.go_to("print")
    (printing := Printing(designer)).form.sheets.choose(2)
    printing.settle()
    take(designer, "print")


def test_the_tutorial(opened):
    designer = opened("class-quiz", is_guided=True)
    (title,) = (each for each in designer.board.texts if each.style == "title")
    designer.double_click((title.x, title.y))
    designer.canvas.typist.selectAll()
    QTest.keyClicks(designer.canvas.typist, "Ocean Quiz")
    designer.keys("Return")
    designer.push(shown(designer.window.notice, QAbstractButton)[0])
    designer.document.select(())
    designer.window.go_to("rules")
    QApplication.focusWidget().insertPlainText(QUESTIONS)
    take(designer, "rules")
    designer.window.go_to("look")
    press(designer, "Loch")
    take(designer, "tutorial")
    designer.command("Playtest")
    session = designer.window.playtest.session
    session.delay = 0

    def is_at_a_question():
        if not session.is_judging and session.awaits_human:
            session.restart() if session.outcome else session.step()
        return session.is_judging

    designer.qtbot.waitUntil(is_at_a_question, timeout=20_000)
    take(designer, "playtest")


def test_look_and_testers(opened, tmp_path):
    designer = opened("jungle-maze")
    designer.window.go_to("look")
    take(designer, "look")
    designer = opened("quiz-race")
    testers = designer.window.steps.test.testers
    testers.add([a_class(tmp_path, designer.board, 8)])
    designer.qtbot.waitUntil(lambda: not testers.inbox.is_busy, timeout=PATIENCE_MS)
    take(designer, "testers")


def test_paths_and_problems(opened):
    draw_a_maze(designer := opened())
    designer.keys("V")
    designer.document.select(space_refs([designer.at(300, 380).id]))
    take(designer, "paths")
    designer = opened("little-loch")
    (start,) = (each for each in designer.board.spaces if each.kind == "start")
    gone = sorted(designer.board.spaces, key=lambda each: math.dist((each.x, each.y), (start.x, start.y)))[2]
    designer.document.select(space_refs([gone.id]))
    designer.keys("Shift+Del")
    take(designer, "problem")


def test_walls(opened):
    designer = opened()
    designer.window.filing.adopt(blank_board("puzzle"))
    designer.keys("Shift+S")
    designer.drag((58, 80), (150, 80), (150, 170), (275, 170), (275, 98), (222, 98), (222, 242), (365, 242))
    designer.keys("Shift+L")
    designer.drag((78, 190), (135, 250), modifiers=SHIFT)
    designer.keys("Shift+W")
    designer.move((330, 143))
    take(designer, "walls")


def test_families(opened):
    make_ludo(designer := opened())
    designer.canvas.pointer = None
    take(designer, "ludo")


def test_dialogs(opened, tmp_path):
    designer = opened()
    stops = [(90 + 56 * at, 300 + 150 * math.sin(at * 0.8)) for at in range(12)]
    inks = "#f9a03f", "#f7e15b", "#5fc48f", "#6a9be8", "#c68be0", "#ef6f6c"
    trees = [
        polygon(x, y, 34, 3, -90, "#6fa678") for x, y in ((90, 110), (190, 150), (420, 480), (660, 90), (730, 130))
    ]
    line = stroke("M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in stops))
    spots = [spot(x, y, str(at + 1), 26, inks[at % 6]) for at, (x, y) in enumerate(stops)]
    (path := tmp_path / "walk.svg").write_bytes(svg(*trees, line, *spots, text(400, 550, "Forest Walk", 40)))
    (drawing := Opened(path)).render()
    (dialog := drawing.dialog(designer.window)).show()
    dialog.resize(1000, 640)
    take(designer, "import", dialog)
    dialog.reject()
    (dialog := BriefDialog(designer.window.background, lambda: designer.board, designer.window)).show()
    dialog.resize(1200, 640)
    dialog.seed.setValue(2674)
    dialog.start_button.click()
    take(designer, "brief", dialog)
    dialog.reject()


def test_a_new_maze(opened):
    designer = opened()

    def choose(dialog):
        dialog.seed = 1
        dialog.name.setText("EMMA")
        designer.push(dialog.theme.chips["space"])
        dialog.resize(1180, 640)
        designer.qtbot.waitUntil(lambda: not dialog.is_making, timeout=PATIENCE_MS)
        take(designer, "new-maze", dialog)
        dialog.reject()

    designer.in_dialog(lambda: designer.command("New Maze…"), choose)


def test_a_book(opened):
    (designer := opened()).window.filing.adopt(make_book(BookBrief(seed=1, theme="jungle")))
    designer.document.turn_to(5)
    designer.keys("Ctrl+5")
    Printing(designer).settle()
    take(designer, "book")
