"""Faces at the resolution of a screen, so that the page stays small."""

import io
from dataclasses import replace

from runeboard_exporters.drawing.shapes import Bitmap, Drawing, Encoded, Figure, Item, Raster, Stamps

SMALL, LARGE = 192, 440
"""Pixels along the longer side: enough for the largest that the page shows a piece, or a card, on a dense screen."""
_PIXELS_A_MM = 8


class Thumbnails:
    """Those that come out alike are one bitmap."""

    def __init__(self) -> None:
        self._by_file: dict[bytes, Bitmap] = {}
        self._made: dict[tuple[Bitmap, int], Bitmap] = {}
        self._figures: dict[Figure, Figure] = {}

    def of(self, bitmap: Bitmap, most: int) -> Bitmap:
        """In WebP: a round photo needs see-through corners, and as a PNG it would be many times as large."""
        from PIL import Image

        if (bitmap, most) not in self._made:
            across, down = (max(1, round(side * min(1, most / max(bitmap.pixels)))) for side in bitmap.pixels)
            Image.frombytes("RGBA", (across, down), bitmap.rgba((across, down))).save(
                file := io.BytesIO(), "WEBP", quality=82
            )
            encoded = Encoded(data=file.getvalue(), media_type="image/webp")
            small = Bitmap((across, down), bitmap.rgba, lambda: encoded)
            self._made[bitmap, most] = self._by_file.setdefault(encoded.data, small)
        return self._made[bitmap, most]

    def _face(self, raster: Raster) -> Raster:
        needed = max(raster.frame[2] - raster.frame[0], raster.frame[3] - raster.frame[1]) * _PIXELS_A_MM
        if needed > LARGE:
            return raster
        return replace(raster, bitmap=self.of(raster.bitmap, SMALL if needed <= SMALL else LARGE))

    def within(self, item: Item) -> Item:
        """Faces are parts of figures. A picture that stands by itself may be zoomed into, and stays as it is."""
        if not (isinstance(item, Stamps) and any(isinstance(shape, Raster) for shape in item.figure.shapes)):
            return item
        if item.figure not in self._figures:
            shapes = [self._face(each) if isinstance(each, Raster) else each for each in item.figure.shapes]
            self._figures[item.figure] = replace(item.figure, shapes=shapes)
        return replace(item, figure=self._figures[item.figure])


def with_thumbnails(drawing: Drawing) -> Drawing:
    thumbnails = Thumbnails()
    return replace(
        drawing, layers=[replace(layer, items=list(map(thumbnails.within, layer.items))) for layer in drawing.layers]
    )
