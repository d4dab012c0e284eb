"""Live paths, symmetry, numbers and a new page, through the real tools."""

import math

import pytest

from runeboard_editor.tools.bending import grips_of
from runeboard_engine.board.numbering import numbers_of
from runeboard_engine.edits.basic import blank_board, ref
from runeboard_engine.edits.live_paths.bending import course_of
from runeboard_samples import sample
from tests.editor.designer import CONTROL, SHIFT
from tests.engine.edits.live_paths.test_paths import WAVE, is_even, place, spots
from tests.engine.edits.test_symmetry import is_symmetric


@pytest.fixture
def designer(new_designer):
    designer = new_designer(blank_board("dice"))
    designer.keys("B")
    designer.drag(*WAVE)
    designer.keys("V", "Esc")
    return designer


def pull(designer, start, by, **options):
    designer.drag(start, (start[0] + by[0] / 2, start[1] + by[1] / 2), (start[0] + by[0], start[1] + by[1]), **options)


def nearest(board, point):
    return min(math.dist(place(each), point) for each in board.spaces)


@pytest.mark.parametrize("share", [0, 0.5])
def test_a_spot_or_a_link_bends_the_path_in_one_step(designer, share):
    before, (one, other) = designer.board, spots(designer.board)[8:10]
    x, y = one.x + (other.x - one.x) * share, one.y + (other.y - one.y) * share
    pull(designer, (x, y), (0, 60))
    assert (is_even(spots(designer.board)), nearest(designer.board, (x, y + 60)) < 15) == (True, True)
    designer.keys("Ctrl+Z")
    assert designer.board == before


def test_a_handle_shapes_only_the_curve_near_it(designer):
    designer.click(spots(designer.board)[0].id)
    grips = grips_of(designer.board, designer.board.paths[0])
    x, y = grips[2].tolist()
    pull(designer, (x, y), (0, 25))
    line = course_of(designer.board, designer.board.paths[0]).line
    misses = [min(math.dist(point, each) for each in line) for point in ((x, y + 25), *grips[[0, 1, 3, 4]])]
    assert max(misses) < 5


def test_the_end_of_a_path_can_be_pulled(designer):
    last = spots(designer.board)[-1]
    pull(designer, place(last), (0, 50))
    assert place(spots(designer.board)[-1]) == pytest.approx((last.x, last.y + 50), abs=0.01)
    assert is_even(spots(designer.board))


def test_escape_drops_a_bend(designer):
    before, spot = designer.board, spots(designer.board)[5]
    designer.press(spot.id)
    designer.move((spot.x, spot.y + 40))
    designer.keys("Esc")
    designer.release((spot.x, spot.y + 40))
    assert designer.board is before


def test_control_places_one_spot_by_hand(designer):
    before, spot = designer.board, spots(designer.board)[8]
    pull(designer, place(spot), (0, 30), modifiers=CONTROL)
    assert [each.id for each in designer.board.spaces if each not in before.spaces] == [spot.id]
    tick = designer.window.steps.board.inspector.widget_for("pinned")
    assert tick.isChecked()
    tick.click()
    assert (designer.board.paths[0].pinned, is_even(spots(designer.board))) == ((), True)


def test_the_inspector_sets_the_number_and_the_size(designer):
    designer.click(spots(designer.board)[9].id)
    designer.type_into("count", "3")
    designer.type_into("count", "24")
    assert (len(designer.board.spaces), designer.issues().keys()) == (24, set())
    designer.type_into("spot_radius", "12")
    fewer = len(designer.board.spaces)
    assert designer.window.notice.text == f"To make room, this path now has {fewer} spaces and not 24."
    designer.type_into("count", "1")
    assert (len(designer.board.spaces), designer.window.notice.text) == (fewer, "A path has 2 to 1,999 spaces.")


@pytest.mark.parametrize(("keys", "paths"), [("Del", 1), ("Shift+Del", 2)])
def test_delete_closes_the_gap_unless_asked_not_to(designer, keys, paths):
    designer.click(spots(designer.board)[5].id)
    designer.keys(keys)
    assert len(designer.board.paths) == paths


