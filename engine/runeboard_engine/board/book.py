"""A book: boards in order, under one title. It is an immutable value, as a board is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, Self

from runeboard_engine.board import limits
from runeboard_engine.board.assets import Asset
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import slim
from runeboard_engine.board.wording import Language
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import marked, tr


@dataclass(frozen=True)
class DamagedLevel:
    """What stands in a book's file in place of a board. It is saved as it was, so that it can still be mended."""

    text: bytes = field(repr=False)
    fault: str = field(compare=False)
    """Why it is not a board."""
    assets: tuple[Asset, ...] = field(default=(), repr=False, compare=False)
    """The book's shared files, any of which its text may need."""

    def told(self, number: int) -> str:
        return tr("Level {number} is damaged. {fault}", number=number, fault=self.fault)


Level = Board | DamagedLevel


def slimmed(board: Board) -> Board:
    """The very board, in less memory. A book holds hundreds of thousands of cells."""
    slim(chain(board.spaces, board.links))
    return board


def require_few(levels: int, spaces: int = 0, links: int = 0) -> None:
    """Raises `BoardError` if a book cannot hold so many."""
    for fault, count, limit in (
        (marked("A book holds at most {limit:,} levels. Split it into two books."), levels, limits.LEVELS),
        (marked("A book holds at most {limit:,} spaces in all. Split it into two books."), spaces, limits.BOOK_SPACES),
        (marked("A book holds at most {limit:,} links in all. Split it into two books."), links, limits.BOOK_LINKS),
    ):
        if count > limit:
            raise BoardError(tr(fault, limit=limit))


@dataclass(frozen=True, init=False)
class Book:
    """Each level is a whole board, with its own pictures and fonts. Only the file stores those once for all."""

    title: str
    levels: tuple[Level, ...] = field(repr=False)
    schema_address: str

    def __init__(self, title: str = "Untitled", levels: Sequence[Level] = (), schema_address: str = "") -> None:
        vars(self).update(title=title, levels=tuple(levels), schema_address=schema_address)
        if len(title) > limits.LABEL_LENGTH:
            raise BoardError(tr("A book's title has at most {limit} characters.", limit=limits.LABEL_LENGTH))
        if any("\ud800" <= letter <= "\udfff" for letter in title):
            raise BoardError(tr("The book's title holds a broken character."))
        if not self.levels:
            raise BoardError(tr("A book needs at least one level."))
        boards = [board for _, board in self.sound()]
        require_few(len(self.levels), sum(len(each.spaces) for each in boards), sum(len(each.links) for each in boards))

    def replace(self, **changes: Any) -> Self:
        """Return a copy with some fields changed. Raises `BoardError` if that is not valid."""
        return replace(self, **changes)

    def sound(self) -> Iterator[tuple[int, Board]]:
        """The levels that are not damaged, each after its index."""
        return ((at, level) for at, level in enumerate(self.levels) if not isinstance(level, DamagedLevel))

    @property
    def damage(self) -> list[str]:
        """What is wrong with each damaged level, with its number."""
        return [level.told(at) for at, level in enumerate(self.levels, 1) if isinstance(level, DamagedLevel)]

    @property
    def boards(self) -> list[Board]:
        """All the levels. Raises `BoardError` if one is damaged, so that none is ever left out in silence."""
        if damage := self.damage:
            raise BoardError("\n".join([*damage, tr("Mend it in a text editor, or remove it from the book.")]))
        return [board for _, board in self.sound()]

    @property
    def language(self) -> Language:
        """That of most of its levels."""
        spoken = Counter(board.language for _, board in self.sound())
        return max(spoken, key=spoken.__getitem__, default="en")
