"""Leads a designer through a first game."""

from PySide6.QtWidgets import QFrame

from runeboard_editor.steps.base import Desk


class Guide(QFrame):
    """A strip under the board. It shows and hides itself."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.hide()
