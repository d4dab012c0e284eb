"""Anki's exported notes: delimited text, after lines such as "#html:true" that describe it."""

import re
from collections.abc import Mapping
from html import unescape

from runeboard_engine.formats.tables.scripts import Script, in_script
from runeboard_engine.formats.tables.sheet import Row, Sheet, rows_named
from runeboard_engine.language import tr

SETTING = r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):([^\r\n]*)"
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_SCRIPTS: dict[str, Script] = {"sup": "superscript", "sub": "subscript"}
_BREAKS = ("br", "div", "p", "li", "tr")
_TAG = re.compile(r"<(/?)([a-zA-Z]\w*+|!)[^<>]*+>")
_SPACES = re.compile(r"\s+")
_MEDIA = re.compile(r"\[sound:[^\[\]]*\]|<img\b[^<>]*>", re.IGNORECASE)


def _plain(markup: str) -> str:
    """`html.parser` would take quadratic time over tags that are never closed."""
    first, *rest = _TAG.split(_SPACES.sub(" ", _MEDIA.sub("", markup)))
    pieces, script = [unescape(first)], None
    for slash, tag, text in zip(rest[::3], map(str.lower, rest[1::3]), map(unescape, rest[2::3]), strict=True):
        if tag in _SCRIPTS:
            script = None if slash else _SCRIPTS[tag]
        pieces += ["\n" if tag in _BREAKS else "", in_script(text, script) if script else text]
    return "\n".join(line for each in "".join(pieces).split("\n") if (line := " ".join(each.split())))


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
    notes = (tr("Left out the pictures and sounds of {rows}.", rows=rows_named(lacking)),) if lacking else ()
    rows = [Row(number, tuple(map(_plain, cells))) for number, cells in sheet.rows]
    return sheet._replace(rows=rows, notes=sheet.notes + notes)
