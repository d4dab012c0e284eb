"""A picture's file, whatever its format, and the parts of it that are shown."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from runeboard_engine.board.assets import WHOLE, Shares
from runeboard_engine.common.errors import BoardError
from runeboard_exporters.drawing.pictures.recent import Recent
from runeboard_exporters.drawing.shapes import Bitmap, Encoded, Figure, Origin, Pixels

if TYPE_CHECKING:
    from PIL.Image import Image

Size = tuple[float, float]
SHARPEST_DPI = 400
"""More than a printer shows, so that a board may still be printed larger."""
WORTH_SHRINKING = 0.9
_BITMAPS_KEPT = 256


class Source(ABC):
    """Making one reads no more than tells its size, and raises `BoardError` if even that fails."""

    size: Size
    """Upright, in pixels."""
    effort: int
    """What it counts toward the limit of pixels."""
    is_photo = False
    """Whether its parts are better off as JPEG."""
    is_scalable = False
    longest_on_screen = math.inf
    """In pixels. The canvas waits while a picture is drawn anew for a closer look."""
    is_light = True
    """Whether verifying it takes little memory, so that several can be done side by side."""

    def __init__(self) -> None:
        self._is_sound: bool | None = None
        self.bitmaps = Recent[Bitmap](_BITMAPS_KEPT, lambda _: 1)
        self.glances = Recent[np.typing.NDArray[np.bool_]](_BITMAPS_KEPT, lambda _: 1)
        """Where, roughly, each crop has ink."""

    @property
    def left_out(self) -> tuple[str, ...]:
        """Sentences about what its file has, and it does not show."""
        return ()

    @abstractmethod
    def verify(self) -> None:
        """Raises `BoardError` if it cannot be drawn."""

    @abstractmethod
    def image(self, crop: Shares, size: Pixels, window: Shares = WHOLE) -> "Image":
        """A `window` on the cropped picture, stretched to a size. No pixel outside the crop has a part in it."""

    @abstractmethod
    def stored(self, share: float, longest_png: int) -> bytes:
        """The file for a board to keep, with no more than a share of the pixels along each side."""

    def figure(self, crop: Shares, width: float, height: float) -> Figure | None:
        """The cropped picture as paths about (0, 0), if it can be that."""
        return None

    def file(self, crop: Shares, size: Pixels) -> Encoded:
        from runeboard_exporters.drawing.pictures.cleaning import encoded

        return encoded(self.image(crop, size), self.is_photo)

    @property
    def is_bare(self) -> bool:
        """Whether its file surely has no metadata."""
        return False

    @property
    def is_verified(self) -> bool:
        return self._is_sound is not None

    @property
    def is_sound(self) -> bool:
        # Not a cached_property, whose lock is shared by all sources in Python 3.11.
        if self._is_sound is None:
            try:
                self.verify()
                self._is_sound = True
            except BoardError:
                self._is_sound = False
        return self._is_sound

    def cropped_size(self, crop: Shares) -> Size:
        return self.size[0] * (crop[2] - crop[0]), self.size[1] * (crop[3] - crop[1])

    def for_the_screen(self, crop: Shares, size: Pixels) -> Bitmap:
        return self.bitmap(crop, scaled(size, min(1, self.longest_on_screen / max(size))))

    def bitmap(self, crop: Shares, size: Pixels) -> Bitmap:
        """The same one each time, so that an export holds it once."""
        origin = None if self.is_scalable else Origin(self, self.cropped_size(crop)[0])
        image, file = partial(self.image, crop), partial(self.file, crop, size)
        return self.bitmaps.get((crop, size), lambda: bitmap_from(size, image, file, origin))


def bitmap_from(
    size: Pixels, image: Callable[[Pixels], "Image"], file: Callable[[], Encoded], origin: Origin | None
) -> Bitmap:
    return Bitmap(size, lambda shown: image(shown).convert("RGBA").tobytes(), file, origin)


def scaled(size: Size, share: float) -> Pixels:
    width, height = (max(1, math.ceil(side * share - 1e-6)) for side in size)
    return width, height
