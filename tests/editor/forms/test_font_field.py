"""The chooser of fonts."""

import pytest
from PySide6.QtWidgets import QInputDialog

from runeboard_editor.forms.font_field import font_field
from runeboard_editor.forms.form import Form
from runeboard_engine import Board, load, save
from runeboard_engine.appearance.fonts import BUNDLED
from tests.made_fonts import collection_file, font_file


@pytest.fixture
def chooser(new_designer, qtbot):
    def make(board, name="font"):
        document = new_designer(board).document
        qtbot.addWidget(form := Form(document))
        form.add(name, "Font", field := font_field(form, name), lambda: document.board)
        document.changed.connect(form.refresh)
        form.refresh()
        return document, field.widget, form

    return make


def pick(box, title):
    box.setCurrentIndex(index := box.findText(title))
    box.activated.emit(index)


def test_a_bundled_font_is_one_undo_step(chooser):
    document, box, _form = chooser(Board(font="luckiest guy"))
    assert [box.itemText(index) for index in range(box.count())] == ["The theme's", *BUNDLED, "From a file…"]
    assert box.currentText() == "Luckiest Guy"
    box.showPopup()
    assert not box.view().grab().isNull()
    box.hidePopup()
    pick(box, "The theme's")
    assert document.board.font == ""
    document.history.undo()
    assert box.currentText() == "Luckiest Guy"


def test_a_file_is_stored_until_another_font_is_chosen(chooser, prompts, tmp_path):
    document, box, _form = chooser(Board(), "title_font")
    prompts.files.append(font_file(tmp_path / "Dragon.ttf"))
    pick(box, "From a file…")
    assert [each.id for each in document.board.assets] == [document.board.title_font]
    assert box.currentText() == "Dragon.ttf"
    pick(box, "Cinzel")
    assert (document.board.title_font, document.board.assets) == ("Cinzel", ())


def test_a_damaged_file_or_none_changes_nothing(chooser, prompts, tmp_path):
    document, box, _form = chooser(board := Board(font="Cinzel"))
    (path := tmp_path / "a.ttf").write_bytes(font_file(path).read_bytes()[:300])
    prompts.files += [path, None]
    for _ in range(2):
        pick(box, "From a file…")
        assert (document.board, box.currentText()) == (board, "Cinzel")
    assert prompts.seen == ['The font "a.ttf" is damaged.']


def test_a_collection_asks_which(chooser, prompts, tmp_path, monkeypatch):
    _document, box, _form = chooser(Board())
    monkeypatch.setattr(QInputDialog, "getItem", lambda _parent, _title, _label, names, **_: (names[1], True))
    prompts.files.append(collection_file(tmp_path / "both.ttc", Dragon="竜", Nest="巣"))
    pick(box, "From a file…")
    assert box.currentText() == "Nest"


def test_a_path_can_be_kept_in_the_board_and_a_lost_one_is_marked(chooser, tmp_path):
    document, box, _form = chooser(Board(font=str(font_file(tmp_path / "a.ttf")), title_font="C:\\gone.ttf"))
    assert box.findText("gone.ttf (missing)") > 0
    pick(box, "Keep this font in the board")
    assert document.board.asset(document.board.font).name == box.currentText() == "a.ttf"


@pytest.mark.parametrize(("embedding", "is_stored"), [(0, True), (2, False), (0x208, False), (6, True), (8, True)])
def test_a_font_that_must_not_be_embedded_is_only_named(chooser, prompts, tmp_path, embedding, is_stored):
    document, box, _form = chooser(Board())
    prompts.files.append(path := font_file(tmp_path / "Dragon.ttf", embedding=embedding))
    pick(box, "From a file…")
    assert (bool(document.board.assets), document.board.font != str(path)) == (is_stored, is_stored)
    assert ["must not be embedded" in each for each in prompts.seen] == [True] * (not is_stored)
    save(Board(font="Dragon.ttf"), beside := tmp_path / "beside.json")
    assert bool(load(beside).assets) == is_stored
