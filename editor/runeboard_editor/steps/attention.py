"""What in each step needs the designer's attention."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Signal

StepName = Literal["board", "rules", "look", "test", "print"]
Level = Literal["error", "warning", "fine"]
_LEVELS: tuple[Level, ...] = "error", "warning", "fine"


class Need(NamedTuple):
    level: Level
    text: str


class Attention(QObject):
    """Several sources may speak for one step. A step for which none speaks has not been looked at."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._needs: dict[tuple[StepName, str], Need | None] = {}

    def tell(self, step: StepName, source: str, need: Need | None) -> None:
        if self._needs.get((step, source)) != need:
            self._needs[step, source] = need
            self.changed.emit()

    def of(self, step: StepName, source: str | None = None) -> Need | None:
        """The worst, or else what one source has told."""
        needs = [need for (name, by), need in self._needs.items() if name == step and need and source in (None, by)]
        return min(needs, key=lambda need: _LEVELS.index(need.level), default=None)
