"""Make a board of a drawing or a map that is chosen or dropped. What reads it is imported only then."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from runeboard_editor.document.filing import Filing
from runeboard_editor.media import importing
from runeboard_editor.widgets import dialogs
from runeboard_engine import BoardError
from runeboard_engine.language import marked, tr
from runeboard_exporters.tiled import MAP_SUFFIXES

if TYPE_CHECKING:
    from runeboard_editor.media.opened import Opened

DRAWING_FILES = marked("Drawings and Tiled maps (*.svg *.tmx *.tmj)")


def drawing_in(mime: QMimeData) -> Path | None:
    """If it is one SVG file or Tiled map, and nothing else."""
    files = importing.files_in(mime)
    return files[0] if len(files) == 1 and files[0].suffix.lower() in (".svg", *MAP_SUFFIXES) else None


def is_a_map(path: Path) -> bool:
    return path.suffix.lower() in MAP_SUFFIXES


def _read(path: Path, parent: QWidget, is_wanted: "Callable[[Opened], bool]") -> "Opened | BoardError | None":
    """None if the designer cancels."""

    def read() -> "Opened | BoardError":
        from runeboard_editor.media.opened import Opened

        try:
            opened = Opened(path)
        except BoardError as error:
            return error
        if is_wanted(opened):
            opened.render()
        return opened

    return next(iter(importing.awaited([read], parent, tr("Reading the drawing…"))), None)


def _offer(opened: "Opened", filing: Filing, parent: QWidget, as_picture: Callable[[], object] | None = None) -> None:
    dialog = opened.dialog(parent, may_be_a_picture=as_picture is not None)
    while dialog.exec() and not dialog.wants_a_picture:
        made = importing.awaited([dialog.maker()], parent, tr("Making the board…"))
        if made and filing.may_discard():
            filing.adopt(made[0].board, is_unsaved=True)
            if made[0].warnings:
                dialogs.tell(parent, dialog.windowTitle(), "\n\n".join(made[0].warnings))
            break
    if as_picture and dialog.wants_a_picture:
        as_picture()
    dialog.deleteLater()


def import_drawing(filing: Filing, parent: QWidget, path: Path | None = None) -> None:
    path = path or dialogs.file_to_open(parent, tr("Import Drawing"), tr(DRAWING_FILES), filing.suggestion("").parent)
    opened = _read(path, parent, lambda _: True) if path else None
    if isinstance(opened, BoardError):
        dialogs.tell(parent, tr("Cannot import the drawing"), str(opened))
    elif opened:
        _offer(opened, filing, parent)


def drop(path: Path, filing: Filing, parent: QWidget, is_blank: bool, as_picture: Callable[[], object]) -> None:
    """Clip art becomes a picture at once. On a blank board, anything with spaces is more likely meant as the board."""

    def is_a_board(opened: "Opened") -> bool:
        return opened.is_meant_as_a_board(is_blank)

    opened = _read(path, parent, is_a_board)
    if opened and not isinstance(opened, BoardError) and is_a_board(opened):
        _offer(opened, filing, parent, as_picture)
    elif opened:
        as_picture()


class DrawingDrops(QObject):
    """For a page with no board, on which a drawing can only be meant as one."""

    def __init__(self, page: QWidget, filing: Filing) -> None:
        super().__init__(page)
        self._page, self._filing = page, filing
        page.setAcceptDrops(True)
        page.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not (path := drawing_in(event.mimeData())):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            QTimer.singleShot(0, self, lambda: import_drawing(self._filing, self._page, path))
        return True
