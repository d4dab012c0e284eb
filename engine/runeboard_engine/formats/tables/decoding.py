"""A table's bytes as text. Bytes can be ambiguous, so the result says how they were taken."""

import codecs
import re
from typing import NamedTuple

from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote
from runeboard_engine.formats.tables.sheet import SAVE_AS

ENCODINGS = {
    "cp1252": "Western, Windows",
    "mac-roman": "Western, Mac",
    "cp850": "Western, DOS",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "big5hkscs": "Traditional Chinese",
    "cp949": "Korean",
    "utf-8": "Unicode, UTF-8",
}
"""Those in which spreadsheets save, by Python's names."""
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
        raise BoardError(f"This is not a table in a known encoding. {SAVE_AS} Or name its encoding.")
    try:
        return Decoded(data.decode(name).removeprefix("\ufeff"), codecs.lookup(name).name)
    except LookupError:
        raise BoardError(f"There is no encoding {quote(name)}. Try one of {', '.join(ENCODINGS)}.") from None
    except ValueError:
        raise BoardError(f"The table is not in the encoding {name}, or it is cut short.") from None
