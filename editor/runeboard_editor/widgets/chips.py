"""Pictures with captions to choose from, in a grid that is one stop for Tab."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QGridLayout,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.design.tokens import SMALL_PX, TEXT_PX
from runeboard_editor.widgets.glyph_icons import blank_pixmap
from runeboard_editor.widgets.pieces import bare, tip
from runeboard_editor.widgets.tab_order import tab_after

_PAD = 3
_SCALES = 1, 0.92, 0.84
_Key = Qt.Key


def _two_lines(caption: str, metrics: QFontMetrics, width: int) -> list[str]:
    """Broken at a space or a hyphen, as evenly as may be."""
    if metrics.horizontalAdvance(caption) <= width:
        return [caption]
    breaks = [[caption[: at + 1].strip(), caption[at + 1 :]] for at, sign in enumerate(caption[:-1]) if sign in " -"]
    return min(breaks, key=lambda lines: max(map(metrics.horizontalAdvance, lines)), default=[caption])


@lru_cache(512)
def _lettering(caption: str, usual: QFont, room: int) -> tuple[QFont, list[str]]:
    """A long word is set a little smaller before it is cut short."""
    font = QFont(usual)
    for scale in _SCALES:
        font.setPointSizeF(usual.pointSizeF() * SMALL_PX / TEXT_PX * scale)
        metrics = QFontMetrics(font)
        lines = _two_lines(caption, metrics, room)
        if max(map(metrics.horizontalAdvance, lines)) <= room:
            return font, lines
    return font, [metrics.elidedText(line, Qt.TextElideMode.ElideRight, room) for line in lines]


class Chip(QToolButton):
    """Its picture is drawn when it first comes into view. A tool button would not wrap its caption."""

    def __init__(self, name: str, picture: Callable[[], QIcon], size: int, *, has_caption: bool = True) -> None:
        super().__init__(autoRaise=True)
        self._picture, self._size, self._has_caption = picture, size, has_caption
        self._painted: tuple[object, QPixmap] = None, QPixmap()
        self.rename(name)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def rename(self, name: str) -> None:
        self.caption = " ".join(name.split())
        self.setAccessibleName(self.caption)
        self.setToolTip(tip(self.caption))
        self.updateGeometry()
        self.update()

    def picture(self) -> QIcon:
        if self.icon().isNull():
            self.setIcon(self._picture())
        return self.icon()

    def lettering(self, width: int) -> tuple[QFont, list[str]]:
        return (
            _lettering(self.caption, QFont(self.font()), width - 2 * _PAD) if self._has_caption else (self.font(), [])
        )

    def _line_height(self) -> int:
        return round(self.fontMetrics().height() * SMALL_PX / TEXT_PX) - 2

    def sizeHint(self) -> QSize:
        grid = self.parentWidget()
        lines = self.lettering(grid.chip_width if isinstance(grid, ChipGrid) else self.width())[1]
        return QSize(self._size, self._size + 2 * _PAD + len(lines) * self._line_height() + 2 * bool(lines))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, _event: QEvent) -> None:
        state = self.isChecked(), self.isDown(), self.hasFocus(), self.underMouse(), self.isEnabled()
        look = state, self.size(), self.devicePixelRatio(), colors(), self.caption, self.picture().cacheKey()
        if look != self._painted[0]:
            self._painted = look, self._face()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._painted[1])

    def _face(self) -> QPixmap:
        # PySide is slow to build these classes, and the welcome page paints no chip.
        from PySide6.QtWidgets import QStyle, QStyleOptionToolButton, QStylePainter

        icon, frame = self.picture(), QStyleOptionToolButton()
        self.initStyleOption(frame)
        frame.icon = QIcon()
        font, lines = self.lettering(self.width())
        face = blank_pixmap(self.size(), self.devicePixelRatio())
        painter, height = QStylePainter(face, self), self._line_height()
        painter.drawComplexControl(QStyle.ComplexControl.CC_ToolButton, frame)
        icon.paint(painter, QRect((self.width() - self._size) // 2, _PAD, self._size, self._size))
        painter.setFont(font)
        painter.setPen(QColor(colors().text))
        for number, line in enumerate(lines):
            place = QRect(0, _PAD + self._size + number * height, self.width(), height)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, line)
        painter.end()
        return face

    def nextCheckState(self) -> None:
        """Whoever made it says when it is the chosen one."""

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        """Tab leaves the grid."""
        grid = self.parentWidget()
        others = [chip for chip in grid.shown if chip is not self] if isinstance(grid, ChipGrid) else []
        for chip in others:
            chip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        has_moved = super().focusNextPrevChild(is_forward)
        for chip in others:
            chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return has_moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        grid = self.parentWidget()
        if event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self.click()
        elif not (isinstance(grid, ChipGrid) and grid.step_from(self, event.key())):
            super().keyPressEvent(event)


class ChipGrid(QWidget):
    """Arrow keys move within it. A wider one has more columns."""

    def __init__(self, least_width: int, columns: int, gap: int = 0) -> None:
        super().__init__()
        self._least_width, self._columns = least_width, columns
        self.chip_width = least_width
        self.shown: list[Chip] = []
        self._grid = bare(QGridLayout(self))
        self._grid.setVerticalSpacing(gap)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_only(self, chips: Sequence[Chip]) -> None:
        """In this order. Those that it had before stay its own, out of sight."""
        for chip in self.shown:
            self._grid.removeWidget(chip)
            if chip not in chips:
                chip.hide()
        self.shown = list(chips)
        for column in range(max(self._columns, self._grid.columnCount())):
            self._grid.setColumnStretch(column, int(column < self._columns))
        for at, chip in enumerate(chips):
            self._grid.addWidget(chip, *divmod(at, self._columns))
            chip.show()
        tab_after(self, chips)

    def replace(self, chips: Sequence[Chip]) -> None:
        """The keyboard stays at its place."""
        old, focused = self.shown, [at for at, chip in enumerate(self.shown) if chip.hasFocus()]
        self.show_only(chips)
        if focused and chips:
            chips[min(focused[0], len(chips) - 1)].setFocus()
        for chip in old:
            chip.deleteLater()

    def step_from(self, chip: Chip, key: int) -> bool:
        """Return whether it is a key that moves."""
        at, last = self.shown.index(chip), len(self.shown) - 1
        goals: dict[int, int] = {
            _Key.Key_Left: at - 1,
            _Key.Key_Right: at + 1,
            _Key.Key_Up: at - self._columns,
            _Key.Key_Down: at + self._columns,
            _Key.Key_Home: 0,
            _Key.Key_End: last,
        }
        if key in goals:
            goal = self.shown[min(max(goals[key], 0), last)]
            goal.setFocus(Qt.FocusReason.TabFocusReason)
            _scroll_to(goal)
        return key in goals

    def resizeEvent(self, _event: QEvent) -> None:
        columns = max(1, self.width() // self._least_width)
        self.chip_width = self.width() // columns
        for chip in self.shown:
            chip.updateGeometry()
        if columns != self._columns:
            self._columns = columns
            self.show_only(self.shown)


def _scroll_to(widget: QWidget) -> None:
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if isinstance(holder, QScrollArea):
        holder.ensureWidgetVisible(widget, 0, 0)
