"""A picture that is made of pixels. It is decoded no larger than it is wanted."""

import math

from PIL import Image

from runeboard_engine.board.assets import WHOLE, Shares
from runeboard_exporters.drawing.pictures.base import WORTH_SHRINKING, Source, scaled
from runeboard_exporters.drawing.pictures.cleaning import cleaned, decoded, encoded, header_of, shrunk
from runeboard_exporters.drawing.pictures.containers import bare_jpeg, bare_png
from runeboard_exporters.drawing.pictures.recent import Recent
from runeboard_exporters.drawing.shapes import Encoded, Pixels

_MOST_REDUCTION = 8
"""A JPEG can be decoded at an eighth of its size."""
_decoded = Recent[Image.Image](10_000_000, lambda image: max(image.width * image.height, 10_000))


class Photo(Source):
    size: Pixels

    def __init__(self, data: bytes) -> None:
        super().__init__()
        self._data, self._key = data, object()
        self.size, self._is_jpeg, self.is_photo = header_of(data)
        self.is_light = self._is_jpeg
        self.effort = math.prod(self.size) * (1 if self._is_jpeg else 2)

    def _reduced(self, times: int) -> Image.Image:
        def make() -> Image.Image:
            if self._is_jpeg or times == 1:
                return decoded(self._data, times)
            return self._reduced(1).reduce(times)

        return _decoded.get((self._key, times), make)

    @property
    def is_bare(self) -> bool:
        return self._data == (bare_jpeg if self._is_jpeg else bare_png)(self._data)

    def verify(self) -> None:
        self._reduced(_MOST_REDUCTION if self._is_jpeg else 1)

    def image(self, crop: Shares, size: Pixels, window: Shares = WHOLE) -> Image.Image:
        width, height = self.cropped_size(crop)
        spare = min(width * (window[2] - window[0]) / size[0], height * (window[3] - window[1]) / size[1])
        image = self._reduced(min(_MOST_REDUCTION, 2 ** int(math.log2(max(spare, 1)))))
        if crop != WHOLE:
            (left, right), (top, bottom) = _span(crop[::2], image.width), _span(crop[1::2], image.height)
            image = image.crop((left, top, right, bottom))
        box = window[0] * image.width, window[1] * image.height, window[2] * image.width, window[3] * image.height
        return image.resize(size, Image.Resampling.BICUBIC, box, reducing_gap=2)

    def file(self, crop: Shares, size: Pixels) -> Encoded:
        return cleaned(self._data, size) if crop == WHOLE else super().file(crop, size)

    def stored(self, share: float, longest_png: int) -> bytes:
        is_shrunk = share < WORTH_SHRINKING
        size = scaled(self.size, share if is_shrunk else 1)
        if is_shrunk and self.is_photo:
            return encoded(shrunk(self._data, size), True, is_thrifty=True).data
        file = self.file(WHOLE, size)
        if file.media_type == "image/png" and len(file.data) > longest_png:
            file = cleaned(file.data, as_photo=True)
        return file.data


def _span(shares: tuple[float, ...], side: int) -> tuple[int, int]:
    """The whole pixels between two shares of a side, and at least one."""
    start = min(math.ceil(shares[0] * side - 0.05), side - 1)
    return start, max(math.floor(shares[1] * side + 0.05), start + 1)
