"""Wherever a number is typed, either decimal mark works, and what is refused is seen to be."""

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QPushButton

from runeboard_editor.starting.brief import BriefDialog
from runeboard_editor.steps.table import STEPS
from runeboard_editor.steps.test.balance.tuning import TuneDialog
from runeboard_editor.widgets.number_boxes import LengthBox, NumberBox, WholeBox
from runeboard_engine import simulate
from runeboard_engine.edits.basic import space_refs
from tests.builders import known
from tests.editor.designer import shown, unfold

BOARD = known("toll-road")


def type_in(box, text, then=Qt.Key.Key_Return):
    box.selectAll()
    QTest.keyClicks(box, text)
    if then:
        QTest.keyClick(box, then)


def test_every_box_is_one_of_ours(new_designer):
    window = new_designer(BOARD).window
    BriefDialog(window.background, lambda: BOARD, window)
    window.playtest.set_up()
    TuneDialog(window.background, BOARD, simulate(BOARD, games=1), window)
    for step in STEPS:
        window.go_to(step)
        unfold(window)
    assert {type(box) for box in window.findChildren(QAbstractSpinBox)} == {LengthBox, NumberBox, WholeBox}


@pytest.mark.parametrize(("text", "value"), [("2,5", 2.5), ("2.25 mm", 2.25), ("3,175", 3.175), ("1/8 in", 3.175)])
def test_a_length_box_takes_either_mark(new_designer, text, value):
    box = new_designer(BOARD).window.views.grid
    type_in(box, text)
    assert (box.value(), box.text(), box.complaint) == (value, f"Grid {value} mm", None)


@pytest.mark.parametrize(("text", "words"), [("2,5,", "not a number"), ("500", "not from 0.5 to 100"), ("x", "length")])
def test_a_box_says_what_it_refuses(new_designer, text, words):
    box = new_designer(BOARD).window.views.grid
    type_in(box, text)
    assert (box.text(), box.complaint.isVisible(), words in box.complaint.text()) == ("Grid 5 mm", True, True)


def test_the_inspector(new_designer):
    designer = new_designer(BOARD)
    designer.type_into("width", "400,5")
    designer.type_into("width", "1,000")
    assert (designer.board.width, designer.window.notice.isVisible()) == (400.5, True)
    assert "could mean 1 or 1000" in designer.window.notice.text
    designer.document.select(space_refs(["s1"]))
    designer.type_into("radius", "7,125")
    designer.type_into("x", "1,000")
    assert (designer.board.space("s1").radius, designer.board.space("s1").x) == (7.125, BOARD.space("s1").x)


def test_a_whole_box_refuses_a_fraction(new_designer):
    designer = new_designer(BOARD)
    designer.window.go_to("rules", "options")
    unfold(designer.window)
    box = shown(designer.window.steps.rules.panel, WholeBox)[0]
    type_in(box, "2,5")
    assert (designer.board, "not a whole number" in box.complaint.text()) == (BOARD, True)


def test_a_dialog_does_not_go_on_with_a_value_that_was_refused(new_designer):
    designer = new_designer(BOARD)
    designer.document.select(space_refs(["s1"]))

    def operate(dialog):
        box, ok = (
            dialog.findChild(NumberBox),
            next(each for each in dialog.findChildren(QPushButton) if "OK" in each.text()),
        )
        type_in(box, "half")
        assert dialog.isVisible()
        type_in(box, "half", then=None)
        ok.click()
        assert dialog.isVisible()
        type_in(box, "62,5", then=None)
        ok.click()

    designer.in_dialog(lambda: designer.command("Scale…"), operate)
    assert designer.board.space("s1").radius == 9 * 0.625


def test_the_command_line(run, tmp_path):
    assert run("export", "little-loch", "-o", tmp_path / "a.png", "--bleed", "3,175", "--dpi", 40)[0] == 0
    assert Image.open(tmp_path / "a.png").width == round((297 + 6.35) / 25.4 * 40)
    assert run("tune", "little-loch", "--minutes", "3,9", "--lead", "9,5", "-o", tmp_path / "b.json")[0] == 0
    status, _, complaint = run("generate", "--turns", "1,000", "-o", tmp_path / "c.json")
    assert (status, "could mean 1 or 1000" in complaint) == (2, True)
    said = run("sweep", "little-loch", "--option", "seconds_per_turn", "--values", "2,5", "--games", 10)[1]
    assert ("= 2:" in said, "= 5:" in said) == (True, True)
