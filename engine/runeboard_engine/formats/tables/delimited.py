"""Text with commas, semicolons or tabs between its cells.

People type quotation marks where programs would double them. Left to itself, `csv` drops such a mark, or takes all the
rows up to the next one for a single cell. So cells that only begin with a mark are quoted properly before it reads.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from runeboard_engine.board import limits
from runeboard_engine.common.errors import BoardError
from runeboard_engine.formats.tables import anki
from runeboard_engine.formats.tables.sheet import MOST_ROWS, Row, Sheet, rows_named
from runeboard_engine.language import tr

_DECLARATION = re.compile(rf'(?:{anki.SETTING}|"?sep=([\t;,|:])"?[\t;,]*)(?:\r\n?|\n)')
"""Anki's, or Excel's."""
_MOST_CELLS = MOST_ROWS * limits.TABLE_COLUMNS
_LINE_END = re.compile(r"\r\n?|\n")


def _cells_with_marks(separator: str, spans_tabs: bool) -> re.Pattern[str]:
    """Matches a cell that begins with a mark. It is `quoted` if the mark is closed at the cell's end."""
    gap, edge = "" if separator == " " else " *+", re.escape(separator) + r"\r\n"
    inside = r'(?:[^"\t]++|"")*+' if separator == "\t" and not spans_tabs else r'(?:[^"]++|"")*+'
    said = "" if separator == "\t" else r'(?:[^"\r\n]*+")?'
    return re.compile(rf'(?<![^{edge}]){gap}(?:"(?P<quoted>{inside})"{gap}(?![^{edge}])|"{said}[^{edge}]*+)')


def _is_typed(text: str, marked: re.Pattern[str]) -> bool:
    """Of tab-separated text. A program quotes every cell, or those that need it, and leaves no bare marks."""
    quoted = [each["quoted"] for each in marked.finditer(text)]
    if None in quoted or '"' in marked.sub("", text):
        return True
    first, *rest = _LINE_END.split(text, maxsplit=1)
    bare = marked.sub("", "".join(rest))
    quotes_all = '"' in first or ("\t" in bare and not re.search(r"[^\s\d.,-]", bare) and len(quoted) > 1)
    has_doubled_marks = any('"' in each for each in quoted)
    return not (quotes_all or has_doubled_marks or all(re.search(r"[,;\t\r\n]", each) for each in quoted))


class _Reading:
    """The text as one separator would have it. With `spans_tabs`, a quoted cell between tabs may hold one."""

    def __init__(self, text: str, separator: str, lines_above: int, is_pasted: bool, spans_tabs: bool) -> None:
        self._separator, self._lines_above = separator, lines_above
        self._unclosed: set[str] = set()
        marked = _cells_with_marks(separator, spans_tabs)
        self._keeps_marks = separator == "\t" and (is_pasted or _is_typed(text, marked))
        self.rows = list(islice(self._rows(marked.sub(self._requoted, text, _MOST_CELLS)), MOST_ROWS))

    def _requoted(self, cell: re.Match[str]) -> str:
        if (inside := cell["quoted"]) is not None and (not self._keeps_marks or re.search(r"[\t\r\n]", inside)):
            return f'"{inside}"'
        typed = cell[0].strip()
        if self._separator != "\t" and typed.count('"') % 2:
            self._unclosed.add(typed)
        return '"' + typed.replace('"', '""') + '"'

    def _rows(self, text: str) -> Iterator[Row]:
        lines = csv.reader(io.StringIO(text, newline=""), delimiter=self._separator)
        for number, cells in enumerate(lines, self._lines_above + 1):
            if cells and any(tidy := tuple(map(str.strip, cells))):
                yield Row(number, tidy)

    def sheet(self) -> Sheet:
        """Raises `BoardError` where a mark is plainly amiss."""
        doubtful, widths = [], Counter(len(row.cells) for row in self.rows)
        width = max(widths, key=lambda each: (widths[each], each), default=0)
        for number, cells in self.rows:
            lines = [each for each in _LINE_END.split(self._separator.join(cells)) if each]
            are_rows = len(lines) > 1 and all(each.count(self._separator) >= width - 1 for each in lines)
            if self._unclosed.intersection(cells) or (are_rows and len(cells) < width):
                raise BoardError(tr("Row {row} has a quotation mark that is not closed in its cell.", row=number))
            if are_rows:
                doubtful.append(number)
        note = tr("Several lines in quotation marks were taken as one cell in {rows}.", rows=rows_named(doubtful))
        return Sheet(self.rows, (note,) if doubtful else ())


def sheet_of_text(
    text: str, separators: str, fit: Callable[[Sequence[Row]], tuple[int, int]], *, is_pasted: bool = False
) -> Sheet:
    """With the separator that Anki declares, or else the first that fits best.

    On the clipboard a spreadsheet quotes only cells of several lines, so in pasted text all other marks stay.
    """
    settings: dict[str, str] = {}
    start = lines_above = 0
    while line := _DECLARATION.match(text, start):
        start, lines_above = line.end(), lines_above + 1
        if line[1]:
            settings[line[1]] = line[2]
        elif line[3] not in separators:
            separators += line[3]
    named = settings.get("separator", "")
    if (declared := anki.SEPARATORS.get(named.strip().lower(), named)) in anki.SEPARATORS.values():
        separators = declared
    try:
        ways = [(each, False) for each in separators] + [("\t", True)] * ("\t" in separators and "\t" in text)
        readings = (_Reading(text[start:], each, lines_above, is_pasted, spans_tabs) for each, spans_tabs in ways)
        sheet = max(readings, key=lambda reading: fit(reading.rows)).sheet()
    except csv.Error:
        raise BoardError(tr("A cell is far too long. Look for a quotation mark that is not closed.")) from None
    return anki.as_declared(sheet, settings) if settings else sheet
