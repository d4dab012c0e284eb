"""A drawing with only what shows. The edge of a page hides the rest, but an editor of SVG or PDF brings it out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from runeboard_exporters.drawing.cutting import SLACK_MM, cut
from runeboard_exporters.drawing.pictures.sight import Sight
from runeboard_exporters.drawing.shapes import Box, Drawing, Figure, Item, Layer, Raster, Shape, Stamps, grown


def trimmed(drawing: Drawing) -> Drawing:
    """Without the paths, letters and pixels that are off its page, or the pixels that another picture covers."""
    trimmer = _Trimmer(drawing.items, drawing.box)
    layers = [
        Layer(layer.name, [kept for item in layer.items for kept in trimmer.left_of(item)]) for layer in drawing.layers
    ]
    left, top, right, bottom = drawing.box
    captions = [
        each
        for each in drawing.captions
        if each.box[0] < right and left < each.box[2] and each.box[1] < bottom and top < each.box[3]
    ]
    return replace(drawing, layers=layers, captions=captions)


class _Trimmer:
    def __init__(self, items: Sequence[Item], page: Box) -> None:
        self._page, self._sight = page, Sight(items, page)

    def left_of(self, item: Item) -> Iterator[Item]:
        if isinstance(item, Stamps):
            yield from self._stamps(item)
        elif isinstance(item, Shape | Raster):
            yield from self._shapes([item], self._page)
        else:
            yield item

    def _shapes(self, shapes: Sequence[Shape | Raster], box: Box) -> list[Shape | Raster]:
        left = (self._sight.left_of(each) if isinstance(each, Raster) else cut(each, box) for each in shapes)
        return [each for each in left if each and each.outline.verbs]

    def _stamps(self, stamps: Stamps) -> Iterator[Stamps]:
        """Those that are whole still share their figure."""
        figure, near = stamps.figure, np.array(grown(self._page, SLACK_MM))
        low, high = stamps.points + figure.box[:2], stamps.points + figure.box[2:]
        is_whole = np.ravel(((near[:2] <= low) & (high <= near[2:])).all(axis=1)).tolist()
        if all(is_whole):
            yield stamps
            return
        shows = ((near[:2] < high) & (low < near[2:])).all(axis=1)
        for are_whole, run in groupby(np.flatnonzero(shows), is_whole.__getitem__):
            points = stamps.points[list(run)]
            if are_whole:
                yield Stamps(figure, points)
                continue
            for x, y in points.tolist():
                left, top, right, bottom = self._page
                if shapes := self._shapes(figure.shapes, (left - x, top - y, right - x, bottom - y)):
                    yield (figure if shapes == list(figure.shapes) else Figure(shapes, figure.tone)).at(x, y)
