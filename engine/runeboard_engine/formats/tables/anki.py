"""Anki's exported notes: delimited text, after lines such as "#html:true" that describe it."""

import re
from collections.abc import Mapping
from html.parser import HTMLParser

from runeboard_engine.formats.tables.scripts import Script, in_script
from runeboard_engine.formats.tables.sheet import Row, Sheet, rows_named

SETTING = r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):([^\r\n]*)"
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_SCRIPTS: dict[str, Script] = {"sup": "superscript", "sub": "subscript"}
_BLOCKS = ("div", "p", "li", "tr")
_MEDIA = re.compile(r"\[sound:[^\[\]]*\]|<img\b[^<>]*>", re.IGNORECASE)


class _PlainText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._script: Script | None = None

    def handle_starttag(self, tag: str, _attributes: object) -> None:
        self._script = _SCRIPTS.get(tag, self._script)
        if tag == "br" or tag in _BLOCKS:
            self.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in _SCRIPTS:
            self._script = None
        elif tag in _BLOCKS:
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        text = re.sub(r"\s+", " ", data)
        self.pieces.append(in_script(text, self._script) if self._script else text)


def _plain(html: str) -> str:
    parser = _PlainText()
    parser.feed(_MEDIA.sub("", html))
    parser.close()
    return "\n".join(line for each in "".join(parser.pieces).split("\n") if (line := " ".join(each.split())))


def as_declared(sheet: Sheet, settings: Mapping[str, str]) -> Sheet:
    """A note's first two fields are its sides."""
    others = {value.strip() for name, value in settings.items() if name.endswith(" column")}
    width = max((len(row.cells) for row in sheet.rows), default=0)
    sheet = sheet._replace(
        sides=tuple(at for at in range(min(width, len(others) + 2)) if str(at + 1) not in others)[:2]
    )
    if settings.get("html", "").strip().lower() != "true":
        return sheet
    lacking = [number for number, cells in sheet.rows if any(map(_MEDIA.search, cells))]
    notes = (f"Left out the pictures and sounds of {rows_named(lacking)}.",) if lacking else ()
    rows = [Row(number, tuple(map(_plain, cells))) for number, cells in sheet.rows]
    return sheet._replace(rows=rows, notes=sheet.notes + notes)
