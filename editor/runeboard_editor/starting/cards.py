"""The welcome page's cards: a large one for each kind of game, and a small one for each further example."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.starting.kinds import Kind, PencilKind
from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.design.tokens import CORNER, GAP, MARGIN
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.icons import Sign
from runeboard_editor.widgets.pieces import bare, button, configured, heading, label, styled
from runeboard_engine import Board
from runeboard_engine.language import tr
from runeboard_exporters.scene import draw

_PAGE_SHAPE = 297 / 420
_INSET = 5


class Picture(QWidget):
    """A board, cut to the shape of a page that lies on its side."""

    clicked = Signal()
    wanted = Signal()
    """It has come into view, and its board has yet to be drawn."""

    def __init__(self, widest: int) -> None:
        super().__init__()
        self._widest = widest
        self.pixmap: QPixmap | None = None
        self.is_drawn = False
        self._fitted = QPixmap()
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_board(self, board: Board) -> None:
        self._show(pixmaps.thumbnail(board, self._widest, round(self._widest * board.height / board.width)))

    def show_pages(self, boards: Sequence[Board]) -> None:
        self._show(pixmaps.side_by_side(list(map(draw, boards)), self._widest, round(self._widest * _PAGE_SHAPE), 0))

    def _show(self, pixmap: QPixmap) -> None:
        self.pixmap = pixmap
        self.is_drawn, self._fitted = True, QPixmap()
        self.update()

    def outdate(self) -> None:
        """The old picture stays until there is a new one."""
        self.is_drawn = False
        self.update()

    def fit(self, width: int) -> None:
        self.setFixedHeight(round(width * _PAGE_SHAPE))

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self.is_drawn:
            self.wanted.emit()
        outline, ratio = QPainterPath(), self.devicePixelRatio()
        outline.addRoundedRect(QRectF(self.rect()), CORNER - 2, CORNER - 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._covering(self.pixmap, self.size() * ratio) if self.pixmap else QColor(colors().desk))
            brush = painter.brush()
            brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
            painter.fillPath(outline, brush)

    def _covering(self, pixmap: QPixmap, size: QSize) -> QPixmap:
        if self._fitted.size() != size:
            scaled = pixmap.scaled(
                size, Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
            )
            self._fitted = scaled.copy((scaled.width() - size.width()) // 2, 0, size.width(), size.height())
            self._fitted.setDevicePixelRatio(1)
        return self._fitted

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.clicked.emit()


def _fact(icon: str, text: str) -> QHBoxLayout:
    line = QHBoxLayout()
    line.setSpacing(4)
    line.addWidget(Sign(icon, "accent", 16))
    line.addWidget(plain_label(text, wrap=False), 1)
    return line


class KindCard(QFrame):
    NARROWEST = 236

    def __init__(self, kind: Kind, open_example: Callable[[], object], open_blank: Callable[[], object]) -> None:
        super().__init__()
        styled(self, "card")
        title = tr(kind.title)
        self.picture = Picture(300)
        self.picture.clicked.connect(open_example)
        self.ready = button(tr("Start from this one"), open_example, role="primary")
        self.ready.setAccessibleName(tr("{kind}: start from the example", kind=title))
        self.blank = button(tr("Start with a blank board"), open_blank)
        self.blank.setAccessibleName(tr("{kind}: start with a blank board", kind=title))
        for each in (self.ready, self.blank):
            each.setAccessibleDescription(" · ".join([tr(kind.line), *kind.facts.values()]))
        facts = QGridLayout()
        facts.setVerticalSpacing(2)
        for at, (icon, text) in enumerate(kind.facts.items()):
            facts.addLayout(_fact(icon, text), *divmod(at, 2))
        body = QVBoxLayout()
        body.setContentsMargins(GAP, GAP, GAP, GAP)
        body.setSpacing(4)
        body.addWidget(heading(title))
        body.addWidget(configured(label(tr(kind.line), "muted"), alignment=Qt.AlignmentFlag.AlignTop), 1)
        body.addLayout(facts)
        body.addSpacing(4)
        body.addWidget(self.ready)
        body.addWidget(self.blank)
        layout = bare(QVBoxLayout(self))
        layout.setContentsMargins(_INSET, _INSET, _INSET, _INSET)
        layout.addWidget(self.picture)
        layout.addLayout(body, 1)

    def resizeEvent(self, _event: object) -> None:
        self.picture.fit(self.width() - 2 * _INSET)


class PencilCard(QFrame):
    """Wide and low, so that the first games stay in view under it."""

    NARROWEST = 560
    _PICTURE_PX = 168

    def __init__(self, kind: PencilKind, make: Callable[[], object], open_blank: Callable[[], object]) -> None:
        super().__init__()
        styled(self, "card")
        self.picture = Picture(self._PICTURE_PX)
        self.picture.setFixedWidth(self._PICTURE_PX)
        self.picture.fit(self._PICTURE_PX)
        self.picture.clicked.connect(make)
        ages = tr("Ages {age}+", age=kind.age)
        self.make = button(tr(kind.verb), make, role="primary")
        self.make.setAccessibleDescription(f"{tr(kind.line)} · {ages}")
        self.blank = button(tr("Draw one by hand"), open_blank) if kind.has_blank else None
        top, buttons = QHBoxLayout(), QHBoxLayout()
        top.addWidget(heading(tr(kind.title)), 1)
        top.addLayout(_fact("human-child", ages))
        for each in filter(None, (self.make, self.blank)):
            buttons.addWidget(each)
        buttons.addStretch()
        body = QVBoxLayout()
        body.setContentsMargins(MARGIN, 4, GAP, 4)
        body.setSpacing(4)
        body.addLayout(top)
        body.addWidget(configured(label(tr(kind.line), "muted"), alignment=Qt.AlignmentFlag.AlignTop), 1)
        body.addLayout(buttons)
        layout = bare(QHBoxLayout(self))
        layout.setContentsMargins(_INSET, _INSET, _INSET, _INSET)
        layout.addWidget(self.picture)
        layout.addLayout(body, 1)


class ExampleTile(QPushButton):
    NARROWEST = 170

    def __init__(self, title: str, open_it: Callable[[], object]) -> None:
        super().__init__()
        configured(styled(self, "tile"), accessibleName=title, cursor=Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: open_it())
        self.picture = Picture(200)
        self.picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        layout = bare(QVBoxLayout(self))
        layout.setContentsMargins(_INSET, _INSET, _INSET, _INSET)
        layout.addWidget(self.picture)
        layout.addWidget(configured(plain_label(title), alignment=Qt.AlignmentFlag.AlignCenter), 1)

    def resizeEvent(self, _event: object) -> None:
        self.picture.fit(self.width() - 2 * _INSET)
        self.setFixedHeight(self.picture.height() + 2 * self.fontMetrics().lineSpacing() + 3 * _INSET)


class Shelf(QWidget):
    """As many to a row as there is room for, all equally wide."""

    def __init__(self, narrowest: int, *, most_across: int | None = None) -> None:
        super().__init__()
        self._narrowest, self._most_across = narrowest, most_across
        self._things: Sequence[QWidget] = ()
        self._room = narrowest
        self._grid = bare(QGridLayout(self))
        self._grid.setSpacing(MARGIN)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def hold(self, things: Sequence[QWidget]) -> None:
        for old in self._things:
            self._grid.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._things = things
        self.fit(self._room)

    def fit(self, room: int) -> None:
        self._room = room
        columns = max(1, (room + MARGIN) // (self._narrowest + MARGIN))
        columns = min(columns, self._most_across or columns)
        for at, thing in enumerate(self._things):
            thing.setFixedWidth((room + MARGIN) // columns - MARGIN)
            self._grid.removeWidget(thing)
            self._grid.addWidget(thing, *divmod(at, columns))
