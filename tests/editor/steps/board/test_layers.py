import pytest
from PySide6.QtCore import QMimeData, QPointF, QRect, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runeboard_engine import Art
from runeboard_engine.edits.basic import Ref, put
from tests.editor.designer import CONTROL, LEFT, PLAIN, SHIFT
from tests.engine.edits.test_layering import BOARD, FAR, OWL, WHALE, order

EYE, LOCK = 1, 2


@pytest.fixture
def designer(new_designer):
    designer = new_designer(BOARD)
    designer.window.go_to("board", "layers")
    return designer


def item(designer, title):
    QApplication.processEvents()
    return next(each for each in designer.window.steps.board.layers.items_shown() if each.text(0) == title)


def click(designer, title, column=0):
    layers = designer.window.steps.board.layers
    place = layers.visualRect(layers.indexFromItem(item(designer, title), column)).center()
    QTest.mouseClick(layers.viewport(), LEFT, PLAIN, place)


def art(designer, id):
    return next(each for each in designer.board.art if each.id == id)


def ink(designer, x, y):
    return designer.canvas.grab().toImage().pixel(designer.canvas.viewport.to_widget(x, y).toPoint())


def test_the_list_runs_from_front_to_back_and_selects(designer):
    click(designer, "Owl")
    titles = [each.text(0) for each in designer.window.steps.board.layers.items_shown()]
    assert (titles[:6], designer.document.selection) == (
        ["Hoot", "Spaces", "Owl", "Sun", "Whale", "Kraken zones"],
        {OWL},
    )
    designer.click((200, 150))
    assert (item(designer, "Sun").isSelected(), item(designer, "Owl").isSelected()) == (True, False)


def test_what_is_hidden_is_neither_seen_nor_picked_but_is_played(designer):
    seen = ink(designer, 202, 152), ink(designer, 192, 26)
    click(designer, "Sun", EYE)
    click(designer, "Spaces", EYE)
    assert all(
        now != before for now, before in zip((ink(designer, 202, 152), ink(designer, 192, 26)), seen, strict=True)
    )
    designer.click((200, 150), (192, 24), modifiers=SHIFT)
    assert designer.document.selection == set()
    designer.keys("Ctrl+A")
    assert {field for field, _ in designer.document.selection} == {"art", "texts", "zones"}
    assert designer.issues() == {}
    designer.keys("F5")
    assert (designer.canvas.board.layers.hidden, len(designer.canvas.board.spaces)) == ((), 9)
    designer.keys("Esc", "Shift+H")
    assert designer.board == BOARD


def test_the_legend_and_the_numbers_stay_when_spaces_are_hidden(new_designer):
    board = put(BOARD, Art(id="key", name="legend", x=150, y=150)).replace(numbered_from=1)
    designer = new_designer(board)

    def seen():
        corners = [
            designer.canvas.viewport.to_widget(*each).toPoint()
            for each in ((187, 19), (197, 29), (120, 120), (180, 180))
        ]
        return [designer.canvas.grab(QRect(*pair)).toImage() for pair in (corners[:2], corners[2:])]

    before = seen()
    designer.click("s0")
    designer.keys("H")
    assert (designer.board.layers.hidden, seen()) == (("spaces/s0",), before)
    designer.window.go_to("board", "layers")
    click(designer, "1 hidden space", EYE)
    assert designer.board == board


def test_what_is_locked_cannot_be_dragged_nudged_or_deleted(designer):
    click(designer, "Sun", LOCK)
    designer.click("s7")
    designer.keys("Ctrl+L")
    locked = designer.board
    for place in ((200, 150), (192, 24)):
        designer.drag(place, (210, 100), (215, 110))
        designer.click(place)
        designer.drag(place, (210, 100), (215, 110), modifiers=CONTROL)
        designer.keys("Left", "Del", "M", "D")
        designer.click(place)
        designer.keys("V")
    assert (designer.board, designer.window.notice.text[:15]) == (locked, "That is locked.")
    assert not designer.board.space("s7").locked
    designer.keys("Ctrl+A", "Down")
    assert (art(designer, "far").y, art(designer, "owl").y, designer.board.space("s7").y) == (150, 71, 24)
    click(designer, "Sun", LOCK)
    designer.keys("Esc")
    designer.drag((200, 150), (190, 150), (180, 150))
    assert art(designer, "far").x == 180


def test_a_group_is_picked_and_moved_as_one(designer):
    designer.click((200, 150), "s8", modifiers=SHIFT)
    designer.keys("Ctrl+J", "Esc")
    designer.drag((200, 150), (195, 150), (190, 150))
    assert (art(designer, "far").x, designer.board.space("s8").x) == (190, 206)
    designer.keys("Esc")
    designer.click((190, 150), modifiers=CONTROL)
    assert designer.document.selection == {FAR}
    item(designer, "Group 1").setText(0, "<b>Goal</b>")
    click(designer, "<b>Goal</b>")
    assert (designer.board.groups[0].name, designer.document.selection) == ("<b>Goal</b>", {FAR, Ref("spaces", "s8")})
    designer.keys("Ctrl+Shift+J")
    assert designer.board.groups == ()


def test_the_order_changes_by_key_and_by_a_drop_and_decides_what_is_picked(designer):
    designer.click((85, 44))
    assert designer.document.selection == {OWL}
    designer.keys("Ctrl+[", "Esc")
    designer.click((85, 44))
    assert (order(designer.board), designer.document.selection) == ("zones owl whale far spaces t", {WHALE})
    layers, content = designer.window.steps.board.layers, QMimeData()
    top = QPointF(layers.visualItemRect(item(designer, "Hoot")).topLeft()) + QPointF(30, 2)
    layers.dropEvent(QDropEvent(top, Qt.DropAction.MoveAction, content, LEFT, PLAIN))
    assert order(designer.board) == "zones owl far spaces t whale"
