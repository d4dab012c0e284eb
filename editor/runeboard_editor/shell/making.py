"""Opens the dialogs that make a board, a maze or a book. Each is loaded when it is first asked for, and then kept."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from runeboard_editor.steps.base import Desk

if TYPE_CHECKING:
    from runeboard_editor.starting.mazes.dialog import MakingDialog


class Making(NamedTuple):
    window: QWidget
    desk: Desk
    resume: Callable[[], None]
    """A dialog takes the background process from whatever the step had asked of it."""

    def generate(self) -> None:
        from runeboard_editor.starting.brief import BriefDialog

        window, desk = self.window, self.desk
        dialog = window.findChild(BriefDialog) or BriefDialog(desk.background, lambda: desk.document.board, window)
        while dialog.exec() and dialog.board:
            if desk.filing.may_discard():
                desk.filing.adopt(dialog.board, is_unsaved=True)
                break
        self.resume()

    def make_maze(self) -> None:
        from runeboard_editor.starting.mazes.new_maze import NewMazeDialog

        self._make_with(self.window.findChild(NewMazeDialog) or NewMazeDialog(self.desk.background, self.window))

    def reshape_maze(self) -> None:
        from runeboard_editor.starting.mazes.reshaping import ReshapingDialog

        (dialog := ReshapingDialog(self.desk.background, self.window, self.desk.document)).ask()
        dialog.deleteLater()
        self.desk.toolbox.follow_board()
        self.resume()

    def make_book(self) -> None:
        from runeboard_editor.starting.mazes.new_book import NewBookDialog

        self._make_with(self.window.findChild(NewBookDialog) or NewBookDialog(self.desk.background, self.window))

    def _make_with(self, dialog: "MakingDialog") -> None:
        while dialog.exec() and dialog.work:
            if self.desk.filing.may_discard():
                self.desk.filing.adopt(dialog.work, is_unsaved=True)
                if dialog.wants_to_print:
                    self.desk.go_to("print", "printer")
                return
        self.resume()
