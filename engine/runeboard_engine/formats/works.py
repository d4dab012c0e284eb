"""Load and save whichever a file holds, a board or a book. A board needs none of the books' modules."""

from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from runeboard_engine.board.board import Board
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.formats.board_file import dumps, loads
from runeboard_engine.formats.disk import StrPath, read_file, write_atomically
from runeboard_engine.formats.font_files import with_fonts_beside
from runeboard_engine.formats.json_text import is_a_book

if TYPE_CHECKING:
    from runeboard_engine.board.book import Book

Work: TypeAlias = "Board | Book"
_Work = TypeVar("_Work", bound=Work)
_FAULTS_TOLD = 3


def load_work(path: StrPath, progress: Progress = ignore) -> Work:
    def parse(data: bytes) -> Work:
        if not is_a_book(data):
            return with_fonts_beside(loads(data), Path(path).parent)
        from runeboard_engine.formats.book_file import loads_book, with_fonts_of

        return with_fonts_of(loads_book(data, progress), Path(path).parent)

    return read_file(path, parse)


def holds_a_book(path: StrPath) -> bool:
    try:
        return read_file(path, is_a_book)
    except BoardError:
        return False


def with_a_board(work: _Work) -> _Work:
    """Raises `BoardError` for a book whose every level is damaged, since there is nothing to show of it."""
    if not isinstance(work, Board) and not any(work.sound()):
        raise BoardError("\n".join(work.damage[:_FAULTS_TOLD]))
    return work


def dumps_work(work: Work, progress: Progress = ignore) -> bytes:
    if isinstance(work, Board):
        return dumps(work)
    from runeboard_engine.formats.book_file import dumps_book

    return dumps_book(work, progress)


def save_work(work: Work, path: StrPath) -> None:
    write_atomically(path, dumps_work(work))


def suffix_of(work: Work) -> str:
    return ".board.json" if isinstance(work, Board) else ".book.json"
