"""Load and save books."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from runeboard_engine.board import limits
from runeboard_engine.board.assets import Asset, id_for
from runeboard_engine.board.board import Board, Many
from runeboard_engine.board.book import Book, DamagedLevel, Level, require_few, slimmed
from runeboard_engine.board.model import WORD, Label, Model
from runeboard_engine.common.caching import WhileAlive
from runeboard_engine.common.errors import BoardError, SaveError
from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.formats.board_file import from_json, most_bytes, to_json
from runeboard_engine.formats.book_text import Cutting, cut_up, decoded
from runeboard_engine.formats.disk import StrPath, read_file, write_atomically
from runeboard_engine.formats.font_files import with_fonts_beside
from runeboard_engine.formats.json_text import Json, is_a_book, one_record_a_line, require_small, validate
from runeboard_engine.language import tr

VERSION = 1
_SHARED = "shared"
_ASSET_NAMED = re.compile(r'"(?:asset|picture|font|title_font)"\s*:\s*("(?:[^"\\]++|\\.)*+")')
_encode = json.JSONEncoder(ensure_ascii=False).encode


class _Head(Model):
    """A Runeboard book: boards in order, under one title."""

    schema_address: str = Field(default="", validation_alias="$schema", serialization_alias="$schema", max_length=2_000)
    """Where a text editor finds the JSON Schema, to complete the file. Runeboard only keeps it."""
    format: Annotated[Literal["runeboard-book"], WORD]
    """Tells a book from other JSON."""
    version: Literal[1] = 1
    """Of the book's format. Each level has the version of a board."""
    title: Label = "Untitled"
    """On the cover, and on the web page."""
    assets: Many[Asset] = Field(default=(), max_length=limits.BOOK_ASSETS)
    """The files of the pictures and fonts that several levels show, each once."""
    levels: tuple[()]
    """The boards, in order."""


def load_book(path: StrPath, progress: Progress = ignore) -> Book:
    """Read a book. A level that is not a board becomes a `DamagedLevel`; any other fault raises `BoardError`."""
    return with_fonts_of(read_file(path, lambda data: loads_book(data, progress)), Path(path).parent)


def with_fonts_of(book: Book, folder: Path) -> Book:
    levels = (with_fonts_beside(each, folder) if isinstance(each, Board) else each for each in book.levels)
    return book.replace(levels=tuple(levels))


def loads_book(data: bytes | str, progress: Progress = ignore) -> Book:
    """Read a book from the contents of its file."""
    require_small(data := data.encode(errors="surrogatepass") if isinstance(data, str) else data)
    content, cuttings = cut_up(text := decoded(data))
    if not is_a_book(data) and content.get("format") in ("runeboard", "runeboard-game"):
        raise BoardError(tr("This is a board, not a book."))
    head = validate(content, {"runeboard-book": _Head}, VERSION)
    if len(files := {asset.id: asset for asset in head.assets}) < len(head.assets):
        id, count = Counter(asset.id for asset in head.assets).most_common(1)[0]
        fault = tr(
            "duplicate id: {id} is used {count} times in {name}. Give each its own",
            id=quote(id),
            count=count,
            name="assets",
        )
        raise BoardError(f"{fault}.")
    require_few(count := len(cuttings), _total(cuttings, "spaces"), _total(cuttings, "links"))
    levels = list[Level]()
    # Each level's JSON is let go as soon as it is a board, which takes several times the room.
    cuttings.reverse()
    while cuttings:
        progress(len(levels) / count)
        levels.append(_level(text, cuttings.pop(), files))
    return Book(head.title, levels, head.schema_address)


def _total(cuttings: list[Cutting], key: str) -> int:
    lists = (each.value.get(key) for each in cuttings if isinstance(each.value, dict))
    return sum(len(each) for each in lists if isinstance(each, list))


def _level(text: str, cutting: Cutting, files: Mapping[str, Asset]) -> Level:
    try:
        if cutting.fault:
            raise BoardError(cutting.fault)
        named = _ASSET_NAMED.findall(text, cutting.start, cutting.end) if files else []
        return slimmed(from_json(_as_a_board_file(cutting.value, files, map(json.loads, named))))
    except BoardError as error:
        own = text[cutting.start : cutting.end].encode(errors="surrogateescape")
        return DamagedLevel(own, str(error), tuple(files.values()))


def _as_a_board_file(level: object, files: Mapping[str, Asset], named: Iterable[str]) -> Json:
    """A level that is written by hand may name one of the book's assets as if it were its own."""
    if not isinstance(level, dict):
        raise BoardError(tr("A level should be a board in {{ }}, not {given}.", given=quote(level)))
    if isinstance(assets := level.get("assets", []), list):
        own = {str(asset.get("id")) for asset in assets if isinstance(asset, dict)}
        borrowed = [files[id] for id in dict.fromkeys(named) if id in files and id not in own]
        level = {**level, "assets": [*(_with_its_file(asset, files) for asset in assets), *borrowed]}
    return {"format": "runeboard", **level}


def _with_its_file(asset: object, files: Mapping[str, Asset]) -> object:
    if not isinstance(asset, dict) or _SHARED not in asset or "data" in asset:
        return asset
    if not isinstance(id := asset[_SHARED], str) or id not in files:
        raise BoardError(tr("The book has no shared asset with the id {id}.", id=quote(id)) + suggest(id, files))
    return {**{key: value for key, value in asset.items() if key != _SHARED}, "data": files[id].data}


