import pytest

from runeboard_editor.starting import opening
from runeboard_editor.starting.kinds import KINDS
from runeboard_editor.starting.ready_layouts import LAYOUTS
from runeboard_engine import check
from runeboard_engine.games.table import game_of


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.title)
def test_every_ready_layout_can_be_played(kind):
    blank = opening.blank(kind)
    for layout in LAYOUTS[game_of(blank).habits.first_tool]:
        board = layout.make(blank)
        assert len(board.spaces) > 40
        assert [issue.code for issue in check(board)] == [], layout.title
        assert {space.type for space in board.spaces} - {None} == {own.id for own in blank.types}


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
