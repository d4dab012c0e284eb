"""Widgets of the Balance panel that are brought up to date together."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from runeboard_engine import Simulation

_PATIENCE_MS = 500
"""Graying out what is about to be replaced would only flicker."""


class Part(QObject):
    grew_late = Signal()

    def __init__(self, parent: QObject, *widgets: QWidget) -> None:
        super().__init__(parent)
        self._widgets = widgets
        self.games: Simulation | None = None
        """Those that it shows."""
        self.is_late = False
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._give_up)

    def follow(self, fresh: Simulation | None, *, may_come: bool) -> None:
        """Gray out unless it shows these games: soon, or at once if no others `may_come`."""
        if self.games is not None and self.games == fresh:
            self.is_late = False
            self._patience.stop()
        elif self.games is None or not may_come:
            self.is_late = True
        elif not (self.is_late or self._patience.isActive()):
            self._patience.start()
        self._show()

    def _give_up(self) -> None:
        self.is_late = True
        self._show()
        self.grew_late.emit()

    def _show(self) -> None:
        for widget in self._widgets:
            widget.setVisible(self.games is not None)
            widget.setEnabled(not self.is_late)
