"""The open board, with its selection and its undo history."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from runeboard_editor.document.losses import losses_in_words
from runeboard_engine import Board, RuneboardError, SaveError, Space
from runeboard_engine.board import limits
from runeboard_engine.board.parts import Part
from runeboard_engine.edits.assets import without_unused_assets
from runeboard_engine.edits.basic import Ref, parts, ref
from runeboard_engine.edits.upkeep import followed
from runeboard_engine.formats.board_file import fits_in_a_file
from runeboard_engine.language import tr
from runeboard_exporters.drawing.pictures.budget import past_the_limit, require_few_pixels

Selection = frozenset[Ref]
Edited = Board | tuple[Board, Iterable[Ref]]
"""The new board, and perhaps what to select in it."""
Edit = Callable[[Board], Edited]
_State = tuple[Board, Selection]
UNDO_STEPS = 1000


class Offer(NamedTuple):
    """An edit that the designer may want after the last one."""

    question: str
    label: str
    change: Edit


class _Draft(NamedTuple):
    change: Edit
    commit: Callable[[], object] | None


class _Step(QUndoCommand):
    def __init__(self, label: str, show: Callable[[_State], None], before: _State, after: _State, run: object) -> None:
        super().__init__(label)
        self._show, self.before, self.after, self._run = show, before, after, run

    def undo(self) -> None:
        self._show(self.before)

    def redo(self) -> None:
        self._show(self.after)

    def id(self) -> int:
        return -1 if self._run is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other._run is not self._run:
            return False
        self.after = other.after
        return True


def _savable(board: Board, before: Board) -> Board:
    """A board that came too large already may be edited, since that is the way to make it smaller."""
    if not fits_in_a_file(board) and fits_in_a_file(before):
        raise SaveError(
            tr(
                "The board would pass the limit of {size} MB, and could not be saved. "
                "Remove a picture, or some long labels or notes, first.",
                size=limits.FILE_BYTES // 2**20,
            )
        )
    for role in ("background", "sketch") if board.assets != before.assets else ():
        if not past_the_limit(before, role):
            require_few_pixels(board, role)
    return board


class Document(QObject):
    changed = Signal()
    selection_changed = Signal()
    drafted = Signal()
    refused = Signal(str)
    """An edit was not made, for this reason."""
    remarked = Signal(str)
    """An edit did more than was asked, as this says."""
    offered = Signal(object)
    """With an `Offer`."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.board = Board()
        self.selection: Selection = frozenset()
        self.history = QUndoStack(self, undoLimit=UNDO_STEPS)
        self._draft: _Draft | None = None
        self.stranded: str | None = None
        """Why some typing was refused that still waits in its field. Unlike a draft, it outlasts other edits."""
        self.selection_changed.connect(lambda: self.set_draft(None))

    def set_draft(self, change: Edit | None, commit: Callable[[], object] | None = None) -> None:
        """Tell of typing that is not an edit yet. `commit` has its field make the edit, and keep the keyboard."""
        if change or self._draft:
            self._draft = _Draft(change, commit) if change else None
            self.drafted.emit()

    def with_draft(self) -> Board:
        """The board as it would be if the typing ended now."""
        with suppress(RuneboardError):
            return self._drafted_board()
        return self.board

    def draft_refusal(self) -> str | None:
        """Why what is being typed cannot become an edit."""
        try:
            self._drafted_board()
        except RuneboardError as error:
            return str(error)
        return None

    def _drafted_board(self) -> Board:
        if self._draft is None:
            return self.board
        result = self._draft.change(self.board)
        return _savable(result[0] if isinstance(result, tuple) else result, self.board)

    def commit_draft(self) -> None:
        """Before the board is used: a field commits when it loses the keyboard, which a shortcut does not cause."""
        if self._draft and self._draft.commit:
            self._draft.commit()

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean()

    @property
    def selected(self) -> list[Part]:
        return parts(self.board, self.selection)

    @property
    def selected_space(self) -> Space | None:
        """The space, if exactly one is selected and nothing else."""
        if len(self.selection) != 1:
            return None
        ((field, id),) = self.selection
        return self.board.space(id) if field == "spaces" and isinstance(id, str) else None

    def past(self) -> Iterator[tuple[str, Board, Board]]:
        """The label of each step that could be undone, with the boards before and after it. The latest is first."""
        for step in map(self.history.command, reversed(range(self.history.index()))):
            assert isinstance(step, _Step)
            yield step.text(), step.before[0], step.after[0]

    def reset(self, board: Board) -> None:
        self.history.clear()
        self._show((board, frozenset()))

    def select(self, refs: Iterable[Ref]) -> None:
        if (selection := frozenset(refs)) != self.selection:
            self.selection = selection
            self.selection_changed.emit()

    def edit(self, label: str, change: Edit, run: object = None, *, as_it_is: bool = False) -> bool:
        """Make one undo step, unless the edit changes nothing. Edits with the same `run` share a step.

        Live paths follow what the edit did to their spots, unless the board is taken `as_it_is`.
        """
        self.set_draft(None)
        try:
            result = change(self.board)
            board, chosen = result if isinstance(result, tuple) else (result, self.selection)
            if is_changed := board != self.board:
                board = board if as_it_is else followed(self.board, board)
                board = _savable(without_unused_assets(board), self.board)
                is_changed = board != self.board
        except RuneboardError as error:
            self.refused.emit(str(error))
            return False
        selection = frozenset(map(ref, parts(board, chosen)))
        if not is_changed:
            self.select(selection)
        else:
            losses = "" if as_it_is else losses_in_words(self.board, board)
            self.history.push(_Step(label, self._show, (self.board, self.selection), (board, selection), run))
            if losses:
                self.remarked.emit(losses)
        return True

    def _show(self, state: _State) -> None:
        self.board, self.selection = state
        self.changed.emit()
        self.selection_changed.emit()
