"""The levels in a row, to choose from and to put in order."""

from pathlib import Path

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QPoint, QPointF, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QFont,
    QFontMetrics,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QListView, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from runeboard_editor.document.document import Document
from runeboard_editor.media.importing import files_in
from runeboard_editor.shell.levels.arranging import Arranger
from runeboard_editor.shell.levels.survey import PICTURE, STILL_MS, Rating, Survey
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.design.tokens import SMALL_PX
from runeboard_editor.widgets.pieces import tip
from runeboard_engine import Board
from runeboard_engine.board.book import Level
from runeboard_engine.language import numeral, tr
from runeboard_engine.words.text import briefly

_TILE = QSize(PICTURE.width() + 10, PICTURE.height() + 22)
_SCROLL_MS, _SCROLL_PX = 30, 18
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_REMOVING = Qt.Key.Key_Delete, Qt.Key.Key_Backspace


def _described(number: int, level: Level, rating: Rating | None) -> str:
    if not isinstance(level, Board):
        return level.told(number)
    said = [tr("Level {number}: {title}.", number=number, title=briefly(level.title))]
    if rating and rating.difficulty is not None:
        said.append(tr("Difficulty {difficulty:.1f}.", difficulty=rating.difficulty))
    return " ".join([*said, tr("The game cannot be played yet.")] if rating and rating.has_errors else said)


class _Painter(QStyledItemDelegate):
    def __init__(self, tiles: "Tiles") -> None:
        super().__init__(tiles)
        self._tiles = tiles

    def sizeHint(self, *_: object) -> QSize:
        return _TILE

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        at, inks, box, tiles = index.row(), colors(), option.rect, self._tiles
        frame, rating = QRect(box.topLeft() + QPoint(5, 4), PICTURE), tiles.ratings[at]
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if (is_shown := at == tiles.shown) or option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(inks.accent))
            painter.setBrush(QColor(inks.tint if is_shown else inks.surface))
            painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        if picture := tiles.pictures[at]:
            size = picture.deviceIndependentSize()
            painter.drawImage(frame.toRectF().center() - QPointF(size.width(), size.height()) / 2, picture)
        else:
            painter.fillRect(frame.adjusted(8, 0, -8, 0), QColor(inks.hover))
        if at in tiles.damaged:
            icons.icon("file-alert-outline", "error").paint(painter, frame.adjusted(16, 16, -16, -16))
        elif rating and rating.has_errors:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(inks.surface))
            painter.drawEllipse(corner := QRect(frame.right() - 16, frame.top(), 18, 18))
            icons.icon("close-circle", "error").paint(painter, corner)
        self._caption(painter, QRect(box.left(), frame.bottom() + 2, box.width(), 15), at + 1, rating)
        painter.restore()

    def _caption(self, painter: QPainter, box: QRect, number: int, rating: Rating | None) -> None:
        """The number, and after it the difficulty."""
        plain, difficulty = self._tiles.font(), rating and rating.difficulty
        plain.setPixelSize(SMALL_PX)
        (bold := QFont(plain)).setBold(True)
        rest = f" · {numeral(difficulty, '.1f')}" if difficulty else ""
        parts = (str(number), bold, colors().text), (rest, plain, colors().muted)
        x = box.center().x() - sum(QFontMetrics(font).horizontalAdvance(text) for text, font, _ in parts) // 2
        for text, font, ink in parts:
            painter.setFont(font)
            painter.setPen(QColor(ink))
            painter.drawText(x, box.bottom() - 3, text)
            x += painter.fontMetrics().horizontalAdvance(text)


