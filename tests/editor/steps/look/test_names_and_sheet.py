"""The pages for a game's words and its rule sheet, as a designer types into them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from runeboard_editor.document.document import Document
from runeboard_editor.steps.look.names_page import NamesPage
from runeboard_editor.steps.look.sheet_page import SheetPage
from runeboard_engine.board import limits
from runeboard_samples import sample
from runeboard_samples.translation import translated


@pytest.fixture
def open_page(qtbot):
    def make(page_class, name):
        document = Document()
        document.reset(sample(name))
        qtbot.addWidget(page := page_class(document))
        document.changed.connect(page.refresh)
        page.refresh()
        with qtbot.waitActive(page):
            page.show()
            page.activateWindow()
        return page, document

    return make


def type_over(qtbot, widget, text):
    widget.setFocus()
    widget.selectAll()
    qtbot.keyClicks(widget, text)
    widget.clearFocus()


def test_each_name_is_one_step_and_the_usual_ones_follow_the_language(qtbot, open_page):
    page, document = open_page(NamesPage, "little-loch")
    end, plural = page.names["end"].widget, page.names["coin_plural"].widget
    assert (end.placeholderText(), plural.placeholderText()) == ("Grotto", "coins")
    type_over(qtbot, page.names["coin"].widget, " gem ")
    assert "3 rune stones\nPlayer 1 finds one gem." in page.example.text()
    type_over(qtbot, plural, "gems")
    document.edit("French", lambda board: translated(board, "fr"))
    board = document.board
    assert (board.names.coin, board.names.coin_plural) == ("gem", "gems")
    assert (end.placeholderText(), document.history.count()) == ("Grotte", 3)
    assert {"Grotte", "Tu trouves 1 × gem"} <= {space.label for space in board.spaces}


@pytest.mark.parametrize(
    ("name", "more"), [("valhalla-hex", {"tile", "tile_plural", "kraken", "passage"}), ("class-quiz", set())]
)
def test_only_the_things_on_the_board_are_offered(open_page, name, more):
    page, _ = open_page(NamesPage, name)
    assert {key for key, field in page.names.items() if field.widget.isVisible()} == {"start", "end", *more}


def test_the_story_and_extra_rules_and_a_story_that_is_too_long(qtbot, open_page):
    page, document = open_page(SheetPage, "little-loch")
    story, rules, refusals = page.fields["story"].widget, page.fields["rules"].widget, []
    type_over(qtbot, story, "<b>Long</b> ago")
    rules.setFocus()
    QApplication.clipboard().setText("Sing.\n\nDance\xa0!\n")
    rules.paste()
    assert document.with_draft().sheet.rules == ("Sing.", "Dance\xa0!")
    rules.clearFocus()
    assert (document.board.sheet.story, document.history.count()) == ("<b>Long</b> ago", 2)
    document.refused.connect(refusals.append)
    story.setFocus()
    story.insertPlainText("o" * limits.NOTE_LENGTH)
    story.clearFocus()
    assert (len(refusals), len(story.toPlainText())) == (1, limits.NOTE_LENGTH + 15)
    document.history.setIndex(0)
    assert (story.toPlainText(), rules.toPlainText()) == ("", "")


def test_a_reworded_rule_that_changes_shows_both_texts_until_it_is_accepted(qtbot, open_page):
    page, document = open_page(SheetPage, "little-loch")
    row = page.paragraphs["stack"]
    type_over(qtbot, row.text, "Pile up the gold.")
    assert not row.warning.isVisible()
    document.edit("Coins", lambda board: board.replace(rules=board.rules.replace(coins=4)))
    assert row.warning.isVisible()
    assert row.notice.text().splitlines() == [
        "The rule has changed since you reworded it.",
        "Then: Stack 10 gold coins beside the board.",
        "Now: Stack 4 gold coins beside the board.",
    ]
    qtbot.mouseClick(row.buttons["keep"], Qt.MouseButton.LeftButton)
    assert (row.warning.isVisible(), row.text.toPlainText()) == (False, "Pile up the gold.")
    row.buttons["omit"].click()
    assert (document.board.sheet.reworded[0].text, row.text.toPlainText()) == ("", "")
    row.buttons["restore"].click()
    assert (document.board.sheet.reworded, row.text.toPlainText()) == ((), "Stack 4 gold coins beside the board.")


def test_all_the_examples_have_room(new_designer):
    designer = new_designer(sample("little-loch"))
    designer.window.go_to("look", "names")
    QApplication.processEvents()
    example = designer.window.findChild(NamesPage).example
    assert (
        example.visibleRegion().boundingRect().height()
        >= example.sizeHint().height()
        > 2 * example.fontMetrics().height()
    )
