"""How many pixels the pictures of a board are drawn with, and the limit on them all."""

import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from runeboard_engine.board import limits
from runeboard_engine.board.assets import Shares
from runeboard_engine.board.board import Board, faced_parts
from runeboard_engine.board.parts import Picture
from runeboard_engine.common.caching import by_identity
from runeboard_engine.common.lengths import INCH
from runeboard_engine.edits.assets import file_of
from runeboard_engine.language import tr
from runeboard_exporters.drawing.errors import TooLargeError
from runeboard_exporters.drawing.pictures.base import SHARPEST_DPI, WORTH_SHRINKING, Source, scaled
from runeboard_exporters.drawing.pictures.sources import source_of
from runeboard_exporters.drawing.shapes import Bitmap, Pixels

_Part = tuple[Source, Shares]
_MOST_RENDERED_PIXELS = 20_000_000
_DECODERS = 4


def of_role(board: Board, role: str) -> list[Picture]:
    return [picture for picture in board.pictures if picture.role == role]


def _files(board: Board, role: str) -> list[str]:
    """Each once. Faces count with what is printed."""
    files = [file_of(board, picture) for picture in of_role(board, role)]
    if board.assets and role == "background":
        files += [file_of(board, part.picture) for part in faced_parts(board) if part.picture]
    return list(dict.fromkeys(files))


def _effort(text: str) -> int:
    return source.effort if (source := source_of(text)) else 0


def require_few_pixels(board: Board, role: str = "background") -> None:
    if (pixels := sum(map(_effort, _files(board, role)))) > limits.PICTURE_PIXELS_IN_ALL:
        raise TooLargeError(
            tr(
                "The pictures have {pixels:,} million pixels, counting a PNG's twice, and the limit is {most} million. "
                "Remove some, or insert them again, which shrinks them.",
                pixels=pixels // 10**6,
                most=limits.PICTURE_PIXELS_IN_ALL // 10**6,
            )
        )


def _within_the_limit(board: Board, role: str) -> Iterator[str]:
    spent = 0
    for text in _files(board, role):
        if (spent := spent + _effort(text)) > limits.PICTURE_PIXELS_IN_ALL:
            return
        yield text


def past_the_limit(board: Board, role: str = "background") -> set[str]:
    """The files that come after the limit is reached."""
    return set(_files(board, role)).difference(_within_the_limit(board, role))


def _verified(board: Board, role: str) -> dict[str, Source]:
    """Of the pictures within the limit. Each is decoded on another thread while the next is taken out of base64."""
    wanted, found = {file_of(board, picture) for picture in of_role(board, role)}, {}
    with ThreadPoolExecutor(_DECODERS) as pool:
        for text in filter(wanted.__contains__, _within_the_limit(board, role)):
            if source := source_of(text):
                found[text] = source
                if source.is_light and not source.is_verified:
                    pool.submit(lambda each: each.is_sound, source)
    return found


def _wanted(source: Source, picture: Picture) -> Pixels:
    """A file that lies in the picture itself was given its pixels for that picture, and keeps them."""
    across, down = size = source.cropped_size(picture.crop)
    share = max(picture.width / across, picture.height / down) / INCH * SHARPEST_DPI
    if source.is_scalable:
        return scaled(size, min(share, math.sqrt(_MOST_RENDERED_PIXELS / across / down)))
    return scaled(size, share if picture.asset and share < WORTH_SHRINKING else 1)


def _affordable(board: Board, role: str) -> dict[_Part, Pixels]:
    """The pictures that are within the limit. The sharpest are halved until all cost no more than one may."""
    sizes: dict[_Part, Pixels] = {}
    areas: dict[_Part, float] = {}
    sources = _verified(board, role)
    for picture in of_role(board, role):
        if source := sources.get(file_of(board, picture)):
            part = source, picture.crop
            sizes[part] = max(sizes.get(part, (0, 0)), _wanted(source, picture))
            areas[part] = max(areas.get(part, 0), picture.width * picture.height)
    while sum(map(math.prod, sizes.values())) > limits.PICTURE_PIXELS:
        sharpest = max(sizes, key=lambda part: (math.prod(sizes[part]) - 1) / (areas[part] or 1))
        sizes[sharpest] = scaled(sizes[sharpest], 0.5)
    return sizes


@by_identity(3)
def _plans(_board: Board) -> dict[str, dict[_Part, Pixels]]:
    """By role. Each is made when it is first asked for, so that an export never reads a sketch."""
    return {}


def bitmap_of(board: Board, picture: Picture) -> Bitmap | None:
    """Its cropped part. None if its file is missing or damaged, or if the pictures before it have reached the limit."""
    if picture.role not in (plans := _plans(board)):
        plans[picture.role] = _affordable(board, picture.role)
    source = source_of(file_of(board, picture))
    size = source and plans[picture.role].get((source, picture.crop))
    return source.bitmap(picture.crop, size) if source and size and source.is_sound else None
