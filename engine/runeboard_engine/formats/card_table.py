"""Cards from a spreadsheet: a CSV, tab-separated or XLSX file, or rows that are pasted."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from runeboard_engine.board import limits
from runeboard_engine.board.components import Card
from runeboard_engine.board.wording import Language
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.common.typed_text import read_text
from runeboard_engine.formats.tables.decoding import decoded
from runeboard_engine.formats.tables.delimited import sheet_of_text
from runeboard_engine.formats.tables.headers import Columns, Role, fit, header_in, roles_of
from runeboard_engine.formats.tables.sheet import (
    HEADER_ROWS,
    Fault,
    Number,
    Row,
    Sheet,
    Uncalculated,
    rows_left_out,
    some,
)
from runeboard_engine.language import listed, marked, tr
from runeboard_engine.words.text import briefly

_SIDES: tuple[Role, ...] = ("text", "answer")


class Origin(NamedTuple):
    """The choices that were made in reading a file."""

    sheet: str | None = None
    sheets: Mapping[str, bool] = {}
    """Those of the workbook that hold anything, and whether each is hidden."""
    encoding: str | None = None
    sample: str | None = None
    """A line by which to judge the encoding, if that is in doubt."""

    @property
    def other_sheets(self) -> list[str]:
        return [name for name in self.sheets if name != self.sheet]

    @property
    def sheets_told(self) -> str:
        """Empty if no sheet was passed over."""
        others = [
            tr("{sheet} (hidden)", sheet=quote(name)) if self.sheets[name] else quote(name)
            for name in self.other_sheets
        ]
        return (
            tr("Read the sheet {sheet}, and not {others}.", sheet=quote(self.sheet), others=listed(others))
            if others
            else ""
        )


class Table(NamedTuple):
    sheet: Sheet
    header_at: int | None
    """Among the sheet's rows."""
    origin: Origin

    @property
    def header(self) -> tuple[str, ...]:
        return () if self.header_at is None else self.sheet.rows[self.header_at].cells

    @property
    def rows(self) -> Sequence[Row]:
        """Those below the header."""
        return self.sheet.rows[0 if self.header_at is None else self.header_at + 1 :]

    @property
    def columns(self) -> Columns:
        return roles_of(self.header) or dict(zip(_SIDES, self.sheet.sides, strict=False))

    @property
    def filled(self) -> list[int]:
        return sorted({at for _, cells in self.rows for at, cell in enumerate(cells) if cell})

    def headed(self, has_header: bool) -> "Table":
        """With its first row as the header, or with every row as a card."""
        return self._replace(header_at=0 if has_header and self.sheet.rows else None)

    def unused(self, columns: Columns) -> list[str]:
        """The names of the other columns that hold anything."""
        names, used = dict(enumerate(self.header)), set(columns.values())
        return [
            quote(names[at]) if names.get(at) else tr("column {number}", number=at + 1)
            for at in self.filled
            if at not in used
        ]


def _table(sheet: Sheet, origin: Origin) -> Table:
    return Table(sheet, None if sheet.sides else header_in(sheet.rows), origin)


def table_of_text(text: str) -> Table:
    """Of pasted rows. A spreadsheet puts tabs between cells, so without a header to go by, a comma is text."""
    _require_small(len(text))
    with suppress(BoardError):
        if (table := _table(sheet_of_text(text, "\t;,", fit, is_pasted=True), Origin())).header:
            return table
    return _table(sheet_of_text(text, "\t", fit, is_pasted=True), Origin())


def _require_small(size: int) -> None:
    if size > limits.TABLE_BYTES:
        raise BoardError(tr("The table has more than the limit of {limit} MB.", limit=limits.TABLE_BYTES >> 20))


def _table_of_workbook(data: bytes, wanted: str | None, language: Language) -> Table:
    from runeboard_engine.formats.tables.workbook import Workbook

    book = Workbook(data, language)
    tops = {name: book.sheet(name, HEADER_ROWS).rows for name in book.names}
    sheets = {name: name in book.hidden for name, rows in tops.items() if rows}
    if wanted is None:
        visible = [name for name in sheets if name not in book.hidden]
        fitting = [name for name in visible if header_in(tops[name]) is not None] + visible
        fitting += [name for name in book.names if name not in book.hidden] + book.names
    else:
        fitting = [name for name in book.names if name.strip().casefold() == wanted.strip().casefold()]
        if not fitting:
            names = some(list(map(quote, book.names)))
            fault = tr("There is no sheet {sheet}.", sheet=quote(wanted)) + suggest(wanted, book.names)
            raise BoardError(f"{fault} " + tr("It has {sheets}.", sheets=names))
    name = wanted if wanted in fitting else fitting[0]
    return _table(book.sheet(name), Origin(name, sheets))