def test_so_does_the_eraser(designer):
    designer.keys("D")
    designer.click(spots(designer.board)[5].id)
    assert len(designer.board.paths) == 1
    designer.click(spots(designer.board)[5].id, modifiers=SHIFT)
    assert len(designer.board.paths) == 2


def test_a_run_is_made_ordinary_and_live_again(designer):
    spot = spots(designer.board)[5]
    designer.click(spot.id)
    designer.command("Make Rigid")
    assert designer.board.paths == ()
    designer.keys("Q", "W")
    assert (
        designer.document.selection
        == {ref(each) for each in spots(designer.board)}
        == set(map(ref, designer.board.spaces))
    )


def test_symmetry_holds_while_drawing_bending_and_erasing(new_designer):
    designer = new_designer(blank_board("nessie"))
    designer.pick(designer.window.toolbox.symmetry, "Mirror left and right")
    designer.keys("B")
    designer.drag((40, 250), (60, 150), (120, 80), (207, 60))
    designer.keys("A")
    designer.click(designer.at(40, 250).id)
    designer.keys("S")
    designer.click((80, 270))
    designer.keys("V")
    pull(designer, place(designer.at(60, 150)), (30, 10))
    designer.type_into("count", "11")
    designer.keys("D")
    designer.click(designer.at(120, 80).id)
    board = designer.board
    assert (is_symmetric(board, "left-right"), len(board.links)) == (True, len(board.spaces) - 1)
    assert sum(space.kind == "start" for space in board.spaces) == 2


def test_symmetry_paints_cells_in_and_out(new_designer):
    designer = new_designer(blank_board("valhalla"))
    designer.pick(designer.window.toolbox.symmetry, "Turn in quarters")
    designer.keys("C")
    designer.drag((210, 76), (210, 148))
    assert (len(designer.board.spaces), len(designer.board.links)) == (17, 16)
    designer.click((210, 76))
    assert len(designer.board.spaces) == 13


def test_a_new_page_offers_to_spread_the_layout(designer):
    notice, right = designer.window.notice, max(space.x for space in designer.board.spaces)
    designer.type_into("width", "600")
    designer.type_into("height", "400")
    assert (notice.isVisible(), max(space.x for space in designer.board.spaces)) == (True, right)
    designer.push_titled(notice, "Spread")
    assert max(space.x for space in designer.board.spaces) > 560
    assert is_even(spots(designer.board))
    designer.type_into("width", "700")
    designer.keys("Ctrl+Z")
    assert not notice.isVisible()


def test_an_old_board_with_typed_numbers_is_revised_from_the_inspector(new_designer):
    designer = new_designer(goose := sample("game-of-the-goose"))
    designer.click(goose.spaces[2].id)
    designer.window.steps.board.inspector.widget_for("bendable")
    designer.push_titled(designer.window.steps.board.inspector, "Make its path bendable")
    designer.type_into("spot_radius", "10")
    designer.type_into("count", "55")
    assert "cannot have fewer" in designer.window.notice.text
    designer.push_titled(designer.window.notice, "Number them automatically")
    typed = {space.id: int(space.label) for space in goose.spaces if space.label.isdecimal()}
    assert typed.items() <= numbers_of(designer.board).items()
    designer.type_into("count", "55")
    designer.type_into("count", "80")
    board = designer.board
    assert (len(board.spaces), board.paths[0].pinned, designer.issues()) == (80, (), {})
    assert {space.color for space in board.spaces[55:]} == {None}


def test_numbers_are_turned_on_and_off(designer):
    action = designer.window.menus.actions["Number the Spaces"]
    designer.keys("N")
    assert (designer.board.numbered_from, action.isChecked()) == (1, True)
    designer.document.edit("Theme", lambda board: board.replace(theme="chart"))
    designer.pick(designer.window.steps.board.inspector.widget_for("numbered_from"), "No numbers")
    assert (designer.board.numbered_from, action.isChecked()) == (None, False)
