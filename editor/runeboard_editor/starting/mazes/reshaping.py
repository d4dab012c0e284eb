"""The New Maze dialog, for the board that is open."""

from PySide6.QtWidgets import QWidget

from runeboard_editor.background.client import Background
from runeboard_editor.background.mazes import MazeWish
from runeboard_editor.document.document import Document
from runeboard_editor.starting.mazes.dialog import Task
from runeboard_editor.starting.mazes.new_maze import NewMazeDialog
from runeboard_engine import Board
from runeboard_engine.appearance.settings import theme_name
from runeboard_engine.edits.walling.laying import with_maze_of
from runeboard_engine.edits.wording import is_untitled
from runeboard_engine.language import tr


class ReshapingDialog(NewMazeDialog):
    """It begins from the board's title, game and theme, and keeps to its page and its language."""

    def __init__(self, background: Background, parent: QWidget, document: Document) -> None:
        super().__init__(background, parent)
        self._document = document
        self.setWindowTitle(tr("Maze in a Shape"))
        self.print.hide()

    def ask(self) -> None:
        board, details = self._document.board, self.details
        self.theme.mark(theme_name(board))
        details.title.setText("" if is_untitled(board) else board.title)
        details.game.setCurrentIndex(max(details.game.findData(board.rules.game), 0))
        if self.exec() and isinstance(made := self.work, Board):
            self._document.edit(tr("Maze in a Shape"), lambda now: (with_maze_of(now, made), ()), as_it_is=True)

    def previewing(self) -> Task:
        (job, wish), board = super().previewing(), self._document.board
        assert isinstance(wish, MazeWish)
        return job, wish._replace(brief=wish.brief.replace(page=(board.width, board.height), language=board.language))
