"""The title is the same on the board and in the kit, wherever it is typed."""

import pytest

from runeboard_engine import Board, Text
from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.edits.basic import ref
from runeboard_samples import sample
from tests.exporters import print_tools as tools


def select(designer, text):
    designer.document.select(frozenset([ref(text)]))
    return designer.window.steps.board.inspector.widget_for("text")


def banners(board):
    return [text_of(board, text) for text in board.texts]


def test_a_title_that_is_retyped_on_the_board_is_the_one_in_the_kit(new_designer):
    designer = new_designer(board := sample("class-quiz"))
    assert select(designer, board.texts[0]).text() == board.title
    designer.type_into("text", "Ocean")
    assert (designer.board.title, banners(designer.board)) == ("Ocean", ["Ocean"])
    assert "template's story" in designer.window.notice.text
    pages = [tools.text_of(page) for page in tools.pdf(designer.board, kit=True, fit=True)]
    assert all("Ocean" in text and board.title not in text for text in pages)
    designer.command("Undo")
    assert designer.board == board


@pytest.mark.parametrize("field", ["title", "text"])
def test_a_banner_with_line_breaks_of_its_own_follows_too(new_designer, field):
    designer = new_designer(board := sample("game-of-the-goose"))
    if field == "text":
        assert select(designer, board.texts[0]).text() == "The Game\\nof the Goose"
    designer.type_into(field, "Ducks")
    assert (designer.board.title, banners(designer.board)) == ("Ducks", ["Ducks"])


def test_a_further_banner_keeps_its_own_words(new_designer):
    texts = [Text(id="a", x=99, y=30, style="title"), Text(id="b", x=99, y=99, style="title", text="Hurry!")]
    designer = new_designer(Board(title="Race", texts=texts))
    select(designer, texts[1])
    designer.type_into("text", "Run!")
    assert (designer.board.title, banners(designer.board)) == ("Race", ["Race", "Run!"])


def test_a_banner_that_was_retyped_by_itself_names_the_game_when_it_is_next_typed(new_designer):
    designer = new_designer(Board(title="Old", texts=[text := Text(id="a", x=99, y=30, style="title", text="New")]))
    assert select(designer, text).text() == "New"
    designer.type_into("text", "Newer")
    assert (designer.board.title, banners(designer.board)) == ("Newer", ["Newer"])


def test_a_change_of_style_keeps_the_words_and_names_an_untitled_game(new_designer):
    designer = new_designer(Board(texts=[text := Text(id="a", x=99, y=30, text="Race")]))
    select(designer, text)
    for style, title in (("title", "A banner"), ("plain", "Plain text")):
        designer.pick(designer.window.steps.board.inspector.widget_for("style"), title)
        assert (designer.board.title, banners(designer.board), designer.board.texts[0].style) == (
            "Race",
            ["Race"],
            style,
        )


def test_a_retitled_template_offers_to_drop_its_story(new_designer):
    designer = new_designer(sample("class-quiz"))
    designer.type_into("title", "Ocean")
    assert "The bell is about to ring" in designer.window.notice.text
    designer.push_titled(designer.window.notice, "Remove the story")
    assert (designer.board.title, designer.board.sheet.story) == ("Ocean", "")
