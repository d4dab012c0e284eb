"""An XLSX workbook's sheets, as a spreadsheet shows them."""

import datetime
import io
import warnings
import zipfile
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from xml.etree.ElementTree import Element

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.datetime import CALENDAR_MAC_1904, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange

from runeboard_engine.board import limits
from runeboard_engine.board.wording import Language
from runeboard_engine.common.errors import BoardError
from runeboard_engine.formats.tables.number_formats import shown_number, shown_text
from runeboard_engine.formats.tables.scripts import in_script
from runeboard_engine.formats.tables.sheet import (
    MOST_ROWS,
    SAVE_AS,
    Fault,
    Number,
    Row,
    Sheet,
    Uncalculated,
    rows_left_out,
)
from runeboard_engine.language import marked, tr

_UNPACKED_BYTES = 8 * limits.TABLE_BYTES
_MOST_SHEETS = 255
_LONGEST_CODE = 255
"""Excel's own limit."""


@contextmanager
def _reading() -> Iterator[None]:
    try:
        # openpyxl warns of all that it could not save again.
        with warnings.catch_warnings(action="ignore"):
            yield
    except BoardError:
        raise
    except Exception:
        # A damaged archive can raise anything.
        raise BoardError(tr("This is no XLSX workbook, or it is damaged.") + f" {tr(SAVE_AS)}") from None


def _run(run: str | TextBlock) -> str:
    if isinstance(run, str):
        return run
    script = run.font.vertAlign
    return in_script(run.text, script) if script in ("superscript", "subscript") else run.text


def _text(value: str | CellRichText) -> str:
    text = unescape(value if isinstance(value, str) else "".join(map(_run, value)))
    # An emoji may be escaped as its two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").strip()


class _Parser(WorkSheetParser):
    """openpyxl's streaming sheets keep their parser's merged cells, hidden rows and rich text to themselves."""

    def parse_cell(self, element: Element) -> Any:
        cell = super().parse_cell(element)
        kind, formula = element.get("t"), element.find(FORMULA_TAG)
        if cell["value"] is None and formula is not None and kind != "str":
            cell["value"] = Uncalculated(f"={formula.text or '…'}")
        elif cell["value"] is not None and kind in ("inlineStr", "str"):
            cell["value"] = _text(cell["value"])
        return cell


def _fill_merged(rows: Mapping[int, dict[int, str]], ranges: Iterable[CellRange]) -> None:
    """Downward, in rows that hold something else. A title across the columns, or a card two rows high, stays one."""
    numbers, filled_to = sorted(rows), dict[int, int]()
    for left, top, _, bottom in sorted(each.bounds for each in ranges):
        if (value := rows.get(top, {}).get(left)) and top > filled_to.get(left, 0):
            filled_to[left] = bottom
            for number in numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]:
                rows[number][left] = value


class Workbook:
    def __init__(self, data: bytes, language: Language) -> None:
        with _reading():
            if sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _UNPACKED_BYTES:
                raise BoardError(
                    tr("Unpacked, the workbook has more than the limit of {limit} MB.", limit=_UNPACKED_BYTES >> 20)
                )
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, rich_text=True, keep_links=False)
            self._sheets: dict[str, Any] = {sheet.title: sheet for sheet in book.worksheets}
            self._strings = list(map(_text, next(iter(self._sheets.values()))._shared_strings))
        if len(self._sheets) > _MOST_SHEETS:
            raise BoardError(tr("The workbook has more than the limit of {limit} sheets.", limit=_MOST_SHEETS))
        self._language, self._epoch = language, book.epoch
        self.names = list(self._sheets)
        self.hidden = {name for name, sheet in self._sheets.items() if sheet.sheet_state != "visible"}

    def sheet(self, name: str, most_rows: int = MOST_ROWS) -> Sheet:
        sheet, hidden = self._sheets[name], list[int]()
        rows: dict[int, dict[int, str]] = {}
        is_too_wide = False
        with _reading(), sheet._get_source() as source:
            parser = _Parser(source, self._strings, data_only=True, rich_text=True)
            for number, cells in parser.parse():
                filled = [ReadOnlyCell(sheet, **cell) for cell in cells if cell["value"] not in (None, "")]
                near = [cell for cell in filled if cell.column <= limits.TABLE_COLUMNS]
                is_too_wide |= len(near) < len(filled)
                is_hidden = parser.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true")
                if row := {cell.column: text for cell in near if (text := self._shown(cell))}:
                    rows[number] = row
                    hidden += [number] * is_hidden
                if len(rows) - len(hidden) >= most_rows:
                    break
            _fill_merged(rows, parser.merged_cells.mergeCell if parser.merged_cells else ())
        notes = rows_left_out(hidden, marked("Left out {rows}: hidden, or filtered out."))
        if is_too_wide:
            notes += (tr("Left out the columns after the limit of {limit}.", limit=limits.TABLE_COLUMNS),)
        shown = sorted(rows.keys() - hidden)
        return Sheet(
            [Row(at, tuple(rows[at].get(each + 1, "") for each in range(max(rows[at])))) for at in shown], notes
        )

    def _shown(self, cell: Any) -> str:
        value, code = cell.value, cell.number_format[:_LONGEST_CODE]
        if isinstance(value, Uncalculated):
            return value
        if cell.data_type == "e":
            return Fault(value)
        if isinstance(value, str):
            return shown_text(value, code)
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
            value = to_excel(value, self._epoch)  # type: ignore[no-untyped-call]
        plain = f"{value:.15g}"
        try:
            number = Number(shown_number(value, code, self._language, self._epoch == CALENDAR_MAC_1904))
        except (ArithmeticError, LookupError, ValueError):
            return Fault(plain)
        number.plain = plain
        return Fault(number) if number.startswith("####") else number
