"""The designer's pieces and faces on the page."""

import io

import pytest
from PIL import Image

from runeboard_engine import Card
from runeboard_samples import sample
from tests.builders import line
from tests.portraits import CYAN, MAGENTA, asset

NAME = '<b>"שרה" #1'


def color_of(element):
    image = Image.open(io.BytesIO(element.screenshot())).convert("RGB")
    return pytest.approx(image.getpixel((image.width // 2, image.height // 2)), abs=10)


def test_photo_pieces_are_chosen_played_kept_and_recorded(visit):
    pieces = [{"name": NAME, "picture": id} for id in ("mum", "dad")]
    board = line("start . . . . . . . . end", "dice").replace(assets=[asset(), asset("dad", CYAN)], pieces=pieces)
    visitor = visit(board)
    page = visitor.page
    assert [each.get_attribute("placeholder") for each in page.locator("#seats input").all()] == [NAME, f"{NAME} 2"]
    assert [color_of(each) for each in page.locator("#seats .piece").all()] == [MAGENTA, CYAN]
    page.locator("#seats .piece").first.click()
    visitor.start("human", "human")
    page.reload()
    visitor.look()
    assert page.locator("#players .name").all_text_contents() == ["Yellow", f"{NAME} 2"]
    assert color_of(page.locator("#players li > .icon").last) == CYAN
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
    picture = visitor.page.locator("#card .icon")
    assert color_of(picture) == MAGENTA
    assert picture.bounding_box()["width"] > 120
