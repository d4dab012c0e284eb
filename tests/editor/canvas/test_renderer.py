import numpy as np
from PySide6.QtGui import QImage, QPainter

from runeboard_editor.canvas.renderer import paint_quickly
from runeboard_exporters.backends.painter import paint
from runeboard_exporters.scene import draw
from runeboard_samples import sample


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
