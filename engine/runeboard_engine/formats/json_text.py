"""What the formats share: JSON text, its size limit, and versions."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from runeboard_engine.board import limits
from runeboard_engine.board.model import tidy_word
from runeboard_engine.common.errors import BoardError, SaveError
from runeboard_engine.common.faults import explain, quote
from runeboard_engine.language import listed, marked, tr

Json = dict[str, Any]
VERSION = 3
_Model = TypeVar("_Model", bound=BaseModel)
_MOST_MB = limits.FILE_BYTES // 2**20
_BOOK_FORMAT = re.compile(rb'"format"\s*:\s*"\s*(?i:runeboard-book)\s*"')
_PYTHONS_FINDINGS = (
    marked("Expecting value"),
    marked("Expecting ',' delimiter"),
    marked("Expecting ':' delimiter"),
    marked("Expecting property name enclosed in double quotes"),
    marked("Extra data"),
    marked("Illegal trailing comma before end of array"),
    marked("Illegal trailing comma before end of object"),
    marked("Invalid control character at"),
    marked("Invalid \\escape"),
    marked("Invalid \\uXXXX escape"),
    marked("Unterminated string starting at"),
)


def require_small(data: bytes | str) -> None:
    if len(data) > limits.FILE_BYTES:
        raise BoardError(tr("The file has more than the limit of {limit} MB.", limit=_MOST_MB))


def is_a_book(data: bytes) -> bool:
    """It need not be valid JSON. Inside a string, the quotes that this looks for would have backslashes."""
    if not (encoding := json.detect_encoding(data)).startswith("utf-8"):
        data = data.decode(encoding, "replace").encode()
    return bool(_BOOK_FORMAT.search(data))


def parse_json(data: bytes | str) -> object:
    require_small(data)
    with explaining_syntax():
        return json.loads(data.encode() if isinstance(data, str) else data, object_pairs_hook=each_key_once)


@contextmanager
def explaining_syntax() -> Iterator[None]:
    """Whatever the reading of JSON raises becomes a `BoardError`."""
    try:
        yield
    except json.JSONDecodeError as error:
        raise BoardError(_syntax_message(error)) from None
    except UnicodeError:
        raise BoardError(tr("This is not JSON text in UTF-8 or UTF-16. Save it as UTF-8.")) from None
    except RecursionError:
        raise BoardError(tr("The brackets are nested too deeply.")) from None
    except BoardError:
        raise
    except ValueError:
        raise BoardError(tr("A number has too many digits.")) from None


def _syntax_message(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return tr("The file is empty, so it is not JSON.")
    found = error.doc[error.pos : error.pos + 1]
    hint = ""
    if not found:
        hint = tr("The file ends too early.")
    # Python points at the bracket, or from 3.13 on at the comma.
    elif "trailing comma" in error.msg or (found in "]}" and error.doc[: error.pos].rstrip().endswith(",")):
        hint = tr("Remove the comma before the closing bracket.")
    elif found in "'“”‘’":
        hint = tr('Use straight double quotes (").')
    elif found in "/#":
        hint = tr("JSON has no comments.")
    fault = tr(
        "This is not valid JSON: {finding} (line {line}, column {column}).",
        finding=tr(error.msg) if error.msg in _PYTHONS_FINDINGS else error.msg,
        line=error.lineno,
        column=error.colno,
    )
    return f"{fault} {hint}".rstrip()


def each_key_once(pairs: list[tuple[str, object]]) -> Json:
    record = dict(pairs)
    if len(record) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        message = (
            marked("The key {key} is given twice in the record with id {id}. Keep one.")
            if "id" in record
            else marked("The key {key} is given twice in one object. Keep one.")
        )
        raise BoardError(tr(message, key=quote(key), id=quote(record.get("id"))))
    return record


def validate(data: object, formats: Mapping[str, type[_Model]], newest: int = VERSION) -> _Model:
    """Build the model that the data's `format` names."""
    wanted = listed(list(map(quote, formats)), "or")
    if not isinstance(data, dict) or "format" not in data:
        raise BoardError(
            tr('This is not a Runeboard file: it needs a "format" key with the value {wanted}.', wanted=wanted)
        )
    model = formats.get(str(tidy_word(data["format"])))
    if model is None and data["format"] == "runeboard-record":
        raise BoardError(tr("This is a game record, not a board. In the editor, use Play → Open Game Record."))
    if model is None and tidy_word(data["format"]) == "runeboard-book":
        raise BoardError(tr("This is a book of several boards, where one board is needed."))
    if model is None and data["format"] in ("runeboard", "runeboard-game"):
        raise BoardError(tr("This is a board, not a game record. In the editor, use File → Open."))
    if model is None:
        raise BoardError(
            tr('The "format" is {given}, where {wanted} is needed.', given=quote(data["format"]), wanted=wanted)
        )
    data = {**data, "version": _version(data.get("version", 1), newest)}
    try:
        return model.model_validate(data, by_name=False, by_alias=True)
    except ValidationError as error:
        raise BoardError(explain(error, model, data)) from None


def _version(given: object, newest: int) -> int:
    digits = str(given).strip().removesuffix(".0")
    if not digits.isdecimal() or not digits.strip("0"):
        raise BoardError(tr("version: should be a whole number from 1, not {given}.", given=quote(given)))
    if len(digits) > 9 or int(digits) > newest:
        raise BoardError(
            tr(
                "This file has version {given}, from a newer Runeboard. "
                "This one reads up to version {newest}: update Runeboard to open it.",
                given=digits[:20],
                newest=newest,
            )
        )
    return int(digits)


def one_record_a_line(content: Json) -> bytes:
    """Write JSON so that changing one record of a top-level list, or one card, changes one line."""
    encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode

    def written(record: Json) -> str:
        if not record.get("cards"):
            return encode(record)
        head = encode({key: value for key, value in record.items() if key != "cards"})[:-1]
        return head + ', "cards": [\n' + ",\n".join(f"   {encode(card)}" for card in record["cards"]) + "\n  ]}"

    # Record by record, since each join would be another copy of a file that is full of photos.
    file = io.BytesIO()
    for number, (key, value) in enumerate(_whole_numbers(content).items()):
        file.write(f'{"," if number else "{"}\n "{key}": '.encode())
        if isinstance(value, list) and value and isinstance(value[0], dict):
            file.writelines(f"{',' if at else '['}\n  {written(record)}".encode() for at, record in enumerate(value))
            file.write(b"\n ]")
        else:
            file.write(encode(value).encode())
    file.write(b"\n}\n")
    data = file.getvalue()
    if len(data) > limits.FILE_BYTES:
        raise SaveError(
            tr(
                "The file would have more than the limit of {limit} MB, and could not be opened again. "
                "Pictures, long labels and passages with many ends take the most room.",
                limit=_MOST_MB,
            )
        )
    return data


def _whole_numbers(value: Any) -> Any:
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if isinstance(value, dict):
        # Most values are text, and a large maze has a quarter of a million.
        return {key: each if type(each) is str else _whole_numbers(each) for key, each in value.items()}
    return [_whole_numbers(each) for each in value] if isinstance(value, list | tuple) else value
