"""What somebody who has not read the manual tries first."""

import math
import random

import pytest
import shapely
from PySide6.QtCore import Qt

from runeboard_engine.appearance.monsters import monsters
from runeboard_engine.board.paths import neighbors_of
from runeboard_engine.edits.basic import blank_board
from tests.editor.designer import SHIFT
from tests.engine.edits.live_paths.test_weaving import shaky


@pytest.fixture
def designer(new_designer):
    designer = new_designer(blank_board("nessie"))
    designer.drag((60, 150), (200, 150), (360, 150))
    return designer


def kinds(designer):
    return [space.kind for space in designer.board.spaces]


def type_in_place(designer, words, then="Return"):
    assert designer.window.focusWidget() is designer.canvas.typist
    designer.qtbot.keyClicks(designer.canvas.typist, words)
    designer.keys(then)


@pytest.mark.parametrize("game", ["nessie", "dice"])
def test_the_first_stroke_is_a_game_and_its_end_moves_on(new_designer, game):
    designer = new_designer(blank_board(game))
    designer.keys("B")
    designer.drag((60, 150), (150, 150), (250, 150))
    ends = kinds(designer).count("end")
    assert (kinds(designer)[0], kinds(designer)[-1], designer.issues()) == ("start", "end", {})
    designer.drag((255, 156), (300, 190), (360, 200))
    assert kinds(designer) == ["start", *["plain"] * (len(kinds(designer)) - 1 - ends), *["end"] * ends]
    assert (len(designer.board.art), designer.board.art[-1].x > 300, designer.issues()) == (2, True, {})


def test_a_branch_that_misses_the_path_a_little_joins_it(designer):
    designer.drag(*shaky([(130, 128), (140, 70), (250, 70), (262, 165)], random.Random(0)))
    assert sorted(map(len, neighbors_of(designer.board.links).values()))[-3:] == [2, 3, 3]
    assert designer.issues() == {}


def test_two_clicks_or_one_drag_make_a_passage_and_shift_adds_a_mouth(designer):
    ids, steps = [space.id for space in designer.board.spaces], designer.document.history.count()
    designer.keys("P")
    designer.click(ids[1])
    assert designer.board.passages == ()
    designer.click(ids[5], ids[2], ids[7])
    designer.drag(ids[3], (200, 100), ids[9])
    designer.click(ids[11], modifiers=SHIFT)
    assert [[ids.index(id) for id in each.spaces] for each in designer.board.passages] == [[1, 5], [2, 7], [3, 9, 11]]
    assert designer.document.history.count() == steps + 4


@pytest.mark.parametrize("end", [(260, 210), (260, 120)])
def test_a_drag_makes_a_round_zone_with_its_kraken(designer, end):
    designer.keys("K")
    designer.drag((170, 120), (215, (120 + end[1]) / 2), end)
    area = shapely.Polygon(designer.board.zones[0].polygon)
    assert area.bounds[::2] == pytest.approx((170, 260), abs=4)
    assert 0.7 < area.area / area.envelope.area < 0.85
    assert len(monsters(designer.board)) == 1


def test_a_loop_gives_its_outline_and_clicks_give_corners(designer):
    corners = [(100, 180), (220, 180), (160, 280)]
    designer.keys("K")
    designer.drag(*shaky([*corners, corners[0], (115, 178)], random.Random(0), 1))
    designer.click((250, 40), (330, 40), (330, 100), (250, 40))
    loop, clicked = designer.board.zones
    assert shapely.Polygon(loop.polygon).symmetric_difference(shapely.Polygon(corners)).area < 600
    assert clicked.polygon == ((250, 40), (330, 40), (330, 100))


def test_a_title_is_invited_and_typed_in_place(designer):
    designer.push(designer.canvas.title_button)
    type_in_place(designer, "Mia's Loch")
    (banner,) = designer.board.texts
    assert (designer.board.title, banner.style, designer.canvas.title_button.isVisible()) == (
        "Mia's Loch",
        "title",
        False,
    )
    designer.double_click((banner.x, banner.y))
    type_in_place(designer, "Never mind", "Esc")
    assert designer.board.title == "Mia's Loch"
    designer.keys("T")
    designer.click((banner.x, banner.y))
    designer.qtbot.keyClicks(designer.canvas.typist, "Deep Loch")
    assert designer.document.with_draft().title == "Deep Loch"
    designer.canvas.setFocus()
    assert (designer.board.title, [each.text for each in designer.board.texts]) == ("Deep Loch", [""])


@pytest.mark.parametrize("modifiers", [Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier])
def test_the_grotto_is_seen_to_move_with_its_space(designer, modifiers):
    def grotto():
        return next(art for art in designer.board.art if art.name == "grotto")

    def color_at(image, art):
        return image.pixelColor(designer.canvas.viewport.to_widget(art.x, art.y).toPoint()).getRgb()

    designer.keys("V", "Esc")
    was, before = grotto(), designer.canvas.grab().toImage()
    # The path is bent by its tip, and a space is moved by itself.
    held = designer.board.space(was.space) if modifiers.value else max(designer.board.spaces, key=lambda each: each.x)
    above = held.x, 80
    designer.press(held.id, modifiers)
    designer.move(above, modifiers)
    during = designer.canvas.grab().toImage()
    designer.release(above, modifiers)
    seen = color_at(during, grotto())
    assert math.dist(seen, color_at(before, was)) < math.dist(seen, color_at(before, grotto()))
    assert grotto().y - was.y == pytest.approx(designer.board.space(was.space).y - 150, abs=0.5)
    assert grotto().y < was.y - 50
