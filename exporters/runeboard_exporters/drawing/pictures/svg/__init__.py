"""A picture that is an SVG drawing: paths where they show it exactly, and otherwise pixels."""

import base64
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
from PIL import Image

from runeboard_engine.board import limits
from runeboard_engine.board.assets import WHOLE, Shares
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import tr
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.pictures.base import Size, Source, scaled
from runeboard_exporters.drawing.pictures.cleaning import decoded, header_of
from runeboard_exporters.drawing.pictures.photos import Photo
from runeboard_exporters.drawing.pictures.recent import Recent
from runeboard_exporters.drawing.pictures.svg import areas, colors, reading, styles, values, vectors
from runeboard_exporters.drawing.pictures.svg.omissions import Omission
from runeboard_exporters.drawing.pictures.svg.plain import plain_tree
from runeboard_exporters.drawing.pictures.svg.pruning import only_what_shows
from runeboard_exporters.drawing.pictures.svg.rendering import rendered
from runeboard_exporters.drawing.shapes import Figure, Outline, Pixels, Shape

_UNITS = 4000
"""Along the longer side of the paths."""
_MOST_TRACED = reading.Cost(8_000, 600_000, 1_500_000)
_TRIAL_PIXELS = 384
_MOST_FILTERED_PIXELS = 8_000_000
_TRIAL_SECONDS, _SECONDS = 3, 60
_MOST_EMBEDDED = 200
_SIDES = 1e-3, 1e7
_MEDIA_TYPES = {b"<": "image/svg+xml", b"\xff": "image/jpeg", b"\x89": "image/png"}


