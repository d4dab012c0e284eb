"""A picture's file -> only its pixels, as a browser shows them: upright, in sRGB, and 8 bits deep."""

import io
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import numpy as np
from PIL import Image, ImageFile, ImageFilter
from PIL.JpegImagePlugin import JpegImageFile

from runeboard_engine.board import limits
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import marked, tr
from runeboard_exporters.drawing.pictures.containers import bare_jpeg, bare_png
from runeboard_exporters.drawing.pictures.profiles import in_srgb, profile_of
from runeboard_exporters.drawing.shapes import Encoded, Pixels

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
_BAND_ROWS = 256
_LONGEST_JPEG_SIDE = 65_500
_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)
_NOT_A_PICTURE = marked("The picture is not a whole PNG, JPEG, WebP, HEIC or SVG image.")

# Our own limit is lower, and is told in words.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def _formats(data: bytes) -> tuple[str, ...]:
    if data[4:8] != b"ftyp":
        return "PNG", "JPEG", "WEBP"
    import pi_heif

    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return ("HEIF",)


@contextmanager
def _opened(data: bytes) -> Iterator[ImageFile.ImageFile]:
    too_many = BoardError(
        tr("The picture has more than the limit of {most} million pixels.", most=limits.PICTURE_PIXELS // 10**6)
    )
    try:
        image = Image.open(io.BytesIO(data), formats=_formats(data))
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise too_many
        yield image
    except BoardError:
        raise
    except Image.DecompressionBombError:
        raise too_many from None
    except _UNREADABLE:
        raise BoardError(tr(_NOT_A_PICTURE)) from None


def _turn_of(image: Image.Image) -> Image.Transpose | None:
    """Not `exif_transpose`, which also obeys XMP and fails on damaged EXIF. Browsers do neither."""
    with suppress(*_UNREADABLE), warnings.catch_warnings(action="ignore"):
        (exif := Image.Exif()).load(image.info.get("exif", b""))
        return _UPRIGHT.get(exif.get(_ORIENTATION, 1))
    return None


def _is_lossy(image: Image.Image, data: bytes) -> bool:
    coding = re.search(b"VP8[ L]", data) if image.format == "WEBP" else None
    return image.format != "PNG" and not (coding and coding[0] == b"VP8L") and not image.has_transparency_data


def header_of(data: bytes) -> tuple[Pixels, bool, bool]:
    """Its upright size, whether it is a JPEG, and whether it is any sort of opaque photo. Raises `BoardError`."""
    with _opened(data) as image:
        size = image.size[::-1] if _turn_of(image) in _SIDEWAYS else image.size
        return size, isinstance(image, JpegImageFile), _is_lossy(image, data)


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


def _eight_bit(image: ImageFile.ImageFile, data: bytes) -> Image.Image:
    """In L, LA, RGB, RGBA or CMYK. No step copies a picture that it does not change, since one may take 240 MB."""
    if image.mode == "P":
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    key = _keyed_out(image, data) if "transparency" in image.info and "A" not in image.mode else None
    plain: Image.Image = image
    if image.mode.startswith("I"):
        plain = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.mode == "1" or ((image.format, image.mode) == ("PNG", "RGBA") and not data[_PNG_HAS_COLOR_AT] & 2):
        plain = image.convert("L" if image.mode == "1" else "LA")
    if key:
        plain = plain.convert(plain.mode + "A")
        plain.putalpha(key)
    return plain


def _as_shown(image: Image.Image, profile: bytes | None) -> Image.Image:
    """In L, RGB or RGBA, and in sRGB."""
    if "A" not in image.mode:
        return in_srgb(image, profile)
    alpha = image.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return in_srgb(image.convert(image.mode[:-1]), profile)
    if profile or image.mode == "LA":
        image = in_srgb(image.convert(image.mode[:-1]), profile).convert("RGB")
        image.putalpha(alpha)
    return image if alpha.getextrema()[0] else without_the_unseen(image)


def without_the_unseen(image: Image.Image) -> Image.Image:
    """What was erased is often still there under an alpha of 0. Nearby colors replace it, as black would fringe."""
    result = Image.new("RGBA", image.size)
    for top in range(0, image.height, _BAND_ROWS):
        band = image.crop((0, top, image.width, min(top + _BAND_ROWS, image.height)))
        seen = band.getchannel("A").point(lambda alpha: 255 if alpha else 0)
        if seen.getextrema() == (0, 255):
            nearby = band.convert("RGBa").filter(ImageFilter.BoxBlur(2)).convert("RGBA")
            nearby.putalpha(0)
            result.paste(nearby, (0, top))
        result.paste(band, (0, top), seen)
    return result


def _is_coded_as_rgb(image: JpegImageFile) -> bool:
    """Not every reader of SVG and PDF takes that."""
    return image.info.get("adobe_transform") == 0 or bytes(channel[0] for channel in image.layer) == b"RGB"


def _upright(
    source: ImageFile.ImageFile, data: bytes, size: Pixels | None, way: Image.Resampling = Image.Resampling.BOX
) -> Image.Image:
    """The source itself if nothing has to change. `size` is that of the file's own rows and columns."""
    turn, profile = _turn_of(source), profile_of(source, data)
    source.load()
    image = _eight_bit(source, data)
    if size and size != image.size:
        image = image.resize(size, way, reducing_gap=1)
    image = _as_shown(image, profile)
    return image if turn is None else image.transpose(turn)


def decoded(data: bytes, reduction: int = 1) -> Image.Image:
    """In L, RGB or RGBA. Only a JPEG heeds `reduction`. Raises `BoardError`."""
    with _opened(data) as source:
        source.draft(None, (max(1, source.width // reduction), max(1, source.height // reduction)))
        return _upright(source, data, None)


def shrunk(data: bytes, size: Pixels) -> Image.Image:
    """More finely than `cleaned` does it, and before any other step copies it. Raises `BoardError`."""
    with _opened(data) as source:
        size = size[::-1] if _turn_of(source) in _SIDEWAYS else size
        source.draft(None, size)
        return _upright(source, data, size, Image.Resampling.BICUBIC)


def cleaned(data: bytes, size: Pixels | None = None, *, as_photo: bool = False) -> Encoded:
    """Shrunk to `size` if one is given. `as_photo` makes a JPEG of a PNG that has no alpha. Raises `BoardError`."""
    with _opened(data) as source:
        whole, as_photo = source.size, as_photo or _is_lossy(source, data)
        size = (size[::-1] if _turn_of(source) in _SIDEWAYS else size) if size else whole
        source.draft(None, size)
        image = _upright(source, data, size)
        if image is source and size == whole:
            if isinstance(source, JpegImageFile) and not _is_coded_as_rgb(source) and (bare := bare_jpeg(data)):
                return Encoded(bare, "image/jpeg")
            if source.format == "PNG" and data[_PNG_DEPTH_AT] == 8 and (not as_photo or image.mode == "RGBA"):
                return Encoded(bare_png(data), "image/png")
        return encoded(image, as_photo)


def encoded(image: Image.Image, as_photo: bool, *, is_thrifty: bool = False) -> Encoded:
    """A JPEG if it is a photo and can be one. A thrifty one takes about half the room, and prints as well."""
    image.info.clear()
    if as_photo and image.mode != "RGBA" and max(image.size) <= _LONGEST_JPEG_SIDE:
        image.save(file := io.BytesIO(), "JPEG", quality=86 if is_thrifty else 90, subsampling=2 if is_thrifty else 0)
        return Encoded(file.getvalue(), "image/jpeg")
    image.save(file := io.BytesIO(), "PNG", compress_level=3)
    return Encoded(file.getvalue(), "image/png")
