"""The slow work before an import's dialog, which any thread may do."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from runeboard_editor.media.drawing_dialog import DrawingDialog
from runeboard_editor.media.map_dialog import MapDialog
from runeboard_engine import BoardError
from runeboard_engine.board.assets import WHOLE
from runeboard_exporters.drawing.pictures.base import scaled
from runeboard_exporters.drawing.pictures.sources import opened
from runeboard_exporters.importing.background import as_file
from runeboard_exporters.importing.files import read_import
from runeboard_exporters.importing.maps.importer import MapImporter

_PREVIEW_PIXELS = 1400


class Opened:
    """Raises `BoardError`."""

    def __init__(self, path: Path) -> None:
        self._importer = read_import(path)
        self._image: QImage | None = None

    def is_meant_as_a_board(self, is_on_a_blank_board: bool) -> bool:
        if isinstance(self._importer, MapImporter):
            return True
        return self._importer.is_plainly_a_board or (is_on_a_blank_board and self._importer.has_a_guess)

    def render(self) -> None:
        """Of a drawing that cannot be rendered, the preview shows the outlines."""
        if isinstance(self._importer, MapImporter):
            return
        with suppress(BoardError):
            source = opened(as_file(self._importer.marks.root))
            size = scaled(source.size, _PREVIEW_PIXELS / max(source.size))
            if (pixels := source.image(WHOLE, size).convert("RGBA")).getbbox():
                self._image = QImage(pixels.tobytes(), *size, QImage.Format.Format_RGBA8888).copy()

    def dialog(self, parent: QWidget, *, may_be_a_picture: bool = False) -> DrawingDialog | MapDialog:
        if isinstance(self._importer, MapImporter):
            return MapDialog(self._importer, parent)
        return DrawingDialog(self._importer, self._image, parent, may_be_a_picture=may_be_a_picture)
