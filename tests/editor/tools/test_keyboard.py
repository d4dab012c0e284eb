from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from runeboard_editor.canvas.key_cursor import next_space
from runeboard_editor.widgets.design.scheme import colors
from runeboard_engine.edits.basic import blank_board, space_refs
from tests.builders import line


def test_a_race_is_made_checked_and_played_with_keys_alone(new_designer):
    designer = new_designer(blank_board("dice"))
    designer.keys("A", "Return", "Return", "S", *["Right", "Return"] * 6, "Down", "Return", "E", "Return")
    assert [space.kind for space in designer.board.spaces] == ["start", *["plain"] * 6, "end"]
    assert designer.issues() == {}
    designer.keys("F5")
    assert designer.window.playtest.is_running
    assert designer.canvas.key_point is None
    designer.window.playtest.session.delay = 0

    def is_won():
        designer.keys("Space")
        return designer.window.playtest.session.match.outcome is not None

    designer.qtbot.waitUntil(is_won, timeout=90_000)


def test_enter_begins_and_ends_a_stroke_of_the_brush(new_designer):
    designer = new_designer(blank_board("dice"))
    designer.keys("Return", "Return", *["Right"] * 10, *["Down"] * 4, "Return")
    assert (len(designer.board.spaces) > 14, designer.issues()) == (True, {})


def test_control_goes_from_space_to_space_and_arrows_still_nudge(new_designer):
    designer = new_designer(board := line("start red blue end").replace(width=300, height=200))
    designer.keys("Ctrl+Right")
    assert designer.document.selection == space_refs(["s0"])
    designer.keys("Ctrl+Right", "Ctrl+Shift+Right", "Down")
    assert [space.y - board.spaces[0].y for space in designer.board.spaces] == [0, 1, 1, 0]


def test_tab_shows_the_cursor_and_a_ring_and_the_mouse_puts_them_away(new_designer):
    designer = new_designer(blank_board("dice"))

    def has_ring():
        return designer.canvas.grab().toImage().pixelColor(1, 100) == QColor(colors().focus)

    designer.canvas.clearFocus()
    designer.canvas.setFocus(Qt.FocusReason.TabFocusReason)
    assert (has_ring(), designer.canvas.key_point is None) == (True, False)
    designer.move((100, 100))
    assert (has_ring(), designer.canvas.key_point is None) == (False, True)


def test_control_up_leaves_a_row_that_is_not_quite_level():
    board = line("start red blue end")
    places = (50, 200), (72, 199.5), (94, 200), (50, 100)
    board = board.replace(spaces=[each.replace(x=x, y=y) for each, (x, y) in zip(board.spaces, places, strict=True)])
    assert next_space(board, places[0], (0, -1)).id == "s3"


def test_the_ring_goes_all_the_way_round(new_designer):
    designer = new_designer(blank_board("dice"))
    designer.keys("Right")
    corner = designer.canvas.mapTo(designer.window, designer.canvas.rect().bottomRight())
    assert designer.window.grab().toImage().pixelColor(corner.x() - 1, corner.y() - 40) == QColor(colors().focus)
