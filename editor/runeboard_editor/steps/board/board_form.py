"""The inspector's form for the board itself."""

from collections.abc import Callable
from functools import partial
from typing import Any

from runeboard_editor.document.document import Document, Offer
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.forms.title_field import HINT, title_field
from runeboard_editor.tools.editing import regrow
from runeboard_editor.tools.scenery import scatter_scenery
from runeboard_editor.widgets.pieces import button
from runeboard_engine import Board
from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.board import limits
from runeboard_engine.common.lengths import parse_length
from runeboard_engine.edits.refitting import spread
from runeboard_engine.edits.wording import is_untitled
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr
from runeboard_exporters.print.presets import BOARD_SIZES, size_label


def _resized(board: Board, size: str | None) -> Board:
    """Take a named size the way up that the board is."""
    if size is None:
        return board
    width, height = sorted(BOARD_SIZES[size], reverse=board.width >= board.height)
    return board.replace(width=width, height=height)


def _side(text: str) -> float:
    return parse_length(text, 0, limits.SIDE_MM, doubts_dots=True)


def numberings(board: Board) -> dict[int | None, str]:
    firsts = dict.fromkeys([1, 0, board.numbered_from or 0])
    return {None: tr("No numbers"), **{first: tr("From {first}", first=first) for first in firsts}}


class BoardForm(Form):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._resized: Board | None = None
        self._laid_out_on = 0.0, 0.0
        self.section(tr("Your board"))
        self.add("title", tr("Title"), title_field(self), self._title, tr(HINT))
        sizes = {name: size_label(name) if name else tr("Your own size") for name in (None, *BOARD_SIZES)}
        self.add("size", tr("Size"), fields.choice(sizes, self._sizer()), self._size_name)
        if is_maze(document.board):
            self.regrow = button(tr("Regrow the maze"), partial(regrow, document), tr("Locked cells keep their walls."))
            self.rows.addRow(self.regrow)
        self.add_edited(
            "numbered_from",
            tr("Numbers"),
            partial(fields.choice, numberings(document.board)),
            partial(self._value, "numbered_from"),
            lambda board, first: board.replace(numbered_from=first),
            tr("Numbers the spaces along the route, and follows your edits. Words that you type stay."),
        )
        self.scenery = button(tr("Add scenery"), partial(scatter_scenery, document))
        self.rows.addRow(self.scenery)
        self.more()
        for side, title in (("width", tr("Width (mm)")), ("height", tr("Height (mm)"))):
            field = fields.line(self._resizer(title, partial(self._with_side, side)), _side)
            self.add(side, title, field, partial(self._value, side), tr("Millimeters, or inches as in “18 in”."))

    def refresh(self) -> None:
        super().refresh()
        board = self.document.board
        self.set_shown("numbered_from", not game_of(board).is_puzzle or board.numbered_from is not None)

    def _sizer(self) -> fields.Commit:
        commit = self._resizer(tr("Size"), _resized)

        def write(read: Callable[[], object]) -> None:
            commit.write(read)
            if read() is None:
                self.start_typing("width")

        return fields.Commit(write, commit.draft)

    def _resizer(self, title: str, change: Callable[[Board, Any], Board]) -> fields.Commit:
        commit = self.committer(title, change)

        def write(read: Callable[[], object]) -> None:
            before = self.document.board
            # A width and then a height are one change of page.
            old = self._laid_out_on if before is self._resized else (before.width, before.height)
            commit.write(read)
            after = self.document.board
            if after is not before and after.spaces and (after.width, after.height) != old:
                self._resized, self._laid_out_on = after, old
                question = tr("The page has changed. Spread the board over it?")
                self.document.offered.emit(Offer(question, tr("Spread"), partial(spread, old_size=old)))

        return fields.Commit(write, commit.draft)

    def _value(self, name: str) -> Any:
        return getattr(self.document.board, name)

    def _title(self) -> str:
        """There is nothing to delete before the first one is typed."""
        return "" if is_untitled(self.document.board) else self.document.board.title

    def _with_side(self, side: str, board: Board, length: float) -> Board:
        return board.replace(**{side: length})

    def _size_name(self) -> str | None:
        size = sorted((self.document.board.width, self.document.board.height))
        return next((name for name, each in BOARD_SIZES.items() if sorted(each) == size), None)
