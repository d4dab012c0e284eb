"""Changing the game's language in the Look step."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runeboard_engine.board.components import Card, Piece
from runeboard_engine.edits.wording import reword, with_names, with_sheet
from runeboard_samples import sample
from runeboard_samples.translation import translated


def choice_of(designer):
    designer.window.go_to("look", "language")
    QApplication.processEvents()
    return designer.window.steps.look.style.language


def made_their_own():
    board = with_sheet(sample("class-quiz"), story="My story", credits="My class", rules=["My rule"])
    deck = board.decks[0]
    return reword(with_names(board, end="My end", coin_plural="My coins"), "goal", "My goal").replace(
        title="My title",
        pieces=[Piece(), Piece(name="My piece")],
        spaces=[space.replace(label="My label") if space.id == "s5" else space for space in board.spaces],
        texts=[*board.texts, {"id": "mine", "x": 200, "y": 280, "text": "My text"}],
        types=[board.types[0], board.types[1].replace(name="My type"), board.types[2]],
        decks=[deck.replace(cards=[*deck.cards, Card(text="My card", answer="1")])],
    )


def test_languages_and_themes_are_in_view_and_one_click_is_one_step(new_designer):
    designer = new_designer(board := sample("class-quiz"))
    designer.window.resize(1366, 700)
    choice = choice_of(designer)
    for button in (*choice.buttons.values(), *designer.window.steps.look.style.themes.tiles.values()):
        assert button.visibleRegion().boundingRect() == button.rect()
    designer.push(choice.buttons["fr"])
    designer.push(choice.buttons["fr"])
    assert (designer.board, designer.document.history.count()) == (translated(board, "fr"), 1)
    assert (choice.buttons["fr"].isChecked(), choice.own_words.isVisible()) == (True, False)
    designer.command("Undo")
    assert designer.board == board
    assert [language for language, button in choice.buttons.items() if button.isChecked()] == ["en"]


def test_english_that_an_earlier_release_left_is_offered_for_translation(new_designer):
    designer = new_designer(sample("birthday").replace(language="de"))
    choice = choice_of(designer)
    assert choice.leftovers.isVisible()
    designer.push(choice.leftovers)
    assert (designer.board.title, choice.leftovers.isVisible()) == ("Alles Gute!", False)


def visit(designer, text):
    listed = choice_of(designer).own_words.list
    (item,) = listed.findItems(text, Qt.MatchFlag.MatchContains)
    listed.scrollToItem(item)
    QTest.mouseClick(listed.viewport(), Qt.MouseButton.LeftButton, pos=listed.visualItemRect(item).center())
    QApplication.processEvents()
    return designer.window.focusWidget()


@pytest.fixture
def in_spanish(new_designer):
    designer = new_designer(made_their_own())
    choice = choice_of(designer)
    assert not choice.own_words.isVisible()
    designer.push(choice.buttons["es"])
    assert choice.own_words.summary.text().startswith("12 texts are your own")
    return designer


def test_each_of_the_designers_texts_leads_to_its_field(in_spanish):
    for what in ("title", "story", "class", "rule", "goal", "end", "coins", "piece", "label", "text", "type"):
        field = visit(in_spanish, f"My {what}")
        assert field.isVisible(), what
        assert (field.property("plainText") or field.property("text")) == f"My {what}"


def test_a_card_leads_to_its_line(in_spanish):
    box = visit(in_spanish, "My card")
    assert box.textCursor().block().text().startswith("My card")
