"""What commands and menus may use of the window. The window builds them, so they cannot import it."""

from typing import Protocol

from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.document import Document
from runeboard_editor.document.filing import Filing
from runeboard_editor.panels.palette import Palette
from runeboard_editor.playtest.controller import Playtest
from runeboard_editor.shell.views import Views
from runeboard_editor.tools.base import Workbench
from runeboard_editor.tools.toolbox import Toolbox


class Host(Protocol):
    has_board: bool
    document: Document
    filing: Filing
    canvas: Canvas
    bench: Workbench
    toolbox: Toolbox
    playtest: Playtest
    views: Views
    palette_panel: Palette

    def finish_typing(self) -> None: ...
    def show_panel(self, title: str) -> None: ...
    def show_shortcuts(self) -> None: ...
    def open_another(self) -> object: ...
    def generate(self) -> None: ...
    def edit_rules(self, type_id: object = None) -> None: ...
    def edit_look(self, page: str = "Look") -> None: ...
    def export(self) -> None: ...
    def print_board(self) -> None: ...
    def close(self) -> bool: ...
