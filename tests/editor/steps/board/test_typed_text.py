"""What the designer types is read as it was meant, and shown as it was typed."""

import base64

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QGroupBox, QLabel, QMenu, QTabBar

from runeboard_engine import Picture, load
from runeboard_engine.board.wording import Names
from runeboard_engine.edits.basic import blank_board, space_refs
from runeboard_samples import sample
from tests.exporters.picture_files import exif, saved, unpacked

NAME = "<b>T & J"


def texts_with_shortcuts(window):
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    yield from (each.text() for kind in (QAbstractButton, QAction) for each in window.findChildren(kind))
    yield from (each.title() for each in window.findChildren(QGroupBox))
    yield from (bar.tabText(at) for bar in window.findChildren(QTabBar) for at in range(bar.count()))
    yield from (each.text() for each in window.findChildren(QLabel) if each.buddy())


@pytest.mark.parametrize("name", ["nessies-key", "valhalla-hex"])
def test_names_stay_as_they_are_in_every_window(new_designer, prompts, tmp_path, name):
    board = sample(name)
    named = {
        field: [each.replace(name=NAME) for each in getattr(board, field)] for field in ("types", "tokens", "decks")
    }
    designer = new_designer(board.replace(title=NAME, names=Names(**dict.fromkeys(Names.model_fields, NAME)), **named))
    window = designer.window
    prompts.files.append(tmp_path / "T & J.json")
    designer.command("Save")
    designer.document.edit(NAME, lambda board: board.replace(width=999))
    designer.document.select(space_refs([board.spaces[1].id]))
    window.go_to("rules")
    window.go_to("look")
    QApplication.processEvents()
    texts = [text for text in texts_with_shortcuts(window) if "T &" in text]
    assert len(texts) >= 2
    assert [text for text in texts if "T & J" in text] == []
    marked_up = [each.text() for each in window.findChildren(QLabel) if each.textFormat() != Qt.TextFormat.PlainText]
    tips = [each.toolTip() for each in window.findChildren(QAbstractButton) + window.findChildren(QLabel)]
    assert [text for text in marked_up + tips if NAME in text] == []


def test_saving_cleans_an_old_photo(new_designer, prompts, tmp_path):
    photo = base64.b64encode(saved("JPEG", exif=exif({0x010E: "Secret"}))).decode()
    designer = new_designer(
        blank_board("dice").replace(pictures=[Picture(id="p", x=9, y=9, width=9, height=9, data=photo)])
    )
    prompts.files.append(path := tmp_path / "a.json")
    designer.command("Save")
    assert (b"Secret" in unpacked(path.read_bytes()), len(load(path).pictures)) == (False, 1)
