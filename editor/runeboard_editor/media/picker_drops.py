"""Pictures that are to become faces: dropped on a widget, pasted, or chosen."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from runeboard_editor.media import importing
from runeboard_editor.widgets import dialogs
from runeboard_engine import BoardError
from runeboard_engine.board.assets import Asset
from runeboard_engine.language import marked, tr

_REFUSED = marked("Cannot take this picture")


class Inlet(QObject):
    """It hands on the good pictures, and tells of the others. One that takes one leaves more to its parent."""

    def __init__(self, widget: QWidget, take: Callable[[list[Asset]], object], most: int = 1) -> None:
        super().__init__(widget)
        self._widget, self._take, self._most = widget, take, most
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        mime = event.mimeData()
        # After a move, a file manager would delete the photo.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(importing.has_pictures(mime) and (self._most > 1 or len(mime.urls()) < 2))
        if event.isAccepted() and event.type() == QEvent.Type.Drop:
            # Not during the drop, which would hold up the program that it came from.
            QTimer.singleShot(0, self, partial(self._read, importing.readers_of(mime)))
        return event.isAccepted()

    def paste(self, mime: QMimeData | None) -> bool:
        """Return whether it had a picture, good or bad."""
        if readers := importing.readers_of(mime) if mime else []:
            self._read(readers)
        return bool(readers)

    def browse(self) -> None:
        paths = (importing.choose_files if self._most > 1 else importing.choose_file)(self._widget)
        if paths:
            self._read([partial(importing.read_picture, path) for path in paths])

    def _read(self, readers: Sequence[importing.Reader]) -> None:
        if len(readers) > self._most:
            too_many = tr(
                "That is {pictures:,} pictures, and the limit here is {most:,}.", pictures=len(readers), most=self._most
            )
            dialogs.tell(self._widget, tr(_REFUSED), too_many)
            return
        outcomes = importing.read_all(readers, self._widget)
        assets = [each.asset for each in outcomes if not isinstance(each, BoardError)]
        if remarks := importing.remarks_on(outcomes):
            dialogs.tell(
                self._widget,
                tr("Part of the picture is left out") if len(assets) == len(outcomes) else tr(_REFUSED),
                remarks,
            )
        if assets:
            self._take(assets)
