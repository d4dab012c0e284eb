"""Tells the Print step's mark what preflight finds."""

from PySide6.QtCore import QObject

from runeboard_editor.steps.base import Desk


class PrintWatch(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)

    def close(self) -> None:
        pass
