"""What is being typed, in any field of any step, is work: it is recovered, asked about, saved and exported."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from runeboard_editor.steps.print import printer
from runeboard_editor.widgets.profile import profile_folder
from runeboard_engine import Card, Deck, SpaceType, load, save
from runeboard_engine.board import limits
from runeboard_engine.board.effects import Move
from runeboard_engine.edits import layering
from runeboard_engine.edits.basic import space_refs
from tests.builders import line
from tests.editor.designer import shown

BOARD = line("start . . end", "dice", one_way=True).replace(
    types=[SpaceType(id="wind", effects=[Move(by=3)])], decks=[Deck(id="quiz", cards=[Card(text="Why?")])]
)


@pytest.fixture
def path(tmp_path):
    save(BOARD, tmp_path / "a.board.json")
    return tmp_path / "a.board.json"


def enter(designer, widget):
    designer.qtbot.waitUntil(widget.isVisible)
    widget.setFocus()
    widget.selectAll()


def rules_page(designer, key):
    designer.window.go_to("rules", "/".join(key))
    return designer.window.steps.rules.panel.page


def in_cell(designer, row=0, column=0):
    page = rules_page(designer, ("decks", "quiz"))
    page.show_table(True)
    enter(designer, page.table)
    page.table.setCurrentIndex(page.model.index(row, column))
    assert QApplication.focusWidget() is page.table


def on_the_sheet(designer, name):
    designer.window.go_to("look", "sheet")
    enter(designer, designer.window.steps.look.sheet.fields[name].widget)


def in_group_name(designer):
    designer.document.select(space_refs(["s1", "s2"]))
    designer.command("Group")
    designer.document.history.setClean()
    designer.window.go_to("board", "layers")
    layers = designer.window.steps.board.layers
    QApplication.processEvents()
    layers.editItem(next(item for item in layers.items_shown() if item.flags() & Qt.ItemFlag.ItemIsEditable))


FIELDS = {
    "card": (in_cell, lambda board: board.decks[0].cards[0].text),
    "new card": (lambda designer: in_cell(designer, 1, 1), lambda board: board.decks[0].cards[-1].answer),
    "deck's name": (
        lambda designer: enter(designer, rules_page(designer, ("decks", "quiz")).reveal("name")),
        lambda board: board.decks[0].name,
    ),
    "effect's number": (
        lambda designer: enter(designer, shown(rules_page(designer, ("types", "wind")).sentences, QSpinBox)[0]),
        lambda board: str(board.types[0].effects[0].by),
    ),
    "story": (lambda designer: on_the_sheet(designer, "story"), lambda board: board.sheet.story),
    "ages": (lambda designer: on_the_sheet(designer, "ages"), lambda board: board.sheet.ages),
    "title": (
        lambda designer: enter(designer, designer.window.steps.board.inspector.widget_for("title")),
        lambda board: board.title,
    ),
}


def type_on(text):
    for letter in text:
        QTest.keyClicks(QApplication.focusWidget(), letter)


def recovered(designer):
    designer.window.filing.recovery.save_now()
    designer.window.filing.recovery.wait()
    return [load(file) for file in (profile_folder() / "recovery").glob("*.board.json")]


@pytest.mark.parametrize(("begin", "read"), FIELDS.values(), ids=FIELDS)
def test_typing_is_recovered_saved_and_asked_about_and_goes_on(new_designer, prompts, path, begin, read):
    designer = new_designer(BOARD, path)
    begin(designer)
    type_on("1")
    assert ([read(board) for board in recovered(designer)], designer.board) == (["1"], BOARD)
    designer.command("Save")
    assert read(load(path)) == "1"
    type_on("2")
    prompts.answers = ["Cancel"]
    assert (designer.window.close(), prompts.answers, read(designer.board)) == (False, [], "12")


def test_a_space_typed_before_save_stays_and_new_asks_and_print_takes_the_rest(
    new_designer, prompts, path, monkeypatch
):
    designer, printed = new_designer(BOARD, path), []
    monkeypatch.setattr(printer, "print_board", lambda board, *_: printed.append(board.sheet.story))
    on_the_sheet(designer, "story")
    type_on("Long ")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    type_on("ago")
    designer.command("Print…")
    designer.window.steps.print.panel.print.clicked.emit()
    assert (load(path).sheet.story, printed) == ("Long", ["Long ago"])
    on_the_sheet(designer, "story")
    type_on("Long ago!")
    prompts.answers = ["Save"]
    designer.command("Dice race")
    QApplication.focusWidget().clearFocus()
    assert (load(path).sheet.story, designer.board.sheet.story) == ("Long ago!", "")


def test_a_groups_name_is_recovered(new_designer):
    designer = new_designer(BOARD)
    in_group_name(designer)
    type_on("Bog")
    (group,) = designer.board.groups
    assert recovered(designer) == [layering.renamed(designer.board, group.id, "Bog")]


def test_typing_that_is_given_up_is_no_work(new_designer):
    designer = new_designer(BOARD)
    in_cell(designer)
    type_on("x")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    QApplication.processEvents()
    assert recovered(designer) == []
    on_the_sheet(designer, "story")
    type_on("x\b")
    assert (recovered(designer), designer.window.filing.may_discard()) == ([], True)


def test_closing_asks_about_a_story_that_is_too_long_to_keep(new_designer, prompts):
    designer = new_designer(BOARD)
    on_the_sheet(designer, "story")
    (story := QApplication.focusWidget()).insertPlainText("o" * (limits.NOTE_LENGTH + 1))
    story.clearFocus()
    prompts.answers = ["Cancel"]
    assert (designer.window.close(), "cannot be kept" in prompts.seen[-1]) == (False, True)
