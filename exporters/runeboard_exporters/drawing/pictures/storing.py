"""A file that the designer brings -> an asset, with nothing in it that the picture does not need.

A board from an older Runeboard, or from a script, may hold files that never came this way. Saving cleans those.
"""

import base64
import hashlib
import math
from contextlib import suppress
from typing import NamedTuple

from runeboard_engine.board import limits
from runeboard_engine.board.assets import Asset
from runeboard_engine.board.board import Board
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.lengths import INCH
from runeboard_engine.formats.board_file import fits_in_a_file
from runeboard_engine.formats.works import Work
from runeboard_engine.language import tr
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.recent import Recent
from runeboard_exporters.drawing.pictures.sources import opened, source_of
from runeboard_exporters.drawing.shapes import DEFAULT_DPI

USUAL_PIXELS = 5_000_000
"""Enough to be enlarged over an A3 board, or for one face out of a group. Dozens of such photos fit in a file."""
_LONGEST_USUAL_PNG, _LONGEST_PNG = 2 * 2**20, 8 * 2**20
"""An opaque one that is longer becomes a JPEG."""
_SHARES = 1, 0.7, 0.5, 0.35, 0.25, 0.1
"""Of a photo's sides. A HEIC or a WebP grows as a JPEG, and the board must still fit in its file."""
_cleaned = Recent[str](limits.FILE_BYTES, len)


class Taken(NamedTuple):
    asset: Asset
    remarks: tuple[str, ...] = ()
    """Of what is left out. Each starts with the picture's name."""


def taken_in(data: bytes, name: str, covering: Size | None = None) -> Taken:
    """The same file always gets the same id. Raises `BoardError` with the cause.

    It keeps `USUAL_PIXELS`, or else those that it takes to print `covering` so many millimeters.
    """
    source = opened(data)
    if source.is_scalable:
        source.verify()
    across, down = source.size
    if covering:
        kept = source.stored(max(covering[0] / across, covering[1] / down) / INCH * DEFAULT_DPI, _LONGEST_PNG)
    else:
        kept = source.stored(math.sqrt(USUAL_PIXELS / across / down), _LONGEST_USUAL_PNG)
    if len(kept) > limits.PICTURE_BYTES:
        raise BoardError(tr("The picture needs more than the limit of {most} MB.", most=limits.PICTURE_BYTES // 2**20))
    # A file's name may hold bytes that are not text.
    name = name.encode(errors="replace").decode()[: limits.LABEL_LENGTH]
    asset = Asset(id=hashlib.sha256(data).hexdigest()[:16], name=name, data=base64.b64encode(kept).decode())
    return Taken(asset, tuple(tr("{file}: {reason}", file=name, reason=sentence) for sentence in source.left_out))


def as_asset(data: bytes, name: str, covering: Size | None = None) -> Asset:
    return taken_in(data, name, covering).asset


def _clean(text: str, most_share: float) -> str:
    """Of a file in base64. A font stays as it is, and so does a picture that cannot be read."""

    def make() -> str:
        # An asset with no metadata was cleaned as it came in, and decoding dozens would slow every save.
        if (source := source_of(text)) and not (source.is_bare and most_share == 1):
            with suppress(BoardError):
                files = (source.stored(share, limits.PICTURE_BYTES) for share in _SHARES if share <= most_share)
                if kept := next((each for each in files if len(each) <= limits.PICTURE_BYTES), None):
                    return base64.b64encode(kept).decode()
        return text

    return _cleaned.get((text, most_share), make) if text else text


def with_clean_files(board: Board) -> Board:
    """To be saved: with no photo's metadata, and nothing that an SVG does not show."""
    if not board.assets:
        return board
    for share in _SHARES:
        clean = board.replace(assets=[each.replace(data=_clean(each.data, share)) for each in board.assets])
        if fits_in_a_file(clean) or not fits_in_a_file(board):
            break
    return clean


def with_clean_work(work: Work) -> Work:
    """The same for a board or for each level of a book."""
    if isinstance(work, Board):
        return with_clean_files(work)

    def clean(board: Board) -> Board:
        # A level that is clean already stays the very board, whose text the book's file remembers.
        return board if all(_clean(each.data, 1) == each.data for each in board.assets) else with_clean_files(board)

    return work.replace(levels=[clean(each) if isinstance(each, Board) else each for each in work.levels])