class Svg(Source):
    is_scalable = True

    def __init__(self, data: bytes, opened: Callable[[bytes], Source]) -> None:
        """`opened` reads the pictures inside it."""
        super().__init__()
        remarks = reading.Remarks()
        self._root = plain_tree(data, remarks)
        self._cost = reading.cost_of(self._root)
        self._embedded = _embedded(self._root, opened)
        inner = (each._omissions for each in self._embedded.values() if isinstance(each, Svg))
        self._omissions: set[Omission] = remarks.left_out.union(*inner)
        self.effort = 500 * self._cost.elements + 10 * self._cost.path_bytes
        self.effort += sum(each.effort for each in self._embedded.values())
        if self.effort > limits.PICTURE_PIXELS_IN_ALL:
            raise BoardError(tr("The pictures inside the SVG have too many pixels. Save it as a PNG."))
        self._made = Recent[list[Shape] | None](64, lambda _: 1)
        self._trial: Photo | None = None
        self._is_too_slow, self._has_filters = False, self._root.find(".//filter") is not None
        self.longest_on_screen = 1000 if self._has_filters else 3000
        self.size = values.stated_size(self._root) or header_of(rendered(self._text(self._root), _TRIAL_SECONDS))[0]
        if not _SIDES[0] <= min(self.size) <= max(self.size) <= _SIDES[1]:
            raise BoardError(
                tr("The SVG's width or height is too small or too large. Give it a viewBox of its drawing.")
            )

    @property
    def left_out(self) -> tuple[str, ...]:
        return tuple(sorted(set(map(str, self._omissions))))

    def _embed(self) -> None:
        for element, source in list(self._embedded.items()):
            data = source.stored(1, limits.PICTURE_BYTES)
            element.set("href", f"data:{_MEDIA_TYPES[data[:1]]};base64,{base64.b64encode(data).decode()}")
            self._embedded.pop(element, None)

    def _text(self, root: Element) -> str:
        self._embed()
        return tostring(_copy(root, xmlns=reading.NAMESPACE), "unicode")

    def _framed(self, crop: Shares, size: Size) -> Element:
        """Inside another, so that its own view box, which percentages depend on, stays as it is."""
        width, height = self.size
        view = " ".join(map(str, (crop[0] * width, crop[1] * height, *self.cropped_size(crop))))
        frame = Element("svg", width=str(size[0]), height=str(size[1]), viewBox=view, preserveAspectRatio="none")
        with suppress(ValueError):
            ink, opacity = colors.paint(styles.kept_style(self._root).get("background-color", "none"), "black")
            SubElement(frame, "path", {"d": f"M0 0H{width}V{height}H0Z", "fill": ink, "fill-opacity": str(opacity)})
        frame.append(_copy(self._root, x="0", y="0", width=str(width), height=str(height)))
        return frame

    def _shapes(self, crop: Shares) -> list[Shape] | None:
        """In `_UNITS`. None if paths cannot show it."""

        def make() -> list[Shape] | None:
            scale = _UNITS / max(self.size)
            with suppress(ValueError, RecursionError):
                if crop == WHOLE and all(np.less_equal(self._cost, _MOST_TRACED)):
                    return vectors.shapes_of(self._framed(WHOLE, self.size), self.size, scale)
                if crop != WHOLE and (whole := self._shapes(WHOLE)):
                    left, top, right, bottom = (np.multiply(crop, self.size * 2) * scale).tolist()
                    return vectors.clipped(whole, rectangle((left, top, right, bottom)), areas.Scissors())
            return None

        return self._made.get(crop, make)

    def figure(self, crop: Shares, width: float, height: float) -> Figure | None:
        if (shapes := self._shapes(crop)) is None:
            return None
        low, high = np.reshape(crop, (2, 2)) * self.size * (_UNITS / max(self.size))
        middle, scale = (low + high) / 2, (width, height) / (high - low)
        return Figure(
            [
                replace(each, outline=Outline(each.outline.verbs, (each.outline.points - middle) * scale))
                for each in shapes
            ]
        )

    def _tried(self) -> Photo:
        """A small rendering. If that is quick, a large one will not take for ever."""
        if self._trial is None:
            frame = self._framed(WHOLE, scaled(self.size, _TRIAL_PIXELS / max(self.size)))
            self._trial = Photo(rendered(self._text(frame), _TRIAL_SECONDS))
        return self._trial

    def verify(self) -> None:
        if not self._shapes(WHOLE) and not self._tried().image(WHOLE, self._tried().size).convert("RGBA").getbbox():
            raise BoardError(" ".join([tr("The SVG draws nothing."), *self.left_out]))

    def image(self, crop: Shares, size: Pixels, window: Shares = WHOLE) -> Image.Image:
        low, high = np.reshape(crop, (2, 2))
        left, top, right, bottom = (low + np.reshape(window, (2, 2)) * (high - low)).ravel().tolist()
        try:
            trial = self._tried()
        except BoardError:
            return Image.new("RGBA", size)
        part, share = (left, top, right, bottom), 1.0
        if self._has_filters:
            share = min(1, math.sqrt(_MOST_FILTERED_PIXELS / math.prod(size)))
        if not self._is_too_slow and math.prod(size) > math.prod(trial.cropped_size(part)):
            try:
                return decoded(rendered(self._text(self._framed(part, scaled(size, share))), _SECONDS)).resize(size)
            except BoardError:
                self._is_too_slow = True
        return trial.image(crop, size, window)

    def stored(self, share: float, longest_png: int) -> bytes:
        self._embed()
        # Without a size of its own, it has that of what it holds, which pruning may change.
        size = (
            {} if values.stated_size(self._root) else dict(zip(("width", "height"), map(str, self.size), strict=True))
        )
        return self._text(only_what_shows(_copy(self._root, **size))).encode()


def _copy(element: Element, **changes: str) -> Element:
    copy = Element(element.tag, element.attrib | changes)
    copy.extend(element)
    return copy


def _embedded(root: Element, opened: Callable[[bytes], Source]) -> dict[Element, Source]:
    """The pictures inside a drawing, which are cleaned as any other is."""
    holders = [each for each in root.iter() if each.get("href", "").startswith("data:")]
    if len(holders) > _MOST_EMBEDDED:
        raise BoardError(
            tr("The SVG holds more than the limit of {most} pictures. Save it as a PNG.", most=_MOST_EMBEDDED)
        )
    found = {}
    for element in holders:
        head, _, body = element.attrib.pop("href").partition(",")
        try:
            data = unquote_to_bytes(body)
            found[element] = opened(base64.b64decode(data + b"==") if head.endswith("base64") else data)
        except (BoardError, ValueError, RecursionError) as error:
            cause = error if isinstance(error, BoardError) else tr("It is damaged.")
            raise BoardError(tr("A picture inside the SVG cannot be used. {cause}", cause=cause)) from None
        element.set("href", "data:,")
    return found
