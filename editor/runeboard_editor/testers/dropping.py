"""Folders and game records that are dropped anywhere on the window."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from runeboard_editor.media.importing import files_in
from runeboard_engine.playtests.reading import SUFFIXES


class RecordDrops(QObject):
    """It must be made after the other filters of its widgets, since the last one is asked first."""

    def __init__(self, widgets: Sequence[QWidget], receive: Callable[[list[Path]], object]) -> None:
        super().__init__(widgets[0])
        self._receive = receive
        for widget in widgets:
            widget.setAcceptDrops(True)
            widget.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = files_in(event.mimeData())
        if not any(path.suffix.lower() in SUFFIXES or path.is_dir() for path in paths):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            QTimer.singleShot(0, self, lambda: self._receive(paths))
        return True
