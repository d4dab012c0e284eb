"""The pictures of a board. Nothing of their files but the pixels gets past this package.

Pillow is imported only for a board that has a picture, which lets the window open sooner.
"""

import base64
import math
from collections.abc import Sequence
from functools import lru_cache
from weakref import WeakValueDictionary

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Picture
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.lengths import INCH
from runeboard_exporters.drawing.errors import TooLargeError
from runeboard_exporters.drawing.shapes import DEFAULT_DPI, Bitmap, Pixels

_LARGEST_OPAQUE_PNG = 8 * 2**20
_PNG = "iVBOR"
"""How its signature begins in base64."""
_WORTH_SHRINKING = 0.9
_in_use: WeakValueDictionary[tuple[str, Pixels], Bitmap] = WeakValueDictionary()


@lru_cache(limits.PICTURES)
def _size(text: str) -> Pixels | None:
    from runeboard_exporters.drawing.pictures.cleaning import size_of

    try:
        return size_of(base64.b64decode(text))
    except ValueError:
        return None


def _sizes(pictures: Sequence[Picture]) -> dict[str, Pixels]:
    """By data, so that copies count once."""
    return {picture.data: size for picture in pictures if (size := _size(picture.data))}


def _pixels(sizes: dict[str, Pixels]) -> int:
    return sum(map(math.prod, sizes.values()))


def _effort(sizes: dict[str, Pixels]) -> int:
    """A PNG counts twice, since it cannot be decoded at a smaller size as a JPEG can."""
    return _pixels(sizes) + _pixels({text: size for text, size in sizes.items() if text.startswith(_PNG)})


def of_role(board: Board, role: str) -> list[Picture]:
    return [picture for picture in board.pictures if picture.role == role]


def require_few_pixels(pictures: Sequence[Picture]) -> None:
    if (pixels := _effort(_sizes(pictures))) > limits.PICTURE_PIXELS_IN_ALL:
        raise TooLargeError(
            f"The pictures have {pixels // 10**6:,} million pixels, counting a PNG's twice, and the limit is "
            f"{limits.PICTURE_PIXELS_IN_ALL // 10**6} million. Remove some, or insert them again, which shrinks them."
        )


def _affordable(pictures: Sequence[Picture]) -> dict[str, Pixels]:
    """The first pictures that are within the limit. The sharpest are halved until all cost no more than one may."""
    while _effort(sizes := _sizes(pictures)) > limits.PICTURE_PIXELS_IN_ALL:
        pictures = pictures[:-1]
    areas = {
        each.data: each.width * each.height for each in sorted(pictures, key=lambda each: each.width * each.height)
    }
    while _pixels(sizes) > limits.PICTURE_PIXELS:
        sharpest = max(sizes, key=lambda text: (math.prod(sizes[text]) - 1) / (areas[text] or 1))
        width, height = sizes[sharpest]
        sizes[sharpest] = math.ceil(width / 2), math.ceil(height / 2)
    return sizes


@lru_cache(4)
def _decoded(wanted: tuple[tuple[str, Pixels], ...]) -> dict[str, Bitmap]:
    from runeboard_exporters.drawing.pictures.cleaning import cleaned

    found = {}
    for text, size in wanted:
        try:
            bitmap = _in_use.get((text, size)) or cleaned(base64.b64decode(text), size)
        except BoardError:
            continue
        found[text] = _in_use[text, size] = bitmap
    return found


def bitmap_of(board: Board, picture: Picture) -> Bitmap | None:
    """None if its data is missing or damaged, or if the pictures before it have reached the limit."""
    return _decoded(tuple(_affordable(of_role(board, picture.role)).items())).get(picture.data)


def with_clean_pictures(board: Board) -> Board:
    """Only those that are printed, and no data for one that is damaged."""
    require_few_pixels(printed := of_role(board, "background"))
    bitmaps = [bitmap_of(board, picture) for picture in printed]
    texts = [base64.b64encode(bitmap.data).decode() if bitmap else "" for bitmap in bitmaps]
    return board.replace(pictures=[each.replace(data=text) for each, text in zip(printed, texts, strict=True)])


def for_print(data: bytes, width: float, height: float) -> str:
    """A picture's `data`, with no more pixels than it needs to print at a size. Raises `BoardError`."""
    from runeboard_exporters.drawing.pictures.cleaning import cleaned, size_of

    across, down = size_of(data)
    share = max(width / across, height / down) / INCH * DEFAULT_DPI
    size = (math.ceil(across * share), math.ceil(down * share)) if share < _WORTH_SHRINKING else None
    bitmap = cleaned(data, size)
    if bitmap.media_type == "image/png" and len(bitmap.data) > _LARGEST_OPAQUE_PNG:
        bitmap = cleaned(bitmap.data, as_photo=True)
    if len(bitmap.data) > limits.PICTURE_BYTES:
        raise BoardError(f"The picture needs more than the limit of {limits.PICTURE_BYTES // 2**20} MB.")
    return base64.b64encode(bitmap.data).decode()
