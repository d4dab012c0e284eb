"""Dropping, pasting, inserting, turning and cropping pictures in the window."""

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runeboard_editor.media.cropping import CropDialog
from runeboard_editor.tools.handles import handles
from runeboard_editor.tools.titling import typing_on
from runeboard_engine import Board, Space
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.board import geometry
from runeboard_engine.board.assets import Cutout
from runeboard_engine.board.parts import Text
from runeboard_exporters.drawing.pictures import as_asset, sound_source
from runeboard_samples import sample
from tests.editor.designer import LEFT, PLAIN

BOARD = Board(width=400, height=225, spaces=[Space(id="a", x=30, y=30)])
SVG = '<?xml version="1.0" encoding="UTF-16"?><svg viewBox="0 0 4 2"><circle cx="2" cy="1" r="1"/></svg>'


@pytest.fixture
def photo(tmp_path):
    Image.new("RGB", (400, 200), "red").save(path := tmp_path / "café.jpg")
    return path


def files(*paths):
    (mime := QMimeData()).setUrls([QUrl.fromLocalFile(path) for path in paths])
    return mime


def drop(designer, mime, place):
    point, actions = designer.canvas.viewport.to_widget(*place), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    QApplication.sendEvent(designer.canvas, enter := QDragEnterEvent(point, actions, mime, LEFT, PLAIN))
    if enter.isAccepted():
        QApplication.sendEvent(designer.canvas, event := QDropEvent(point, actions, mime, LEFT, PLAIN))
        assert event.dropAction() == Qt.DropAction.CopyAction
        QApplication.processEvents()
    return enter.isAccepted()


def test_a_dropped_picture_keeps_what_is_being_typed_on_the_board(new_designer, photo):
    designer = new_designer(BOARD)
    designer.canvas.type_over(typing_on(designer.document, Text(id="own", x=100, y=100, text="")))
    QTest.keyClicks(designer.canvas.typist, "Mine")
    drop(designer, files(photo), (200, 100))
    assert ([text.text for text in designer.board.texts], len(designer.board.pictures)) == (["Mine"], 1)


def test_a_dropped_picture_lies_at_the_pointer_or_becomes_a_face(new_designer, photo):
    designer = new_designer(BOARD)
    drop(designer, files(photo), (200, 100))
    drop(designer, files(photo), (30, 30))
    (picture,), (asset,) = designer.board.pictures, designer.board.assets
    assert (picture.x, picture.y, picture.width, picture.height) == pytest.approx((200, 100, 90, 45))
    assert (designer.board.space("a").picture, asset.name) == (Cutout(asset=asset.id), "café.jpg")
    designer.command("Select All")
    designer.command("Delete")
    assert designer.board.assets == ()
    (words := QMimeData()).setText("words")
    assert not drop(designer, words, (200, 100))


def test_of_several_files_the_good_ones_arrive_in_one_step(new_designer, photo, tmp_path):
    (drawing := tmp_path / "dot.svg").write_bytes(SVG.encode("utf-16"))
    (damaged := tmp_path / "half.jpg").write_bytes(photo.read_bytes()[:700])
    designer = new_designer(BOARD)
    drop(designer, files(photo, damaged, drawing, tmp_path), (30, 30))
    assert [each.name for each in designer.board.pictures] == ["café.jpg", "dot.svg"]
    assert "half.jpg: The picture is not a whole" in designer.window.notice.text
    designer.command("Undo")
    assert designer.board == BOARD


def test_pasting_a_file_pixels_and_svg(new_designer, photo):
    designer, clipboard = new_designer(BOARD), QApplication.clipboard()
    for put in (
        lambda: clipboard.setMimeData(files(photo)),
        lambda: clipboard.setImage(QImage(str(photo))),
        lambda: clipboard.setText(SVG),
        lambda: clipboard.setText("words"),
    ):
        put()
        designer.command("Paste")
    assert [(each.width, each.height) for each in designer.board.pictures] == [
        pytest.approx((67.73, 33.87), abs=0.01)
    ] * 2 + [(90, 45)]
    assert "nothing to paste" in designer.window.notice.text


