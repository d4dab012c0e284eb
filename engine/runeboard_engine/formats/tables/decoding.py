"""A table's bytes as text. Bytes can be ambiguous, so the result says how they were taken."""

import codecs
import re
from typing import NamedTuple

from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote
from runeboard_engine.formats.tables.sheet import SAVE_AS
from runeboard_engine.language import marked, tr

ENCODINGS = {
    "cp1252": marked("Western, Windows"),
    "mac-roman": marked("Western, Mac"),
    "cp850": marked("Western, DOS"),
    "cp1250": marked("Central European"),
    "cp1251": marked("Cyrillic"),
    "cp1253": marked("Greek"),
    "cp1254": marked("Turkish"),
    "cp1255": marked("Hebrew"),
    "cp1256": marked("Arabic"),
    "cp1257": marked("Baltic"),
    "cp1258": marked("Vietnamese"),
    "cp874": marked("Thai"),
    "cp932": marked("Japanese"),
    "gb18030": marked("Simplified Chinese"),
    "big5hkscs": marked("Traditional Chinese"),
    "cp949": marked("Korean"),
    "utf-8": marked("Unicode, UTF-8"),
}
"""Those in which spreadsheets save, by Python's names. Show a title with `tr`."""
_UNICODE = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_TELLING = re.compile(r"[^\x00-\x7f]")
_AROUND = 40


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def sample(self) -> str | None:
        """A line by which to judge the encoding. None if there is no doubt of it."""
        found = None if self.encoding.startswith("utf") else _TELLING.search(self.text)
        if found is None:
            return None
        before = self.text[max(0, found.start() - _AROUND) : found.start()]
        after = self.text[found.start() : found.start() + _AROUND]
        line = re.split("[\r\n]", before)[-1] + re.split("[\r\n]", after)[0]
        return "".join(each if each.isprintable() else " " for each in line).strip()


def _guess(data: bytes) -> str | None:
    import chardet

    return chardet.detect(data, max_bytes=len(data) + 1, include_encodings=[*ENCODINGS, *_UNICODE], compat_names=False)[
        "encoding"
    ]


def decoded(data: bytes, encoding: str | None = None) -> Decoded:
    if (name := encoding or _guess(data)) is None:
        told = tr("This is not a table in a known encoding."), tr(SAVE_AS), tr("Or name its encoding.")
        raise BoardError(" ".join(told))
    try:
        return Decoded(data.decode(name).removeprefix("\ufeff"), codecs.lookup(name).name)
    except LookupError:
        message = tr("There is no encoding {name}. Try one of {known}.", name=quote(name), known=", ".join(ENCODINGS))
        raise BoardError(message) from None
    except ValueError:
        raise BoardError(tr("The table is not in the encoding {name}, or it is cut short.", name=name)) from None
