"""A teacher types or pastes all her questions in one box."""

import pypdfium2
import pytest
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runeboard_editor.steps.rules.sections import look_of
from runeboard_engine import Card, load
from runeboard_engine.board import limits
from runeboard_samples import sample
from runeboard_samples.translation import translated
from tests.builders import line
from tests.editor.steps.print.printing import Printing

QUIZ = sample("class-quiz")


def opened(new_designer, board=QUIZ):
    designer = new_designer(board)
    designer.keys("Ctrl+2")
    questions = designer.window.steps.rules.panel.page.questions
    assert designer.window.focusWidget() is questions.box
    return designer, questions


def paste(designer, text):
    QApplication.clipboard().setText(text)
    designer.keys("Ctrl+V")


def cards(board):
    return [(card.text, card.answer) for card in board.decks[0].cards]


def with_cards(*own):
    return QUIZ.replace(decks=[QUIZ.decks[0].replace(cards=own)])


def test_a_french_quiz_gets_ten_questions_and_becomes_a_pdf_in_four_gestures(new_designer, prompts, tmp_path):
    designer, _ = opened(new_designer, french := translated(QUIZ, "fr"))
    paste(designer, "\n".join(f"{n}. Quel est le double de {n}\xa0? {2 * n}" for n in range(1, 11)))
    assert cards(designer.board) == [(f"Quel est le double de {n}\xa0?", str(2 * n)) for n in range(1, 11)]
    deck = designer.board.decks[0]
    assert {deck.effects_of(card) for card in deck.cards} == {french.decks[0].effects}
    designer.keys("Ctrl+5")
    prompts.files = [tmp_path / "quiz.pdf"]
    Printing(designer).save()
    assert (len(pypdfium2.PdfDocument((tmp_path / "quiz.pdf").read_bytes())) > 8, designer.gestures) == (True, 4)


def test_typing_is_one_step_to_undo_and_the_examples_return_to_an_empty_box(new_designer):
    designer, questions = opened(new_designer)
    assert questions.status.text() == "The 18 examples below give way to yours."
    for text, key in (("Name a fruit", "Tab"), ("Fig", "Return"), ("Why?", "Return")):
        QTest.keyClicks(designer.window.focusWidget(), text)
        designer.keys(key)
        designer.qtbot.waitSignal(questions.box.written).wait()
    assert cards(designer.board) == [("Name a fruit", "Fig"), ("Why?", "")]
    assert questions.status.text() == (
        "2 cards. 1 has no answer yet: 'Why?'. Put = between a question and its answer. The examples are gone."
    )
    assert designer.document.history.count() == 1
    designer.keys("Ctrl+A", "Delete", "Tab")
    assert (designer.board, questions.box.hasFocus()) == (QUIZ, False)


def test_the_examples_can_be_kept_and_removed_after_all(new_designer):
    designer, questions = opened(new_designer)
    paste(designer, "Why? So")
    designer.push(questions.keep)
    assert cards(designer.board) == [("Why?", "So"), *cards(QUIZ)]
    assert len(questions.box.toPlainText().splitlines()) == 19
    designer.push(questions.drop)
    assert (cards(designer.board), questions.box.toPlainText()) == ([("Why?", "So")], "Why? So\n")
    questions.box.setFocus()
    designer.keys("Ctrl+Z")
    assert len(questions.box.toPlainText().splitlines()) == 19


def test_the_designers_own_cards_stay_whole_and_a_loss_is_told(new_designer):
    own = Card(text="1. a = b; c", answer="d", count=2, icon="star"), QUIZ.decks[0].cards[0].replace(count=3)
    designer, questions = opened(new_designer, with_cards(*own))
    paste(designer, "Why? So")
    assert designer.board.decks[0].cards == (*own, Card(text="Why?", answer="So"))
    designer.keys("Ctrl+A", "Ctrl+X")
    designer.document.commit_draft()
    assert "1. a = b; c" in questions.status.text()
    designer.keys("Ctrl+V")
    assert designer.board.decks[0].cards[:2] == own


