"""A designer makes rules and cards with clicks, and can undo each of them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLabel, QLineEdit, QSpinBox, QToolButton

from runeboard_editor.steps.rules.columns import ColumnsDialog
from runeboard_editor.steps.rules.verbs import VERBS, verb_of
from runeboard_engine import dumps, load
from runeboard_engine.board.effects import OWN_EFFECTS
from runeboard_engine.edits.ready_made import with_rival
from runeboard_engine.formats.card_table import table_of_text
from runeboard_samples import sample
from tests.editor.designer import shown
from tests.editor.rule_making import RACE, add, add_effect, named, opened, type_into
from tests.random_rules import random_rules


def test_a_ready_made_space_is_painted_with_a_click_and_undone_whole(new_designer):
    designer = new_designer(RACE)
    designer.push(designer.window.steps.board.palette.spaces.types["question"])
    designer.click("s3", "s6")
    assert [space.id for space in designer.board.spaces if space.type == "question"] == ["s3", "s6"]
    assert (len(designer.board.types), len(designer.board.decks), designer.issues()) == (1, 1, {})
    designer.keys("Ctrl+Z", "Ctrl+Z")
    designer.move("s4")
    assert dumps(designer.board) == dumps(RACE)


def test_a_nested_rule_is_built_from_sentences_with_its_wording_in_view(new_designer):
    designer, panel = opened(new_designer)
    add(panel, "types")
    page = panel.page
    type_into(page.fields["name"].widget, "<b>Troll</b>")
    add_effect(page, "If you have")
    add_effect(page, "Give back tokens")
    add_effect(page, "Go ahead")
    designer.pick(named(page, QComboBox, "What happens")[2], "Go back")
    (steps,) = named(page, QSpinBox, "How many spaces")
    steps.stepUp()
    steps.stepUp()
    next(each for each in shown(page.sentences, QCheckBox)).click()
    rule = "If you have one Gem, give back one Gem; if not, go back 4 spaces and ignore that space."
    assert page.wording.text() == f"<b>Troll</b>: {rule}"
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in shown(panel, QLabel) if "<b>" in label.text())
    page.paint.click()
    designer.click("s5")
    assert designer.board.space("s5").type == designer.board.types[0].id
    assert designer.document.history.count() == 9
    designer.document.history.setIndex(0)
    assert designer.board == RACE


def test_every_effect_can_be_added_changed_and_removed(new_designer):
    designer, panel = opened(new_designer, with_rival(RACE, "s0"))
    add(panel, "types")
    add_effect(panel.page, "Win the game")
    for verb in VERBS:
        designer.pick(named(panel.page, QComboBox, "What happens")[0], verb.title)
        assert verb_of(designer.board.types[0].effects[0]) == verb
    assert {verb.do for verb in VERBS} == set(OWN_EFFECTS)
    add_effect(panel.page, "Choose", "And then…")
    QTest.keyClicks(named(panel.page, QLineEdit, "Option 2")[0], "Rest")
    named(panel.page, QToolButton, "Remove this option")[0].click()
    named(panel.page, QToolButton, "Do this earlier")[0].click()
    named(panel.page, QToolButton, "Remove this")[-1].click()
    assert panel.page.wording.text() == "My space: Choose: Rest (take another turn)."


@pytest.mark.parametrize(
    "board", [sample("game-of-the-goose"), sample("quiz-race"), random_rules("dice", 5)], ids=range(3)
)
def test_everything_can_be_shown_duplicated_deleted_and_undone(new_designer, board):
    designer, panel = opened(new_designer, board)
    chooser = panel.chooser
    for tab in reversed(range(1, panel.tabs.count())):
        panel.tabs.setCurrentIndex(tab)
        for at in range(chooser.list.count()):
            chooser.list.setCurrentRow(at)
            assert panel.page.key[0] == panel.section
    assert designer.board is board
    chooser.list.setCurrentRow(0)
    designer.push(chooser.duplicate)
    assert designer.board.types[-1].title == f"{board.types[0].title} 2"
    for tab in range(1, panel.tabs.count()):
        panel.tabs.setCurrentIndex(tab)
        if panel.page:
            designer.push(chooser.duplicate)
        while panel.page:
            designer.push(chooser.delete)
    assert (designer.board.types, designer.board.decks, designer.board.tokens, designer.board.rules.throws) == ((),) * 4
    while designer.document.history.canUndo():
        designer.document.history.undo()
    assert dumps(designer.board) == dumps(board)


def test_holding_and_a_refused_value(new_designer):
    designer, panel = opened(new_designer, sample("game-of-the-goose"), ("types", "inn"))
    designer.pick(panel.page.fields["holds"].widget, "only with certain numbers or colors")
    type_into(panel.page.fields["frees"].widget, "7, 11 or Red")
    assert designer.board.types[2].holds == (7, 11, "red")
    type_into(panel.page.fields["frees"].widget, "seven")
    assert ("neither a total" in designer.window.notice.text, designer.board.types[2].holds) == (True, (7, 11, "red"))


def test_cards_are_typed_given_effects_and_removed(new_designer):
    designer, panel = opened(new_designer)
    add(panel, "decks")
    page = panel.page
    for row, column, text in ((0, 0, "Why?"), (0, 1, "Because"), (0, 2, "3"), (1, 0, "How?"), (1, 2, "lots")):
        page.model.setData(page.model.index(row, column), text)
    assert [(card.text, card.answer, card.count) for card in designer.board.decks[0].cards] == [
        ("Why?", "Because", 3),
        ("How?", "", 1),
    ]
    assert ("whole number" in designer.window.notice.text, page.gallery.fronts.rowCount()) == (True, 2)
    page.table.setCurrentIndex(page.model.index(1, 0))
    page.has_own.click()
    add_effect(page.own, "Miss")
    assert [page.model.index(row, 4).data() for row in (0, 1)] == ["as all cards", "miss a turn"]
    page.table.selectRow(0)
    designer.push(page.buttons["remove"])
    assert [card.text for card in designer.board.decks[0].cards] == ["How?"]


def test_rows_are_pasted_or_loaded_and_with_no_header_the_columns_are_asked(new_designer, prompts, tmp_path):
    designer, panel = opened(new_designer, sample("quiz-race"), ("decks", "questions"))
    page, prompts.answers = panel.page, ["Add to them"]
    page.show_table(True)
    QApplication.clipboard().setText("56\tWhat is 7 × 8, please?\n\n4\t2 + 2\n")

    def swap_them(dialog):
        dialog.boxes[1].setCurrentText("Text")
        dialog.boxes[0].setCurrentText("Answer")
        dialog.accept()

    designer.in_dialog(page.buttons["paste"].click, swap_them)
    (table := tmp_path / "more.csv").write_bytes("Frage;Question;Answer\nx;Köln?;Ja\n".encode())
    prompts.files = [table, tmp_path / "gone.csv"]
    page.buttons["load"].click()
    assert [(card.text, card.answer) for card in designer.board.decks[0].cards] == [
        ("What is 7 × 8, please?", "56"),
        ("2 + 2", "4"),
        ("Köln?", "Ja"),
    ]
    assert designer.window.notice.text == 'Took 1 row. Left alone: "Frage".'
    page.buttons["load"].click()
    assert "gone.csv: cannot be read" in prompts.seen[-1]


def test_choosing_a_type_lights_its_spaces_until_the_step_is_left(new_designer):
    designer, panel = opened(new_designer, board := sample("quiz-race"), ("types", "puddle"))
    lights = designer.window.steps.rules.lights
    assert lights.spaces == [space for space in board.spaces if space.type == "puddle"] != []
    panel.select(("decks", "surprises"))
    assert {space.type for space in lights.spaces} == {"surprise"}
    designer.command("Playtest")
    assert (panel.isVisible(), lights.spaces) == (False, ())


def test_a_changed_sentence_keeps_the_keyboard_and_its_number_agrees(new_designer):
    designer, panel = opened(new_designer, sample("quiz-race"), ("types", "puddle"))
    (box,) = named(panel.page, QComboBox, "What happens")
    box.setFocus()
    designer.pick(box, "Miss")
    assert QApplication.focusWidget() is named(panel.page, QComboBox, "What happens")[0]
    assert [each.text() for each in shown(panel.page.sentences, QLabel)] == ["turn"]
    named(panel.page, QSpinBox, "How many turns")[0].stepUp()
    assert [each.text() for each in shown(panel.page.sentences, QLabel)] == ["turns"]


def press(name):
    QTest.keySequence(QApplication.focusWidget(), QKeySequence(name))


def test_cards_are_typed_row_after_row_and_saved_from_the_panel(new_designer, prompts, tmp_path):
    _, panel = opened(new_designer)
    add(panel, "decks")
    panel.page.table.setFocus()
    prompts.files = [path := tmp_path / "a.json"]
    for text, key in (("Why?", "Tab"), ("So", "Return"), ("How?", "Ctrl+S")):
        for letter in text:
            QTest.keyClicks(QApplication.focusWidget(), letter)
        press(key)
        QApplication.processEvents()
    assert [(card.text, card.answer) for card in load(path).decks[0].cards] == [("Why?", "So"), ("How?", "")]


def test_undo_works_from_a_text_box_and_two_types_cannot_share_a_name(new_designer):
    designer, panel = opened(new_designer, board := sample("quiz-race"), ("types", "question"))
    designer.push(panel.chooser.duplicate)
    type_into(panel.page.fields["name"].widget, "Puddle")
    assert (designer.board.types[-1].name, "Another one" in designer.window.notice.text) == ("Question 2", True)
    press("Ctrl+Z")
    assert designer.board == board
    panel.select(("tokens", "star"))
    designer.push(panel.chooser.delete)
    assert designer.window.notice.text.startswith("Deleted 'Star'.")
    assert "That changes the rules of" in designer.window.notice.text


def test_keys_in_the_table_are_for_the_cards_and_not_for_a_selected_space(new_designer):
    designer, panel = opened(new_designer, board := sample("quiz-race"), ("decks", "surprises"))
    designer.click("s2")
    panel.page.start_on_cards(0)
    QApplication.clipboard().setText("Pasted")
    designer.keys("Del", "Ctrl+V", "Down", "1", "Return")
    QApplication.processEvents()
    cards = designer.board.decks[1].cards
    assert ([card.text for card in cards[:2]], len(cards)) == (["Pasted", "1"], len(board.decks[1].cards) - 1)
    assert designer.board.spaces == board.spaces


def test_a_column_that_only_numbers_the_rows_is_left_out(qtbot):
    qtbot.addWidget(dialog := ColumnsDialog(table_of_text("1\tWhy?\tSo\n2\tHow?\tThus"), None))
    assert dialog.columns() == {"text": 1, "answer": 2}


def test_answers_under_an_unknown_header_are_asked_for(new_designer):
    designer = new_designer(sample("class-quiz"))
    designer.keys("F4")
    page = designer.window.steps.rules.panel.page
    QApplication.clipboard().setText("Topic\tQuestion\tKey\nSea\tLegs?\t8")

    def point_at_the_answers(dialog):
        assert dialog.columns() == {"text": 1}
        dialog.boxes[2].setCurrentText("Answer")
        dialog.accept()

    designer.in_dialog(page.questions.box.paste, point_at_the_answers)
    assert [(card.text, card.answer) for card in designer.board.decks[0].cards] == [("Legs?", "8")]
