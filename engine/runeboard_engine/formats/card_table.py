"""Cards from a spreadsheet: a CSV, tab-separated or XLSX file, or rows that are pasted."""

import csv
import datetime
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from runeboard_engine.board import limits
from runeboard_engine.board.components import Card
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote
from runeboard_engine.edits.components import with_faces_of
from runeboard_engine.words.english import listed

Role = Literal["text", "answer", "count", "color"]
HEADERS: dict[Role, tuple[str, ...]] = {
    "text": (
        "text",
        "question",
        "name",
        "title",
        "texte",
        "texto",
        "pregunta",
        "frage",
        "nom",
        "titre",
        "título",
        "titel",
    ),
    "answer": ("answer", "réponse", "reponse", "respuesta", "antwort", "solution", "solución", "lösung"),
    "count": ("count", "qty", "quantity", "copies", "quantité", "cantidad", "anzahl"),
    "color": ("color", "colour", "couleur", "farbe"),
}
"""Where a table has several for one role, the first counts."""
Columns = Mapping[Role, int]
_RIGHT = re.compile(r"\b(correct[aeo]?s?|right|bonnes?|richtige?n?)\b")
_ASIDE = re.compile(r"\(.*\)|[:?*]")

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250", "cp1251", "cp1253", "cp1254"]
_DOS_LETTERS = re.compile(rb"[\x81-\x83\x87-\x8a]")
"""Common accents in Windows' older Western code page, and rare signs in its newer one."""
_SURE_ENOUGH = 0.06
"""A short table gives chardet little to go by. Under this confidence it is taken as Western."""
_ROWS_ABOVE_A_HEADER = 20
_LONGEST_HEADER = 80
_MOST_ROWS = 4 * limits.CARDS
"""With the blank ones."""
_TOO_MANY = f"The table has more than the limit of {limits.CARDS:,} cards."
_SAVE_AS = "In the spreadsheet, save it as CSV or XLSX."


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts it."""
    cells: tuple[str, ...]


class Table(NamedTuple):
    """Without its blank rows, its header, and what stands above that."""

    rows: Sequence[Row]
    header: tuple[str, ...] = ()

    @property
    def columns(self) -> Columns:
        return _roles(self.header)

    def unused(self, columns: Columns) -> list[str]:
        """The names of the other columns that hold anything."""
        filled = {index for _, cells in self.rows for index, cell in enumerate(cells) if cell}
        names = dict(enumerate(self.header))
        return [
            quote(names[at]) if names.get(at) else f"column {at + 1}" for at in sorted(filled - {*columns.values()})
        ]


def _spellings(cell: str) -> set[str]:
    """The headers that a cell may stand for, as "Correct answers (1 point)" does for "answer"."""
    words = " ".join(_ASIDE.sub(" ", cell.lower().replace("_", " ")).split())
    bare = _RIGHT.sub("", words).strip().removesuffix(" text")
    return {bare, bare.removesuffix("s"), bare.removesuffix("n"), bare.removesuffix("en")}


def _roles(cells: Sequence[str]) -> Columns:
    words = [cell.lower().rstrip(":") for cell in cells]
    found = {role: [words.index(name) for name in names if name in words] for role, names in HEADERS.items()}
    # A looser spelling counts only where the exact one is missing.
    loose = [_spellings(cell) if len(cell) <= _LONGEST_HEADER else set() for cell in cells]
    for role, names in HEADERS.items():
        found[role] += [at for name in names for at, each in enumerate(loose) if name in each]
    return {role: places[0] for role, places in found.items() if places}


def _as_header(row: Row, *, is_first: bool) -> int:
    """How well it would do. With no other header beside it, "Name?", or "Titles" further down, is a card."""
    roles = _roles(row.cells)
    if "text" not in roles:
        return 0
    cell = row.cells[roles["text"]]
    is_exact = cell.lower().rstrip(":") in HEADERS["text"]
    return 2 * len(roles) + is_exact if is_exact or len(roles) > 1 or (is_first and "?" not in cell) else 0


def _table(lines: Iterable[Sequence[str]]) -> Table:
    every = [Row(number, tuple(map(str.strip, cells))) for number, cells in enumerate(islice(lines, _MOST_ROWS + 1), 1)]
    rows = [row for row in every if any(row.cells)]
    if len(rows) > limits.CARDS + _ROWS_ABOVE_A_HEADER or (len(every) > _MOST_ROWS and any(every[-1].cells)):
        raise BoardError(_TOO_MANY)
    fits = [_as_header(row, is_first=row is rows[0]) for row in rows[:_ROWS_ABOVE_A_HEADER]]
    if not any(fits):
        return Table(rows)
    at = fits.index(max(fits))
    return Table(rows[at + 1 :], rows[at].cells)


def _fit(table: Table) -> tuple[int, int]:
    """How many headers are known, and how many rows agree on a width of more than one cell."""
    widths = Counter(len(row.cells) for row in table.rows if len(row.cells) > 1)
    return len(table.columns), max(widths.values(), default=0) * (len(table.header) != 1)


def table_of_text(text: str, separators: str = "\t;,") -> Table:
    """With the separator that fits best."""
    try:
        tables = [
            _table(csv.reader(io.StringIO(text, newline=""), delimiter=each, skipinitialspace=each == ","))
            for each in separators
        ]
    except csv.Error:
        raise BoardError("A cell is far too long. Look for a quotation mark that is never closed.") from None
    table = max(tables, key=_fit)
    # The reader would take all the rows after such a mark for one cell.
    if table.rows and text.count('"') % 2 and any("\n" in cell for cell in table.rows[-1].cells):
        raise BoardError(f"Row {table.rows[-1].number} has a quotation mark that is never closed.")
    return table


def _shown(value: object, number_format: str | None) -> str:
    """About as the spreadsheet shows it."""
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    return f"{value * 100:.15g}%" if "%" in (number_format or "") else f"{value:.15g}"


def _table_of_workbook(data: bytes) -> Table:
    """Its first sheet that has a header, or else its first."""
    import openpyxl

    try:
        if sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist()) > 8 * limits.TABLE_BYTES:
            raise BoardError(f"Unpacked, the workbook has more than the limit of {8 * limits.TABLE_BYTES >> 20} MB.")
        tables = []
        for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[:20]:
            sheet.reset_dimensions()
            rows = sheet.iter_rows(max_col=limits.TABLE_COLUMNS)
            tables.append(_table([_shown(cell.value, cell.number_format) for cell in row] for row in rows))
            if tables[-1].header:
                return tables[-1]
        return tables[0]
    except BoardError:
        raise
    except Exception:
        # A damaged archive can raise anything.
        raise BoardError(f"This is no XLSX workbook, or it is damaged. {_SAVE_AS}") from None


def table_of(data: bytes) -> Table:
    import chardet

    if len(data) > limits.TABLE_BYTES:
        raise BoardError(f"The table has more than the limit of {limits.TABLE_BYTES >> 20} MB.")
    if data.startswith(b"PK\x03\x04"):
        return _table_of_workbook(data)
    western = "cp850" if _DOS_LETTERS.search(data) else "cp1252"
    guess = chardet.detect(data, max_bytes=limits.TABLE_BYTES, include_encodings=[*_ENCODINGS, western])
    try:
        encoding = western if guess["confidence"] < _SURE_ENOUGH else guess["encoding"] or "ascii"
        return table_of_text(data.decode(encoding).removeprefix("\ufeff"))
    except UnicodeError:
        raise BoardError(f"This is not a table in a known encoding, or it is cut short. {_SAVE_AS}") from None


def _is_the_total(given: Mapping[Role, str], above: Iterable[Card]) -> bool:
    is_so_named = given.get("text", "").lower().rstrip(":") in ("total", "sum")
    return is_so_named and given.get("count") == str(sum(card.count for card in above))


def cards_of(table: Table, columns: Columns | None = None) -> list[Card]:
    """Raises `BoardError` with the row, if one is not a card."""
    columns = table.columns if columns is None else columns
    if not table.rows:
        raise BoardError("The table has no cards.")
    if "text" not in columns:
        raise BoardError(
            f"The table has no header, so it is not known which column is which. Add a first row with "
            f'{listed(list(map(quote, HEADERS["text"])), "or")}, and perhaps "answer", "count" and "color".'
        )
    if len(table.rows) > limits.CARDS:
        raise BoardError(_TOO_MANY)
    cards: list[Card] = []
    for number, cells in table.rows:
        if table.header and any(cells[len(table.header) :]):
            raise BoardError(
                f"Row {number} has more cells than the header. Put text that has a comma in quotation marks."
            )
        given = {role: cells[at].replace("\r\n", "\n") for role, at in columns.items() if at < len(cells) and cells[at]}
        try:
            if given and not _is_the_total(given, cards):
                cards.append(Card().replace(**given))
        except BoardError as error:
            raise BoardError(f"Row {number}, {error}") from None
    return cards


def with_effects_of(old: Sequence[Card], cards: Iterable[Card]) -> list[Card]:
    """A table has no effects or faces, so a card keeps those of the one that it replaces, which has the same text."""
    effects = {card.text: card.effects for card in old if card.text}
    return with_faces_of(old, [card.replace(effects=effects.get(card.text)) for card in cards])
