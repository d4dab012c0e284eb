import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from runeboard_editor.canvas.renderer import paint_quickly
from runeboard_exporters.backends.painter import paint
from runeboard_exporters.scene import draw
from runeboard_samples import sample
from tests.onlooker import Onlooker, maze


def test_a_long_edge_looks_the_same_when_painted_in_pieces():
    bed = next(layer for layer in draw(sample("little-loch")).layers if layer.name == "Paths").items[0]

    def painted(how):
        image = QImage(900, 630, QImage.Format.Format_RGB32)
        image.fill(0xFFFFFF)
        with QPainter(image) as painter:
            painter.scale(3, 3)
            how(painter, [bed], (0, 0, 300, 210))
        return np.frombuffer(image.bits(), np.uint8).astype(int)

    whole, pieces = painted(paint), painted(paint_quickly)
    assert len(bed.outline.points) > 1000
    assert (whole < 200).mean() > 0.02
    assert abs(whole - pieces).max() < 45


def on_the_canvas(board):
    image = QImage(round(board.width * 5), round(board.height * 5), QImage.Format.Format_RGBX8888)
    with QPainter(image) as painter:
        painter.scale(5, 5)
        paint_quickly(painter, draw(board, editing=True).items, (0, 0, board.width, board.height))
    return np.frombuffer(image.bits(), np.uint8).reshape(image.height(), -1, 4).copy()


@pytest.mark.parametrize("theme", ["loch", "jungle", "candy", "classroom"])
def test_the_canvas_shows_which_spots_are_linked(theme):
    assert Onlooker(on_the_canvas, lambda board: board.replace(theme=theme)).mistakes(maze(7)) == []
