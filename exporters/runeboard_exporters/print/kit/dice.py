"""A die with the designer's own faces: a cube if they fill one evenly, else a tube to roll, else lots to draw."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely

from runeboard_engine.appearance.typesetting import HEAVY, REGULAR
from runeboard_engine.board.model import Point
from runeboard_engine.words.catalog import Words
from runeboard_exporters.drawing.outlines import circle, from_shapely, rectangle
from runeboard_exporters.drawing.shapes import Figure, Raster, Shape, box_about
from runeboard_exporters.drawing.themes import DARK, Theme
from runeboard_exporters.print.kit.tokens import Component, cut_line
from runeboard_exporters.print.stationery import GRAY, accent, fitted, marks, words

_CUBE_MM, _FLAP_MM, _LOT_MM = 24.0, 6.0, 20.0
_PICTURE_CUBE_MM = 30.0
_TUBE_SIDE_MM, _TUBE_MM = 13.0, 36.0
MOST_TUBE_SIDES = 12
_CROSS = [(0, 1), (1, 1), (1, 0), (1, 2), (3, 1), (2, 1)]
"""Column and row, in an order that puts the lowest face opposite the highest."""
_FLAPS = [((3, 1), (1, 0)), *(((column, 1), (0, side)) for column in (0, 2, 3) for side in (-1, 1))]
"""The face that each hangs on, and the way that it points."""


def _number(face: int, size: float, x: float, y: float, theme: Theme) -> Shape:
    text = str(face).replace("-", "−") + ("." if face in (6, 9) else "")
    return words(text, size, x, y, "center", ink=accent(theme), weight=HEAVY, room=size * 1.5, font=theme.font)


def _dashed(start: Point, end: Point) -> Shape:
    points = np.linspace(start, end, 12).tolist()
    return marks([(tuple(one), tuple(other)) for one, other in list(pairwise(points))[::2]], DARK)


def _glue(theme: Theme, said: Words) -> Shape:
    return words(said("kit.glue"), 2.4, 0, 0, "center", ink=GRAY, weight=REGULAR, font=theme.font)


def _flap(middle: Point, reach: Point, way: Point, glue: Shape) -> tuple[shapely.Polygon, list[Shape | Raster]]:
    """On one side of a rectangle that reaches so far from its middle."""
    out, along = np.array(way), np.abs(way[::-1])
    root, half = np.add(middle, out * reach), along * reach
    corners = [root - half, root + half, root + half + (out - along) * _FLAP_MM, root - half + (out + along) * _FLAP_MM]
    x, y = root + out * _FLAP_MM / 2
    return shapely.Polygon(corners), [
        *Figure([glue]).placed(x, y, angle=90 * way[0]).shapes,
        _dashed(tuple(corners[0]), tuple(corners[1])),
    ]


def _net(
    panels: list[shapely.Polygon],
    flaps: list[tuple[shapely.Polygon, list[Shape | Raster]]],
    shapes: list[Shape | Raster],
    theme: Theme,
) -> Component:
    whole = shapely.union_all([*panels, *(flap for flap, _ in flaps)])
    edges = (one.intersection(other) for at, one in enumerate(panels) for other in panels[:at])
    folds = [_dashed(*map(tuple, shapely.get_coordinates(edge))) for edge in edges if edge.length]
    ground = Shape(from_shapely(shapely.union_all(panels)), theme.blank)
    figure = Figure(
        [ground, *shapes, *folds, *(each for _, some in flaps for each in some), cut_line(from_shapely(whole))]
    )
    left, top, right, bottom = whole.bounds
    return Component(figure.placed(-(left + right) / 2, -(top + bottom) / 2), right - left, bottom - top)


def cube(faces: Sequence[int], theme: Theme, said: Words) -> Component:
    numbers = [Figure([_number(face, 12, 0, 0, theme)]) for face in sorted([*faces] * (6 // len(faces)))]
    return _cube(numbers, _CUBE_MM, theme, said)


def picture_cube(faces: Sequence[Figure], theme: Theme, said: Words) -> Component:
    room = box_about(0, 0, _PICTURE_CUBE_MM - 7, _PICTURE_CUBE_MM - 7)
    return _cube([fitted(face, room) for face in faces] * (6 // len(faces)), _PICTURE_CUBE_MM, theme, said)


def _cube(faces: Sequence[Figure], side: float, theme: Theme, said: Words) -> Component:
    panels, shapes = [], list[Shape | Raster]()
    for face, (column, row) in zip(faces, _CROSS, strict=True):
        x, y = column * side, row * side
        panels.append(shapely.box(*box_about(x, y, side, side)))
        shapes += [
            Shape(rectangle(box_about(x, y, side - 4, side - 4), 3), None, theme.trim, 0.7),
            *face.placed(x, y).shapes,
        ]
    flaps = [
        _flap((column * side, row * side), (side / 2, side / 2), way, _glue(theme, said))
        for (column, row), way in _FLAPS
    ]
    return _net(panels, flaps, shapes, theme)


def tube_sides(faces: Sequence[int]) -> list[int]:
    """An odd number is doubled, so that a side lies on top."""
    return [*faces] * (1 + len(faces) % 2)


def tube(faces: Sequence[int], theme: Theme, said: Words) -> Component:
    # Low and high take turns around it.
    ordered, side = sorted(tube_sides(faces)), _TUBE_SIDE_MM
    sides = [ordered[at // 2 if at % 2 == 0 else -1 - at // 2] for at in range(len(ordered))]
    panels = [shapely.box(*box_about(at * side, 0, side, _TUBE_MM)) for at in range(len(sides))]
    numbers = [
        Figure([_number(face, 9, 0, 0, theme)]).placed(at * side, angle=90).shapes[0] for at, face in enumerate(sides)
    ]
    return _net(
        panels,
        [_flap(((len(sides) - 1) * side, 0), (side / 2, _TUBE_MM / 2), (1, 0), _glue(theme, said))],
        numbers,
        theme,
    )


def lot(face: int, theme: Theme) -> Component:
    r = _LOT_MM / 2
    return Component(
        Figure([Shape(circle(r), theme.blank), _number(face, 9, 0, 0, theme), cut_line(circle(r))]), _LOT_MM, _LOT_MM
    )
