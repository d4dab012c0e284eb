"""What commands and menus may use of the window. The window builds them, so they cannot import it."""

from typing import TYPE_CHECKING, Protocol

from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.document import Document
from runeboard_editor.document.filing import Filing
from runeboard_editor.shell.making import Making
from runeboard_editor.shell.views import Views
from runeboard_editor.starting.guide import Guide
from runeboard_editor.steps.attention import StepName
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.table import Steps
from runeboard_editor.steps.test.play.controller import Playtest
from runeboard_editor.tools.base import Workbench
from runeboard_editor.tools.toolbox import Toolbox

if TYPE_CHECKING:
    from runeboard_editor.shell.levels.arranging import Arranger


class Helps(Protocol):
    def show_search(self) -> None: ...
    def show_manual(self) -> None: ...
    def show_shortcuts(self) -> None: ...


class Host(Protocol):
    has_board: bool
    document: Document
    filing: Filing
    canvas: Canvas
    bench: Workbench
    toolbox: Toolbox
    playtest: Playtest
    views: Views
    desk: Desk
    steps: Steps
    guide: Guide
    making: Making

    @property
    def menus(self) -> Helps: ...
    @property
    def levels(self) -> "Arranger": ...
    @property
    def is_at_work(self) -> bool: ...
    def go_to(self, name: StepName, page: str | None = None) -> None: ...
    def show_problems(self) -> None: ...
    def go_home(self) -> None: ...
    def finish_typing(self) -> None: ...
    def open_another(self) -> object: ...
    def rename_book(self) -> None: ...
    def close(self) -> bool: ...
