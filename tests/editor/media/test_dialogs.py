"""What holds of the window's pages holds of these dialogs too."""

import pytest
from PySide6.QtCore import QSize

from runeboard_editor.media.crop_frame import CropFrame
from runeboard_editor.media.cropping import CropDialog
from runeboard_editor.media.opened import Opened
from runeboard_editor.media.picker_dialog import Picker
from runeboard_editor.media.picker_shelves import Offer
from runeboard_engine.board.assets import Cutout
from runeboard_engine.language import LANGUAGES, speak
from runeboard_exporters import render
from runeboard_exporters.drawing.pictures.sources import sound_source
from runeboard_samples import sample
from tests.editor.shell.test_every_page import controls, name_of, shows_focus
from tests.portraits import asset

SCREEN = QSize(1366, 700)
CIRCLES = "".join(f'<circle cx="{20 + 40 * at}" cy="20" r="12"/>' for at in range(6))


@pytest.fixture(params=list(LANGUAGES))
def dialogs(request, new_designer, tmp_path):
    window, board = new_designer().window, sample("little-loch")
    (tmp_path / "own.svg").write_bytes(render(board, ".svg"))
    (tmp_path / "other.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 40">{CIRCLES}</svg>')
    (tmp_path / "map.tmj").write_bytes(render(board, ".tmj"))
    speak(request.param)
    yield [
        Picker(board, Offer(""), "-", window),
        CropDialog(window, sound_source(asset().data), Cutout(asset="mum"), "circle", None),
        *(
            Opened(tmp_path / name).dialog(window, may_be_a_picture=True)
            for name in ("own.svg", "other.svg", "map.tmj")
        ),
    ]
    speak("en")


def test_each_fits_a_small_screen_and_its_controls_have_names_and_show_their_focus(qtbot, dialogs):
    for dialog in dialogs:
        with qtbot.waitActive(dialog):
            dialog.show()
            dialog.activateWindow()
        assert dialog.minimumSizeHint().expandedTo(SCREEN) == SCREEN
        for control in (*controls(dialog), *dialog.findChildren(CropFrame)):
            assert name_of(control)
            assert not control.isEnabled() or shows_focus(control), name_of(control)
        dialog.close()
