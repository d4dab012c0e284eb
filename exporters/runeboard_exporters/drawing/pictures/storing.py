"""A file that the designer brings -> an asset, with nothing in it that the picture does not need."""

import base64
import hashlib
import math

from runeboard_engine.board import limits
from runeboard_engine.board.assets import Asset
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.lengths import INCH
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.sources import opened
from runeboard_exporters.drawing.shapes import DEFAULT_DPI

USUAL_PIXELS = 5_000_000
"""Enough to be enlarged over an A3 board, or for one face out of a group. Dozens of such photos fit in a file."""
_LONGEST_USUAL_PNG, _LONGEST_PNG = 2 * 2**20, 8 * 2**20
"""An opaque one that is longer becomes a JPEG."""


def as_asset(data: bytes, name: str, covering: Size | None = None) -> Asset:
    """The same file always gets the same id. Raises `BoardError` with the cause.

    It keeps `USUAL_PIXELS`, or else those that it takes to print `covering` so many millimeters.
    """
    source = opened(data)
    across, down = source.size
    if covering:
        kept = source.stored(max(covering[0] / across, covering[1] / down) / INCH * DEFAULT_DPI, _LONGEST_PNG)
    else:
        kept = source.stored(math.sqrt(USUAL_PIXELS / across / down), _LONGEST_USUAL_PNG)
    if len(kept) > limits.PICTURE_BYTES:
        raise BoardError(f"The picture needs more than the limit of {limits.PICTURE_BYTES // 2**20} MB.")
    # A file's name may hold bytes that are not text.
    name = name.encode(errors="replace").decode()[: limits.LABEL_LENGTH]
    return Asset(id=hashlib.sha256(data).hexdigest()[:16], name=name, data=base64.b64encode(kept).decode())
