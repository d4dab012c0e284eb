"""Store a font's file in a board, so that the font goes wherever the board does."""

import base64
import hashlib
import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

import uharfbuzz

from runeboard_engine.appearance.fonts import file_name, font_named, is_path
from runeboard_engine.appearance.typefaces import fault_of, has_outlines, opened, read_font_file
from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.board import limits
from runeboard_engine.board.assets import Asset
from runeboard_engine.board.board import Board
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote
from runeboard_engine.language import tr

FONT_FIELDS = "font", "title_font"
_COLLECTION = b"ttcf"
_MOST_IN_A_COLLECTION = 200
_USES, _RESTRICTED, _BITMAPS_ONLY = 0xE, 0x2, 0x200
_ROOM = limits.FILE_BYTES * 3 // 4
"""For pictures and fonts, when a font is stored unasked. The board must still fit in its file."""


@contextmanager
def _about(path: Path) -> Iterator[None]:
    try:
        yield
    except BoardError as error:
        sort = NotEmbeddableError if isinstance(error, NotEmbeddableError) else BoardError
        raise sort(tr("The font {name} {fault}.", name=quote(printable(path.name)), fault=str(error))) from None


def _name(data: bytes, index: int) -> str:
    name = uharfbuzz.Face(data, index).get_name(uharfbuzz.OTNameIdPredefined.FULL_NAME)
    return printable(name or f"Font {index + 1}")[:100]


def fonts_in(path: Path) -> list[str]:
    """The names of a file's fonts. A collection (.ttc) has several. Raises `BoardError`."""
    with _about(path):
        count = opened(data := read_font_file(path)).count
    return [_name(data, index) for index in range(min(count, _MOST_IN_A_COLLECTION))]


def _taken_out(collection: bytes, index: int) -> bytes:
    from fontTools.ttLib import TTFont

    try:
        TTFont(io.BytesIO(collection), fontNumber=index, recalcTimestamp=False).save(alone := io.BytesIO())
    except Exception as error:  # fontTools raises errors of many kinds.
        raise BoardError(tr("is damaged")) from error
    return alone.getvalue()


class NotEmbeddableError(BoardError):
    """The font's maker forbids storing it in a document."""


def _may_be_embedded(data: bytes, index: int) -> bool:
    """By the OS/2 table's fsType. Where an old font has several of the low bits, the least strict counts."""
    table = uharfbuzz.Face(data, index).reference_table("OS/2").data
    permissions = int.from_bytes(table[8:10])
    return permissions & _USES != _RESTRICTED and not permissions & _BITMAPS_ONLY


def font_asset(path: Path, index: int = 0) -> Asset:
    """The whole of one font, so that any of its letters can be typed later. Raises `BoardError`."""
    with _about(path):
        data, name = read_font_file(path), printable(path.name)
        if not has_outlines(opened(data, index)):
            raise BoardError(
                tr(
                    "has only pictures, and lettering is printed from outlines. "
                    "Emoji need no font: they print in one color"
                )
            )
        if not _may_be_embedded(data, index):
            raise NotEmbeddableError(tr("is marked “must not be embedded” by its maker, so a board cannot store it"))
        if data.startswith(_COLLECTION):
            data, name = _taken_out(data, index), _name(data, index)
        if len(data) > limits.PICTURE_BYTES:
            raise BoardError(
                tr(
                    "is larger than the {limit} MB that a board can hold. "
                    "Choose one with a single weight, or for a single language",
                    limit=limits.PICTURE_BYTES // 2**20,
                )
            )
    return Asset(id=f"font-{hashlib.sha256(data).hexdigest()[:12]}", name=name, data=base64.b64encode(data).decode())


def with_font(board: Board, field: str, font: Asset | str) -> Board:
    """Set `font` or `title_font` to a name, or to a file, which is stored unless the board has it."""
    if isinstance(font, str):
        return board.replace(**{field: font})
    if same := next((each for each in board.assets if each.data == font.data), None):
        return board.replace(**{field: same.id})
    # An asset with this id and other contents is a damaged copy.
    return board.replace(**{field: font.id, "assets": (*(each for each in board.assets if each.id != font.id), font)})


def _found(name: str, folder: Path) -> Path | None:
    """A path may come from Windows, which has other slashes and ignores case."""
    with suppress(OSError, ValueError):
        if Path(name).is_absolute() and Path(name).is_file():
            return None
    with suppress(OSError, ValueError):
        if not PureWindowsPath(name).anchor and (path := folder / name.replace("\\", "/")).is_file():
            return path
        wanted = file_name(name)
        alike = (each for each in folder.iterdir() if each.name.casefold() == wanted.casefold())
        return min(alike, key=lambda each: (each.name != wanted, each.name), default=None)
    return None


def _with_found(board: Board, field: str, path: Path) -> Board:
    with suppress(BoardError):
        stored = with_font(board, field, font_asset(path))
        if sum(len(each.data) for each in stored.assets) <= _ROOM:
            return stored
    with suppress(BoardError):
        if not fault_of(place := str(path.absolute())):
            return with_font(board, field, place)
    return board


def with_fonts_beside(board: Board, folder: Path) -> Board:
    """Store the fonts that a board names by a path which leads to them only from its own folder."""
    for field in FONT_FIELDS:
        name = getattr(board, field)
        if is_path(font_named(board, name)) and (path := _found(name, folder)):
            board = _with_found(board, field, path)
    return board
