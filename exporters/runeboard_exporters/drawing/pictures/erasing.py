"""A bitmap -> one that has only some of its pixels."""

from functools import partial

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageOps, ImageStat
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board.assets import Shares
from runeboard_exporters.drawing.pictures.base import bitmap_from
from runeboard_exporters.drawing.pictures.cleaning import encoded
from runeboard_exporters.drawing.shapes import Bitmap, Encoded, Pixels


def erased(bitmap: Bitmap, window: Shares, kept: BaseGeometry | None, as_photo: bool) -> Bitmap:
    """A window on it. Outside `kept`, which is in shares of the window, it is flat: a JPEG cannot be see-through."""
    shares = window[2] - window[0], window[3] - window[1]
    across, down = (round(side * share) for side, share in zip(bitmap.pixels, shares, strict=True))
    image = partial(_image, bitmap, window, kept)

    def file() -> Encoded:
        pixels = image((across, down))
        is_opaque = pixels.getchannel("A").getextrema() == (255, 255)
        return encoded(pixels.convert("RGB") if is_opaque else pixels, as_photo)

    origin = bitmap.origin and bitmap.origin._replace(across=bitmap.origin.across * shares[0])
    return bitmap_from((across, down), image, file, origin)


def _image(bitmap: Bitmap, window: Shares, kept: BaseGeometry | None, size: Pixels) -> Image.Image:
    corners = np.reshape(window, (2, 2))
    width, height = np.round(size / (corners[1] - corners[0])).astype(int).tolist()
    whole = Image.frombuffer("RGBA", (width, height), bitmap.rgba((width, height)), "raw", "RGBA", 0, 1)
    left, top = np.minimum(np.round(corners[0] * whole.size), np.subtract(whole.size, size)).astype(int).tolist()
    image = whole.crop((left, top, left + size[0], top + size[1]))
    if kept is not None:
        stencil = _stencil(kept, size)
        # The average of what stays, so that the edge does not show where a renderer blends across it.
        average = ImageStat.Stat(image, stencil).mean if stencil.getbbox() else (0, 0, 0, 0)
        image.paste(tuple(map(round, average)), mask=ImageOps.invert(stencil))
    return image


def _stencil(area: BaseGeometry, size: Pixels) -> Image.Image:
    stencil = Image.new("L", size)
    pen = ImageDraw.Draw(stencil)
    # An island in a hole is drawn after that hole.
    for polygon in sorted(shapely.get_parts(area), key=lambda each: -each.envelope.area):
        for at, ring in enumerate(shapely.get_rings(polygon)):
            pen.polygon((shapely.get_coordinates(ring) * size - 0.5).round().ravel().tolist(), 0 if at else 255)
    return stencil
