from collections import Counter

import pytest

from runeboard_editor.starting import opening
from runeboard_editor.starting.kinds import KINDS
from runeboard_editor.starting.ready_layouts import layouts_for
from runeboard_engine import check
from runeboard_engine.appearance.yards import yards_of

LUDO = next(kind for kind in KINDS if kind.title == "Ludo")


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.title)
def test_every_ready_layout_can_be_played(kind):
    blank = opening.blank(kind)
    for layout in layouts_for(blank):
        board = layout.make(blank)
        assert len(board.spaces) > 40
        assert [issue.code for issue in check(board)] == [], layout.title
        assert {space.type for space in board.spaces} - {None} == {own.id for own in blank.types}


def test_a_blank_ludo_is_one_click_from_four_lanes_and_yards(new_designer):
    designer = new_designer(opening.blank(LUDO))
    designer.push_titled(designer.window.blank_offer.buttons, "Cross with lanes")
    board = designer.board
    assert sorted(Counter(space.owner for space in board.spaces).values()) == [4, 4, 4, 4, 40]
    assert [len(yard.places) for yard in yards_of(board).values()] == [4] * 4
    assert [each.title for each in layouts_for(opening.blank(KINDS[0]))] == ["Zigzag", "Spiral"]


def test_a_path_for_ludo_has_no_colors_that_look_like_lanes():
    blank = opening.blank(LUDO)
    assert {space.color for space in layouts_for(blank)[-1].make(blank).spaces} == {None}


def test_the_offer_makes_way_for_a_stroke_and_is_gone_after_it(new_designer):
    designer = new_designer(opening.blank(KINDS[0]))
    offer, canvas = designer.window.blank_offer, designer.canvas
    assert offer.card.isVisible()
    assert canvas.childAt(offer.invitation.mapTo(canvas, offer.invitation.rect().center())) is None
    designer.press((210, 140))
    designer.move((300, 140))
    assert (offer.card.isVisible(), offer.buttons.isVisible()) == (False, False)
    designer.release((380, 140))
    assert (bool(designer.board.spaces), offer.buttons.isVisible()) == (True, False)
    designer.command("Undo")
    assert offer.buttons.isVisible()


def test_one_click_takes_a_ready_layout_or_the_tool(new_designer):
    designer = new_designer(opening.blank(KINDS[0]))
    offer = designer.window.blank_offer
    designer.keys("V")
    designer.push_titled(offer.buttons, "Draw a path")
    assert designer.window.toolbox.current == "brush"
    designer.push_titled(offer.buttons, "Spiral")
    assert ({"start", "end"} <= {space.kind for space in designer.board.spaces}, offer.card.isVisible()) == (
        True,
        False,
    )
    assert designer.document.history.count() == 1


def test_the_offer_makes_way_for_a_stroke_of_the_keys(new_designer):
    designer = new_designer(opening.blank(KINDS[0]))
    designer.keys("Return", "Return", "Right")
    assert not designer.window.blank_offer.card.isVisible()
    designer.keys("Esc")
    assert designer.window.blank_offer.card.isVisible()
