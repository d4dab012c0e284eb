"""The board's shortcuts are single keys. In a panel where one types and chooses, those keys are the panel's."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

_Modifier, _Standard = Qt.KeyboardModifier, QKeySequence.StandardKey
_COMMANDING = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_BACK_TO_THE_BOARD = Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter
_EDITING = _Standard.Cut, _Standard.Copy, _Standard.Paste, _Standard.SelectAll


def _is_for_a_panel(event: QKeyEvent) -> bool:
    is_plain = not event.modifiers() & _COMMANDING and not Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35
    return (is_plain and event.key() not in _BACK_TO_THE_BOARD) or any(map(event.matches, _EDITING))


class PanelKeys(QObject):
    def __init__(self, holder: QWidget, is_on: Callable[[], bool]) -> None:
        super().__init__(holder)
        self._is_on = is_on
        holder.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and self._is_on() and _is_for_a_panel(event)):
            return False
        # A press too, which the window would look up by its place on the keyboard.
        event.accept()
        return True
