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

_MOST_FAULTS = 5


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
        try:
            assets = (
                importing.choose_pictures(self._widget) if self._most > 1 else [importing.choose_picture(self._widget)]
            )
        except BoardError as error:
            self._hand_over([error])
        else:
            self._hand_over([asset for asset in assets if asset])

    def _read(self, readers: Sequence[importing.Reader]) -> None:
        if len(readers) > self._most:
            self._hand_over([BoardError(f"That is {len(readers):,} pictures, and the limit here is {self._most:,}.")])
        else:
            self._hand_over(importing.read_all(readers, self._widget))

    def _hand_over(self, outcomes: Sequence[Asset | BoardError]) -> None:
        if faults := [str(each) for each in outcomes if isinstance(each, BoardError)]:
            dialogs.tell(self._widget, "Cannot take this picture", "\n".join(faults[:_MOST_FAULTS]))
        if assets := [each for each in outcomes if isinstance(each, Asset)]:
            self._take(assets)
