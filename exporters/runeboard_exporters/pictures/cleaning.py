"""A picture's file -> only its pixels, as a browser shows them: upright, in sRGB, and 8 bits deep."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import numpy as np
from PIL import Image, ImageFile, ImageFilter
from PIL.JpegImagePlugin import JpegImageFile

from runeboard_engine import limits
from runeboard_engine.errors import BoardError
from runeboard_exporters.drawing import Bitmap
from runeboard_exporters.pictures.containers import bare_jpeg, bare_png
from runeboard_exporters.pictures.profiles import in_srgb, profile_of

Pixels = tuple[int, int]
_ORIENTATION = 0x0112
_Turn = Image.Transpose
_UPRIGHT = {
    2: _Turn.FLIP_LEFT_RIGHT,
    3: _Turn.ROTATE_180,
    4: _Turn.FLIP_TOP_BOTTOM,
    5: _Turn.TRANSPOSE,
    6: _Turn.ROTATE_270,
    7: _Turn.TRANSVERSE,
    8: _Turn.ROTATE_90,
}
_SIDEWAYS = (_Turn.TRANSPOSE, _Turn.ROTATE_270, _Turn.TRANSVERSE, _Turn.ROTATE_90)
_PNG_DEPTH_AT, _PNG_HAS_COLOR_AT = 24, 25
_LONGEST_JPEG_SIDE = 65_500
_UNREADABLE = (OSError, ValueError, SyntaxError, struct.error)

# Our own limit is lower, and is told in words.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


@contextmanager
def _opened(data: bytes) -> Iterator[ImageFile.ImageFile]:
    too_many = BoardError(f"The picture has more than the limit of {limits.PICTURE_PIXELS // 10**6} million pixels.")
    if len(data) > limits.PICTURE_BYTES:
        raise BoardError(f"The picture has more than the limit of {limits.PICTURE_BYTES // 2**20} MB.")
    try:
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise too_many
        yield image
    except BoardError:
        raise
    except Image.DecompressionBombError:
        raise too_many from None
    except _UNREADABLE:
        raise BoardError("The picture is not a whole PNG or JPEG image.") from None


def _turn_of(image: Image.Image) -> Image.Transpose | None:
    """Not `exif_transpose`, which also obeys XMP and fails on damaged EXIF. Browsers do neither."""
    with suppress(*_UNREADABLE), warnings.catch_warnings(action="ignore"):
        (exif := Image.Exif()).load(image.info.get("exif", b""))
        return _UPRIGHT.get(exif.get(_ORIENTATION, 1))
    return None


def size_of(data: bytes) -> Pixels:
    """Upright, and without decoding. Raises `BoardError`."""
    with _opened(data) as image:
        return image.size[::-1] if _turn_of(image) in _SIDEWAYS else image.size


def _keyed_out(image: ImageFile.ImageFile, data: bytes) -> Image.Image:
    """The alpha of a PNG's color key. It is given at the file's own depth, which Pillow's samples do not have."""
    key, depth = np.array(image.info["transparency"]), data[_PNG_DEPTH_AT]
    if image.mode == "RGB" and depth == 16:
        with _opened(data) as low:
            low.tile = [tile._replace(args="RGB;16L") for tile in low.tile]
            shown = (np.asarray(image) != key >> 8).any(axis=2) | (np.asarray(low) != key & 255).any(axis=2)
    elif image.mode == "RGB":
        shown = (np.asarray(image) != key & 255).any(axis=2)
    elif image.mode == "1":
        shown = np.asarray(image) != bool(key)
    else:
        shown = np.asarray(image) != (key * (255 // (2**depth - 1)) if depth < 8 else key)
    return Image.fromarray(shown).convert("L")


def _color_and_alpha(image: ImageFile.ImageFile, data: bytes) -> tuple[Image.Image, Image.Image | None]:
    if image.format != "PNG":
        return image, None
    mode = "RGB" if data[_PNG_HAS_COLOR_AT] & 2 else "L"
    color: Image.Image = image.convert("RGBA") if image.mode == "P" and image.has_transparency_data else image
    alpha = color.getchannel("A") if "A" in color.mode else None
    if alpha is None and "transparency" in image.info:
        alpha = _keyed_out(image, data)
    if image.mode.startswith("I"):
        color = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    color = color if color.mode == mode else color.convert(mode)
    return color, None if alpha is None or alpha.getextrema() == (255, 255) else alpha


def _joined(color: Image.Image, alpha: Image.Image) -> Image.Image:
    image = color.convert("RGB")
    image.putalpha(alpha)
    return image


def _without_the_unseen(image: Image.Image) -> Image.Image:
    """What was erased is often still there under an alpha of 0. Nearby colors replace it, as black would fringe."""
    unseen = image.getchannel("A").point(lambda alpha: 0 if alpha else 255)
    if box := unseen.getbbox():
        box = max(box[0] - 2, 0), max(box[1] - 2, 0), min(box[2] + 2, image.width), min(box[3] + 2, image.height)
        for top in range(box[1], box[3], 512):
            band = box[0], max(top - 2, 0), box[2], min(top + 514, box[3])
            nearby = image.crop(band).convert("RGBa").filter(ImageFilter.BoxBlur(2)).convert("RGBA")
            nearby.putalpha(0)
            image.paste(nearby, band, unseen.crop(band))
    return image


def _is_coded_as_rgb(image: JpegImageFile) -> bool:
    """Not every reader of SVG and PDF takes that."""
    return image.info.get("adobe_transform") == 0 or bytes(channel[0] for channel in image.layer) == b"RGB"


def cleaned(data: bytes, size: Pixels | None = None, *, as_photo: bool = False) -> Bitmap:
    """Shrunk to `size` if one is given. `as_photo` makes a JPEG of a PNG that has no alpha. Raises `BoardError`."""
    with _opened(data) as source:
        turn, profile, is_png = _turn_of(source), profile_of(source, data), source.format == "PNG"
        size = (size[::-1] if turn in _SIDEWAYS else size) if size else source.size
        source.load()
        image, alpha = _color_and_alpha(source, data)
        image = _joined(in_srgb(image, profile), alpha) if alpha else image
        if size != image.size:
            image = image.resize(size, Image.Resampling.BOX)
        image = _without_the_unseen(image) if alpha else in_srgb(image, profile)
        image = image if turn is None else image.transpose(turn)
        is_jpeg = not is_png or (as_photo and not alpha and max(size) <= _LONGEST_JPEG_SIDE)
        bare = None
        if image is source and isinstance(source, JpegImageFile) and not _is_coded_as_rgb(source):
            bare = bare_jpeg(data)
        elif image is source and not is_jpeg and data[_PNG_DEPTH_AT] == 8:
            bare = bare_png(data)
        return Bitmap(bare or _encoded(image, is_jpeg), "image/jpeg" if is_jpeg else "image/png", image.size)


def _encoded(image: Image.Image, is_jpeg: bool) -> bytes:
    image.info.clear()
    if is_jpeg:
        image.save(file := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    else:
        image.save(file := io.BytesIO(), "PNG", compress_level=4)
    return file.getvalue()