def _written_without_assets(board: Board) -> bytes:
    """As in a board's file, but further in, and not yet closed."""
    content = to_json(board.model_copy(update={"assets": ()}))
    return one_record_a_line(content).removesuffix(b"\n}\n").replace(b"\n", b"\n  ")


# Autosave writes a book every few seconds, in which only one level has changed.
_records = WhileAlive(_written_without_assets)
_most_bytes = WhileAlive[Board, int](lambda board: most_bytes(board.model_copy(update={"assets": ()})))


def _shared_files(book: Book) -> tuple[list[Asset], dict[str, str]]:
    """The book's own assets, and the id among them of each file. A damaged level's keep the ids that it knows."""
    kept = {asset.id: asset for level in book.levels if isinstance(level, DamagedLevel) for asset in level.assets}
    ids = {asset.data: asset.id for asset in kept.values()}
    for data, uses in Counter(asset.data for _, board in book.sound() for asset in board.assets).items():
        if data and uses > 1 and data not in ids:
            id = id_for(data)
            while id in kept:
                id = id_for(id)
            kept[id], ids[data] = Asset(id=id, data=data), id
    if len(kept) > limits.BOOK_ASSETS:
        raise SaveError(
            tr("The levels share more than the limit of {limit:,} pictures and fonts.", limit=limits.BOOK_ASSETS)
        )
    return list(kept.values()), ids


def _asset_line(asset: Asset, ids: Mapping[str, str]) -> bytes:
    record = asset.model_dump(exclude_defaults=True, exclude={"data"} if asset.data in ids else None)
    return _encode({**record, _SHARED: ids[asset.data]} if asset.data in ids else record).encode()


def _pieces(book: Book, progress: Progress) -> Iterator[bytes]:
    shared, ids = _shared_files(book)
    head = _Head(
        schema_address=book.schema_address, format="runeboard-book", title=book.title, assets=tuple(shared), levels=()
    )
    brief = head.model_dump(exclude_defaults=True)
    content: Json = {"$schema": book.schema_address} if book.schema_address else {}
    content |= {"format": head.format, "version": VERSION, "title": book.title}
    # The levels come last, so a file that is cut short loses only the last of them.
    yield one_record_a_line(content | ({"assets": brief["assets"]} if shared else {})).removesuffix(b"\n}\n")
    for at, level in enumerate(book.levels):
        progress(at / len(book.levels))
        yield b",\n  " if at else b',\n "levels": [\n  '
        if isinstance(level, DamagedLevel):
            yield level.text
            continue
        yield _records(level)
        for index, asset in enumerate(level.assets):
            yield b",\n    " if index else b',\n   "assets": [\n    '
            yield _asset_line(asset, ids)
        yield b"\n   ]\n  }" if level.assets else b"\n  }"
    yield b"\n ]\n}\n"


def dumps_book(book: Book, progress: Progress = ignore) -> bytes:
    """Return the book's file: UTF-8, one record a line, and each file that levels share once."""
    _records.keep_only(board for _, board in book.sound())
    pieces, size = [], 0
    for piece in _pieces(book, progress):
        pieces.append(piece)
        if (size := size + len(piece)) > limits.FILE_BYTES:
            raise SaveError(
                tr(
                    "The book would pass the limit of {size} MB, and could not be saved. "
                    "Remove a picture or some levels, or split it into two books.",
                    size=limits.FILE_BYTES // 2**20,
                )
            )
    return b"".join(pieces)


def require_savable(book: Book) -> None:
    """Raises `SaveError` if it would not fit in its file. Only a book near the limit is written out to see."""
    kept = {asset for level in book.levels if isinstance(level, DamagedLevel) for asset in level.assets}
    assets = [*kept, *(asset for _, board in book.sound() for asset in board.assets)]
    files = {asset.data for asset in assets}
    most = sum(len(data) * (1 if data.isascii() else 6) for data in files)
    most += sum(200 + 6 * (len(asset.id) + len(asset.name)) for asset in assets)
    for level in book.levels:
        if isinstance(level, DamagedLevel):
            most += len(level.text)
        else:
            most += len(known) if (known := _records.known(level)) else _most_bytes(level)
    if most + 20_000 > limits.FILE_BYTES or len(files) > limits.BOOK_ASSETS:
        dumps_book(book)


def save_book(book: Book, path: StrPath, progress: Progress = ignore) -> None:
    """Write the book. Raises `SaveError`, and leaves any old file whole, if that fails."""
    write_atomically(path, dumps_book(book, progress))


def book_schema() -> Json:  # not a message
    board, head = Board.model_json_schema(), _Head.model_json_schema()
    definitions = board.pop("$defs")
    shared = {"type": "string", "description": "In a level, in place of data: the id of one of the book's assets."}
    definitions["Asset"]["properties"][_SHARED] = shared
    levels = {"type": "array", "items": {"$ref": "#/$defs/Board"}, "minItems": 1, "maxItems": limits.LEVELS}
    head["properties"]["levels"] = {**levels, "description": head["properties"]["levels"]["description"]}
    return {**head, "title": "Book", "$defs": {**definitions, "Board": board}}
