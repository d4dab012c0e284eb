"""The board that an SVG of ours has in its record, with any spaces that were moved since."""

from contextlib import suppress
from xml.etree.ElementTree import Element

import numpy as np
from fontTools.misc.transform import Identity, Transform

from runeboard_engine.board import geometry
from runeboard_engine.board.geometry import Floats
from runeboard_engine.edits.basic import put, tidy
from runeboard_engine.formats.board_file import loads
from runeboard_exporters.drawing.pictures.svg import reading, values
from runeboard_exporters.drawing.record import unpacked
from runeboard_exporters.drawing.shapes import Box

_UNMOVED_MM = 0.05


def _stamps(element: Element, outer: Transform, remarks: reading.Remarks, found: dict[int, Transform]) -> None:
    with suppress(ValueError):
        matrix = outer.transform(values.transform(element.get("transform", "")))
        if element in remarks.spaces:
            place = (values.length(element.get(name, "0")) for name in "xy")
            found[int(remarks.spaces[element])] = matrix.translate(*place)
        for child in element:
            _stamps(child, matrix, remarks, found)


class OwnDrawing:
    """Raises `BoardError` if the record is damaged."""

    def __init__(self, root: Element, remarks: reading.Remarks, size: tuple[float, float]) -> None:
        board, stamps = loads(unpacked("".join(remarks.board))), dict[int, Transform]()
        self._root, self._to_pixels = root, Identity
        with suppress(ValueError):
            self._to_pixels = values.viewport(root, size)[0]
        _stamps(root, Identity, remarks, stamps)
        stamps = {at: each for at, each in stamps.items() if 0 <= at < len(board.spaces) and np.isfinite(each).all()}
        places = geometry.centers(board.spaces)
        # What most spaces have been through has happened to the drawing as a whole, and changes nothing.
        wholes = [list(each.translate(*-places[at])) for at, each in stamps.items()]
        whole = Transform(*np.median(wholes, axis=0).tolist()) if wholes else Identity
        self._whole = whole if abs(whole.xx * whole.yy - whole.xy * whole.yx) > 1e-12 else Identity
        now = {at: self._whole.inverse().transformPoint(each[4:]) for at, each in stamps.items()}
        moved = {at: (x, y) for at, (x, y) in now.items() if np.hypot(*(places[at] - (x, y))) > _UNMOVED_MM}
        self.board = put(board, *(board.spaces[at].replace(x=tidy(x), y=tidy(y)) for at, (x, y) in moved.items()))

    def in_pixels(self, points: Floats) -> Floats:
        a, b, c, d, x, y = self._to_pixels.transform(self._whole)
        return np.asarray(points @ np.array([[a, b], [c, d]]) + (x, y))

    def pictures(self) -> tuple[Element, Box] | None:
        """The layer of pictures by itself, cut to the board."""
        layers = [each for each in self._root if each.get("id") == "pictures" and len(each)]
        if not layers:
            return None
        width, height = self.board.width, self.board.height
        root = Element("svg", self._root.attrib, width=str(width), height=str(height), viewBox=f"0 0 {width} {height}")
        layer = Element("g", transform=f"matrix({' '.join(map(str, self._whole.inverse()))})")
        layer.extend(layers)
        root.extend([*self._root.findall("defs"), layer])
        return root, (0, 0, width, height)
