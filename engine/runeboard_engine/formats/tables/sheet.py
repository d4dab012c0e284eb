"""What every reader of tables gives."""

from collections.abc import Sequence
from typing import NamedTuple

from runeboard_engine.board import limits
from runeboard_engine.language import listed, marked, tr, trn

HEADER_ROWS = 20
"""A header is among this many of the first rows."""
MOST_ROWS = limits.CARDS + HEADER_ROWS + 1
"""A reader stops here, since these are too many for a deck already."""
SAVE_AS = marked("In the spreadsheet, save it as CSV or XLSX.")
_MOST_NAMED = 8


class Number(str):
    """What a cell shows of a number."""

    plain: str
    """The number without its format."""


class Fault(str):
    """What a cell shows in place of a value, such as #DIV/0!."""


class Uncalculated(str):
    """A formula that was saved without its result."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts it."""
    cells: tuple[str, ...]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: Sequence[Row]
    """Without the blank ones."""
    notes: tuple[str, ...] = ()
    """What was left out, or may have been misread."""
    sides: tuple[int, ...] = ()
    """The columns of a card's front and back, if the file declares them. It then has no header."""


def some(names: Sequence[str]) -> str:
    """A list that stays short."""
    rest = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], tr("{number:,} more", number=rest)] if rest > 1 else names)


def rows_named(numbers: Sequence[int]) -> str:
    return trn("row {numbers}", "rows {numbers}", len(numbers), numbers=some(list(map(str, numbers))))


def rows_left_out(numbers: Sequence[int], note: str) -> tuple[str, ...]:
    """The note, a message with `{rows}`, or none."""
    return (tr(note, rows=rows_named(numbers)),) if numbers else ()
