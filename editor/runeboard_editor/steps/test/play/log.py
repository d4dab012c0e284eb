"""What has happened so far, in the players' words."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListWidget, QSizePolicy

from runeboard_editor.steps.test.pieces import unbroken
from runeboard_editor.widgets.pieces import configured, tip
from runeboard_engine.language import tr
from runeboard_engine.play.narration import LogLine


class LogView(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        configured(self, wordWrap=True, alternatingRowColors=True, minimumHeight=56)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("What has happened"))
        self.setToolTip(tip(tr("Double-click a line to go back to it.")))
        self._lines: tuple[LogLine, ...] = ()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Buttons come and go above it, and the newest line should stay in view."""
        bar = self.verticalScrollBar()
        was_at_the_end = bar.value() == bar.maximum()
        super().resizeEvent(event)
        if was_at_the_end:
            self.scrollToBottom()

    def take_chosen(self) -> LogLine | None:
        chosen = self.selectedIndexes()
        self.clearSelection()
        return self._lines[chosen[0].row()] if chosen else None

    def show_lines(self, lines: tuple[LogLine, ...]) -> None:
        kept = len(self._lines)
        while kept and (kept > len(lines) or lines[kept - 1] is not self._lines[kept - 1]):
            kept -= 1
        if (kept, kept) != (len(lines), len(self._lines)):
            self.model().removeRows(kept, len(self._lines) - kept)
            self.addItems([unbroken(line.text) for line in lines[kept:]])
            self._lines = lines
            self.scrollToBottom()
