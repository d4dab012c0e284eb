"""New, open and save, without ever losing work."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QFileSystemWatcher, QLocale, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from runeboard_editor.document.document import Document
from runeboard_editor.document.recovery import Copy, Origin, Recovery, abandoned
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.dialogs import CANCEL
from runeboard_editor.widgets.profile import settings
from runeboard_editor.widgets.waiting import waited
from runeboard_engine import Board, BoardError, SaveError
from runeboard_engine.common.progress import Progress
from runeboard_engine.formats.board_file import is_playable_json
from runeboard_engine.formats.disk import write_atomically
from runeboard_engine.formats.works import Work, dumps_work, holds_a_book, load_work, save_work, suffix_of, with_a_board
from runeboard_engine.language import marked, tr
from runeboard_exporters.drawing.pictures import with_clean_work

_SAVE, _DISCARD, _REPLACE, _RECOVER = marked("Save"), marked("Discard"), marked("Replace"), marked("Recover")
_MOST_RECENT = 8
_SETTLE_MS = 200
"""Other programs often save in several steps."""


def _board_files() -> str:
    return f"{tr('Boards and books')} (*.json)"


def recent_files() -> list[Path]:
    names = settings().value("recent", [], list)
    return [Path(name) for name in names if Path(name).is_file()] if isinstance(names, list) else []


def _digest(path: Path | None) -> str | None:
    with suppress(OSError):
        if path and path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return None


def _file_of(book: Work, progress: Progress) -> bytes:
    return dumps_work(with_clean_work(book), progress)


class Filing(QObject):
    opened = Signal()
    shown = Signal()
    """Another board is on the table: one that was opened, or another level of the book."""
    renamed = Signal()
    exported = Signal()
    """The game has been printed, or written as a file for players."""
    changed_on_disk = Signal(bool)
    """Another program changed the file. The value says whether it is still there."""

    def __init__(self, document: Document, window: QWidget, in_new_window: Callable[[], "Filing"]) -> None:
        super().__init__(window)
        self._document, self._window, self._in_new_window = document, window, in_new_window
        self.path: Path | None = None
        """Where Save writes."""
        self.source: Path | None = None
        """The file that was opened, which no export may overwrite."""
        self.recovery = Recovery(document)
        self._noticed_digest: str | None = None
        self._is_a_books_file = False
        document.turned.connect(self.shown)
        self._watcher = QFileSystemWatcher(self)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._look_at_disk)
        self._watcher.fileChanged.connect(lambda: self._settle.start())
        self._watcher.directoryChanged.connect(lambda: self._settle.start())

    @property
    def name(self) -> str:
        return self.path.name if self._has_its_file and self.path else self._title or tr("Untitled")

    @property
    def _title(self) -> str:
        return " ".join(self._document.work.title.split())

    @property
    def _has_its_file(self) -> bool:
        """A board that has become a book does not replace the board's file, nor the other way round."""
        return self._is_a_books_file == (self._document.book is not None)

    def suggestion(self, suffix: str) -> Path:
        folder = self.source.parent if self.source else next((path.parent for path in recent_files()), Path())
        return folder / (dialogs.file_stem(self._document.work.title, self.source) + suffix)

    def adopt(self, work: Work, path: Path | None = None, *, is_unsaved: bool = False) -> None:
        """Show a board or a book in place of the open one, without asking. Playable JSON is never saved over."""
        self._document.reset(work)
        if is_unsaved:
            self._document.history.resetClean()
        self._remember(None if path is None or is_playable_json(path) else path, path)
        self.opened.emit()
        self.shown.emit()

    def open(self, path: Path | None = None) -> None:
        path = path or dialogs.file_to_open(self._window, tr("Open"), _board_files(), self.suggestion("").parent)
        digest = _digest(path)
        # Read before asking, so that a bad file asks nothing, and perhaps again, because the answer may be to save it.
        if not (path and (work := self._read(path)) and self.may_discard()):
            return
        if work := work if digest == _digest(path) else self._read(path):
            self.adopt(work, path)

    def reload(self) -> None:
        """Take the file's contents as one more undo step."""
        if self.path and (work := self._read(self.path)) and self._take_as_a_step(work):
            self._document.history.setClean()
            self._remember(self.path, self.path)

    def _take_as_a_step(self, work: Work) -> bool:
        document = self._document
        document.commit_draft()
        if isinstance(work, Board) and document.book is None:
            return document.edit(tr("Reload"), lambda _: work, as_it_is=True)
        return document.edit_work(tr("Reload"), lambda _: (work, document.level))

    def save(self) -> bool:
        self._document.commit_draft()
        if self.path is None or not self._has_its_file:
            return self.save_as()
        if _digest(self.path) not in (None, self.recovery.origin.digest):
            question = tr("Another program has changed {name}. Saving will replace its changes.", name=self.path.name)
            answer = dialogs.ask(self._window, tr("Save"), question, [marked("Save As…"), _REPLACE, CANCEL])
            if answer != _REPLACE:
                return answer != CANCEL and self.save_as()
        return self._write(self.path)

    def save_as(self) -> bool:
        self._document.commit_draft()
        suffix = suffix_of(self._document.work)
        suggestion = self.path if self.path and self._has_its_file else self.suggestion(suffix)
        path = dialogs.file_to_save(self._window, tr("Save As"), _board_files(), suggestion, suffix)
        return path is not None and self._write(path)

    def may_discard(self) -> bool:
        if refusal := self._document.draft_refusal() or self._document.stranded:
            if not dialogs.gives_up_typing(self._window, refusal):
                return False
            self._document.set_draft(None)
        self._document.commit_draft()
        if not self._document.is_modified:
            return True
        answer = dialogs.ask(
            self._window,
            tr("Unsaved changes"),
            tr("Save the changes to {name}?", name=self.name),
            [_SAVE, _DISCARD, CANCEL],
        )
        return answer == _DISCARD or (answer == _SAVE and self.save())

    def offer_recovery(self) -> None:
        """The first work that is recovered opens here, and each of the rest in a window of its own."""
        is_taken = False
        for copy in abandoned():
            saved = QDateTime.fromSecsSinceEpoch(int(copy.file.stat().st_mtime))
            when = QLocale.system().toString(saved, QLocale.FormatType.ShortFormat)
            new = tr("a new book") if holds_a_book(copy.file) else tr("a new board")
            name = path.name if (path := copy.origin.path) else new
            question = tr(
                "Runeboard was not closed properly, and has your unsaved work on {name} from {when}.",
                name=name,
                when=when,
            )
            answer = dialogs.ask(self._window, tr("Recover work"), question, [_RECOVER, _DISCARD, marked("Later")])
            if answer == _DISCARD:
                copy.remove()
            elif answer == _RECOVER and (work := self._read(copy.file)):
                (self._in_new_window() if is_taken else self)._recover(work, copy)
                is_taken = True
                continue
            copy.lock.unlock()

    def _recover(self, work: Work, copy: Copy) -> None:
        self.adopt(work, is_unsaved=True)
        if (origin := copy.origin).path and origin.path.is_file():
            self._remember(origin.path, origin.path)
            # If the file has moved on since, Save has to ask.
            self.recovery.origin = origin
        self.recovery.take_over(copy)

    def _read(self, path: Path) -> "Work | None":
        try:
            if holds_a_book(path):
                return waited(
                    lambda progress: with_a_board(load_work(path, progress)), self._window, tr("Opening the book…")
                )
            return load_work(path)
        except BoardError as error:
            dialogs.tell(self._window, tr("Cannot open the board"), str(error))
            return None

    def _write(self, path: Path) -> bool:
        try:
            if isinstance(work := self._document.work, Board):
                save_work(with_clean_work(work), path)
            elif data := waited(partial(_file_of, work), self._window, tr("Saving the book…")):
                write_atomically(path, data)
            else:
                return False
        except SaveError as error:
            dialogs.tell(
                self._window, tr("Cannot save the board"), f"{error}\n" + tr("Your work is still open: try Save As.")
            )
            return False
        self._document.history.setClean()
        self._remember(path, path)
        return True

    def _remember(self, path: Path | None, source: Path | None) -> None:
        self.path = path and path.absolute()
        self.source = source and source.absolute()
        self._noticed_digest = _digest(path)
        self._is_a_books_file = path is not None and holds_a_book(path)
        self.recovery.origin = Origin(self.path, self._noticed_digest)
        self._watch()
        if self.source:
            recent = dict.fromkeys(map(str, [self.source, *recent_files()]))
            settings().setValue("recent", list(recent)[:_MOST_RECENT])
        self.renamed.emit()

    def _watch(self) -> None:
        # An atomic save replaces the file, which ends the watch on it.
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if self.path and (present := [str(each) for each in (self.path, self.path.parent) if each.exists()]):
            self._watcher.addPaths(present)

    def _look_at_disk(self) -> None:
        self._watch()
        if (digest := _digest(self.path)) != self._noticed_digest:
            self._noticed_digest = digest
            if digest is None:
                self._document.history.resetClean()
            self.changed_on_disk.emit(digest is not None)
