"""Which pixels of a drawing's bitmaps can be seen."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board.assets import WHOLE, Shares
from runeboard_exporters.drawing.pictures.base import Source
from runeboard_exporters.drawing.shapes import Bitmap, Box, Item, Raster, Stamps, box_about

_TUCKED_MM = 1
"""So much of a picture stays under the edge of the one that covers it, for a renderer to blend with."""
_SPARE_PIXELS = 1.5
"""The same, beside a cut that does not follow the pixels' rows."""
_HAIR = 1e-3
"""Of a pixel."""
_CELLS = 48
"""Along each side of a picture with see-through parts, to tell what it covers."""
_ALL = shapely.box(*WHOLE)


class Part(NamedTuple):
    bitmap: Bitmap
    window: Shares
    """Where it lay in the whole."""


@lru_cache(64)
def seen_part(bitmap: Bitmap, seen: BaseGeometry) -> Part:
    """The rectangle around `seen`, which is in shares of the bitmap, with one flat color wherever else that has."""
    size = np.array(bitmap.pixels)
    seen = shapely.transform(seen, lambda points: points * size)
    low = np.clip(np.floor(np.add(seen.bounds[:2], _HAIR)), 0, size - 1)
    high = np.clip(np.ceil(np.subtract(seen.bounds[2:], _HAIR)), low + 1, size)
    frame, kept = shapely.box(*low, *high), seen.buffer(_SPARE_PIXELS, join_style="bevel")
    if (is_plain := kept.covers(frame)) and (high - low == size).all():
        return Part(bitmap, WHOLE)
    from runeboard_exporters.drawing.pictures.erasing import erased

    left, top, right, bottom = (np.array([low, high]) / size).ravel().tolist()
    stencil = None if is_plain else shapely.transform(kept, lambda points: (points - low) / (high - low))
    return Part(erased(bitmap, (left, top, right, bottom), stencil, _is_photo(bitmap)), (left, top, right, bottom))


class Sight:
    """A bitmap that is shown many times stays one bitmap, and keeps each pixel that shows anywhere."""

    def __init__(self, items: Sequence[Item], page: Box) -> None:
        self._page = shapely.box(*page)
        self._seen: dict[Bitmap, list[BaseGeometry]] = defaultdict(list)
        self._showing: set[Raster] = set()
        pictures = [item for item in items if isinstance(item, Raster)]
        frames = np.array([shapely.Polygon(each.outline.points) for each in pictures], dtype=object)
        whole: set[Bitmap] = set()
        for at, picture in reversed(list(enumerate(pictures))):
            if picture.bitmap in whole:
                # Nothing more of it can come to light, so what covers this copy need not be worked out.
                self._see(picture, self._page)
                continue
            over = np.flatnonzero(shapely.intersects(frames[at], frames[at + 1 :])) + at + 1
            covers = [cover for each in over if (cover := _covered_by(pictures[each]))]
            hidden = shapely.union_all([*covers, self._page.buffer(2 * _TUCKED_MM, join_style="mitre") - self._page])
            self._see(picture, self._page - hidden.buffer(-_TUCKED_MM, join_style="mitre") if covers else self._page)
            if not covers and self._page.covers(frames[at]):
                whole.add(picture.bitmap)
        for stamps in (item for item in items if isinstance(item, Stamps)):
            for face in (shape for shape in stamps.figure.shapes if isinstance(shape, Raster)):
                self._see_at(face, stamps, page)

    def _see_at(self, face: Raster, stamps: Stamps, page: Box) -> None:
        views = np.array(page) - np.tile(stamps.points, 2)
        if ((views[:, :2] <= face.box[:2]) & (face.box[2:] <= views[:, 2:])).all(axis=1).any():
            self._seen[face.bitmap].append(_ALL)
            self._showing.add(face)
        else:
            for view in views[((views[:, :2] < face.box[2:]) & (face.box[:2] < views[:, 2:])).all(axis=1)]:
                self._see(face, shapely.box(*view))

    def _see(self, raster: Raster, view: BaseGeometry) -> None:
        if (seen := view & shapely.Polygon(raster.outline.points)).area:
            steps, origin = np.reshape(raster.matrix[:4], (2, 2)), raster.matrix[4:]
            shares = shapely.transform(seen.buffer(0), lambda points: (points - origin) @ np.linalg.inv(steps))
            self._seen[raster.bitmap].append(shapely.make_valid(shares))
            self._showing.add(raster)

    def left_of(self, raster: Raster) -> Raster | None:
        """In the same place, with only the pixels that can be seen. None if there are none."""
        if raster not in self._showing:
            return None
        seen = self._seen[raster.bitmap]
        seen[:] = [shapely.union_all(seen)]
        bitmap, (left, top, right, bottom) = seen_part(raster.bitmap, seen[0])
        if bitmap is raster.bitmap:
            return raster
        middle = np.array([left + right, top + bottom]) / 2
        x, y = (middle @ np.reshape(raster.matrix[:4], (2, 2)) + raster.matrix[4:]).tolist()
        width, height = raster.frame[2] - raster.frame[0], raster.frame[3] - raster.frame[1]
        frame = box_about(x, y, width * (right - left), height * (bottom - top))
        return Raster(bitmap, frame, raster.opacity, raster.angle, raster.mirrored)


def _is_photo(bitmap: Bitmap) -> bool:
    return bitmap.origin is not None and isinstance(source := bitmap.origin.source, Source) and source.is_photo


def _covered_by(raster: Raster) -> BaseGeometry | None:
    """A drawing covers nothing, since it may be paths in one export and pixels in another."""
    if raster.opacity < 1 or not raster.bitmap.origin:
        return None
    a, b, c, d, x, y = raster.matrix
    return affine_transform(_opaque_part(raster.bitmap), (a, c, b, d, x, y))


@lru_cache(256)
def _opaque_part(bitmap: Bitmap) -> BaseGeometry:
    """In shares of the bitmap: those cells of a grid that nothing shows through."""
    if _is_photo(bitmap):
        return _ALL
    width, height = bitmap.pixels
    alpha = np.frombuffer(bitmap.rgba(bitmap.pixels), np.uint8)[3::4].reshape(height, width)
    xs, ys = (np.linspace(0, side, min(side, _CELLS) + 1).astype(int) for side in bitmap.pixels)
    is_opaque = np.minimum.reduceat(np.minimum.reduceat(alpha, ys[:-1], axis=0), xs[:-1], axis=1) == 255
    rows, columns = np.nonzero(np.diff(is_opaque, prepend=False, append=False))
    runs = xs[columns[::2]] / width, ys[rows[::2]] / height, xs[columns[1::2]] / width, ys[rows[::2] + 1] / height
    return shapely.union_all(shapely.box(*runs))
