"""Folders, game records, boards and books that are dropped anywhere on the window."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from runeboard_editor.media.importing import files_in
from runeboard_engine import BoardError, load
from runeboard_engine.formats.works import holds_a_book


def _is_board(path: Path) -> bool:
    try:
        load(path)
    except BoardError:
        return False
    return True


class RecordDrops(QObject):
    """It must be made after the other filters of its widgets, since the last one is asked first."""

    def __init__(
        self, widgets: Sequence[QWidget], receive: Callable[[list[Path]], object], open_board: Callable[[Path], object]
    ) -> None:
        super().__init__(widgets[0])
        self._receive, self._open_board = receive, open_board
        for widget in widgets:
            widget.setAcceptDrops(True)
            widget.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        from runeboard_engine.playtests.reading import SUFFIXES

        paths = files_in(event.mimeData())
        # A folder among pictures was picked up with them by mistake.
        are_folders = bool(paths) and all(path.is_dir() for path in paths)
        if not are_folders and not any(path.suffix.lower() in SUFFIXES for path in paths):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            QTimer.singleShot(0, self, lambda: self._take(paths))
        return True

    def _take(self, paths: list[Path]) -> None:
        if len(paths) == 1 and (holds_a_book(paths[0]) or _is_board(paths[0])):
            self._open_board(paths[0])
        else:
            self._receive(paths)