class Tiles(QListWidget):
    """It shows the document, and changes only through it."""

    rated = Signal()

    def __init__(self, document: Document, arranger: Arranger) -> None:
        super().__init__()
        self._document, self._arranger, self.survey = document, arranger, Survey(document, self._in_view, self)
        self._levels: tuple[Level, ...] = ()
        self.pictures: list[QImage | None] = []
        self.ratings: list[Rating | None] = []
        self.damaged: set[int] = set()
        self.shown = 0
        self._held: tuple[int, int] | None = None
        """The level that the mouse has pressed on, and where."""
        self._pointer: int | None = None
        """While a level or a file is dragged over the row."""
        self._scrolling = QTimer(self, interval=_SCROLL_MS)
        self.setAccessibleName(tr("Levels"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(_TILE.height() + 14)
        self.setAcceptDrops(True)
        self.setItemDelegate(_Painter(self))
        self.currentRowChanged.connect(arranger.turn_to)
        self.horizontalScrollBar().valueChanged.connect(lambda: self.survey.look())
        self.survey.advanced.connect(self._take_news)
        self._scrolling.timeout.connect(self._scroll_on)

    def follow(self) -> None:
        book, old = self._document.book, self._levels
        self._levels, is_turned = book.levels if book else (), self.shown != self._document.level
        # A level that is being edited keeps its last picture until the next is drawn.
        is_edit = len(old) == len(self._levels) and sum(a is not b for a, b in zip(old, self._levels, strict=True)) < 2
        if not is_edit:
            self.pictures, self.ratings = [None] * len(self._levels), [None] * len(self._levels)
        self.shown, self.damaged = (
            self._document.level,
            {*range(len(self._levels))} - {*dict(book.sound() if book else ())},
        )
        self.blockSignals(True)
        while self.count() > len(self._levels):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(self._levels) - self.count()))
        self.setCurrentRow(self.shown)
        self.blockSignals(False)
        if book and (is_turned or not is_edit):
            self.scrollToItem(self.item(self.shown))
        self._take_news()
        self.survey.look(STILL_MS if is_edit and not is_turned else 0)

    def _take_news(self) -> None:
        for at, level in enumerate(self._levels):
            is_sound = at not in self.damaged
            self.pictures[at] = (self.survey.pictures.known(level) or self.pictures[at]) if is_sound else None
            self.ratings[at] = (self.survey.ratings.known(level) or self.ratings[at]) if is_sound else None
            if (text := _described(at + 1, level, self.ratings[at])) != (item := self.item(at)).text():
                item.setText(text)
                item.setToolTip(tip(text))
        self.viewport().update()
        self.rated.emit()

    def _in_view(self) -> range:
        left = self.horizontalScrollBar().value()
        return range(left // _TILE.width(), (left + self.viewport().width()) // _TILE.width() + 1)

    def _gap_at(self, x: int) -> int:
        """The place between two levels that is nearest."""
        return min(max(round((x + self.horizontalScrollBar().value()) / _TILE.width()), 0), self.count())

    def _point_at(self, x: int | None) -> None:
        self._pointer = x
        (self._scrolling.stop if x is None else self._scrolling.start)()
        self.viewport().update()

    def _scroll_on(self) -> None:
        if self._pointer is not None:
            way = (self._pointer > self.viewport().width() - _SCROLL_PX) - (self._pointer < _SCROLL_PX)
            self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() + way * _SCROLL_PX)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.survey.look()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta().y() or event.angleDelta().x()
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - turned)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._pointer is not None:
            x = self._gap_at(self._pointer) * _TILE.width() - self.horizontalScrollBar().value()
            with QPainter(self.viewport()) as painter:
                painter.fillRect(max(x - 2, 0), 0, 4, _TILE.height(), QColor(colors().focus))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self.indexAt(place := event.position().toPoint()).row()
        self._held = (at, place.x()) if at >= 0 and event.button() == Qt.MouseButton.LeftButton else None
        if at >= 0:
            self.setCurrentRow(at)
            self._arranger.turn_to(at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().toPoint().x()
        if self._held and (self._pointer is not None or abs(x - self._held[1]) > QApplication.startDragDistance()):
            self._point_at(x)

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        held, pointer, self._held = self._held, self._pointer, None
        self._point_at(None)
        if held and pointer is not None:
            self._arranger.move(held[0], (gap := self._gap_at(pointer)) - (gap > held[0]))

    def event(self, event: QEvent) -> bool:
        # Here these keys are about a level, and not about what is selected on it.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_duplicate = event.key() == Qt.Key.Key_D and event.modifiers() == Qt.KeyboardModifier.ControlModifier
            if is_duplicate or event.key() in (*_STEPS, *_REMOVING):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, at = Qt.Key(event.key()), self.currentRow()
        has_control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        if key == Qt.Key.Key_Escape and self._held:
            self._held = None
            self._point_at(None)
        elif key in _STEPS and (has_control or event.modifiers() & Qt.KeyboardModifier.ShiftModifier):
            self._arranger.move(at, at + _STEPS[key])
            self.setCurrentRow(min(max(at + _STEPS[key], 0), self.count() - 1))
        elif key in _REMOVING:
            self._arranger.remove(at)
        elif key == Qt.Key.Key_D and has_control:
            self._arranger.duplicate()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, _search: str) -> None:
        """All begin with the same word."""

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_boards_among(event)))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._point_at(event.position().toPoint().x())

    def dragLeaveEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def dropEvent(self, event: QDropEvent) -> None:
        paths, at = _boards_among(event), self._gap_at(event.position().toPoint().x())
        self._point_at(None)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        QTimer.singleShot(0, self, lambda: self._arranger.add_files(paths, at))


def _boards_among(event: QDropEvent) -> list[Path]:
    return [path for path in files_in(event.mimeData()) if path.suffix.lower() == ".json"]
