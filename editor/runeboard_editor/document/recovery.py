"""Autosave: a copy of unsaved work in the user's profile, which outlives a crash."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from runeboard_editor.document.document import Document
from runeboard_editor.widgets.profile import profile_folder
from runeboard_engine import SaveError
from runeboard_engine.edits.basic import new_id
from runeboard_engine.formats.disk import write_atomically
from runeboard_engine.formats.works import Work, save_work
from runeboard_engine.language import tr

AUTOSAVE_MS = 3000
_BOARD = ".board.json"
"""Of the copy, even if it is a book: its contents tell which."""


class Origin(NamedTuple):
    """The file that some work began from, and a digest of what it held then."""

    path: Path | None = None
    digest: str | None = None


@dataclass(frozen=True)
class Copy:
    """A recovery file. Its lock is held for as long as a window is using it."""

    stem: Path
    lock: QLockFile

    @property
    def file(self) -> Path:
        return self.stem.with_suffix(_BOARD)

    @property
    def origin(self) -> Origin:
        with suppress(OSError, ValueError):
            name, digest = json.loads(self.stem.with_suffix(".origin").read_bytes())
            return Origin(Path(name) if name else None, digest)
        return Origin()

    def write(self, work: Work, origin: Origin) -> None:
        write_atomically(self.stem.with_suffix(".origin"), json.dumps([str(origin.path or ""), origin.digest]).encode())
        save_work(work, self.file)

    def remove(self) -> None:
        for file in (self.file, self.stem.with_suffix(".origin")):
            with suppress(OSError):
                file.unlink()


def _claim(stem: Path) -> Copy | None:
    lock = QLockFile(str(stem.with_suffix(".lock")))
    # A lock is stale only when its process is gone, however old it is.
    lock.setStaleLockTime(0)
    return Copy(stem, lock) if lock.tryLock(0) else None


def abandoned() -> Iterator[Copy]:
    """The copies of windows that were never closed."""
    for file in sorted((profile_folder() / "recovery").glob(f"*{_BOARD}")):
        if copy := _claim(file.with_name(file.name.removesuffix(_BOARD))):
            yield copy


class Recovery(QObject):
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.origin = Origin()
        self._copy: Copy | None = None
        self._folder = profile_folder() / "recovery"
        # One thread, so that a removal never overtakes a write.
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._timer = QTimer(self, singleShot=True, interval=AUTOSAVE_MS)
        self._timer.timeout.connect(self.save_now)
        document.changed.connect(self._schedule)
        document.drafted.connect(self._schedule)
        document.history.cleanChanged.connect(self._clean_changed)

    @property
    def has_copy(self) -> bool:
        return self._copy is not None

    def save_now(self) -> None:
        work = self._document.work_with_draft()
        if self._document.is_modified or work != self._document.work:
            self._thread.submit(self._write, work, self.origin)
        else:
            self._thread.submit(self._forget)

    def wait(self) -> None:
        self._thread.submit(lambda: None).result()

    def take_over(self, copy: Copy) -> None:
        """Go on with a recovered copy, so that at no moment is there none."""
        self.wait()
        self._forget()
        self._copy = copy

    def close(self) -> None:
        self._timer.stop()
        self._document.drafted.disconnect(self._schedule)
        self._document.history.cleanChanged.disconnect(self._clean_changed)
        self._thread.shutdown()
        self._forget()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _clean_changed(self, is_clean: bool) -> None:
        if is_clean:
            self._thread.submit(self._forget)
        else:
            self._schedule()

    def _write(self, work: Work, origin: Origin) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._copy = self._copy or _claim(self._folder / new_id())
            if self._copy is None:
                raise SaveError(tr("{folder} cannot be written.", folder=self._folder))
            self._copy.write(work, origin)
        except (OSError, SaveError) as error:
            self.failed.emit(tr("Autosave is not working, so save often. {reason}", reason=error))

    def _forget(self) -> None:
        if self._copy:
            self._copy.remove()
            self._copy.lock.unlock()
            self._copy = None