def table_of(data: bytes, *, sheet: str | None = None, encoding: str | None = None, language: Language = "en") -> Table:
    """By default a workbook's first visible sheet with a header, or else its first visible one.

    A workbook leaves decimal marks and the names of months to the computer that shows it. They follow the `language`.
    """
    _require_small(len(data))
    if data.startswith(b"PK\x03\x04"):
        if encoding is not None:
            raise BoardError(tr("This is a workbook, which has no encoding to choose."))
        return _table_of_workbook(data, sheet, language)
    if sheet is not None:
        raise BoardError(tr("This is no workbook, so it has no sheets to choose from."))
    found = decoded(data, encoding)
    return _table(sheet_of_text(found.text, "\t;,", fit), Origin(encoding=found.encoding, sample=found.sample))


class Taken(NamedTuple):
    cards: list[Card]
    notes: list[str]
    """Each row that gave no card, and each cell to check."""


def named(cards: Sequence[Card]) -> str:
    return some(
        [quote(briefly(each)) if (each := card.text or card.answer) else tr("a card with no text") for card in cards]
    )


def _cell_name(row: Row, at: int) -> str:
    from openpyxl.utils import get_column_letter

    return f"{get_column_letter(at + 1)}{row.number}"


def _fields(row: Row, columns: Columns) -> dict[Role, str]:
    given: dict[Role, str] = {}
    for role, at in columns.items():
        if isinstance(cell := row.cell(at), Uncalculated):
            raise BoardError(
                tr(
                    "Row {row} has a formula in cell {cell} that was saved without its result. "
                    "Open the workbook in a spreadsheet, and save it again.",
                    row=row.number,
                    cell=_cell_name(row, at),
                )
            )
        if role == "count" and isinstance(cell, Number) and cell:
            given[role] = cell.plain
        elif cell:
            given[role] = read_text(cell.replace("\r\n", "\n").replace("\r", "\n").replace("\v", "\n"))
    return given


def _is_the_total(given: Mapping[Role, str], above: Iterable[Card]) -> bool:
    is_so_named = given.get("text", "").lower().rstrip(":") in ("total", "sum")
    return is_so_named and given.get("count") == str(sum(card.count for card in above))


def _require_cards(table: Table, columns: Columns) -> None:
    if not table.rows:
        raise BoardError(" ".join([tr("The table has no cards."), *table.sheet.notes]))
    if len(table.rows) > limits.CARDS:
        raise BoardError(tr("The table has more than the limit of {limit:,} cards.", limit=limits.CARDS))
    if "text" not in columns:
        raise BoardError(
            tr(
                "The table has no header that says which column is which. Give it a first row with "
                '"text" or "question", and perhaps "answer", "count" and "color".'
            )
        )


def take(table: Table, columns: Columns | None = None) -> Taken:
    """Raises `BoardError` with the row, if one is not a card."""
    columns = table.columns if columns is None else columns
    _require_cards(table, columns)
    cards, empty, totals, faults = list[Card](), list[int](), list[int](), list[str]()
    is_text = table.origin.sheet is None
    for row in table.rows:
        if is_text and table.header and any(row.cells[len(table.header) :]):
            raise BoardError(
                tr(
                    "Row {row} has more cells than the header. Put text that has a comma in quotation marks.",
                    row=row.number,
                )
            )
        faults += [
            f"{_cell_name(row, at)} ({cell})" for at in columns.values() if isinstance(cell := row.cell(at), Fault)
        ]
        if not (given := _fields(row, columns)):
            empty.append(row.number)
        elif _is_the_total(given, cards):
            totals.append(row.number)
        else:
            try:
                cards.append(Card().replace(**given))
            except BoardError as error:
                raise BoardError(tr("Row {row}, {fault}", row=row.number, fault=str(error))) from None
    if not cards:
        raise BoardError(tr("The table has no cards: the columns that are taken are empty."))
    notes = [
        *rows_left_out(
            [row.number for row in table.sheet.rows[: table.header_at or 0]],
            marked("Left out {rows}: above the header."),
        ),
        *table.sheet.notes,
        *rows_left_out(empty, marked("Left out {rows}: empty in the columns that are taken.")),
        *rows_left_out(totals, marked("Left out {rows}: the total of the copies.")),
        *([tr("Check what the cards say from {cells}.", cells=some(faults))] if faults else []),
    ]
    return Taken(cards, notes)
