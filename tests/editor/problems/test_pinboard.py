import pytest

from runeboard_editor.problems.pinboard import Message, Pinboard
from runeboard_editor.widgets.pieces import Card
from runeboard_engine.edits.basic import delete, space_refs
from runeboard_engine.words.places import designers_places
from runeboard_samples import sample

BOARD = sample("nessies-maze")
PLAIN = [space for space in BOARD.spaces if not designers_places(BOARD).is_one_of_a_kind(space)]


def name(at):
    return designers_places(BOARD).space(PLAIN[at])


@pytest.fixture
def designer(new_designer):
    return new_designer(BOARD)


def posted(designer, *groups):
    window = designer.window
    pinboard, messages = Pinboard(window, window.document, window.canvas, window.spotlight), []
    for group in groups:
        (card := Card("", "magnify")).setParent(window)
        card.show()
        messages.append(Message(card, "; ".join(map(name, group)), [PLAIN[at].id for at in group]))
    pinboard.post(BOARD, messages)
    return pinboard, [message.card for message in messages]


def test_cards_share_their_numbers_and_only_those_in_view_are_on_the_board(designer):
    bare = designer.canvas.grab().toImage()
    pinboard, (one, other) = posted(designer, [5, 20], [30, 5])
    assert (one.text.text(), other.text.text()) == ("space ①; space ②", "space ③; space ①")
    assert designer.canvas.grab().toImage() != bare
    one.hide()
    assert pinboard.in_view == {1: PLAIN[5].id, 3: PLAIN[30].id}
    other.hide()
    assert designer.canvas.grab().toImage() == bare


def test_a_space_that_cannot_wear_a_number_is_spelled_out(designer):
    pinboard, cards = posted(designer, *([at] for at in range(10)))
    assert [card.text.text() for card in cards[8:]] == ["space ⑨", name(9)]
    designer.window.spotlight.show((), pins=[PLAIN[40].id])
    assert (cards[0].text.text(), pinboard.in_view) == (name(0), {})
    designer.document.edit("Erase", lambda board: delete(board, space_refs([PLAIN[0].id])))
    designer.window.spotlight.clear()
    assert [card.text.text() for card in cards[:2]] == [name(0), "space ①"]
