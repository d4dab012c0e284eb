"""The tiles of a layer, in any of Tiled's encodings. Nothing is unpacked past the size of the map."""

import base64
import sys
import zlib

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote
from runeboard_engine.language import tr
from runeboard_exporters.tiled.model import Layer

_WITHOUT_FLIPS = 2**28 - 1
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def _without_zstd(data: bytes, most: int) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    try:
        return zstd.ZstdDecompressor().decompress(data, most)
    except zstd.ZstdError:
        raise ValueError from None


def _numbers(layer: Layer, count: int) -> Ints:
    if not isinstance(layer.data, str):
        return np.array(layer.data, dtype=np.int64)
    if layer.encoding == "csv":
        return np.array(layer.data.strip().rstrip(",").split(",", count), dtype=np.int64)
    if layer.encoding != "base64" or layer.compression not in ("", "zlib", "gzip", "zstd"):
        raise BoardError(
            tr(
                "The layer {name} is stored as {format}, which cannot be read. In Tiled's Map Properties, choose CSV.",
                name=quote(layer.name),
                format=quote(f"{layer.encoding} {layer.compression}".strip()),
            )
        )
    data, most = base64.b64decode("".join(layer.data.split()), validate=True), 4 * count + 4
    if layer.compression == "zstd":
        data = _without_zstd(data, most)
    elif layer.compression:
        data = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, most)
    return np.frombuffer(data, "<u4").astype(np.int64)


def tiles_of(layer: Layer, width: int, height: int) -> Ints:
    """Row by row, with 0 for an empty place. How a tile is flipped is dropped. Raises `BoardError`."""
    try:
        numbers = _numbers(layer, width * height)
    except BoardError:
        raise
    except (ValueError, TypeError, OverflowError, zlib.error):
        numbers = np.array([-1])
    if numbers.shape != (width * height,) or ((numbers < 0) | (numbers >= 2**32)).any():
        raise BoardError(
            tr(
                "The layer {name} is damaged: it does not hold the map's {width} × {height} tiles. "
                "Save the map again in Tiled, or use an earlier copy.",
                name=quote(layer.name),
                width=width,
                height=height,
            )
        )
    return (numbers & _WITHOUT_FLIPS).reshape(height, width)
