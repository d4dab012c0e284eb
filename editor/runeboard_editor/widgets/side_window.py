"""A window beside the main one, whose edits are the board's own."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut, QUndoStack
from PySide6.QtWidgets import QWidget

from runeboard_editor.widgets.undo_keys import UndoKeys


def share_keys(window: QWidget, history: QUndoStack, save: Callable[[], object]) -> None:
    """Save, Undo and Redo work there too."""
    UndoKeys(window)
    for keys, action in (
        ("Ctrl+S", save),
        ("Ctrl+Z", history.undo),
        ("Ctrl+Shift+Z; Ctrl+Y", history.redo),
    ):
        QShortcut(QKeySequence(), window, action).setKeys(QKeySequence.listFromString(keys))
