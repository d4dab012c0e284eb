"""Pictures and drawings that are dropped on the canvas."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Marks
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.document import Document
from runeboard_editor.document.filing import Filing
from runeboard_editor.media import drawings, importing, inserting
from runeboard_engine.board.parts import Space


class PictureDrops(QObject):
    """A space that would take the picture as its face glows. With `filing`, a drawing may become the board."""

    def __init__(
        self, document: Document, canvas: Canvas, may_edit: Callable[[], bool], filing: Filing | None = None
    ) -> None:
        super().__init__(canvas)
        self._document, self._canvas, self._may_edit = document, canvas, may_edit
        self._filing = filing
        self._target: Space | None = None
        self._count = 0
        canvas.setAcceptDrops(True)
        canvas.installEventFilter(self)
        canvas.underlays.append(self._marks)

    def _marks(self, pixel: float) -> Marks:
        return marks.glow([self._target], pixel) if self._target else ()

    def _aim_at(self, space: Space | None) -> None:
        self._target = space
        self._canvas.update()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DragLeave:
            self._aim_at(None)
        if not isinstance(event, QDropEvent):
            return False
        mime, point = event.mimeData(), self._canvas.viewport.to_board(event.position())
        if event.type() != QEvent.Type.DragMove:
            self._count = importing.count_in(mime) if self._may_edit() else 0
        if not self._count:
            event.ignore()
            return True
        # Never a move, after which a file manager would delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            # A field keeps its typing while the designer fetches a file from another window.
            self._document.commit_draft()
            board, path = self._document.board, drawings.drawing_in(mime)
            use = partial(inserting.drop, self._document, self._canvas, importing.readers_of(mime), point)
            if path and self._filing and drawings.is_a_map(path):
                use = partial(drawings.import_drawing, self._filing, self._canvas, path)
            elif path and self._filing and not inserting.space_to_face(board, point, 1):
                use = partial(drawings.drop, path, self._filing, self._canvas, not board.spaces, use)
            self._aim_at(None)
            # The program that they came from waits until this returns.
            QTimer.singleShot(0, self, use)
        else:
            is_a_map = (path := drawings.drawing_in(mime)) and drawings.is_a_map(path)
            self._aim_at(None if is_a_map else inserting.space_to_face(self._document.board, point, self._count))
        return True
