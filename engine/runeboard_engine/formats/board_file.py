"""Load and save boards."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from runeboard_engine.board import limits
from runeboard_engine.board.board import NAMED_PARTS, Board
from runeboard_engine.board.model import Model, tidy_word
from runeboard_engine.board.parts import Space
from runeboard_engine.common.errors import SaveError
from runeboard_engine.common.lazy_names import deferred
from runeboard_engine.formats.disk import StrPath, read_file, write_atomically
from runeboard_engine.formats.font_files import with_fonts_beside
from runeboard_engine.formats.json_text import Json, is_a_book, one_record_a_line, parse_json, validate
from runeboard_engine.formats.playable import Playable
from runeboard_engine.games.table import graph_of
from runeboard_engine.language import tr

_FORMATS: dict[str, type[Model]] = {"runeboard": Board, "runeboard-game": Playable}
_SCHEMAS: dict[str, Callable[[], Json]] = {
    "board": Board.model_json_schema,
    "game": Playable.model_json_schema,
    "book": deferred("formats.book_file", "book_schema"),
}
_ALWAYS_WRITTEN = {"format", "version", "title", "width", "height", "rules"}
_ALWAYS_WRITTEN |= {"spaces", "links", "passages", "zones"}
_NOT_PLAYABLE = {"notes", "font", "title_font", "schema_address", "paths", "groups"}
_OUR_START = b'{\n "format": "runeboard",'
_FACE = {"icon", "picture", "label_at"}
_MEASURED = {"spaces", "links", "passages", "zones", "texts", "art", "pictures", "notes", "assets"}
"""The fields that may be too long to write out after every edit."""
_HEAD_BYTES, _RECORD_BYTES, _LINK_BYTES = 40_000, 300, 80
"""The most that each takes besides its text, of which a character takes at most 6."""


def load(path: StrPath) -> Board:
    """Read a board file or a playable JSON file. Raises `BoardError` with the cause."""
    return with_fonts_beside(read_file(path, loads), Path(path).parent)


def loads(data: bytes | str) -> Board:
    """Read a board from the contents of a board file or a playable JSON file."""
    if isinstance(data, bytes) and not data.startswith(_OUR_START) and is_a_book(data):
        # Whether or not all of it is JSON, which would take long to find out.
        return from_json({"format": "runeboard-book"})
    return from_json(parse_json(data))


def is_playable_json(path: StrPath) -> bool:
    """Whether a file that `load` has read is an export, and not a board file."""

    def is_one(data: bytes) -> bool:
        # Only our own order of keys is trusted, which saves parsing a file full of photos again.
        content = None if data.startswith(_OUR_START) or is_a_book(data) else parse_json(data)
        return isinstance(content, dict) and _FORMATS.get(str(tidy_word(content.get("format")))) is Playable

    return read_file(path, is_one)


def from_json(data: object) -> Board:
    content = validate(data, _FORMATS)
    if isinstance(content, Playable):
        return content.to_board()
    assert isinstance(content, Board)
    return content


def to_json(board: Board) -> Json:
    brief = board.model_dump(exclude_defaults=True)
    brief["rules"] = {"game": board.rules.game, **brief.get("rules", {})}
    brief["zones"] = [{"id": zone["id"], "kind": "kraken", **zone} for zone in brief.get("zones", ())]
    keys = (field.serialization_alias or name for name, field in Board.model_fields.items())
    return {
        key: brief[key] if key in brief else getattr(board, key) for key in keys if key in {*brief, *_ALWAYS_WRITTEN}
    }


def dumps(board: Board) -> bytes:
    """Return the board's file: UTF-8, one record a line, defaults left out."""
    return one_record_a_line(to_json(board))


def _has_a_face(space: Space) -> bool:
    return bool(space.icon or space.picture or space.label_at)


def most_bytes(board: Board) -> int:
    """A bound on the size of its file, which is quick to find."""
    records = sum(len(getattr(board, name)) for name in NAMED_PARTS) + sum(len(zone.polygon) for zone in board.zones)
    texts = [part.id for name in NAMED_PARTS for part in getattr(board, name)]
    texts += [each for space in board.spaces for each in (space.label, space.target, space.type, space.owner) if each]
    texts += [id for passage in board.passages for id in passage.spaces]
    texts += [each for note in board.notes for each in (note.space, note.text)]
    texts += [text.text for text in board.texts] + [link.source for link in board.links]
    texts += [link.target for link in board.links] + [picture.asset or "" for picture in board.pictures]
    texts += [each.name for each in board.pictures] + [each.name for each in board.assets]
    most = sum(len(asset.data) * (1 if asset.data.isascii() else 6) for asset in board.assets)
    most += _RECORD_BYTES * len(board.pictures)
    most += sum(2 * len(space.model_dump_json(include=_FACE).encode()) for space in board.spaces if _has_a_face(space))
    most += 6 * sum(map(len, texts)) + 4 * len(texts) + _RECORD_BYTES * records + _LINK_BYTES * len(board.links)
    most += 2 * len(board.model_dump_json(exclude=_MEASURED).encode())
    return most + _HEAD_BYTES


def fits_in_a_file(board: Board) -> bool:
    """Whether it can be saved. Only a board near the limit is written out to see."""
    if most_bytes(board) > limits.FILE_BYTES:
        try:
            dumps(board)
        except SaveError:
            return False
    return True


def playable_json(board: Board) -> bytes:
    """Return the board as playable JSON: every default written out, and every neighbor and hazard resolved."""
    graph = graph_of(board)
    costs = [len(id.encode()) + len('"", ') for id in graph.index]
    if sum(costs[mouth] for mouths in graph.exits for mouth in mouths) > limits.EXIT_BYTES:
        raise SaveError(
            tr(
                "Listing where the secret passages lead takes more than the limit of {limit} MB. "
                "Use fewer passages, or fewer ends in each.",
                limit=limits.EXIT_BYTES // 2**20,
            )
        )
    return one_record_a_line(Playable.from_board(board).model_dump(exclude=_NOT_PLAYABLE))


def save(board: Board, path: StrPath) -> None:
    """Write the board. Raises `SaveError`, and leaves any old file whole, if that fails."""
    write_atomically(path, dumps(board))


def schema(format: Literal["board", "game", "book"]) -> Json:
    """Return the JSON Schema of the board file, of playable JSON, or of a book."""
    content = _SCHEMAS[format]()
    content["required"] = list(dict.fromkeys(["format", *content.get("required", ())]))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **content}
