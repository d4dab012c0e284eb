"""What a tap or a key is taken to mean."""

import pytest

from runeboard_samples import sample
from tests.exporters.web.boards import FORK, LONG_RACE, OPEN_SEA

FOCUSED = "document.activeElement.dataset.space"


@pytest.mark.parametrize("board", [OPEN_SEA, sample("valhalla-hex")], ids=["squares", "hexagons"])
@pytest.mark.in_every_browser
def test_a_tap_beside_a_cell_gives_a_hint_and_one_just_inside_lays(visit, board):
    visitor = visit(board, "phone")
    seen = visitor.start("human")
    while seen["step"] != "lay":
        seen = visitor.step()
    cell = max(seen["targets"], key=lambda target: target["x"])
    reach = board.space(cell["space"]).radius * visitor.page.box("#sheet")["width"] / board.width
    visitor.page.tap(cell["x"] + reach + 3, cell["y"])
    assert visitor.look()["tiles"] == seen["tiles"]
    assert visitor.page.text_content("#hint") == "Not there. Choose a glowing space."
    visitor.page.tap(cell["x"] + reach - 3, cell["y"])
    assert visitor.look()["tiles"] == [*seen["tiles"], cell["space"]]


def test_a_lone_cell_has_a_pointer_and_cells_side_by_side_have_none(visit):
    for board, steps, counts in [(sample("valhalla-quest"), 0, (2, 2)), (OPEN_SEA, 2, (4, 0))]:
        visitor = visit(board, "phone")
        visitor.start("human")
        visitor.step(steps)
        assert (visitor.page.count(".target"), visitor.page.count(".pointer")) == counts


def test_a_spot_forgives_a_tap_on_the_scenery_but_not_one_on_its_neighbor(visit):
    visitor = visit(FORK.replace(spaces=[space.replace(radius=14) for space in FORK.spaces]), "phone")
    visitor.start("human")
    spot = visitor.step()["targets"][0]
    scale = visitor.page.box("#sheet")["width"] / FORK.width
    visitor.page.tap(spot["x"] - 18 * scale, spot["y"])
    assert visitor.look()["step"] == "move"
    visitor.page.tap(spot["x"], spot["y"] + 14 * scale + 8)
    assert visitor.look()["pawns"] == [spot["space"]]


@pytest.mark.in_every_browser
def test_enter_goes_on_with_the_game_after_any_tool(visit):
    visitor = visit(LONG_RACE)
    page = visitor.page
    visitor.start("human")
    for number, tool in enumerate(["zoom-in", "zoom-fit", "rules", "send", "new-game", "remark"], 1):
        page.click(f"#{tool}")
        page.press("Escape", "Enter")
        assert visitor.look()["pawns"] == [f"s{number}"]
    page.click("#undo")
    page.press("Enter")
    assert visitor.look()["pawns"] == ["s6"]
    page.focus("#undo")
    page.press("Enter", "Enter")
    assert visitor.look()["pawns"] == ["s6"]


@pytest.mark.in_every_browser
def test_an_arrow_moves_the_focus_its_own_way_and_the_focus_is_no_tile(visit):
    visitor = visit(OPEN_SEA)
    page = visitor.page
    visitor.start("human")
    page.press("Enter", "Enter")
    assert page.evaluate(FOCUSED) == "c0"
    for key, cell in [("Up", "c0"), ("Down", "c2"), ("Left", "b1"), ("Left", "b1"), ("Right", "d1"), ("Up", "c0")]:
        page.press(f"Arrow{key}")
        assert page.evaluate(FOCUSED) == cell
    look = """[...document.querySelectorAll(".target")].map((each) => [
      getComputedStyle(each.querySelector(".corners")).visibility,
      getComputedStyle(each.querySelector(".ghost")).opacity,
    ])"""
    # WebKit's window has no focus under test, and then nothing in it shows any.
    corners = "visible" if page.evaluate("document.hasFocus()") else "hidden"
    assert page.evaluate(look) == [[corners, "0.6"], *[["hidden", "0.6"]] * 3]
    page.press("ArrowLeft", "Enter")
    assert visitor.look()["tiles"] == ["c1", "b1"]
