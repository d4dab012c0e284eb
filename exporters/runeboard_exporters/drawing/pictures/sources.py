"""A file -> the picture that it holds, which is read once."""

import base64
import re

from runeboard_engine.board import limits
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import tr
from runeboard_exporters.drawing.pictures.base import Source
from runeboard_exporters.drawing.pictures.recent import Recent

_LEAST_WEIGHT = 2**16
_LIKE_XML = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<(?!ftyp)")


def opened(data: bytes) -> Source:
    """Raises `BoardError` with the cause."""
    if not data:
        raise BoardError(tr("The file is empty."))
    if len(data) > limits.PICTURE_BYTES:
        raise BoardError(tr("The picture has more than the limit of {most} MB.", most=limits.PICTURE_BYTES // 2**20))
    if _LIKE_XML.match(data):
        from runeboard_exporters.drawing.pictures.svg import Svg

        return Svg(data, opened)
    from runeboard_exporters.drawing.pictures.photos import Photo

    return Photo(data)


def _opened_if_possible(text: str) -> Source | None:
    try:
        return opened(base64.b64decode(text))
    except (BoardError, ValueError):
        return None


_sources = Recent[tuple[Source | None, int]](limits.FILE_BYTES + limits.ASSETS * _LEAST_WEIGHT, lambda each: each[1])


def source_of(text: str) -> Source | None:
    """Of a file in base64. None if it is no picture."""
    return _sources.get(text, lambda: (_opened_if_possible(text), max(len(text), _LEAST_WEIGHT)))[0] if text else None


def sound_source(text: str) -> Source | None:
    """None if it is damaged too, which takes decoding it."""
    source = source_of(text)
    return source if source and source.is_sound else None
