"""The pictures of a board. Nothing of their files but the pixels and paths that show gets past this package.

Pillow is imported only for a board that has a picture, which lets the window open sooner.
"""

from functools import lru_cache

from runeboard_engine.appearance.faces import Shown
from runeboard_engine.board.parts import SpaceShape
from runeboard_exporters.drawing.pictures.budget import bitmap_of, of_role, require_few_pixels
from runeboard_exporters.drawing.pictures.sources import sound_source
from runeboard_exporters.drawing.pictures.storing import as_asset, with_clean_files, with_clean_work
from runeboard_exporters.drawing.shapes import Figure

__all__ = [
    "as_asset",
    "bitmap_of",
    "cut_out",
    "of_role",
    "require_few_pixels",
    "with_clean_files",
    "with_clean_work",
]


@lru_cache(256)
def cut_out(
    shown: Shown, width: float, height: float, shape: SpaceShape | None = None, pixels: int = 2048
) -> Figure | None:
    """A face about (0, 0), never distorted. None if the file is damaged, or if `shown` is a built-in drawing.

    A photo covers the box, or the shape whose radius is half the box's shorter side. An SVG, or a picture with a
    see-through ground, fits inside that instead. A bitmap's longer side has at most so many `pixels`.
    """
    if not (source := sound_source(shown.data)) or min(width, height) <= 0:
        return None
    from runeboard_exporters.drawing.pictures.faces import face

    return face(source, shown, width, height, shape, pixels)