@pytest.mark.parametrize("key", ["Ctrl+Z", "Ctrl+V"])
def test_a_line_that_comes_back_brings_its_picture(new_designer, key):
    designer, questions = opened(new_designer, with_cards(Card(text="Why?", answer="So")))
    page, image = designer.window.steps.rules.panel.page, QImage(40, 40, QImage.Format.Format_RGB32)
    image.fill(0xFF0000)
    QApplication.clipboard().setImage(image)
    page.show_table(True)
    page.paste()
    designer.qtbot.waitUntil(lambda: bool(designer.board.assets))
    page.show_table(False)
    before = designer.board
    designer.keys("Up", "Shift+End", "Ctrl+X")
    questions.box.commit()
    assert not designer.board.assets
    designer.keys(key)
    questions.box.commit()
    assert designer.board == before


def test_what_is_half_typed_is_saved(new_designer, prompts, tmp_path):
    designer, questions = opened(new_designer)
    QTest.keyClicks(questions.box, "Why? Beca")
    prompts.files = [tmp_path / "a.json"]
    designer.keys("Ctrl+S")
    assert (cards(load(tmp_path / "a.json")), questions.box.toPlainText()) == ([("Why?", "Beca")], "Why? Beca")


@pytest.mark.parametrize("text", ["Why" * 9000 + "? So", "Why? So\n" * (limits.CARDS + 1)], ids=["long", "many"])
def test_what_is_refused_stays_in_the_box_with_the_reason(new_designer, text):
    designer, questions = opened(new_designer)
    paste(designer, text)
    assert (designer.board, questions.box.toPlainText()) == (QUIZ, text)
    assert questions.status.text() == designer.document.draft_refusal()
    designer.keys("Ctrl+Z", "Tab")


def test_another_page_asks_before_it_takes_the_place_of_a_refused_list(new_designer, prompts):
    designer, questions = opened(new_designer)
    paste(designer, text := "Why? So\n" + "How" * 200 + "? Thus")
    panel, prompts.answers = designer.window.steps.rules.panel, ["Cancel", "Cancel", "Discard"]
    tab = panel.tabs.currentIndex()
    panel.tabs.setCurrentIndex(0)
    panel.select(("types", QUIZ.types[0].id))
    assert (panel.tabs.currentIndex(), panel.page.questions, questions.box.toPlainText()) == (tab, questions, text)
    panel.tabs.setCurrentIndex(0)
    assert (panel.section, prompts.answers) == ("options", [])


def test_closing_asks_about_a_refused_list_after_other_work_too(new_designer, prompts):
    designer, questions = opened(new_designer)
    paste(designer, "Why? So\n" + "How" * 200 + "? Thus")
    designer.keys("Ctrl+1", "Ctrl+A")
    prompts.answers = ["Cancel"]
    assert not designer.window.close()
    assert questions.box.refusal in prompts.seen[-1]


def test_any_race_gets_a_quiz_from_the_cards_tab(new_designer):
    designer = new_designer(line("start . . end", "dice"))
    designer.window.go_to("rules", "decks")
    menu = designer.window.steps.rules.panel.chooser.menu
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if each.text() == "Question").trigger()
    paste(designer, "Why? So")
    assert cards(designer.board) == [("Why?", "So")]


def test_deleting_the_deck_says_what_went_and_offers_to_undo_until_the_next_edit(new_designer):
    designer, _ = opened(new_designer)
    notice, chooser = designer.window.notice, designer.window.steps.rules.panel.chooser
    assert chooser.list.item(0).text() == "Question (18 cards)"
    designer.push(chooser.delete)
    assert notice.text == "Deleted the deck 'Question' and its 18 cards. 12 spaces now do nothing."
    designer.push_titled(notice, "Undo")
    assert designer.board == QUIZ
    designer.push(chooser.delete)
    designer.document.edit("Title", lambda board: board.replace(title="Other"))
    assert not notice.isVisible()


@pytest.mark.parametrize(
    ("name", "title"), [("class-quiz", "Quiz"), ("candy-trail", "Color trail"), ("space-race", "Dice race")]
)
def test_a_race_is_called_as_on_the_welcome_page(new_designer, name, title):
    designer = new_designer(sample(name))
    designer.window.go_to("rules", "options")
    assert designer.window.steps.rules.panel.page.controls["game"].widget.currentText() == title


def test_a_type_is_shown_in_the_color_of_its_spaces():
    for own in QUIZ.types:
        assert {look_of(QUIZ, own).color} == {space.color for space in QUIZ.spaces if space.type == own.id}
