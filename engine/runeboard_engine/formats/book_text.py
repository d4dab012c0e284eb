"""Cut the text of a book into its levels, so that one which is not even JSON leaves the others whole."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

from runeboard_engine.board.book import require_few
from runeboard_engine.common.errors import BoardError
from runeboard_engine.formats.json_text import Json, each_key_once, explaining_syntax

_DECODER = json.JSONDecoder(object_pairs_hook=each_key_once)
_GAP = re.compile(r"[ \t\r\n]*")
_BRACKET_OR_STRING = re.compile(r'[\[\]{}]|"(?:[^"\\\n]++|\\.)*+"?')
_KEY = re.compile(r'"(?:[^"\\\n]++|\\.)*+"(?!\s*[,\]])')
_FORMAT = re.compile(r'"format"\s*:')
_LEVEL_START = re.compile(r'\{\s*+(?:"\$schema"\s*+:\s*+"(?:[^"\\\n]++|\\.)*+"[\s,]*+)?"format"\s*+:')


class Cutting(NamedTuple):
    """One level's place in the text, and either its value or why it has none."""

    start: int
    end: int
    value: object = None
    fault: str = ""


def _skip(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    assert gap
    return gap.end()


def _expect(text: str, at: int, marks: str, finding: str) -> None:
    if not text.startswith(tuple(marks), at):
        raise json.JSONDecodeError(finding, text, at)


def _ends_a_level(text: str, end: int) -> bool:
    """A bracket too many closes a level early. Then neither another level follows, nor the end of the book."""
    if text.startswith(",", after := _skip(text, end)):
        return not _KEY.match(text, _skip(text, after + 1))
    with suppress(ValueError, RecursionError):
        return text.startswith("]", after) and bool(json.loads('{"levels": [' + text[after:]))
    return False


def _matched_end(text: str, start: int) -> int | None:
    """Where the brackets that open a level close, if they pair up before they have taken in another level."""
    own = _FORMAT.search(text, start)
    other = own and _FORMAT.search(text, own.end())
    wanted = []
    for found in _BRACKET_OR_STRING.finditer(text, start, other.start() if other else len(text)):
        if (mark := text[found.start()]) in "[{":
            wanted.append("]" if mark == "[" else "}")
        elif mark != '"' and (not wanted or wanted.pop() != mark):
            return None
        if not wanted:
            return found.end() if _ends_a_level(text, found.end()) else None
    return None


def _broken_end(text: str, start: int) -> tuple[int, int]:
    """Where a level that is not JSON ends, and where the next begins or the list closes."""
    if text.startswith("]", start):
        return start, start
    if (end := _matched_end(text, start)) is not None:
        after = _skip(text, end)
        return end, _skip(text, after + 1) if text[after] == "," else after
    if following := _LEVEL_START.search(text, start + 1):
        return start + len(text[start : following.start()].rstrip().removesuffix(",")), following.start()
    rest = text[start:].rstrip()
    if rest.endswith("}") and (listed := rest[:-1].rstrip()).endswith("]"):
        return start + len(listed[:-1].rstrip()), start + len(listed) - 1
    return start + len(rest), len(text)


def _levels(text: str, at: int) -> tuple[list[Cutting], int]:
    """From just inside the list to just after it. A file that was cut short ends with a damaged level."""
    levels = list[Cutting]()
    is_open = not text.startswith("]", at := _skip(text, at))
    while is_open:
        require_few(len(levels) + 1)
        try:
            with explaining_syntax():
                value, end = _DECODER.raw_decode(text, at)
                _expect(text, after := _skip(text, end), ",]", "Expecting ',' delimiter")  # not a message
                if not _ends_a_level(text, end):
                    raise json.JSONDecodeError("Extra data", text, after)  # not a message
            levels.append(Cutting(at, end, value))
            at = _skip(text, after + 1) if (is_open := text[after] == ",") else after
        except BoardError as error:
            end, following = _broken_end(text, at)
            levels.append(Cutting(at, end, fault=str(error)))
            at, is_open = following, following < len(text) and text[following] != "]"
    return levels, at + 1


def _members(text: str) -> tuple[Json, list[Cutting]]:
    pairs, levels = list[tuple[str, object]](), list[Cutting]()
    _expect(text, at := _skip(text, 0), "{", "Expecting value")  # not a message
    while text[at] != "}":
        at = _skip(text, at + 1)
        _expect(text, at, '"', "Expecting property name enclosed in double quotes")  # not a message
        key, at = _DECODER.raw_decode(text, at)
        _expect(text, at := _skip(text, at), ":", "Expecting ':' delimiter")  # not a message
        if text.startswith("[", at := _skip(text, at + 1)) and key == "levels":
            value, (levels, at) = list[object](), _levels(text, at + 1)
        else:
            value, at = _DECODER.raw_decode(text, at)
        pairs.append((key, value))
        if at > len(text):
            return each_key_once(pairs), levels
        _expect(text, at := _skip(text, at), ",}", "Expecting ',' delimiter")  # not a message
    if (at := _skip(text, at + 1)) < len(text):
        raise json.JSONDecodeError("Extra data", text, at)  # not a message
    return each_key_once(pairs), levels


def cut_up(text: str) -> tuple[Json, list[Cutting]]:
    """The book's keys, with no levels, and its levels. Raises `BoardError` for a fault outside those."""
    with explaining_syntax():
        return _members(text)


def decoded(data: bytes) -> str:
    """A byte that is not UTF-8 damages only its own level, and is written back as it came."""
    with explaining_syntax():
        encoding = json.detect_encoding(data)
        with suppress(UnicodeError):
            return data.decode(encoding)
        return data.decode(encoding, "surrogateescape" if encoding.startswith("utf-8") else "strict")
