"""The images stored in a board."""

import base64
import io
from functools import lru_cache

from PIL import Image, ImageOps

from runeboard_engine import limits
from runeboard_engine.errors import BoardError
from runeboard_engine.parts import Picture
from runeboard_exporters.drawing import Raster, box_about

MOST_PIXELS = 60_000_000
_ORIENTATION = 0x0112
_UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)


def normalized(data: bytes) -> tuple[bytes, str, tuple[int, int]]:
    """An image that every renderer shows alike: upright, and in gray or RGB. Raises `BoardError`."""
    if len(data) > limits.PICTURE_BYTES:
        raise BoardError(f"The picture has more than the limit of {limits.PICTURE_BYTES // 2**20} MB.")
    try:
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        if image.width * image.height > MOST_PIXELS:
            raise BoardError(f"The picture has more than the limit of {MOST_PIXELS // 10**6} million pixels.")
        image.load()
    except BoardError:
        raise
    except _UNREADABLE:
        raise BoardError("The picture is not a whole PNG or JPEG image.") from None
    kind = "PNG" if image.format == "PNG" else "JPEG"
    size = image.size
    if image.getexif().get(_ORIENTATION, 1) != 1 or image.mode not in ("L", "RGB", "RGBA"):
        upright = ImageOps.exif_transpose(image).convert("RGBA" if kind == "PNG" else "RGB")
        upright.save(buffer := io.BytesIO(), kind, quality=92)
        data, size = buffer.getvalue(), upright.size
    return data, f"image/{kind.lower()}", size


@lru_cache(limits.PICTURES)
def _decoded(text: str) -> tuple[bytes, str, tuple[int, int]] | None:
    try:
        return normalized(base64.b64decode(text))
    except ValueError:
        return None


def raster(picture: Picture, opacity: float = 1) -> Raster | None:
    """None if the picture's data is missing or damaged."""
    decoded = _decoded(picture.data)
    return decoded and Raster(*decoded, box_about(picture.x, picture.y, picture.width, picture.height), opacity)
