"""The designer's pieces and faces on the page."""

import pytest

from runeboard_engine import Card
from runeboard_samples import sample
from tests.builders import line
from tests.portraits import CYAN, MAGENTA, asset

NAME = '<b>"שרה" #1'


def color_of(page, selector):
    image = page.screenshot(selector)
    return pytest.approx(image.getpixel((image.width // 2, image.height // 2)), abs=10)


def test_photo_pieces_are_chosen_played_kept_and_recorded(visit):
    pieces = [{"name": NAME, "picture": id} for id in ("mum", "dad")]
    board = line("start . . . . . . . . end", "dice").replace(assets=[asset(), asset("dad", CYAN)], pieces=pieces)
    visitor = visit(board)
    page = visitor.page
    seats = [f"#seats li:nth-child({number})" for number in range(1, page.count("#seats li") + 1)]
    assert [page.evaluate_on(f"{seat} input", "(name) => name.placeholder") for seat in seats] == [NAME, f"{NAME} 2"]
    assert [color_of(page, f"{seat} .piece") for seat in seats] == [MAGENTA, CYAN]
    page.click("#seats .piece")
    visitor.start("human", "human")
    page.reload()
    visitor.look()
    assert page.text_contents("#players .name") == ["Yellow", f"{NAME} 2"]
    assert color_of(page, "#players li:last-child > .icon") == CYAN
    record = visitor.download()
    assert [seat.piece for seat in record.seats] == ["Yellow", f"{NAME} 2"]
    assert not record.board.assets


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_cards_picture_is_shown_large(visit, screen):
    quiz = sample("quiz-race")
    deck = quiz.decks[0].replace(cards=[Card(text="Who is this?", answer="Mum", picture="mum")])
    board = line("start . . . end", "dice").replace(assets=[asset()], tokens=quiz.tokens, decks=[deck])
    visitor = visit(board.replace(rules=board.rules.replace(deck=deck.id)), screen)
    visitor.start("human")
    assert all(button["reachable"] for button in visitor.step()["buttons"])
    assert color_of(visitor.page, "#card .icon") == MAGENTA
    assert visitor.page.box("#card .icon")["width"] > 120
