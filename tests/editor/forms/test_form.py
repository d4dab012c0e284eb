from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QSpinBox

from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_engine.balance.comparison import with_option
from runeboard_engine.edits.basic import blank_board


@pytest.fixture
def form(qtbot):
    document = Document()
    document.reset(blank_board("dice"))
    qtbot.addWidget(form := Form(document))
    document.changed.connect(form.refresh)
    return form


def add_option(form, name, title, make):
    def read():
        return getattr(form.document.board.rules, name)

    form.add_edited(name, title, make, read, lambda board, value: with_option(board, name, value))
    form.refresh()
    return form.fields[name].widget


@pytest.mark.parametrize(("typed", "faces"), [("1-4", (1, 2, 3, 4)), ("0, 1 to 3", (0, 1, 2, 3))])
def test_a_list_takes_ranges(form, typed, faces):
    QTest.keyClicks(edit := add_option(form, "faces", "Faces", fields.words), typed)
    QTest.keyClick(edit, Qt.Key.Key_Return)
    assert (form.document.board.rules.faces, form.document.history.undoText()) == (faces, "Change “Faces”")


def test_one_end_of_a_span_takes_the_other_along(form):
    form.document.reset(with_option(form.document.board, "players", (2, 3)))
    holder = add_option(form, "players", "Players", partial(fields.span, least=1, most=6, names=("From", "To")))
    low, high = holder.findChildren(QSpinBox)
    low.setValue(5)
    assert (form.document.board.rules.players, high.value()) == ((5, 5), 5)


def test_a_long_title_sends_its_field_to_the_next_line(form):
    short = add_option(form, "dice", "Dice", partial(fields.whole, least=1, most=3))
    long = add_option(form, "faces", "Welche Zahlen jeder der Würfel zeigt", fields.words)
    form.setFixedWidth(200)
    form.show()
    QApplication.processEvents()
    titles = form.findChildren(QLabel)
    assert (short.y() < titles[0].geometry().bottom(), long.y() > titles[1].geometry().bottom()) == (True, True)


def test_a_folded_field_is_revealed_and_a_ticks_title_ticks_it(form):
    form.more()
    read, write = lambda: form.document.board.shows_runes, lambda board, is_on: board.replace(runes=is_on)
    form.add_edited("runes", "Runes", fields.tick, read, write)
    form.refresh()
    form.show()
    assert not form.fields["runes"].widget.isVisible()
    assert form.reveal("runes").isVisible()
    QTest.mouseClick(form.findChild(QLabel), Qt.MouseButton.LeftButton)
    assert form.document.board.runes is False