def test_a_picture_is_dragged_turned_sized_and_cropped(new_designer, prompts, photo):
    designer, prompts.files = new_designer(BOARD), [photo]
    designer.command("Picture…")
    designer.keys("Escape")
    start = designer.board.pictures[0]
    designer.drag((start.x, start.y), (100, 100), (250, 120))
    designer.drag(handles(designer.document, 1 / designer.canvas.viewport.scale)[-1].point, (280, 100), (330, 122))
    designer.type_into("width", "60")
    (picture,) = designer.board.pictures
    assert (picture.x, picture.y, picture.angle, picture.width, picture.height) == (250, 120, 90, 60, 30)

    def keep_the_top_half(dialog):
        room = dialog.frame.picture_rect
        pull(dialog.frame, QPoint(round(room.center().x()), round(room.bottom())), room.center().toPoint())
        dialog.accept()

    designer.in_dialog(lambda: designer.command("Crop…"), lambda dialog: (dialog.mirror(), dialog.reject()))
    assert designer.board.pictures == (picture,)
    designer.in_dialog(lambda: designer.command("Crop…"), keep_the_top_half)
    (picture,) = designer.board.pictures
    assert picture.crop == pytest.approx((0, 0, 0.5, 1), abs=0.01)
    assert (picture.y, picture.width, picture.height) == pytest.approx((105, 30, 30), abs=0.3)


def pull(widget, start, end):
    QTest.mousePress(widget, LEFT, PLAIN, start)
    QTest.mouseMove(widget, end)
    QTest.mouseRelease(widget, LEFT, PLAIN, end)


def test_the_frame_of_a_round_face_stays_round_and_on_the_picture(qtbot, photo):
    source = sound_source(as_asset(photo.read_bytes(), "x").data)
    qtbot.addWidget(dialog := CropDialog(None, source, Cutout(asset="x"), "circle", None))
    dialog.show()
    frame = dialog.frame
    assert dialog.cutout.crop == (0.25, 0, 0.75, 1)
    pull(frame, frame.frame_rect.bottomRight().toPoint(), frame.frame_rect.center().toPoint())
    assert dialog.cutout.crop == pytest.approx((0.25, 0, 0.5, 0.5), abs=0.01)
    pull(frame, frame.frame_rect.center().toPoint(), QPoint(5000, 5000))
    assert dialog.cutout.crop == pytest.approx((0.75, 0.5, 1, 1), abs=0.01)
    dialog.turn(1)
    seen = frame.frame_rect.center() - frame.picture_rect.center()
    dialog.mirror()
    mirrored = frame.frame_rect.center() - frame.picture_rect.center()
    assert (mirrored.x(), mirrored.y()) == pytest.approx((-seen.x(), seen.y()), abs=0.1)
    assert (dialog.cutout.angle, dialog.cutout.mirrored) == (-90, True)
    dialog.reset()
    assert dialog.cutout == Cutout(asset="x", crop=(0.25, 0, 0.75, 1))


def test_inserted_pictures_keep_clear_of_the_path_and_of_each_other(new_designer, prompts, photo):
    designer, prompts.files = new_designer(sample("class-quiz").replace(art=())), [photo] * 3
    designer.command("Picture…")
    rooms = [room_of(each) for each in designer.board.pictures]
    assert len(rooms) == 3
    for at, room in enumerate(rooms):
        assert not room.intersects([*rooms[:at], *geometry.outlines(designer.board.spaces)]).any()


def test_a_selected_picture_is_dragged_from_under_a_space_which_a_click_still_selects(new_designer, photo):
    designer = new_designer(BOARD)
    drop(designer, files(photo), (60, 30))
    designer.drag("a", (40, 40), (35, 35))
    assert (designer.board.spaces, designer.board.pictures[0].x) == (BOARD.spaces, 65)
    designer.click("a")
    assert list(designer.document.selected) == list(BOARD.spaces)


def test_what_a_drawing_loses_is_told(new_designer):
    designer = new_designer(BOARD)
    (mime := QMimeData()).setText(SVG.replace("</svg>", "<flowRoot><flowPara>Rules</flowPara></flowRoot></svg>"))
    drop(designer, mime, (200, 100))
    assert len(designer.board.pictures) == 1
    assert designer.window.notice.isVisible()
    assert designer.window.notice.text.startswith("Pasted picture: Flowed text is left out")
