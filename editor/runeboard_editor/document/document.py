"""The open board, or the open book and its current level, with its selection and its undo history."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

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
from runeboard_engine.formats.works import Work, with_a_board
from runeboard_engine.language import tr
from runeboard_exporters.drawing.pictures.budget import past_the_limit, require_few_pixels

if TYPE_CHECKING:
    from runeboard_engine.board.book import Book

Selection = frozenset[Ref]
Edited = Board | tuple[Board, Iterable[Ref]]
"""The new board, and perhaps what to select in it."""
Edit = Callable[[Board], Edited]
WorkEdit = Callable[[Work], tuple[Work, int]]
"""Gives the new book, and the level to show in it."""
UNDO_STEPS = 1000


class Offer(NamedTuple):
    """An edit that the designer may want after the last one."""

    question: str
    label: str
    change: Edit


class _Draft(NamedTuple):
    change: Callable[["_State"], "_State"]
    commit: Callable[[], object] | None


class _State(NamedTuple):
    board: Board
    selection: Selection = frozenset()
    book: "Book | None" = None
    level: int = 0

    @property
    def work(self) -> Work:
        return self.book or self.board

    def with_board(self, board: Board) -> "_State":
        if self.book is None or board is self.board:
            return self._replace(board=board)
        from runeboard_engine.edits.books import with_level

        book = with_level(self.book, self.level, board)
        return self._replace(board=board, book=_savable_book(book, self.book))


def _opened_at(work: Work, level: int) -> _State:
    """A damaged level cannot be shown, so the nearest other one is."""
    if isinstance(work, Board):
        return _State(work)
    sound = dict(with_a_board(work).sound())
    level = min(sound, key=lambda at: (abs(at - level), -at))
    return _State(sound[level], book=work, level=level)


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
        if not isinstance(other, _Step) or other._run is not self._run or other.after.level != self.after.level:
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


def _edited(change: Edit, state: _State) -> _State:
    result = change(state.board)
    return state.with_board(_savable(result[0] if isinstance(result, tuple) else result, state.board))


class _BookStep(_Step):
    """It may lead from one level to another."""


def _savable_book(book: "Book", before: Work) -> "Book":
    from runeboard_engine.formats.book_file import require_savable

    try:
        require_savable(book)
    except SaveError:
        try:
            if not isinstance(before, Board):
                require_savable(before)
        except SaveError:
            return book
        raise
    return book


class Document(QObject):
    """`board` is the current level of a book, so that whatever shows or edits a board need not know of books."""

    changed = Signal()
    turned = Signal()
    """After `changed`: another level is shown."""
    book_changed = Signal()
    """In any way, or in which level is the current one."""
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
        self.book: Book | None = None
        self.level = 0
        self.history = QUndoStack(self, undoLimit=UNDO_STEPS)
        self._draft: _Draft | None = None
        self.stranded: str | None = None
        """Why some typing was refused that still waits in its field. Unlike a draft, it outlasts other edits."""
        self.selection_changed.connect(lambda: self.set_draft(None))

    @property
    def _state(self) -> _State:
        return _State(self.board, self.selection, self.book, self.level)

    @property
    def work(self) -> Work:
        """What the file holds."""
        return self._state.work

    def set_draft(self, change: Edit | None, commit: Callable[[], object] | None = None) -> None:
        """Tell of typing that is not an edit yet. `commit` has its field make the edit, and keep the keyboard."""
        if change or self._draft:
            self._draft = _Draft(partial(_edited, change), commit) if change else None
            self.drafted.emit()

    def set_draft_title(self, title: str, commit: Callable[[], object]) -> None:
        """The same for the title of the book."""
        self._draft = _Draft(lambda now: now._replace(book=now.book and now.book.replace(title=title)), commit)
        self.drafted.emit()

    def with_draft(self) -> Board:
        """The board as it would be if the typing ended now."""
        with suppress(RuneboardError):
            return self._drafted().board
        return self.board

    def work_with_draft(self) -> Work:
        with suppress(RuneboardError):
            return self._drafted().work
        return self.work

    def draft_refusal(self) -> str | None:
        """Why what is being typed cannot become an edit."""
        try:
            self._drafted()
        except RuneboardError as error:
            return str(error)
        return None

    def _drafted(self) -> _State:
        return self._draft.change(self._state) if self._draft else self._state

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
        """The label of each step that led to this board, with the boards before and after it. The latest is first."""
        board = self.board
        for step in map(self.history.command, reversed(range(self.history.index()))):
            assert isinstance(step, _Step)
            if step.after.board is board and not isinstance(step, _BookStep):
                yield step.text(), step.before.board, board
                board = step.before.board

    def reset(self, work: Work) -> None:
        state = _opened_at(work, 0)
        self.history.clear()
        self._take(state)

    def turn_to(self, level: int) -> None:
        """Show another level of the book. That is no step of the history."""
        self.commit_draft()
        if (state := _opened_at(self.work, level)).level != self.level:
            self._show(state)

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
            after = self._state.with_board(board if is_changed else self.board)
        except RuneboardError as error:
            self.refused.emit(str(error))
            return False
        selection = frozenset(map(ref, parts(board, chosen)))
        if not is_changed:
            self.select(selection)
        else:
            losses = "" if as_it_is else losses_in_words(self.board, board)
            self.history.push(_Step(label, self._show, self._state, after._replace(selection=selection), run))
            if losses:
                self.remarked.emit(losses)
        return True

    def edit_work(self, label: str, change: WorkEdit) -> bool:
        """Make one undo step of a change to the book as a whole. It may make a book of a board."""
        self.commit_draft()
        self.set_draft(None)
        try:
            work, level = change(self.work)
            after = _opened_at(work if isinstance(work, Board) else _savable_book(work, self.work), level)
        except RuneboardError as error:
            self.refused.emit(str(error))
            return False
        if work != self.work:
            after = after._replace(selection=self.selection) if after.board is self.board else after
            self.history.push(_BookStep(label, self._show_another, self._state, after, None))
        return True

    def _show(self, state: _State) -> None:
        if state.level != self.level:
            self._show_another(state)
        else:
            self._take(state)

    def _show_another(self, state: _State) -> None:
        is_another = state.board is not self.board
        self._take(state)
        if is_another:
            self.turned.emit()

    def _take(self, state: _State) -> None:
        is_of_a_book = self.book or state.book
        self.board, self.selection, self.book, self.level = state
        self.changed.emit()
        self.selection_changed.emit()
        if is_of_a_book:
            self.book_changed.emit()
