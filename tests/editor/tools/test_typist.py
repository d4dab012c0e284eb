import pytest

from runeboard_editor.tools.titling import typing_on
from runeboard_engine.board import limits
from runeboard_engine.board.parts import Text
from runeboard_engine.edits.basic import blank_board, put


@pytest.mark.parametrize("words", ["C:\\new", "A line.\n" * (limits.LABEL_LENGTH // 8)], ids=["backslash", "long"])
def test_a_text_that_is_opened_and_left_stays_as_it_is(new_designer, words):
    text = Text(id="own", x=100, y=100, text=words)
    designer = new_designer(put(blank_board("dice"), text))
    designer.canvas.type_over(typing_on(designer.document, text))
    designer.keys("Return")
    assert (designer.canvas.typist.is_open, designer.board.texts) == (False, (text,))
