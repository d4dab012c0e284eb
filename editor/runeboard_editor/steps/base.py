"""What a step is, and what it has to work with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from runeboard_editor.background.client import Background
from runeboard_editor.canvas.spotlight import Spotlight
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.checker import Checker
from runeboard_editor.document.document import Document
from runeboard_editor.document.filing import Filing
from runeboard_editor.steps.attention import Attention, StepName
from runeboard_editor.tools.base import Workbench
from runeboard_editor.tools.toolbox import Toolbox
from runeboard_editor.widgets.notice import Notice


class GoTo(Protocol):
    def __call__(self, name: StepName, page: str | None = None) -> None: ...


@dataclass(frozen=True)
class Desk:
    document: Document
    checker: Checker
    filing: Filing
    canvas: Canvas
    bench: Workbench
    toolbox: Toolbox
    background: Background
    spotlight: Spotlight
    notice: Notice
    attention: Attention
    go_to: GoTo
    hint: Callable[[str], None]
    """Shows a line in the status bar."""
    share_look: Callable[[], None]
    """Gives every level of a book the look of the one that is shown."""


class Step(QObject):
    """Its panels stand beside the board, which is always in view."""

    panel: QWidget
    """On the left."""
    width = 400
    side: QWidget | None = None
    """On the right."""
    side_width = 0
    has_tools = False
    """One can draw in it. In the others, one can only select and move."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
        self.desk = desk

    def enter(self, page: str | None) -> None:
        """Its panels are in view, perhaps since before. `page` names something in them to bring forward."""

    def leave(self) -> None:
        """Out of view, a step does no work after an edit."""

    def close(self) -> None:
        """End its threads."""
