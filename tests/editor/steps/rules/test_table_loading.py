"""A teacher sees how a doubtful table is read, and changes that."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from runeboard_engine import Deck
from tests.builders import line

TABLES = Path(__file__).parents[3] / "tables"
BOARD = line("start . . end", "dice", one_way=True).replace(decks=[Deck(id="quiz")])


@pytest.fixture
def load_with(new_designer, prompts):
    designer = new_designer(BOARD)
    designer.window.go_to("rules", "decks/quiz")
    page = designer.window.steps.rules.panel.page

    def load(source, operate):
        def accepting(dialog):
            operate(dialog)
            assert can_go_on(dialog)
            dialog.accept()

        prompts.files = [source]
        QApplication.clipboard().setText(str(source))
        designer.in_dialog(page.buttons["load" if isinstance(source, Path) else "paste"].click, accepting)
        return [(card.text, card.answer) for card in designer.board.decks[0].cards]

    return load


def can_go_on(dialog):
    return dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok).isEnabled()


def test_a_sheet_is_picked(load_with):
    def pick(dialog):
        assert (dialog.sheet.currentText(), dialog.encoding.isVisible()) == ("Science", False)
        dialog.sheet.setCurrentText("History")

    assert load_with(TABLES / "hidden-sheet.xlsx", pick)[0] == ("History 1?", "1")


def test_an_encoding_is_picked_by_a_line_of_the_table(load_with):
    def pick(dialog):
        assert (dialog.encoding.currentText(), dialog.sheet.isVisible()) == ("Western, Mac", False)
        dialog.encoding.setCurrentText("Unicode, UTF-8")
        assert not can_go_on(dialog)
        dialog.encoding.setCurrentText("Western, DOS")
        assert (dialog.sample.text(), dialog.columns()) == ("Question;RÄponse", {"text": 0})
        dialog.encoding.setCurrentText("Western, Mac")

    assert load_with(TABLES / "enc-fr-mac_roman.csv", pick)[1] == ("Où vit le zèbre ?", "En Afrique")


def test_the_first_row_is_made_a_header(load_with):
    def tick(dialog):
        assert dialog.outcome.text() == "This gives 4 cards."
        dialog.has_header.click()

    assert load_with(TABLES / "vocabulary.csv", tick) == [("chien", "dog"), ("nom", "name"), ("rouge", "red")]


def test_a_pasted_row_that_looks_like_a_header_is_made_a_card(load_with):
    def untick(dialog):
        dialog.has_header.click()
        dialog.boxes[0].setCurrentText("Text")
        dialog.boxes[1].setCurrentText("Answer")

    assert load_with('nom\tname\n"chat"\tcat', untick) == [("nom", "name"), ('"chat"', "cat")]
