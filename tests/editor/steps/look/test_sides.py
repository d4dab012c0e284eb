"""The colors of starts, and the rivals, on the Pieces page."""

from runeboard_editor.steps.look.pieces_page import PiecesPage
from runeboard_engine.board.model import COLORS
from runeboard_engine.words.sides import start_colors
from tests.builders import known


def page_for(new_designer, name):
    designer = new_designer(known(f"families/{name}"))
    page = PiecesPage(designer.window.document)
    page.setParent(designer.window)
    page.refresh()
    return designer, page


def test_a_start_trades_its_color_with_the_one_that_had_it(new_designer):
    designer, page = page_for(new_designer, "cross-and-circle")
    page.cards[0].color.widget.activated.emit(COLORS.index("green"))
    assert start_colors(designer.board) == {"red": "green", "blue": "blue", "green": "red", "yellow": "yellow"}


def test_a_rival_is_named_beside_the_pieces(new_designer):
    designer, page = page_for(new_designer, "chase")
    assert page.cards[0].color.widget.isHidden()
    name = page.rivals[0].name.widget
    name.setText("Fox")
    name.setModified(True)
    name.editingFinished.emit()
    assert designer.board.rivals[0].name == "Fox"
