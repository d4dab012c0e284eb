"""A window beside the main one, whose edits are the board's own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut, QUndoStack
from PySide6.QtWidgets import QWidget

from runeboard_editor.widgets.undo_keys import UndoKeys


def share_keys(window: QWidget, history: QUndoStack, save: Callable[[], object], resting_place: QWidget) -> None:
    """Save, Undo and Redo work there too. Before saving, the keyboard leaves its field, so that the field commits."""

    def after_typing(action: Callable[[], object]) -> None:
        resting_place.setFocus()
        action()

    UndoKeys(window)
    for keys, action in (
        ("Ctrl+S", partial(after_typing, save)),
        ("Ctrl+Z", history.undo),
        ("Ctrl+Shift+Z; Ctrl+Y", history.redo),
    ):
        QShortcut(QKeySequence(), window, action).setKeys(QKeySequence.listFromString(keys))
