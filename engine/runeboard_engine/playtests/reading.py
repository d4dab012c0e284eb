"""Find the records among files and folders, and replay each once."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.common.errors import BoardError, RuneboardError, reason_of
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.formats.disk import StrPath, read_file
from runeboard_engine.formats.json_text import parse_json
from runeboard_engine.formats.record import GameRecord, record_from_json
from runeboard_engine.language import tr
from runeboard_engine.play.choice import Choice
from runeboard_engine.playtests.played import Played, replayed

SUFFIXES = ".json", ".txt"
"""Some phones share a file only as text."""
_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx"}


class Skipped(NamedTuple):
    file: Path
    reason: str


@dataclass(frozen=True)
class Returns:
    """What came back from testers, whichever board it was played on."""

    games: tuple[Played, ...] = ()
    unreadable: tuple[Skipped, ...] = ()


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _CLUTTER


def _walk(folder: Path) -> Iterator[tuple[Path, str]]:
    """Everything in a folder, each with the reason to skip it, or with "folder" if it is one."""
    faults: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=faults.append):
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        yield Path(parent), "folder"
        for file in (Path(parent, name) for name in sorted(names) if not _is_clutter(name)):
            yield file, "" if file.suffix.lower() in ("", *SUFFIXES) else _other_kind(file)
    yield from (
        (Path(fault.filename), tr("The folder cannot be read: {cause}.", cause=reason_of(fault))) for fault in faults
    )


def _other_kind(file: Path) -> str:
    if file.suffix.lower() == ".zip":
        return tr("This is a zip file. Unpack it first.")
    return tr("This is not a game record, whose name would end in .json or .txt.")


def _files_in(paths: Iterable[StrPath]) -> list[tuple[Path, str]]:
    found: dict[str, tuple[Path, str]] = {}
    for path in map(Path, paths):
        if not os.path.lexists(path):
            raise BoardError(tr("{path}: there is no such file or folder.", path=path))
        for file, reason in islice(_walk(path), limits.RECORD_FILES + 1) if path.is_dir() else [(path, "")]:
            found.setdefault(os.path.abspath(file), (file, reason))  # noqa: PTH100 (links stay apart)
        if len(found) > limits.RECORD_FILES:
            raise BoardError(
                tr(
                    "That is more than the limit of {most:,} files and folders. "
                    "Put the game records in a folder of their own.",
                    most=limits.RECORD_FILES,
                )
            )
    return [each for each in found.values() if each[1] != "folder"]


class _Reader:
    """Records share their boards and their actions, which saves reading a board anew for each, and most of the room."""

    def __init__(self) -> None:
        self._boards: dict[bytes, Board] = {}
        self._actions: dict[tuple[object, ...], Choice] = {}

    def read(self, data: bytes) -> GameRecord:
        content = parse_json(data)
        if not isinstance(content, dict):
            return record_from_json(content)
        key = hashlib.sha256(json.dumps(content.get("board")).encode()).digest()
        record = record_from_json({**content, "board": self._boards[key]} if key in self._boards else content)
        self._boards[key] = record.board
        actions = tuple(self._actions.setdefault(tuple(vars(each).values()), each) for each in record.actions)
        return record.model_copy(update={"actions": actions})


def read_returns(paths: Iterable[StrPath], progress: Progress = ignore) -> Returns:
    """Raises `BoardError` if a path does not exist, or if there are too many files."""
    files, reader = _files_in(paths), _Reader()
    games: list[Played] = []
    unreadable: list[Skipped] = []
    for done, (file, reason) in enumerate(files):
        progress(done / len(files))
        if reason or not file.is_file():
            unreadable.append(Skipped(file, reason or tr("This is not an ordinary file.")))
            continue
        try:
            games.append(replayed(file, read_file(file, reader.read)))
        except RuneboardError as error:
            unreadable.append(Skipped(file, str(error).removeprefix(str(file)).lstrip(":\N{NO-BREAK SPACE} ")))
    return Returns(tuple(games), tuple(unreadable))
